// Turns a press of one of the pad's buttons into a move, or a shift of its window.
import {
  type AttemptState,
  type Change,
  elapsedSeconds,
  historyIn,
  nextUndo,
  type PadScreen,
} from "../../game/index.ts";
import { message, type Translate } from "../../messages/message.ts";
import { authorsOf } from "../../puzzles/authors.ts";
import type { Board, CellPad, Key } from "../../puzzles/core/board.ts";
import type { Move } from "../../puzzles/core/moves.ts";
import { answerInEnglish } from "../../puzzles/input/languages.ts";
import { correctionFor } from "../../puzzles/paid-hints.ts";
import { orRefuse, orThrow } from "../../shared/errors.ts";
import { type Area, type Cell, cellAt, isInside, type Side, sameCell } from "../../shared/grid.ts";
import { offersCorrection, wholeHintOf } from "../views/guidance.ts";
import { covers, jump, windowOf, windowOver } from "./window.ts";

export type Press =
  | { readonly type: "cell"; readonly cell: Cell }
  | { readonly type: "choice"; readonly cell: Cell; readonly choice: string }
  | { readonly type: "walk" | "jump"; readonly side: Side }
  | { readonly type: "tool" | "undo" | "correct" }
  | { readonly type: "typed"; readonly text: string; readonly t: Translate };

const cornerOf = ({ x, y }: Area): Cell => ({ x, y });

const cornerOver = (state: AttemptState, cell: Cell): Cell => cornerOf(windowOver(state, cell));

/** Typing that was kept outlasts every press, until the form is sent again. */
const screenAt = ({ attempt: { screen } }: AttemptState, corner = screen.corner): PadScreen => ({
  corner,
  draft: screen.draft,
});

function changedCells({ puzzle: { size }, board }: AttemptState, other: Board): Cell[] {
  const [before, after] = [board.pad(), other.pad()];
  if (before.type !== "cells" || after.type !== "cells") return [];
  const cells = Array.from({ length: size.width * size.height }, (_, index) => cellAt(size, index));
  const differing = (part: "move" | "label") =>
    cells.filter((cell) => before.key(cell)[part] !== after.key(cell)[part]);
  // A neighbour's label changes too when rails join themselves, so labels come second.
  const marked = differing("move");
  return marked.length > 0 ? marked : differing("label");
}

/** Moves the window, if it must, so that the player sees what changes on the way to another board. */
function screenShowing(state: AttemptState, other: Board): PadScreen {
  const changed = changedCells(state, other);
  const cell = changed.find((each) => covers(windowOf(state), each)) ?? changed[0];
  return screenAt(state, cell && cornerOver(state, cell));
}

const moveTo = ({ board }: AttemptState, moves: readonly Move[]) => orThrow(board.moveTo(moves));

function tapCell(state: AttemptState, cell: Cell, { move, choose }: Pick<Key, "move" | "choose">): Change {
  if (move === undefined) return { notice: message("pad.given", { cell }) };
  // A stale message may show another window, and the cell that the player saw is the one they meant.
  const screen = { ...screenAt(state, cornerOver(state, cell)), tapped: cell };
  return choose ? { screen } : { move, screen };
}

/** A tap moves a cell on from what it holds, and the pad may not have shown a mark that another has just made. */
function isJustMarked(state: AttemptState, cell: Cell): boolean {
  const { attempt, puzzle, board, together } = state;
  const pad = board.pad();
  if (!together || pad.type !== "cells" || pad.choices) return false;
  const lastPress = elapsedSeconds({ attempt, now: attempt.touchedAt });
  const mark = authorsOf(puzzle, historyIn(attempt), board).find((each) => sameCell(each.cell, cell));
  return mark !== undefined && mark.author !== attempt.seat && mark.time > lastPress;
}

function keyFor(state: AttemptState, pad: CellPad, cell: Cell): Key {
  const hint = pad.takesHints ? wholeHintOf(state) : undefined;
  const isHinted = hint && !hint.corrects && hint.cells.some((each) => sameCell(each, cell));
  return isHinted ? { move: hint.move } : pad.key(cell);
}

function chooseFor(state: AttemptState, pad: CellPad, cell: Cell, choice: string): Change {
  const label = pad.choices?.find((each) => each === choice);
  const move = label || choice === "erase" ? pad.key(cell).choose?.(label) : undefined;
  return { move, screen: screenAt(state, cornerOver(state, cell)) };
}

function readTyping(state: AttemptState, text: string, t: Translate): Change {
  const { attempt, puzzle, board } = state;
  const { corner, draft } = attempt.screen;
  const isBlank = text.trim() === "";
  if (isBlank && draft !== undefined) return { screen: { corner }, notice: message("pad.typingDropped") };
  // A whole right answer stands by itself, whatever stray marks the board has.
  const judgement = puzzle.check(text);
  if (judgement.status === "solved") return { move: moveTo(state, [judgement.move]), screen: {} };
  const move = board.read(answerInEnglish(t, state.kind, text));
  if (!move.ok && !isBlank)
    return { screen: { corner, draft: text }, notice: message("pad.typingKept", { problem: move.message }) };
  if (move.ok && move.value !== undefined) return { move: move.value, screen: { corner } };
  return { screen: { corner }, notice: message("pad.nothingChanged") };
}

/** Brings the window to a hint's first cell. */
export const screenForHint = (state: AttemptState, [first]: readonly Cell[]): PadScreen =>
  screenAt(state, first && cornerOver(state, first));

export function changeFor(state: AttemptState, press: Press): Change {
  const { attempt, puzzle, board } = state;
  const { tapped } = attempt.screen;
  const pad = board.pad();
  switch (press.type) {
    case "cell":
      if (pad.type !== "cells" || !isInside(puzzle.size, press.cell)) return {};
      if (isJustMarked(state, press.cell))
        return { notice: message("together.justMarked", { cell: press.cell }) };
      return tapCell(state, press.cell, keyFor(state, pad, press.cell));
    case "choice":
      if (pad.type !== "cells" || !isInside(puzzle.size, press.cell)) return {};
      return chooseFor(state, pad, press.cell, press.choice);
    case "tool":
      return pad.type === "cells" && tapped && pad.tool?.move ? tapCell(state, tapped, pad.tool) : {};
    case "walk": {
      const move = pad.type === "arrows" ? pad.moves[press.side] : undefined;
      return move === undefined ? {} : { move, screen: screenAt(state) };
    }
    case "jump":
      return { screen: screenAt(state, cornerOf(jump(state, press.side))) };
    case "undo": {
      const undo = nextUndo(state);
      return undo ? { ...undo, screen: screenShowing(state, board.after([undo.move])) } : {};
    }
    case "correct": {
      const move = state.hint && offersCorrection(state) && correctionFor(board, state.hint);
      if (!move) return {};
      const after = orRefuse(board.play(move));
      const next = state.hint?.wayBack?.next;
      return { move, screen: next ? screenForHint(state, next.cells) : screenShowing(state, after) };
    }
    case "typed":
      return { ...readTyping(state, press.text, press.t), isTyped: true };
  }
}
