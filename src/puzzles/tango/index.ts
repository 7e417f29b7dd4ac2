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
    "Fill the grid with suns and moons. Every row and column is half of each, with never three alike together. " +
    "Cells joined by = are the same, and cells joined by × are opposite.",
  padHelp: "Tap a cell once for a sun, again for a moon, and once more to clear it.",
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
