// Struck results, barred players, and the log of both.
import { and, type Column, desc, eq, isNull, type Placeholder, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { KindName } from "../../puzzles/core/kind.ts";
import type { Attempt, Challenge, Db, LogEntry, Solve } from "../db.ts";
import { unpacked } from "../packed-moves.ts";
import { type Placeholders, prepared } from "../prepared.ts";
import { appearances, attempts, bars, challenges, members, moderationLog, results } from "../schema.ts";
import { isMember } from "./members.ts";

/** A daily's result, as one server has it. */
export interface ShownResult {
  readonly attempt: Attempt;
  readonly result: Solve;
  readonly struck: boolean;
}

export interface ResultFilter {
  readonly playerId: string;
  readonly kind?: KindName | undefined;
  readonly date?: string | undefined;
  readonly struck?: boolean;
}

/** The latest first. */
export async function shownResults(
  db: Db,
  guildId: string,
  { playerId, kind, date, struck }: ResultFilter,
  limit: number,
): Promise<ShownResult[]> {
  const rows = await db
    .select({ attempt: attempts, result: results, struck: appearances.struck })
    .from(results)
    .innerJoin(attempts, eq(attempts.id, results.attemptId))
    .innerJoin(appearances, and(eq(appearances.attemptId, attempts.id), eq(appearances.guildId, guildId)))
    .where(
      and(
        eq(results.playerId, playerId),
        results.daily,
        kind && eq(results.kind, kind),
        date ? eq(results.date, date) : undefined,
        struck === undefined ? undefined : eq(appearances.struck, struck),
      ),
    )
    .orderBy(desc(results.date), desc(attempts.finishedAt), results.kind)
    .limit(limit);
  return rows.map((row) => ({ ...row, attempt: unpacked(row.attempt) }));
}

const theAppearance = (guildId: string, attemptId: string) =>
  and(eq(appearances.guildId, guildId), eq(appearances.attemptId, attemptId));

/** A time on a challenge has no appearance until it is struck. */
export async function setStruck(db: Db, guildId: string, attemptId: string, struck: boolean): Promise<void> {
  const target = [appearances.attemptId, appearances.guildId];
  await db
    .insert(appearances)
    .values({ attemptId, guildId, struck })
    .onConflictDoUpdate({ target, set: { struck } });
}

export async function isStruck(db: Db, guildId: string, attemptId: string): Promise<boolean> {
  return (await db.$count(appearances, and(theAppearance(guildId, attemptId), appearances.struck))) > 0;
}

const hashOf = (guildId: string | Column, playerId: string | Placeholder): SQL =>
  sql`encode(sha256(convert_to(${guildId}::text || ' ' || ${playerId}::text, 'UTF8')), 'hex')`;

const theBar = (guildId: string, playerId: string) =>
  and(eq(bars.guildId, guildId), eq(bars.playerId, playerId));

/** Whether it is new. */
export async function addBar(db: Db, guildId: string, playerId: string): Promise<boolean> {
  const bar = { guildId, playerId, hash: hashOf(guildId, playerId) };
  return (await db.insert(bars).values(bar).onConflictDoNothing().returning()).length > 0;
}

/** Whether there was one. */
export async function removeBar(db: Db, guildId: string, playerId: string): Promise<boolean> {
  return (await db.delete(bars).where(theBar(guildId, playerId)).returning()).length > 0;
}

export async function isBarred(db: Db, guildId: string, playerId: string): Promise<boolean> {
  return (await db.$count(bars, theBar(guildId, playerId))) > 0;
}

export const isNotBarred = (guildId: string | Column, playerId: Column): SQL =>
  sql`not exists (select from ${bars} where ${bars.guildId} = ${guildId} and ${bars.playerId} = ${playerId})`;

const claimBars = prepared((db, { playerId }: Placeholders<{ playerId: string }>) =>
  db
    .update(bars)
    .set({ playerId: sql`${playerId}` })
    .where(and(isNull(bars.playerId), eq(bars.hash, hashOf(bars.guildId, playerId)))),
);

/** For a player who has deleted their data and come back. */
export async function renewBars(db: Db, playerId: string): Promise<void> {
  await claimBars(db, { playerId });
}

export async function addLogEntry(db: Db, entry: Omit<LogEntry, "number">): Promise<void> {
  const next = sql`(select coalesce(max(${moderationLog.number}), 0) + 1 from ${moderationLog}
    where ${moderationLog.guildId} = ${entry.guildId})`;
  await db.insert(moderationLog).values({ ...entry, number: next });
}

export interface NamedLogEntry {
  readonly entry: LogEntry;
  /** Null too once it has closed. */
  readonly challenge: Challenge | null;
  readonly playerName: string | null;
  readonly moderatorName: string | null;
}

/** The latest first. */
export function logEntries(db: Db, guildId: string, offset: number, limit: number): Promise<NamedLogEntry[]> {
  const moderators = alias(members, "moderators");
  return db
    .select({
      entry: moderationLog,
      challenge: challenges,
      playerName: members.name,
      moderatorName: moderators.name,
    })
    .from(moderationLog)
    .leftJoin(challenges, eq(challenges.id, moderationLog.challengeId))
    .leftJoin(members, isMember(guildId, moderationLog.playerId))
    .leftJoin(
      moderators,
      and(eq(moderators.guildId, guildId), eq(moderators.playerId, moderationLog.moderatorId)),
    )
    .where(eq(moderationLog.guildId, guildId))
    .orderBy(desc(moderationLog.number))
    .offset(offset)
    .limit(limit);
}
