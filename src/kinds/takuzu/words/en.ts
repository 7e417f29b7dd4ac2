import type { About, Controls, Excerpt } from "../../../messages/arguments.ts";
import { lineName } from "../../../messages/en/grammar.ts";
import type { Advised } from "../../../messages/en/puzzles.ts";
import { type Line, type Size, sizeName } from "../../../shared/grid.ts";
import { labels as sharedLabels, sentences as sharedSentences } from "../../binary/words/en.ts";

export const about: About = {
  title: "Takuzu",
  tagline: "Zeros and ones, never three in a row.",
  rules:
    "Fill every row and column with half 0s and half 1s, never three alike together. No two rows match, nor two columns.",
  padHelp: "Tap once for 0, twice for 1, and again to clear.",
};

export const controls: Controls = {
  gestures: "Tap once for 0, twice for 1.",
  keys: "Arrows move. Enter cycles a cell, 0 and 1 set it, and Backspace clears it.",
  editorTip: about.padHelp,
};

// Marked as pure, as a spread cannot be, so that `dailygrid/draw` need not carry them.
export const sentences = /* @__PURE__ */ Object.assign({}, sharedSentences, {
  "takuzu.unrulySeed": ({ example }: Advised) =>
    `That is a random seed, which only Unruly itself can turn into a puzzle. Use the game ID, which has a colon: it is under Game, then Specific, or behind the web page's link "by game ID". ${example}`,
  "takuzu.unrulyNotALetter": ({ text, example }: { text: Excerpt } & Advised) =>
    `An Unruly ID has only letters after the colon, not "${text}". ${example}`,
  "takuzu.unrulyWrongLength": ({ count, size, example }: { count: number; size: Size } & Advised) =>
    `That Unruly ID describes ${count} cells, but ${sizeName(size)} has ${size.width * size.height}. ${example}`,
});

export const labels = /* @__PURE__ */ Object.assign({}, sharedLabels, {
  "rule.distinct": "No two lines the same",
  "takuzu.count": ({ line, zeros, ones }: { line: Line; zeros: number; ones: number }) =>
    `${lineName(line)}: ${zeros} × 0, ${ones} × 1`,
  "booklet.takuzuRules": ({ repeats, odd }: { repeats: boolean; odd: boolean }) =>
    [
      "Fill every row and column with half 0s and half 1s, never three alike together.",
      ...(odd ? ["A line of odd length has one more of either."] : []),
      repeats ? "Rows and columns may repeat." : "No two rows match, nor two columns.",
    ].join(" "),

  "takuzu.gridHelp": "Only the puzzle's own: 0, 1, and _ for a blank.",

  "editor.repeats": "Lines may repeat",
});
