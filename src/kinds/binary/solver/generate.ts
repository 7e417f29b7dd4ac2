// What the generators share: a random full grid, and a bounded hunt for clues of the right level.

import { message } from "../../../messages/message.ts";
import { type Bits, bit, lowest } from "../../../puzzles/core/bits.ts";
import type { Level } from "../../../puzzles/core/kind.ts";
import type { Random } from "../../../puzzles/core/random.ts";
import { soleAnswer } from "../../../puzzles/core/solve.ts";
import type { Solution } from "../../../puzzles/core/verdict.ts";
import { isFairExpert } from "../../../puzzles/reasoning/levels.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import { type Size, sizeName } from "../../../shared/grid.ts";
import type { Clues } from "../format/clues.ts";
import { solutionOf } from "../play/moves.ts";
import type { Value, Variant } from "../variant.ts";
import { legalPatterns, MAX_LISTED_LENGTH, patternsBeginning, valueAt, withoutLowest } from "./bits.ts";
import { type Grade, graded, gradeOf } from "./levels.ts";
import type { Position } from "./position.ts";
import { fullBudget, search } from "./search.ts";
import { MAX_SHORT_LINKS } from "./what-if.ts";

/** Far more than the tightest size, 6x14 with distinct lines, has been seen to need. */
const MAX_DEAD_ENDS = 100_000;
/** The ways to fill the longest line that is generated. */
const MAX_PATTERNS = 518;
const WEIGHT_STEPS = 2 ** 30;

function columnOf(rows: readonly Bits[], x: number): Bits {
  let ones = 0;
  for (let y = 0; y < rows.length; y++) ones |= valueAt(rows[y] ?? 0, x) << y;
  return ones;
}

// Working space for `nextRow`: a number for each column, and one for each pattern that a row can have.
const oddsOfOne = new Float64Array(MAX_LISTED_LENGTH);
const runningTotals = new Float64Array(MAX_PATTERNS);

function weightOf(ones: Bits): number {
  let weight = 1;
  for (let rest = ones; rest; rest = withoutLowest(rest)) weight *= oddsOfOne[lowest(rest)] ?? 0;
  return weight;
}

/**
 * A row to go under the others, unless none fits. It is as likely as the ways it leaves to finish the
 * columns, which makes every grid about as likely as any other.
 */
function nextRow(
  { width, height }: Size,
  rows: readonly Bits[],
  distinct: boolean,
  random: Random,
): Bits | undefined {
  const y = rows.length;
  let forced = 0;
  let forcedOnes = 0;
  for (let x = 0; x < width; x++) {
    const column = columnOf(rows, x);
    const withZero = patternsBeginning(height, column, y + 1);
    const withOne = patternsBeginning(height, column | bit(y), y + 1);
    if (!withZero || !withOne) forced |= bit(x);
    if (!withZero) forcedOnes |= bit(x);
    oddsOfOne[x] = withOne / withZero;
  }

  const patterns = legalPatterns(width);
  let total = 0;
  for (let at = 0; at < patterns.length; at++) {
    const row = patterns[at] ?? 0;
    if ((row & forced) === forcedOnes && !(distinct && rows.includes(row))) total += weightOf(row & ~forced);
    runningTotals[at] = total;
  }
  const roll = (total * random.below(WEIGHT_STEPS)) / WEIGHT_STEPS;
  for (let at = 0; at < patterns.length; at++) if (roll < (runningTotals[at] ?? 0)) return patterns[at];
  return undefined;
}

function randomRows(size: Size, distinct: boolean, random: Random): Bits[] {
  const rows: Bits[] = [];
  const hasTwinColumns = () =>
    new Set(Array.from({ length: size.width }, (_, x) => columnOf(rows, x))).size < size.width;
  for (let deadEnds = 0; deadEnds < MAX_DEAD_ENDS; deadEnds++) {
    for (let row = nextRow(size, rows, distinct, random); row !== undefined; ) {
      rows.push(row);
      row = rows.length < size.height ? nextRow(size, rows, distinct, random) : undefined;
    }
    if (rows.length === size.height && !(distinct && hasTwinColumns())) return rows;
    // The cause is usually in the last few rows, but the longer it lasts, the further back it may lie.
    rows.splice(-(4 + (deadEnds % size.height)));
  }
  throw new RangeError(`No ${sizeName(size)} grid turned up.`);
}

/** A full grid in reading order, for a size that has some. */
export function randomGrid({ width, height }: Size, distinct: boolean, random: Random): Value[] {
  // The short lines are the ones that run out, so it is they that are chosen from those left.
  const upright = { width: Math.min(width, height), height: Math.max(width, height) };
  const lines = randomRows(upright, distinct, random);
  const grid: Value[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      grid.push(width <= height ? valueAt(lines[y] ?? 0, x) : valueAt(lines[x] ?? 0, y));
  }
  return grid;
}

interface Generator {
  /** Trying many sets of clues on one solution stops a level from favouring the solutions that suit it. */
  readonly triesPerSolution: number;
  /** One try at clues that the level's techniques can solve. */
  cluesFor(size: Size, solution: readonly Value[], level: Level, random: Random): Clues | undefined;
}

const MAX_SOLUTIONS_TRIED = 500;

/** So that a puzzle is well inside its level: at 6x6, a hard one has at least three insights. */
const MIN_INSIGHTS_PER_CELL: Readonly<Record<Level, number>> = {
  easy: 0,
  medium: 1 / 32,
  hard: 1 / 12,
  expert: 1 / 12,
};

/** Whether a person could find each step: none needs a long chain, or a try at every way to fill a line. */
export const isHumane = ({ insights }: Grade): boolean =>
  insights.every(
    (step) =>
      !("refutation" in step) ||
      (step.refutation.end.rule !== "totals" &&
        (step.technique !== "what if" || step.refutation.chain.length <= MAX_SHORT_LINKS)),
  );

/** It is far quicker to find a second solution than to find that no `what if` helps. */
export const hasOneSolution = (position: Position): boolean =>
  soleAnswer(search(position, 2, fullBudget())) !== undefined;

export function earnsLevel(clues: Clues, grade: Grade, level: Level): boolean {
  const cellCount = clues.givens.length;
  const minInsights = Math.floor(cellCount * MIN_INSIGHTS_PER_CELL[level]);
  if (grade.level !== level || grade.insights.length < minInsights || !isHumane(grade)) return false;
  const steps = graded(clues, grade.insights);
  if (level === "expert") return isFairExpert(steps, cellCount);
  // Many medium steps are enough to grade a puzzle hard, but a new one must need a hard technique.
  return level !== "hard" || steps.some((step) => step.level === "hard");
}

export function generateWith(
  variant: Variant,
  generator: Generator,
  size: Size,
  level: Level,
  random: Random,
): Result<{ clues: Clues; solution: Solution }> {
  for (let solutions = 0; solutions < MAX_SOLUTIONS_TRIED; solutions++) {
    const grid = randomGrid(size, variant.distinct, random);
    for (let tries = 0; tries < generator.triesPerSolution; tries++) {
      const clues = generator.cluesFor(size, grid, level, random);
      const grade = clues && gradeOf(clues);
      if (!clues || !grade || !earnsLevel(clues, grade, level)) continue;
      // The clues may be those of the grid's inverse, so the solution is the one that grading reached.
      return ok({ clues, solution: solutionOf(variant, clues, grade.solved.values()) });
    }
  }
  return fail(message("binary.noneGenerated", { level, size }));
}
