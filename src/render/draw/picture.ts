// Lays a scene out as stamps: what every puzzle's picture has, around what its own painter draws.

import type { BaseScene } from "../../puzzles/core/board.ts";
import { type Area, type Cell, indexOf, sizeName } from "../../shared/grid.ts";
import { coordinates } from "./coordinates.ts";
import { FOOTER_HEIGHT, solvedFooter } from "./footer.ts";
import {
  areaOutline,
  type Border,
  badges,
  distinct,
  evidenceCell,
  faultyCell,
  frame,
  litCell,
  litEdge,
  type NumberedCell,
  outline,
  pencilledCell,
  windowOutline,
} from "./highlights.ts";
import { grown, type Layout, layOut } from "./layout.ts";
import type { Painter } from "./painter.ts";
import { initials, type Signature, washes } from "./signatures.ts";
import { block, type Picture, type Stamp } from "./stamps.ts";

/** What is pointed out on a board. */
export interface Overlay {
  /** The cells that the pad shows, outlined. */
  readonly window?: Area;
  /** The cell that a keypad would write in. */
  readonly selected?: Cell | undefined;
  /** The cells that a hint or step decides. */
  readonly lit?: readonly Cell[];
  /** The cells that it argues from, lit more softly. */
  readonly evidence?: readonly Cell[];
  /** An area to draw a line round, and the two neighbours between which to leave it open. */
  readonly outlined?: readonly Cell[];
  readonly gap?: readonly Cell[];
  /** The cells that break a rule, striped. */
  readonly faulty?: readonly Cell[];
  /** Leaves out the faults that the scene itself holds, such as a clue that is defied. */
  readonly hideSceneFaults?: boolean;
  /** The cells whose marks are only being tried. */
  readonly pencilled?: readonly Cell[];
  /** Small numbers in the corners of cells: the order in which a trial's marks follow. */
  readonly numbered?: readonly NumberedCell[];
  /** Whose marks are in which cells, on a shared board. */
  readonly signatures?: readonly Signature[] | undefined;
  /** Fills those cells with their makers' colours, which in play would drown the puzzle's own. */
  readonly washed?: boolean;
  /** Shows the board in a winner's colours. */
  readonly solved?: boolean;
  /** How far the animation of a solve has run. At 0 and at 1, nothing of it shows. */
  readonly celebration?: number;
}

/** How a picture is dressed. The defaults suit a PNG in a chat. */
export interface Style {
  /** False leaves the margins transparent. */
  readonly paper?: boolean;
  /** False leaves out the medal under a solved board, so that the picture never outgrows its layout. */
  readonly footer?: boolean;
  /** Narrow margins, for a small screen. */
  readonly compact?: boolean;
  /** On an unruled board, marks the lit and evidence cells with dots in place of colour alone. */
  readonly patterns?: boolean;
  /** Widens the margins until the picture is at least so many times as wide as it is high. */
  readonly aspect?: number;
  /** No coordinates, for a board that is only to be looked at. It goes with `compact`. */
  readonly bare?: boolean;
  /** For solving with a pencil: no coordinates, and nothing that shows how play is going. */
  readonly print?: boolean;
}

export interface ScenePicture extends Picture {
  readonly layout: Layout;
}

function planOf(painter: Painter, scene: BaseScene, { compact = false, print = false, bare = print }: Style) {
  const plan = painter.plan(scene, compact);
  return bare ? { ...plan, margins: painter.printedMargins(scene) } : plan;
}

/** It depends on the puzzle alone, so it holds for a whole game. */
export const layoutOf = (painter: Painter, scene: BaseScene, style: Style = {}): Layout =>
  layOut(scene.size, planOf(painter, scene, style), style.aspect);

function ruledLines({ board, unit }: Layout): Stamp[] {
  const stamps: Stamp[] = [];
  for (let x = unit; x < board.width; x += unit) {
    stamps.push(block({ ...board, x: board.x + x - 1, width: 2 }, "line"));
  }
  for (let y = unit; y < board.height; y += unit) {
    stamps.push(block({ ...board, y: board.y + y - 1, height: 2 }, "line"));
  }
  return stamps;
}

export function scenePicture(
  painter: Painter,
  scene: BaseScene,
  overlay: Overlay = {},
  style: Style = {},
): ScenePicture {
  const {
    paper = true,
    footer = true,
    compact = false,
    patterns = false,
    print = false,
    bare = print,
  } = style;
  const {
    solved = false,
    hideSceneFaults = false,
    celebration = 0,
    selected,
    signatures = [],
    washed,
  } = overlay;
  const plan = planOf(painter, scene, style);
  const layout = layOut(scene.size, plan, style.aspect, solved && footer ? FOOTER_HEIGHT : 0);
  const { width, zoom, box } = layout;

  const footerHeight = solved && footer ? Math.round(FOOTER_HEIGHT * zoom) : 0;
  const height = layout.height + footerHeight;
  const paperColour = solved ? "solvedPaper" : "paper";
  const showsAll = overlay.window && sizeName(overlay.window) === sizeName(scene.size);
  const window = solved || showsAll ? undefined : overlay.window;
  const border: Border = painter.ground ? "outline" : painter.ruled ? "edge" : patterns ? "ring" : "none";
  const pencilled = new Set(overlay.pencilled?.map((cell) => indexOf(scene.size, cell)));
  const isPencilled = (cell: Cell) => pencilled.has(indexOf(scene.size, cell));
  const faulty = new Set(overlay.faulty?.map((cell) => indexOf(scene.size, cell)));
  const isFaulty = (cell: Cell) => faulty.has(indexOf(scene.size, cell));

  function ruling(): Stamp[] {
    const thickness = Math.round(3 * zoom);
    const edge = grown(layout.board, thickness);
    return [
      ...distinct(overlay.pencilled ?? []).map((cell) => pencilledCell(box(cell))),
      ...(painter.ground ? [] : ruledLines(layout)),
      ...(paper
        ? outline(edge, thickness, solved ? "gold" : "ink", paperColour)
        : [frame(edge, thickness, solved ? "success" : "ink")]),
    ];
  }

  const layers = [
    paper ? [block({ x: 0, y: 0, width, height }, paperColour)] : [],
    [block(layout.board, "cell")],
    painter.ground?.(scene, layout, print) ?? [],
    bare ? [] : coordinates(scene.size, layout, plan.axes, solved && paper ? "solvedInk" : "softInk", window),
    painter.givens(scene).map((cell) => block(box(cell), solved && !washed ? "successWash" : "given")),
    washed && !painter.ground ? washes(layout, signatures) : [],
    // A hint needs the eye for itself.
    (selected && !overlay.evidence?.length && painter.selection?.(scene, layout, selected)) || [],
    distinct(overlay.faulty ?? []).map((cell) => faultyCell(box(cell))),
    distinct(overlay.evidence ?? []).flatMap((cell) =>
      isFaulty(cell) ? [] : evidenceCell(box(cell), border),
    ),
    distinct(overlay.lit ?? []).map((cell) =>
      isFaulty(cell) ? litEdge(box(cell)) : litCell(box(cell), border),
    ),
    painter.ruled ? ruling() : [],
    window ? windowOutline(layout, window) : [],
    painter.contents(scene, layout, {
      solved,
      hideSceneFaults,
      celebration,
      compact,
      print,
      bare,
      selected,
      isPencilled,
    }),
    areaOutline(layout, overlay.outlined ?? [], overlay.gap),
    initials(layout, signatures, painter.ground !== undefined),
    badges(layout, overlay.numbered ?? []),
    footerHeight > 0 ? [solvedFooter({ x: 0, y: layout.height, width, height: footerHeight })] : [],
  ];
  return { width, height, layout, stamps: ([] as Stamp[]).concat(...layers) };
}
