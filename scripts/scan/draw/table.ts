// What a photographed page lies on.
import type { Canvas } from "@napi-rs/canvas";
import { range } from "../../../src/scan/statistics.ts";
import type { Sheet } from "./sheet.ts";
import { hsl } from "./style.ts";

export type Table = (photo: Canvas, sheet: Sheet) => void;

export const plainTable: Table = (photo, sheet) => {
  const context = photo.getContext("2d");
  context.fillStyle = hsl(sheet.between(0, 60), 30, sheet.between(10, 70));
  context.fillRect(0, 0, photo.width, photo.height);
};

/** Black, or grained like wood, or a checked cloth, with a few things lying about. */
export const darkTable: Table = (photo, sheet) => {
  const { random } = sheet;
  const context = photo.getContext("2d");
  const side = Math.max(photo.width, photo.height);
  const some = (low: number, high: number) => side * sheet.between(low, high);
  const pattern = random.pick(["black", "black", "wood", "cloth"]);
  const hue = pattern === "wood" ? sheet.between(15, 35) : random.below(360);
  const tone = (low: number, high: number) =>
    hsl(hue, pattern === "black" ? 8 : 50, sheet.between(low, high));
  context.fillStyle = pattern === "black" ? tone(2, 16) : tone(15, 35);
  context.fillRect(0, 0, side, side);

  context.save();
  context.rotate(sheet.between(-0.3, 0.3));
  context.globalAlpha = 0.4;
  const pitch = pattern === "wood" ? some(0.004, 0.012) : some(0.04, 0.1);
  context.fillStyle = tone(45, 70);
  for (const stripe of pattern === "black" ? [] : range(0, (2 * side) / pitch)) {
    const at = stripe * pitch - side / 2;
    if (pattern === "wood") context.fillStyle = tone(8, 45);
    else context.fillRect(at, -side, pitch / 2, 3 * side);
    context.fillRect(-side, at, 3 * side, pitch / 2);
  }
  context.restore();

  context.font = `${some(0.02, 0.04)}px "${sheet.style.font}"`;
  for (const _ of range(0, random.below(5))) {
    context.fillStyle = hsl(random.below(360), 40, sheet.between(15, 60));
    context.fillRect(some(-0.1, 1), some(-0.1, 1), some(0.02, 0.25), some(0.02, 0.25));
    context.fillStyle = "#ddd";
    context.fillText("Keep clear", some(0, 1), some(0, 1));
  }
};
