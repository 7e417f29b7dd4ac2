import { type Area, type Cell, cellName, neighbour, SIDES, type Side, sameCell } from "../../shared/grid.ts";
import { grown, type Layout } from "./layout.ts";
import { block, icon, type Stamp, sprite } from "./stamps.ts";
import type { Colour } from "./theme.ts";

/**
 * Where cells are not ruled, an edge would look like a wall, so they have a dot or nothing. Where they are
 * coloured, an outline leaves the colour to be seen.
 */
export type Border = "edge" | "outline" | "ring" | "none";

export const litCell = icon((pen, border: Border) => {
  if (border === "edge") pen.roundedSquare(44, 9).fill("lit").stroke("litEdge", 5);
  else if (border === "outline") pen.roundedSquare(35, 12).stroke("inverse", 14).stroke("window", 8);
  else if (border === "ring") pen.circle(30).fill("gold").stroke("litEdge", 8);
  else pen.roundedSquare(50, 0).fill("lit");
});

/** For a lit cell that is striped too, where a third colour would drown its mark. */
export const litEdge = icon((pen) => {
  pen.roundedSquare(44, 9).stroke("litEdge", 8);
});

export const evidenceCell = icon((pen, border: Border) => {
  pen.context.setLineDash([7, 9.83]);
  if (border === "edge") pen.roundedSquare(44, 9).fill("evidence").stroke("evidenceEdge", 3);
  else if (border === "outline") pen.roundedSquare(36, 12).stroke("ink", 4);
  // There may be hundreds, which as whole cells would drown the walls.
  else pen.circle(border === "ring" ? 11 : 15).fill("evidenceEdge");
});

/** A turned corner, so that a trial mark is told by more than its paleness. */
export const pencilledCell = icon((pen) => {
  pen.lines("M-50,-50 -26,-50 -50,-26").fill("softInk");
});

/** Striped, so that it shows without colour. The stripes run on from one cell to the next. */
export const faultyCell = icon((pen) => {
  pen.roundedSquare(50, 0).fill("faultWash");
  for (let x = -100; x <= 100; x += 25) {
    pen.lines(`M${x - 60},60 ${x + 60},-60`).stroke("faultHatch", 5);
  }
});

export interface NumberedCell {
  readonly cell: Cell;
  readonly number: number;
}

/** A badge takes this share of its cell's side, or more where it would be too small to read on a phone. */
const BADGE_SHARE = 0.32;
const MIN_BADGE_SPAN = 26;
const MAX_BADGE_SHARE = 0.54;

const badge = icon((pen, number: number) => {
  pen.circle(46).fill("window").stroke("inverse", 7);
  pen.write(`${number}`, [0, 0], { size: number < 10 ? 74 : 58, colour: "inverse" });
});

/** Each number in its cell's top left corner. Further numbers of one cell go in its other corners. */
export function badges({ box, unit, zoom }: Layout, numbered: readonly NumberedCell[]): Stamp[] {
  const legible = Math.min(MIN_BADGE_SPAN * zoom, MAX_BADGE_SHARE * unit);
  const span = Math.round(Math.max(BADGE_SHARE * unit, legible));
  return numbered.map(({ cell, number }, index) => {
    const earlier = numbered.slice(0, index).filter((other) => sameCell(other.cell, cell)).length;
    const [right, down] = [earlier % 2, Math.floor(earlier / 2) % 2];
    const { x, y } = box(cell);
    return badge(
      { x: x + right * (unit - span), y: y + down * (unit - span), width: span, height: span },
      number,
    );
  });
}

export const distinct = (cells: readonly Cell[]): Cell[] => [
  ...new Map(cells.map((cell) => [cellName(cell), cell])).values(),
];

/** The radius of an outline's corners. */
const BEND = 12;

/** The top left corner of an outline, turned by some quarter turns, with `behind` filling the outside. */
const corner = sprite((pen, { width }, turns: number, thickness: number, colour: Colour, behind?: Colour) => {
  const start = (thickness - width) / 2;
  const bend = { x: start, y: start, width: 3 * width, height: 3 * width };
  pen.context.rotate((turns * Math.PI) / 2);
  pen.rounded(bend, width - thickness / 2);
  pen.context.rect(-width, -width, 5 * width, 5 * width);
  if (behind) pen.fill(behind, "evenodd");
  pen.rounded(bend, width - thickness / 2).stroke(colour, thickness);
});

/** A rounded line just inside an area. It is made of small parts, which cost less than one large sprite. */
export function outline(area: Area, thickness: number, colour: Colour, behind?: Colour): Stamp[] {
  const { x, y, width, height } = area;
  const [right, bottom] = [x + width, y + height];
  const across = { x: x + BEND, width: width - 2 * BEND, height: thickness };
  const down = { y: y + BEND, width: thickness, height: height - 2 * BEND };
  const corners = [
    { x, y },
    { x: right - BEND, y },
    { x: right - BEND, y: bottom - BEND },
    { x, y: bottom - BEND },
  ];
  return [
    block({ ...across, y }, colour),
    block({ ...across, y: bottom - thickness }, colour),
    block({ ...down, x }, colour),
    block({ ...down, x: right - thickness }, colour),
    ...corners.map((place, turns) =>
      corner({ ...place, width: BEND, height: BEND }, turns, thickness, colour, behind),
    ),
  ];
}

/** An outline that needs no paper behind it: its bends are tight enough to cover the corners of the cells. */
export const frame = sprite((pen, { width, height }, thickness: number, colour: Colour) => {
  const edge = { x: -width / 2, y: -height / 2, width, height };
  pen.rounded(grown(edge, -thickness / 2), 2 * thickness).stroke(colour, thickness);
});

/** A line round any cells. It is left open between the two of the `gap`. */
export function areaOutline(layout: Layout, cells: readonly Cell[], gap: readonly Cell[] = []): Stamp[] {
  const reach = Math.max(2, Math.round(2.5 * layout.zoom));
  const inside = new Set(cells.map(cellName));
  const isInGap = (cell: Cell) => gap.some((each) => sameCell(each, cell));
  return distinct(cells).flatMap((cell) => {
    const { x, y, width, height } = layout.box(cell);
    const edges: Record<Side, Area> = {
      N: { x, y, width, height: 0 },
      E: { x: x + width, y, width: 0, height },
      S: { x, y: y + height, width, height: 0 },
      W: { x, y, width: 0, height },
    };
    return SIDES.flatMap((side) => {
      const next = neighbour(cell, side);
      const isOpen = inside.has(cellName(next)) || (isInGap(cell) && isInGap(next));
      return isOpen ? [] : block(grown(edges[side], reach), "window");
    });
  });
}

export function windowOutline(layout: Layout, window: Area): Stamp[] {
  const reach = Math.min(5, Math.round(3 * layout.zoom));
  return outline(grown(layout.box(window), reach), 2 * reach, "window");
}
