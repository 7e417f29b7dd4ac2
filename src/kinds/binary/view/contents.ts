// What Tango's and Takuzu's pictures share: all but their two symbols.
import { squareAround } from "../../../render/draw/layout.ts";
import type { ContentOptions, Painter } from "../../../render/draw/painter.ts";
import { fadedIf, icon, type Sprite } from "../../../render/draw/stamps.ts";
import { type Area, type Cell, cellAt, type Size } from "../../../shared/grid.ts";
import type { BinaryScene } from "../play/board.ts";

/** As a share of a cell. */
const SIGN_SPAN = 0.37;
const MIN_SIGN_SPAN = 24;

/** A defied sign changes shape as well as colour. */
const sign = icon((pen, same: boolean, defied: boolean) => {
  if (defied) pen.roundedSquare(45, 16);
  else pen.circle(42);
  pen.fill(defied ? "fault" : "inverse");
  pen.stroke(defied ? "inverse" : "line", 5);
  if (same) pen.lines("M-20,-11 20,-11 M-20,11 20,11");
  else pen.cross(16);
  pen.stroke(defied ? "inverse" : "ink", 10);
});

export interface Placed {
  readonly box: Area;
  readonly cell: Cell;
  readonly size: Size;
  readonly value: 0 | 1;
  readonly given: boolean;
}

/** A painter's `contents`: a symbol in each filled cell, and the signs between cells. */
export function symbolsAndSigns(
  symbol: (placed: Placed, options: ContentOptions) => Sprite,
): Painter<BinaryScene<string>>["contents"] {
  return ({ size, cells, signs }, { box, unit }, options) => [
    ...cells.flatMap(({ value, given }, index) => {
      if (value === undefined) return [];
      const cell = cellAt(size, index);
      return fadedIf(
        options.isPencilled(cell),
        symbol({ box: box(cell), cell, size, value, given }, options),
      );
    }),
    ...signs.map(({ between, same, defied }) => {
      const [a, b] = [box(between[0]), box(between[1])];
      const edge = squareAround(
        (a.x + b.x + unit) / 2,
        (a.y + b.y + unit) / 2,
        Math.max(MIN_SIGN_SPAN, unit * SIGN_SPAN),
      );
      return sign(edge, same, defied && !options.hideSceneFaults);
    }),
  ];
}
