// What is known of a player as a member of one server.
import {
  and,
  type Column,
  desc,
  eq,
  gt,
  gte,
  inArray,
  isNull,
  lte,
  or,
  type Placeholder,
  type SQL,
  sql,
} from "drizzle-orm";
import type { Db } from "../db.ts";
import { type Placeholders, prepared } from "../prepared.ts";
import { members, players, standings } from "../schema.ts";
import { ensuringGuild } from "./guilds.ts";
import { storable } from "./typed-text.ts";

/** A player, as others are shown them. */
export interface NamedPlayer {
  readonly playerId: string;
  /** Their display name in the server. Null outside one, and until they have been seen there. */
  readonly name: string | null;
}

type Id = string | Column | SQL.Aliased | Placeholder;

/** The condition on which to join `members`. */
export const isMember = (guildId: Id, playerId: Id): SQL =>
  sql`${members.guildId} = ${guildId} and ${members.playerId} = ${playerId}`;

const upsertName = prepared(
  (db, { guildId, playerId, name }: Placeholders<{ guildId: string; playerId: string; name: string }>) => {
    // A subquery sees the row as it was before the statement.
    const differs = sql`(${members.hasLeft} or ${members.name} is distinct from ${name})`;
    const isNews = sql<boolean>`exists (select from ${members} where ${and(isMember(guildId, playerId), differs)})`;
    return db
      .with(ensuringGuild(db, guildId))
      .insert(members)
      .select(sql`select ${guildId}, id, ${name}, false, null from ${players} where id = ${playerId}`)
      .onConflictDoUpdate({
        target: [members.guildId, members.playerId],
        set: { name: sql`excluded.name`, hasLeft: false },
      })
      .returning({ isNews });
  },
);

/**
 * Notes that they are in the server under that name, which is news if they had left or had another. For someone
 * who is not a player, it stores and gives nothing.
 */
export async function saveName(
  db: Db,
  guildId: string,
  playerId: string,
  name: string,
): Promise<{ isNews: boolean } | undefined> {
  const [saved] = await upsertName(db, { guildId, playerId, name: storable(name) });
  return saved;
}

export async function namedPlayer(db: Db, guildId: string, playerId: string): Promise<NamedPlayer> {
  const [member] = await db.select({ name: members.name }).from(members).where(isMember(guildId, playerId));
  return { playerId, name: member?.name ?? null };
}

/** Of those players, the ones last asked after by `checkedBy`. They are marked as asked, so that only one caller does. */
export async function claimMemberChecks(
  db: Db,
  guildId: string,
  playerIds: string[],
  now: Date,
  checkedBy: Date,
): Promise<{ playerId: string; hasLeft: boolean }[]> {
  if (playerIds.length === 0) return [];
  // A conflict locks its row even if it changes nothing, which costs a write. So fresh ones are left out here too.
  const isFresh = sql`exists (select from ${members} where ${and(isMember(guildId, players.id), gt(members.checkedAt, checkedBy))})`;
  const rows = sql`select ${guildId}, id, null, false, ${now.toISOString()}::timestamptz
    from ${players} where ${inArray(players.id, playerIds)} and not ${isFresh} order by id`;
  return await db
    .insert(members)
    .select(rows)
    .onConflictDoUpdate({
      target: [members.guildId, members.playerId],
      set: { checkedAt: now },
      setWhere: or(isNull(members.checkedAt), lte(members.checkedAt, checkedBy)),
    })
    .returning({ playerId: members.playerId, hasLeft: members.hasLeft });
}

export async function setHasLeft(db: Db, guildId: string, playerId: string, hasLeft: boolean): Promise<void> {
  await db.update(members).set({ hasLeft }).where(isMember(guildId, playerId));
}

/** Those who would be high on a table had they not left, the highest first. */
export async function departedFrom(
  db: Db,
  { guildId, period, kind }: { guildId: string; period: string; kind: string },
  { minPoints, checkedBy, limit }: { minPoints: number; checkedBy: Date; limit: number },
): Promise<string[]> {
  const onTable = and(eq(standings.guildId, guildId), eq(standings.period, period), eq(standings.kind, kind));
  const rows = await db
    .select({ playerId: members.playerId })
    .from(members)
    .innerJoin(standings, and(onTable, isMember(guildId, standings.playerId)))
    .where(and(members.hasLeft, lte(members.checkedAt, checkedBy), gte(standings.points, minPoints)))
    .orderBy(desc(standings.points))
    .limit(limit);
  return rows.map(({ playerId }) => playerId);
}
