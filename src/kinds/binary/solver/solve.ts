// Says whether a puzzle has one solution, with the steps that lead there.

import { message } from "../../../messages/message.ts";
import { solvedVerdict, verdictOf } from "../../../puzzles/core/solve.ts";
import type { Fault, Step, Verdict } from "../../../puzzles/core/verdict.ts";
import { indexOf } from "../../../shared/grid.ts";
import { type Clues, cellsWhere, type Values } from "../format/clues.ts";
import { faultFor } from "../play/broken-rules.ts";
import { solutionOf } from "../play/moves.ts";
import { tooFewLines, type Variant } from "../variant.ts";
import { deduce, nextInLine } from "./deduce.ts";
import { contradictionOf, explain, guessStep } from "./explain.ts";
import { gradeOf, levelOf } from "./levels.ts";
import { Position } from "./position.ts";
import { fullBudget, guessFrom, search } from "./search.ts";
import { violationsOf } from "./violations.ts";

const explainAll = (variant: Variant, position: Position): Step[] =>
  deduce(position).map((deduction) => explain(variant, deduction));

function stepsByGuessing(variant: Variant, position: Position, solution: Values): Step[] {
  const guess = guessFrom(position, solution);
  if (!guess) return [];
  position.set(indexOf(position.size, guess.cell), guess.value);
  return [
    guessStep(variant, guess.cell, guess.value),
    ...explainAll(variant, position),
    ...stepsByGuessing(variant, position, solution),
  ];
}

/** The rule that a position breaks. After some steps it is their doing, and no fault that the clues show. */
function brokenRule(variant: Variant, position: Position, steps: readonly Step[]): Fault | undefined {
  const [violation] = violationsOf(position);
  if (!violation) return undefined;
  const fault = faultFor(variant, violation);
  if (steps.length === 0) return fault;
  return {
    ...fault,
    message: message("binary.cluesContradict", { contradiction: contradictionOf(variant, violation) }),
  };
}

export function solve(variant: Variant, clues: Clues): Verdict {
  const shortage = clues.distinct && tooFewLines(clues.size);
  if (shortage) {
    return {
      status: "none",
      steps: [],
      contradiction: { rule: "distinct lines", message: shortage, cells: [] },
    };
  }

  const grade = gradeOf(clues, nextInLine);
  if (grade && violationsOf(grade.solved).length === 0)
    return solvedVerdict("unique", solutionOf(variant, clues, grade.solved.values()), grade.level, () =>
      explainAll(variant, new Position(clues)),
    );

  const position = new Position(clues);
  const deductions = deduce(position);
  const steps = deductions.map((deduction) => explain(variant, deduction));
  const contradiction = brokenRule(variant, position, steps);
  const isFinished = position.full && !contradiction;
  return verdictOf<Values>({
    steps: () => steps,
    contradiction,
    finished: isFinished ? { answer: position.values(), level: levelOf(clues, deductions) } : undefined,
    search: () => search(position, 2, fullBudget()),
    guess: (answer) => stepsByGuessing(variant, position, answer),
    exhausted: () => ({ rule: "no solution", message: message("binary.everyWayFails"), cells: [] }),
    solutionOf: (answer) => solutionOf(variant, clues, answer),
    differences: (one, other) => cellsWhere(clues.size, one, (value, index) => value !== other[index]),
  });
}
