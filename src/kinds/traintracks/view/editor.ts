// Editing Train Tracks: a tap cycles a piece, raises a count, or moves an end.

import { message } from "../../../messages/message.ts";
import type { Puzzle } from "../../../puzzles/core/kind.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import { type Cell, type Line, OPPOSITE, type Side, sameCell } from "../../../shared/grid.ts";
import { type ClueEditor, isInner, sidesByNearness } from "../../../touch/editor.ts";
import { CLEARING_KEYS, cellUnder, type Point } from "../../../touch/gestures.ts";
import type { TracksClues } from "../format/clues.ts";
import { traintracks } from "../index.ts";
import type { TracksScene } from "../play/board.ts";

type End = TracksClues["ends"][number];
type Piece = TracksClues["pieces"][number];

/** In the order of taps, from none. */
const SHAPES: readonly (readonly Side[])[] = [
  [],
  ["E", "W"],
  ["N", "S"],
  ["S", "E"],
  ["S", "W"],
  ["N", "W"],
  ["N", "E"],
];

const sizeOf = ({ columns, rows }: TracksClues) => ({ width: columns.length, height: rows.length });

/** Whether it leaves the board just where the ends say that the track does. */
function suitsEnds(clues: TracksClues, { cell, sides }: Piece): boolean {
  const exits = clues.ends.filter((end) => sameCell(end.cell, cell)).map(({ side }) => side);
  const leaving = sides.filter((side) => !isInner(sizeOf(clues), cell, side));
  return leaving.length === exits.length && exits.every((side) => leaving.includes(side));
}

/** Most codes can name an end only by its piece, so where one must, a bare end gets a straight. */
function withEnds(clues: TracksClues, ends: readonly End[]): Result<Puzzle> {
  const pieces = clues.pieces.filter((piece) => suitsEnds({ ...clues, ends }, piece));
  const bare = traintracks.fromClues({ ...clues, ends, pieces });
  if (bare.ok) return bare;
  const straights = ends
    .filter((end) => !pieces.some(({ cell }) => sameCell(cell, end.cell)))
    .map(({ cell, side }) => ({ cell, sides: [side, OPPOSITE[side]] }));
  return traintracks.fromClues({ ...clues, ends, pieces: [...pieces, ...straights] });
}

/** The brushes that move them, in the order of the clues' ends. */
const ENDS = ["A", "B"];

/** With no end in hand, the nearer one moves. */
function withEndMoved(clues: TracksClues, brush: string, to: End): Result<Puzzle> {
  const distance = ({ cell }: End) => Math.hypot(cell.x - to.cell.x, cell.y - to.cell.y);
  const moved =
    clues.ends[ENDS.indexOf(brush)] ?? clues.ends.toSorted((a, b) => distance(a) - distance(b))[0];
  return withEnds(clues, [...clues.ends.filter((end) => end !== moved), to]);
}

function withPiece(clues: TracksClues, piece: Piece): Result<Puzzle> {
  const others = clues.pieces.filter(({ cell }) => !sameCell(cell, piece.cell));
  return traintracks.fromClues({ ...clues, pieces: piece.sides.length > 0 ? [...others, piece] : others });
}

function withNextPiece(clues: TracksClues, cell: Cell, backwards: boolean): Result<Puzzle> | undefined {
  const held = clues.pieces.find((piece) => sameCell(piece.cell, cell))?.sides ?? [];
  const place = SHAPES.findIndex((sides) => sides.toSorted().join() === held.toSorted().join());
  const later = [...SHAPES.slice(place + 1), ...SHAPES.slice(0, place)];
  return (backwards ? later.reverse() : later)
    .filter((sides) => sides.length === 0 || suitsEnds(clues, { cell, sides }))
    .map((sides) => withPiece(clues, { cell, sides }))
    .find((edited) => edited.ok);
}

/** The counts stand above the board and to its right. */
function withCountStepped(clues: TracksClues, point: Point, backwards: boolean): Result<Puzzle> {
  const { x, y } = cellUnder(point);
  const { width, height } = sizeOf(clues);
  const stepped = (counts: readonly number[], at: number, max: number) =>
    counts.map((count, index) => (index === at ? (count + (backwards ? max : 1)) % (max + 1) : count));
  return traintracks.fromClues({
    ...clues,
    columns: y < 0 ? stepped(clues.columns, x, height) : clues.columns,
    rows: x >= width ? stepped(clues.rows, y, width) : clues.rows,
  });
}

export const editor: ClueEditor<TracksScene, TracksClues> = {
  brushes: [
    {
      name: "pieces",
      label: message("editor.brush.pieces"),
      tip: message("editor.tip.clues", { kind: "traintracks" }),
    },
    ...ENDS.map((end) => ({
      name: end,
      label: message("editor.brush.end", { end }),
      tip: message("editor.tip.end", { end }),
    })),
  ],
  takesMarks: true,
  withTypedCounts,
  blank({ width, height }) {
    const [columns, rows] = [new Array<number>(width).fill(0), new Array<number>(height).fill(0)];
    return withEnds({ columns, rows, ends: [], pieces: [] }, [
      { cell: { x: 0, y: Math.floor(height / 3) }, side: "W" },
      { cell: { x: Math.floor((2 * width) / 3), y: height - 1 }, side: "S" },
    ]);
  },
  gestures(draft, brush) {
    const { size, clues } = draft;

    function moveEnd(cell: Cell, sides: readonly Side[]): void {
      const side = sides.find((each) => !isInner(size, cell, each));
      if (side) draft.push(withEndMoved(clues(), brush, { cell, side }));
    }

    return {
      tap(cell, backwards, point = { x: cell.x + 0.5, y: cell.y + 0.5 }) {
        if (ENDS.includes(brush)) moveEnd(cell, sidesByNearness(cell, point));
        else draft.push(withNextPiece(clues(), cell, backwards));
      },
      tapMargin(point, backwards) {
        if (!ENDS.includes(brush)) return draft.push(withCountStepped(clues(), point, backwards));
        const { width, height } = size;
        const within = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));
        const cell = cellUnder({ x: within(point.x, width), y: within(point.y, height) });
        moveEnd(cell, sidesByNearness(cell, point));
      },
      arrow(cell, side, shift) {
        if (shift) moveEnd(cell, [side]);
        return undefined;
      },
      key(cell, key) {
        if (CLEARING_KEYS.includes(key)) draft.push(withPiece(clues(), { cell, sides: [] }));
      },
    };
  },
};

/** Numbers with anything between them, or single digits with nothing. */
function parseCounts(
  text: string,
  direction: Line["direction"],
  count: number,
  max: number,
): Result<number[]> {
  const words = text.match(/\d+/g) ?? [];
  const counts = (words.length === count ? words : [...words.join("")]).map(Number);
  if (counts.length === count && counts.every((each) => each <= max)) return ok(counts);
  return fail(message("editor.badCounts", { direction, count, max }));
}

function withTypedCounts(clues: TracksClues, typed: { columns: string; rows: string }): Result<Puzzle> {
  const { width, height } = sizeOf(clues);
  const columns = parseCounts(typed.columns, "column", width, height);
  if (!columns.ok) return columns;
  const rows = parseCounts(typed.rows, "row", height, width);
  if (!rows.ok) return rows;
  return traintracks.fromClues({ ...clues, columns: columns.value, rows: rows.value });
}
