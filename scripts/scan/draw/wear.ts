// What newsprint shows besides its puzzle. None of it may be read as a mark.
import type { Point } from "../../../src/scan/image/geometry.ts";
import { range } from "../../../src/scan/statistics.ts";
import type { Sheet } from "./sheet.ts";
import { hsl } from "./style.ts";

/** Draws somewhere on the grid, mostly along a row or a column, as a page is folded. */
function anywhere(sheet: Sheet, draw: () => void): void {
  const { context, random, size } = sheet;
  sheet.at({ x: sheet.between(0, size.width), y: sheet.between(0, size.height) }, () => {
    context.rotate(random.pick([0, Math.PI / 2, sheet.between(0, Math.PI)]) + sheet.between(-0.06, 0.06));
    draw();
  });
}

/** A stain, or the shadow in a dent, which may have one sharp side. */
function blotch(sheet: Sheet): void {
  const { context, random } = sheet;
  const colour = hsl(sheet.between(20, 45), sheet.between(10, 90), sheet.between(10, 35));
  const fade = context.createRadialGradient(0, 0, sheet.between(0, 0.7), 0, 0, 1);
  fade.addColorStop(0, colour);
  fade.addColorStop(1, colour.replace("hsl", "hsla").replace(")", ", 0)"));
  context.scale(sheet.between(0.5, 2.5), sheet.between(0.15, 0.9));
  context.globalAlpha = sheet.between(0.06, 0.3);
  context.fillStyle = fade;
  context.fillRect(-1, random.chance(0.25) ? 0 : -1, 2, 2);
}

/** One side of a crease is in shadow, and the other catches the light. */
function crease(sheet: Sheet): void {
  const reach = sheet.random.chance(0.3) ? 2 * sheet.size.width : sheet.between(0.4, 1.5);
  const width = sheet.between(0.02, 0.07);
  const beside = (x: number, y: number): Point => ({ x: x * reach, y: y * width });
  sheet.context.globalAlpha = sheet.between(0.05, 0.2);
  sheet.line(beside(-1, 0), beside(1, 0), "#320", width);
  sheet.context.globalAlpha = sheet.between(0.2, 0.8);
  sheet.line(beside(-1, 1), beside(1, 1), "white", width);
}

function speck(sheet: Sheet): void {
  sheet.context.globalAlpha = sheet.between(0.2, 0.8);
  sheet.context.scale(sheet.between(1, 3), 1);
  sheet.disc({ x: 0, y: 0 }, sheet.between(0.006, 0.03), sheet.style.ink);
}

/** A box or a rule that is printed on the back of the page. */
function ruleBehind(sheet: Sheet): void {
  const { context } = sheet;
  context.globalAlpha = sheet.between(0.03, 0.1);
  context.strokeStyle = sheet.style.ink;
  context.lineWidth = sheet.between(0.04, 0.3);
  context.strokeRect(0, 0, sheet.between(1, 5), sheet.between(1, 5));
}

/** The most of each that a cell has, on average. */
const FLAWS = [
  [blotch, 0.35],
  [crease, 0.14],
  [speck, 0.5],
  [ruleBehind, 0.06],
] as const;

export function wear(sheet: Sheet): void {
  const { context, random, size } = sheet;
  // Paper is never as bright as the light on a crease.
  context.fillStyle = "#00000018";
  context.fillRect(-size.width, -size.height, 3 * size.width, 3 * size.height);
  if (random.chance(0.7)) sheet.showThrough();
  for (const [flaw, most] of FLAWS) {
    const count = Math.round(sheet.between(0, most) * size.width * size.height);
    for (const _ of range(0, count)) anywhere(sheet, () => flaw(sheet));
  }
}
