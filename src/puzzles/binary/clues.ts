import type { Size } from "../core/grid.ts";

export type Value = 0 | 1;

export const VALUES: readonly Value[] = [0, 1];

export const opposite = (value: Value): Value => (value === 0 ? 1 : 0);

/** Every cell in reading order, with `undefined` for a blank. */
export type Values = readonly (Value | undefined)[];

/** Joins two neighbours, given by their places in reading order. */
export interface Sign {
  readonly first: number;
  readonly second: number;
  readonly same: boolean;
}

/** Everything that a puzzle states. */
export interface Clues {
  readonly size: Size;
  readonly givens: Values;
  readonly signs: readonly Sign[];
  /** Whether no two rows, nor two columns, may be equal. */
  readonly distinct: boolean;
}

export const noClues = (size: Size, distinct: boolean): Clues => ({
  size,
  givens: new Array<undefined>(size.width * size.height).fill(undefined),
  signs: [],
  distinct,
});

export const rowsOf = <T>({ width, height }: Size, cells: readonly T[]): T[][] =>
  Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));

/** The places in reading order that pass a test. */
export const indexesWhere = <T>(cells: readonly T[], test: (cell: T, index: number) => boolean): number[] =>
  cells.flatMap((cell, index) => (test(cell, index) ? [index] : []));
