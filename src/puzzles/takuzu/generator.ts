import { type Clues, noClues, type Value } from "../binary/clues.ts";
import type { Generator } from "../binary/generate.ts";
import { Position } from "../binary/position.ts";
import { propagate } from "../binary/propagate.ts";
import { tooFewLines } from "../binary/sizes.ts";
import { TECHNIQUES } from "../binary/solver.ts";
import type { Size } from "../core/grid.ts";
import { LEVELS, type Level } from "../core/kind.ts";
import type { Random } from "../core/random.ts";
import { fail, ok } from "../core/result.ts";
import { wrongSize } from "./variant.ts";

interface Given {
  readonly index: number;
  readonly value: Value;
}

/**
 * Gives a cell wherever the solver is stuck, then takes back each given that the others imply. That tests a
 * third of the grid, where emptying a full one would test every cell.
 */
function cluesFor(size: Size, solution: readonly Value[], level: Level, random: Random): Clues {
  const empty = noClues(size, true);
  const position = new Position(empty);
  const techniques = TECHNIQUES[level];

  const added: (Given & { readonly rewind: () => void })[] = [];
  for (const { index, value } of random.shuffle(solution.map((value, index) => ({ index, value })))) {
    if (position.get(index) !== undefined) continue;
    added.push({ index, value, rewind: position.checkpoint() });
    position.set(index, value);
    propagate(position, techniques);
  }

  const kept: Given[] = [];
  for (const given of added.reverse()) {
    given.rewind();
    for (const { index, value } of kept) position.set(index, value);
    const isImplied = () => position.get(given.index) !== undefined;
    propagate(position, techniques, isImplied);
    if (!isImplied()) kept.push(given);
  }

  const givens = [...empty.givens];
  for (const { index, value } of kept) givens[index] = value;
  return { ...empty, givens };
}

export const generator: Generator = {
  distinct: true,
  triesPerSolution: 20,
  levelsAt(size) {
    const problem = wrongSize(size) ?? tooFewLines(size);
    return problem === undefined ? ok(LEVELS) : fail(`${problem} Try 10x10.`);
  },
  cluesFor,
};
