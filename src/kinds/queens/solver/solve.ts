// Says whether a puzzle has one solution, with the steps that lead there.
import { message } from "../../../messages/message.ts";
import { soleAnswer, verdictOf } from "../../../puzzles/core/solve.ts";
import type { Fault, Step, Verdict } from "../../../puzzles/core/verdict.ts";
import { levelOfSteps } from "../../../puzzles/reasoning/levels.ts";
import { type Clues, countProblem } from "../format/clues.ts";
import { solutionOf } from "../play/moves.ts";
import { deduce } from "./deduce.ts";
import { cellOn, explain, guessFrom, plainCells, plainUnits } from "./explain.ts";
import { Position } from "./position.ts";
import { type Answer, solutionsOf } from "./search.ts";
import { graded, noRoomIn } from "./techniques.ts";

export function wrongCount(clues: Clues): Fault | undefined {
  const problem = countProblem(clues);
  return problem && { rule: "regions", message: problem, cells: [] };
}

function stepsByGuessing(position: Position, answer: Answer): Step[] {
  const guess = guessFrom(position, answer);
  if (!guess) return [];
  position.place(guess.queen);
  return [
    guess.step,
    ...deduce(position, true, (step) => explain(position, step)),
    ...stepsByGuessing(position, answer),
  ];
}

export function solve(clues: Clues): Verdict {
  const contradiction = wrongCount(clues);
  if (contradiction) return { status: "none", steps: [], contradiction };

  const findings = solutionsOf(clues);
  const position = new Position(clues);
  // What if is slow on an open board, and cannot finish one that has several solutions.
  const made = deduce(position, soleAnswer(findings) !== undefined, (deduction) => ({
    deduction,
    step: explain(position, deduction),
  }));
  const [noRoom] = noRoomIn(position);
  const answer = position.queens.toSorted((a, b) => a - b);
  return verdictOf<Answer>({
    steps: () => made.map(({ step }) => step),
    contradiction: noRoom && {
      rule: "no room",
      message: message("queens.cluesContradict", { unit: plainUnits([noRoom.unit]) }),
      cells: plainCells(noRoom.unit.cells),
    },
    finished:
      position.waiting.length === 0
        ? {
            answer,
            level: levelOfSteps(
              made.map(({ deduction }) => graded(deduction)),
              clues.side ** 2,
            ),
          }
        : undefined,
    search: () => findings,
    guess: (sole) => stepsByGuessing(position, sole),
    exhausted: () => ({ rule: "no solution", message: message("queens.everyWayFails"), cells: [] }),
    solutionOf: (queens) => solutionOf(clues, queens),
    differences: (one, other) =>
      [...one, ...other]
        .filter((cell) => one.includes(cell) !== other.includes(cell))
        .sort((a, b) => a - b)
        .map((cell) => cellOn(clues, cell)),
  });
}
