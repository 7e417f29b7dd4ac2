import { createKind } from "../../puzzles/core/engine.ts";
import type { Kind } from "../../puzzles/core/kind.ts";
import { square } from "../../shared/grid.ts";
import { binaryEngine, family } from "../binary/engine.ts";
import type { BinaryClues } from "../binary/format/clues.ts";
import type { BinaryScene } from "../binary/play/board.ts";
import { allGrids } from "../binary/solver/search.ts";
import { decode, encode, variant } from "./format/code.ts";
import { parse } from "./format/parse.ts";
import { generate, levelsAt } from "./solver/generate.ts";

const USUAL = square(6);

export const tango: Kind<BinaryScene<"tango">, BinaryClues> = createKind(
  {
    name: variant.name,
    emoji: "🌞",
    examples: variant.examples,
    sizes: {
      usual: USUAL,
      together: square(10),
      suggested: [4, 6, 8, 10].map(square),
      required: false,
      longestInChat: variant.maxSide,
      shortestScoring: 6,
      daily: { easy: USUAL, medium: USUAL, hard: USUAL },
    },
    options: [],
    family,
    allGrids: () => allGrids(USUAL, false),
  },
  binaryEngine(variant, { encode, decode, parse, levelsAt, generate }),
);
