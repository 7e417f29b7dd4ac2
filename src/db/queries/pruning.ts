import { and, lt, lte, ne, type SQL, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Db } from "../db.ts";
import { attempts, forfeits, guilds, lookups, posts, races, standings } from "../schema.ts";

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

export async function pruneBefore(db: Db, cutoff: Date): Promise<void> {
  await deleteAll(db, attempts, and(ne(attempts.mode, "daily"), lt(attempts.touchedAt, cutoff)));
  await deleteAll(db, lookups, lt(lookups.createdAt, cutoff));
  await deleteAll(db, races, lt(races.createdAt, cutoff));
  await deleteAll(db, posts, lt(posts.queuedAt, cutoff));
  const longGone = lte(guilds.removedAt, cutoff);
  await deleteAll(
    db,
    standings,
    sql`${standings.guildId} in (select ${guilds.id} from ${guilds} where ${longGone})`,
  );
  await deleteAll(db, guilds, longGone);
}
