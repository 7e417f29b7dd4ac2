import { message } from "../../messages/message.ts";
import type { Course, Lesson } from "../../puzzles/learning/course.ts";
import { orThrow } from "../../shared/errors.ts";
import { square } from "../../shared/grid.ts";
import { decode } from "./format/code.ts";
import { applyMoves, encodeMove, startingMarks } from "./play/moves.ts";
import { positionOf } from "./play/next-step-hint.ts";
import { both, cellsIn } from "./solver/cell-set.ts";
import { cellOn, marking } from "./solver/explain.ts";
import { FINDERS, LEVEL_OF } from "./solver/techniques.ts";
import { shortRefutation } from "./solver/what-if.ts";
import type { Taught } from "./words/en/teaching.ts";

const EXAMPLES: readonly (readonly [Taught, ...Lesson["example"]])[] = [
  ["last place", "AAAAA/BAACA/BADCA/BADCA/AADEE", "d1 x, d5 x"],
  ["overlap", "AABBC/ADBCC/EDBBC/EDDBC/EDBBB", ""],
  ["blocking", "AAAAB/CCDAB/CCDEB/CEEEB/CEBBB", "a1 x, c1 x, e1 x, b2 x, d2 x, b3 x, d3 x, c4 x, c5 x, d5 x"],
  ["confinement", "AABBB/ACBBD/CCCCD/EEDDD/EDDDD", "b2 x, c2 x, e2 x, a3 x, e3 x, c4 x, b5 x"],
  [
    "what if",
    "AABBBBB/AACCCBB/ADDCBBE/DDFCBBE/DDFCBBE/FFFCBEE/FFGGBEE",
    "c1 x, d1 x, e1 x, f1 x, g1 x, e2 Q, f2 x, g2 x, a3 x, e3 x, f3 x, b4 x, e4 x, g4 x, b5 x, e5 x, g5 x, e6 x, f6 x, a7 x, b7 x, d7 Q, e7 x, f7 x, g7 x",
  ],
];

export const course: Course = {
  lessons: EXAMPLES.map(([technique, ...example]) => ({
    technique,
    level: LEVEL_OF[technique],
    message: message("queens.lesson", { technique }),
    example,
    size: square(7),
  })),

  easiest(code, moves) {
    const clues = orThrow(decode(code));
    const position = positionOf(clues, orThrow(applyMoves(clues, startingMarks(clues), moves)));
    for (const { technique, find } of FINDERS) {
      const uses = find(position).map((use) => marking({ ...use, closes: both(use.closes, position.open) }));
      if (uses.length > 0) return { technique, moves: uses.map(({ move }) => move) };
    }
    const refuted = cellsIn(position.open).filter((cell) =>
      shortRefutation(position, { cell, isQueen: true }),
    );
    return { technique: "what if", moves: refuted.map((cell) => encodeMove([cellOn(clues, cell)], "cross")) };
  },
};
