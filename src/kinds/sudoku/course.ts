import { message } from "../../messages/message.ts";
import type { Move } from "../../puzzles/core/moves.ts";
import type { Course, Lesson } from "../../puzzles/learning/course.ts";
import { orThrow } from "../../shared/errors.ts";
import { square } from "../../shared/grid.ts";
import { decode, encode } from "./format/code.ts";
import { applyMoves, digitsBetween, digitsOf, startingMarks } from "./play/moves.ts";
import { easiestPatterns, eliminate, nextAdvance, techniqueOf } from "./solver/deduce.ts";
import { candidatesOf, rankOf, type SudokuTechnique, TECHNIQUE_LEVELS } from "./solver/deduction.ts";
import { disguiser } from "./solver/disguise.ts";
import { moveFor } from "./solver/explain.ts";
import { Position } from "./solver/position.ts";
import { findSingles, findWhatIf } from "./solver/singles.ts";
import type { Taught } from "./words/en/teaching.ts";

const EXAMPLES: readonly (readonly [Taught, ...Lesson["example"]])[] = [
  ["last blank", "31../2.../...4/..31", "b2 4"],
  ["hidden single", "1.../3.../...3/...2", ""],
  [
    "naked single",
    ".8.....1./..15.38../..5...9../.487.639./.732.948./.1.8.4.2./7.4...1.3/........./...3.7...",
    "a1 3, c1 7, h3 3, a4 2, e6 3, b8 3",
  ],
  ["pointing", "....1./...2.3/.2.1../..1.4./1.5.../.6....", "b2 1, f4 2, e5 2, f6 1"],
  ["claiming", "..1.2./32.1../2...../.....4/..2.15/.5.6..", "f1 3, f2 6, f3 1, b4 1, d4 2, a6 1, f6 2"],
  ["naked pair", "...1../....2./3...14/54...3/.6..../..3...", "b3 2, c3 6, d3 5, c4 1, d4 2, e4 6"],
  ["x-wing", "1....2/...31./.....3/.3.14./.1.5../5.6...", "c1 3, c3 1, a5 3, e6 3, f6 1"],
  ["hidden pair", "..1.../23..../4...2./.5...3/....61/...5..", "c3 3, f3 5, c4 2"],
  [
    "naked triple",
    "8...26..1/..2....9./.3......6/...5...../.153.478./.....8.../5......1./.2....8../6..29...7",
    "b1 5, c1 9, b2 6, i2 8, f3 9, f4 2, e5 6, d6 9",
  ],
  [
    "swordfish",
    ".7..16..2/1......../..5..374./4.28....6/....6..../6....13.4/.145..2../........8/9..12..3.",
    "d1 4, b2 4, d2 7, e2 5, f2 2, g2 6, i2 3, a3 2, b3 6, d3 9, e3 8, i3 1, b4 3, f4 5, c5 1, d5 3, f5 4, h5 2, d6 2, e7 3, h7 6, b8 2, d8 6, e8 4, c9 6, g9 4",
  ],
  [
    "hidden triple",
    "3....8.../8..6.9.7./.4....6../6.3..5.8./7..1.3..4/.5.9..1.7/..2....1./.7.2.1..5/...8....2",
    "b1 6, g1 9, h1 2, i1 1, b2 2, g2 4, i2 3, f3 2, h3 5, i3 8, b4 1, g4 2, i4 9, e5 2, g5 5, h5 6, a6 2, c6 4, e6 8, f6 6, h6 3, i7 6",
  ],
  [
    "xy-wing",
    "1...2./....../..23.4/3.52../....../.3...1",
    "b2 2, d2 1, a3 6, b3 1, e3 5, b4 4, e4 1, f4 6, c5 1, e5 3, f5 2, a6 2, d6 5",
  ],
  [
    "what if",
    ".1..23/...4../.3...2/2...3./..5.../64..1.",
    "a2 3, c2 2, f2 1, f4 4, a5 1, b5 2, d5 3, e5 4, f5 6, c6 3, d6 2, f6 5",
  ],
];

/** Those that a 6x6 often needs. */
const SMALL: readonly Taught[] = ["last blank", "hidden single", "pointing", "xy-wing", "what if"];

function positionAfter(code: string, moves: readonly Move[]): Position {
  const givens = orThrow(decode(code));
  return new Position(digitsOf(orThrow(applyMoves(givens, startingMarks(givens), moves))));
}

function eliminationsUpTo(position: Position, hardest: SudokuTechnique) {
  const patterns = easiestPatterns(position, "hard").filter(
    ({ technique }) => rankOf(technique) <= rankOf(hardest),
  );
  return patterns.length === 0 && hardest === "what if" ? findWhatIf(position) : patterns;
}

export const course: Course = {
  lessons: EXAMPLES.map(([technique, ...example]) => ({
    technique,
    level: TECHNIQUE_LEVELS[technique],
    message: message("sudoku.lesson", { technique }),
    example,
    size: square(SMALL.includes(technique) ? 6 : 9),
  })),

  /** A step always places a digit, so these are the digits that its eliminations free. */
  easiest(code, moves) {
    const position = positionAfter(code, moves);
    const advance = nextAdvance(position);
    if (!advance) return undefined;
    const technique = techniqueOf(advance);
    const isSingle = advance.eliminations.length === 0;
    for (let found = advance.eliminations; found.length > 0; found = eliminationsUpTo(position, technique))
      for (const each of found) eliminate(position, each);
    const singles = findSingles(position).filter((single) => !isSingle || single.technique === technique);
    return { technique, moves: singles.map(({ placed }) => moveFor(position.shape, placed)) };
  },

  disguise([code, move], random) {
    const { shape, digits } = positionAfter(code, [move]);
    const disguised = disguiser(shape.side, random);
    const givens = disguised(orThrow(decode(code)));
    return [encode(givens), digitsBetween(givens, disguised([...digits]))];
  },

  notes(code, moves, technique) {
    if (["last blank", "hidden single", "naked single"].includes(technique)) return undefined;
    const position = positionAfter(code, moves);
    const { shape } = position;
    return shape.cells
      .flatMap((cell) => candidatesOf([cell], position.candidates(cell)))
      .map((candidate) => moveFor(shape, candidate, "+"))
      .join(", ");
  },
};
