import { type Area, type Cell, sizeName } from "../puzzles/core/grid.ts";
import type { AnyBoard } from "../puzzles/kinds.ts";
import { CELEBRATION_HEIGHT, celebration } from "./celebration.ts";
import { coordinates } from "./coordinates.ts";
import { distinct, evidenceCell, faultyCell, litCell, outline, windowOutline } from "./highlights.ts";
import { grown, type Layout, layOut } from "./layout.ts";
import { painterOf } from "./painters/index.ts";
import { block, type Picture, type Stamp } from "./picture.ts";
import { theme } from "./theme.ts";

/** What is pointed out on a board. */
export interface Overlay {
  /** The cells that the pad shows, outlined. */
  readonly window?: Area;
  /** The cells that a hint or step decides. */
  readonly lit?: readonly Cell[];
  /** The cells that it argues from, lit more softly. */
  readonly evidence?: readonly Cell[];
}

function ruledLines({ board, unit }: Layout): Stamp[] {
  const stamps: Stamp[] = [];
  for (let x = unit; x < board.width; x += unit) {
    stamps.push(block({ ...board, x: board.x + x - 1, width: 2 }, theme.line));
  }
  for (let y = unit; y < board.height; y += unit) {
    stamps.push(block({ ...board, y: board.y + y - 1, height: 2 }, theme.line));
  }
  return stamps;
}

/** A board as it stands. It is shown as `solved` only where that is the player's news. */
export function boardPicture(board: AnyBoard, overlay: Overlay = {}, solved = board.solved): Picture {
  const scene = board.scene();
  const painter = painterOf(scene.kind);
  const plan = painter.plan(scene);
  const layout = layOut(scene.size, plan);
  const { width, zoom, box } = layout;

  const paper = solved ? theme.solvedPaper : theme.paper;
  const showsAll = overlay.window && sizeName(overlay.window) === sizeName(scene.size);
  const window = solved || showsAll ? undefined : overlay.window;
  const border = Math.round(3 * zoom);
  const footer = {
    x: 0,
    y: layout.height,
    width,
    height: solved ? Math.round(CELEBRATION_HEIGHT * zoom) : 0,
  };
  const height = layout.height + footer.height;
  const faulty = distinct(board.faults().flatMap((fault) => fault.cells));

  const layers = [
    [block({ x: 0, y: 0, width, height }, paper), block(layout.board, theme.cell)],
    coordinates(scene.size, layout, plan.axes, solved ? theme.solvedInk : theme.softInk, window),
    painter.givens(scene).map((cell) => block(box(cell), solved ? theme.successWash : theme.given)),
    distinct(overlay.evidence ?? []).map((cell) => evidenceCell(box(cell), painter.ruled)),
    distinct(overlay.lit ?? []).map((cell) => litCell(box(cell), painter.ruled)),
    faulty.map((cell) => faultyCell(box(cell))),
    painter.ruled ? ruledLines(layout) : [],
    painter.ruled ? outline(grown(layout.board, border), border, solved ? theme.gold : theme.ink, paper) : [],
    window ? windowOutline(layout, window) : [],
    painter.figures(scene, layout, solved),
    solved ? [celebration(footer)] : [],
  ];
  return { width, height, stamps: ([] as Stamp[]).concat(...layers) };
}
