// Reads a maze as people paste it: its bits in any layout, or a drawing.
import { message } from "../../../messages/message.ts";
import type { Options } from "../../../puzzles/core/kind.ts";
import { arrayIn } from "../../../puzzles/input/arrays.ts";
import { excerpt } from "../../../puzzles/input/excerpt.ts";
import { readOne } from "../../../puzzles/input/passages.ts";
import { ROW_BREAKS } from "../../../puzzles/input/rows.ts";
import { MAX_TEXT_LENGTH, tooLong, unwrap } from "../../../puzzles/input/text.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import type { Size } from "../../../shared/grid.ts";
import { MAX_SIDE, type Maze } from "./clues.ts";
import { decodePlan, encode, planLength, withEnds } from "./code.ts";
import { diagramIn } from "./read/diagram.ts";
import { gapsIn, type MazeMap, mazeFromMap } from "./read/map.ts";
import { tilesIn } from "./read/tiles.ts";
import { hasWallsOfZero, inverted, saysZeroIsWall } from "./read/zeros.ts";

/** Room for the largest maze as the command line prints it, code and diagram together. */
const MAX_MAZE_LENGTH = 10_000_000;
/** A text with a smaller share of bits than this is no slip in a plan. */
const MOSTLY = 0.7;
const MAX_HEADING_LENGTH = 120;
/** More than the rows of the largest plan, even with a break on both sides of each. */
const MAX_PIECES = 5 * MAX_SIDE;

const UNKNOWN = message("input.unknownForm", {
  example: message("input.example", { example: "2x2:1111110101101011000111111" }),
});

const SIZE = /(\d{1,6}) *[x×] *(\d{1,6})/i;
const SIZE_PREFIX = /^\(?(\d{1,6})(?: *[x×] *(\d{1,6})\)?(?: *:|\s)| *:)/i;
/** Rows and columns of bits, in either order, on a line above them. */
const SIZE_LINE = /^(?=[^\n]{0,8}[2-9])\d{1,4}(?:[ ,]+\d{1,4})? *\n/;
const NOT_A_BIT = /[^01\s/;|,"'`[\]]/u;

export function parse(typed: string, options: Options): Result<Maze> {
  const refusal = tooLong(typed, MAX_MAZE_LENGTH);
  if (refusal) return refusal;
  const zeroIsWall = saysZeroIsWall(typed.slice(0, MAX_TEXT_LENGTH));
  return readOne(typed, {
    read: (text) => parseDrawnOrArray(text, options, zeroIsWall),
    unknown: UNKNOWN,
    // Two lines are more likely the half of a map whose middle row has no wall.
    standsAlone: (part) => part.split("\n", 3).length > 2 || SIZE_PREFIX.test(part),
    repeats: (one, other) => encode(one) === encode(other),
  });
}

function parseDrawnOrArray(text: string, options: Options, zeroIsWall: boolean): Result<Maze> {
  const maze = parseDrawn(text, options, zeroIsWall);
  const rows = maze.ok || text.length > MAX_TEXT_LENGTH ? undefined : arrayIn(text);
  return rows ? parseDrawn(rows.replaceAll("/", "\n"), options, zeroIsWall) : maze;
}

function parseDrawn(text: string, options: Options, zeroIsWall: boolean): Result<Maze> {
  const inner = unwrap(text);
  const map = diagramIn(inner);
  if (map) return map.ok ? mazeFromMap(map.value, options) : map;
  const bits = inner.trimStart().replace(SIZE_LINE, "");
  const isDrawn = NOT_A_BIT.test(bits.replace(SIZE_PREFIX, "")) || isDrawnInOneDigit(bits);
  const tiles = isDrawn ? tilesIn(unwrap(text, { keepsBlankLines: true }), zeroIsWall) : undefined;
  if (tiles) return tiles.ok ? mazeFromMap(tiles.value, options) : tiles;
  return parseBits(bits, text.slice(0, MAX_HEADING_LENGTH), options, zeroIsWall);
}

/** Walls of 0 or of 1, with spaces between them that do more than part the bits. */
const isDrawnInOneDigit = (text: string): boolean =>
  !(text.includes("0") && text.includes("1")) &&
  /\d/.test(text) &&
  new Set(text.match(/(?<=\d) *(?=\d)/g)).size > 1;

const bitsIn = (text: string): string => text.replace(/[^01]+/g, "");

/** `heading` is the text before it was unwrapped, whose title may be the only mention of the size. */
function parseBits(text: string, heading: string, options: Options, zeroIsWall: boolean): Result<Maze> {
  const prefix = SIZE_PREFIX.exec(text);
  const body = text.slice(prefix?.[0].length);
  const stray = NOT_A_BIT.exec(body);
  const plan = bitsIn(body);
  if (stray && !prefix && plan.length < MOSTLY * body.replace(/[\s,]/g, "").length) return fail(UNKNOWN);
  if (stray) return fail(message("maze.notABit", { text: excerpt(stray[0]), at: stray.index }));
  if (plan === "") return fail(message("maze.none"));

  const titled = sizeIn(SIZE.exec(heading));
  const size = sizeIn(prefix) ?? (titled && planLength(titled) === plan.length ? titled : undefined);
  const rows = size ? [] : rowLengths(body);
  const map = openMap(plan, rows, zeroIsWall);
  if (map) return mazeFromMap(map, options);
  const measured = size ? ok(size) : sizeOfPlan(rows, plan.length);
  const maze = measured.ok ? decodePlan(measured.value, plan) : measured;
  return maze.ok ? withEnds(maze.value, options) : maze;
}

/** Bits with a gap in their border are a map. Closed ones must be a plan, so that a slip in one is reported. */
function openMap(plan: string, rows: readonly number[], zeroIsWall: boolean): MazeMap | undefined {
  const [width = 0] = rows;
  if (width === 0 || width > 2 * MAX_SIDE + 1 || rows.some((row) => row !== width)) return undefined;
  const map = rows.map((_, y) => plan.slice(y * width, (y + 1) * width));
  if (zeroIsWall || hasWallsOfZero(map)) return inverted(map);
  return gapsIn(map).length > 0 ? map : undefined;
}

function sizeIn(match: RegExpExecArray | null): Size | undefined {
  return match ? { width: Number(match[1]), height: Number(match[2] ?? match[1]) } : undefined;
}

/** The size of a plan that came without one: by its rows, or else as a square. */
function sizeOfPlan(rows: readonly number[], length: number): Result<Size> {
  const [columns = 0] = rows;
  const ragged = rows.findIndex((row) => row !== columns);
  const isPlan = (side: number) => side % 2 === 1;
  if (ragged < 0 && isPlan(columns) && isPlan(rows.length)) {
    return ok({ width: (columns - 1) / 2, height: (rows.length - 1) / 2 });
  }
  const side = Math.sqrt(length);
  if (isPlan(side)) return ok({ width: (side - 1) / 2, height: (side - 1) / 2 });
  if (ragged >= 0)
    return fail(message("maze.raggedRows", { y: ragged, length: rows[ragged] ?? 0, expected: columns }));
  if (rows.length > 0)
    return fail(message("maze.evenPlan", { size: { width: columns, height: rows.length } }));
  return fail(message("maze.notSquare", { length }));
}

/** Empty if nothing shows where the rows end. Only lengths are kept, as a plan may have millions of bits. */
function rowLengths(body: string): number[] {
  const readings = [/\n/, ...ROW_BREAKS]
    .map((rowBreak) => body.split(rowBreak, MAX_PIECES))
    .filter((pieces) => pieces.length > 1 && pieces.length < MAX_PIECES)
    .map((pieces) => pieces.map((piece) => bitsIn(piece).length).filter((length) => length > 0))
    .filter((rows) => rows.length > 1 && rows.every((length) => length > 1));
  return readings.find((rows) => rows.every((length) => length === rows[0])) ?? readings[0] ?? [];
}
