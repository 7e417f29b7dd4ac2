// A grid of numbers and blanks. A number may have several digits, so the text is cut up in each way that it might
// be meant, and the way that makes a grid is taken.

import { message } from "../../../messages/message.ts";
import { excerpt } from "../../../puzzles/input/excerpt.ts";
import { cut, ROW_BREAKS } from "../../../puzzles/input/rows.ts";
import { withoutFrame, withoutHeadings, withoutSpareRows } from "../../../puzzles/input/table.ts";
import { fail, type Result } from "../../../shared/errors.ts";
import { cellAt, cellName, type Size } from "../../../shared/grid.ts";
import { type Clues, checkSize } from "./clues.ts";
import { fromNames } from "./code.ts";

type Rows = readonly (readonly string[])[];

const BLANK = /^(?:|[._?*x·•□⬜⬛-]|0+(?:\.0)?|\.\.|__|--|-1(?:\.0)?|null|none|nil|nan)$/iu;
const NUMBER = /^\d{1,3}(?:\.0)?$/;
/** One number or two in front of the grid. */
const SIZE = /^(\d\d?)(?:(?: *[x×] *|[ \t,;]+|\n)(\d\d?))?(?:[ \t,;:]*\n|[ :]+)/i;
/** What a program writes round its rows. */
const ARRAY = /^[^[\n]*\[\s*(?=[["'])|,?\s*\][\s;)}]*$/g;

const isCell = (text: string): boolean => BLANK.test(text) || NUMBER.test(text);

/** Between separators an empty field is a blank. */
function fieldsOf(row: string): string[] {
  const inner = row.replace(/^ *[[{(]|[\]})],? *$|["']/g, "").replace(/^ *\|(.*)\| *$/, "$1");
  return /[\t,;|]/.test(inner)
    ? inner.split(/[\t,;|]/).map((field) => field.trim())
    : inner.trim().split(/ +/);
}

const charactersOf = (row: string): string[] => [...row.replace(/[\s"',[\]]/g, "")];

/** A spreadsheet may add empty fields to the right of a square, or empty rows below it. One run is a square too. */
function squared(rows: Rows): Rows {
  const [first = []] = rows;
  if (rows.length === 1)
    return Number.isInteger(Math.sqrt(first.length)) ? cut(first, Math.sqrt(first.length)) : rows;
  const side = Math.min(rows.length, first.length);
  const isPadded = rows.every((row, y) => row.slice(y < side ? side : 0).every((field) => field === ""));
  return isPadded ? rows.slice(0, side).map((row) => row.slice(0, side)) : rows;
}

/** The likeliest first. */
function waysToCut(text: string): Rows[] {
  const lines = withoutSpareRows(text)
    .split("\n")
    .filter((line) => /[^ ]/.test(line));
  const splits =
    lines.length > 1
      ? [lines, withoutHeadings(lines)]
      : [...ROW_BREAKS.map((rowBreak) => text.split(rowBreak).filter(Boolean)), lines];
  return splits
    .flatMap((rows) => [rows.map(fieldsOf), rows.map(charactersOf)])
    .map(squared)
    .filter((rows) => rows.length > 1 && rows.some((row) => row.length > 1));
}

const sizeOf = (rows: Rows): Size => ({ width: rows[0]?.length ?? 0, height: rows.length });
const isEven = (rows: Rows): boolean => rows.every((row) => row.length === rows[0]?.length);

function fromRows(rows: Rows, walls: readonly string[]): Result<Clues> {
  const size = sizeOf(rows);
  const y = rows.findIndex((row) => row.length !== size.width);
  if (y >= 0) return fail(message("zip.ragged", { y, length: rows[y]?.length ?? 0, width: size.width }));
  const refusal = checkSize(size);
  if (refusal) return refusal;
  const named = new Map<number, string>();
  for (const [index, text] of rows.flat().entries()) {
    if (BLANK.test(text)) continue;
    const cell = cellAt(size, index);
    if (!NUMBER.test(text)) return fail(message("zip.notANumber", { cell, text: excerpt(text) }));
    if (named.has(Number(text))) return fail(message("zip.repeated", { number: Number(text), cell }));
    named.set(Number(text), cellName(cell));
  }
  const numbers = Array.from({ length: Math.max(2, ...named.keys()) }, (_, at) => named.get(at + 1) ?? "");
  return numbers.includes("")
    ? fail(message("zip.missing", { number: numbers.indexOf("") + 1 }))
    : fromNames(size, numbers, walls);
}

/** None if the text is nothing like a grid. */
export function parseGrid(text: string, walls: readonly string[]): Result<Clues> | undefined {
  const bare = withoutFrame(/\[\s*[["']/.test(text) ? text.replace(ARRAY, "") : text).replace(
    /^ +|[ \n]+$/g,
    "",
  );
  const [heading = "", one, other = one] = SIZE.exec(bare) ?? [];
  const isAsHeaded = ({ width, height }: Size) =>
    [`${one} ${other}`, `${other} ${one}`].includes(`${width} ${height}`);
  const headed = heading
    ? waysToCut(bare.slice(heading.length)).filter((rows) => isAsHeaded(sizeOf(rows)))
    : [];
  const likeness = (rows: Rows) => {
    const cells = rows.flat();
    return (
      2 * Number(isEven(rows)) +
      Number(rows.length === rows[0]?.length) +
      (4 * cells.filter(isCell).length) / cells.length
    );
  };
  const readings = [...headed, ...waysToCut(bare)]
    .filter((rows) => 4 * rows.flat().filter(isCell).length > 3 * rows.flat().length)
    .sort((a, b) => likeness(b) - likeness(a));
  const [likeliest] = readings;
  if (!likeliest) return undefined;
  // A less likely reading must not pass off a slip as another puzzle.
  const results = readings
    .filter((rows) => likeness(rows) === likeness(likeliest))
    .map((rows) => fromRows(rows, walls));
  return results.find((result) => result.ok) ?? results[0];
}
