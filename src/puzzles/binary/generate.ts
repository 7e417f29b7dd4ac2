// What the generators share: a random full grid, and the bounded hunt for clues of the right level.
import { type Size, sizeName } from "../core/grid.ts";
import type { Level } from "../core/kind.ts";
import type { Random } from "../core/random.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { listOf } from "../core/words.ts";
import { type Clues, noClues, type Value } from "./clues.ts";
import { Position } from "./position.ts";
import { search } from "./search.ts";
import { deduce, levelOf } from "./solver.ts";

export interface Generator {
  readonly distinct: boolean;
  /** Trying many sets of clues on one solution stops a level from favouring the solutions that suit it. */
  readonly triesPerSolution: number;
  levelsAt(size: Size): Result<readonly Level[]>;
  /** One try at clues that the level's techniques can solve. */
  cluesFor(size: Size, solution: readonly Value[], level: Level, random: Random): Clues | undefined;
}

const MOST_SOLUTIONS = 500;
/** A fill that goes badly is quicker to start again than to finish. */
const WORK_PER_FILL = 2_000_000;

function randomSolution(size: Size, distinct: boolean, random: Random): Value[] | undefined {
  const { solutions } = search(new Position(noClues(size, distinct)), 1, { work: WORK_PER_FILL }, random);
  return solutions[0]?.filter((value) => value !== undefined);
}

function hasLevel(clues: Clues, level: Level): boolean {
  const position = new Position(clues);
  const deductions = deduce(position);
  return position.full && levelOf(clues.size, deductions) === level;
}

export function generate(generator: Generator, size: Size, level: Level, random: Random): Result<Clues> {
  const levels = generator.levelsAt(size);
  if (!levels.ok) return levels;
  if (!levels.value.includes(level)) {
    return fail(
      `${sizeName(size)} is too small to be ${level}. Choose ${listOf(levels.value, "or")}, or a larger size.`,
    );
  }
  for (let solutions = 0; solutions < MOST_SOLUTIONS; solutions++) {
    const solution = randomSolution(size, generator.distinct, random);
    for (let tries = 0; solution && tries < generator.triesPerSolution; tries++) {
      const clues = generator.cluesFor(size, solution, level, random);
      if (clues && hasLevel(clues, level)) return ok(clues);
    }
  }
  return fail(`No ${level} ${sizeName(size)} puzzle turned up this time. Please try again.`);
}
