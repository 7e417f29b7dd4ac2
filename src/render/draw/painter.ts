// What a puzzle must say for its boards to be drawn.
import { type Message, message } from "../../messages/message.ts";
import type { BaseScene } from "../../puzzles/core/board.ts";
import { type Cell, cellAt, type Size } from "../../shared/grid.ts";
import { type Axes, plainMargins } from "./coordinates.ts";
import { type Layout, MIN_MARGIN, type Plan } from "./layout.ts";
import type { Stamp } from "./stamps.ts";
import type { Colour } from "./theme.ts";

/** What is particular to one puzzle's picture. The paper, coordinates, hints and faults are drawn for it. */
export interface Painter<Scene = BaseScene, Clues = unknown> {
  /** Its own, on its cover and its screens. Words are written in it, so it must be dark on light paper. */
  readonly colour: Colour;
  /** Everything that lies on top of the board. */
  contents(scene: Scene, layout: Layout, options: ContentOptions): Stamp[];
  /** For a board whose cells have colours of their own: those and the lines between them, under any highlights. */
  ground?(scene: Scene, layout: Layout, print: boolean): Stamp[];
  /** What to light round the cell that is selected, under any highlights. */
  selection?(scene: Scene, layout: Layout, selected: Cell): Stamp[];
  /** The cells to shade as part of the puzzle. */
  givens(scene: Scene): Cell[];
  /** Whether lines are ruled between the cells and round the board. */
  readonly ruled: boolean;
  plan(scene: Scene, compact: boolean): Plan & { readonly axes: Axes };
  /** The room that `contents` needs outside the board where there are no coordinates, as in print. */
  printedMargins(scene: Scene): Plan["margins"];
  readonly printedCell: PrintedCell;
  /** The rules at the head of a booklet's page, for someone with a pencil. */
  printedRules(scene: Scene, clues: Clues): Message;
}

/** Finds a puzzle's painter by its name, for drawing that serves several puzzles. */
export type PainterOf = (kind: string) => Painter;

/** The side of a cell in a booklet, in millimetres. */
export interface PrintedCell {
  /** A puzzle whose cells would be smaller is refused. */
  readonly min: number;
  /** A page takes fewer puzzles rather than go below this. */
  readonly roomy: number;
  readonly max: number;
  /** As `roomy`, in the answer key. */
  readonly answer: number;
}

export const plainPlan = (compact: boolean): ReturnType<Painter["plan"]> => ({
  minUnit: 44,
  margins: plainMargins(compact),
  axes: { columnsOn: "N", compact },
});

/** The defaults suit a ruled grid whose cells are written in. */
export const createPainter = <Scene extends BaseScene, Clues = unknown>(
  own: Pick<Painter<Scene, Clues>, "colour" | "contents"> & Partial<Painter<Scene, Clues>>,
): Painter<Scene, Clues> => ({
  givens: () => [],
  ruled: true,
  plan: (_, compact) => plainPlan(compact),
  printedMargins: () => ({ N: MIN_MARGIN, E: MIN_MARGIN, S: MIN_MARGIN, W: MIN_MARGIN }),
  printedCell: { min: 4.5, roomy: 7, max: 22, answer: 4 },
  printedRules: ({ kind }) => message("kind.rules", { kind }),
  ...own,
});

/** What a painter needs of the overlay and the style. */
export interface ContentOptions {
  readonly solved: boolean;
  readonly hideSceneFaults: boolean;
  /** From 0 to 1. At either end, nothing of it shows. */
  readonly celebration: number;
  readonly compact: boolean;
  readonly print: boolean;
  readonly bare: boolean;
  readonly selected?: Cell | undefined;
  isPencilled(cell: Cell): boolean;
}

/** `givens` for a scene whose cells say whether they are given. */
export const givenCells = ({ size, cells }: { size: Size; cells: readonly { given: boolean }[] }): Cell[] =>
  cells.flatMap(({ given }, index) => (given ? cellAt(size, index) : []));
