// A picture is a list of stamps, not pixels, so that what two pictures share can be seen without drawing them.
import { type Canvas, createCanvas } from "@napi-rs/canvas";
import { LRUCache } from "lru-cache";
import type { Area, Size } from "../puzzles/core/grid.ts";
import type { Pen } from "./shapes.ts";

export interface Picture extends Size {
  /** From back to front. Together they cover the whole picture. */
  readonly stamps: readonly Stamp[];
}

/** A block of opaque colour or a sprite, on whole pixels. */
export interface Stamp extends Area {
  /** Stamps of one size and look have the same pixels. A block's look is its colour. */
  readonly look: string;
  readonly paint?: (pen: Pen) => void;
}

export const block = ({ x, y, width, height }: Area, colour: string): Stamp => ({
  x,
  y,
  width,
  height,
  look: colour,
});

let spritesDefined = 0;

/**
 * Turns a drawing into a maker of stamps. The drawing has its origin at the centre of the stamp, and must depend
 * on nothing but its arguments: it is painted once and then copied.
 */
export function sprite<Details extends (string | number | boolean)[]>(
  draw: (pen: Pen, size: Size, ...details: Details) => void,
): (area: Area, ...details: Details) => Stamp {
  const name = spritesDefined++;
  return ({ x, y, width, height }, ...details) => ({
    x,
    y,
    width,
    height,
    look: name + JSON.stringify(details),
    paint: (pen) => draw(pen, { width, height }, ...details),
  });
}

/** How many units wide an icon's drawing is. */
const ICON = 100;

/** A square sprite that is drawn from -50 to 50, whatever its size in pixels. */
export function icon<Details extends (string | number | boolean)[]>(
  draw: (pen: Pen, ...details: Details) => void,
): (area: Area, ...details: Details) => Stamp {
  return sprite<Details>((pen, { width, height }, ...details) => {
    pen.scale(width / ICON, height / ICON);
    draw(pen, ...details);
  });
}

export const shifted = (stamps: readonly Stamp[], right: number, down: number): Stamp[] =>
  stamps.map(({ x, y, width, height, look, paint }) => ({
    x: x + right,
    y: y + down,
    width,
    height,
    look,
    paint,
  }));

interface Painted {
  readonly canvas: Canvas;
  /** In reading order, premultiplied, and packed as 0xRRGGBBAA. */
  readonly pixels: Int32Array;
  /** For each row, where its blank margins stop. */
  readonly inked: readonly { readonly first: number; readonly end: number }[];
}

const SPRITE_BYTES = 32 * 2 ** 20;
const sprites = new LRUCache<string, Painted>({
  max: 2000,
  maxSize: SPRITE_BYTES,
  sizeCalculation: ({ pixels }) => 2 * pixels.byteLength,
});

export function painted({ look, width, height }: Stamp, paint: (pen: Pen) => void): Painted {
  const key = `${look}${width}x${height}`;
  let found = sprites.get(key);
  if (!found) {
    const canvas = createCanvas(width, height);
    const pen = canvas.getContext("2d");
    pen.translate(width / 2, height / 2);
    paint(pen);
    const bytes = canvas.data();
    const pixels = new Int32Array(width * height).map((_, index) => bytes.readInt32BE(4 * index));
    const inked = Array.from({ length: height }, (_, y) => {
      const row = pixels.subarray(y * width, (y + 1) * width);
      return { first: row.findIndex(Boolean), end: row.findLastIndex(Boolean) + 1 };
    });
    found = { canvas, pixels, inked };
    sprites.set(key, found);
  }
  return found;
}

export function toCanvas({ width, height, stamps }: Picture): Canvas {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext("2d");
  for (const stamp of stamps) {
    if (stamp.paint) {
      pen.drawImage(painted(stamp, stamp.paint).canvas, stamp.x, stamp.y);
    } else {
      pen.fillStyle = stamp.look;
      pen.fillRect(stamp.x, stamp.y, stamp.width, stamp.height);
    }
  }
  return canvas;
}
