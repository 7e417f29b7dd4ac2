// Puzzles as the tools pass them to each other, to the workers and to the server.

import { knownKind, viewOf } from "../../../kinds/parts/views.ts";
import { message } from "../../../messages/message.ts";
import type { KindName, Puzzle } from "../../../puzzles/core/kind.ts";
import { orThrow, Refusal } from "../../../shared/errors.ts";
import type { Size } from "../../../shared/grid.ts";
import type { CodedPuzzle } from "../../protocol.ts";

/** A board has an element for each cell, and a code must fit in a request. */
export const MAX_SIDE = 100;

const fitsOnPage = ({ width, height }: Size) => Math.max(width, height) <= MAX_SIDE;

export function assertFitsOnPage(size: Size): void {
  if (!fitsOnPage(size)) throw new Refusal(message("tools.tooLarge", { size, max: MAX_SIDE }));
}

export const encoded = (kind: KindName, { code, options }: Puzzle): CodedPuzzle => ({
  kind,
  code,
  options,
});

export const decoded = ({ kind, code, options }: CodedPuzzle): Puzzle =>
  orThrow(viewOf(kind).kind.decode(code, options));

/** The puzzle that a tool's address names. Its code is as someone may have typed it. */
export function puzzleInAddress(fragment: URLSearchParams): CodedPuzzle | undefined {
  const kind = knownKind(fragment.get("play") ?? fragment.get("edit") ?? fragment.get("print"));
  const code = fragment.get("code");
  if (!kind || !code) return undefined;
  const options = [...fragment].filter(([key]) => viewOf(kind).kind.options.some(({ name }) => name === key));
  return { kind, code, options: Object.fromEntries(options) };
}

/** Only if the code is as the product writes it, and fits. */
export function exactly({ kind, code, options }: CodedPuzzle): Puzzle | undefined {
  const puzzle = viewOf(kind).kind.decode(code, options);
  return puzzle.ok && fitsOnPage(puzzle.value.size) ? puzzle.value : undefined;
}
