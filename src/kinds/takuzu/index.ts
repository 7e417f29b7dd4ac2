import { createKind } from "../../puzzles/core/engine.ts";
import type { Kind } from "../../puzzles/core/kind.ts";
import { square } from "../../shared/grid.ts";
import { binaryEngine, family } from "../binary/engine.ts";
import type { BinaryClues } from "../binary/format/clues.ts";
import type { BinaryScene } from "../binary/play/board.ts";
import { decode, encode, variant } from "./format/code.ts";
import { parse } from "./format/parse.ts";
import { generate, levelsAt } from "./solver/generate.ts";

export const takuzu: Kind<BinaryScene<"takuzu">, BinaryClues> = createKind(
  {
    name: variant.name,
    emoji: "🔢",
    examples: variant.examples,
    sizes: {
      usual: square(10),
      together: square(14),
      suggested: [4, 6, 8, 10, 12, 14].map(square),
      required: false,
      longestInChat: variant.maxSide,
      shortestScoring: 6,
      daily: { easy: square(6), medium: square(8), hard: square(8) },
    },
    options: [],
    family,
  },
  binaryEngine(variant, { encode, decode, parse, levelsAt, generate }),
);
