import { type Size, sizeName } from "./grid.ts";
import type { Kind, Level } from "./kind.ts";
import { fail, ok, type Result } from "./result.ts";
import { parseSize } from "./typed.ts";
import { listOf } from "./words.ts";

export interface Request {
  readonly size: Size;
  readonly level: Level;
}

/** Fills in what was left out: the usual size, and medium or else the highest level that the size allows. */
export function resolveRequest<Scene>(kind: Kind<Scene>, sizeText?: string, level?: Level): Result<Request> {
  const size = sizeText === undefined ? ok(kind.sizes.usual) : parseSize(sizeText);
  if (!size.ok) return size;
  const levels = kind.levelsAt(size.value);
  if (!levels.ok) return levels;

  const chosen = level ?? (levels.value.includes("medium") ? "medium" : levels.value.at(-1));
  if (chosen && levels.value.includes(chosen)) return ok({ size: size.value, level: chosen });
  return fail(
    `${sizeName(size.value)} is too small for ${level === "easy" ? "an" : "a"} ${level} ${kind.noun}. ` +
      `Choose ${listOf(levels.value, "or")}, or a larger size.`,
  );
}
