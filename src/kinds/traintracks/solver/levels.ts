// Grades a puzzle by the steps that it takes.

import type { Level } from "../../../puzzles/core/kind.ts";
import { type GradedStep, levelOfSteps } from "../../../puzzles/reasoning/levels.ts";
import type { Deduction } from "./deduction.ts";
import type { Position } from "./position.ts";

export const graded = ({ technique }: Deduction): GradedStep => ({
  technique: technique.name,
  level: technique.level,
});

/** The level of a puzzle that these deductions solve. A medium one has its techniques in at most half the lines. */
export const levelOf = ({ layout }: Position, deductions: readonly Deduction[]): Level =>
  levelOfSteps(deductions.map(graded), layout.cells.length, layout.lines.length / 2);
