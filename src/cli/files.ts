import { stat, writeFile } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";
import type { AnyBoard } from "../puzzles/kinds.ts";
import type { Panel } from "../render/index.ts";
import { BadInput, systemCode } from "./outcome.ts";

const REASONS = new Map<unknown, string>([
  ["ENOENT", "its folder does not exist"],
  ["ENOTDIR", "its folder does not exist"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission was denied"],
  ["EPERM", "permission was denied"],
  ["EROFS", "the disk is read-only"],
  ["ENOSPC", "the disk is full"],
  ["ELOCKED", "another run is using it"],
]);

/** Turns the system's complaint about a file into a plain one. */
export function fileProblem(file: string, error: unknown): unknown {
  const code = systemCode(error);
  return code === undefined ? error : new BadInput(`Cannot use ${file}: ${REASONS.get(code) ?? code}.`);
}

/** The file ends up wholly old or wholly new, whenever the program is stopped. */
export async function save(file: string, content: string | Buffer): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  try {
    // A pipe or device must be written to, not replaced.
    await (existing && !existing.isFile() ? writeFile(file, content) : writeFileAtomic(file, content));
  } catch (error) {
    throw fileProblem(file, error);
  }
}

// The canvas is slow to load, and most runs draw nothing.
const renderer = () => import("../render/index.ts");

export const saveBoard = async (file: string, board: AnyBoard): Promise<void> =>
  save(file, await (await renderer()).renderBoard(board));

export const savePanels = async (file: string, panels: readonly Panel[]): Promise<void> =>
  save(file, await (await renderer()).renderSideBySide(panels));
