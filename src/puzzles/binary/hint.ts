import type { Hint } from "../core/board.ts";
import { cellAt, cellName, indexOf } from "../core/grid.ts";
import { type Clues, indexesWhere, type Values } from "./clues.ts";
import { easiestDeduction } from "./deduction.ts";
import { faultFor } from "./fault-words.ts";
import { writeMove } from "./notation.ts";
import { Position } from "./position.ts";
import { type Budget, fullBudget, search } from "./search.ts";
import { tooFewLines } from "./sizes.ts";
import { guessFrom } from "./solve.ts";
import { breachesOf, nextDeduction } from "./solver.ts";
import { guessStep, stepFor } from "./step-words.ts";
import { TOOLKITS } from "./toolkits.ts";
import type { Variant } from "./variant.ts";

/**
 * Keeps as many of the player's marks, in reading order, as some solution allows. With one solution, that
 * drops exactly the marks that differ from it.
 */
function soundMarks(clues: Clues, values: Values, budget: Budget): Values | undefined {
  const solutionWith = (marks: Values) => search(new Position(clues, marks), 1, budget);
  let [solution] = solutionWith(clues.givens).solutions;
  if (!solution) return undefined;
  const kept = [...clues.givens];
  for (const index of indexesWhere(values, (value) => value !== undefined)) {
    kept[index] = values[index];
    if (kept[index] === solution[index]) continue;
    const { solutions, settled } = solutionWith(kept);
    if (solutions[0]) solution = solutions[0];
    else if (settled) kept[index] = undefined;
  }
  return kept;
}

/** Points out a wrong cell, choosing one that the player can be shown the reason for. */
function correction(variant: Variant, clues: Clues, values: Values, sound: Values): Hint | undefined {
  const { size } = clues;
  const wrong = indexesWhere(values, (value, index) => value !== sound[index]);
  const faults = breachesOf(new Position(clues, values)).map((breach) => faultFor(variant.nouns, breach));
  const { lines } = new Position(clues, sound);
  const reasons = [
    ...faults.map(({ text, cells }) => ({ text, cells, evidence: cells })),
    ...lines.flatMap((line) => {
      const deduction = easiestDeduction([line], TOOLKITS.hard.techniques);
      return deduction ? [stepFor(variant, deduction)] : [];
    }),
    { text: "No solution has it that way.", cells: wrong.map((index) => cellAt(size, index)), evidence: [] },
  ];
  for (const { text, cells, evidence } of reasons) {
    const cell = cells.find((each) => wrong.includes(indexOf(size, each)));
    if (!cell) continue;
    return {
      technique: "mistake",
      text: `${cellName(cell)} is wrong. ${text}`,
      cells: [cell],
      evidence: evidence.filter((each) => each !== cell),
      move: writeMove(variant, [cell], undefined),
      corrects: true,
    };
  }
  return undefined;
}

export function hintFor(variant: Variant, clues: Clues, values: Values): Hint | undefined {
  if (clues.distinct && tooFewLines(clues.size)) return undefined;
  const budget = fullBudget();
  const position = new Position(clues, values);
  const { solutions, settled } = search(position, 1, budget);
  const [solution] = solutions;
  if (!solution && settled) {
    const sound = soundMarks(clues, values, budget);
    return sound && correction(variant, clues, values, sound);
  }
  const deduction = nextDeduction(position);
  if (deduction) return { ...stepFor(variant, deduction), corrects: false };
  const guess = solution && guessFrom(position, solution);
  return guess && { ...guessStep(variant, guess.cell, guess.value), corrects: false };
}
