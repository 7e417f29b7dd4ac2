// What a puzzle must say for its solution to be drawn on a picture, and some strokes to draw it with.
import type { BaseScene } from "../puzzles/core/board.ts";
import type { Cell } from "../shared/grid.ts";
import type { Point } from "./image/geometry.ts";

/** It is kept apart from the puzzle's reader, so that drawing loads no networks. */
export interface Sketch<Scene = BaseScene> {
  /** What a solved board has that the picture of its puzzle lacks. */
  strokes(solved: Scene): Stroke[];
}

/** A line through points, which are measured in cells until it is laid on a picture. */
export interface Stroke {
  readonly points: readonly Point[];
  readonly colour: string;
  readonly width: number;
  /** The colour inside it. */
  readonly fill?: string | undefined;
}

/** Nothing but a wrong mark is red. */
export const WARM = "#d9730d";
export const COOL = "#1c62d6";

const ARC_STEPS = 24;

/** Angles are in turns, clockwise from the right. */
export const arc = (centre: Point, across: number, down: number, from = 0, to = 1): Point[] =>
  Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const angle = 2 * Math.PI * (from + ((to - from) * step) / ARC_STEPS);
    return { x: centre.x + across * Math.cos(angle), y: centre.y + down * Math.sin(angle) };
  });

export const MIDDLE = { x: 0, y: 0 };

export const inCell = (cell: Cell, { x, y }: Point = MIDDLE): Point => ({
  x: cell.x + 0.5 + x,
  y: cell.y + 0.5 + y,
});
