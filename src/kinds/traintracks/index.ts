import { createKind } from "../../puzzles/core/engine.ts";
import { square } from "../../shared/grid.ts";
import { fromPlain, MAX_SIDE, sizeOf, toPlain } from "./format/clues.ts";
import { decode, encode } from "./format/code.ts";
import { EXAMPLE_CODE, parse } from "./format/parse.ts";
import { EXAMPLE_MOVES } from "./format/parse-marks.ts";
import { resembles } from "./format/resembles.ts";
import { viewBoard } from "./play/board.ts";
import { check } from "./play/check.ts";
import { applyMoves, moveBetween, startingMarks } from "./play/moves.ts";
import { generate, levelsAt } from "./solver/generate.ts";
import { solve } from "./solver/solve.ts";

const USUAL_SIZE = square(8);

export const traintracks = createKind(
  {
    name: "traintracks",
    emoji: "🚂",
    examples: { code: EXAMPLE_CODE, answer: "R U3 R4 D R2 D3 L3 D R2 D L3 D", moves: EXAMPLE_MOVES },
    sizes: {
      usual: USUAL_SIZE,
      together: square(12),
      suggested: [6, 8, 10, 12, 15].map(square),
      required: false,
      longestInChat: MAX_SIDE,
      shortestScoring: 6,
      daily: { easy: USUAL_SIZE, medium: USUAL_SIZE, hard: USUAL_SIZE },
    },
    takesRoutes: true,
    secondsPerMark: 0.12,
    options: [],
  },
  {
    sizeOf,
    fromPlain,
    toPlain,
    encode,
    decode,
    parse,
    startingMarks,
    applyMoves,
    moveBetween,
    viewBoard,
    check,
    solve,
    levelsAt,
    generate,
    resembles,
  },
);
