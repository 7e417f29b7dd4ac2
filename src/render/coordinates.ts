import { type Area, columnName, type Size } from "../puzzles/core/grid.ts";
import type { Layout } from "./layout.ts";
import type { Axes } from "./painter.ts";
import { type Stamp, sprite } from "./picture.ts";
import { write } from "./shapes.ts";
import { theme } from "./theme.ts";

const LARGEST_TYPE = 24;
const SMALLEST_TYPE = 12;
/** From the board's edge to the middle of a name. */
const DISTANCE = 22;
const INTERVALS = [1, 5, 10, 50, 100];

export const label = sprite((pen, { width }, text: string, size: number, colour: string, bold: boolean) =>
  write(pen, text, [0, 0], { size, colour, weight: bold ? "bold" : "medium", room: width }),
);

/** The names of the columns and rows: every one if they fit, and in the window's colour where it lies. */
export function coordinates(size: Size, layout: Layout, axes: Axes, ink: string, window?: Area): Stamp[] {
  const { unit, zoom } = layout;
  const longest = Math.max(size.width, size.height);
  const roomPerName = longest > 100 ? 2.6 : 1.7;
  const interval = INTERVALS.find((cells) => cells * unit >= SMALLEST_TYPE * zoom * roomPerName) ?? longest;
  const largest = LARGEST_TYPE * zoom * (longest > 100 ? 0.7 : 1);
  const type = Math.round(Math.min(largest, (interval * unit) / roomPerName));
  const named = (count: number) =>
    Array.from({ length: Math.ceil(count / interval) }, (_, n) => n * interval);
  const name = (area: Area, text: string, inWindow: boolean) =>
    label(area, text, type, inWindow ? theme.window : ink, inWindow);
  const beyond = (gap = 0) => (DISTANCE + gap) * zoom;
  const span = type * 2.4;

  const columns = named(size.width).map((x) => {
    const edge = { x, y: axes.columnsOn === "N" ? 0 : size.height - 1 };
    return name(
      layout.onSide(edge, axes.columnsOn, span, beyond(axes.gaps?.columns)),
      axes.fromZero ? `${x}` : columnName(x),
      window !== undefined && x >= window.x && x < window.x + window.width,
    );
  });
  const rows = named(size.height).map((y) =>
    name(
      layout.onSide({ x: 0, y }, "W", span, beyond(axes.gaps?.rows)),
      `${axes.fromZero ? y : y + 1}`,
      window !== undefined && y >= window.y && y < window.y + window.height,
    ),
  );
  return [...columns, ...rows];
}
