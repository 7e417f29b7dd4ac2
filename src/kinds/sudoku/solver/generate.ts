// Makes a puzzle: fills a grid at random, and blanks symmetric cells for as long as the level's techniques refill them.

import { bit, count, lowest } from "../../../puzzles/core/bits.ts";
import { LEVELS, type Level } from "../../../puzzles/core/kind.ts";
import type { Random } from "../../../puzzles/core/random.ts";
import type { Solution } from "../../../puzzles/core/verdict.ts";
import { type GradedStep, isFairExpert, levelOfSteps } from "../../../puzzles/reasoning/levels.ts";
import { tentatively } from "../../../puzzles/reasoning/logic.ts";
import { ok, type Result } from "../../../shared/errors.ts";
import type { Size } from "../../../shared/grid.ts";
import { type Grid, refuseSize } from "../format/clues.ts";
import { solutionOf } from "../play/moves.ts";
import { advance, easiestPatterns, nextAdvance, techniqueOf } from "./deduce.ts";
import { cellOf, digitOf, graded, TECHNIQUE_LEVELS } from "./deduction.ts";
import { MAX_ARGUED } from "./explain.ts";
import { blankingOrder } from "./layout.ts";
import { Position } from "./position.ts";
import { searchFrom } from "./search.ts";
import { type Shape, shapeOf } from "./shape.ts";
import { swapsIn } from "./swaps.ts";

type Range = readonly [least: number, most: number];

/** By side. An easy puzzle has any number of givens in its range, and a harder one as few as it can. Every 4x4 is easy. */
const GIVENS: Readonly<Record<number, Partial<Record<Level, Range>>>> = {
  4: { easy: [4, 6] },
  6: { easy: [12, 16], medium: [8, 14], hard: [8, 14], expert: [8, 14] },
  9: { easy: [30, 37], medium: [22, 32], hard: [22, 32], expert: [22, 32] },
};

export const levelsAt = (size: Size): Result<readonly Level[]> =>
  refuseSize(size) ?? ok(LEVELS.filter((level) => GIVENS[size.width]?.[level]));

/** Fills the cells in order, and backs up when one has no digit left. */
function fullGrid({ side, cells, homes, digits }: Shape, random: Random): Grid {
  const grid = cells.map(() => 0);
  const held = new Array<number>(3 * side).fill(0);
  function fill(cell: number): boolean {
    if (cell === grid.length) return true;
    const [box, row, column] = [homes[3 * cell] ?? 0, homes[3 * cell + 1] ?? 0, homes[3 * cell + 2] ?? 0];
    const [inBox, inRow, inColumn] = [held[box] ?? 0, held[row] ?? 0, held[column] ?? 0];
    for (let left = digits & ~(inBox | inRow | inColumn); left; ) {
      let rest = left;
      for (let skipped = count(left) > 1 ? random.below(count(left)) : 0; skipped > 0; skipped--)
        rest &= rest - 1;
      const chosen = bit(lowest(rest));
      grid[cell] = lowest(rest);
      held[box] = inBox | chosen;
      held[row] = inRow | chosen;
      held[column] = inColumn | chosen;
      if (fill(cell + 1)) return true;
      left &= ~chosen;
    }
    held[box] = inBox;
    held[row] = inRow;
    held[column] = inColumn;
    return false;
  }
  fill(0);
  return grid;
}

/** Blanking those cells can only have let in a solution that differs in one of them. */
function hasOtherSolution(position: Position, solution: Grid, cells: readonly number[]): boolean {
  return cells.some(
    (cell) =>
      !position.digits[cell] &&
      tentatively(position, () => {
        position.ruleOut(cell, solution[cell] ?? 0);
        return searchFrom(position, 1).answers.length > 0;
      }),
  );
}

/**
 * The level that it takes to fill those cells, if that is at most `level`. Above easy, naked singles are counted as
 * easy, since a puzzle is hardly harder for one.
 */
function levelToRefill(
  position: Position,
  solution: Grid,
  cells: readonly number[],
  level: Level,
): Level | undefined {
  let needed: Level = "easy";
  for (;;) {
    position.fillSingles(level !== "easy", cells);
    if (position.hasFilled(cells)) return needed;
    // Where singles stop, there is most often a second solution, which is far quicker to find than a pattern.
    if (level === "easy" || (needed === "easy" && hasOtherSolution(position, solution, cells)))
      return undefined;
    const found = easiestPatterns(position, level);
    // It has one solution, so what is left is for `what if`.
    if (found.length === 0) return level === "expert" ? level : undefined;
    for (const { technique, removes } of found) {
      if (needed !== level) needed = TECHNIQUE_LEVELS[technique];
      for (const each of removes) position.ruleOut(cellOf(each), digitOf(each));
    }
  }
}

/**
 * Blanks what it can of a full grid, and gives the rest if that has the level. Few blankings raise the level, so once
 * the givens are few it tries them all before it makes one that does not.
 */
function thinned(
  position: Position,
  full: Grid,
  level: Level,
  [least, most]: Range,
  random: Random,
): Grid | undefined {
  const givens = full.slice();
  let left = givens.length;
  let isHardEnough = false;
  const canSwap = swapsIn(position.shape, full);
  function levelWithout(cells: readonly number[]): Level | undefined {
    if (cells.some((cell) => canSwap(givens, cell))) return undefined;
    position.reset(givens);
    return levelToRefill(position, full, cells, level);
  }
  for (let waiting = blankingOrder(position.shape, random); waiting.length > 0; ) {
    const putOff: (readonly number[])[] = [];
    for (const cells of waiting) {
      const fewer = left - cells.length;
      if (fewer < least || !givens[cells[0] ?? 0]) continue;
      for (const cell of cells) givens[cell] = 0;
      const needed = levelWithout(cells);
      isHardEnough ||= needed === level;
      if (needed && (isHardEnough || fewer > most || cells === waiting[0])) {
        left = fewer;
        continue;
      }
      for (const cell of cells) givens[cell] = full[cell] ?? 0;
      // What needs a medium technique is the likeliest start for a hard one.
      if (needed === "easy") putOff.push(cells);
      else if (needed) putOff.unshift(cells);
    }
    waiting = putOff;
  }
  return isHardEnough && left <= most ? givens : undefined;
}

/** Whether its explanation has that level, with no step that is too long to argue in full. */
function isExplainedAt(level: Level, position: Position): boolean {
  const steps: GradedStep[] = [];
  for (position.fillSingles(); !position.isFull; position.fillSingles()) {
    const next = nextAdvance(position);
    if (!next || next.eliminations.length > MAX_ARGUED) return false;
    steps.push(graded(techniqueOf(next)));
    advance(position, next);
  }
  const cellCount = position.digits.length;
  return level === "expert" ? isFairExpert(steps, cellCount) : levelOfSteps(steps, cellCount) === level;
}

/** Setters of small puzzles like the first digits to read 1, 2, 3. */
function inReadingOrder(givens: Grid, solution: Grid): [Grid, Grid] {
  const order = [...new Set([0, ...givens, ...solution])];
  const renumbered = (grid: Grid) => grid.map((digit) => order.indexOf(digit));
  return [renumbered(givens), renumbered(solution)];
}

export function generate(
  size: Size,
  level: Level,
  random: Random,
): Result<{ clues: Grid; solution: Solution }> {
  const shape = shapeOf(size.width);
  const [least, most] = GIVENS[shape.side]?.[level] ?? [0, 0];
  const position = new Position(shape.cells.map(() => 0));
  const target = level === "easy" ? least + random.below(most - least + 1) : least;
  for (;;) {
    const full = fullGrid(shape, random);
    const givens = thinned(position, full, level, [target, most], random);
    if (!givens) continue;
    position.reset(givens);
    if (level !== "easy" && !isExplainedAt(level, position)) continue;
    const [clues, solution] =
      shape.side === 6 && random.chance(0.6) ? inReadingOrder(givens, full) : [givens, full];
    return ok({ clues, solution: solutionOf(clues, solution) });
  }
}
