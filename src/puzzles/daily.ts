// What a date asks of a generator, in a server and on the static site alike.

import { dailyNumber, weekday } from "../shared/dates.ts";
import type { Result } from "../shared/errors.ts";
import type { Size } from "../shared/grid.ts";
import type { DailyLevel, Generated, Kind, Sizes } from "./core/kind.ts";
import type { Random } from "./core/random.ts";
import type { Step } from "./core/verdict.ts";

const MIN_HARD_STEPS = 2;
/** Far more than any puzzle here needs. One that has no such puzzles must still get its daily. */
const MAX_TRIES = 1000;

export function levelOn(date: string): DailyLevel {
  const day = weekday(date);
  if (day < 2) return "easy";
  return day < 4 ? "medium" : "hard";
}

/** `day` is 0 for Monday. */
export const dailySize = ({ daily, weekend }: Sizes, level: DailyLevel, day: number): Size =>
  (day >= 5 && level === "hard" && weekend) || daily[level];

const isHardStep = ({ effort }: Step): boolean => effort >= 3;

/** A hard one does not turn on a single step. */
export function generateDaily(kind: Kind, date: string, random: Random): Result<Generated> {
  const level = levelOn(date);
  const size = dailySize(kind.sizes, level, weekday(date));
  for (let tries = 1; ; tries++) {
    const made = kind.generate(size, level, random, dailyNumber(date));
    if (!made.ok || level !== "hard" || tries === MAX_TRIES) return made;
    if (made.value.solve().steps.filter(isHardStep).length >= MIN_HARD_STEPS) return made;
  }
}
