// What a board in play says and points out: its hint, its broken rules, or how to play.
import { subtext } from "discord.js";
import { type AttemptState, callOn, canUndo, creditsOf } from "../../game/index.ts";
import type { Overlay } from "../../kinds/parts/pictures.ts";
import type { Translate } from "../../messages/message.ts";
import type { Board } from "../../puzzles/core/board.ts";
import { illustrate } from "../../render/draw/index.ts";
import { outlineOf, pickedCell } from "../pad/window.ts";
import { plain } from "../view.ts";
import { stepText, trialNote } from "./names.ts";
import { signaturesOf, tableTalk } from "./table.ts";

const MAX_FAULTS_TOLD = 2;
/** Each line of words pushes a phone's picture up, so help soon makes way. More keeps it. */
const MAX_MOVES_COACHED = 5;

/** None once the second stage has been asked for. */
export const nudgeOf = ({ attempt, hint }: AttemptState) =>
  attempt.screen.nudgeOnly ? hint?.nudge : undefined;

/** None while only its first stage shows. */
export const wholeHintOf = (state: AttemptState) => (nudgeOf(state) ? undefined : state.hint);

/** Whether the hint on show has named a mistake. */
export const offersCorrection = (state: AttemptState): boolean => wholeHintOf(state)?.corrects === true;

const arrowsHelp = (t: Translate, state: AttemptState): string[] =>
  outlineOf(state) ? [t("pad.arrows")] : [];

export function howToPlay(t: Translate, state: AttemptState): string {
  const named = { kind: state.kind.name };
  return plain([t("kind.rules", named), t("kind.padHelp", named), ...arrowsHelp(t, state)].join(" "));
}

function hintLines(t: Translate, state: AttemptState): string[] {
  const { hint } = state;
  if (!hint) return [];
  const nudge = nudgeOf(state);
  return nudge ? [`🔎 ${plain(t(nudge.message))}`] : [`💡 ${stepText(t, hint)}`, ...trialNote(t, hint)];
}

export function guidance(t: Translate, state: AttemptState): string[] {
  const { attempt, board, hint } = state;
  // Beside a hint there is room for one, and a hint that names a mistake has said it better.
  const room = wholeHintOf(state)?.corrects ? 0 : hint ? 1 : MAX_FAULTS_TOLD;
  const faults = board.faults().slice(0, room);
  const told = [
    ...tableTalk(t, state),
    ...hintLines(t, state),
    ...faults.map(({ message }) => `⚠️ ${plain(t(message))}`),
  ];
  const cell = pickedCell(state);
  if (cell) return [...told, t("keypad.choose", { cell })];
  if (told.length > 0) return told;
  if (!canUndo(attempt)) return [subtext(plain(t("kind.padHelp", { kind: attempt.kind })))];
  return attempt.moves.length < MAX_MOVES_COACHED ? arrowsHelp(t, state).map(subtext) : [];
}

export function pictureOf(state: AttemptState): { board: Board; overlay: Overlay } {
  const { attempt, puzzle, board, together } = state;
  const signatures = together && signaturesOf(together, creditsOf(together, puzzle));
  // Giving up fills in the solution too, but is nothing to celebrate.
  if (attempt.outcome)
    return {
      board,
      overlay: { solved: attempt.outcome === "solved", signatures, washed: together !== undefined },
    };
  const selected = pickedCell(state);
  const always = { signatures, ...(selected ? { selected } : { window: outlineOf(state) }) };
  const hint = wholeHintOf(state);
  const called = callOn(state)?.cell;
  if (!hint)
    return { board, overlay: { ...always, evidence: nudgeOf(state)?.cells, lit: called && [called] } };
  const drawn = illustrate(board, hint);
  return { board: drawn.board, overlay: { ...drawn.overlay, ...always } };
}
