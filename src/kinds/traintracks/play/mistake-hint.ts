// The hint for marks that cannot all be right: which are wrong, and why.

import { type Message, message, sentences } from "../../../messages/message.ts";
import type { Hint } from "../../../puzzles/core/board.ts";
import { wrongMarkFrame } from "../../../puzzles/core/verdict.ts";
import { toBlame } from "../../../puzzles/reasoning/replay.ts";
import { firstFatalMark, lastCorrect } from "../../../puzzles/reasoning/wrong-marks.ts";
import type { Clues } from "../format/clues.ts";
import { ALL_SIDES, eachOf, has, opposite, without } from "../format/sides.ts";
import type { Track } from "../format/track.ts";
import { search } from "../solver/search.ts";
import type { WrongMarks } from "../words/en/hints.ts";
import { encodeBasis } from "./hint-status.ts";
import {
  BLANK,
  fits,
  hasRightState,
  type Mark,
  type Marks,
  markAt,
  moveBetween,
  positionOf,
  startingMarks,
} from "./moves.ts";
import { HINT_BUDGET, nextStep } from "./next-step-hint.ts";
import { nudgeNear } from "./nudge.ts";
import { type MarksRefutation, refuteMarks } from "./refute-marks.ts";

/** What follows the news of a mistake has less room than a hint of its own. */
const MAX_STATEMENTS_AFTER = 2;

/** As much of a mark as is true of the piece that belongs there. */
const rightPart = (mark: Mark, piece: number): Mark =>
  hasRightState(mark, piece)
    ? { ...mark, rails: mark.rails & piece, closed: without(mark.closed, piece) }
    : BLANK;

const corrected = (marks: Marks, solution: Track, cells: ReadonlySet<number>): Marks =>
  marks.map((mark, cell) => (cells.has(cell) ? rightPart(mark, solution[cell] ?? 0) : mark));

/** The hint that takes back some wrong marks, leaving `after`. */
function correction(
  clues: Clues,
  marks: Marks,
  after: Marks,
  cells: readonly number[],
  verdict: Message,
  refutation?: MarksRefutation,
): Hint {
  const { layout } = clues;
  const evidence = [...new Set(refutation?.evidence)].filter((cell) => !cells.includes(cell));
  const wrong = cells.map((cell): [number, Mark] => {
    const [was, left] = [markAt(marks, cell), markAt(after, cell)];
    if (was.state !== left.state) return [cell, { ...BLANK, state: was.state }];
    return [
      cell,
      { ...was, rails: without(was.rails, left.rails), closed: without(was.closed, left.closed) },
    ];
  });
  return {
    technique: "mistake",
    message: refutation ? sentences(verdict, refutation.message) : verdict,
    cells: cells.map(layout.cellAt),
    evidence: evidence.map(layout.cellAt),
    move: moveBetween(clues, marks, after) ?? "",
    corrects: true,
    effort: refutation?.effort ?? 1,
    ...(refutation && { trial: refutation.trial }),
    ...(refutation?.frames && { frames: [wrongMarkFrame(cells.map(layout.cellAt)), ...refutation.frames] }),
    nudge: nudgeNear(layout, cells, "mistake"),
    basis: encodeBasis(clues, marks, evidence, new Map(wrong)),
  };
}

function wrongMarks({ layout }: Clues, marks: Marks, solution: Track, cells: readonly number[]): WrongMarks {
  const kinds = cells.map((cell) => {
    const mark = markAt(marks, cell);
    return mark.state === "blank" || hasRightState(mark, solution[cell] ?? 0) ? "rails" : mark.state;
  });
  const [kind = "marks"] = kinds;
  return { kind: kinds.every((other) => other === kind) ? kind : "marks", cells: cells.map(layout.cellAt) };
}

/** The wrong marks that an argument needs, with any that a wrong rail ties to them, as a drag does. */
function blamed(
  clues: Clues,
  marks: Marks,
  solution: Track,
  wrong: readonly number[],
  refutation: MarksRefutation,
) {
  const { layout } = clues;
  const holdsWith = (left: readonly number[]) =>
    refutation.refutes(corrected(marks, solution, new Set(wrong.filter((cell) => !left.includes(cell)))));
  const strayRails = (cell: number) => without(markAt(marks, cell).rails, solution[cell] ?? 0);
  const cells = new Set(toBlame(wrong, holdsWith));
  for (const cell of cells) {
    for (const side of eachOf(without(ALL_SIDES, layout.border(cell)))) {
      if (has(strayRails(layout.next(cell, side)), opposite(side))) cells.add(layout.next(cell, side));
    }
  }
  return wrong.filter((cell) => cells.has(cell));
}

export function mistakeAgainst(clues: Clues, marks: Marks, solution: Track, history: () => Marks[]): Hint {
  const isRight = (mark: Mark, cell: number) => fits(mark, solution[cell] ?? 0);
  const wrong = clues.layout.cells.filter((cell) => !isRight(markAt(marks, cell), cell));
  const refutation = refuteMarks(clues, marks);
  if (refutation) {
    const cells = blamed(clues, marks, solution, wrong, refutation);
    const facts = { ...wrongMarks(clues, marks, solution, cells), others: wrong.length - cells.length };
    const after = corrected(marks, solution, new Set(cells));
    return correction(clues, marks, after, cells, message("tracks.wrongMarks", facts), refutation);
  }

  const cleared = corrected(marks, solution, new Set(wrong));
  const correct = lastCorrect(history(), isRight, (before) => before ?? BLANK);
  const step = nextStep(clues, correct, solution, MAX_STATEMENTS_AFTER);
  const next = step?.technique === "guess" ? undefined : step;
  const verdict = message("tracks.notForced", wrongMarks(clues, marks, solution, wrong));
  const rightMarks = marks.filter(
    ({ state }, cell) => state !== "blank" && state !== markAt(correct, cell).state && !wrong.includes(cell),
  ).length;
  const whole = next ? sentences(verdict, message("tracks.backThere", { step: next.message })) : verdict;
  return {
    ...correction(clues, marks, cleared, wrong, whole),
    evidence: next?.cells ?? [],
    move: moveBetween(clues, marks, correct) ?? "",
    goesBack: true,
    wayBack: {
      position: moveBetween(clues, startingMarks(clues), correct) ?? "",
      message: verdict,
      rightMarks,
      next,
    },
  };
}

/** With several solutions no mark is wrong by itself, so this finds one that leaves no way to finish. */
export function fatalMark(clues: Clues, marks: Marks): Hint | undefined {
  const made = clues.layout.cells.filter((cell) => {
    const { state, given, closed } = markAt(marks, cell);
    return !given && (state !== "blank" || closed);
  });
  const cell = firstFatalMark(made, (kept, wanted) => {
    const fewer = marks.map((mark, at) => (mark.given || kept.includes(at) ? mark : BLANK));
    return search(positionOf(clues, fewer), wanted, { left: HINT_BUDGET / 4 });
  });
  if (cell === undefined) return undefined;
  const after = marks.with(cell, BLANK);
  const refutation = refuteMarks(clues, marks);
  const verdict = message("tracks.fatalMark", { cell: clues.layout.cellAt(cell) });
  return correction(
    clues,
    marks,
    after,
    [cell],
    verdict,
    refutation?.refutes(after) ? undefined : refutation,
  );
}
