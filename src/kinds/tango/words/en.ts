import type { About, Controls, Excerpt } from "../../../messages/arguments.ts";
import { cellList } from "../../../messages/en/grammar.ts";
import { offTheBoard } from "../../../messages/en/puzzles.ts";
import { type Cell, cellName, type Size } from "../../../shared/grid.ts";
import { labels as sharedLabels, sentences as sharedSentences } from "../../binary/words/en.ts";

export const about: About = {
  title: "Tango",
  tagline: "Balance the suns and moons.",
  rules:
    "Fill every row and column with half suns and half moons, never three alike together. Cells joined by = match, and by × differ.",
  padHelp: "Tap once for a sun, twice for a moon, and again to clear.",
};

export const controls: Controls = {
  gestures: "Tap once for a sun, twice for a moon.",
  keys: "Arrows move. Enter cycles a cell, S and M set it, and Backspace clears it.",
  editorTip: about.padHelp,
  editorKeys:
    "Arrows move, and with Shift change the sign on that side. Enter cycles a cell, S and M set it, and Backspace clears it.",
};

// Marked as pure, as a spread cannot be, so that `dailygrid/draw` need not carry them.
export const sentences = /* @__PURE__ */ Object.assign({}, sharedSentences, {
  "tango.notASign": ({ text }: { text: Excerpt }) => `"${text}" is not a sign. Put = or x between two cells.`,
  "tango.signOffTheBoard": ({ text, cell, size }: { text: Excerpt; cell: Cell; size: Size }) =>
    `In "${text}", ${cellName(cell)} is ${offTheBoard(size)}.`,
  "tango.signAstray": ({ y }: { y: number }) =>
    `A sign in or under row ${y + 1} is not plainly between two cells. Line it up, or list the signs after the grid.`,
  "tango.signsExample": "Signs look like this: a3=b3,a4xa5",
});

export const labels = /* @__PURE__ */ Object.assign({}, sharedLabels, {
  "rule.signs": "=\u00a0means same, ×\u00a0opposite",

  "field.signs": "Signs",
  "tango.gridHelp": "Only the puzzle's own: S for a sun, M for a moon and a dot for a blank.",
  "fieldHelp.signs": "a1=b1 if two cells are the same, and a1xa2 if they differ.",
  "scan.doubt.sign": ({ cells }: { cells: readonly Cell[] }) =>
    `Check the line between ${cellList(cells)} for a sign.`,

  "editor.brush.signs": "Signs",
  "editor.tip.signs": "Tap between two cells: once for =, twice for ×, and again to clear.",
});
