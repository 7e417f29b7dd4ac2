// What a puzzle tells the page, as `view` in its `view/index.ts`. It is all that a game's page fetches of it, but for words.
import type { Message } from "../messages/message.ts";
import type { BaseScene } from "../puzzles/core/board.ts";
import type { Kind } from "../puzzles/core/kind.ts";
import type { Painter } from "../render/draw/painter.ts";
import type { Overlay } from "../render/draw/picture.ts";
import type { Cell } from "../shared/grid.ts";
import type { Draft, Gestures } from "./gestures.ts";

export interface PuzzleView<Scene extends BaseScene = BaseScene> {
  readonly kind: Kind<Scene>;
  readonly painter: Painter<Scene>;
  /** A short text for each cell in reading order, by which to tell that it has changed. A blank's is empty. */
  cellStates(scene: Scene): string[];
  /** For a screen reader. It begins with the cell's name. */
  describeCell(scene: Scene, cell: Cell): Message;

  /** `cellGestures` by default, which cannot work a pad of arrows. */
  gestures?(draft: Draft<Scene>): Gestures;
  /** Keys to show under the board, for its gestures to `enter`. Each says how many more of it the board needs. */
  keypad?(scene: Scene): readonly { readonly symbol: string; readonly left: number }[];
  /** The rules, as a few small pictures. By default they are in words, beside the solved example. */
  lessons?(): readonly Lesson<Scene>[];
  /** Marks that the board makes by itself, which a player can switch off in the menu. */
  readonly aid?: { readonly label: Message; without(scene: Scene): Scene };
  /** Where the player stands, if they draw a path. The keys act there, and a zoomed view follows it. */
  head?(scene: Scene): Cell | undefined;
  /** Whether nothing is left to fill, so that even a player who hides broken rules is told. By default, no cell is blank. */
  isFull?(scene: Scene): boolean;
  /** Numbers above the columns and to the right of the rows. They head the grid, and stay in view when it is zoomed. */
  counts?(scene: Scene): Counts | undefined;
  /** How far clues stand outside the grid, in cells, so that no photo is cropped through them. */
  readonly clueMargin?: number;
  /** Whether the faults that its painter marks are plain facts, which show at once and cannot be hidden. */
  readonly alwaysPaintsFaults?: boolean;
  /** For someone who shares a puzzle that has options: what its code leaves out. */
  readonly codeLacks?: Message;
  /** In milliseconds, if its painter's celebration needs longer than most. */
  readonly celebration?: number;
}

export interface Lesson<Scene = BaseScene> {
  readonly caption: Message;
  readonly scene: Scene;
  readonly overlay?: Overlay;
}

export interface Count {
  readonly numbers: readonly number[];
  /** For a screen reader. */
  readonly description: Message;
  readonly state: "short" | "met" | "over";
}

export interface Counts {
  readonly columns: readonly Count[];
  readonly rows: readonly Count[];
}
