// The hint for marks that hold no mistake: the next piece of track, and why.

import { type ArgsOf, message, sentences } from "../../../messages/message.ts";
import type { Hint } from "../../../puzzles/core/board.ts";
import type { Frame } from "../../../puzzles/core/verdict.ts";
import { neededFor } from "../../../puzzles/reasoning/replay.ts";
import { indexOf } from "../../../shared/grid.ts";
import type { Clues } from "../format/clues.ts";
import { isPiece } from "../format/sides.ts";
import { pieceAt, type Track } from "../format/track.ts";
import { linksFor } from "../solver/changes.ts";
import { deduce } from "../solver/deduce.ts";
import { type Deduction, type Group, groupsOf, newEmpties, newTrack } from "../solver/deduction.ts";
import { followRails } from "../solver/explain.ts";
import { effortOf, explanationOf, statementsIn } from "../solver/explain-technique.ts";
import { frameMessage, framesOf } from "../solver/frames.ts";
import { logicOf } from "../solver/logic.ts";
import type { Position } from "../solver/position.ts";
import { opening, pointedInto } from "./follow-rails.ts";
import { encodeBasis } from "./hint-status.ts";
import { positionShown } from "./join.ts";
import { emptyMove, isTrackAt, joinMoves, type Marks, trackMove } from "./moves.ts";
import { nudgeFor, nudgeNear } from "./nudge.ts";

export const HINT_BUDGET = 3_000_000;
/** About five lines on a phone. */
const MAX_STATEMENTS = 3;

/**
 * Reasons on to the next piece of track, and tells only the deductions that it rests on. So a player who
 * keeps the empty cells in their head is not sold those alone.
 */
export function nextStep(
  clues: Clues,
  marks: Marks,
  solution: Track | undefined,
  maxStatements = MAX_STATEMENTS,
): Hint | undefined {
  const start = positionShown(clues, marks);
  const position = start.trial();
  const deductions: Deduction[] = [];
  for (const deduction of deduce(position, { left: HINT_BUDGET }, () => solution)) {
    deductions.push(deduction);
    const [found] = newTrack({ before: start, after: position });
    if (found === undefined) continue;
    const trial = start.trial();
    const needed = neededFor(logicOf(trial), deductions, () => trial.isTrack(found));
    return hintFrom(start, marks, worthTelling(start, needed, maxStatements));
  }
  if (!solution)
    return hintFrom(start, marks, worthTelling(start, deductions, maxStatements)) ?? lastCells(start, marks);
  return lastCells(start, marks) ?? junction(start, deductions, solution);
}

/** When all that is left to mark is where rails already point. */
function lastCells(start: Position, marks: Marks): Hint | undefined {
  const step = followRails(start, (cell) => isTrackAt(marks, cell));
  if (!step) return undefined;
  const cells = pointedInto(start, marks);
  return {
    ...step,
    corrects: false,
    nudge: nudgeNear(start.layout, cells, "follow rails"),
    basis: encodeBasis(start.clues, marks, cells),
  };
}

/** When every cell of track is marked and only the joins are in doubt. It picks one that is a real choice. */
function junction(start: Position, deductions: readonly Deduction[], solution: Track): Hint | undefined {
  const { layout } = start;
  const position =
    groupsOf(start, deductions).find(({ technique }) => technique === "guess")?.before ?? start;
  const cell = layout.cells.find((each) => position.isTrack(each) && !isPiece(position.rails(each)));
  if (cell === undefined) return undefined;
  const piece = solution[cell] ?? 0;
  return {
    technique: "guess",
    message: message("tracks.junction", { piece: pieceAt(layout, cell, piece) }),
    cells: [layout.cellAt(cell)],
    evidence: [],
    move: trackMove(layout, cell, piece),
    corrects: false,
    effort: 1,
    nudge: nudgeNear(layout, [cell], "junction"),
  };
}

/** The whole argument if it is short, and otherwise as far as some empty cells that are worth knowing. */
function worthTelling(start: Position, deductions: readonly Deduction[], maxStatements: number): Group[] {
  const argument = groupsOf(start, deductions, start.layout.lines.length);
  const markable = argument
    .map((last, at) => ({ worth: worthOf(last), groups: argument.slice(0, at + 1) }))
    .filter(({ worth }) => worth > 0);
  const short = markable.filter(({ groups }) => statementsIn(groups) <= maxStatements);
  return (short.toSorted((a, b) => a.worth - b.worth).at(-1) ?? markable[0])?.groups ?? [];
}

/** How well a group would end a hint. Anyone can see a full line, and nobody can mark a closed side. */
function worthOf(group: Group): number {
  if (newTrack(group).length > 0) return 3;
  if (group.technique === "full line" || newEmpties(group).length === 0) return 0;
  return group.technique === "dead end" ? 1 : 2;
}

/** The last frame says what to mark, on the board as the player has it. */
function endingWith(frames: readonly Frame[], { cells, isTrack }: ArgsOf<"tracks.mark">): Frame[] {
  const last = frames.at(-1)?.message;
  const saysSo =
    last?.id === "tracks.frame" && last.args.says === (isTrack ? "conclude track" : "conclude empty");
  return [
    ...frames.slice(0, saysSo ? -1 : undefined),
    { message: frameMessage(isTrack ? "mark track" : "mark empty", cells.length), cells, isReal: true },
  ];
}

function hintFrom(start: Position, marks: Marks, groups: readonly Group[]): Hint | undefined {
  const { clues, layout } = start;
  const told = groups.map((group) => ({ ...group, ...explanationOf(group), effort: effortOf(group) }));
  // A hint is named for its hardest part. Of the basics, that is seeing why two cells cannot join, or else the first.
  const weightOf = (group: (typeof told)[number]) => group.effort + (group.trial ? 0.5 : 0);
  const key = told.toSorted((a, b) => weightOf(b) - weightOf(a))[0];
  if (!key) return undefined;

  const track = groups.flatMap(newTrack);
  const found = track.length > 0 ? track : groups.filter((group) => worthOf(group) > 0).flatMap(newEmpties);
  const evidence = [...new Set(told.flatMap((group) => group.evidence))];
  const first = opening(start, marks, evidence);
  const cells = [...first.flatMap((link) => link.cells).map((cell) => indexOf(layout.size, cell)), ...found];
  const leadUp = [...first, ...linksFor(told.slice(0, told.indexOf(key)))];
  const toMark = { cells: found.map(layout.cellAt), isTrack: track.length > 0 };
  const frames = [
    ...first.map((link) => ({ ...link, message: frameMessage("follow rails", link.cells.length) })),
    ...groups.flatMap(framesOf),
  ];
  return {
    technique: key.technique,
    message: sentences(
      ...first.map(({ cells }) => message("tracks.markFirst", { cells })),
      ...told.map((group) => group.message),
      // Parity speaks only of a gap, which is nothing that a player can mark.
      ...(key.technique === "parity" ? [message("tracks.mark", toMark)] : []),
    ),
    cells: cells.map(layout.cellAt),
    evidence: evidence.filter((cell) => !cells.includes(cell)).map(layout.cellAt),
    move: joinMoves([
      ...groups.flatMap(newEmpties).map((cell) => emptyMove(layout, cell)),
      ...[...pointedInto(start, marks), ...track].map((cell) => trackMove(layout, cell)),
    ]),
    corrects: false,
    effort: key.effort,
    ...(key.trial && { trial: { ...key.trial, links: [...leadUp, ...key.trial.links] } }),
    ...key.markup,
    ...(frames.length > first.length + 1 && { frames: endingWith(frames, toMark) }),
    nudge: nudgeFor(key),
    basis: encodeBasis(clues, marks, [...evidence, ...cells]),
  };
}
