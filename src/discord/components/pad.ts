// Handles the buttons under a board, and the Type form.
import { channelMention } from "discord.js";
import {
  type AttemptRequest,
  type AttemptState,
  changeAttempt,
  giveHint,
  giveUp,
  readAttempt,
  reasoningOf,
  restart,
  revealHint,
  sayNo,
  share,
  unshare,
} from "../../game/index.ts";
import { message } from "../../messages/message.ts";
import { Refusal } from "../../shared/errors.ts";
import { type Cell, parseCell } from "../../shared/grid.ts";
import { IDS } from "../custom-ids.ts";
import { shareInThread } from "../delivery/shares.ts";
import { type ComponentContext, component, memberOf, UNKNOWN_BUTTON, viewerOf } from "../handlers.ts";
import { publicLanguage } from "../languages.ts";
import { controlButton, FORM_FIELD, typingForm } from "../pad/buttons.ts";
import { changeFor, type Press, screenForHint } from "../pad/presses.ts";
import { toRequest } from "../request.ts";
import { boardView, type Panel } from "../views/board.ts";
import { boardButtons } from "../views/opening.ts";
import { type Reasoning, stepView } from "../views/reasoning.ts";
import { copyView, shareView } from "../views/result.ts";

const requestOf = ({ caller, interaction }: ComponentContext, attemptId: string): AttemptRequest => ({
  ...caller,
  attemptId,
  id: interaction.id,
});

async function show(context: ComponentContext, state: AttemptState, panel?: Panel): Promise<void> {
  const { attempt } = state;
  const toBoard = panel === "more" || attempt.outcome ? await boardButtons(viewerOf(context), attempt) : [];
  context.respond.update(await boardView(context.t, state, panel, toBoard));
  if (panel && !attempt.outcome) context.privateBoards.forget(attempt.id);
  else context.privateBoards.follow(context, viewerOf(context), state);
}

async function apply(context: ComponentContext, attemptId: string, press: Press): Promise<void> {
  await show(
    context,
    await changeAttempt(context.game, requestOf(context, attemptId), (state) => changeFor(state, press)),
  );
}

/** In the day's thread, if that is elsewhere and the player can see it. Otherwise here. */
async function shareResult(context: ComponentContext, request: AttemptRequest): Promise<void> {
  const { game, caller, interaction, respond, t } = context;
  const canSee = (id: string) =>
    interaction.guild?.channels.cache.get(id)?.permissionsFor(memberOf(context)).has("ViewChannel") !== false;
  const threadId = await shareInThread(
    context,
    request,
    ({ id, postedIn }) => id !== interaction.channelId && canSee(postedIn),
  );
  if (threadId) return respond.reply({ content: t("share.inThread", { thread: channelMention(threadId) }) });
  const channelId = interaction.channelId ?? "";
  // A press that waited its turn has been acknowledged, and only a follow-up can then be public.
  const isAcknowledged = !respond.isUnanswered;
  respond.inPublic();
  const shared = await share(game, request, channelId);
  const solver = { playerId: caller.playerId, name: caller.name ?? null };
  const view = shareView(await publicLanguage(context), shared, solver);
  if (!isAcknowledged) respond.reply(view);
  // An answer that came too late for Discord has posted nothing.
  if (!(await respond.isDelivered())) return unshare(game, request, channelId);
  if (!isAcknowledged) return;
  await context.sender.followUpOnce(interaction.token, toRequest(view)).catch(async (error: unknown) => {
    await unshare(game, request, channelId);
    throw error;
  });
}

function cellNamed(name: string): Cell {
  const cell = parseCell(name);
  if (!cell) throw new Refusal(UNKNOWN_BUTTON);
  return cell;
}

export const padComponents = [
  component(IDS.cell, (context, attemptId, name) =>
    apply(context, attemptId, { type: "cell", cell: cellNamed(name) }),
  ),
  component(IDS.choice, (context, attemptId, name, choice) =>
    apply(context, attemptId, { type: "choice", cell: cellNamed(name), choice }),
  ),
  component(IDS.walk, (context, attemptId, side) => apply(context, attemptId, { type: "walk", side })),
  component(IDS.jump, (context, attemptId, side) => apply(context, attemptId, { type: "jump", side })),
  component(IDS.typed, (context, attemptId, _slot) => {
    if (!context.interaction.isModalSubmit()) throw new Refusal(UNKNOWN_BUTTON);
    const text = context.interaction.fields.getTextInputValue(FORM_FIELD);
    return apply(context, attemptId, { type: "typed", text, t: context.t });
  }),

  component(IDS.answer, async (context, attemptId, proposal, answer) => {
    const act = { restart, "give up": giveUp, no: sayNo }[answer];
    await show(context, await act(context.game, requestOf(context, attemptId), proposal));
  }),

  component(IDS.review, async (context, attemptId, set, page, _slot) => {
    const { game, respond, t } = context;
    const state = await readAttempt(game, requestOf(context, attemptId));
    const reasoning: Reasoning = {
      ...state,
      steps: await reasoningOf(game, state),
      pageId: (...page) => IDS.review.write(attemptId, ...page),
      back: controlButton(state, "back", { label: t("review.back") }),
    };
    const view = await stepView(t, reasoning, set, page);
    if (!view) throw new Refusal(message("review.noSteps"));
    context.privateBoards.forget(attemptId);
    respond.update(view);
  }),

  component(IDS.control, async (context, attemptId, control) => {
    const { game, respond, t } = context;
    const request = requestOf(context, attemptId);
    switch (control) {
      case "undo":
      case "tool":
      case "correct":
        return apply(context, attemptId, { type: control });
      case "restart":
        return show(context, await restart(game, request));
      case "hint":
        return show(context, await giveHint(game, request, screenForHint));
      case "reveal":
        return show(context, await revealHint(game, request, screenForHint));
      case "give-up":
        return show(context, await giveUp(game, request));
      case "more":
      case "restart?":
      case "give-up?":
        return show(context, await readAttempt(game, request), control);
      case "back":
        return show(context, await readAttempt(game, request));
      case "type": {
        const state = await readAttempt(game, request);
        return state.attempt.outcome
          ? show(context, state)
          : respond.form(typingForm(t, state, context.interaction.id));
      }
      case "copy": {
        respond.inPrivate();
        const { attempt } = await readAttempt(game, request);
        if (attempt.outcome !== "solved") throw new Refusal(message("share.notSolved"));
        return respond.reply(copyView(t, attempt));
      }
      case "share":
        return shareResult(context, request);
    }
  }),
].map((each) => ({ ...each, isOnBoard: true }));
