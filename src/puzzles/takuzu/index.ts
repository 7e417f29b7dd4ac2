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
    "Fill the grid with 0s and 1s. Every row and column is half of each, with never three alike together. " +
    "No two rows are the same, and no two columns.",
  padHelp: "Tap a cell once for 0, again for 1, and once more to clear it.",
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
