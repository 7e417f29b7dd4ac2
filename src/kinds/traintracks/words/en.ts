import type { About, Controls } from "../../../messages/arguments.ts";
import { amount, lineName, ways } from "../../../messages/en/grammar.ts";
import { facts } from "../../../messages/helpers.ts";
import { type Cell, cellName, type Line, type Side } from "../../../shared/grid.ts";
import { boards } from "./en/boards.ts";
import { hints } from "./en/hints.ts";
import { reasoning, techniques } from "./en/reasoning.ts";
import { teaching } from "./en/teaching.ts";

export const about: About = {
  title: "Train Tracks",
  tagline: "Lay the line from A to B.",
  rules:
    "Lay one track from A to B, with no branches, crossings or loops. Each number counts the track cells in its row or column.",
  padHelp: "Tap once for track, twice for empty. Rails join themselves, and Join settles a junction.",
};

export const controls: Controls = {
  gestures: "Drag to lay or lift rails. Tap for track, twice for empty.",
  keys: "Arrows move, and with Shift lay or lift rails. Enter cycles a cell, T marks track and X empty.",
  editorTip: "Tap a cell to step through its pieces. Tap a number to raise it.",
  editorKeys:
    "Arrows move, and with Shift at the edge put an end there. Enter cycles a piece, and Backspace clears it.",
};

// Marked as pure, as a spread cannot be, so that `dailygrid/draw` need not carry them.
export const sentences = /* @__PURE__ */ Object.assign({}, boards, hints, reasoning);

export const labels = /* @__PURE__ */ Object.assign({}, teaching, techniques, {
  "rule.track": "Join A to B with one track. Each number counts the track cells in its line.",
  "cell.track": (cell: {
    cell: Cell;
    mark: "blank" | "track" | "empty";
    given: boolean;
    rails: readonly Side[];
    end?: "A" | "B";
  }) =>
    facts(
      cellName(cell.cell),
      cell.mark,
      cell.rails.length > 0 && `leading ${ways(cell.rails)}`,
      cell.given && "given",
      cell.end && `station ${cell.end}`,
    ),

  "field.columns": "Column counts",
  "field.rows": "Row counts",
  "field.pieces": "Given pieces",
  "fieldHelp.columns": "From the left.",
  "fieldHelp.rows": "From the top.",
  "fieldHelp.pieces": "Each cell with the two sides that it joins, as in a4 EW. Include both ends.",
  "scan.doubt.count": ({ line }: { line: Line }) => `Check the count of ${lineName(line)}.`,

  "editor.brush.pieces": "Pieces",
  "editor.brush.end": ({ end }: { end: string }) => end,
  "editor.tip.end": ({ end }: { end: string }) => `Tap the edge of the board to move ${end} there.`,
  "editor.badCounts": ({ direction, count, max }: Pick<Line, "direction"> & { count: number; max: number }) =>
    `Give ${amount(count, "number")} for the ${direction}s, each from 0 to ${max}, with spaces between them.`,
});
