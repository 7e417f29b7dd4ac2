// Begins a shared board, and handles the buttons of its invitation.
import { InteractionContextType, type RepliableInteraction } from "discord.js";
import {
  hostTogether,
  joinTogether,
  latestAfter,
  leaveTogether,
  type Opened,
  type PuzzleChoice,
  playAgain,
  type Seated,
} from "../../game/index.ts";
import { message } from "../../messages/message.ts";
import { Refusal } from "../../shared/errors.ts";
import { launchActivity } from "../activity/launch.ts";
import { IDS } from "../custom-ids.ts";
import { announceSeating } from "../delivery/invitations.ts";
import { canEditIn } from "../delivery/live-messages.ts";
import { type ComponentContext, type Context, component, viewerOf } from "../handlers.ts";
import { publicLanguage } from "../languages.ts";
import { isForcedPrivate } from "../permissions.ts";
import { boardView } from "../views/board.ts";
import { openingView } from "../views/opening.ts";

type AnyContext = Context<RepliableInteraction>;

/** Answers with the invitation, and then gives the host their own board. */
async function invite(context: AnyContext, { board, opened }: Seated): Promise<void> {
  const { respond, liveMessages } = context;
  await liveMessages.reply(context, "together", board.id);
  respond.inPrivate();
  respond.reply(await openingView(viewerOf(context), opened));
}

export async function beginTogether(context: AnyContext, choice: PuzzleChoice): Promise<void> {
  const { game, caller, interaction, respond } = context;
  if (interaction.context === InteractionContextType.BotDM)
    throw new Refusal(message("together.needsPlayers"));
  if (isForcedPrivate(interaction)) throw new Refusal(message("together.wouldBePrivate"));
  respond.inPublic();
  const venue = { channelId: interaction.channelId, language: (await publicLanguage(context)).language };
  await invite(context, await hostTogether(game, caller, choice, venue));
}

/** As the press's own answer, so that a pad can be kept up to date from the start. */
async function giveBoard(context: ComponentContext, opened: Opened): Promise<void> {
  const { respond, privateBoards, t } = context;
  const viewer = viewerOf(context);
  if (await viewer.link?.(opened.attempt)) {
    const view = await openingView(viewer, opened);
    await launchActivity(context, opened.attempt.id);
    return respond.reply(view);
  }
  const state = await viewer.uncover(opened);
  respond.reply(await boardView(t, state));
  privateBoards.follow(context, viewer, state);
}

async function refresh(context: ComponentContext, id: string): Promise<void> {
  if (!(await context.liveMessages.update(context, "together", id)))
    throw new Refusal(message("together.gone"));
}

async function join(context: ComponentContext, id: string): Promise<void> {
  const { game, caller, interaction, respond, liveMessages } = context;
  const isEditable = canEditIn(interaction);
  if (isEditable) respond.inPrivate();
  const { opened } = await joinTogether(game, caller, id);
  if (!isEditable) {
    // Only a press that updates the invitation gives a token that can edit it.
    await refresh(context, id);
    return respond.reply(await openingView(viewerOf(context), opened));
  }
  await liveMessages.pressed(interaction, "together", id);
  liveMessages.wake("together");
  await giveBoard(context, opened);
}

/** The first press is answered with the new invitation, which needs no permission. Later ones join in private. */
async function again(context: ComponentContext, id: string): Promise<void> {
  const { game, caller, interaction, respond } = context;
  respond.inPrivate();
  const { outcome, channelId } = await latestAfter(game.db, id);
  // A result can be opened anywhere, but its players are where the game was.
  const mayInvite =
    outcome && channelId === interaction.channelId && !isForcedPrivate(interaction) && respond.isUnanswered;
  if (mayInvite) respond.inPublic();
  const seated = await playAgain(game, caller, id);
  if (seated.isNew && mayInvite) return invite(context, seated);
  respond.inPrivate();
  if (mayInvite) respond.reply(await openingView(viewerOf(context), seated.opened));
  else await giveBoard(context, seated.opened);
  await announceSeating(context, seated);
}

export const togetherComponent = component(IDS.together, async (context, id, action) => {
  if (action !== "leave") return { join, again, refresh }[action](context, id);
  const { game, caller, respond, liveMessages, t } = context;
  respond.inPrivate();
  await leaveTogether(game, caller, id);
  respond.reply({ content: t("together.left") });
  liveMessages.wake("together");
});
