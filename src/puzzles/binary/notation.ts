// Grids and moves as the product writes them.
import type { Move } from "../core/board.ts";
import { type Cell, cellAt, cellName, indexOf, isInside, parseCell, type Size } from "../core/grid.ts";
import { quote } from "../core/typed.ts";
import { type Clues, indexesWhere, rowsOf, VALUES, type Value, type Values } from "./clues.ts";
import type { Variant } from "./variant.ts";

type Symbols = Pick<Variant, "symbols">;

const BLANK = ".";

export const symbolOf = ({ symbols }: Symbols, value: Value | undefined): string =>
  value === undefined ? BLANK : symbols[value];

export const writeRows = (variant: Symbols, size: Size, values: Values, gap = ""): string[] =>
  rowsOf(size, values).map((row) => row.map((value) => symbolOf(variant, value)).join(gap));

export const writeGrid = (variant: Symbols, size: Size, values: Values): string =>
  writeRows(variant, size, values).join("/");

export const writeMove = (variant: Symbols, cells: readonly Cell[], value: Value | undefined): Move =>
  cells.map((cell) => `${cellName(cell)} ${symbolOf(variant, value)}`).join(", ");

export const moveBetween = (variant: Symbols, size: Size, from: Values, to: Values): Move =>
  indexesWhere(to, (value, index) => value !== from[index])
    .map((index) => writeMove(variant, [cellAt(size, index)], to[index]))
    .join(", ");

/** The grid after some moves. They are the product's own, so one that cannot be played is a bug. */
export function replay(variant: Symbols, { size, givens }: Clues, moves: readonly Move[]): Values {
  const values = [...givens];
  for (const change of moves.join(",").split(",")) {
    if (!change) continue;
    const [name = "", symbol] = change.trim().split(" ");
    const cell = parseCell(name);
    const value = VALUES.find((each) => variant.symbols[each] === symbol);
    const isOpen = cell && isInside(size, cell) && givens[indexOf(size, cell)] === undefined;
    if (!isOpen || (value === undefined && symbol !== BLANK)) {
      throw new RangeError(`${quote(change)} is not a move in this puzzle.`);
    }
    values[indexOf(size, cell)] = value;
  }
  return values;
}
