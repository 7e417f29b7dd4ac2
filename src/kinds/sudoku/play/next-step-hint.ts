// The hint for digits that hold no mistake: the easiest one to place next, or else a guess.

import { type ArgsOf, message } from "../../../messages/message.ts";
import { lowest } from "../../../puzzles/core/bits.ts";
import type { Hint } from "../../../puzzles/core/board.ts";
import { cellAt } from "../../../shared/grid.ts";
import type { Grid } from "../format/clues.ts";
import { hardestOf, nextAdvance } from "../solver/deduce.ts";
import { cellOf, type Deduction } from "../solver/deduction.ts";
import { cellsAt, explain, guessFrom, guessStep, witnessesTo } from "../solver/explain.ts";
import { advanceFrames } from "../solver/frames.ts";
import { Position } from "../solver/position.ts";
import { type House, housesOf, type Shape } from "../solver/shape.ts";
import { basisOf } from "./hint-status.ts";

type Nudged = ArgsOf<"sudoku.nudge">["technique"];

export const nudgeIn = (
  shape: Shape,
  technique: Nudged,
  houses: readonly House[],
  digit = 0,
): Hint["nudge"] => ({
  message: message("sudoku.nudge", { technique, houses: houses.map(({ name }) => name), digit }),
  cells: cellsAt(
    shape,
    houses.flatMap(({ cells }) => cells),
  ),
});

export const boxAround = (shape: Shape, cell: number): House[] => housesOf(shape, cell).slice(0, 1);

function nudgeFor(shape: Shape, deduction: Deduction): Hint["nudge"] {
  if ("placed" in deduction) return nudgeIn(shape, deduction.technique, [deduction.house]);
  if (deduction.technique === "what if")
    return nudgeIn(shape, "what if", boxAround(shape, cellOf(deduction.supposed)));
  const { technique, houses, digits, cells } = deduction;
  if (technique !== "xy-wing") return nudgeIn(shape, technique, houses, lowest(digits));
  const cell = cellAt(shape.size, cells[0] ?? 0);
  return { message: message("sudoku.nudgePivot", { cell }), cells: [cell] };
}

export function nextStepHint(givens: Grid, digits: Grid, solution: Grid | undefined): Hint | undefined {
  const position = new Position(digits);
  const { shape } = position;
  const advance = nextAdvance(position);
  if (advance) {
    const gone = [...advance.eliminations, advance.single].flatMap(({ restsOn }) => restsOn);
    const basis = basisOf(givens, digits, [...gone.map(cellOf), ...witnessesTo(position, gone)]);
    return {
      ...explain(position, advance),
      ...(advance.eliminations.length > 0 && { frames: advanceFrames(position, advance) }),
      corrects: false,
      nudge: nudgeFor(shape, hardestOf(advance)),
      basis,
    };
  }
  const guess = solution && guessFrom(position, solution);
  if (guess === undefined) return undefined;
  const nudge = nudgeIn(shape, "guess", boxAround(shape, cellOf(guess)));
  return { ...guessStep(shape, guess), corrects: false, nudge, basis: "" };
}
