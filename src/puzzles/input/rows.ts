// Reads a grid of cells from any layout that people give it.
import { type Message, message } from "../../messages/message.ts";
import { fail, ok, type Result } from "../../shared/errors.ts";
import type { Size } from "../../shared/grid.ts";
import { excerpt } from "./excerpt.ts";
import { tableCells, withoutHeadings } from "./table.ts";
import { tooLong, unwrap } from "./text.ts";
import { SIZE_HEADING } from "./title.ts";

export interface Alphabet<Value> {
  /** What each symbol means, keyed in lower case and without variation selectors. `.` should be the blank. */
  readonly symbols: Readonly<Record<string, Value>>;
  /** The sentence that lists them, as in "Use S, M or . for a blank." */
  readonly expected: Message;
  /** The sentence that shows some input in the right form. */
  readonly example: Message;
}

/** Ways to split one line into rows, most telling first. */
export const ROW_BREAKS = [/\//, /;/, /\|/, /\][ ,]*\[/, /,/, /\t/, / {2,}/, / /, /[/;|,\s]/];
const ROW_NUMBER = /(?:^|[\s/;|,])(?:row ?)?(0?[1-9]|[1-9]\d)[:)]/i;
const BETWEEN_CELLS = /[\s/;|,"'`[\]]/g;

/**
 * Rows of equal length. Given a `size`, they have its width, but may stop early: there may be fewer rows, and
 * the last may be short.
 */
export function parseRows<Value>(text: string, alphabet: Alphabet<Value>, size?: Size): Result<Value[][]> {
  const rows = symbolRows(text, alphabet.example, size);
  if (!rows.ok) return rows;
  return (size && withHeadingsAsCells(text, alphabet, size)) ?? valuesOf(rows.value, alphabet, size);
}

/** Where cells hold digits, a first row or column of 1, 2, 3, 4 is no heading if the board is full only with it. */
function withHeadingsAsCells<Value>(
  text: string,
  alphabet: Alphabet<Value>,
  size: Size,
): Result<Value[][]> | undefined {
  const lines = unwrap(text).split("\n");
  if (withoutHeadings(lines) === lines) return undefined;
  const rows = valuesOf(rowsOf(lines), alphabet, size);
  return rows.ok && rows.value.flat().length === size.width * size.height ? rows : undefined;
}

/** The symbols of each row, whatever they are. */
export function symbolRows(text: string, example: Message, size?: Size): Result<string[][]> {
  const tooMuch = tooLong(text);
  if (tooMuch) return tooMuch;
  const grid = unwrap(text).replace(SIZE_HEADING, "");
  const numbered = numberedRows(grid);
  const misplaced = numbered?.findIndex(({ y }, at) => y !== at) ?? -1;
  if (misplaced >= 0) return fail(message("rows.outOfOrder", { y: misplaced, example }));
  const typed = numbered?.map(({ symbols }) => symbols) ?? splitRows(grid, size);
  const [run = []] = typed;
  if (run.length === 0) return fail(message("rows.none", { example }));
  const side = size?.width ?? Math.sqrt(run.length);
  return ok(typed.length === 1 && Number.isInteger(side) ? cut(run, side) : typed);
}

/** What those symbols mean, if they make a grid. */
export function valuesOf<Value>(rows: string[][], alphabet: Alphabet<Value>, size?: Size): Result<Value[][]> {
  const { example } = alphabet;
  const values: Value[][] = [];
  for (const [y, symbols] of rows.entries()) {
    const row = parseRow({ y, symbols }, alphabet);
    if (!row.ok) return row;
    values.push(row.value);
  }
  const problem = size ? misfit(rows, size, example) : raggedness(rows, example);
  return problem ? fail(problem) : ok(values);
}

const MAX_STRAY_SYMBOLS = 3;

/** Whether rows that make no grid are near enough to one for a slip in them to be worth pointing at. */
export function isGridLike(rows: readonly string[][], known: Readonly<Record<string, unknown>>): boolean {
  const symbols = rows.flat().map((symbol) => symbol.toLowerCase());
  const strays = symbols.filter((symbol) => !Object.hasOwn(known, symbol));
  const width = usualLength(rows);
  const even = rows.filter(({ length }) => Math.abs(length - width) <= 1);
  const isFamiliar =
    new Set(strays).size <= MAX_STRAY_SYMBOLS && (even.length > 3 || 4 * strays.length <= symbols.length);
  return (
    isFamiliar && width > 2 && (2 * even.length > rows.length || (strays.length === 0 && rows.length < 4))
  );
}

interface TypedRow {
  readonly y: number;
  readonly symbols: string[];
}

export function parseRow<Value>({ y, symbols }: TypedRow, alphabet: Alphabet<Value>): Result<Value[]> {
  const x = symbols.findIndex((symbol) => !Object.hasOwn(alphabet.symbols, symbol.toLowerCase()));
  if (x < 0) return ok(symbols.map((symbol) => alphabet.symbols[symbol.toLowerCase()] as Value));
  const { expected, example } = alphabet;
  return fail(
    message("rows.badSymbol", { cell: { x, y }, text: excerpt(symbols[x] ?? ""), expected, example }),
  );
}

/** The rows of a text in which each opens with its number, on lines of their own or not. */
export function numberedRows(text: string): TypedRow[] | undefined {
  const [before, ...parts] = text.trim().split(ROW_NUMBER);
  if (before !== "" || parts.length === 0) return undefined;
  return cut(parts, 2).map(([number, cells = ""]) => ({ y: Number(number) - 1, symbols: symbolsOf(cells) }));
}

/** The symbols of each row, or of the whole grid when nothing shows where its rows end. */
function splitRows(text: string, size?: Size): string[][] {
  const lines = withoutHeadings(text.split("\n"));
  if (text.includes("\n")) return tableRows(lines, size) ?? rowsOf(lines.flatMap(splitAtSlashes));
  const readings = ROW_BREAKS.filter((rowBreak) => rowBreak.test(text))
    .map((rowBreak) => rowsOf(text.split(rowBreak)))
    .filter((rows) => rows.length > 1 && usualLength(rows) > 1);
  const even = readings.filter((rows) => rows.every((row) => row.length === rows[0]?.length));
  return even.find((rows) => rows.length === rows[0]?.length) ?? even[0] ?? readings[0] ?? [symbolsOf(text)];
}

/** A phone makes `—` out of two dashes. */
const symbolsOf = (row: string): string[] => [
  ...row
    .replace(BETWEEN_CELLS, "")
    .replaceAll("—", "--")
    .replace(/\p{Pd}|−/gu, "-"),
];

const rowsOf = (pieces: readonly string[]): string[][] =>
  pieces.map(symbolsOf).filter((row) => row.length > 0);

function splitAtSlashes(line: string): string[] {
  const pieces = line.split("/");
  return usualLength(rowsOf(pieces)) > 1 ? pieces : [line];
}

/** Cells copied from a spreadsheet or ruled off with bars, where a blank is an empty field. */
function tableRows(lines: readonly string[], size?: Size): string[][] | undefined {
  if (lines.some((line) => line.includes("."))) return undefined;
  const separator = lines.some((line) => /[\t,;]/.test(line)) ? /[\t,;]/ : "|";
  const isFramed = separator === "|" && lines.every((line) => /^ *\|.*\| *$/.test(line));
  const fields = lines.map((line) =>
    (isFramed ? line.trim().slice(1, -1) : line).split(separator).map(symbolsOf),
  );
  const width = usualLength(fields);
  const isTable =
    width > 2 && fields.every((row) => row.length === width && row.every((field) => field.length <= 1));
  return isTable
    ? tableCells(
        fields.map((row) => row.map(([symbol = ""]) => symbol)),
        size,
      )
    : undefined;
}

export function cut<Item>(run: readonly Item[], width: number): Item[][] {
  return Array.from({ length: Math.ceil(run.length / width) }, (_, y) =>
    run.slice(y * width, (y + 1) * width),
  );
}

/** The commonest length, so that the blame falls on the odd row even when it comes first. */
export function usualLength(rows: readonly (readonly unknown[])[]): number {
  const tally = new Map<number, number>();
  for (const { length } of rows) tally.set(length, (tally.get(length) ?? 0) + 1);
  return [...tally].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0];
}

export function raggedness(rows: readonly string[][], example: Message): Message | undefined {
  const width = usualLength(rows);
  if (rows.length === 1) return message("rows.unbroken", { length: width, example });
  const y = rows.findIndex((row) => row.length !== width);
  if (y < 0) return undefined;
  const usualY = rows.findIndex((row) => row.length === width);
  return message("rows.ragged", { y, length: rows[y]?.length ?? 0, usualY, usualLength: width, example });
}

function misfit(rows: readonly string[][], { width, height }: Size, example: Message): Message | undefined {
  const y = rows.findIndex(
    (row, index) => row.length > width || (row.length < width && index < rows.length - 1),
  );
  if (y >= 0) return message("rows.wrongWidth", { y, length: rows[y]?.length ?? 0, width, example });
  return rows.length > height ? message("rows.tooMany", { count: rows.length, height, example }) : undefined;
}
