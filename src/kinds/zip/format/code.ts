// The code: the size, the numbered cells in order, and any walls, as in `3x3:a1,c3:a1-a2`.
import { message, sentences } from "../../../messages/message.ts";
import { excerpt } from "../../../puzzles/input/excerpt.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import { type Cell, cellName, isInside, parseCell, type Size, sizeName } from "../../../shared/grid.ts";
import { type CellPair, type Clues, checkSize, fromPlain, toPlain } from "./clues.ts";

export const EXAMPLE = "4x4:b2,a1,d4,b3:c2-c3";

export function encode(clues: Clues): string {
  const { size, numbers, walls } = toPlain(clues);
  const parted = walls.map((pair) => pair.map(cellName).join("-")).join();
  return `${sizeName(size)}:${numbers.map(cellName).join()}${parted && `:${parted}`}`;
}

function cellsNamed(size: Size, names: readonly string[]): Result<Cell[]> {
  const cells: Cell[] = [];
  for (const name of names) {
    const cell = parseCell(name);
    if (!cell) return fail(message("zip.notACell", { text: excerpt(name) }));
    if (!isInside(size, cell)) return fail(message("zip.offTheBoard", { cell, size }));
    cells.push(cell);
  }
  return ok(cells);
}

/** From the names of the numbered cells, and walls such as `a1-a2`. */
export function fromNames(size: Size, numbered: readonly string[], parted: readonly string[]): Result<Clues> {
  const numbers = checkSize(size) ?? cellsNamed(size, numbered);
  if (!numbers.ok) return numbers;
  const walls: CellPair[] = [];
  for (const wall of parted) {
    const cells = cellsNamed(size, wall.split("-").filter(Boolean));
    if (!cells.ok) return cells;
    const [one, other, third] = cells.value;
    if (!one || !other || third) return fail(message("zip.notAWall", { text: excerpt(wall) }));
    walls.push([one, other]);
  }
  return fromPlain({ size, numbers: numbers.value, walls });
}

export const withExample = <Value>(read: Result<Value>): Result<Value> =>
  read.ok ? read : fail(sentences(read.message, message("input.example", { example: EXAMPLE })));

export function decode(code: string): Result<Clues> {
  const [, width, height, numbers = "", walls = ""] = /^(\d+)x(\d+):([^:]*):?(.*)$/.exec(code) ?? [];
  const listed = (items: string) => items.split(",").filter(Boolean);
  const clues = fromNames({ width: Number(width), height: Number(height) }, listed(numbers), listed(walls));
  return clues.ok && encode(clues.value) === code
    ? clues
    : fail(message("code.notCanonical", { text: excerpt(code) }));
}
