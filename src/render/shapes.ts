import type { SKRSContext2D } from "@napi-rs/canvas";
import type { Area } from "../puzzles/core/grid.ts";
import { font, type Weight } from "./font.ts";
import { shortened } from "./user-text.ts";

export type Pen = SKRSContext2D;
type Point = readonly [x: number, y: number];

export const TURN = 2 * Math.PI;

const polar = (radius: number, angle: number): Point => [radius * Math.cos(angle), radius * Math.sin(angle)];

export function fill(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

export function stroke(pen: Pen, colour: string, width: number, cap: "round" | "butt" = "round"): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = cap;
  pen.lineJoin = "round";
  pen.stroke();
}

// Each of these begins a path, for `fill` or `stroke` to finish.

export function circle(pen: Pen, radius: number, [x, y]: Point = [0, 0]): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
}

export function rounded(pen: Pen, { x, y, width, height }: Area, radius: number): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
}

export function roundedSquare(pen: Pen, reach: number, radius: number): void {
  rounded(pen, { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach }, radius);
}

/** Lines as SVG writes them, with moves and straight strokes only: "M0,0 1,1 M0,1 1,0". */
export function lines(pen: Pen, path: string, scale = 1): void {
  pen.beginPath();
  for (const step of path.split(" ")) {
    const [x = 0, y = 0] = step.replace("M", "").split(",").map(Number);
    if (step.startsWith("M")) pen.moveTo(x * scale, y * scale);
    else pen.lineTo(x * scale, y * scale);
  }
}

export const cross = (pen: Pen, reach: number): void => lines(pen, "M-1,-1 1,1 M-1,1 1,-1", reach);

export const tick = (pen: Pen, reach: number): void => lines(pen, "M-1,0.05 -0.3,0.72 1,-0.68", reach);

export function star(pen: Pen, radius: number): void {
  pen.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    pen.lineTo(...polar(corner % 2 === 0 ? radius : radius / 2, (corner / 10 - 1 / 4) * TURN));
  }
  pen.closePath();
}

/** Draws with the origin moved, and perhaps turned, and then puts the pen back as it was. */
export function at(pen: Pen, [x, y]: Point, draw: () => void, angle = 0): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  draw();
  pen.restore();
}

interface Type {
  readonly size: number;
  readonly colour: string;
  readonly weight?: Weight;
  readonly align?: "left" | "center" | "right";
  /** Longer text is cut short. */
  readonly room?: number;
}

/** Inter's capitals and digits, as a share of the font size. */
const CAP_HEIGHT = 0.727;

/** Writes one line, with `y` half way up its capitals. */
export function write(pen: Pen, text: string, [x, y]: Point, type: Type): void {
  pen.font = font(type.size, type.weight ?? "bold");
  pen.fillStyle = type.colour;
  pen.textAlign = type.align ?? "center";
  const shown = type.room === undefined ? text : shortened(pen, text, type.room);
  pen.fillText(shown, x, y + (type.size * CAP_HEIGHT) / 2);
}
