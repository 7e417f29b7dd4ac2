// The verdict on a puzzle, with the steps that reach it.

import { message } from "../../../messages/message.ts";
import { oncePerPuzzle } from "../../../puzzles/core/engine.ts";
import { encodeRoute } from "../../../puzzles/core/moves.ts";
import { type Findings, soleAnswer, verdictOf } from "../../../puzzles/core/solve.ts";
import type { Fault, Solution, Verdict } from "../../../puzzles/core/verdict.ts";
import { moveFromStart } from "../../walking/trail.ts";
import { cellOf, cellsOf, type Place } from "../../walking/walls.ts";
import type { Clues } from "../format/clues.ts";
import { routeAlong } from "../play/moves.ts";
import { explain, violationMessage } from "./explain.ts";
import { deduce, levelOf, turningPoints } from "./logic.ts";
import { Position } from "./position.ts";
import { search } from "./search.ts";
import { violationIn } from "./violations.ts";

/** About a second. */
const SEARCH_BUDGET = 10_000_000;
/** Enough to solve any published puzzle, and little enough to spend on a hint, or on every `solve` and `play`. */
const QUICK_BUDGET = 1_000_000;

/** What is wrong before any link is laid. Each step changes colour on a chessboard, which fixes the colours of the ends. */
function clueFault(clues: Clues): Fault | undefined {
  const { numbers, walls, start } = clues;
  if (numbers.length < 2)
    return { rule: "too few numbers", message: message("zip.tooFewNumbers"), cells: [] };
  const ends = [cellOf(clues, start), cellOf(clues, numbers.at(-1) ?? start)];
  const isOdd = walls.cellCount % 2 === 1;
  if (ends.filter(({ x, y }) => (x + y) % 2 === 0).length === (isOdd ? 2 : 1)) return undefined;
  return { rule: "parity", message: message("zip.parity", { cells: ends, isOdd }), cells: ends };
}

/** Up to `wanted` solutions that begin with a path. */
export const solutionsFrom = (
  clues: Clues,
  path: readonly Place[],
  wanted: number,
  left = QUICK_BUDGET,
): Findings<Place[]> =>
  clueFault(clues) ? { answers: [], settled: true } : search(new Position(clues, path), wanted, { left });

export const anySolution = oncePerPuzzle((clues: Clues) => solutionsFrom(clues, [], 1).answers[0]);

export const findSolutions = oncePerPuzzle((clues: Clues) => solutionsFrom(clues, [], 2, SEARCH_BUDGET));

export function solve(clues: Clues): Verdict {
  const evident = clueFault(clues);
  if (evident) return { status: "none", contradiction: evident, steps: [] };

  const ahead = new Position(clues);
  const deductions = [...deduce(ahead, () => soleAnswer(findSolutions(clues)))];
  const position = new Position(clues);
  const steps = explain(position, turningPoints(position, deductions, ahead.linksLeft === 0));
  const broken = violationIn(position);
  return verdictOf<readonly Place[]>({
    steps: () => steps,
    contradiction: broken && {
      rule: broken.type,
      message: violationMessage(position, broken),
      cells: cellsOf(clues, broken.cells),
    },
    finished:
      position.linksLeft === 0
        ? { answer: position.stretchFrom(clues.start), level: levelOf(clues, deductions) }
        : undefined,
    search: () => findSolutions(clues),
    exhausted: () => ({ rule: "no path", message: message("zip.noPath"), cells: [] }),
    solutionOf: (path) => solutionOf(clues, path),
    differences: (one, other) =>
      cellsOf(
        clues,
        one.filter((place, step) => one[step + 1] !== other[other.indexOf(place) + 1]),
      ),
  });
}

export function solutionOf(clues: Clues, path: readonly Place[]): Solution {
  const route = routeAlong(clues, path);
  return {
    move: moveFromStart(route),
    answer: encodeRoute(route),
    written: { path: cellsOf(clues, path).map(({ x, y }) => [x, y]) },
  };
}
