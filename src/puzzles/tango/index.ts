import { allGrids } from "../binary/all-grids.ts";
import { generate } from "../binary/generate.ts";
import { puzzleFrom } from "../binary/puzzle.ts";
import type { BinaryScene } from "../binary/scene.ts";
import { square } from "../core/grid.ts";
import type { Kind } from "../core/kind.ts";
import { generator } from "./generator.ts";
import { EXAMPLES, LONGEST_SIDE, variant } from "./variant.ts";

const USUAL = square(6);

export const tango: Kind<BinaryScene<"tango">> = {
  name: variant.name,
  title: "Tango",
  noun: "Tango",
  emoji: "🌞",
  rules:
    "Fill every row and column with half suns and half moons, never three alike together. " +
    "Cells joined by = match, and by × differ.",
  padHelp: "Tap once for a sun, twice for a moon, and again to clear.",
  examples: EXAMPLES,
  sizes: {
    usual: USUAL,
    suggested: [4, 6, 8, 10].map(square),
    required: false,
    longestInChat: LONGEST_SIDE,
    shortestScoring: 6,
    daily: { easy: USUAL, medium: USUAL, hard: USUAL },
  },
  options: [],
  allGrids: () => allGrids(USUAL, false),
  levelsAt: generator.levelsAt,
  generate: (size, level, random) => puzzleFrom(variant, generate(generator, size, level, random)),
  parse: (text) => puzzleFrom(variant, variant.readCode(text)),
};
