// Walls and trails, as stamps.
import { grown, type Layout } from "../../../render/draw/layout.ts";
import { block, type Stamp, sprite } from "../../../render/draw/stamps.ts";
import type { Colour } from "../../../render/draw/theme.ts";
import type { Area, Cell, Side, Size } from "../../../shared/grid.ts";

/** Thinner than this, a round end cannot be seen. */
const MIN_ROUNDED_THICKNESS = 6;

export const capsule = sprite((pen, { width, height }, colour: Colour) => {
  pen.rounded({ x: -width / 2, y: -height / 2, width, height }, Math.min(width, height) / 2).fill(colour);
});

/** A level or upright line, given as an area with no thickness. */
export function bar(line: Area, reach: number, colour: Colour): Stamp {
  return (2 * reach < MIN_ROUNDED_THICKNESS ? block : capsule)(grown(line, reach), colour);
}

/** Calls `found` for each unbroken run of places, from 0 to `count`, that pass a test. */
function eachRun(
  count: number,
  test: (n: number) => boolean,
  found: (first: number, length: number) => void,
) {
  for (let first = 0; first < count; first++) {
    let length = 0;
    while (first + length < count && test(first + length)) length++;
    if (length > 0) found(first, length);
    first += length;
  }
}

/** Each straight run of walls is one bar, which reaches that far to either side. */
export function wallBars(
  size: Size,
  hasWall: (cell: Cell, side: Side) => boolean,
  { box }: Layout,
  reach: number,
): Stamp[] {
  const { width, height } = size;
  const stamps: Stamp[] = [];
  const add = (line: Area) => stamps.push(bar(box(line), reach, "ink"));
  for (let y = 0; y <= height; y++) {
    const walled = (x: number) => (y < height ? hasWall({ x, y }, "N") : hasWall({ x, y: y - 1 }, "S"));
    eachRun(width, walled, (x, length) => add({ x, y, width: length, height: 0 }));
  }
  for (let x = 0; x <= width; x++) {
    const walled = (y: number) => (x < width ? hasWall({ x, y }, "W") : hasWall({ x: x - 1, y }, "E"));
    eachRun(height, walled, (y, length) => add({ x, y, width: 0, height: length }));
  }
  return stamps;
}

/** The trail as straight stretches, from the middle of one cell to the middle of another. */
export function stretches(trail: readonly Cell[]): Area[] {
  const bends = trail.filter((_, index) => {
    const [before, after] = [trail[index - 1], trail[index + 1]];
    return !before || !after || (before.x !== after.x && before.y !== after.y);
  });
  return bends.slice(1).map((to, index) => {
    const from = bends[index] ?? to;
    return {
      x: Math.min(from.x, to.x) + 0.5,
      y: Math.min(from.y, to.y) + 0.5,
      width: Math.abs(to.x - from.x),
      height: Math.abs(to.y - from.y),
    };
  });
}

/** The point some steps along the trail, which need not be a whole number of them. */
export function pointOn(trail: readonly Cell[], steps: number): Area[] {
  const [from, to] = [trail[Math.floor(steps)], trail[Math.ceil(steps)]];
  if (!from || !to) return [];
  const between = (a: number, b: number) => a + (b - a) * (steps % 1) + 0.5;
  return [{ x: between(from.x, to.x), y: between(from.y, to.y), width: 0, height: 0 }];
}

/** Two dots a step, for the trail after its first cells. */
export const dots = (trail: readonly Cell[], skipped: number): Area[] =>
  trail
    .slice(skipped)
    .flatMap((_, index) => [-0.5, 0].flatMap((back) => pointOn(trail, skipped + index + back)));
