// Gives a solution as few givens as its level can work from.

import { message, sentences } from "../../../messages/message.ts";
import { LEVELS, type Level } from "../../../puzzles/core/kind.ts";
import type { Random } from "../../../puzzles/core/random.ts";
import { type ClueGiver, essentialClues } from "../../../puzzles/reasoning/essential-clues.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import { type Size, square } from "../../../shared/grid.ts";
import { type Clues, noClues, opposite } from "../../binary/format/clues.ts";
import { earnsLevel, generateWith, hasOneSolution, isHumane } from "../../binary/solver/generate.ts";
import { gradeOf } from "../../binary/solver/levels.ts";
import { Position } from "../../binary/solver/position.ts";
import { propagate, TECHNIQUE_SETS, type TechniqueSet } from "../../binary/solver/propagate.ts";
import { generatedSizeProblem, tooFewLines, type Value } from "../../binary/variant.ts";
import { variant } from "../format/code.ts";

interface Given {
  readonly index: number;
  readonly value: Value;
}

/** How many cells are weighed for each given. */
const SHORTLIST = 3;

const isOpen = (position: Position, { index }: Given): boolean => position.get(index) === undefined;

function give(position: Position, givens: readonly Given[], techniqueSet: TechniqueSet): void {
  for (const given of givens) if (isOpen(position, given)) position.set(given.index, given.value);
  propagate(position, techniqueSet);
}

/** How far a cell's row and column already lean towards its value. */
function lean(position: Position, { index, value }: Given): number {
  const [row, column] = position.linesThrough(index);
  const other = opposite(value);
  return row.missing(other) - row.missing(value) + column.missing(other) - column.missing(value);
}

/**
 * Enough givens to solve the grid, the latest first. Each goes where the solver is stuck, and tips its lines
 * further if it can: lopsided lines give more to reason from, so fewer givens are needed.
 */
function enough(position: Position, cells: readonly Given[], techniqueSet: TechniqueSet): Given[] {
  const givens: Given[] = [];
  const queue = [...cells];
  while (!position.full) {
    const shortlist: Given[] = [];
    for (let cell = queue.pop(); cell; cell = shortlist.length < SHORTLIST ? queue.pop() : undefined) {
      if (isOpen(position, cell)) shortlist.push(cell);
    }
    const given = shortlist.reduce((best, cell) =>
      lean(position, cell) > lean(position, best) ? cell : best,
    );
    give(position, [given], techniqueSet);
    givens.unshift(given);
    queue.unshift(...shortlist);
  }
  return givens;
}

function cluesFor(size: Size, solution: readonly Value[], level: Level, random: Random): Clues {
  const empty = noClues(size, true);
  const position = new Position(empty);
  const cells = random.shuffle(solution.map((value, index) => ({ index, value })));
  const candidates = enough(position, cells, TECHNIQUE_SETS[level]);
  position.clear();
  const giver: ClueGiver<Given> = {
    isNews: (given) => isOpen(position, given),
    give: (givens) => give(position, givens, TECHNIQUE_SETS[level]),
  };
  const kept = essentialClues(position, giver, candidates);

  // A puzzle and its inverse are equally hard, so choose the one that leaves more cells for a single tap.
  const inverted = 2 * kept.filter(({ value }) => value === variant.firstTap).length > kept.length;
  const givens = [...empty.givens];
  for (const { index, value } of kept) givens[index] = inverted ? opposite(value) : value;
  const clues = { ...empty, givens };
  return level === "expert" ? sparser(clues, random) : clues;
}

/** Takes away givens that a short `what if` can make up for, until the puzzle is an expert one. */
function sparser(hard: Clues, random: Random): Clues {
  let clues = hard;
  for (const index of random.shuffle([...hard.givens.keys()])) {
    if (clues.givens[index] === undefined) continue;
    const fewer = { ...clues, givens: clues.givens.with(index, undefined) };
    const grade = hasOneSolution(new Position(fewer)) && gradeOf(fewer);
    if (!grade || !isHumane(grade)) continue;
    clues = fewer;
    if (earnsLevel(clues, grade, "expert")) break;
  }
  return clues;
}

/** A line of four leaves nothing to look ahead to, and a few lines of six leave too little. */
function levelsFor({ width, height }: Size): readonly Level[] {
  if (Math.min(width, height) > 4) return LEVELS;
  return width === height ? ["easy"] : ["easy", "medium"];
}

export function levelsAt(size: Size): Result<readonly Level[]> {
  const problem = generatedSizeProblem(variant, size) ?? tooFewLines(size);
  return problem
    ? fail(sentences(problem, message("binary.trySize", { size: square(10) })))
    : ok(levelsFor(size));
}

export const generate = (size: Size, level: Level, random: Random) =>
  generateWith(variant, { triesPerSolution: 20, cluesFor }, size, level, random);
