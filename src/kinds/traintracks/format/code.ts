// The three codes, as the product writes them:
// - the newspaper's, which counts rows from the bottom: `54-14134544-54234341-48EW.53NE`
// - the long one, for any size and any ends: `1,4,1,3,4,5,4,4/5,4,2,3,4,3,4,1/d1EW,a4EW,e6NE,d8NS`
// - a game ID of Tracks, in Simon Tatham's Portable Puzzle Collection: `6x6:l6m3f9b,2,1,3,S4,5,4,2,6,S2,4,3,2`

import { message } from "../../../messages/message.ts";
import { excerpt } from "../../../puzzles/input/excerpt.ts";
import { fail, type Result } from "../../../shared/errors.ts";
import {
  type Cell,
  cellAt,
  cellName,
  isInside,
  neighbour,
  parseCell,
  sameCell,
  sizeName,
} from "../../../shared/grid.ts";
import {
  type Clues,
  columnCounts,
  type End,
  fitsLong,
  fitsTimes,
  fromPlain,
  type Given,
  rowCounts,
  type TracksClues,
} from "./clues.ts";
import type { Layout } from "./layout.ts";
import { ACROSS, encodeSides, type Sides, sidesNamed, UPRIGHT, WEST, writtenSides } from "./sides.ts";

/** Room for a long code with every piece in every cell of the largest board. */
const MAX_CODE_LENGTH = 25_000;

/** In a Tatham ID, a letter's place here is how many cells it skips. */
export const TATHAM_GAPS = " abcdefghijklmnopqrstuvwxyz";
export const TATHAM_PIECES: ReadonlyMap<string, Sides> = new Map(
  Object.entries({ 3: "NE", 5: "EW", 6: "NW", 9: "SE", A: "NS", C: "SW" }).map(([digit, name]) => [
    digit,
    sidesNamed(name),
  ]),
);
const TATHAM_DIGITS = new Map([...TATHAM_PIECES].map(([digit, piece]) => [piece, digit]));

/** Only a Tatham ID can name an end without giving its piece. */
export function encode(clues: Clues): string {
  if (fitsTimes(clues)) return encodeTimes(clues);
  return fitsLong(clues) ? encodeLong(clues) : encodeTatham(clues);
}

/** A Times code leaves out the piece at an end if it is this one. */
export const straightAt = ({ cell, side }: End): Given => ({ cell, piece: side === WEST ? ACROSS : UPRIGHT });

export function encodeTimesPiece(layout: Layout, { cell, piece }: Given): string {
  const { x, y } = layout.cellAt(cell);
  return `${x + 1}${layout.size.height - y}${encodeSides(piece)}`;
}

function encodeTimes(clues: Clues): string {
  const { layout, ends, givens } = clues;
  const [a, b] = ends;
  const isImplied = ({ cell, piece }: Given) =>
    a.cell !== b.cell &&
    ends.some((end) => end.cell === cell && straightAt(end).piece === piece) &&
    givens.every((other) => other.cell !== cell || other.piece === piece);
  const pieces = givens.filter((given) => !isImplied(given)).map((given) => encodeTimesPiece(layout, given));
  return [
    `${layout.size.height - layout.cellAt(a.cell).y}${layout.cellAt(b.cell).x + 1}`,
    columnCounts(clues).join(""),
    rowCounts(clues).join(""),
    pieces.sort().join("."),
  ].join("-");
}

function encodeLong(clues: Clues): string {
  const pieces = clues.givens.map(({ cell, piece }) => clues.layout.name(cell) + encodeSides(piece));
  return [columnCounts(clues), rowCounts(clues), pieces].map((part) => part.join(",")).join("/");
}

function encodeTatham({ layout, counts, ends, givens }: Clues): string {
  const symbols = layout.cells.map(() => ".");
  for (const { cell, piece } of givens) symbols[cell] = TATHAM_DIGITS.get(piece) ?? ".";
  const grid = symbols.join("").replace(/\.{1,26}/g, (gap) => TATHAM_GAPS.charAt(gap.length));
  const marked = [layout.rowOf(ends[0].cell), layout.columnOf(ends[1].cell)];
  return `${sizeName(layout.size)}:${grid},${counts.map((count, line) => (marked.includes(line) ? `S${count}` : count))}`;
}

/** A code is accepted only if writing its puzzle gives the same code back. */
export function decode(code: string): Result<Clues> {
  const plain =
    code.length > MAX_CODE_LENGTH ? undefined : (decodeTimes(code) ?? decodeLong(code) ?? decodeTatham(code));
  const clues = plain && fromPlain(plain);
  if (clues?.ok && encode(clues.value) === code) return clues;
  return fail(message("code.notCanonical", { text: excerpt(code) }));
}

const pieceNamed = (cell: Cell, letters: string) => ({ cell, sides: writtenSides(sidesNamed(letters)) });

function decodeTimes(code: string): TracksClues | undefined {
  const [, entry, exit, columns, rows, listed = ""] = /^(\d)(\d)-(\d+)-(\d+)-([\dNSEW.]*)$/.exec(code) ?? [];
  if (!columns || !rows) return undefined;
  const cellOf = (column = "", row = "") => ({ x: Number(column) - 1, y: rows.length - Number(row) });
  const [a, b] = [cellOf("1", entry), cellOf(exit, "1")];
  const pieces = [...listed.matchAll(/(\d)(\d)([NSEW]{2})/g)].map(([, column, row, letters = ""]) =>
    pieceNamed(cellOf(column, row), letters),
  );
  const implied = [pieceNamed(a, "EW"), pieceNamed(b, "NS")].filter(
    (straight) => !pieces.some(({ cell }) => sameCell(cell, straight.cell)),
  );
  return {
    columns: [...columns].map(Number),
    rows: [...rows].map(Number),
    ends: [
      { cell: a, side: "W" },
      { cell: b, side: "S" },
    ],
    pieces: [...implied, ...pieces],
  };
}

function decodeLong(code: string): TracksClues | undefined {
  const [, columnList, rowList, listed = ""] = /^([\d,]+)\/([\d,]+)\/([\w,]+)$/.exec(code) ?? [];
  if (!columnList || !rowList) return undefined;
  const [columns, rows] = [columnList.split(",").map(Number), rowList.split(",").map(Number)];
  const size = { width: columns.length, height: rows.length };
  const pieces = listed.split(",").flatMap((name) => {
    const cell = parseCell(name.slice(0, -2));
    return cell ? [pieceNamed(cell, name.slice(-2))] : [];
  });
  const exits = pieces.flatMap(({ cell, sides }) =>
    sides.filter((side) => !isInside(size, neighbour(cell, side))).map((side) => ({ cell, side })),
  );
  // Two pieces that clash in one cell can share an end.
  const ends = new Map(exits.map((end) => [cellName(end.cell) + end.side, end]));
  return { columns, rows, ends: [...ends.values()], pieces };
}

function decodeTatham(code: string): TracksClues | undefined {
  const [, width, height, grid, list] = /^(\d\d?)x(\d\d?):(\w+),([\dS,]+)$/.exec(code) ?? [];
  if (!grid || !list) return undefined;
  const size = { width: Number(width), height: Number(height) };
  const pieces = [];
  let index = 0;
  for (const symbol of grid) {
    const piece = TATHAM_PIECES.get(symbol);
    if (piece) pieces.push({ cell: cellAt(size, index), sides: writtenSides(piece) });
    index += piece ? 1 : TATHAM_GAPS.indexOf(symbol);
  }
  const written = list.split(",");
  const counts = written.map((count) => Number(count.replace("S", "")));
  const marksEnd = (count: string) => count.startsWith("S");
  return {
    columns: counts.slice(0, size.width),
    rows: counts.slice(size.width),
    ends: [
      { cell: { x: 0, y: written.findLastIndex(marksEnd) - size.width }, side: "W" },
      { cell: { x: written.findIndex(marksEnd), y: size.height - 1 }, side: "S" },
    ],
    pieces,
  };
}
