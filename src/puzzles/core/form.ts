// A board's cells as text that a player edits, and what they send back.
import type { Size } from "./grid.ts";
import { ok, type Result } from "./result.ts";
import { type Alphabet, numberedRows, readRow, readRows, refusal, wrongWidth } from "./rows.ts";
import { tooLong, unwrap } from "./typed.ts";
import { counted, numberWord } from "./words.ts";

/** In a proportional font this is about as wide as a digit or `#`, so columns stay in line. A full stop is not. */
const BLANK = "_";
/** A row this long can be counted along at a glance. */
const LONGEST_UNGROUPED = 6;

/** Numbers the rows, and sets a long row's cells in groups. `.` is a blank. */
export function numberedForm(rows: readonly (readonly string[])[]): string {
  const digits = String(rows.length).length;
  return rows.map((row, y) => `${String(y + 1).padStart(digits, "0")}:  ${grouped(row)}`).join("\n");
}

function grouped(row: readonly string[]): string {
  const group = row.length <= LONGEST_UNGROUPED ? row.length : row.length % 5 === 0 ? 5 : 4;
  const gapBefore = (x: number) => (x === 0 ? "" : x % group === 0 ? "   " : " ");
  return row.map((symbol, x) => gapBefore(x) + (symbol === "." ? BLANK : symbol)).join("");
}

/** Shows the shape of a board's grid by repeating two patterns, which say nothing of its solution. */
export function exampleGrid({ width, height }: Size, patterns: readonly [string, string]): string {
  const rows = patterns.map((pattern) => "".padEnd(width, pattern));
  return `${rows.join("/")} and so on, in ${counted(height, "row")} of ${numberWord(width)}.`;
}

/** The cells that were typed, by their place in reading order: any whole rows by number, or a grid from the top. */
export function readCells<Value>(
  text: string,
  alphabet: Alphabet<Value>,
  size: Size,
): Result<Map<number, Value>> {
  const numbered = tooLong(text) ? undefined : numberedRows(unwrap(text));
  if (!numbered) {
    const rows = readRows(text, alphabet, size);
    return rows.ok ? ok(new Map(rows.value.flat().entries())) : rows;
  }
  const cells = new Map<number, Value>();
  for (const typed of numbered) {
    const { y, symbols } = typed;
    const row = readRow(typed, alphabet);
    if (!row.ok) return row;
    if (y >= size.height)
      return refusal(`There is no row ${y + 1}: the board has ${counted(size.height, "row")}.`, alphabet);
    if (cells.has(y * size.width)) return refusal(`Row ${y + 1} is there twice.`, alphabet);
    if (symbols.length !== size.width) return refusal(wrongWidth(typed, size.width), alphabet);
    for (const [x, value] of row.value.entries()) cells.set(y * size.width + x, value);
  }
  return ok(cells);
}
