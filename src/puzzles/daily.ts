// A daily asks more of a generator than a practice puzzle does.

import type { Result } from "../shared/errors.ts";
import type { Generated, Kind } from "./core/kind.ts";
import type { Random } from "./core/random.ts";
import type { Step } from "./core/verdict.ts";
import type { PuzzleRequest } from "./input/request.ts";

const MIN_HARD_STEPS = 2;
/** Far more than any puzzle here needs. One that has no such puzzles must still get its daily. */
const MAX_TRIES = 1000;

const isHardStep = ({ effort }: Step): boolean => effort >= 3;

/** A hard one does not turn on a single step. */
export function generateDaily(
  kind: Kind,
  { size, level }: PuzzleRequest,
  random: Random,
  variation: number,
): Result<Generated> {
  for (let tries = 1; ; tries++) {
    const made = kind.generate(size, level, random, variation);
    if (!made.ok || level !== "hard" || tries === MAX_TRIES) return made;
    if (made.value.solve().steps.filter(isHardStep).length >= MIN_HARD_STEPS) return made;
  }
}
