// The library. Whatever is exported here must keep working in every later release.
import type { Size } from "./core/grid.ts";
import type { Kind, Level, Puzzle } from "./core/kind.ts";
import { seededRandom } from "./core/random.ts";
import { checkRequest, resolveRequest } from "./core/request.ts";
import { fail, type Result } from "./core/result.ts";

export type { ArrowPad, Board, CellPad, Hint, Ink, Key, Move, Pad } from "./core/board.ts";
export type { Cell, Side, Size } from "./core/grid.ts";
export type { Kind, Level, Puzzle, Sizes } from "./core/kind.ts";
export { type Random, seededRandom } from "./core/random.ts";
export type { Failure, Result } from "./core/result.ts";
export type { Fault, Judgement, Solution, Step, Verdict } from "./core/verdict.ts";
export { type AnyKind, kinds } from "./kinds.ts";
export { maze } from "./maze/index.ts";
export { takuzu } from "./takuzu/index.ts";
export { tango } from "./tango/index.ts";
export { traintracks } from "./traintracks/index.ts";

export interface GenerateOptions {
  /** The kind's usual size by default. Text is read as on the command line: `8x8` or `8`. */
  readonly size?: Size | string;
  /** Medium by default, or the highest level that the size allows. */
  readonly level?: Level;
  /** The same seed gives the same puzzle within a release. */
  readonly seed: string;
}

export function generate<Scene>(
  kind: Kind<Scene>,
  { size, level, seed }: GenerateOptions,
): Result<Puzzle<Scene>> {
  // Plain JavaScript could leave it out, and would get the same puzzle for ever.
  if (seed === undefined) return fail("Give a seed, such as today's date or a random UUID.");
  const request =
    typeof size === "object" ? checkRequest(kind, size, level) : resolveRequest(kind, size, level);
  return request.ok ? kind.generate(request.value.size, request.value.level, seededRandom(seed)) : request;
}

const REDESIGN_ATTEMPTS = 20;

/** Another puzzle of the same size, even from the seed that made this one. */
export function redesign<Scene>(
  kind: Kind<Scene>,
  { code, size }: Puzzle<Scene>,
  { level, seed }: Omit<GenerateOptions, "size">,
): Result<Puzzle<Scene>> {
  let fresh = generate(kind, { size, level, seed });
  for (let attempt = 1; attempt < REDESIGN_ATTEMPTS && fresh.ok && fresh.value.code === code; attempt++) {
    fresh = generate(kind, { size, level, seed: `${seed} ${attempt}` });
  }
  return fresh;
}
