import { and, isNotNull, isNull, not, or, sql } from "drizzle-orm";
import type { Db, Guild } from "../db.ts";
import { guilds } from "../schema.ts";

/** Those that give out a role which nobody has confirmed, and those last known to have one waiting. */
export function guildsThatMayWait(db: Db): Promise<Guild[]> {
  const mayWait = or(
    and(sql`${guilds.pingButton}`, not(guilds.pingRoleConfirmed)),
    and(isNotNull(guilds.championRoleId), not(guilds.championRoleConfirmed)),
    guilds.hasRoleWaiting,
  );
  return db
    .select()
    .from(guilds)
    .where(and(isNull(guilds.removedAt), mayWait));
}
