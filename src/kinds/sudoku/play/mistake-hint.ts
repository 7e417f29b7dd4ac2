// The hint for a board that cannot be finished: the first wrong digit with its reason, or else the way back.

import { type Message, message, sentences } from "../../../messages/message.ts";
import { bit } from "../../../puzzles/core/bits.ts";
import type { Hint } from "../../../puzzles/core/board.ts";
import type { Budget } from "../../../puzzles/core/solve.ts";
import { wrongMarkFrame } from "../../../puzzles/core/verdict.ts";
import { findWrongMarks, lastCorrect } from "../../../puzzles/reasoning/wrong-marks.ts";
import { type Grid, sideOf } from "../format/clues.ts";
import { clashesIn, faultFor } from "../solver/clashes.ts";
import { candidateOf, cellOf, type Refutation } from "../solver/deduction.ts";
import { cellsAt, placing, refutationMessage, trialOf, witnessesTo } from "../solver/explain.ts";
import { framesOf } from "../solver/frames.ts";
import { Position } from "../solver/position.ts";
import { search } from "../solver/search.ts";
import { type Shape, shapeOf } from "../solver/shape.ts";
import { refutationsOf } from "../solver/singles.ts";
import { basisOf } from "./hint-status.ts";
import { BLANK, digitsBetween, digitsOf, type Marks, moveBetween, startingMarks } from "./moves.ts";
import { boxAround, nextStepHint, nudgeIn } from "./next-step-hint.ts";

interface Mark {
  readonly index: number;
  readonly digit: number;
  /** The number of the move that made it. */
  readonly turn: number;
}

/** A board that cannot be finished. */
interface Case {
  readonly shape: Shape;
  readonly givens: Grid;
  readonly digits: Grid;
  /** Oldest first. */
  readonly wrong: readonly Mark[];
}

const without = (digits: Grid, marks: readonly Mark[]): Grid =>
  marks.reduce((grid, { index }) => grid.with(index, 0), digits);

/** Takes back some wrong digits. The reason argues from the `evidence`, and needs the `premises` to stay too. */
function takeBack(
  { shape, givens, digits, wrong }: Case,
  blamed: readonly Mark[],
  reason: Message,
  evidence: readonly number[],
  premises = evidence,
): Hint {
  const indexes = blamed.map(({ index }) => index);
  const cells = cellsAt(shape, indexes);
  return {
    technique: "mistake",
    message: message("sudoku.mistake", { cells, reason, more: blamed.length < wrong.length }),
    cells,
    evidence: cellsAt(
      shape,
      evidence.filter((index) => !indexes.includes(index)),
    ),
    move: digitsBetween(digits, without(digits, blamed)),
    effort: 1,
    corrects: true,
    nudge: nudgeIn(shape, "mistake", boxAround(shape, indexes[0] ?? 0)),
    basis: basisOf(givens, digits, [...indexes, ...premises]),
  };
}

function byClash(board: Case, { index }: Mark): Hint | undefined {
  const clash = clashesIn(board.digits).find(({ cells }) => cells.includes(index));
  if (!clash) return undefined;
  const blamed = board.wrong.filter((mark) => clash.cells.includes(mark.index));
  return takeBack(board, blamed, faultFor(clash).message, clash.cells);
}

/** The argument is found with the other wrong digits lifted off, so it must speak of no cell that holds one. */
function byRefutation(board: Case, mark: Mark): Hint | undefined {
  const { shape, digits, wrong } = board;
  const sound = new Position(without(digits, wrong));
  if (!(sound.candidates(mark.index) & bit(mark.digit))) return undefined;
  const supposed = candidateOf(mark.index, mark.digit);
  const groundsOf = ({ chain, end }: Refutation) => [...chain, end].flatMap(({ restsOn }) => restsOn);
  const isVisible = (refutation: Refutation) =>
    wrong.every(
      (other) =>
        other === mark ||
        refutation.chain.some(({ placed }) => placed === candidateOf(other.index, other.digit)) ||
        (refutation.chain.every(({ placed }) => cellOf(placed) !== other.index) &&
          groundsOf(refutation).every((gone) => cellOf(gone) !== other.index)),
    );
  const refutation = refutationsOf(sound, supposed).find(isVisible);
  if (!refutation) return undefined;
  const forced = refutation.chain.map(({ placed }) => placed);
  const premises = [...groundsOf(refutation).map(cellOf), ...witnessesTo(sound, groundsOf(refutation))];
  const evidence = forced.length > 0 ? [] : witnessesTo(sound, refutation.end.restsOn);
  return {
    ...takeBack(board, [mark], refutationMessage(shape, supposed, refutation), evidence, premises),
    effort: forced.length > 0 ? 2 : 1,
    trial: trialOf(shape, forced, refutation.end),
    ...(forced.length > 0 && {
      frames: [wrongMarkFrame(cellsAt(shape, [mark.index])), ...framesOf(shape, refutation)],
    }),
  };
}

function wayBack(board: Case, mark: Mark, marks: Marks, history: readonly Marks[], solution: Grid): Hint {
  const { shape, givens, digits, wrong } = board;
  const isRight = ({ digit }: Marks[number], index: number) => !digit || digit === solution[index];
  const reached = lastCorrect(history, isRight, (before = BLANK) => ({ ...before, digit: 0 }));
  // A wrong digit has taken true notes with it, so the notes are those from before it.
  const earlier = history.findLast((each) => each.every(isRight)) ?? reached;
  const correct = reached.map(({ digit }, index) => ({
    ...(earlier[index] ?? BLANK),
    digit: index === mark.index ? 0 : digit,
  }));
  const next = nextStepHint(givens, digitsOf(correct), solution);
  const verdict = message("sudoku.firstMistake", placing(shape, candidateOf(mark.index, mark.digit)));
  const removed = digits.filter((digit, index) => digit && digit !== correct[index]?.digit).length;
  return {
    technique: "mistake",
    message: sentences(verdict, message("sudoku.goBack")),
    cells: cellsAt(shape, [mark.index]),
    evidence: [],
    move: moveBetween(marks, correct) ?? "",
    effort: 3,
    corrects: true,
    goesBack: true,
    wayBack: {
      position: moveBetween(startingMarks(givens), correct) ?? "",
      message: sentences(verdict, message("sudoku.goBackToSee")),
      rightMarks: removed - wrong.length,
      next,
    },
    nudge: nudgeIn(shape, "mistake", boxAround(shape, mark.index)),
    basis: basisOf(
      givens,
      digits,
      wrong.map(({ index }) => index),
    ),
  };
}

/** Later mistakes may only follow from the first, so it is the first that is worth explaining. */
export function mistakeHint(
  givens: Grid,
  marks: Marks,
  history: readonly Marks[],
  budget: Budget,
): Hint | undefined {
  const digits = digitsOf(marks);
  const byAge = digits
    .flatMap((digit, index) => {
      if (digit === givens[index]) return [];
      return { index, digit, turn: history.findLastIndex((earlier) => earlier[index]?.digit !== digit) + 1 };
    })
    .sort((a, b) => a.turn - b.turn);
  const solve = (some: readonly Mark[], wanted: number) =>
    search(
      some.reduce((grid, { index, digit }) => grid.with(index, digit), givens),
      wanted,
      budget,
    );
  const found = findWrongMarks(byAge, solve, ({ index, digit }, solution) => digit === solution[index]);
  const first = found?.wrong[0];
  if (!found || !first) return undefined;
  const board = { shape: shapeOf(sideOf(givens)), givens, digits, wrong: found.wrong };
  const oldest = found.wrong.filter(({ turn }) => turn === first.turn);
  for (const argue of [byClash, byRefutation]) {
    for (const mark of oldest) {
      const hint = argue(board, mark);
      if (hint) return hint;
    }
  }
  return wayBack(board, first, marks, history, found.solution);
}
