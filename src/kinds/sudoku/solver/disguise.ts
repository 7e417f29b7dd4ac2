// Shuffles a grid's digits, bands and lines, none of which changes the reasoning that solves it.
import type { Random } from "../../../puzzles/core/random.ts";
import { boxOf, digitsTo, type Grid } from "../format/clues.ts";

/** Gives a function that shuffles any grid of that side in one and the same way. */
export function disguiser(side: number, random: Random): (grid: Grid) => Grid {
  const shuffled = (count: number) => random.shuffle([...Array(count).keys()]);
  const lines = (band: number) =>
    shuffled(side / band).flatMap((first) => shuffled(band).map((line) => first * band + line));
  const { width, height } = boxOf(side);
  const [columns, rows, digits] = [lines(width), lines(height), [0, ...random.shuffle(digitsTo(side))]];
  return (grid) => rows.flatMap((y) => columns.map((x) => digits[grid[y * side + x] ?? 0] ?? 0));
}
