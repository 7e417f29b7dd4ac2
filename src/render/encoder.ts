// A tap changes a few rows of a picture, so only those strips are drawn and compressed again.
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Canvas, createCanvas } from "@napi-rs/canvas";
import { LRUCache } from "lru-cache";
import { type Picture, press, type Stamp } from "./picture.ts";
import { compressStrip, joinStrips, type Strip } from "./png.ts";

const STRIP_HEIGHT = 32;
const STRIP_BYTES = 16 * 2 ** 20;

const strips = new LRUCache<string, Strip>({
  maxSize: STRIP_BYTES,
  sizeCalculation: (strip, key) => strip.chunk.length + key.length,
});

const canvasOfWidth = new LRUCache<number, Canvas>({
  max: 16,
  memoMethod: (width) => createCanvas(width, STRIP_HEIGHT),
});

/** For each strip, from the top, the stamps that reach into it. */
function sliced({ height, stamps }: Picture): Stamp[][] {
  const slices = Array.from({ length: Math.ceil(height / STRIP_HEIGHT) }, (): Stamp[] => []);
  for (const stamp of stamps) {
    const end = (stamp.y + stamp.height) / STRIP_HEIGHT;
    for (let index = Math.floor(stamp.y / STRIP_HEIGHT); index < end; index++) slices[index]?.push(stamp);
  }
  return slices;
}

function stripAt(picture: Picture, top: number, stamps: readonly Stamp[]): Strip {
  const size = { width: picture.width, height: Math.min(STRIP_HEIGHT, picture.height - top) };
  const contents = stamps.map(({ look, x, y, width, height }) => `${look} ${x} ${y} ${width} ${height}`);
  const key = `${top} ${size.width} ${size.height} ${contents.join()}`;
  let strip = strips.get(key);
  if (!strip) {
    const canvas = canvasOfWidth.memo(size.width);
    press(canvas.getContext("2d"), stamps, top);
    strip = compressStrip(canvas.data(), size);
    strips.set(key, strip);
  }
  return strip;
}

export async function toPng(picture: Picture): Promise<Buffer> {
  // The canvas frees the pixels that it hands out only when the event loop turns.
  await nextTurn();
  return joinStrips(
    picture,
    sliced(picture).map((stamps, index) => stripAt(picture, index * STRIP_HEIGHT, stamps)),
  );
}
