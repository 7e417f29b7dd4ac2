import { InteractionContextType } from "discord.js";
import type { Db, Race } from "../../db/db.ts";
import { saveEntrantToken } from "../../db/queries/races.ts";
import {
  isNewTo,
  joinRace,
  joinRematch,
  leaveRace,
  openRaceBoard,
  raceRunBy,
  rematchOf,
  startRace,
} from "../../game/index.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import { message } from "../../messages/message.ts";
import { Refusal } from "../../shared/errors.ts";
import { IDS } from "../custom-ids.ts";
import { deliverBoards, postLobby } from "../delivery/races.ts";
import { type ComponentContext, component, viewerOf } from "../handlers.ts";
import { isForcedPrivate } from "../permissions.ts";
import { joinedView, raceRulesView } from "../views/how-to-play.ts";
import { openingView } from "../views/opening.ts";

async function start(context: ComponentContext, id: string) {
  const { game, caller, interaction, respond, liveMessages } = context;
  const boards = await startRace(game, caller, id);
  await liveMessages.update(context, "race", id);
  const own = boards.find(({ attempt }) => attempt.playerId === caller.playerId);
  if (own) respond.reply(await openingView(viewerOf(context), own));
  const place = { guildId: caller.guildId, channelId: interaction.channelId ?? undefined };
  await deliverBoards(
    context,
    id,
    boards.filter((board) => board !== own),
    place,
  );
}

/** A press brings a new token, which is the only way to edit an old lobby where the bot is not a member. */
async function refresh(context: ComponentContext, id: string) {
  if (!(await context.liveMessages.update(context, "race", id))) throw new Refusal(message("race.over"));
}

async function openBoard(context: ComponentContext, id: string) {
  const { game, caller, respond } = context;
  const viewer = viewerOf(context);
  const opened = await openRaceBoard(game, caller, id);
  respond.reply(await openingView(viewer, opened));
  if (opened.attempt.outcome) context.privateBoards.follow(context, viewer, await viewer.uncover(opened));
}

/** The press's token must lead to a private message, as the board is delivered through it. */
const keepToken = ({ caller, interaction, t }: ComponentContext, tx: Db, id: string) =>
  saveEntrantToken(tx, id, caller.playerId, { token: interaction.token, language: t.language });

async function welcome({ game, caller, respond, liveMessages, t }: ComponentContext, { kind }: Race) {
  const isNew = await isNewTo(game.db, { playerId: caller.playerId, kind });
  respond.reply(joinedView(t, isNew ? kindNamed(kind) : undefined));
  liveMessages.wake("race");
}

/** The first press is answered with the new lobby, which needs no permission. Later ones join it in private. */
async function rematch(context: ComponentContext, id: string) {
  const { game, caller, interaction, respond, liveMessages } = context;
  respond.inPrivate();
  const old = await raceRunBy(game, caller, id);
  const next = (await rematchOf(game, caller, id))?.race;
  if (next?.state === "running") return openBoard(context, next.id);

  // A result can be opened anywhere, but its rivals are where the race was.
  const isAmongRivals =
    (caller.guildId ?? null) === old.guildId &&
    interaction.context !== InteractionContextType.BotDM &&
    !isForcedPrivate(interaction);
  const mayPost = isAmongRivals && (!next || next.awaitsMessage) && respond.isUnanswered;
  if (mayPost) respond.inPublic();
  let posts = false;
  const { race, mustPost } = await joinRematch(game, caller, old, async (tx, lobby, mustPost) => {
    // A deferral has fixed who sees the answer.
    const isOpen = respond.isUnanswered;
    posts = mustPost && isAmongRivals && (mayPost || isOpen);
    if (posts) return respond.inPublic();
    respond.inPrivate();
    if (!mayPost || isOpen) await keepToken(context, tx, lobby.id);
  });
  if (posts) return liveMessages.reply(context, "race", race.id);
  await welcome(context, race);
  if (mustPost) await postLobby(context, old, race);
}

export const raceComponents = [
  component(IDS.race, async (context, id, action) => {
    if (action === "refresh") return refresh(context, id);
    if (action === "start") return start(context, id);
    const { game, caller, respond, liveMessages, t } = context;
    respond.inPrivate();
    switch (action) {
      case "join":
        return welcome(context, await joinRace(game, caller, id, (tx) => keepToken(context, tx, id)));
      case "leave":
        await leaveRace(game, caller, id);
        respond.reply({ content: t("race.left") });
        return liveMessages.wake("race");
      case "open":
        return openBoard(context, id);
    }
  }),
  component(IDS.rematch, rematch),
  component(IDS.raceRules, async ({ respond, t }, name) => {
    respond.inPrivate();
    respond.reply(await raceRulesView(t, kindNamed(name)));
  }),
];
