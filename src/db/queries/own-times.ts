// A player's times at the earlier dailies of one puzzle and level. Only `attempts` knows the level and the hints.
import { and, desc, eq, isNotNull, lt, sql } from "drizzle-orm";
import type { KindName, Level } from "../../puzzles/core/kind.ts";
import { type Db, only } from "../db.ts";
import { type Placeholders, prepared } from "../prepared.ts";
import { attempts, results } from "../schema.ts";

export interface EarlierDailies {
  readonly playerId: string;
  readonly kind: KindName;
  readonly level: Level;
  /** The days of the week to count, from 0 for Monday. */
  readonly weekdays: readonly number[];
  readonly before: string;
}

const isClean = sql<boolean>`cardinality(${attempts.hints}) + cardinality(${attempts.wrongAnswers}) = 0`;

const isAmong = ({ playerId, kind, level, weekdays, before }: Placeholders<EarlierDailies>) =>
  and(
    eq(attempts.playerId, playerId),
    eq(attempts.kind, kind),
    eq(attempts.level, level),
    sql`extract(isodow from ${attempts.date})::int - 1 = any(${weekdays}::int[])`,
    lt(attempts.date, before),
    isNotNull(results.seconds),
  );

/** The latest first. */
export const latestTimes = prepared(
  (db, { limit, ...dailies }: Placeholders<EarlierDailies & { limit: number }>) =>
    db
      .select({ seconds: sql<number>`${results.seconds}`, isClean })
      .from(attempts)
      .innerJoin(results, eq(results.attemptId, attempts.id))
      .where(isAmong(dailies))
      .orderBy(desc(attempts.date))
      .limit(limit),
);

const selectQuickest = prepared((db, dailies: Placeholders<EarlierDailies>) =>
  db
    .select({ seconds: sql<number | null>`min(${results.seconds})`, among: sql<number>`count(*)::int` })
    .from(attempts)
    .innerJoin(results, eq(results.attemptId, attempts.id))
    .where(and(isAmong(dailies), isClean)),
);

/** Reads them all. */
export const quickestCleanTime = async (db: Db, dailies: EarlierDailies) =>
  only(await selectQuickest(db, dailies));

/** Of every daily that scored with a time. */
export const dailyTimesOf = (db: Db, playerId: string) =>
  db
    .select({ kind: results.kind, level: attempts.level, seconds: sql<number>`${results.seconds}` })
    .from(results)
    .innerJoin(attempts, eq(attempts.id, results.attemptId))
    .where(and(eq(results.playerId, playerId), results.daily, isNotNull(results.seconds)));
