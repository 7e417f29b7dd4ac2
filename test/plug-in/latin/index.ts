// Latin: fill a 4x4 grid so that no row or column repeats a digit. Its imports are written for src/kinds/latin/.
import { message } from "../../messages/message.ts";
import { createKind } from "../../puzzles/core/engine.ts";
import { DAILY_LEVELS } from "../../puzzles/core/kind.ts";
import { fail, ok } from "../../shared/errors.ts";
import {
  decode,
  EXAMPLE,
  encode,
  fromPlain,
  type Grid,
  MOVES,
  parse,
  resembles,
  rowsOf,
  SIDE,
  SIZE,
} from "./format.ts";
import { applyMoves, check, viewBoard } from "./play.ts";
import { generate, moveBetween, solve } from "./solver.ts";

export const latin = createKind(
  {
    name: "latin",
    emoji: "🎲",
    examples: { code: EXAMPLE, answer: "1234/2143/3412/4321", moves: MOVES },
    sizes: {
      usual: SIZE,
      suggested: [SIZE],
      required: false,
      longestInChat: SIDE,
      shortestScoring: SIDE,
      daily: { easy: SIZE, medium: SIZE, hard: SIZE },
    },
    options: [],
  },
  {
    sizeOf: () => SIZE,
    fromPlain,
    toPlain: (clues) => ({ rows: rowsOf(clues) }),
    encode,
    decode,
    parse,
    startingMarks: (clues: Grid) => clues,
    applyMoves,
    moveBetween: (_clues, from, to) => moveBetween(from, to),
    viewBoard,
    check,
    solve,
    levelsAt: ({ width, height }) =>
      width === SIDE && height === SIDE ? ok(DAILY_LEVELS) : fail(message("latin.oneSize")),
    generate: (_size, level, random) => ok(generate(level, random)),
    resembles,
  },
);
