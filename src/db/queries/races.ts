import { and, eq, inArray, isNotNull, lte } from "drizzle-orm";
import { type Db, only, type Race } from "../db.ts";
import { attempts, raceEntries, races } from "../schema.ts";

export async function insertRace(db: Db, race: typeof races.$inferInsert): Promise<Race> {
  return only(await db.insert(races).values(race).returning());
}

export async function lockRace(db: Db, id: string): Promise<Race | undefined> {
  const [race] = await db.select().from(races).where(eq(races.id, id)).for("no key update");
  return race;
}

export async function updateRace(db: Db, race: Race, changes: Partial<Race>): Promise<Race> {
  await db.update(races).set(changes).where(eq(races.id, race.id));
  return { ...race, ...changes };
}

/** Each with that player's attempt, if they are in it. */
export function runningRaces(db: Db, kind: string, sizes: string[], playerId: string) {
  return db
    .select({ code: races.code, attempt: attempts })
    .from(races)
    .leftJoin(attempts, and(eq(attempts.raceId, races.id), eq(attempts.playerId, playerId)))
    .where(
      and(
        isNotNull(races.checkAt),
        eq(races.state, "running"),
        eq(races.kind, kind),
        inArray(races.size, sizes),
      ),
    );
}

export async function leaseRace(db: Db, now: Date, until: Date): Promise<string | undefined> {
  const next = db
    .select({ id: races.id })
    .from(races)
    .where(lte(races.checkAt, now))
    .limit(1)
    .for("no key update", { skipLocked: true });
  const [race] = await db
    .update(races)
    .set({ checkAt: until })
    .where(eq(races.id, next))
    .returning({ id: races.id });
  return race?.id;
}

/** In the order of joining, each with their attempt once the race has begun. */
export function entrantsOf(db: Db, raceId: string) {
  return db
    .select({ playerId: raceEntries.playerId, token: raceEntries.token, attempt: attempts })
    .from(raceEntries)
    .leftJoin(
      attempts,
      and(eq(attempts.raceId, raceEntries.raceId), eq(attempts.playerId, raceEntries.playerId)),
    )
    .where(eq(raceEntries.raceId, raceId))
    .orderBy(raceEntries.joinedAt, raceEntries.playerId);
}

export async function addEntrant(db: Db, entry: typeof raceEntries.$inferSelect): Promise<void> {
  await db
    .insert(raceEntries)
    .values(entry)
    .onConflictDoUpdate({ target: [raceEntries.raceId, raceEntries.playerId], set: { token: entry.token } });
}

export async function removeEntrant(db: Db, raceId: string, playerId: string): Promise<void> {
  await db.delete(raceEntries).where(and(eq(raceEntries.raceId, raceId), eq(raceEntries.playerId, playerId)));
}

export async function forgetEntrantTokens(db: Db, raceId: string): Promise<void> {
  await db.update(raceEntries).set({ token: null }).where(eq(raceEntries.raceId, raceId));
}
