// Some moves stand for a wish, such as to undo. A screen makes one from the history that it has seen, so it is
// worked out again once the whole history is known.

import type { Puzzle } from "./core/kind.ts";
import { type History, movesIn, type PlayedMove } from "./history.ts";
import { moveToRedo, moveToUndo, nextSteps } from "./undo.ts";

export type Intent =
  | { readonly to: "undo" | "redo" }
  | { readonly to: "rub out"; readonly steps: readonly number[] }
  /** Its move leads from the start to a solution that the player has reached. */
  | { readonly to: "solve" };

export function workOut(puzzle: Puzzle, earlier: History, played: PlayedMove, intent: Intent): PlayedMove {
  const { author } = played;
  const isKnown = (step: number) => earlier.some((each) => each.step === step && each.author === author);
  const { toUndo, toRedo } = nextSteps(earlier, author);
  switch (intent.to) {
    case "solve": {
      const way = puzzle.board(movesIn(earlier)).moveTo([played.move]);
      return way.ok ? { ...played, move: way.value ?? "" } : played;
    }
    case "rub out":
      return intent.steps.every(isKnown)
        ? { ...played, move: moveToUndo(puzzle, earlier, intent.steps, author) }
        : played;
    case "redo":
      // With nothing left to redo, it changes nothing.
      return toRedo === undefined
        ? { ...played, move: "", undoes: true }
        : { ...played, move: moveToRedo(puzzle, earlier, toRedo, author), step: toRedo };
    case "undo": {
      if (!isKnown(played.step)) return played;
      // The step that the player saw, unless a later one has left nothing of it.
      const move = moveToUndo(puzzle, earlier, [played.step], author);
      if (move || toUndo === undefined) return { ...played, move };
      return { ...played, move: moveToUndo(puzzle, earlier, [toUndo], author), step: toUndo };
    }
  }
}
