// Whole boards as a chat or a file shows them: alone, or side by side.

import type { BaseScene, Board } from "../../puzzles/core/board.ts";
import type { Cell, Size } from "../../shared/grid.ts";
import { label } from "../draw/coordinates.ts";
import type { PainterOf } from "../draw/painter.ts";
import { type Overlay as SceneOverlay, type Style, scenePicture } from "../draw/picture.ts";
import { block, type Picture, type Stamp } from "../draw/stamps.ts";

/** What is pointed out on a board. Unless it says otherwise, the board's own faults and solving show. */
export type Overlay = Omit<SceneOverlay, "celebration">;

/** What drawing needs of a board. The core's boards have it, and so have the library's. */
export interface Drawable<Scene = BaseScene> {
  readonly solved: boolean;
  scene(): Scene;
  faults(): readonly { readonly cells: readonly Cell[] }[];
}

export function boardPicture(
  painterOf: PainterOf,
  board: Drawable,
  overlay: Overlay = {},
  style?: Style,
): Picture {
  const { faulty = board.faults().flatMap((fault) => fault.cells), solved = board.solved } = overlay;
  const scene = board.scene();
  return scenePicture(painterOf(scene.kind), scene, { ...overlay, faulty, solved }, style);
}

export interface Panel<Drawn extends Drawable = Board> {
  readonly board: Drawn;
  readonly overlay?: Overlay;
  readonly caption: string;
}

const CAPTION_SHARE = 1 / 14;
const MAX_CAPTION_TYPE = 96;
const MIN_PANEL_WIDTH = 360;

// Spelt out, because spreading the many stamps of a large board is slow.
const shifted = (stamps: readonly Stamp[], right: number, down: number): Stamp[] =>
  stamps.map((stamp) => {
    const { x, y, width, height } = stamp;
    return stamp.paint
      ? { x: x + right, y: y + down, width, height, look: stamp.look, paint: stamp.paint, faded: stamp.faded }
      : { x: x + right, y: y + down, width, height, look: stamp.look };
  });

/** Lays out equal tiles in rows. A short last row is centred. */
export function tiling(count: number, perRow: number, tile: Size) {
  const width = tile.width * Math.min(count, perRow);
  function cornerOf(index: number): Cell {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const left = Math.floor((width - inRow * tile.width) / 2);
    return { x: left + (index % perRow) * tile.width, y: row * tile.height };
  }
  return { width, height: tile.height * Math.ceil(count / perRow), cornerOf };
}

interface Arrangement {
  readonly perRow: number;
  /** A caption's type, as a share of the widest board. */
  readonly captionShare: number;
  readonly style?: Style;
}

function arranged(
  painterOf: PainterOf,
  panels: readonly Panel<Drawable>[],
  { perRow, captionShare, style }: Arrangement,
): Picture {
  if (panels.length === 0) throw new RangeError("A picture needs at least one board.");
  const drawn = panels.map(({ board, overlay, caption }) => ({
    caption,
    picture: boardPicture(painterOf, board, { ...overlay, solved: false }, style),
  }));
  const column = Math.max(MIN_PANEL_WIDTH, ...drawn.map(({ picture }) => picture.width));
  const type = Math.min(MAX_CAPTION_TYPE, Math.round(column * captionShare));
  const heading = 2 * type;
  const rowHeight = heading + Math.max(...drawn.map(({ picture }) => picture.height));
  const { width, height, cornerOf } = tiling(drawn.length, perRow, { width: column, height: rowHeight });

  const stamps = drawn.flatMap(({ caption, picture }, index) => {
    const { x, y } = cornerOf(index);
    const left = Math.floor((column - picture.width) / 2);
    const top = Math.floor((rowHeight - heading - picture.height) / 2);
    return [
      label(
        { x, y: y + Math.round(type / 4), width: column, height: heading - Math.round(type / 4) },
        caption,
        type,
        "ink",
        true,
      ),
      ...shifted(picture.stamps, x + left, y + heading + top),
    ];
  });
  return { width, height, stamps: [block({ x: 0, y: 0, width, height }, "paper"), ...stamps] };
}

export const sideBySide = (painterOf: PainterOf, panels: readonly Panel<Drawable>[]): Picture =>
  arranged(painterOf, panels, { perRow: panels.length, captionShare: CAPTION_SHARE });

/** Boards in at most two rows. More than two abreast, their margins give way and their captions do not. */
export function gallery(painterOf: PainterOf, panels: readonly Panel<Drawable>[]): Picture {
  const perRow = Math.max(Math.min(2, panels.length), Math.ceil(panels.length / 2));
  const captionShare = CAPTION_SHARE * Math.max(1, perRow / 2);
  return arranged(painterOf, panels, { perRow, captionShare, style: { compact: perRow > 2 } });
}
