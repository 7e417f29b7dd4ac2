// What Tango and Takuzu both say.

import { facts } from "../../../messages/helpers.ts";
import { type Cell, cellName } from "../../../shared/grid.ts";
import { boards } from "./en/boards.ts";
import { reasoning, techniques } from "./en/reasoning.ts";
import { teaching } from "./en/teaching.ts";
import type { CellSymbol } from "./symbols.ts";

// Marked as pure, as a spread cannot be, so that `dailygrid/draw` need not carry them.
export const sentences = /* @__PURE__ */ Object.assign({}, boards, reasoning);

export const labels = /* @__PURE__ */ Object.assign({}, teaching, techniques, {
  "rule.noThree": "Never three alike in a line",
  "rule.half": "Half of each in every line",
  // A cell's name comes first, so that a listener knows at once where they are.
  "cell.symbol": (cell: {
    cell: Cell;
    symbol?: CellSymbol;
    given: boolean;
    signs: readonly { cell: Cell; same: boolean }[];
  }) =>
    facts(
      cellName(cell.cell),
      cell.symbol ?? "blank",
      cell.given && "given",
      ...cell.signs.map((sign) => `${sign.same ? "same as" : "opposite of"} ${cellName(sign.cell)}`),
    ),

  "field.grid": "Given cells",

  "editor.brush.givens": "Clues",
});
