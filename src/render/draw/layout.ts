import { type Area, type Cell, isInside, OFFSET, type Side, type Size } from "../../shared/grid.ts";

/** Where a board lies in its picture, in the picture's own pixels. */
export interface Layout extends Size {
  /** The side of a cell. */
  readonly unit: number;
  /** Lettering and lines grow by this much on a large board, which a chat shrinks more. */
  readonly zoom: number;
  readonly board: Area;
  /** The pixels of a cell, or of several. */
  box(cells: Cell & Partial<Size>): Area;
  /** The cell under a point, if there is one. */
  cellAt(x: number, y: number): Cell | undefined;
  /** A square centred on the middle of a cell's side, or that far beyond it. */
  onSide(cell: Cell, side: Side, span: number, beyond?: number): Area;
}

export interface Plan {
  /** Cells shrink to fit the usual picture, but no further than this: then the picture grows. */
  readonly minUnit: number;
  /** The room needed outside the board on each side, before zooming. */
  readonly margins: Readonly<Record<Side, number>>;
}

/** The least margin: room for the frame, or for an outer wall. */
export const MIN_MARGIN = 6;

const USUAL_SPAN = 528;
const MAX_UNIT = 120;
/** A board too large for this is not for a chat: its reader will zoom in. */
const MAX_ZOOM = 2;

export const grown = ({ x, y, width, height }: Area, by: number): Area => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** The least area that holds them all. */
export function around(areas: readonly Area[]): Area {
  const least = (edge: (area: Area) => number) =>
    areas.reduce((lowest, area) => Math.min(lowest, edge(area)), Infinity);
  const [x, y] = [least(({ x }) => x), least(({ y }) => y)];
  return { x, y, width: -least((a) => -a.x - a.width) - x, height: -least((a) => -a.y - a.height) - y };
}

export function squareAround(x: number, y: number, span: number): Area {
  const reach = Math.round(span / 2);
  return grown({ x: Math.round(x), y: Math.round(y), width: 0, height: 0 }, reach);
}

/** `below` is room under the picture, before zooming, which counts towards its `aspect`. */
export function layOut(size: Size, { minUnit, margins }: Plan, aspect = 0, below = 0): Layout {
  const longest = Math.max(size.width, size.height);
  // Even, so that a cell's middle is a whole pixel.
  const unit = 2 * Math.floor(Math.min(MAX_UNIT, Math.max(minUnit, USUAL_SPAN / longest)) / 2);
  const zoom = Math.min(MAX_ZOOM, Math.max(1, (unit * longest) / USUAL_SPAN));
  const margin = (side: Side) => Math.round(margins[side] * zoom);
  const grid = { width: size.width * unit, height: size.height * unit };
  const [width, height] = [margin("W") + grid.width + margin("E"), margin("N") + grid.height + margin("S")];
  const spare = Math.max(0, Math.ceil((aspect * (height + below * zoom) - width) / 2));
  const board = { x: margin("W") + spare, y: margin("N"), ...grid };
  return {
    width: width + 2 * spare,
    height,
    unit,
    zoom,
    board,
    box: ({ x, y, width = 1, height = 1 }) => ({
      x: board.x + x * unit,
      y: board.y + y * unit,
      width: width * unit,
      height: height * unit,
    }),
    cellAt(x, y) {
      const cell = { x: Math.floor((x - board.x) / unit), y: Math.floor((y - board.y) / unit) };
      return isInside(size, cell) ? cell : undefined;
    },
    onSide({ x, y }, side, span, beyond = 0) {
      const reach = unit / 2 + beyond;
      return squareAround(
        board.x + (x + 0.5) * unit + OFFSET[side].x * reach,
        board.y + (y + 0.5) * unit + OFFSET[side].y * reach,
        span,
      );
    },
  };
}
