// Pieces of track, and the train that runs on them.

import type { Layout } from "../../../render/draw/layout.ts";
import { type Pen, TURN } from "../../../render/draw/pen.ts";
import { icon, type Stamp } from "../../../render/draw/stamps.ts";
import type { Colour } from "../../../render/draw/theme.ts";
import {
  type Cell,
  indexOf,
  isInside,
  neighbour,
  OFFSET,
  OPPOSITE,
  SIDES,
  type Side,
} from "../../../shared/grid.ts";
import type { TracksScene } from "../play/board.ts";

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

function sleeper(pen: Pen, x: number, y: number, colour: Colour): void {
  pen.rounded({ x: x - 30, y: y - 6, width: 60, height: 12 }, 3).fill(colour);
}

function straight(pen: Pen, end: number, wood: Colour, steel: Colour): void {
  for (let y = -37.5; y < end; y += 25) sleeper(pen, 0, y, wood);
  pen
    .lines(`M${-HALF_GAUGE},-50 ${-HALF_GAUGE},${end} M${HALF_GAUGE},-50 ${HALF_GAUGE},${end}`)
    .stroke(steel, RAIL, "butt");
}

function curve(pen: Pen, wood: Colour, steel: Colour): void {
  const sleepers = 3;
  pen.context.translate(50, -50);
  for (let n = 0; n < sleepers; n++) {
    pen.at([0, 0], () => sleeper(pen, 50, 0, wood), QUARTER * (1 + (n + 0.5) / sleepers));
  }
  for (const radius of [50 - HALF_GAUGE, 50 + HALF_GAUGE]) {
    pen.arc(radius, QUARTER, 2 * QUARTER).stroke(steel, RAIL, "butt");
  }
}

/** A piece that is waiting to be laid. It lies askew, so that it does not say where the track goes. */
function loosePiece(pen: Pen, wood: Colour, steel: Colour): void {
  pen.context.rotate(QUARTER / 2);
  pen.context.scale(0.8, 0.8);
  for (const y of [-22, 0, 22]) sleeper(pen, 0, y, wood);
  pen.lines(`M${-HALF_GAUGE},-34 ${-HALF_GAUGE},34 M${HALF_GAUGE},-34 ${HALF_GAUGE},34`).stroke(steel, RAIL);
}

/** Track in one cell. `sides` is none, one or two of N, E, S and W, in that order. */
export const track = icon((pen, sides: string, given: boolean) => {
  const [wood, steel] = given ? (["darkWood", "ink"] as const) : (["wood", "deepBlue"] as const);
  pen.context.rotate((TURNS[sides] ?? 0) * QUARTER);
  if (sides === "NS" || sides === "EW") return straight(pen, 50, wood, steel);
  if (sides.length === 2) return curve(pen, wood, steel);
  return sides.length === 1 ? straight(pen, 4, wood, steel) : loosePiece(pen, wood, steel);
});

export const pieceName = (rails: readonly Side[]): string =>
  SIDES.filter((side) => rails.includes(side)).join("");

/** The engine, then its carriages. */
const CARS = ["fault", "gold", "success"] as const;
/** In cells, from the middle of one car to the middle of the next. */
const CAR_SPACING = 0.8;

/** Seen from above. At no degrees, it heads east. */
const car = icon((pen, colour: Colour, isEngine: boolean, degrees: number) => {
  pen.context.rotate((degrees / 360) * TURN);
  if (isEngine) pen.lines("M30,-19 46,0 30,19").fill("gold").stroke("ink", 4);
  pen.rounded({ x: -35, y: -24, width: 70, height: 48 }, 11).fill(colour).stroke("ink", 4);
  if (isEngine) {
    pen.rounded({ x: -35, y: -27, width: 30, height: 54 }, 6).fill("ink");
    pen.circle(9, [16, 0]).fill("ink").stroke("inverse", 3);
  } else {
    for (const x of [-19, 0, 19]) pen.rounded({ x: x - 5, y: -13, width: 10, height: 26 }, 3).fill("inverse");
  }
});

interface Piece {
  readonly cell: Cell;
  readonly from: Side;
  readonly to: Side;
}

/** The track from A, as far as it goes. */
function route({ size, cells, ends: [start] }: TracksScene): Piece[] {
  const pieces: Piece[] = [];
  if (!start) return pieces;
  for (let { cell, side: from } = start; isInside(size, cell); ) {
    const rails = cells[indexOf(size, cell)]?.rails ?? [];
    const to = rails.find((side) => side !== from);
    if (!to || !rails.includes(from)) break;
    pieces.push({ cell, from, to });
    [cell, from] = [neighbour(cell, to), OPPOSITE[to]];
  }
  return pieces;
}

/** The place, in cells from the piece's middle, and the heading, at some share of the way along it. */
function along({ from, to }: Piece, share: number): Cell & { readonly heading: number } {
  const [back, on] = [OFFSET[from], OFFSET[to]];
  if (to === OPPOSITE[from]) {
    return { x: on.x * (share - 0.5), y: on.y * (share - 0.5), heading: Math.atan2(on.y, on.x) };
  }
  const [sin, cos] = [Math.sin(share * QUARTER), Math.cos(share * QUARTER)];
  return {
    x: (back.x * (1 - sin) + on.x * (1 - cos)) / 2,
    y: (back.y * (1 - sin) + on.y * (1 - cos)) / 2,
    heading: Math.atan2(on.y * sin - back.y * cos, on.x * sin - back.x * cos),
  };
}

/** The train, some share of the way from A to B. Each car grows out of one station and shrinks into the other. */
export function train(scene: TracksScene, { box, unit }: Layout, progress: number): Stamp[] {
  if (progress <= 0 || progress >= 1) return [];
  const pieces = route(scene);
  const front = progress * (pieces.length + (CARS.length - 1) * CAR_SPACING);
  return CARS.flatMap((colour, index) => {
    const distance = front - index * CAR_SPACING;
    const piece = pieces[Math.floor(distance)];
    if (!piece) return [];
    const { x, y, heading } = along(piece, distance % 1);
    const span = unit * Math.min(1, 0.3 + 2 * Math.min(distance, pieces.length - distance));
    const middle = box({ x: piece.cell.x + 0.5 + x, y: piece.cell.y + 0.5 + y });
    const area = { x: middle.x - span / 2, y: middle.y - span / 2, width: span, height: span };
    return car(area, colour, index === 0, Math.round((heading / TURN) * 360));
  }).reverse();
}
