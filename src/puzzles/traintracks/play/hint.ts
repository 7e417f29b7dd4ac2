import type { Hint } from "../../core/board.ts";
import type { Clues, Track } from "../clues.ts";
import { newEmpties, newTrack, type Passage, passagesOf } from "../explain/passages.ts";
import { followRails } from "../explain/steps.ts";
import { tell } from "../explain/wording.ts";
import { glyphOf, has, isPiece, overlap } from "../sides.ts";
import { essentials } from "../solver/essentials.ts";
import type { Position } from "../solver/position.ts";
import { reason } from "../solver/reason.ts";
import { type Budget, type Findings, search } from "../solver/search.ts";
import type { Deduction } from "../solver/technique.ts";
import { railsShown, soleTrack } from "./join.ts";
import {
  BLANK,
  blankMove,
  emptyMove,
  isTrackAt,
  joinMoves,
  type Mark,
  type Marks,
  markAt,
  positionOf,
  trackMove,
} from "./marks.ts";

const HINT_BUDGET = 3_000_000;
/** About five lines on a phone. */
const LONGEST_REASON = 210;

/** `solutions` are the puzzle's own, from the bare clues. */
export function hintFor(clues: Clues, marks: Marks, solutions: Findings): Hint | undefined {
  if (solutions.settled && solutions.tracks.length === 0) return undefined;
  const budget = { left: HINT_BUDGET };
  const only = soleTrack(solutions);
  const fitting = solutions.tracks.find((track) => marks.every((mark, cell) => fits(mark, track[cell] ?? 0)));
  if (fitting) return nextDeduction(clues, marks, fitting, budget);
  if (only) return mistakeAgainst(clues, marks, only);
  const { tracks, settled } = search(positionOf(clues, marks), 1, budget);
  if (settled && tracks.length === 0) return fatalMark(clues, marks);
  return nextDeduction(clues, marks, tracks[0], { left: HINT_BUDGET });
}

const hasRightState = ({ state }: Mark, piece: number): boolean => state !== (piece ? "empty" : "track");

const fits = (mark: Mark, piece: number): boolean =>
  hasRightState(mark, piece) && has(piece, mark.rails) && !overlap(piece, mark.closed);

function correction({ layout }: Clues, cell: number, text: string, keepsTrack = false): Hint {
  const move = joinMoves([blankMove(layout, cell), ...(keepsTrack ? [trackMove(layout, cell)] : [])]);
  return { technique: "mistake", text, cells: [layout.place(cell)], evidence: [], move, corrects: true };
}

function mistakeAgainst(clues: Clues, marks: Marks, solution: Track): Hint {
  const misplaced = marks.findIndex((mark, cell) => !hasRightState(mark, solution[cell] ?? 0));
  const cell = misplaced >= 0 ? misplaced : marks.findIndex((mark, each) => !fits(mark, solution[each] ?? 0));
  const name = clues.layout.name(cell);
  const isTrack = isTrackAt(marks, cell);
  if (misplaced < 0)
    return correction(clues, cell, `The rails at ${name} are not joined the right way.`, isTrack);
  const truth = isTrack ? "track, but the track does not go there" : "empty, but the track runs through it";
  return correction(clues, cell, `You marked ${name} as ${truth}.`);
}

/** With several solutions no mark is wrong by itself, so this finds one that leaves no way to finish. */
function fatalMark(clues: Clues, marks: Marks): Hint | undefined {
  const made = clues.layout.cells.filter((cell) => {
    const { state, given, closed } = markAt(marks, cell);
    return !given && (state !== "blank" || closed);
  });
  let [harmless, fatal] = [0, made.length];
  while (fatal - harmless > 1) {
    const kept = Math.floor((harmless + fatal) / 2);
    const dropped = new Set(made.slice(kept));
    const fewer = marks.map((mark, cell) => (dropped.has(cell) ? BLANK : mark));
    const { tracks, settled } = search(positionOf(clues, fewer), 1, { left: HINT_BUDGET / 4 });
    if (settled && tracks.length === 0) fatal = kept;
    else harmless = kept;
  }
  const cell = made[fatal - 1];
  if (cell === undefined) return undefined;
  return correction(
    clues,
    cell,
    `With your other marks, the one at ${clues.layout.name(cell)} leaves no way to finish the track.`,
  );
}

/**
 * Reasons on to the next piece of track, and tells only the deductions that it rests on. So a player who
 * keeps the empty cells in their head is not sold those alone.
 */
function nextDeduction(
  clues: Clues,
  marks: Marks,
  solution: Track | undefined,
  budget: Budget,
): Hint | undefined {
  const start = positionOf(clues, marks);
  for (const [cell, rails] of railsShown(clues, marks).entries()) start.layAll(cell, rails);
  const obvious = followRails(start, (cell) => isTrackAt(marks, cell));
  if (obvious) return { ...obvious, corrects: false };

  const position = start.trial();
  const deductions: Deduction[] = [];
  for (const deduction of reason(position, budget, solution)) {
    deductions.push(deduction);
    const [found] = newTrack({ before: start, after: position });
    if (found === undefined) continue;
    return hintFrom(
      start,
      essentials(start, deductions, (trial) => trial.isTrack(found)),
    );
  }
  return solution ? junction(start, solution) : hintFrom(start, deductions);
}

/** When every cell of track is marked and only the joins are in doubt. */
function junction(position: Position, solution: Track): Hint | undefined {
  const { layout } = position;
  const cell = layout.cells.find((each) => position.isTrack(each) && !isPiece(position.rails(each)));
  if (cell === undefined) return undefined;
  const piece = solution[cell] ?? 0;
  return {
    technique: "guess",
    text: `Your track can be joined in more than one way. In one that works, ${layout.name(cell)} is ${glyphOf(piece)}: tap it round to track, then press Join.`,
    cells: [layout.place(cell)],
    evidence: [],
    move: trackMove(layout, cell, piece),
    corrects: false,
  };
}

/** Tells the whole argument if it is short, and otherwise stops at empty cells that are worth knowing. */
function hintFrom(start: Position, deductions: readonly Deduction[]): Hint | undefined {
  const { layout } = start;
  const argument = passagesOf(start, deductions, layout.lines.length);
  const told = argument.map((passage) => ({ ...passage, ...tell(passage) }));
  const beginnings = told.map((last, at) => {
    const passages = told.slice(0, at + 1);
    return { last, passages, text: passages.map(({ text }) => text).join(" ") };
  });
  const markable = beginnings.filter(({ last }) => worthOf(last) > 0);
  const short = markable.filter(({ text }) => text.length <= LONGEST_REASON);
  const chosen = short.toSorted((a, b) => worthOf(a.last) - worthOf(b.last)).at(-1) ?? markable[0];
  if (!chosen) return undefined;

  const { last, passages, text } = chosen;
  const track = newTrack(last);
  const cells =
    track.length > 0 ? track : passages.filter((passage) => worthOf(passage) > 0).flatMap(newEmpties);
  const evidence = new Set(passages.flatMap((passage) => passage.evidence));
  return {
    technique: last.technique,
    text,
    cells: cells.map(layout.place),
    evidence: [...evidence].filter((cell) => !cells.includes(cell)).map(layout.place),
    move: joinMoves([
      ...passages.flatMap(newEmpties).map((cell) => emptyMove(layout, cell)),
      ...track.map((cell) => trackMove(layout, cell)),
    ]),
    corrects: false,
  };
}

/** How good a note a passage is to end on. Anyone can see a full line, and nobody can mark a closed side. */
function worthOf(passage: Passage): number {
  if (newTrack(passage).length > 0) return 3;
  if (passage.technique === "full line" || newEmpties(passage).length === 0) return 0;
  return passage.technique === "dead end" ? 1 : 2;
}
