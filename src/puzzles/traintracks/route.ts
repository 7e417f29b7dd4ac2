// A track as a walk from cell to cell.
import type { End, Track } from "./clues.ts";
import type { Layout } from "./layout.ts";
import { has, isPiece, opposite, type Sides, without } from "./sides.ts";

/** The rails of a walk that enters its first cell by one side and leaves its last by another, or by none. */
export function trackAlong(layout: Layout, walk: readonly number[], entry: Sides, exit: Sides): Track {
  const track = layout.cells.map(() => 0);
  let back = entry;
  walk.forEach((cell, at) => {
    const next = walk[at + 1];
    const ahead = next === undefined ? exit : layout.facing(cell, next);
    track[cell] = back | ahead;
    back = opposite(ahead);
  });
  return track;
}

interface Ride {
  readonly cells: readonly number[];
  readonly ending: "edge" | "loop" | "gap";
}

/** Follows whole pieces, coming into the first by the side given. */
export function ride(layout: Layout, track: Track, from: End): Ride {
  const cells: number[] = [];
  let { cell, side: back } = from;
  do {
    const piece = track[cell] ?? 0;
    if (!isPiece(piece) || !has(piece, back)) return { cells, ending: "gap" };
    cells.push(cell);
    const ahead = without(piece, back);
    if (has(layout.border(cell), ahead)) return { cells, ending: "edge" };
    cell = layout.next(cell, ahead);
    back = opposite(ahead);
  } while (cell !== from.cell || back !== from.side);
  return { cells, ending: "loop" };
}
