import { type Cell, cellAt, type Size } from "../puzzles/core/grid.ts";
import type { Layout, Plan } from "./layout.ts";
import type { Stamp } from "./picture.ts";

/** What is particular to one puzzle's picture. The paper, coordinates, hints and faults are drawn for it. */
export interface Painter<Scene> {
  /** The colour of its cover. */
  readonly colour: string;
  /** Whether lines are ruled between the cells and round the board. */
  readonly ruled: boolean;
  plan(scene: Scene): Plan & { readonly axes: Axes };
  /** The cells to shade as part of the puzzle. */
  givens(scene: Scene): Cell[];
  /** Everything that lies on top of the board. */
  figures(scene: Scene, layout: Layout, solved: boolean): Stamp[];
}

/** How columns and rows are named. Rows are named on the left. */
export interface Axes {
  readonly columnsOn: "N" | "S";
  /** Room to leave between the board and the names, before zooming. */
  readonly gaps?: { readonly columns: number; readonly rows: number };
  /** Numbers from 0 on both, in place of letters and numbers from 1. */
  readonly fromZero?: boolean;
}

/** `givens` for a scene whose cells say whether they are given. */
export const givenCells = ({ size, cells }: { size: Size; cells: readonly { given: boolean }[] }): Cell[] =>
  cells.flatMap(({ given }, index) => (given ? cellAt(size, index) : []));
