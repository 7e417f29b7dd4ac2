import { lte, sql } from "drizzle-orm";
import { type Db, only } from "../db.ts";
import { paces } from "../schema.ts";

/**
 * Takes the next place in a queue that all processes share, and gives the milliseconds until it comes.
 * It goes by the database's clock, the only one that they have in common.
 */
export async function reserveTurn(db: Db, name: string, gapMilliseconds: number): Promise<number> {
  const gap = sql`make_interval(secs => ${gapMilliseconds / 1000})`;
  const reserved = await db
    .insert(paces)
    .values({ name, nextAt: sql`clock_timestamp() + ${gap}` })
    .onConflictDoUpdate({
      target: paces.name,
      set: { nextAt: sql`greatest(${paces.nextAt}, clock_timestamp()) + ${gap}` },
    })
    .returning({
      wait: sql<number>`(extract(epoch from ${paces.nextAt} - ${gap} - clock_timestamp()) * 1000)::int`,
    });
  return Math.max(0, only(reserved).wait);
}

/** True for one caller, and then for none until `nextAt`. */
export async function claimTurn(db: Db, name: string, now: Date, nextAt: Date): Promise<boolean> {
  const claimed = await db
    .insert(paces)
    .values({ name, nextAt })
    .onConflictDoUpdate({ target: paces.name, set: { nextAt }, setWhere: lte(paces.nextAt, now) })
    .returning();
  return claimed.length > 0;
}
