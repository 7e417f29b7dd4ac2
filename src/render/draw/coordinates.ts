import { type Area, type Cell, columnName, type Side, type Size, sameCell } from "../../shared/grid.ts";
import { type Layout, MIN_MARGIN, type Plan } from "./layout.ts";
import { type Stamp, sprite } from "./stamps.ts";
import type { Colour } from "./theme.ts";

/** How columns and rows are named. Rows are named on the left. */
export interface Axes {
  readonly columnsOn: "N" | "S";
  /** Room to leave between the board and the names, before zooming. */
  readonly gaps?: { readonly columns: number; readonly rows: number };
  /** Numbers from 0 on both, in place of letters and numbers from 1. */
  readonly fromZero?: boolean;
  /** Smaller, and closer to the board. */
  readonly compact: boolean;
  /** Places where something else stands instead of a name. */
  readonly taken?: readonly { readonly cell: Cell; readonly side: Side }[];
}

const MIN_TYPE = 12;
/** `distance` is from the board's edge to the middle of a name. */
const ROOMY = { maxType: 24, distance: 22 };
const COMPACT = { maxType: 19, distance: 16 };
const INTERVALS = [1, 5, 10, 50, 100];

/** For a board with names above and to the left, and nothing else around it. On a screen it is in the middle. */
export const plainMargins = (compact: boolean): Plan["margins"] =>
  compact ? { N: 30, E: 29, S: MIN_MARGIN, W: 29 } : { N: 46, E: 22, S: 22, W: 46 };

export const label = sprite((pen, { width }, text: string, size: number, colour: Colour, bold: boolean) =>
  pen.write(text, [0, 0], { size, colour, weight: bold ? "bold" : "medium", room: width }),
);

/** The names of the columns and rows: every one if they fit, and in the window's colour where it lies. */
export function coordinates(size: Size, layout: Layout, axes: Axes, ink: Colour, window?: Area): Stamp[] {
  const { unit, zoom } = layout;
  const { maxType, distance } = axes.compact ? COMPACT : ROOMY;
  const longest = Math.max(size.width, size.height);
  const roomPerName = longest > 100 ? 2.6 : 1.7;
  const interval = INTERVALS.find((cells) => cells * unit >= MIN_TYPE * zoom * roomPerName) ?? longest;
  const largest = maxType * zoom * (longest > 100 ? 0.7 : 1);
  const type = Math.round(Math.min(largest, (interval * unit) / roomPerName));
  const named = (count: number) =>
    Array.from({ length: Math.ceil(count / interval) }, (_, n) => n * interval);
  const name = (area: Area, text: string, inWindow: boolean) =>
    label(area, text, type, inWindow ? "window" : ink, inWindow);
  const beyond = (gap = 0) => (distance + gap) * zoom;
  const span = type * 2.4;
  const isTaken = (cell: Cell, side: Side) =>
    axes.taken?.some((place) => place.side === side && sameCell(place.cell, cell));

  const columns = named(size.width).flatMap((x) => {
    const edge = { x, y: axes.columnsOn === "N" ? 0 : size.height - 1 };
    if (isTaken(edge, axes.columnsOn)) return [];
    return name(
      layout.onSide(edge, axes.columnsOn, span, beyond(axes.gaps?.columns)),
      axes.fromZero ? `${x}` : columnName(x),
      window !== undefined && x >= window.x && x < window.x + window.width,
    );
  });
  const rows = named(size.height)
    .filter((y) => !isTaken({ x: 0, y }, "W"))
    .map((y) =>
      name(
        layout.onSide({ x: 0, y }, "W", span, beyond(axes.gaps?.rows)),
        `${axes.fromZero ? y : y + 1}`,
        window !== undefined && y >= window.y && y < window.y + window.height,
      ),
    );
  return [...columns, ...rows];
}
