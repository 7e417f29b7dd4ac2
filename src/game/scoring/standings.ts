// A server's tables of running totals: putting a result on them, and where it stands there.
import type { Db, Solve } from "../../db/db.ts";
import { markPostsDue } from "../../db/queries/live-messages.ts";
import {
  ALL,
  addToStandings,
  type Ranking,
  removeFromStandings,
  type StandingsKey,
} from "../../db/queries/standings.ts";
import { publishOnCommit, TOPICS } from "../feed.ts";
import { PERIODS, type Period, startOf } from "../time/periods.ts";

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

async function noteDayChanged(tx: Db, guildId: string, { kind, date }: Solve, now: Date): Promise<void> {
  await markPostsDue(tx, guildId, date, now);
  publishOnCommit(tx, TOPICS.standings(guildId, kind, date));
}

/** A result counts under its puzzle's date, whenever it was solved. */
export async function showResultIn(tx: Db, guildId: string, result: Solve, now: Date): Promise<void> {
  await addToStandings(tx, guildId, periodsOf(result), result);
  if (result.daily) await noteDayChanged(tx, guildId, result, now);
}

export async function hideResultIn(tx: Db, guildId: string, result: Solve, now: Date): Promise<void> {
  await removeFromStandings(tx, guildId, periodsOf(result), result);
  await noteDayChanged(tx, guildId, result, now);
}
