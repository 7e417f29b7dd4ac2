import { message } from "../../messages/message.ts";
import type { Move } from "../../puzzles/core/moves.ts";
import type { Course, Lesson } from "../../puzzles/learning/course.ts";
import { orThrow } from "../../shared/errors.ts";
import { square } from "../../shared/grid.ts";
import { decode } from "./format/code.ts";
import { positionShown } from "./play/join.ts";
import { applyMoves, isTrackAt, startingMarks } from "./play/moves.ts";
import { moveFor } from "./solver/changes.ts";
import { denial, openClaims } from "./solver/claims.ts";
import { newEmpties, newTrack, type Technique } from "./solver/deduction.ts";
import { followRails } from "./solver/explain.ts";
import type { Position } from "./solver/position.ts";
import { TECHNIQUES } from "./solver/propagate.ts";
import { whatIf } from "./solver/what-if.ts";
import type { Taught } from "./words/en/teaching.ts";

const EXAMPLES: readonly (readonly [Taught, ...Lesson["example"]])[] = [
  ["only way", "43-21342-42231-14NW", "a1 #, c4 #"],
  ["two sides", "32-34452-55413-21SE.44SE", "d1 #, e2 #, b3 #, d3 #, d4 #, c5 #, d5 #"],
  ["full line", "25-44442-42453-", "b4 #, e4 #"],
  ["fill line", "35-35441-23345-51SW", "b1 #, e1 x, b2 #, e2 x, b3 #, e3 x, b4 #, e4 x, b5 #, d5 #"],
  ["dead end", "33-22234-34213-13NW.31SE", "a1 x, a2 SE, b2 #, a4 x, a5 x, d5 #"],
  ["no loop", "23-32344-34243-12NW", "a3 #, b4 x, c4 #, d4 #, e4 #, a5 x, b5 x, d5 NE, e5 NW"],
  [
    "no early finish",
    "14-35352-43344-11NW.41SW",
    "b1 #, d1 #, b2 #, d2 #, b3 #, d3 #, a4 #, b4 #, d4 #, b5 NE, c5 EW, e5 x",
  ],
  ["straight on", "33-33344-43244-13NW.31SW", "a2 #, b5 #"],
  [
    "last piece",
    "15-43541-24335-51SW",
    "c1 #, e1 x, a2 #, b2 #, c2 #, d2 #, e2 x, c3 #, e3 x, c4 #, e4 x, b5 #, c5 #, d5 #",
  ],
  ["last gap", "51-43244-44153-15SW", "a2 NE, b2 #, e2 #, a3 x, a4 SE, b4 #, c4 #, d4 #, e4 #"],
  [
    "cut off",
    "46-431454-333543-14SW.43NW",
    "c1 x, c2 x, b3 x, c3 x, d3 #, a4 #, b4 #, c4 EW, c5 x, e5 #, f5 #, c6 x",
  ],
  [
    "parity",
    "15-35335-43543-33SE",
    "a1 x, b1 SE, c1 EW, d1 EW, e1 SW, b2 #, c2 x, e2 #, a3 #, b3 #, d3 #, e3 #, b4 #, c4 #, e4 #, b5 NW, c5 x, d5 x",
  ],
  ["what if", "44-344523-435441-", "b2 #, b3 #, d5 #, a6 x, b6 x, c6 x, e6 x, f6 x"],
];

const everyWhatIf: Technique = {
  ...whatIf({ left: 0 }),
  targets: (position) => openClaims(position).flatMap((open) => [open, denial(open)]),
};

/** The deductions that mark a cell. It makes those that only settle a side, which a player keeps in their head. */
function marksBy(position: Position, techniques: readonly Technique[]): Move[] {
  const change = { before: position, after: position.trial() };
  const moves: Move[] = [];
  for (const technique of techniques) {
    for (const target of technique.targets(position)) {
      if (!technique.apply(change.after, target)) continue;
      if (newTrack(change).length + newEmpties(change).length === 0)
        return marksBy(position.become(change.after), techniques);
      moves.push(moveFor(change));
      change.after.become(position);
    }
  }
  return moves;
}

export const course: Course = {
  lessons: EXAMPLES.map(([technique, ...example]) => ({
    technique,
    level: TECHNIQUES.find(({ name }) => name === technique)?.level ?? everyWhatIf.level,
    message: message("tracks.lesson", { technique }),
    example,
    size: square(technique === "cut off" || technique === "parity" ? 8 : 6),
  })),

  easiest(code, moves) {
    const clues = orThrow(decode(code));
    const marks = orThrow(applyMoves(clues, startingMarks(clues), moves));
    const position = positionShown(clues, marks);
    const plain = followRails(position, (cell) => isTrackAt(marks, cell));
    if (plain) return { technique: plain.technique, moves: [plain.move] };
    const all = [...TECHNIQUES, everyWhatIf];
    for (const [rank, { name }] of all.entries()) {
      const made = marksBy(position, all.slice(0, rank + 1));
      if (made.length > 0) return { technique: name, moves: made };
    }
    return undefined;
  },
};
