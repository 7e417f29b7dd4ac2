import type { AnyBoard } from "../puzzles/kinds.ts";
import { boardPicture, type Overlay } from "./board.ts";
import { label } from "./coordinates.ts";
import { block, type Picture, shifted } from "./picture.ts";
import { theme } from "./theme.ts";

export interface Panel {
  readonly board: AnyBoard;
  readonly overlay?: Overlay;
  readonly caption: string;
}

/** A caption's type, as a share of the widest board. */
const CAPTION_SHARE = 1 / 14;
const LARGEST_CAPTION = 96;
const NARROWEST_PANEL = 360;

export function sideBySide(panels: readonly Panel[]): Picture {
  if (panels.length === 0) throw new RangeError("A picture needs at least one board.");
  const drawn = panels.map(({ board, overlay, caption }) => ({
    caption,
    picture: boardPicture(board, overlay, false),
  }));
  const column = Math.max(NARROWEST_PANEL, ...drawn.map(({ picture }) => picture.width));
  const type = Math.min(LARGEST_CAPTION, Math.round(column * CAPTION_SHARE));
  const heading = 2 * type;
  const width = column * drawn.length;
  const height = heading + Math.max(...drawn.map(({ picture }) => picture.height));

  const stamps = drawn.flatMap(({ caption, picture }, index) => {
    const x = index * column;
    const left = Math.floor((column - picture.width) / 2);
    const top = Math.floor((height - heading - picture.height) / 2);
    return [
      label(
        { x, y: Math.round(type / 4), width: column, height: heading - Math.round(type / 4) },
        caption,
        type,
        theme.ink,
        true,
      ),
      ...shifted(picture.stamps, x + left, heading + top),
    ];
  });
  return { width, height, stamps: [block({ x: 0, y: 0, width, height }, theme.paper), ...stamps] };
}
