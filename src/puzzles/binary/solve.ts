import { type Cell, cellAt, indexOf } from "../core/grid.ts";
import type { Fault, Solution, Step, Verdict } from "../core/verdict.ts";
import { count, lowest } from "./bits.ts";
import { type Clues, indexesWhere, type Value, type Values } from "./clues.ts";
import { faultFor, troubleIn } from "./fault-words.ts";
import { gradeOf } from "./level.ts";
import { moveBetween, writeGrid, writeRows } from "./notation.ts";
import { Position } from "./position.ts";
import { fullBudget, search } from "./search.ts";
import { tooFewLines } from "./sizes.ts";
import { breachesOf, deduce } from "./solver.ts";
import { guessStep, stepFor } from "./step-words.ts";
import type { Variant } from "./variant.ts";

const EVERY_WAY_FAILS: Fault = {
  rule: "no solution",
  text: "Every way of filling the remaining cells ends by breaking a rule.",
  cells: [],
};

/** A blank in the fullest line, where a guess is likeliest to get deduction going again, and its value. */
export function guessFrom(position: Position, solution: Values): { cell: Cell; value: Value } | undefined {
  const [line] = position.lines
    .filter(({ blanks }) => blanks)
    .sort((a, b) => count(a.blanks) - count(b.blanks));
  const [cell] = line?.cells(lowest(line.blanks)) ?? [];
  const value = cell && solution[indexOf(position.size, cell)];
  return cell && value !== undefined ? { cell, value } : undefined;
}

function stepsByGuessing(variant: Variant, position: Position, solution: Values): Step[] {
  const guess = guessFrom(position, solution);
  if (!guess) return [];
  position.set(indexOf(position.size, guess.cell), guess.value);
  return [
    guessStep(variant, guess.cell, guess.value),
    ...deduce(position).map((deduction) => stepFor(variant, deduction)),
    ...stepsByGuessing(variant, position, solution),
  ];
}

export function solve(variant: Variant, clues: Clues): Verdict {
  const { size, givens } = clues;
  const solutionOf = (values: Values): Solution => ({
    move: moveBetween(variant, size, givens, values),
    answer: writeGrid(variant, size, values),
    written: { solution: writeRows(variant, size, values) },
  });

  const shortage = clues.distinct ? tooFewLines(size) : undefined;
  if (shortage) {
    return {
      status: "none",
      steps: [],
      contradiction: { rule: "distinct lines", text: shortage, cells: [] },
    };
  }

  const position = new Position(clues);
  const steps = deduce(position).map((deduction) => stepFor(variant, deduction));
  const [breach] = breachesOf(position);
  if (breach) {
    const fault = faultFor(variant.nouns, breach);
    const text =
      steps.length > 0 ? `Following the clues leaves ${troubleIn(variant.nouns, breach)}.` : fault.text;
    return { status: "none", steps, contradiction: { ...fault, text } };
  }
  if (position.full) {
    return {
      status: "unique",
      steps,
      solution: solutionOf(position.values()),
      level: gradeOf(clues)?.level,
    };
  }

  const { solutions, settled } = search(position, 2, fullBudget());
  const [first, second] = solutions;
  if (first && second) {
    const differences = indexesWhere(first, (value, index) => value !== second[index]);
    return {
      status: "multiple",
      steps,
      solution: solutionOf(first),
      other: solutionOf(second),
      differences: differences.map((index) => cellAt(size, index)),
    };
  }
  if (!settled) return { status: "unsettled", steps };
  if (!first) return { status: "none", steps, contradiction: EVERY_WAY_FAILS };
  return {
    status: "unique",
    steps: [...steps, ...stepsByGuessing(variant, position, first)],
    solution: solutionOf(first),
  };
}
