// What becomes of a player's marks in a drill.

import { type Board, type Hint, marksAdded } from "../core/board.ts";
import type { Puzzle } from "../core/kind.ts";
import type { Move } from "../core/moves.ts";
import type { Markup } from "../core/verdict.ts";
import type { Drill } from "./drills.ts";

export type Outcome =
  | { readonly is: "right" | "unmarked" }
  /** No mistake, but nothing that follows by the technique. */
  | { readonly is: "unproven" }
  /** `why` is about that `board`. */
  | { readonly is: "wrong"; readonly why: Hint; readonly board: Board };

export function judgeDrill(puzzle: Puzzle, drill: Drill, moves: readonly Move[]): Outcome {
  const start = puzzle.board(drill.position);
  const board = start.after(moves);
  const made = marksAdded(start, board);
  if (made.length === 0) return { is: "unmarked" };
  const hint = board.hint();
  if (!hint?.corrects)
    return { is: made.some(({ name }) => drill.right.includes(name)) ? "right" : "unproven" };
  // A mark with no short argument against it is best answered by the step that there was to see.
  return hint.goesBack && hint.wayBack?.next
    ? { is: "wrong", why: drill.hint, board: start }
    : { is: "wrong", why: hint, board };
}

type Guide = Pick<Hint, "cells" | "evidence" | "notes" | "trial" | keyof Markup>;

/**
 * What a lesson draws. To light the next cells of a path would be to draw it, so there it shows the reasoning instead,
 * for as long as the player has not moved.
 */
export function guideTo({ cells, hint }: Drill, board: Board, hasMoved = false): Guide {
  const { evidence, notes, trial, gap, numbered, outlined = hint.frames?.[0]?.outlined } = hint;
  if (board.pathMove) return { cells: [], evidence, trial: hasMoved ? undefined : trial };
  return { cells, evidence, notes, outlined, gap, numbered };
}
