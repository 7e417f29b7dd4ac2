import { SIDES, type Side } from "../../puzzles/core/grid.ts";
import { icon } from "../picture.ts";
import { at, fill, lines, type Pen, rounded, roundedSquare, stroke, TURN } from "../shapes.ts";
import { theme } from "../theme.ts";

/** From the middle of the track to each rail. */
const HALF_GAUGE = 17;
const RAIL = 7.5;
const QUARTER = TURN / 4;

/** Clockwise quarter turns from a piece drawn at north, or from north to east. */
const TURNS: Readonly<Record<string, number>> = {
  N: 0,
  E: 1,
  S: 2,
  W: 3,
  NS: 0,
  EW: 1,
  NE: 0,
  ES: 1,
  SW: 2,
  NW: 3,
};

function sleeper(pen: Pen, x: number, y: number, colour: string): void {
  rounded(pen, { x: x - 30, y: y - 6, width: 60, height: 12 }, 3);
  fill(pen, colour);
}

function straight(pen: Pen, end: number, wood: string, steel: string): void {
  for (let y = -37.5; y < end; y += 25) sleeper(pen, 0, y, wood);
  lines(pen, `M${-HALF_GAUGE},-50 ${-HALF_GAUGE},${end} M${HALF_GAUGE},-50 ${HALF_GAUGE},${end}`);
  stroke(pen, steel, RAIL, "butt");
}

function curve(pen: Pen, wood: string, steel: string): void {
  const sleepers = 3;
  pen.translate(50, -50);
  for (let n = 0; n < sleepers; n++) {
    at(pen, [0, 0], () => sleeper(pen, 50, 0, wood), QUARTER * (1 + (n + 0.5) / sleepers));
  }
  for (const radius of [50 - HALF_GAUGE, 50 + HALF_GAUGE]) {
    pen.beginPath();
    pen.arc(0, 0, radius, QUARTER, 2 * QUARTER);
    stroke(pen, steel, RAIL, "butt");
  }
}

/** Says that there is track here, without saying where it goes. */
function plate(pen: Pen, wood: string, steel: string): void {
  roundedSquare(pen, HALF_GAUGE, 5);
  fill(pen, wood);
  stroke(pen, steel, RAIL);
}

/** Track in one cell. `sides` is none, one or two of N, E, S and W, in that order. */
export const track = icon((pen, sides: string, given: boolean) => {
  const [wood, steel] = given ? [theme.darkWood, theme.ink] : [theme.wood, theme.deepBlue];
  pen.rotate((TURNS[sides] ?? 0) * QUARTER);
  if (sides === "NS" || sides === "EW") return straight(pen, 50, wood, steel);
  if (sides.length === 2) return curve(pen, wood, steel);
  if (sides.length === 1) straight(pen, -HALF_GAUGE, wood, steel);
  plate(pen, wood, steel);
});

export const pieceName = (rails: readonly Side[]): string =>
  SIDES.filter((side) => rails.includes(side)).join("");
