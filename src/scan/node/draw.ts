// A picture with its solution drawn on it, as a file's bytes.

import sharp, { type Sharp } from "sharp";
import type { Result } from "../../shared/errors.ts";
import type { Size } from "../../shared/grid.ts";
import type { Pixels } from "../image/pixels.ts";
import type { Stroke } from "../sketch.ts";
import { type PictureFile, reduced, resized, unlessDamaged } from "./decode.ts";

export type PictureFormat = "png" | "jpeg" | "webp";

/** `picture` is `size` large, and the lines are measured in `whole`. */
function withSolution(
  picture: Sharp,
  size: Size,
  whole: Size,
  lines: readonly Stroke[],
  format: PictureFormat,
) {
  const polylines = lines.map(({ points, colour, width, fill = "none" }) => {
    const path = points.map(({ x, y }) => `${x},${y}`).join(" ");
    return `<polyline points="${path}" stroke="${colour}" stroke-width="${width}" fill="${fill}"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}"
    viewBox="0 0 ${whole.width} ${whole.height}" stroke-linecap="round" stroke-linejoin="round">
    ${polylines.join("")}</svg>`;
  const drawn = picture.composite([{ input: Buffer.from(svg) }]);
  // A JPEG's best coding is found only with all of it in memory.
  return format === "jpeg"
    ? drawn.flatten({ background: "white" }).jpeg({ quality: 90, optimiseCoding: false }).toBuffer()
    : drawn.toFormat(format).toBuffer();
}

/** The picture with its solution drawn on it, `scale` times smaller than it was. */
export function drawOnPicture(
  file: PictureFile,
  lines: readonly Stroke[],
  format: PictureFormat,
  scale: number,
): Promise<Result<Buffer>> {
  const size = reduced(file, scale);
  return unlessDamaged(withSolution(resized(file, size), size, file, lines, format));
}

/** The same, on pixels that are already decoded. */
export function drawOnPixels(
  pixels: Pixels,
  lines: readonly Stroke[],
  format: PictureFormat = "png",
): Promise<Buffer> {
  const { width, height, data } = pixels;
  return withSolution(sharp(data, { raw: { width, height, channels: 4 } }), pixels, pixels, lines, format);
}
