// Another race like one that has been run. A race and all that follow from it have one lobby open at a time.
import type { Db, Race } from "../../db/db.ts";
import { findAttempt } from "../../db/queries/attempts.ts";
import {
  dropLostLobbyMessage,
  entrantsOf,
  findRace,
  insertRematch,
  unfinishedRematches,
  updateRace,
} from "../../db/queries/races.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import { message } from "../../messages/message.ts";
import { after } from "../../shared/clock.ts";
import { Refusal } from "../../shared/errors.ts";
import { newId } from "../../shared/ids.ts";
import type { AttemptRequest } from "../attempts/decision.ts";
import { assertNotFlooding } from "../attempts/moves.ts";
import { choosePuzzle, generatePuzzle } from "../attempts/new-puzzles.ts";
import { assertOwn } from "../attempts/state.ts";
import { type Caller, withPlayerLock } from "../caller.ts";
import type { Game } from "../game.ts";
import { isRacing } from "./place.ts";
import { currentLobby, enter, isOver, LOBBY_LIFE, type Lobby, lobbyOf } from "./races.ts";

export const seriesOf = (race: Race): string => race.series ?? race.id;

/** The rematch that the player is racing in, or else the one that waits to start. It takes no lock. */
export async function rematchOf(
  { db, clock }: Game,
  { playerId }: Caller,
  raceId: string,
): Promise<Lobby | undefined> {
  const now = clock.now();
  const race = await findRace(db, raceId);
  const lobbies: Lobby[] = [];
  for (const other of race ? await unfinishedRematches(db, seriesOf(race)) : [])
    if (other.id !== raceId) lobbies.push(await lobbyOf(db, other, now));
  return (
    lobbies.find(({ racers }) => racers.some((racer) => racer.playerId === playerId && isRacing(racer))) ??
    lobbies.find((lobby) => lobby.race.state === "lobby" && !isOver(lobby, now))
  );
}

/** Refuses unless the player ran in it. */
export async function raceRunBy({ db }: Game, { playerId }: Caller, raceId: string): Promise<Race> {
  const race = await findRace(db, raceId);
  if (!race) throw new Refusal(message("rematch.gone"));
  const entrants = await entrantsOf(db, raceId);
  if (!entrants.some((each) => each.playerId === playerId && each.attempt))
    throw new Refusal(message("rematch.notRacer"));
  return race;
}

/** The race that one of the player's own games was run in. */
export async function raceOf(game: Game, request: AttemptRequest): Promise<Race> {
  assertNotFlooding(game, request);
  const attempt = await findAttempt(game.db, request.attemptId);
  if (!attempt?.raceId) throw new Refusal(message("rematch.gone"));
  assertOwn(request, attempt.playerId);
  return raceRunBy(game, request, attempt.raceId);
}

/** It refuses whoever comes just too late for a rematch, so that they do not wait alone in the next. */
async function openLobbyAfter(tx: Db, race: Race, playerId: string, now: Date): Promise<Lobby | undefined> {
  const lobbies: Lobby[] = [];
  for (const { id } of await unfinishedRematches(tx, seriesOf(race))) {
    const lobby = await currentLobby(tx, id, now);
    if (lobby && lobby.race.state !== "over") lobbies.push(lobby);
  }
  const waiting = lobbies.find((lobby) => lobby.race.state === "lobby");
  const missed = lobbies.some(({ racers }) => racers.every((racer) => racer.playerId !== playerId));
  if (!waiting && missed) throw new Refusal(message("race.begun"));
  return waiting;
}

/**
 * Enters the player for the rematch, and makes its lobby if they are the first. `mustPost` goes to one caller at a
 * time, who must give the lobby a message or else call `noteUnposted`.
 */
export async function joinRematch(
  game: Game,
  caller: Caller,
  old: Race,
  alsoStore: (tx: Db, lobby: Race, mustPost: boolean) => Promise<void> = async () => {},
): Promise<{ race: Race; mustPost: boolean }> {
  const { guildId, kind, size, level, language } = old;
  const join = (code?: string) =>
    withPlayerLock(game, caller, async (locked) => {
      const { tx, now, player } = locked;
      let lobby = await openLobbyAfter(tx, old, player.id, now);
      if (!lobby && code) {
        const race = await insertRematch(tx, {
          ...{ id: newId(), series: seriesOf(old), state: "lobby", awaitsMessage: true, hostId: player.id },
          ...{ guildId, kind, size, level, language, code, createdAt: now, checkAt: after(now, LOBBY_LIFE) },
        });
        lobby = race ? { race, racers: [] } : await openLobbyAfter(tx, old, player.id, now);
      }
      if (!lobby) return undefined;
      const { race } = lobby;
      await enter(locked, lobby);
      const mustPost = race.awaitsMessage || (await dropLostLobbyMessage(tx, race.id));
      if (mustPost) await updateRace(tx, race, { awaitsMessage: false });
      await alsoStore(tx, race, mustPost);
      return { race, mustPost };
    });
  const fresh = () => generatePuzzle(game, caller.playerId, choosePuzzle(kindNamed(kind), size, level));
  const joined = (await join()) ?? (await join((await fresh()).code));
  if (!joined) throw new Refusal(message("race.begun"));
  return joined;
}

/** Leaves the lobby's message to whoever presses Rematch next. */
export async function noteUnposted({ db }: Game, race: Race): Promise<void> {
  await updateRace(db, race, { awaitsMessage: true });
}
