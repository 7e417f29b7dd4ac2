// The hint for a board that cannot be finished: a wrong mark with its reason, or else the way back.
import { type Message, message, sentences } from "../../../messages/message.ts";
import type { Hint } from "../../../puzzles/core/board.ts";
import { type Frame, type Trial, wrongMarkFrame } from "../../../puzzles/core/verdict.ts";
import { groundsOf } from "../../../puzzles/reasoning/records.ts";
import { lastCorrect } from "../../../puzzles/reasoning/wrong-marks.ts";
import type { Clues } from "../format/clues.ts";
import { has } from "../solver/cell-set.ts";
import { argumentOf, cellOn, framesOf, trialOf } from "../solver/explain.ts";
import { type Fact, RECORDS } from "../solver/logic.ts";
import type { Position } from "../solver/position.ts";
import type { Answer } from "../solver/search.ts";
import { shortRefutation } from "../solver/what-if.ts";
import { clashesAmong } from "./check.ts";
import { encodeMove, type Mark, type Marks, moveBetween, startingMarks } from "./moves.ts";
import { nextStepHint, nudgeAt, positionOf } from "./next-step-hint.ts";

/** The most links that still read as one thought. */
const MAX_LINKS = 3;

/** A board that cannot be finished. */
export interface Case {
  readonly clues: Clues;
  readonly marks: Marks;
  readonly history: readonly Marks[];
  /** Oldest first. */
  readonly wrong: readonly Fact[];
  /** One that agrees with all the other marks. */
  readonly solution: Answer;
}

interface Reason {
  readonly message: Message;
  /** The other cells whose marks it argues from. */
  readonly premises: readonly number[];
  readonly trial?: Trial;
  readonly frames?: readonly Frame[];
}

/** An argument from the right marks alone, which `sound` holds, through units that hold no other wrong mark. */
function reasonAgainst({ clues, wrong }: Case, sound: Position, fact: Fact): Reason | undefined {
  const { cell, isQueen } = fact;
  const rival = sound.queens.find((queen) => isQueen && has(sound.attackedFrom(queen), cell));
  if (rival !== undefined) {
    const [clash] = clashesAmong(clues, [Math.min(cell, rival), Math.max(cell, rival)]);
    return clash && { message: clash.message, premises: [rival] };
  }
  const refutation = shortRefutation(sound, fact, MAX_LINKS);
  if (!refutation) return undefined;
  const units = [refutation.end.unit, ...refutation.chain.flatMap((link) => link.units)];
  const isInTheWay = (other: Fact) =>
    other !== fact && other.isQueen && units.some(({ cells }) => has(cells, other.cell));
  if (wrong.some(isInTheWay)) return undefined;
  const closedBefore = (ground: number) =>
    !has(sound.open, ground) && !(isQueen && has(sound.attackedFrom(cell), ground));
  return {
    message: message("queens.leadsTo", argumentOf(refutation)),
    premises: [...groundsOf(RECORDS, refutation)].filter(closedBefore),
    trial: trialOf(refutation),
    ...(refutation.chain.length > 0 && { frames: framesOf(refutation) }),
  };
}

/** What both sorts of hint say of the mark. */
function about({ clues }: Case, sound: Position, { cell, isQueen }: Fact) {
  const cells = [cellOn(clues, cell)];
  const row = sound.units.filter((unit) => unit.type === "row" && has(unit.cells, cell));
  return {
    technique: "mistake",
    message: message("queens.wrongMark", { cells, isQueen }),
    cells,
    evidence: [],
    corrects: true,
    nudge: nudgeAt(row, "mistake"),
    basis: encodeMove(cells, isQueen ? "queen" : "cross"),
  } as const;
}

function takeBack(board: Case, sound: Position, fact: Fact, reason: Reason): Hint {
  const { clues, wrong } = board;
  const hint = about(board, sound, fact);
  const more = wrong.length > 1 ? [message("queens.moreMistakes")] : [];
  const premises = (isQueen: boolean) =>
    reason.premises
      .filter((cell) => sound.queens.includes(cell) === isQueen)
      .map((cell) => cellOn(clues, cell));
  return {
    ...hint,
    message: sentences(hint.message, reason.message, ...more),
    evidence: premises(true),
    move: encodeMove(hint.cells, "blank"),
    effort: reason.trial?.links.length ? 2 : 1,
    ...(reason.trial && { trial: reason.trial }),
    ...(reason.frames && { frames: [wrongMarkFrame(hint.cells), ...reason.frames] }),
    basis: [hint.basis, encodeMove(premises(true), "queen"), encodeMove(premises(false), "cross")]
      .filter(Boolean)
      .join(", "),
  };
}

function wayBack(board: Case, sound: Position, fact: Fact): Hint {
  const { clues, marks, history, wrong, solution } = board;
  const isRight = (mark: Mark, cell: number) =>
    mark === "blank" || (mark === "queen") === solution.includes(cell);
  const correct = lastCorrect(history, isRight, (): Mark => "blank");
  const next = nextStepHint(clues, correct, solution);
  const hint = about(board, sound, fact);
  const verdict = sentences(hint.message, message("queens.goBack"));
  const removed = marks.filter((mark, cell) => mark !== "blank" && mark !== correct[cell]).length;
  return {
    ...hint,
    message: next ? sentences(verdict, message("queens.thenSee", { step: next.message })) : verdict,
    move: moveBetween(clues, marks, correct) ?? "",
    effort: 3,
    goesBack: true,
    wayBack: {
      position: moveBetween(clues, startingMarks(clues), correct) ?? "",
      message: verdict,
      rightMarks: removed - wrong.length,
      next,
    },
  };
}

/** Later mistakes may only follow from the first, so it is the first that is worth explaining. */
export function mistakeHint(board: Case): Hint | undefined {
  const { clues, marks, wrong } = board;
  const [first] = wrong;
  if (!first) return undefined;
  const sound = positionOf(
    clues,
    wrong.reduce((kept, { cell }) => kept.with(cell, "blank"), marks),
  );
  for (const fact of wrong.filter(({ cell }) => turnOf(board, cell) === turnOf(board, first.cell))) {
    const reason = reasonAgainst(board, sound, fact);
    if (reason) return takeBack(board, sound, fact, reason);
  }
  return wayBack(board, sound, first);
}

/** The number of the move that gave a cell its mark. */
export const turnOf = ({ marks, history }: Pick<Case, "marks" | "history">, cell: number): number =>
  history.findLastIndex((earlier) => earlier[cell] !== marks[cell]) + 1;
