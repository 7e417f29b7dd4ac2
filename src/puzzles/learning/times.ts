// A player's times over the weeks.

import { DAY } from "../../shared/clock.ts";
import { type Size, sizeName } from "../../shared/grid.ts";
import type { KindName, Level } from "../core/kind.ts";

export const WEEKS = 12;
const WEEK = 7 * DAY;

/** In milliseconds: how far back they go. */
export const SPAN = WEEKS * WEEK;

interface Sort {
  readonly kind: KindName;
  readonly level: Level;
  readonly size: Size;
}

export interface Solve extends Sort {
  /** In milliseconds since 1970. */
  readonly at: number;
  readonly seconds: number;
}

export interface Series extends Sort {
  /** The median of each seven days up to now, the latest last. */
  readonly weeks: readonly (number | null)[];
}

export function median(values: readonly number[]): number | undefined {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const [low, high] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
  return low === undefined || high === undefined ? undefined : Math.round((low + high) / 2);
}

/** Only like puzzles are compared. */
export function weeklyTimes(solves: readonly Solve[], now: number): Series[] {
  const keyOf = ({ kind, level, size }: Sort) => `${kind} ${level} ${sizeName(size)}`;
  const weekOf = ({ at }: Solve) => WEEKS - 1 - Math.floor(Math.max(0, now - at) / WEEK);
  const recent = solves.filter((solve) => weekOf(solve) >= 0);
  return [...new Map(recent.map((solve) => [keyOf(solve), solve]))].map(([key, { kind, level, size }]) => {
    const own = recent.filter((solve) => keyOf(solve) === key);
    const weeks = Array.from(
      { length: WEEKS },
      (_, week) =>
        median(own.filter((solve) => weekOf(solve) === week).map(({ seconds }) => seconds)) ?? null,
    );
    return { kind, level, size, weeks };
  });
}
