// Grades a puzzle by the steps that it takes.

import { DAILY_LEVELS, type Level } from "../../../puzzles/core/kind.ts";
import { type GradedStep, levelOfSteps } from "../../../puzzles/reasoning/levels.ts";
import type { Clues } from "../format/clues.ts";
import { nextDeduction } from "./deduce.ts";
import type { Deduction } from "./deduction.ts";
import { Position } from "./position.ts";
import { propagate, TECHNIQUE_SETS } from "./propagate.ts";

/** A medium puzzle looks ahead at most once for this many cells: four times at 6x6. */
const CELLS_PER_LOOKAHEAD = 9;

/** The medium techniques see all that a line of four can show, so only `what if` can make a 4x4 hard. */
export const isTiny = ({ width, height }: Clues["size"]): boolean => Math.max(width, height) <= 4;

export const levelOfTechnique = (technique: string): Level =>
  DAILY_LEVELS.find((level) => TECHNIQUE_SETS[level].techniques.some(({ name }) => name === technique)) ??
  "expert";

export const graded = ({ size }: Clues, steps: readonly Deduction[]): GradedStep[] =>
  steps.map(({ technique }) => ({
    technique,
    level: technique === "what if" && isTiny(size) ? "hard" : levelOfTechnique(technique),
  }));

/** The level of a puzzle that these steps finish. The easy ones may be left out. */
export const levelOf = (clues: Clues, steps: readonly Deduction[]): Level =>
  levelOfSteps(graded(clues, steps), clues.givens.length, clues.givens.length / CELLS_PER_LOOKAHEAD);

export interface Grade {
  readonly level: Level;
  /** The steps that take more than the rules applied directly. */
  readonly insights: readonly Deduction[];
  /** Where the steps led. */
  readonly solved: Position;
}

/** Grades a puzzle that has a solution, if deduction finishes it. */
export function gradeOf(clues: Clues, next = nextDeduction): Grade | undefined {
  const position = new Position(clues);
  const insights: Deduction[] = [];
  for (propagate(position, TECHNIQUE_SETS.easy); !position.full; propagate(position, TECHNIQUE_SETS.easy)) {
    const step = next(position);
    if (!step) return undefined;
    position.fill(step.line, step.cells, step.value);
    insights.push(step);
  }
  return { level: levelOf(clues, insights), insights, solved: position };
}
