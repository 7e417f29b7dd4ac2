import type { Hint } from "../core/board.ts";
import { type Cell, cellAt, cellName, indexOf, sameCell } from "../core/grid.ts";
import { type Clues, indexesWhere, type Values } from "./clues.ts";
import { easiestDeduction } from "./deduction.ts";
import { faultFor } from "./fault-words.ts";
import { writeMove } from "./notation.ts";
import { one } from "./phrases.ts";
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

const mistakeAt = (variant: Variant, cell: Cell, text: string, evidence: readonly Cell[]): Hint => ({
  technique: "mistake",
  text,
  cells: [cell],
  evidence: evidence.filter((other) => !sameCell(other, cell)),
  move: writeMove(variant, [cell], undefined),
  corrects: true,
});

/** Points out a wrong cell, if possible one that breaks a rule or that the sound marks already decide. */
function correction(variant: Variant, clues: Clues, values: Values, sound: Values): Hint | undefined {
  const { size } = clues;
  const wrong = indexesWhere(values, (value, index) => value !== sound[index]);
  const faults = breachesOf(new Position(clues, values)).map((breach) => faultFor(variant.nouns, breach));
  const steps = new Position(clues, sound).lines.flatMap((line) => {
    const deduction = easiestDeduction([line], TOOLKITS.hard.techniques);
    return deduction ? stepFor(variant, deduction) : [];
  });
  for (const { text, cells, evidence } of [
    ...faults.map((fault) => ({ ...fault, evidence: fault.cells })),
    ...steps,
  ]) {
    const cell = cells.find((each) => wrong.includes(indexOf(size, each)));
    if (cell) return mistakeAt(variant, cell, `${cellName(cell)} is wrong. ${text}`, evidence);
  }

  const [index = -1] = wrong;
  const value = values[index];
  if (value === undefined) return undefined;
  const cell = cellAt(size, index);
  const text = `${cellName(cell)} is wrong: the grid cannot be finished with ${one(variant.nouns, value)} there.`;
  return mistakeAt(variant, cell, text, []);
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
