import { type Size, sizeName } from "./grid.ts";
import { type Kind, LEVELS, type Level } from "./kind.ts";
import { fail, ok, type Result } from "./result.ts";
import { parseSize, quote } from "./typed.ts";
import { listOf } from "./words.ts";

export interface Request {
  readonly size: Size;
  readonly level: Level;
}

/** Fills in what was left out: the usual size, and medium or else the highest level that the size allows. */
export function resolveRequest<Scene>(kind: Kind<Scene>, sizeText?: string, level?: Level): Result<Request> {
  const size = sizeText === undefined ? ok(kind.sizes.usual) : parseSize(sizeText);
  return size.ok ? checkRequest(kind, size.value, level) : size;
}

/** The same, for a size that has been read already. */
export function checkRequest(
  kind: Pick<Kind<unknown>, "levelsAt">,
  size: Size,
  level?: Level,
): Result<Request> {
  if (!Number.isInteger(size.width) || !Number.isInteger(size.height))
    return fail(`${sizeName(size)} is not a size. Give whole numbers, such as 8x8.`);
  const levels = kind.levelsAt(size);
  if (!levels.ok) return levels;

  const chosen = level ?? (levels.value.includes("medium") ? "medium" : levels.value.at(-1));
  if (chosen && levels.value.includes(chosen)) return ok({ size, level: chosen });
  const choices = listOf(levels.value, "or");
  if (!chosen || !LEVELS.includes(chosen))
    return fail(`${quote(String(chosen))} is not a level. Choose ${choices}.`);
  return fail(`${sizeName(size)} is too small for the ${chosen} level. Choose ${choices}, or a larger size.`);
}
