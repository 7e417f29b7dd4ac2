// Posts a challenge, and handles the buttons that let others play it, or play a shared result's puzzle.
import { InteractionContextType, type RepliableInteraction } from "discord.js";
import type { Challenge } from "../../db/db.ts";
import { deleteChallenge } from "../../db/queries/challenges.ts";
import {
  assertMayChallenge,
  openChallenge,
  openShared,
  ownPastedCode,
  type Posting,
  postOwn,
} from "../../game/index.ts";
import { message } from "../../messages/message.ts";
import { Refusal } from "../../shared/errors.ts";
import { launchActivity } from "../activity/launch.ts";
import { IDS } from "../custom-ids.ts";
import { canEditIn } from "../delivery/live-messages.ts";
import { type ComponentContext, type Context, component, viewerOf } from "../handlers.ts";
import { publicLanguage } from "../languages.ts";
import { isForcedPrivate } from "../permissions.ts";
import { openingView } from "../views/opening.ts";
import { loadedView } from "../views/solution.ts";

type AnyContext = Context<RepliableInteraction>;

/** Refuses early, before a picture is read or a puzzle made for nothing. */
export async function postingIn(context: AnyContext, title: string | null): Promise<Posting> {
  const { game, caller, interaction } = context;
  const { channelId } = interaction;
  if (!channelId || interaction.context === InteractionContextType.BotDM)
    throw new Refusal(message("challenge.needsPlayers"));
  if (isForcedPrivate(interaction)) throw new Refusal(message("challenge.wouldBePrivate"));
  await assertMayChallenge(game, caller);
  return { channelId, title, language: (await publicLanguage(context)).language };
}

/** Answers with the post. `respond.inPublic` must have been called. */
export async function publish(context: AnyContext, { id }: Challenge): Promise<void> {
  await context.liveMessages.reply(context, "challenge", id);
  // One that nobody saw does not count against its author's limit.
  if (!(await context.respond.isDelivered())) await deleteChallenge(context.game.db, id);
}

async function refresh(context: ComponentContext, id: string): Promise<void> {
  if (!(await context.liveMessages.update(context, "challenge", id)))
    throw new Refusal(message("challenge.gone"));
}

async function play(context: ComponentContext, id: string): Promise<void> {
  const { game, caller, interaction, respond } = context;
  const isEditable = canEditIn(interaction);
  // Only a press that updates the post gives a token that can put this player's time on it.
  if (isEditable) respond.inPrivate();
  else await refresh(context, id);
  const state = await openChallenge(game, caller, id);
  const view = await openingView(viewerOf(context), state);
  if (isEditable) {
    await context.liveMessages.pressed(interaction, "challenge", id);
    await launchActivity(context, state.attempt.id);
  }
  respond.reply(view);
}

export const challengeComponents = [
  component(IDS.challenge, (context, id, action) => (action === "play" ? play : refresh)(context, id)),

  component(IDS.postChallenge, async (context, id) => {
    const { game, caller, respond } = context;
    respond.inPublic();
    const pasted = await ownPastedCode(game, caller, id);
    const posting = await postingIn(context, pasted.reading?.challenge?.title ?? null);
    await publish(context, await postOwn(game, caller, pasted, posting));
  }),

  component(IDS.shared, async (context, attemptId) => {
    const { game, caller, interaction, respond } = context;
    respond.inPrivate();
    const opened = await openShared(game, caller, attemptId, interaction.channelId);
    respond.reply(await loadedView(viewerOf(context), opened));
  }),
];
