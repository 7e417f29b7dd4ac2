// What a race sends when nothing was pressed for it: each rival's board, a settled place, and the lobby of a rematch.
import type { Race } from "../../db/db.ts";
import { markDue } from "../../db/queries/live-messages.ts";
import { lobbyChannelOf, takeEntrantTokens } from "../../db/queries/races.ts";
import {
  type Caller,
  joinRematch,
  leaveRace,
  noteUnposted,
  type Opened,
  RACE_HINT_SECONDS,
  rematchOf,
  startRace,
} from "../../game/index.ts";
import { SECOND } from "../../shared/clock.ts";
import { type Services, viewerFor } from "../handlers.ts";
import { inLanguage } from "../languages.ts";
import { toRequest } from "../request.ts";
import { openingView } from "../views/opening.ts";
import type { Timers } from "./timers.ts";

export type RaceServices = Pick<Services, "game" | "log" | "sender" | "liveMessages" | "boardLink">;

/** Into the private message that each was given on joining. */
export async function deliverBoards(
  services: RaceServices,
  raceId: string,
  boards: readonly Opened[],
  { guildId, channelId }: { guildId?: string | undefined; channelId?: string | undefined },
): Promise<void> {
  const { game, sender, log } = services;
  const tokens = await takeEntrantTokens(game.db, raceId);
  await Promise.all(
    boards.map(async (opened) => {
      const { playerId } = opened.attempt;
      const { token, language } = tokens.get(playerId) ?? {};
      if (!token) return;
      const viewer = viewerFor(services, inLanguage(language), { playerId, guildId }, channelId);
      // A board that cannot be delivered is still one press away, on the lobby.
      await sender
        .requestReply("patch", token, toRequest(await openingView(viewer, opened)))
        .catch((error: unknown) => log.warn({ error }, "Could not deliver a race board"));
    }),
  );
}

/** Beside the old race's message. Where the bot cannot post, the next to press Rematch in Discord does. */
export async function postLobby({ game, liveMessages }: RaceServices, old: Race, race: Race): Promise<void> {
  const channelId = await lobbyChannelOf(game.db, old.id);
  const isPosted =
    channelId && (await liveMessages.post("race", race.id, { guildId: race.guildId, channelId }));
  if (!isPosted) await noteUnposted(game, race);
}

/**
 * A finisher who took hints can be passed for a while, so a place is settled by time as well as by moves. Rivals' own
 * hints settle it sooner, so it is looked at as each hint's seconds run out. If the process ends first, a tick does that.
 */
export function settleLobbiesOnTime(
  { game, liveMessages }: Pick<Services, "game" | "liveMessages">,
  timers: Timers,
): void {
  game.events.on("attemptChanged", ({ id, raceId, finishedAt, hints }) => {
    if (!raceId || !finishedAt) return;
    for (let count = 1; count <= hints.length; count++) {
      const wait = finishedAt.getTime() + count * RACE_HINT_SECONDS * SECOND - game.clock.now().getTime();
      if (wait <= 0) continue;
      timers.set(`${id} hint ${count}`, wait, async () => {
        await markDue(game.db, "race", raceId, game.clock.now());
        await liveMessages.showDue("race");
      });
    }
  });
}

/** A press on the touch board. One that comes after its lobby has started or closed does nothing. */
export async function actOnRematch(
  services: RaceServices,
  caller: Caller,
  old: Race,
  action: "join" | "leave" | "start",
): Promise<void> {
  const { game, liveMessages } = services;
  const next = (await rematchOf(game, caller, old.id))?.race;
  if (next?.state === "running") return;
  if (action === "join") {
    const { race, mustPost } = await joinRematch(game, caller, old);
    if (mustPost) await postLobby(services, old, race);
  } else if (next && action === "leave") await leaveRace(game, caller, next.id);
  else if (next) {
    const place = { guildId: next.guildId ?? undefined, channelId: await lobbyChannelOf(game.db, next.id) };
    await deliverBoards(services, next.id, await startRace(game, caller, next.id), place);
  }
  liveMessages.wake("race");
}
