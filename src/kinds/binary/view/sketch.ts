import type { KindName } from "../../../puzzles/core/kind.ts";
import { inCell, type Sketch, type Stroke } from "../../../scan/sketch.ts";
import { cellAt } from "../../../shared/grid.ts";
import type { BinaryScene } from "../play/board.ts";

/** Given the symbols for 0 and for 1, about the middle of a cell. */
export const binarySketch = (symbols: readonly [Stroke[], Stroke[]]): Sketch<BinaryScene<KindName>> => ({
  strokes: ({ size, cells }) =>
    cells.flatMap(({ value, given }, index) => {
      if (given || value === undefined) return [];
      return symbols[value].map((stroke) => ({
        ...stroke,
        points: stroke.points.map((point) => inCell(cellAt(size, index), point)),
      }));
    }),
});
