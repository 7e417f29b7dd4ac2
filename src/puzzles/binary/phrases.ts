// The pieces that sentences about a grid are made of.
import { cellName, columnName } from "../core/grid.ts";
import { cellList, counted } from "../core/words.ts";
import { type Bits, count } from "./bits.ts";
import type { Value } from "./clues.ts";
import type { Line } from "./line.ts";
import type { Variant } from "./variant.ts";

export type Nouns = Variant["nouns"];

export const lineName = ({ direction, at }: Line): string =>
  direction === "row" ? `row ${at + 1}` : `column ${columnName(at)}`;

export const signName = (same: boolean): string => (same ? "=" : "×");

/** "a sun". */
export const one = (nouns: Nouns, value: Value): string => `a ${nouns[value]}`;

/** "suns". */
export const many = (nouns: Nouns, value: Value): string => `${nouns[value]}s`;

/** "three suns". */
export const some = (nouns: Nouns, value: Value, total: number): string => counted(total, nouns[value]);

/** "c2, d2 and f2". */
export const names = (line: Line, cells: Bits): string => cellList(line.cells(cells));

/** "c2 to e2". */
export function span(line: Line, cells: Bits): string {
  const all = line.cells(cells).map(cellName);
  return `${all[0]} to ${all.at(-1)}`;
}

/** "a sun at c2", or "suns at c2 and d2". */
export const valuesAt = (nouns: Nouns, value: Value, line: Line, cells: Bits): string =>
  `${count(cells) === 1 ? one(nouns, value) : many(nouns, value)} at ${names(line, cells)}`;

/** "c2 is a sun", or "c2 and d2 are suns". */
export const cellsAre = (nouns: Nouns, value: Value, line: Line, cells: Bits): string =>
  `${names(line, cells)} ${count(cells) === 1 ? `is ${one(nouns, value)}` : `are ${many(nouns, value)}`}`;
