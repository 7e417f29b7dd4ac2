// A server's results, for its admin. They are read a little at a time, so that nobody waits for them.
import { setImmediate as yieldToTaps } from "node:timers/promises";
import type { Db } from "../../db/db.ts";
import { placesOn, playersOn, resultsIn, resultsPerDay, struckBetween } from "../../db/queries/reports.ts";
import { message } from "../../messages/message.ts";
import type { KindName } from "../../puzzles/core/kind.ts";
import { addDays, FIRST_DATE, MAX_DATE } from "../../shared/dates.ts";
import { Refusal } from "../../shared/errors.ts";
import type { Game } from "../game.ts";
import { PRACTICE_POINTS } from "../scoring/points.ts";
import { byPoints, tableOf } from "../scoring/standings.ts";
import type { DateRange } from "../time/ranges.ts";

/** Even with the longest names, so many make a file that Discord will take. */
const MAX_EXPORTED = 30_000;
const PLAYERS_PER_PAGE = 100;
const RESULTS_PER_TURN = 200;

export type ExportedResult = Awaited<ReturnType<typeof resultsIn>>[number] & {
  readonly date: string;
  /** On that daily. Practice has none, nor has a result that the leaderboard leaves out. */
  readonly place: number | undefined;
};

/** Refuses with the latest days that would fit. */
function assertFits(counts: ReadonlyMap<string, number>): void {
  const latestFirst = [...counts].sort(([a], [b]) => b.localeCompare(a));
  let total = 0;
  for (const [index, [date, count]] of latestFirst.entries()) {
    total += count;
    if (total <= MAX_EXPORTED) continue;
    const [to = date] = latestFirst[0] ?? [];
    throw new Refusal(
      index === 0
        ? message("export.dayTooLarge", { max: MAX_EXPORTED, date })
        : message("export.tooLarge", { max: MAX_EXPORTED, range: `${addDays(date, 1)} to ${to}` }),
    );
  }
}

const inTableOrder = (a: ExportedResult, b: ExportedResult): number =>
  Number(b.daily) - Number(a.daily) ||
  a.kind.localeCompare(b.kind) ||
  (a.place ?? MAX_EXPORTED) - (b.place ?? MAX_EXPORTED) ||
  Number(a.finishedAt) - Number(b.finishedAt);

async function resultsOn(db: Db, guildId: string, date: string, struckIds: string[]) {
  const playerIds = [...new Set([...(await playersOn(db, tableOf(guildId, "today", date))), ...struckIds])];
  const places = new Map<KindName, Map<string, number>>();
  const found: ExportedResult[] = [];
  for (let first = 0; first < playerIds.length; first += PLAYERS_PER_PAGE)
    for (const result of await resultsIn(
      db,
      guildId,
      date,
      playerIds.slice(first, first + PLAYERS_PER_PAGE),
    )) {
      const { daily, kind, playerId } = result;
      if (daily && !places.has(kind))
        places.set(kind, await placesOn(db, tableOf(guildId, "today", date, kind), byPoints("today")));
      found.push({ ...result, date, place: daily ? places.get(kind)?.get(playerId) : undefined });
    }
  return found.sort(inTableOrder);
}

/** Every result of those dates that was earned in the server, from the earliest, in batches that are each of one date. */
export async function* exportResults(
  { db }: Game,
  guildId: string,
  { from, to }: DateRange = { from: FIRST_DATE, to: MAX_DATE },
): AsyncGenerator<ExportedResult[]> {
  const tables = [tableOf(guildId, "today", from), tableOf(guildId, "today", to)] as const;
  const days = await resultsPerDay(db, tables, { enough: MAX_EXPORTED, pointsForPractice: PRACTICE_POINTS });
  const counts = new Map(days.map(({ date, count }) => [date, count]));
  const struck = await struckBetween(db, guildId, from, to);
  for (const { date } of struck) counts.set(date, (counts.get(date) ?? 0) + 1);
  assertFits(counts);

  for (const date of [...counts.keys()].sort()) {
    const struckIds = struck.filter((each) => each.date === date).map(({ playerId }) => playerId);
    const results = await resultsOn(db, guildId, date, struckIds);
    for (let first = 0; first < results.length; first += RESULTS_PER_TURN) {
      yield results.slice(first, first + RESULTS_PER_TURN);
      await yieldToTaps();
    }
  }
}
