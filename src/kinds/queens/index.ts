import { createKind } from "../../puzzles/core/engine.ts";
import type { Kind } from "../../puzzles/core/kind.ts";
import { square } from "../../shared/grid.ts";
import { countProblem, fromPlain, MAX_SIDE, type QueensClues, toPlain } from "./format/clues.ts";
import { decode, EXAMPLES, encode } from "./format/code.ts";
import { parse } from "./format/parse.ts";
import { resembles } from "./format/resembles.ts";
import { viewBoard } from "./play/board.ts";
import { check } from "./play/check.ts";
import { applyMoves, moveBetween, startingMarks } from "./play/moves.ts";
import type { QueensScene } from "./play/scene.ts";
import { generate, levelsAt } from "./solver/generate.ts";
import { solve } from "./solver/solve.ts";

export const queens: Kind<QueensScene, QueensClues> = createKind(
  {
    name: "queens",
    // The crown is the champions'.
    emoji: "👸",
    examples: EXAMPLES,
    sizes: {
      usual: square(8),
      together: square(11),
      suggested: [5, 6, 7, 8, 9, 10, 11].map(square),
      required: false,
      longestInChat: MAX_SIDE,
      shortestScoring: 7,
      daily: { easy: square(7), medium: square(8), hard: square(9) },
    },
    options: [],
  },
  {
    sizeOf: ({ size }) => size,
    fromPlain,
    toPlain,
    encode,
    decode,
    isDraft: (clues) => countProblem(clues) !== undefined,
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
