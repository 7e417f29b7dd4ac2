// What scheduled work needs when any number of processes may be doing it.

import { and, eq, gt, isNull, lt, lte, min, ne, type SQL, sql } from "drizzle-orm";
import type { PgColumn, PgTable, PgUpdateSetSource } from "drizzle-orm/pg-core";
import { type Clock, earliest } from "../../shared/clock.ts";
import type { Db } from "../db.ts";
import {
  announcements,
  attempts,
  challenges,
  forfeits,
  guilds,
  liveMessages,
  pastedCodes,
  players,
  posts,
  races,
  rateLimits,
  seats,
  sharedBoards,
  standings,
} from "../schema.ts";
import { sharedTime } from "../time.ts";

/** A table whose rows are jobs. Each is due once the time in its `dueAt` column has come. */
export interface JobQueue<Table extends PgTable> {
  readonly table: Table;
  readonly key: PgColumn[];
  readonly dueAt: PgColumn;
  readonly where?: SQL | undefined;
}

/**
 * Takes the job that has been due longest, and gives its row, if there is one. `changes` moves its time ahead,
 * which is the lease: other processes pass it by, and it comes due again by itself if this one dies.
 */
export function leaseNext<Table extends PgTable>(
  db: Db,
  { table, key, dueAt, where }: JobQueue<Table>,
  now: Date,
  changes: PgUpdateSetSource<Table>,
) {
  const columns = sql.join(key, sql`, `);
  const next = sql`select ${columns} from ${table} where ${and(lte(dueAt, now), where)}
    order by ${dueAt} limit 1 for no key update skip locked`;
  return db.update(table).set(changes).where(sql`(${columns}) = (${next})`).returning();
}

/** As `reserveSlot`, unless the place would come later than `maxWait`. */
export async function reserveSlotWithin(
  db: Db,
  clock: Clock,
  name: string,
  gapMilliseconds: number,
  maxWait: number | undefined,
): Promise<number | undefined> {
  const [now, readAt] = [sharedTime(clock), clock.monotonic()];
  const span = (milliseconds: number) => sql`make_interval(secs => ${milliseconds / 1000})`;
  const gap = span(gapMilliseconds);
  const [reserved] = await db
    .insert(rateLimits)
    .values({ name, nextAt: sql`${now} + ${gap}` })
    .onConflictDoUpdate({
      target: rateLimits.name,
      set: { nextAt: sql`greatest(${rateLimits.nextAt}, ${now}) + ${gap}` },
      setWhere: maxWait === undefined ? undefined : lte(rateLimits.nextAt, sql`${now} + ${span(maxWait)}`),
    })
    .returning({
      wait: sql<number>`(extract(epoch from ${rateLimits.nextAt} - ${gap} - ${now}) * 1000)::int`,
    });
  // The database reads its own clock as it answers, but was told a simulated one before it began.
  const passed = clock.isReal ? 0 : clock.monotonic() - readAt;
  return reserved && Math.max(0, reserved.wait - passed);
}

/** Takes the next place in a queue that all processes share, and gives the milliseconds until it comes. */
export const reserveSlot = async (db: Db, clock: Clock, name: string, gap: number): Promise<number> =>
  (await reserveSlotWithin(db, clock, name, gap, undefined)) ?? 0;

/** True for one caller, and then for none until `nextAt`. */
export async function claimInterval(db: Db, name: string, now: Date, nextAt: Date): Promise<boolean> {
  const claimed = await db
    .insert(rateLimits)
    .values({ name, nextAt })
    .onConflictDoUpdate({ target: rateLimits.name, set: { nextAt }, setWhere: lte(rateLimits.nextAt, now) })
    .returning();
  return claimed.length > 0;
}

const BATCH = 2000;

/** In batches, so that no statement runs long or holds many locks. */
async function deleteAll(db: Db, table: PgTable, where: SQL | undefined): Promise<void> {
  const batch = sql`ctid = any (array (select ctid from ${table} where ${where} limit ${BATCH}))`;
  for (let deleted = BATCH; deleted === BATCH; ) {
    deleted = (await db.delete(table).where(batch).returning({ gone: sql`true` })).length;
  }
}

export async function pruneForfeits(db: Db, now: Date): Promise<void> {
  await db.delete(forfeits).where(lte(forfeits.expiresAt, now));
}

/** Races that never began, once closing them has marked their messages. One whose players have all gone would count against nobody's limit. */
export const pruneLobbies = (db: Db, cutoff: Date): Promise<void> =>
  deleteAll(db, races, and(isNull(races.startedAt), eq(races.state, "over"), lt(races.createdAt, cutoff)));

export async function pruneBefore(db: Db, cutoff: Date): Promise<void> {
  await deleteAll(db, attempts, and(ne(attempts.mode, "daily"), lt(attempts.touchedAt, cutoff)));
  await deleteAll(db, pastedCodes, lt(pastedCodes.createdAt, cutoff));
  await deleteAll(db, races, lt(races.createdAt, cutoff));
  await deleteAll(db, challenges, lt(challenges.createdAt, cutoff));
  const isOldBoard = lt(sharedBoards.createdAt, cutoff);
  const oldSeats = sql`select ${seats.attemptId} from ${seats} join ${sharedBoards} on ${eq(sharedBoards.id, seats.boardId)} where ${isOldBoard}`;
  await deleteAll(db, attempts, sql`${attempts.id} in (${oldSeats})`);
  await deleteAll(db, sharedBoards, isOldBoard);
  await deleteAll(db, posts, lt(posts.queuedAt, cutoff));
  await deleteAll(db, announcements, lt(announcements.createdAt, cutoff));
  await deleteAll(db, liveMessages, lt(liveMessages.createdAt, cutoff));
  const longGone = lte(guilds.removedAt, cutoff);
  await deleteAll(
    db,
    standings,
    sql`${standings.guildId} in (select ${guilds.id} from ${guilds} where ${longGone})`,
  );
  await deleteAll(db, guilds, longGone);
}

/** When the next post or reminder falls due. */
export async function nextDueAfter(db: Db, now: Date): Promise<Date | undefined> {
  const next = (dueAt: typeof guilds.nextPostAt | typeof players.nextReminderAt) =>
    db
      .select({ at: min(dueAt) })
      .from(dueAt.table)
      .where(gt(dueAt, now));
  const found = [...(await next(guilds.nextPostAt)), ...(await next(players.nextReminderAt))];
  return earliest(...found.map(({ at }) => at));
}
