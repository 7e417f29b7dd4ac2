import type { Layout } from "./layout.ts";
import type { Sides } from "./sides.ts";

export const LONGEST_SIDE = 25;

/** Where the track leaves the board. */
export interface End {
  readonly cell: number;
  readonly side: Sides;
}

export interface Given {
  readonly cell: number;
  readonly piece: Sides;
}

/** A well-formed puzzle. Its clues may still contradict each other. */
export interface Clues {
  readonly layout: Layout;
  /** How many pieces each line holds. */
  readonly counts: readonly number[];
  readonly ends: readonly [a: End, b: End];
  readonly givens: readonly Given[];
}

/** A whole track: the piece in each cell, with no sides for an empty one. */
export type Track = readonly Sides[];

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, n) => total + n, 0);

export const columnCounts = ({ counts, layout }: Clues): number[] => counts.slice(0, layout.width);

export const rowCounts = ({ counts, layout }: Clues): number[] => counts.slice(layout.width);

/** The sides on which the track leaves the board from a cell: none, unless it is at A or B. */
export const exitsAt = ({ ends: [a, b] }: Clues, cell: number): Sides =>
  (a.cell === cell ? a.side : 0) | (b.cell === cell ? b.side : 0);

export const differences = (one: Track, other: Track): number[] =>
  one.flatMap((piece, cell) => (piece === other[cell] ? [] : [cell]));
