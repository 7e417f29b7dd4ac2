import type { Level } from "../core/kind.ts";
import type { Clues } from "./clues.ts";
import { Position } from "./position.ts";
import { propagate } from "./propagate.ts";
import { nextDeduction } from "./solver.ts";
import { TOOLKITS } from "./toolkits.ts";

/** A medium puzzle looks ahead at most once for this many cells: four times at 6x6. */
const CELLS_PER_LOOKAHEAD = 9;

interface Grade {
  readonly level: Level;
  /** How many of its steps take more than the rules applied directly. */
  readonly insights: number;
}

/** Grades a puzzle that has a solution, if deduction finishes it. */
export function gradeOf(clues: Clues): Grade | undefined {
  const position = new Position(clues);
  let insights = 0;
  let onlyLookahead = true;
  for (propagate(position, TOOLKITS.easy); !position.full; propagate(position, TOOLKITS.easy)) {
    const step = nextDeduction(position);
    if (!step) return undefined;
    position.fill(step.line, step.cells, step.value);
    insights++;
    onlyLookahead &&= TOOLKITS.medium.techniques.some(({ name }) => name === step.technique);
  }
  const isMedium = onlyLookahead && insights * CELLS_PER_LOOKAHEAD <= clues.givens.length;
  return { level: insights === 0 ? "easy" : isMedium ? "medium" : "hard", insights };
}
