// Reads a grid of cells from any layout that people give it.
import { columnName, type Size } from "./grid.ts";
import { type Failure, fail, ok, type Result } from "./result.ts";
import { SIZE_HEADING } from "./title.ts";
import { quote, tooLong, unwrap } from "./typed.ts";
import { counted } from "./words.ts";

export interface Alphabet<Value> {
  /** What each symbol means, keyed in lower case and without variation selectors. `.` should be the blank. */
  readonly symbols: Readonly<Record<string, Value>>;
  /** Completes "Use …", as in "S, M or . for a blank". */
  readonly expected: string;
  /** Some input in the right form. */
  readonly example: string;
}

/** Ways to split one line into rows, most telling first. */
export const ROW_BREAKS = [/\//, /;/, /\|/, /\][ ,]*\[/, /,/, /\t/, / {2,}/, / /, /[/;|,\s]/];
const ROW_NUMBER = /(?:^|[\s/;|,])(?:row ?)?(0?[1-9]|[1-9]\d)[:)]/i;
const BETWEEN_CELLS = /[\s/;|,"'`[\]]/g;

/**
 * Rows of equal length. Given a `size`, they have its width, but may stop early: there may be fewer rows, and
 * the last may be short.
 */
export function readRows<Value>(text: string, alphabet: Alphabet<Value>, size?: Size): Result<Value[][]> {
  const tooMuch = tooLong(text);
  if (tooMuch) return tooMuch;
  const grid = unwrap(text).replace(SIZE_HEADING, "");
  const numbered = numberedRows(grid);
  const misplaced = numbered?.findIndex(({ y }, at) => y !== at) ?? -1;
  if (misplaced >= 0) return refusal(`Row ${misplaced + 1} is missing, or out of order.`, alphabet);
  const typed = numbered?.map(({ symbols }) => symbols) ?? splitRows(grid);
  const [run = []] = typed;
  if (run.length === 0) return refusal("There is no grid here.", alphabet);
  const side = size?.width ?? Math.sqrt(run.length);
  const rows = typed.length === 1 && Number.isInteger(side) ? cut(run, side) : typed;

  const values: Value[][] = [];
  for (const [y, symbols] of rows.entries()) {
    const row = readRow({ y, symbols }, alphabet);
    if (!row.ok) return row;
    values.push(row.value);
  }
  const problem = size ? misfit(rows, size) : raggedness(rows);
  return problem ? refusal(problem, alphabet) : ok(values);
}

interface TypedRow {
  readonly y: number;
  readonly symbols: string[];
}

export const refusal = <Value>(problem: string, { example }: Alphabet<Value>): Failure =>
  fail(`${problem} For example: ${example}`);

export function readRow<Value>({ y, symbols }: TypedRow, alphabet: Alphabet<Value>): Result<Value[]> {
  const x = symbols.findIndex((symbol) => !Object.hasOwn(alphabet.symbols, symbol.toLowerCase()));
  if (x < 0) return ok(symbols.map((symbol) => alphabet.symbols[symbol.toLowerCase()] as Value));
  return refusal(
    `Row ${y + 1} has ${quote(symbols[x] ?? "")} at cell ${x + 1}. Use ${alphabet.expected}.`,
    alphabet,
  );
}

/** The rows of a text in which each opens with its number, on lines of their own or not. */
export function numberedRows(text: string): TypedRow[] | undefined {
  const [before, ...parts] = text.trim().split(ROW_NUMBER);
  if (before !== "" || parts.length === 0) return undefined;
  return cut(parts, 2).map(([number, cells = ""]) => ({ y: Number(number) - 1, symbols: symbolsOf(cells) }));
}

/** The symbols of each row, or of the whole grid when nothing shows where its rows end. */
function splitRows(text: string): string[][] {
  const lines = text.split("\n");
  if (lines.length > 1)
    return spreadsheetRows(lines) ?? rowsOf(withoutCoordinates(lines).flatMap(splitAtSlashes));
  const readings = ROW_BREAKS.filter((rowBreak) => rowBreak.test(text))
    .map((rowBreak) => rowsOf(text.split(rowBreak)))
    .filter((rows) => rows.length > 1 && usualLength(rows) > 1);
  const even = readings.filter((rows) => !raggedness(rows));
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

/** Cells copied from a spreadsheet, where a blank is an empty field. */
function spreadsheetRows(lines: readonly string[]): string[][] | undefined {
  if (lines.some((line) => line.includes("."))) return undefined;
  const fields = lines.map((line) => line.split(/[\t,;]/).map(symbolsOf));
  const width = usualLength(fields);
  const isTable =
    width > 2 && fields.every((row) => row.length === width && row.every((field) => field.length <= 1));
  const isPadded = width % 2 === 1 && fields.every((row) => row.at(-1)?.length === 0);
  return isTable && !isPadded ? fields.map((row) => row.map(([symbol = "."]) => symbol)) : undefined;
}

/** Under a heading of column letters, each row starts with its number. */
function withoutCoordinates(lines: readonly string[]): readonly string[] {
  const [heading = "", ...rows] = lines;
  const letters = symbolsOf(heading.toLowerCase());
  if (letters.length < 2 || letters.some((letter, x) => letter !== columnName(x))) return lines;
  const unnumbered = rows.map((row, y) => row.replace(new RegExp(`^\\s*${y + 1}[\\s:|)]`), ""));
  return rows.every((row) => symbolsOf(row).length === letters.length) ? rows : unnumbered;
}

function cut<Item>(run: readonly Item[], width: number): Item[][] {
  return Array.from({ length: Math.ceil(run.length / width) }, (_, y) =>
    run.slice(y * width, (y + 1) * width),
  );
}

/** The commonest length, so that the blame falls on the odd row even when it comes first. */
function usualLength(rows: readonly (readonly unknown[])[]): number {
  const tally = new Map<number, number>();
  for (const { length } of rows) tally.set(length, (tally.get(length) ?? 0) + 1);
  return [...tally].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0];
}

function raggedness(rows: readonly string[][]): string | undefined {
  const width = usualLength(rows);
  if (rows.length === 1) return `A run of ${counted(width, "cell")} makes no grid. Put / between the rows.`;
  const y = rows.findIndex((row) => row.length !== width);
  if (y < 0) return undefined;
  const usual = rows.findIndex((row) => row.length === width);
  return `Row ${y + 1} has ${counted(rows[y]?.length ?? 0, "cell")}, but row ${usual + 1} has ${counted(width, "cell")}.`;
}

export const wrongWidth = ({ y, symbols }: TypedRow, width: number): string =>
  `Row ${y + 1} has ${counted(symbols.length, "cell")}, but the board has ${counted(width, "column")}.`;

function misfit(rows: readonly string[][], { width, height }: Size): string | undefined {
  const y = rows.findIndex(
    (row, index) => row.length > width || (row.length < width && index < rows.length - 1),
  );
  if (y >= 0) return wrongWidth({ y, symbols: rows[y] ?? [] }, width);
  if (rows.length > height)
    return `That is ${counted(rows.length, "row")}, but the board has ${counted(height, "row")}.`;
  return undefined;
}
