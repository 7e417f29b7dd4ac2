import { type Area, type Cell, cellName } from "../puzzles/core/grid.ts";
import { grown, type Layout } from "./layout.ts";
import { block, icon, type Stamp, sprite } from "./picture.ts";
import { fill, lines, rounded, roundedSquare, stroke } from "./shapes.ts";
import { theme } from "./theme.ts";

// Where cells are not ruled, an edge would look like a wall.

export const litCell = icon((pen, edged: boolean) => {
  roundedSquare(pen, edged ? 44 : 50, edged ? 9 : 0);
  fill(pen, theme.lit);
  if (edged) stroke(pen, theme.litEdge, 5);
});

export const evidenceCell = icon((pen, edged: boolean) => {
  roundedSquare(pen, edged ? 44 : 50, edged ? 9 : 0);
  fill(pen, theme.evidence);
  pen.setLineDash([7, 9.83]);
  if (edged) stroke(pen, theme.evidenceEdge, 3);
});

/** Striped, so that it shows without colour. The stripes run on from one cell to the next. */
export const faultyCell = icon((pen) => {
  roundedSquare(pen, 50, 0);
  fill(pen, theme.faultWash);
  for (let x = -100; x <= 100; x += 25) {
    lines(pen, `M${x - 60},60 ${x + 60},-60`);
    stroke(pen, theme.faultHatch, 5);
  }
});

export const distinct = (cells: readonly Cell[]): Cell[] => [
  ...new Map(cells.map((cell) => [cellName(cell), cell])).values(),
];

/** The radius of an outline's corners. */
const BEND = 12;

/** The top left corner of an outline, turned by some quarter turns, with `behind` filling the outside. */
const corner = sprite((pen, { width }, turns: number, thickness: number, colour: string, behind: string) => {
  const start = (thickness - width) / 2;
  const bend = { x: start, y: start, width: 3 * width, height: 3 * width };
  pen.rotate((turns * Math.PI) / 2);
  rounded(pen, bend, width - thickness / 2);
  pen.rect(-width, -width, 5 * width, 5 * width);
  pen.fillStyle = behind;
  pen.fill("evenodd");
  rounded(pen, bend, width - thickness / 2);
  stroke(pen, colour, thickness);
});

/** A rounded line just inside an area. It is made of small parts, which cost less than one large sprite. */
export function outline(area: Area, thickness: number, colour: string, behind = "transparent"): Stamp[] {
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

export function windowOutline(layout: Layout, window: Area): Stamp[] {
  const reach = Math.min(5, Math.round(3 * layout.zoom));
  return outline(grown(layout.box(window), reach), 2 * reach, theme.window);
}
