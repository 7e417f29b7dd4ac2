import { type Size, sizeName } from "../core/grid.ts";
import { legalPatterns } from "./patterns.ts";

const SHORTEST_SIDE = 4;

/** What is wrong with a size, if anything. */
export function sizeProblem(title: string, longestSide: number, size: Size): string | undefined {
  const sides = [size.width, size.height];
  if (sides.some((side) => side < SHORTEST_SIDE || side > longestSide)) {
    return `${title} grids have ${SHORTEST_SIDE} to ${longestSide} cells a side, so ${sizeName(size)} will not do.`;
  }
  if (sides.some((side) => side % 2 !== 0)) {
    return `Every line is split half and half, so both sides must be even, and ${sizeName(size)} will not do.`;
  }
  return undefined;
}

/** Says so when a size has more lines than there are different ways to fill one. */
export function tooFewLines(size: Size): string | undefined {
  const { width, height } = size;
  const [length, lines, name] = width < height ? [width, height, "rows"] : [height, width, "columns"];
  const ways = legalPatterns(length).length;
  if (lines <= ways) return undefined;
  return `At ${sizeName(size)} all ${lines} ${name} must differ, but there are only ${ways} ways to fill ${length} cells.`;
}
