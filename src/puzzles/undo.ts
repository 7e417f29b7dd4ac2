// Undo and Redo, read from the history, so that they mean the same on every screen.

import { orThrow } from "../shared/errors.ts";
import type { Puzzle } from "./core/kind.ts";
import type { Move } from "./core/moves.ts";
import { type History, movesIn, OWNER, type PlayedMove } from "./history.ts";

/** An author's step that Undo would take back, and the one that Redo would bring back. */
export function nextSteps(history: History, author: number): { toUndo?: number; toRedo?: number } {
  const [done, undone] = [new Set<number>(), new Set<number>()];
  for (const { step, undoes } of history.filter((played) => played.author === author)) {
    done.delete(step);
    if (undoes) undone.add(step);
    else {
      if (!undone.delete(step)) undone.clear();
      done.add(step);
    }
  }
  return { toUndo: [...done].at(-1), toRedo: [...undone].at(-1) };
}

/** A page picks its own steps' numbers, so it takes the author too to tell one from another. */
const keyOf = ({ author, step }: Pick<PlayedMove, "author" | "step">): number => author * 2 ** 32 + step;

/** Tells the moves that still stand. `changed` has the steps to take as done or undone, whatever the history says. */
export function standingIn(
  history: History,
  changed?: ReadonlyMap<number, boolean>,
): (played: PlayedMove) => boolean {
  const isDone = new Map<number, boolean>();
  // A step's own moves are those from before it was first undone.
  const [made, everUndone] = [new Set<PlayedMove>(), new Set<number>()];
  for (const played of history) {
    const key = keyOf(played);
    isDone.set(key, changed?.get(key) ?? !played.undoes);
    if (played.undoes) everUndone.add(key);
    else if (!everUndone.has(key)) made.add(played);
  }
  return (played) => made.has(played) && isDone.get(keyOf(played)) === true;
}

/** The move to the board as it would be with some steps undone, or done again. What other steps did since is left alone. */
function moveWith(
  puzzle: Puzzle,
  history: History,
  author: number,
  steps: readonly number[],
  areDone: boolean,
): Move {
  const isPath = puzzle.board().pathMove !== undefined;
  const from = puzzle.board(movesIn(isPath ? history : history.filter(standingIn(history))));
  const stands = standingIn(history, new Map(steps.map((step) => [keyOf({ author, step }), areDone])));
  // Of a path, the latest hand has laid the whole.
  const to = isPath ? history.slice(0, history.findLastIndex(stands) + 1) : history.filter(stands);
  return orThrow(from.moveTo(movesIn(to))) ?? "";
}

export const moveToUndo = (
  puzzle: Puzzle,
  history: History,
  steps: readonly number[],
  author = OWNER,
): Move => moveWith(puzzle, history, author, steps, false);

export const moveToRedo = (puzzle: Puzzle, history: History, step: number, author = OWNER): Move =>
  moveWith(puzzle, history, author, [step], true);
