// Saving a picture in the format that its file's name asks for. It is loaded late, as most runs draw nothing.
import { extname } from "node:path";
import { encodeBoard, encodeSideBySide } from "../kinds/parts/pictures.ts";
import { message } from "../messages/message.ts";
import type { Board } from "../puzzles/core/board.ts";
import type { Panel } from "../render/node/boards.ts";
import type { Format, Output } from "../render/node/formats.ts";
import { orRefuse, Refusal } from "../shared/errors.ts";
import { save } from "./files.ts";

const FORMATS: Readonly<Record<string, Format>> = {
  ".png": "png",
  ".svg": "svg",
  ".pdf": "pdf",
  ".jpg": "jpeg",
  ".jpeg": "jpeg",
  ".webp": "webp",
};
/** These promise a format that is not written. Any other name gets a PNG. */
const OTHER_FORMATS = /^\.(?:avif|bmp|eps|gif|heic|ico|jxl|ps|svgz|tiff?)$/;

function outputFor(file: string, scale = "1"): Output {
  const extension = extname(file).toLowerCase();
  if (OTHER_FORMATS.test(extension))
    throw new Refusal(message("cli.otherPictureFormat", { extension, extensions: Object.keys(FORMATS) }));
  return {
    format: FORMATS[extension] ?? "png",
    scale: Number(scale.replace(",", ".").replace(/[x×]$/i, "")),
  };
}

export async function saveBoard(file: string, board: Board, scale?: string): Promise<void> {
  const output = outputFor(file, scale);
  await save(file, orRefuse(await encodeBoard(board, output)));
}

export async function savePanels(file: string, panels: readonly Panel[], scale?: string): Promise<void> {
  const output = outputFor(file, scale);
  await save(file, orRefuse(await encodeSideBySide(panels, output)));
}
