// A server's tables of running totals: putting a result on them, and where it stands there.
import type { Db, Solve } from "../../db/db.ts";
import { markPostsDue } from "../../db/queries/live-messages.ts";
import {
  ALL,
  addToStandings,
  placeAmongSolvers,
  type Ranking,
  removeFromStandings,
  type StandingsKey,
} from "../../db/queries/standings.ts";
import { PERIODS, type Period, startOf } from "../time/periods.ts";

/** With fewer, a percentage says less than the rank does. */
const MIN_SOLVERS_TO_COMPARE = 5;

/** These names are stored. */
const periodName = (period: Period, date: string): string =>
  period === "all" ? ALL : `${period === "today" ? "day" : period} ${startOf({ period, date })}`;

const periodsOf = ({ date }: Solve) => PERIODS.map((period) => periodName(period, date));

/** The standings of the day, week or month that holds `date`. */
export const tableOf = (guildId: string, period: Period, date: string, kind: string = ALL): StandingsKey => ({
  guildId,
  period: periodName(period, date),
  kind,
});

/** A day is won by its dailies alone. Practice counts towards the longer periods. */
export const byPoints = (period: Period): Ranking => ({ by: period === "today" ? "daily points" : "points" });

/** A result counts under its puzzle's date, whenever it was solved. */
export async function showResultIn(tx: Db, guildId: string, result: Solve, now: Date): Promise<void> {
  await addToStandings(tx, guildId, periodsOf(result), result);
  if (result.daily) await markPostsDue(tx, guildId, result.date, now);
}

export async function hideResultIn(tx: Db, guildId: string, result: Solve, now: Date): Promise<void> {
  await removeFromStandings(tx, guildId, periodsOf(result), result);
  await markPostsDue(tx, guildId, result.date, now);
}

export interface Place {
  /** Shared on a tie. */
  readonly rank: number;
  readonly players: number;
  /** The percentage of its timed solvers who took longer, if there are enough of them and any did. */
  readonly fasterThan?: number;
}

/** Among those who solved one daily in one server. */
export async function placeOf(db: Db, table: StandingsKey, playerId: string): Promise<Place | undefined> {
  const counts = await placeAmongSolvers(db, table, playerId);
  if (!counts) return undefined;
  const { ahead, players, timed, slower } = counts;
  const fasterThan = timed < MIN_SOLVERS_TO_COMPARE ? 0 : Math.floor((100 * slower) / timed);
  return { rank: ahead + 1, players, ...(fasterThan > 0 && { fasterThan }) };
}
