// Draws a solution on the picture that it was read from, in that picture's perspective.
import type { Context2D } from "../render/draw/pen.ts";
import type { Cell } from "../shared/grid.ts";
import { distance } from "./image/geometry.ts";
import { type Place, projectionOf } from "./place.ts";
import { inCell, type Stroke } from "./sketch.ts";

export type Canvas = Pick<
  Context2D,
  | "save"
  | "restore"
  | "beginPath"
  | "moveTo"
  | "lineTo"
  | "stroke"
  | "fill"
  | "fillStyle"
  | "strokeStyle"
  | "lineWidth"
  | "lineCap"
  | "lineJoin"
>;

/** Under every stroke, so that it shows on a dark picture too. */
const HALO = { colour: "#ffffffd9", width: 0.07 };

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
] as const;

/** Covers a player's wrong mark, so that the right one can be read in its place. */
export const correction = (cell: Cell): Stroke => ({
  points: CORNERS.map(([x, y]) => inCell(cell, { x: 0.42 * x, y: 0.42 * y })),
  colour: "#d92638",
  width: 0.08,
  fill: "#ffe9e9f2",
});

/** A sketch's strokes in the picture's pixels, and in the order to draw them. */
export function laidOn(place: Place, strokes: readonly Stroke[]): Stroke[] {
  const { size, corners } = place;
  const project = projectionOf(place);
  const cellSide = distance(corners[0], corners[2]) / Math.hypot(size.width, size.height);
  const halos = strokes.map((stroke) => ({ ...stroke, ...HALO, width: stroke.width + HALO.width }));
  return [...halos, ...strokes].map((stroke) => ({
    ...stroke,
    points: stroke.points.map(project),
    width: stroke.width * cellSide,
  }));
}

/** The context's units must be the picture's pixels. */
export function drawLines(context: Canvas, lines: readonly Stroke[]): void {
  context.save();
  context.lineCap = "round";
  context.lineJoin = "round";
  for (const { points, colour, width, fill } of lines) {
    context.beginPath();
    for (const [index, { x, y }] of points.entries()) {
      if (index === 0) context.moveTo(x, y);
      else context.lineTo(x, y);
    }
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }
  context.restore();
}
