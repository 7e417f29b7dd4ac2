// Reads any of the three codes as people type or paste them, and says what is wrong with one.

import { type Message, message, sentences } from "../../../messages/message.ts";
import { excerpt } from "../../../puzzles/input/excerpt.ts";
import { readOne } from "../../../puzzles/input/passages.ts";
import { gameIdIn } from "../../../puzzles/input/tatham.ts";
import { tooLong, unwrap } from "../../../puzzles/input/text.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import type { Line } from "../../../shared/grid.ts";
import { indexOf, isInside, parseCell } from "../../../shared/grid.ts";
import {
  type Clues,
  endsOf,
  type Given,
  MAX_SIDE,
  MAX_TIMES_NUMBER,
  MIN_TATHAM_SIDE,
  withSortedGivens,
} from "./clues.ts";
import { encode, straightAt, TATHAM_GAPS, TATHAM_PIECES } from "./code.ts";
import { parseDrawing } from "./drawing.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { encodeSides, glyphOf, PIECES, parsePiece, SOUTH, WEST } from "./sides.ts";

export const EXAMPLE_CODE = "54-14134544-54234341-48EW.53NE";

const advising = (example: string) => ({ example: message("input.example", { example }) });
const TIMES = advising(EXAMPLE_CODE);
const LONG = advising("1,4,1,3,4,5,4,4/5,4,2,3,4,3,4,1/d1EW,a4EW,e6NE,d8NS");
const TATHAM = advising("6x6:l6m3f9b,2,1,3,S4,5,4,2,6,S2,4,3,2");

/** A long code with each part named on a line of its own: columns, rows, and then pieces. */
const LABELLED_PARTS = /^\s*col[a-z ]*[:=]([\d\s,]*\d)\s+row[a-z ]*[:=]([\d\s,]*\d)\s*(?:[a-z ]{4,20}[:=])?/i;
const ROWS_FIRST = /^\s*(row[a-z ]*[:=][\d\s,]*\d)\s+(col[a-z ]*[:=][\d\s,]*\d)/i;
/** Rows of track with no counts, which are the answer. */
const SOLVED_BELOW = /(?:\n[━┃┏┓┗┛.· ]{3,50}){3,25}$/;

export function parse(typed: string): Result<Clues> {
  const refusal = tooLong(typed);
  if (refusal) return refusal;
  return readOne(typed, {
    read: parseCodeOrDrawing,
    standsAlone: () => true,
    repeats: (one, other) => encode(one) === encode(other),
  });
}

function parseCodeOrDrawing(text: string): Result<Clues> {
  const code = parseAnyCode(
    text.replace(SOLVED_BELOW, "").replace(ROWS_FIRST, "$2\n$1").replace(LABELLED_PARTS, "$1/$2/"),
  );
  if (code.ok) return ok(withSortedGivens(code.value));
  return parseDrawing(unwrap(text.replace(SOLVED_BELOW, "")), TIMES.example) ?? code;
}

function parseAnyCode(typed: string): Result<Clues> {
  const text = (gameIdIn(typed) ?? unwrap(typed))
    .replace(/\p{Pd}|−/gu, "-")
    .replace(/[[\]]|(?<=\b[a-z]\d\d?):/gi, " ")
    .replace(/[━┃┏┓┗┛]/g, (glyph) => encodeSides(PIECES.find((piece) => glyphOf(piece) === glyph) ?? 0))
    .trim();
  if (/^\d[\da-z× ]*[:#]/i.test(text)) return parseTatham(text);
  if (/^\d[^/]*-/.test(text)) return parseTimes(text);
  if (/^\d\d[\s/|;]+\d{3,}[\s/|;]+\d{3,}/.test(text)) return parseTimes(text.replace(/[\s/|;]+/g, "-"));
  if (/^\d[\d\s]*[,/|;]|^\d\d?[ \t]\d\d?[ \t]/.test(text)) return parseLong(text);
  return fail(
    text ? message("tracks.notACode", { text: excerpt(text), ...TIMES }) : message("tracks.noCode", TIMES),
  );
}

const timesCell = ({ size }: Layout, column: number, row: number): number =>
  (size.height - row) * size.width + column - 1;

const digitsOf = (text: string): number[] => [...text.replace(/\D/g, "")].map(Number);

function parseTimes(text: string): Result<Clues> {
  const [endsText = "", columns, rows, ...rest] = text.replace(/\s*-\s*/g, "-").split(/-+/);
  if (!columns || !rows) return fail(message("tracks.timesParts", TIMES));
  if (!/^\d[\s,]*\d$/.test(endsText))
    return fail(message("tracks.timesEnds", { text: excerpt(endsText), ...TIMES }));
  const problem = problemInTimesCounts(columns, "column") ?? problemInTimesCounts(rows, "row");
  if (problem) return fail(problem);

  const layout = layoutOf({ width: digitsOf(columns).length, height: digitsOf(rows).length });
  const { width, height } = layout.size;
  const [row = 0, column = 0] = digitsOf(endsText);
  if (row < 1 || row > height) return fail(message("tracks.timesRowOfA", { row, height, ...TIMES }));
  if (column < 1 || column > width)
    return fail(message("tracks.timesColumnOfB", { column, width, ...TIMES }));
  const ends = [
    { cell: timesCell(layout, 1, row), side: WEST },
    { cell: timesCell(layout, column, 1), side: SOUTH },
  ] as const;

  const listed = parseTimesPieces(rest.join("."), layout);
  if (!listed.ok) return listed;
  const implied = ends.filter((end) => !listed.value.some(({ cell }) => cell === end.cell)).map(straightAt);
  return ok({ layout, counts: digitsOf(columns + rows), ends, givens: [...implied, ...listed.value] });
}

function problemInTimesCounts(text: string, direction: Line["direction"]): Message | undefined {
  const [stray] = /[^\d\s,]/u.exec(text) ?? [];
  if (stray)
    return message("tracks.timesBadCount", {
      direction,
      text: excerpt(text),
      stray: excerpt(stray),
      ...TIMES,
    });
  const count = digitsOf(text).length;
  if (count >= 1 && count <= MAX_TIMES_NUMBER) return undefined;
  return message("tracks.timesLineCount", { direction, count, max: MAX_TIMES_NUMBER, ...TIMES });
}

function parseTimesPieces(text: string, layout: Layout): Result<Given[]> {
  const { width, height } = layout.size;
  const givens: Given[] = [];
  for (const [typed] of text.matchAll(/(?:\d\d|[a-z]\d[ =]?) *[a-z]{2}(?![a-z])|[^\s.,;]+/gi)) {
    if (/^[a-z]\d/i.test(typed)) {
      const named = parseLongPieces(typed, layout);
      if (!named.ok) return named;
      givens.push(...named.value);
      continue;
    }
    const quoted = { text: excerpt(typed), ...TIMES };
    const [, digits, letters = ""] = /^(\d\d) *(\D+)$/.exec(typed) ?? [];
    if (!digits) return fail(message("tracks.timesNotAPiece", quoted));
    const piece = parsePiece(letters);
    if (!piece) return fail(message("tracks.noSuchShape", quoted));
    const [column = 0, row = 0] = digitsOf(digits);
    if (column < 1 || column > width)
      return fail(message("tracks.timesPieceColumn", { column, width, ...quoted }));
    if (row < 1 || row > height) return fail(message("tracks.timesPieceRow", { row, height, ...quoted }));
    givens.push({ cell: timesCell(layout, column, row), piece });
  }
  return ok(givens);
}

const PART_BREAKS = [/\//, /\|/, /;/, /\n/, /(?<!,)\s+(?!,)/];

function parseLong(text: string): Result<Clues> {
  const readings = PART_BREAKS.map((partBreak) => text.split(partBreak).filter((part) => part.trim()));
  const [columnText = "", rowText, ...rest] = readings.find((parts) => parts.length > 2) ?? text.split("/");
  if (rowText === undefined) return fail(message("tracks.longParts", LONG));
  const columns = parseLongCounts(columnText, "column");
  if (!columns.ok) return columns;
  const rows = parseLongCounts(rowText, "row");
  if (!rows.ok) return rows;
  const layout = layoutOf({ width: columns.value.length, height: rows.value.length });
  const givens = parseLongPieces(rest.join(","), layout);
  if (!givens.ok) return givens;

  const ends = endsOf(layout, givens.value);
  const [a, b] = ends;
  if (!a || !b || ends.length > 2)
    return fail(message("tracks.longEnds", { cells: ends.map(({ cell }) => layout.cellAt(cell)), ...LONG }));
  return ok({ layout, counts: [...columns.value, ...rows.value], ends: [a, b], givens: givens.value });
}

function parseLongCounts(text: string, direction: Line["direction"]): Result<number[]> {
  // Three digits or more cannot be one count, so they are a count each.
  const counts = text.match(/^\s*\d{3,}\s*$/.test(text) ? /\d/g : /[^\s,]+/g) ?? [];
  const bad = counts.find((count) => !/^\d\d?$/.test(count));
  if (bad) return fail(message("tracks.longBadCount", { direction, text: excerpt(bad), ...LONG }));
  if (counts.length >= 1 && counts.length <= MAX_SIDE) return ok(counts.map(Number));
  const problem = message("tracks.lineCount", { direction, count: counts.length, max: MAX_SIDE });
  return fail(sentences(problem, LONG.example));
}

function parseLongPieces(text: string, { size }: Layout): Result<Given[]> {
  const givens: Given[] = [];
  for (const [typed] of text.matchAll(/[a-z]\d+[ =]*[a-z]{2}(?![a-z\d])|[^\s.,;]+/gi)) {
    const quoted = { text: excerpt(typed), ...LONG };
    const [, name = "", letters = ""] = /^([a-z]+\d+)[ =]*(\D*)$/i.exec(typed) ?? [];
    const cell = parseCell(name);
    if (!cell) return fail(message("tracks.longNotAPiece", quoted));
    const piece = parsePiece(letters);
    if (!piece) return fail(message("tracks.noSuchShape", quoted));
    if (!isInside(size, cell)) return fail(message("tracks.longOffTheBoard", { size, ...quoted }));
    givens.push({ cell: indexOf(size, cell), piece });
  }
  return ok(givens);
}

const TATHAM_HEADING = /^(\d+)(?:[x×X](\d+))?(?:d[eth])?o?([:#])/;

function parseTatham(text: string): Result<Clues> {
  const id = text.replace(/\s/g, "");
  const [heading, columns, rows = columns, separator] = TATHAM_HEADING.exec(id) ?? [];
  if (!heading) return fail(message("tracks.tathamHeading", TATHAM));
  if (separator === "#") return fail(message("tracks.tathamSeed", TATHAM));
  const size = { width: Number(columns), height: Number(rows) };
  const [min, max] = [MIN_TATHAM_SIDE, MAX_SIDE];
  if (Object.values(size).some((side) => side < min || side > max))
    return fail(message("tracks.tathamSize", { text: excerpt(heading.slice(0, -1)), min, max, ...TATHAM }));
  const layout = layoutOf(size);
  const [grid = "", ...counts] = id.slice(heading.length).split(",");
  const givens = parseTathamGrid(grid, layout);
  if (!givens.ok) return givens;

  const bad = counts.find((count) => !/^S?\d\d?$/.test(count));
  if (bad !== undefined) return fail(message("tracks.tathamBadCount", { text: excerpt(bad), ...TATHAM }));
  if (counts.length !== layout.lines.length)
    return fail(message("tracks.tathamLineCount", { count: counts.length, size, ...TATHAM }));
  const [exit = Infinity, entry = -1, extra] = layout.lines.filter((line) => counts[line]?.startsWith("S"));
  if (exit >= size.width || entry < size.width || extra !== undefined)
    return fail(message("tracks.tathamEnds", TATHAM));
  return ok({
    layout,
    counts: counts.map((count) => Number(count.replace("S", ""))),
    ends: [
      { cell: layout.cellsOf(entry)[0] ?? 0, side: WEST },
      { cell: layout.cellsOf(exit).at(-1) ?? 0, side: SOUTH },
    ],
    givens: givens.value,
  });
}

function parseTathamGrid(grid: string, { cells, size }: Layout): Result<Given[]> {
  const givens: Given[] = [];
  let cell = 0;
  for (const [at, symbol] of [...grid].entries()) {
    const piece = TATHAM_PIECES.get(symbol);
    if (piece) givens.push({ cell: cell++, piece });
    else if (TATHAM_GAPS.includes(symbol)) cell += TATHAM_GAPS.indexOf(symbol);
    else return fail(message("tracks.tathamBadSymbol", { text: excerpt(symbol), at, ...TATHAM }));
  }
  if (cell === cells.length) return ok(givens);
  return fail(message("tracks.tathamCellCount", { count: cell, size, ...TATHAM }));
}
