// A grid as rows of digits, such as `12.4/.1.3/3.1./4..1`, with a full stop for a blank.
import { message } from "../../messages/message.ts";
import { excerpt } from "../../puzzles/input/excerpt.ts";
import { looksLikeMoves, parseCellMoves } from "../../puzzles/input/moves.ts";
import { cut, parseRows } from "../../puzzles/input/rows.ts";
import { fail, ok, type Result } from "../../shared/errors.ts";
import { cellAt, indexOf, square, symmetries } from "../../shared/grid.ts";

/** In reading order, with 0 for a blank. It serves for clues and for marks alike. */
export type Grid = readonly number[];

/** The clues as the library and `--json` give them. */
export interface LatinClues {
  readonly rows: readonly string[];
}

export const SIDE = 4;
export const SIZE = square(SIDE);
export const DIGITS = [1, 2, 3, 4];
export const EXAMPLE = "12.4/.1.3/3.1./4..1";
export const MOVES = "c1 3, a2 2";

export const symbolOf = (digit: number): string => (digit ? String(digit) : ".");

const ALPHABET = {
  symbols: { ".": 0, _: 0, 1: 1, 2: 2, 3: 3, 4: 4 },
  expected: message("latin.expected"),
  example: message("input.example", { example: EXAMPLE }),
};

export const rowsOf = (grid: Grid): string[] => cut(grid, SIDE).map((row) => row.map(symbolOf).join(""));

export const encode = (grid: Grid): string => rowsOf(grid).join("/");

export function parse(text: string): Result<Grid> {
  const rows = parseRows(text, ALPHABET, SIZE);
  if (!rows.ok) return rows;
  return rows.value.flat().length === SIDE * SIDE ? ok(rows.value.flat()) : fail(message("latin.tooShort"));
}

/** What typed moves such as `c1 3, a2 2`, or else a whole typed grid, make of a grid. */
export function typedOver(grid: Grid, text: string): Result<Grid> {
  if (!looksLikeMoves(text)) return parse(text);
  const moves = parseCellMoves(text, SIZE, {
    ...ALPHABET,
    example: message("input.example", { example: MOVES }),
  });
  return moves.ok
    ? ok(moves.value.reduce((sofar, { cell, value }) => sofar.with(indexOf(SIZE, cell), value), grid))
    : moves;
}

export function decode(code: string): Result<Grid> {
  const grid = parse(code);
  return grid.ok && encode(grid.value) === code
    ? grid
    : fail(message("code.notCanonical", { text: excerpt(code) }));
}

/** Plain JavaScript may pass anything. */
export function fromPlain(plain: LatinClues): Result<Grid> {
  const rows: unknown = plain?.rows;
  const isText = Array.isArray(rows) && rows.every((row) => typeof row === "string");
  return isText ? decode(rows.join("/")) : fail(message("clues.malformed", { field: "rows" }));
}

/** Whether `mine` has all the clues of `theirs`, however turned or mirrored. This is what guards a daily from `solve`. */
export const resembles = (mine: Grid, theirs: Grid): boolean =>
  symmetries(SIZE).some(({ map }) =>
    theirs.every((digit, at) => !digit || digit === mine[indexOf(SIZE, map(cellAt(SIZE, at)))]),
  );
