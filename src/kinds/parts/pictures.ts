// Pictures of any puzzle, for the front ends that run in Node: the renderer, given every painter.

import type { Canvas } from "@napi-rs/canvas";
import type { Translate } from "../../messages/message.ts";
import {
  boardPicture,
  type Drawable,
  gallery,
  type Overlay,
  type Panel,
  sideBySide,
} from "../../render/node/boards.ts";
import { type Cover, drawCovers } from "../../render/node/cover.ts";
import { toPng } from "../../render/node/encoder.ts";
import { encode, type Output } from "../../render/node/formats.ts";
import { drawPost, type PostPicture } from "../../render/node/post.ts";
import { toCanvas } from "../../render/node/sprites.ts";
import type { Result } from "../../shared/errors.ts";
import { painterOf } from "./painters.ts";

export type { Overlay, Panel };

/** The board on a canvas of its own. For a PNG, `renderBoard` is much quicker. */
export function drawBoard(board: Drawable, overlay?: Overlay): Canvas {
  return toCanvas(boardPicture(painterOf, board, overlay));
}

/** The board as a PNG. Equal input gives equal bytes. */
export async function renderBoard(board: Drawable, overlay?: Overlay): Promise<Buffer> {
  return toPng(boardPicture(painterOf, board, overlay));
}

/** The board with narrow margins, on paper that is at least so many times as wide as it is high. */
export async function renderWide(board: Drawable, overlay: Overlay, aspect: number): Promise<Buffer> {
  return toPng(boardPicture(painterOf, board, overlay, { compact: true, aspect }));
}

/** Boards in a row, each under its caption: a puzzle and its solution, say. */
export async function renderSideBySide(panels: readonly Panel[]): Promise<Buffer> {
  return toPng(sideBySide(painterOf, panels));
}

/** As `renderSideBySide`, in up to two rows. */
export async function renderGallery(panels: readonly Panel[]): Promise<Buffer> {
  return toPng(gallery(painterOf, panels));
}

export const renderPost = (post: PostPicture): Promise<Buffer> => drawPost(painterOf, post).encode("png");

export async function renderCovers(t: Translate, covers: readonly Cover[]): Promise<Buffer> {
  return drawCovers(painterOf, t, covers).encode("png");
}

/** As `renderBoard`, in any format and at any scale. */
export function encodeBoard(board: Drawable, output: Output, overlay?: Overlay): Promise<Result<Uint8Array>> {
  return encode(boardPicture(painterOf, board, overlay), output);
}

/** As `renderSideBySide`, in any format and at any scale. */
export function encodeSideBySide(
  panels: readonly Panel<Drawable>[],
  output: Output,
): Promise<Result<Uint8Array>> {
  return encode(sideBySide(painterOf, panels), output);
}
