// Says whether a puzzle has one solution, with the steps that lead there.

import { message } from "../../../messages/message.ts";
import { solvedVerdict, verdictOf } from "../../../puzzles/core/solve.ts";
import type { Fault, Step, Verdict } from "../../../puzzles/core/verdict.ts";
import { levelOfSteps } from "../../../puzzles/reasoning/levels.ts";
import { cellsWhere, type Grid } from "../format/clues.ts";
import { solutionOf } from "../play/moves.ts";
import { clashesIn, faultFor } from "./clashes.ts";
import { advance, nextAdvance, techniqueOf } from "./deduce.ts";
import { cellOf, digitOf, graded, type SudokuTechnique } from "./deduction.ts";
import { deadEndCells, deadEndMessage, explain, guessFrom, guessStep } from "./explain.ts";
import { Position } from "./position.ts";
import { search } from "./search.ts";
import { findDeadEnds } from "./singles.ts";

/** Places digits until it is stuck or at a dead end. */
function deduce(position: Position): { steps: Step[]; techniques: SudokuTechnique[] } {
  const [steps, techniques]: [Step[], SudokuTechnique[]] = [[], []];
  while (findDeadEnds(position).length === 0) {
    const next = position.isFull ? undefined : nextAdvance(position);
    if (!next) break;
    steps.push(explain(position, next));
    techniques.push(techniqueOf(next));
    advance(position, next);
  }
  return { steps, techniques };
}

function stepsByGuessing(position: Position, solution: Grid): Step[] {
  const guess = guessFrom(position, solution);
  if (guess === undefined) return [];
  position.place(cellOf(guess), digitOf(guess));
  return [
    guessStep(position.shape, guess),
    ...deduce(position).steps,
    ...stepsByGuessing(position, solution),
  ];
}

function deadEndIn(position: Position): Fault | undefined {
  const [end] = findDeadEnds(position);
  return (
    end && {
      rule: "no solution",
      message: message("sudoku.cluesContradict", { end: deadEndMessage(position.shape, end) }),
      cells: deadEndCells(position.shape, end),
    }
  );
}

export function solve(givens: Grid): Verdict {
  const [clash] = clashesIn(givens);
  if (clash) return { status: "none", steps: [], contradiction: faultFor(clash) };
  const quick = new Position(givens);
  quick.fillSingles(false);
  if (quick.isFull && clashesIn(quick.digits).length === 0)
    return solvedVerdict(
      "unique",
      solutionOf(givens, quick.digits),
      "easy",
      () => deduce(new Position(givens)).steps,
    );

  const position = new Position(givens);
  const { steps, techniques } = deduce(position);
  const level = levelOfSteps(techniques.map(graded), givens.length);
  return verdictOf<Grid>({
    steps: () => steps,
    contradiction: deadEndIn(position),
    finished: position.isFull ? { answer: position.digits, level } : undefined,
    search: () => search(position.digits, 2),
    guess: (answer) => stepsByGuessing(position, answer),
    exhausted: () => ({ rule: "no solution", message: message("sudoku.everyWayFails"), cells: [] }),
    solutionOf: (answer) => solutionOf(givens, answer),
    differences: (one, other) => cellsWhere(one, (digit, index) => digit !== other[index]),
  });
}
