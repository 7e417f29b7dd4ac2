import type { Cell, Size } from "./grid.ts";

/** One way to turn or mirror a grid. */
export interface Symmetry {
  /** The size that the grid has afterwards. */
  readonly size: Size;
  /** Where a cell ends up. Cells just off the board move with it, so a side maps as the neighbour there does. */
  map(cell: Cell): Cell;
}

const EITHER = [false, true];

/** All eight, starting with the one that changes nothing. With `onto`, only those that give that size. */
export function symmetries({ width, height }: Size, onto?: Size): Symmetry[] {
  const all = EITHER.flatMap((transposed) =>
    EITHER.flatMap((upsideDown) =>
      EITHER.map((mirrored) => ({
        size: transposed ? { width: height, height: width } : { width, height },
        map(cell: Cell): Cell {
          const x = mirrored ? width - 1 - cell.x : cell.x;
          const y = upsideDown ? height - 1 - cell.y : cell.y;
          return transposed ? { x: y, y: x } : { x, y };
        },
      })),
    ),
  );
  return all.filter(({ size }) => !onto || (size.width === onto.width && size.height === onto.height));
}
