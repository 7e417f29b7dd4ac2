// The size and level of a puzzle that someone asks for.
import { message } from "../../messages/message.ts";
import { fail, ok, orThrow, type Result } from "../../shared/errors.ts";
import type { Size } from "../../shared/grid.ts";
import type { Kind, Level } from "../core/kind.ts";
import { excerpt } from "./excerpt.ts";
import { MAX_TEXT_LENGTH, unwrap } from "./text.ts";

export interface PuzzleRequest {
  readonly size: Size;
  readonly level: Level;
}

/** Columns by rows, or one number for a square. Whether a kind can use that size is the kind's to say. */
export function parseSize(text: string): Result<Size> {
  const typed = text.length > MAX_TEXT_LENGTH ? "" : unwrap(text);
  const [, width, height = width] = /^(\d{1,6})(?: *(?:[x×✕✖*]|by) *(\d{1,6}))?$/i.exec(typed) ?? [];
  if (!width) return fail(message("request.notASize", { text: excerpt(text) }));
  return ok({ width: Number(width), height: Number(height) });
}

/** All that a kind has. A small size may have fewer. */
export const levelsOf = (kind: Pick<Kind<unknown>, "levelsAt" | "sizes">): readonly Level[] =>
  orThrow(kind.levelsAt(kind.sizes.usual));

/** Fills in what was left out: the usual size, and medium or else the highest level that the size allows. */
export function parseRequest(
  kind: Pick<Kind<unknown>, "levelsAt" | "sizes">,
  sizeText?: string,
  level?: Level,
): Result<PuzzleRequest> {
  const size = sizeText === undefined ? ok(kind.sizes.usual) : parseSize(sizeText);
  return size.ok ? checkRequest(kind, size.value, level) : size;
}

/** The same, for a size that has been read already. */
export function checkRequest(
  kind: Pick<Kind<unknown>, "levelsAt" | "sizes">,
  size: Size,
  wanted?: Level,
): Result<PuzzleRequest> {
  if (!Number.isInteger(size.width) || !Number.isInteger(size.height))
    return fail(message("request.notWhole", { size }));
  const allowed = kind.levelsAt(size);
  if (!allowed.ok) return allowed;

  const levels = allowed.value;
  const level = wanted ?? (levels.includes("medium") ? "medium" : levels.at(-1));
  if (level && levels.includes(level)) return ok({ size, level });
  if (level && levelsOf(kind).includes(level))
    return fail(message("request.tooSmall", { size, level, levels }));
  return fail(message("request.notALevel", { text: excerpt(String(level)), levels }));
}

/** The level of each of `count` puzzles, shared out evenly and in order. Later levels get any that are left over. */
export const graded = <Grade>(levels: readonly Grade[], count: number): Grade[] =>
  levels.flatMap((level, at) => {
    const share = Math.floor(count / levels.length) + (levels.length - at <= count % levels.length ? 1 : 0);
    return Array.from({ length: share }, () => level);
  });
