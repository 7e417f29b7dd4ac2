import { dailyTimesOf } from "../../db/queries/own-times.ts";
import { resultsOf } from "../../db/queries/results.ts";
import { streakDates } from "../../db/queries/streaks.ts";
import { kinds } from "../../kinds/parts/engines.ts";
import { DAILY_LEVELS, type KindName } from "../../puzzles/core/kind.ts";
import { median } from "../../puzzles/learning/times.ts";
import { type Caller, type LocalTime, localTimeOf } from "../caller.ts";
import type { Game } from "../game.ts";
import { lastClosedFor } from "../players/usual-guilds.ts";
import { currentStreak, type Streak } from "./streaks.ts";

export interface Stats {
  readonly today: string;
  /** How many dailies were solved on each date. */
  readonly days: ReadonlyMap<string, number>;
  readonly frozen: ReadonlySet<string>;
  readonly streak: number;
  readonly longestStreak: number;
  readonly freezes: number;
  readonly points: number;
  readonly puzzles: readonly {
    readonly kind: KindName;
    readonly solved: number;
    /** For each of the dailies' levels, from the easiest. */
    readonly times: readonly (Times | undefined)[];
  }[];
}

interface Times {
  readonly best: number;
  readonly median: number;
}

function bestAndMedian(seconds: readonly number[]): Times | undefined {
  const middle = median(seconds);
  return middle === undefined
    ? undefined
    : { best: seconds.reduce((a, b) => Math.min(a, b)), median: middle };
}

export const streakAt = async (
  { db }: Game,
  playerId: string,
  { calendar, now }: Pick<LocalTime, "calendar" | "now">,
): Promise<Streak> =>
  currentStreak(await streakDates(db, playerId, now), await lastClosedFor(db, playerId, calendar, now));

/** A player's record over all servers, as it stands on the caller's date. */
export async function statsOf(game: Game, caller: Caller, playerId: string): Promise<Stats> {
  const { calendar, now, today } = await localTimeOf(game, caller);
  const results = await resultsOf(game.db, playerId);
  const dailies = results.filter(({ daily }) => daily);
  const timed = await dailyTimesOf(game.db, playerId);
  const days = new Map<string, number>();
  for (const { date } of dailies) days.set(date, (days.get(date) ?? 0) + 1);
  const streak = await streakAt(game, playerId, { calendar, now });
  return {
    today,
    days,
    frozen: streak.frozen,
    streak: streak.length,
    longestStreak: streak.longest,
    freezes: streak.freezes,
    points: results.reduce((sum, { points }) => sum + points, 0),
    puzzles: kinds.map(({ name }) => ({
      kind: name,
      solved: dailies.filter(({ kind }) => kind === name).length,
      times: DAILY_LEVELS.map((level) =>
        bestAndMedian(
          timed.flatMap((each) => (each.kind === name && each.level === level ? each.seconds : [])),
        ),
      ),
    })),
  };
}
