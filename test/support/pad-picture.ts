import { imageSize } from "image-size";
import { renderWide } from "../../src/kinds/parts/pictures.ts";

/** Whether a pad's picture is of that board, however wide its words have made the paper. */
export async function isPictureOf(bytes: Buffer, board, overlay = {}) {
  const { width, height } = imageSize(bytes);
  return bytes.equals(await renderWide(board, overlay, (width - 0.5) / height));
}
