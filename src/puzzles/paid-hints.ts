// A hint is paid for once: which one shows, and when another is news. The bot and the site both go by this.
import { type Message, message } from "../messages/message.ts";
import { orThrow } from "../shared/errors.ts";
import type { Hint } from "./core/board.ts";
import { cellName } from "./core/grid.ts";
import type { Move } from "./core/moves.ts";
import type { AnyBoard } from "./kinds.ts";

export interface PaidHints {
  /** The latest. */
  readonly hint?: Hint | undefined;
  /** Whether only the first of its two stages has been shown. */
  readonly nudgeOnly?: boolean | undefined;
  /** The names of the cells that any has been about. */
  readonly told?: readonly string[] | undefined;
}

/** Once a player has gone back as a hint said, what it had to show them there takes its place. */
export const hintAfterMoves = (board: AnyBoard, hint: Hint | undefined): Hint | undefined =>
  hint?.wayBack && board.hintStatus(hint) === "done" ? hint.wayBack.next : hint;

/** For as long as it is still to be done. It says nothing of a position that is not on the board. */
export function hintToShow(board: AnyBoard, paid: Hint | undefined): Hint | undefined {
  const hint = hintAfterMoves(board, paid);
  if (!hint || board.hintStatus(hint) !== "open") return undefined;
  const { wayBack } = hint;
  return wayBack ? { ...hint, message: wayBack.message, evidence: wayBack.next ? [] : hint.evidence } : hint;
}

/** The move that takes back the mistake which a hint points out. The way back grows as the player moves on. */
export const correctionFor = (board: AnyBoard, { wayBack, move }: Hint): Move | undefined =>
  wayBack ? orThrow(board.moveTo([wayBack.position])) : move;

const cellsTold = (hint: Hint | undefined): string[] =>
  hint ? [...hint.cells.map(cellName), ...cellsTold(hint.wayBack?.next)] : [];

/** What a press of Hint gives, where `fresh` is the board's own hint. Only news is charged for. */
export function askForHint(
  board: AnyBoard,
  { hint, nudgeOnly, told = [] }: PaidHints,
  fresh: Hint | undefined,
): { paid: PaidHints; isNews: boolean; notice?: Message } {
  const known = new Set([...told, ...cellsTold(hint)]);
  const isUnknown = (cell: string) => !known.has(cell);
  const shown = hintToShow(board, hint);
  const isNewMistake = fresh?.corrects && (!shown?.corrects || fresh.cells.map(cellName).some(isUnknown));
  if (shown && !isNewMistake)
    return { paid: { hint, nudgeOnly: false, told }, isNews: false, notice: message("hint.stillOpen") };
  if (!fresh) return { paid: { hint, nudgeOnly, told }, isNews: false, notice: message("hint.none") };
  const news = new Set(cellsTold(fresh).filter(isUnknown));
  return { paid: { hint: fresh, nudgeOnly: true, told: [...known, ...news] }, isNews: news.size > 0 };
}
