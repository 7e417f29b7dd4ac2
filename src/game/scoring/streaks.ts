import type { Db, Player } from "../../db/db.ts";
import { addVoidDay } from "../../db/queries/dailies.ts";
import { lockPlayer, playersWithStreakAt, updatePlayer } from "../../db/queries/players.ts";
import { type StreakDates, streakDates } from "../../db/queries/streaks.ts";
import { addDays } from "../../shared/dates.ts";
import type { Game } from "../game.ts";

export const DAYS_PER_FREEZE = 5;
export const MAX_FREEZES = 2;

export interface Streak {
  readonly length: number;
  readonly longest: number;
  readonly freezes: number;
  /** The missed dates on which a freeze was spent. */
  readonly frozen: ReadonlySet<string>;
}

/** The streak as of the last solve, or as of `closedThrough` if that is later. */
export function streakOf(
  solved: ReadonlySet<string>,
  excused: ReadonlySet<string>,
  closedThrough = "",
): Streak {
  const dates = [...solved].sort();
  const last = [dates.at(-1) ?? "", closedThrough].sort()[1] ?? "";
  const streak = { length: 0, longest: 0, freezes: 0, frozen: new Set<string>() };
  let daysRunning = 0;
  for (let date = dates[0]; date && date <= last; date = addDays(date, 1)) {
    if (solved.has(date)) {
      streak.longest = Math.max(streak.longest, ++streak.length);
      if (++daysRunning % DAYS_PER_FREEZE === 0) streak.freezes = Math.min(MAX_FREEZES, streak.freezes + 1);
    } else if (!excused.has(date)) {
      daysRunning = 0;
      if (streak.freezes === 0) streak.length = 0;
      else {
        streak.freezes--;
        streak.frozen.add(date);
      }
    }
  }
  return streak;
}

/** The last date that freezes and excused dates would carry a streak through, with no solve after `lastSolved`. */
function safeThrough(lastSolved: string, freezes: number, excused: ReadonlySet<string>): string {
  const next = addDays(lastSolved, 1);
  if (excused.has(next)) return safeThrough(next, freezes, excused);
  return freezes > 0 ? safeThrough(next, freezes - 1, excused) : lastSolved;
}

/**
 * The streak as a player is told it. Yesterday's daily, begun and still in its grace, has not been missed
 * even if today's is solved first.
 */
export const currentStreak = (
  { solved, voided, skipped, inPlay }: StreakDates,
  closedThrough?: string,
): Streak => streakOf(new Set(solved), new Set([...voided, ...skipped, ...inPlay]), closedThrough);

/** Stores the player's streak for the standings to sort by. */
export async function storeStreak(
  tx: Db,
  { id: playerId, calendar }: Player,
  { solved, voided, skipped }: StreakDates,
): Promise<void> {
  const excused = new Set([...voided, ...skipped]);
  const { length, freezes } = streakOf(new Set(solved), excused);
  const lastSolved = solved.toSorted().at(-1);
  await updatePlayer(tx, playerId, {
    streak: length,
    streakSafeThrough: lastSolved ? safeThrough(lastSolved, freezes, excused) : null,
    // Their own copy of a server's skipped dates outlives that server.
    ...(skipped.length > 0 && { calendar: { ...calendar, skipped } }),
  });
}

/** Stores afresh each streak that a newly excused date would have broken, or only those of one server's players. */
export async function mendStreaks({ db, clock }: Game, date: string, guildId?: string): Promise<void> {
  for (let lastId: string | undefined = ""; lastId !== undefined; ) {
    const ids = await playersWithStreakAt(db, addDays(date, -1), lastId, guildId);
    for (const id of ids)
      await db.transaction(async (tx) =>
        storeStreak(tx, await lockPlayer(tx, id), await streakDates(tx, id, clock.now())),
      );
    lastId = ids.at(-1);
  }
}

/** Makes a date break nobody's streak, and mends those that it broke. */
export async function voidDay(game: Game, date: string): Promise<void> {
  await addVoidDay(game.db, date);
  await mendStreaks(game, date);
}
