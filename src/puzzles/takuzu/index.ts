import { generate } from "../binary/generate.ts";
import { puzzleFrom } from "../binary/puzzle.ts";
import type { BinaryScene } from "../binary/scene.ts";
import { square } from "../core/grid.ts";
import type { Kind } from "../core/kind.ts";
import { generator } from "./generator.ts";
import { EXAMPLES, LONGEST_SIDE, variant } from "./variant.ts";

export const takuzu: Kind<BinaryScene<"takuzu">> = {
  name: variant.name,
  title: "Takuzu",
  noun: "Takuzu",
  emoji: "🔢",
  rules:
    "Fill every row and column with half 0s and half 1s, never three alike together. " +
    "No two rows match, nor two columns.",
  padHelp: "Tap once for 0, twice for 1, and again to clear.",
  examples: EXAMPLES,
  sizes: {
    usual: square(10),
    suggested: [4, 6, 8, 10, 12, 14].map(square),
    required: false,
    longestInChat: LONGEST_SIDE,
    shortestScoring: 6,
    daily: { easy: square(6), medium: square(8), hard: square(8) },
  },
  options: [],
  levelsAt: generator.levelsAt,
  generate: (size, level, random) => puzzleFrom(variant, generate(generator, size, level, random)),
  parse: (text) => puzzleFrom(variant, variant.readCode(text)),
};
