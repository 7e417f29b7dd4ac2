// How much one player has had the bot store, and which of it they would miss least.
import { and, eq, inArray, isNotNull, or, sql } from "drizzle-orm";
import type { Attempt, Db } from "../db.ts";
import { attempts, pastedCodes, raceEntries, races } from "../schema.ts";

type Modes = readonly Attempt["mode"][];

const gamesOf = (playerId: string, modes: Modes) =>
  and(eq(attempts.playerId, playerId), inArray(attempts.mode, modes));

export const countGames = (db: Db, playerId: string, modes: Modes): Promise<number> =>
  db.$count(attempts, gamesOf(playerId, modes));

/** Of those that are over or have no move, the one left alone longest. Says whether there was one. */
export async function dropSpareGame(db: Db, playerId: string, modes: Modes): Promise<boolean> {
  const isSpare = or(isNotNull(attempts.outcome), sql`cardinality(${attempts.moves}) = 0`);
  const oldest = db
    .select({ id: attempts.id })
    .from(attempts)
    .where(and(gamesOf(playerId, modes), isSpare))
    .orderBy(attempts.touchedAt)
    .limit(1);
  const dropped = await db
    .delete(attempts)
    .where(inArray(attempts.id, oldest))
    .returning({ id: attempts.id });
  return dropped.length > 0;
}

export const countPastedCodes = (db: Db, playerId: string): Promise<number> =>
  db.$count(pastedCodes, eq(pastedCodes.playerId, playerId));

export async function dropOldestPastedCode(db: Db, playerId: string): Promise<void> {
  const oldest = db
    .select({ id: pastedCodes.id })
    .from(pastedCodes)
    .where(eq(pastedCodes.playerId, playerId))
    .orderBy(pastedCodes.createdAt)
    .limit(1);
  await db.delete(pastedCodes).where(inArray(pastedCodes.id, oldest));
}

/** Those that the player has hosted or joined. */
export function countRaces(db: Db, playerId: string): Promise<number> {
  const hosted = db.select({ id: races.id }).from(races).where(eq(races.hostId, playerId));
  const joined = db
    .select({ id: raceEntries.raceId })
    .from(raceEntries)
    .where(eq(raceEntries.playerId, playerId));
  return db.$count(races, inArray(races.id, hosted.union(joined)));
}
