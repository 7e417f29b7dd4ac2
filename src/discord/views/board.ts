// A player's private board: some text, the picture and the buttons.
import { ButtonStyle, subtext, TimestampStyles, time } from "discord.js";
import {
  type AttemptState,
  canUndo,
  GRACE,
  hasCompany,
  mayShowCode,
  type Opened,
  pointsAtStake,
} from "../../game/index.ts";
import { renderWide } from "../../kinds/parts/pictures.ts";
import type { Translate } from "../../messages/message.ts";
import { IDS } from "../custom-ids.ts";
import { controlButton, padRows } from "../pad/buttons.ts";
import { type Button, button, joinWithDots, lines, plain, type View, withBlock, withWords } from "../view.ts";
import { guidance, howToPlay, pictureOf } from "./guidance.ts";
import { levelName, puzzleName } from "./names.ts";
import { aspectAbove, fitting } from "./phone.ts";
import { resultRows, resultText } from "./result.ts";
import { proposalLine, questionFor } from "./table.ts";

export type Panel = "pad" | "more" | "restart?" | "give-up?";

function stakes(t: Translate, { attempt, now }: AttemptState | Opened): string | undefined {
  if (attempt.outcome || attempt.mode === "race" || attempt.mode === "together") return undefined;
  const points = pointsAtStake(attempt, now);
  if (points === 0)
    return attempt.date ? t("board.closedDaily", { date: attempt.date }) : t("board.noPoints");
  const { scoresUntil } = attempt;
  if (!scoresUntil || scoresUntil.getTime() - now.getTime() >= GRACE) return t("amount.points", { points });
  return t("board.pointsUntil", { points, time: time(scoresUntil, TimestampStyles.ShortTime) });
}

export const heading = (t: Translate, state: AttemptState | Opened): string =>
  joinWithDots(
    `${state.kind.emoji} **${puzzleName(t, state.attempt)}**`,
    levelName(t, state.attempt.level),
    stakes(t, state),
  );

export const noticeLines = (t: Translate, { notice }: AttemptState | Opened): string[] =>
  notice ? [`✏️ ${plain(t(notice))}`] : [];

/**
 * A question puts Cancel just where its own button was, and Yes in another row. Cancel leads back to that
 * button, so no number of taps in one place does any harm.
 */
function menuRows(t: Translate, state: AttemptState, panel: Panel, toBoard: readonly Button[]): Button[][] {
  const back = controlButton(state, "back", { label: t("pad.back"), style: ButtonStyle.Primary });
  const question = questionFor(state);
  if (question && panel === "more") {
    const { id, action } = question;
    const label = t(action === "restart" ? "pad.restartYes" : "pad.giveUpYes");
    const answer = (word: typeof action | "no") => IDS.answer.write(state.attempt.id, id, word);
    return [
      [
        button(answer("no"), { label: t("page.keepPlaying"), style: ButtonStyle.Primary }),
        button(answer(action), { label, style: ButtonStyle.Danger }),
      ],
    ];
  }
  const cancel = controlButton(state, "more", { label: t("pad.cancel") });
  const restart = controlButton(state, "restart?", { label: t("pad.restart") });
  const yes = (control: "restart" | "give-up", label: string) =>
    controlButton(state, control, { label, style: ButtonStyle.Danger });
  if (panel === "restart?") return [[back, yes("restart", t("pad.restartYes"))], [cancel]];
  const giveUp = controlButton(state, "give-up?", { label: t("pad.giveUp") });
  const isAsking = panel === "give-up?";
  return [
    [back, ...(isAsking ? [yes("give-up", t("pad.giveUpYes"))] : toBoard)],
    [restart, isAsking ? cancel : giveUp],
  ];
}

function wordsOf(t: Translate, state: AttemptState, panel: Panel): string[] {
  const consent = hasCompany(state) ? [t("together.needsYes")] : [];
  switch (panel) {
    case "pad":
      return [...noticeLines(t, state), ...guidance(t, state)];
    case "more":
      return [(questionFor(state) && proposalLine(t, state)) || howToPlay(t, state)];
    case "restart?":
      return [t("pad.restartQuestion"), ...consent];
    case "give-up?":
      return [t(state.together ? "together.giveUpQuestion" : "pad.giveUpQuestion"), ...consent];
  }
}

/** `toBoard` leads to the touch board. The pad itself has no room for it, but More and a result have. */
export async function boardView(
  t: Translate,
  state: AttemptState,
  panel: Panel = "pad",
  toBoard: readonly Button[] = [],
): Promise<View> {
  const { attempt, board } = state;
  const picture = pictureOf(state);
  const rows = attempt.outcome
    ? resultRows(t, state, toBoard)
    : panel === "pad"
      ? padRows(t, state)
      : menuRows(t, state, panel, toBoard);
  const words = attempt.outcome ? fitting(rows, resultText(t, state)) : wordsOf(t, state, panel);
  const data = await renderWide(picture.board, picture.overlay, aspectAbove(rows, words));
  const isFresh = panel === "pad" && !attempt.outcome && !canUndo(attempt);
  let view: View = {
    content: lines(heading(t, state), isFresh && subtext(plain(t("kind.rules", { kind: attempt.kind })))),
    rows,
    files: [{ name: "board.png", data, description: t(board.describe()) }],
  };
  if (panel === "more" && mayShowCode(attempt, state.now)) view = withBlock(view, attempt.code, "code.txt");
  else if (state.textBoards) {
    const { window } = picture.overlay;
    view = withBlock(view, lines(board.text(), window && t("pad.startsAt", { cell: window })), "board.txt");
  }
  return withWords(view, words);
}
