// A grid as the product writes it, such as `1.../..2./.3../...4`.

import { message } from "../../../messages/message.ts";
import { excerpt } from "../../../puzzles/input/excerpt.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import { type Grid, SIDES, sideOf } from "./clues.ts";

export const EXAMPLES = { code: "1.../..2./.3../...4", answer: "1243/3421/4312/2134", moves: "b1 2, a2 3" };

export const symbolOf = (digit: number): string => ".123456789".charAt(digit);

export function encodeRows(grid: Grid): string[] {
  const side = sideOf(grid);
  const rows: string[] = [];
  for (let start = 0; start < grid.length; start += side) {
    let row = "";
    for (let x = 0; x < side; x++) row += symbolOf(grid[start + x] ?? 0);
    rows.push(row);
  }
  return rows;
}

export const encode = (grid: Grid): string => encodeRows(grid).join("/");

export function decode(code: string): Result<Grid> {
  const side = code.indexOf("/");
  const row = `[.1-${side}]{${side}}`;
  return SIDES.includes(side) && new RegExp(`^${row}(?:/${row}){${side - 1}}$`).test(code)
    ? ok([...code.replaceAll("/", "")].map((symbol) => Number(symbol) || 0))
    : fail(message("code.notCanonical", { text: excerpt(code) }));
}
