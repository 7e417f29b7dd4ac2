// Copies stamps straight into a PNG's rows. Reading a canvas back for every picture would cost more than all the
// rest, mostly in the garbage collections that its buffers set off.
import type { Area } from "../puzzles/core/grid.ts";
import type { Palette } from "./palette.ts";
import { painted, type Stamp } from "./picture.ts";
import { ROW_PREFIX } from "./png.ts";

let scratch = new Uint8Array(0);

/** A band of a picture, of its full width, as rows of palette entries. They last until the next call. */
export function rasterise(band: Omit<Area, "x">, stamps: readonly Stamp[], palette: Palette): Uint8Array {
  const stride = ROW_PREFIX + band.width;
  if (scratch.length < stride * band.height) scratch = new Uint8Array(stride * band.height);
  const rows = scratch.subarray(0, stride * band.height).fill(0);

  for (const stamp of stamps) {
    const left = Math.max(stamp.x, 0);
    const length = Math.min(stamp.x + stamp.width, band.width) - left;
    const top = Math.max(stamp.y, band.y);
    const bottom = Math.min(stamp.y + stamp.height, band.y + band.height);
    if (length <= 0) continue;

    let to = (top - band.y) * stride + ROW_PREFIX + left;
    if (stamp.paint) {
      const { pixels } = painted(stamp, stamp.paint);
      let from = (top - stamp.y) * stamp.width + left - stamp.x;
      for (let y = top; y < bottom; y++, to += stride, from += stamp.width) {
        for (let x = 0; x < length; x++) {
          const pixel = pixels[from + x];
          if (pixel) rows[to + x] = palette.over(rows[to + x] ?? 0, pixel);
        }
      }
    } else {
      const entry = palette.entryOf(stamp.look);
      for (let y = top; y < bottom; y++, to += stride) rows.fill(entry, to, to + length);
    }
  }
  return rows;
}
