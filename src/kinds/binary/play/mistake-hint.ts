// The hint for a board that cannot be finished: the first wrong mark with its reason, or else the way back.

import { type Message, message, sentences } from "../../../messages/message.ts";
import { bit } from "../../../puzzles/core/bits.ts";
import type { Hint } from "../../../puzzles/core/board.ts";
import type { Budget } from "../../../puzzles/core/solve.ts";
import { wrongMarkFrame } from "../../../puzzles/core/verdict.ts";
import { groundsOf } from "../../../puzzles/reasoning/records.ts";
import { findWrongMarks, lastCorrect } from "../../../puzzles/reasoning/wrong-marks.ts";
import { type Cell, cellAt, indexOf } from "../../../shared/grid.ts";
import { type Clues, opposite, type Values } from "../format/clues.ts";
import { nextDeduction } from "../solver/deduce.ts";
import {
  type Deduction,
  difficulty,
  evidenceOf,
  RECORDS,
  type Refutation,
  variableOf,
} from "../solver/deduction.ts";
import { cellsIn, contradictionOf, framesOf, linkOf, trialOf } from "../solver/explain.ts";
import type { Line } from "../solver/line.ts";
import { Position } from "../solver/position.ts";
import { search } from "../solver/search.ts";
import { violationsOf } from "../solver/violations.ts";
import { shortRefutation } from "../solver/what-if.ts";
import type { Value, Variant } from "../variant.ts";
import { faultFor } from "./broken-rules.ts";
import { basisOf } from "./hint-status.ts";
import { encodeMove, moveBetween } from "./moves.ts";
import { hintFrom } from "./next-step-hint.ts";
import { nudgeAlong } from "./nudge.ts";

interface Mark {
  readonly index: number;
  readonly cell: Cell;
  readonly value: Value;
  /** The number of the move that made it. */
  readonly turn: number;
}

/** A board that cannot be finished. */
interface Case {
  readonly variant: Variant;
  readonly clues: Clues;
  readonly values: Values;
  /** Oldest first. */
  readonly wrong: readonly Mark[];
  /** One that agrees with all the other marks. */
  readonly solution: Values;
}

function marksByAge({ size, givens }: Clues, values: Values, history: readonly Values[]): Mark[] {
  return values
    .flatMap((value, index) => {
      if (value === undefined || givens[index] !== undefined) return [];
      const turn = history.findLastIndex((earlier) => earlier[index] !== value) + 1;
      return { index, cell: cellAt(size, index), value, turn };
    })
    .sort((a, b) => a.turn - b.turn);
}

const isOn = ({ direction, at }: Line, { x, y }: Cell): boolean => at === (direction === "row" ? y : x);

/**
 * An argument about one wrong mark is found with the others lifted off. It is true of the board shown only if each
 * of those is one that it forces, or lies outside the lines that it uses.
 */
function survives({ chain, end }: Refutation, others: readonly Mark[]): boolean {
  const lines = [...chain, end].flatMap(evidenceOf).map(({ line }) => line);
  return others.every(
    ({ cell, value }) =>
      chain.some((link) => link.value === value && RECORDS.decides(link).includes(variableOf(cell))) ||
      !lines.some((line) => isOn(line, cell)),
  );
}

function nudgeAbout({ clues }: Case, { index, cell }: Mark, used: readonly Line[] = []): Hint["nudge"] {
  const line = used.find((each) => isOn(each, cell)) ?? new Position(clues).linesThrough(index)[0];
  return nudgeAlong(line, "mistake");
}

function reasonFor(
  { variant }: Case,
  { cell, value }: Mark,
  { chain, end, independent = 0 }: Refutation,
): Message {
  if (chain.length === 0 && end.rule !== "shortage" && end.rule !== "copies" && end.rule !== "totals")
    return faultFor(variant, end).message;
  const links = chain.map((link) => linkOf(variant, link));
  return message("binary.leadsTo", {
    cell,
    symbol: variant.symbols[value],
    known: links.slice(0, independent),
    chain: links.slice(independent),
    contradiction: contradictionOf(variant, end),
  });
}

/** Takes back the wrong marks that an argument rests on, and no others. */
function refuted(board: Case, mark: Mark, refutation: Refutation): Hint {
  const { variant, clues, values, wrong } = board;
  const parts = [...refutation.chain, refutation.end].flatMap(evidenceOf);
  const grounds = groundsOf(RECORDS, refutation);
  const blamed = wrong.filter((other) => other === mark || grounds.has(variableOf(other.cell)));
  const cells = blamed.toSorted((a, b) => a.index - b.index).map(({ cell }) => cell);
  const evidence = cellsIn(parts).filter(
    (cell) => !blamed.some(({ index }) => index === indexOf(clues.size, cell)),
  );
  const reason = reasonFor(board, mark, refutation);
  return {
    technique: "mistake",
    message: message("binary.mistake", { cells, reason, more: blamed.length < wrong.length }),
    cells,
    evidence,
    move: encodeMove(variant, cells, undefined),
    effort: refutation.chain.length > 0 ? 2 : 1,
    trial: trialOf(variant, refutation),
    ...(refutation.chain.length > 0 && { frames: [wrongMarkFrame(cells), ...framesOf(variant, refutation)] }),
    corrects: true,
    nudge: nudgeAbout(
      board,
      mark,
      parts.map(({ line }) => line),
    ),
    basis: basisOf(variant, clues, values, [...cells, ...evidence]),
  };
}

/** The simplest argument against any of some wrong marks that holds on the board shown. */
function withReason(board: Case, suspects: readonly Mark[]): Hint | undefined {
  const { clues, values, wrong } = board;
  const lifted = new Set(wrong.map(({ index }) => index));
  const sound = new Position(
    clues,
    values.map((value, index) => (lifted.has(index) ? undefined : value)),
  );
  const violations = violationsOf(new Position(clues, values));
  const alone = suspects.flatMap((mark) => {
    const refutation = shortRefutation(sound, mark.index, mark.value);
    const others = wrong.filter((other) => other !== mark);
    return refutation && survives(refutation, others) ? { mark, refutation } : [];
  });
  const inPlainSight = suspects.flatMap((mark) =>
    violations
      .filter((end) => RECORDS.restsOn(end).includes(variableOf(mark.cell)))
      .map((end) => ({ mark, refutation: { chain: [], end } })),
  );
  const [best] = [...alone, ...inPlainSight].sort(
    (a, b) => difficulty(a.refutation) - difficulty(b.refutation),
  );
  return best && refuted(board, best.mark, best.refutation);
}

function wayBack(board: Case, mark: Mark, history: readonly Values[]): Hint {
  const { variant, clues, values, wrong, solution } = board;
  const { index, cell, value } = mark;
  const isRight = (held: Value | undefined, at: number) => held === undefined || held === solution[at];
  const correct = lastCorrect(history, isRight, () => undefined).with(index, undefined);
  const position = new Position(clues, correct);
  const refutation = shortRefutation(position, index, value);
  const [line] = position.linesThrough(index);
  const deduction: Deduction | undefined =
    refutation && !refutation.independent
      ? { technique: "what if", line, cells: bit(cell.x), value: opposite(value), evidence: 0, refutation }
      : nextDeduction(position);
  const step = deduction && hintFrom(variant, clues, correct, deduction);
  const placed = { cell, symbol: variant.symbols[value] };
  const early = !step?.cells.some((each) => indexOf(clues.size, each) === index);
  const verdict = message("binary.firstMistake", { ...placed, early });
  const removed = values.filter((held, at) => held !== undefined && held !== correct[at]).length;
  return {
    technique: "mistake",
    message: sentences(
      verdict,
      step ? message("binary.goBack", { step: step.message }) : message("binary.goBackAndGuess"),
    ),
    cells: [cell],
    evidence: early ? (step?.cells ?? []) : [],
    move: moveBetween(variant, clues, values, correct) ?? "",
    effort: 3,
    corrects: true,
    goesBack: true,
    wayBack: {
      position: moveBetween(variant, clues, clues.givens, correct) ?? "",
      message: sentences(verdict, message(step ? "binary.goBackToSee" : "binary.goBackAndGuess")),
      rightMarks: removed - wrong.length,
      next: step,
    },
    nudge: nudgeAbout(board, mark),
    basis: basisOf(
      variant,
      clues,
      values,
      wrong.map((each) => each.cell),
    ),
  };
}

/** Later mistakes may only follow from the first, so it is the first that is worth explaining. */
export function mistakeHint(
  variant: Variant,
  clues: Clues,
  values: Values,
  history: readonly Values[],
  budget: Budget,
): Hint | undefined {
  function solve(marks: readonly Mark[], wanted: number) {
    const position = new Position(clues);
    for (const { index, value } of marks) position.set(index, value);
    return search(position, wanted, budget);
  }
  const marks = marksByAge(clues, values, history);
  const found = findWrongMarks(marks, solve, ({ index, value }, solution) => value === solution[index]);
  const first = found?.wrong[0];
  if (!found || !first) return undefined;
  const board = { variant, clues, values, ...found };
  const oldest = found.wrong.filter(({ turn }) => turn === first.turn);
  return withReason(board, oldest) ?? wayBack(board, first, history);
}
