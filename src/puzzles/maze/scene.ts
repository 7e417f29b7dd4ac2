import type { Cell, Side, Size } from "../core/grid.ts";

/** A maze, ready to draw. */
export interface MazeScene {
  readonly kind: "maze";
  readonly size: Size;
  hasWall(cell: Cell, side: Side): boolean;
  readonly start: Cell;
  readonly goal: Cell;
  /** From the start to where the player stands, with any doubling back taken out. */
  readonly trail: readonly Cell[];
}
