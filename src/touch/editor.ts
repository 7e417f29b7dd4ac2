// How a puzzle's clues are edited, as `editor` in its `view/editor.ts`. An edit gives a whole new puzzle, so the editor
// always has a code to show.
import type { Message } from "../messages/message.ts";
import type { BaseScene } from "../puzzles/core/board.ts";
import type { Puzzle } from "../puzzles/core/kind.ts";
import type { Result } from "../shared/errors.ts";
import { type Cell, isInside, neighbour, SIDES, type Side, type Size } from "../shared/grid.ts";
import type { Gestures, Point } from "./gestures.ts";

export interface ClueEditor<Scene = BaseScene, Clues = unknown> {
  /** The first is the one in hand at the start. */
  readonly brushes: readonly [Brush, ...Brush[]];
  blank(size: Size): Result<Puzzle>;
  /** `brush` is the name of the one in hand. */
  gestures(draft: ClueDraft<Clues>, brush: string): Gestures;

  /** Whether a picture may show the player's marks beside the clues. They are then corrected as they are made in a game. */
  readonly takesMarks?: boolean;
  readonly switches?: readonly Switch<Clues>[];
  /** Lets the view's `counts` be typed. */
  withTypedCounts?(clues: Clues, typed: { columns: string; rows: string }): Result<Puzzle>;
  /** What to show, if not all that a game does. */
  shown?(scene: Scene): Scene;
  /** Where a path begins, if no cell's description says so. */
  start?(scene: Scene): Cell;
}

/** What a tap sets. */
export interface Brush {
  readonly name: string;
  readonly label: Message;
  /** How to use it. */
  readonly tip: Message;
  /** The picture reader's doubt for which it is put in hand. Any other gets the first brush. */
  readonly mends?: Message["id"];
}

/** A rule that a puzzle may or may not have. */
export interface Switch<Clues = unknown> {
  readonly label: Message;
  isOn(clues: Clues): boolean;
  set(clues: Clues, isOn: boolean): Result<Puzzle>;
}

/** The puzzle under a finger. */
export interface ClueDraft<Clues = unknown> {
  readonly size: Size;
  clues(): Clues;
  /** An edit that makes no puzzle is passed over. */
  push(edited: Result<Puzzle> | undefined): void;
}

/** The next in a cycle, or the one before. */
export function stepFrom<Value>(cycle: readonly Value[], now: Value, backwards = false): Value | undefined {
  return cycle[(cycle.indexOf(now) + (backwards ? cycle.length - 1 : 1)) % cycle.length];
}

/** A cell's sides, with the one nearest to a point first. */
export function sidesByNearness(cell: Cell, point: Point): Side[] {
  const [x, y] = [point.x - cell.x, point.y - cell.y];
  const distance = { N: y, E: 1 - x, S: 1 - y, W: x };
  return SIDES.toSorted((a, b) => distance[a] - distance[b]);
}

export const isInner = (size: Size, cell: Cell, side: Side): boolean => isInside(size, neighbour(cell, side));

/**
 * Changes the line between cells that a tap means. A key or a screen reader taps at no point, so it counts through
 * the cell's right and lower sides as an odometer would. `step` says whether it has come round to nothing.
 */
export function tapLine(
  size: Size,
  cell: Cell,
  point: Point | undefined,
  step: (side: Side) => boolean,
): void {
  const sides = point ? sidesByNearness(cell, point) : (["E", "S"] as const);
  for (const side of sides.filter((each) => isInner(size, cell, each))) {
    if (!step(side) || point) return;
  }
}
