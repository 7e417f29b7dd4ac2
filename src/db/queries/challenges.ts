import { and, asc, desc, eq, gt, isNull, not, sql } from "drizzle-orm";
import type { KindName } from "../../puzzles/core/kind.ts";
import { type Attempt, type Challenge, type Db, only } from "../db.ts";
import { unpacked } from "../packed-moves.ts";
import { appearances, attempts, challenges, members, pastedCodes } from "../schema.ts";
import { isMember } from "./members.ts";
import { isNotBarred } from "./moderation.ts";

export async function insertChallenge(db: Db, challenge: typeof challenges.$inferInsert): Promise<Challenge> {
  return only(await db.insert(challenges).values(challenge).returning());
}

export async function findChallenge(db: Db, id: string): Promise<Challenge | undefined> {
  const [challenge] = await db.select().from(challenges).where(eq(challenges.id, id));
  return challenge;
}

export async function deleteChallenge(db: Db, id: string): Promise<void> {
  await db.delete(challenges).where(eq(challenges.id, id));
}

/** The earliest first. */
export function challengesSetSince(db: Db, authorId: string, since: Date): Promise<Challenge[]> {
  return db
    .select()
    .from(challenges)
    .where(and(eq(challenges.authorId, authorId), gt(challenges.createdAt, since)))
    .orderBy(challenges.createdAt);
}

export async function findChallengeAttempt(
  db: Db,
  challengeId: string,
  playerId: string,
): Promise<Attempt | undefined> {
  const [attempt] = await db
    .select()
    .from(attempts)
    .where(and(eq(attempts.challengeId, challengeId), eq(attempts.playerId, playerId)));
  return attempt && unpacked(attempt);
}

/** The player's unfinished tries at challenges that still have a board. */
export function challengesInPlay(db: Db, playerId: string, kind: KindName) {
  return db
    .select({ id: attempts.id, code: attempts.code })
    .from(attempts)
    .innerJoin(challenges, eq(challenges.id, attempts.challengeId))
    .where(and(eq(attempts.playerId, playerId), eq(attempts.kind, kind), isNull(attempts.outcome)));
}

/** Whether the player has given that code to the bot, typed or as a picture. */
export async function hasPasted(db: Db, playerId: string, code: string): Promise<boolean> {
  return (
    (await db.$count(pastedCodes, and(eq(pastedCodes.playerId, playerId), eq(pastedCodes.code, code)))) > 0
  );
}

const { playerId, mode, hints, outcome, firstOpenedAt, finishedAt, tooQuick } = attempts;
/** Moves can be long, and are left out. */
const timing = { playerId, mode, hints, outcome, firstOpenedAt, finishedAt, tooQuick };

const struck = sql<boolean>`exists (select from ${appearances}
  where ${appearances.attemptId} = ${attempts.id} and ${appearances.struck})`;

/** In the order of finishing, but for struck times and players who are barred or have left. */
export function solvesOf(db: Db, challengeId: string) {
  return db
    .select({ ...timing, name: members.name })
    .from(attempts)
    .innerJoin(challenges, eq(challenges.id, attempts.challengeId))
    .leftJoin(members, isMember(challenges.guildId, playerId))
    .where(
      and(
        eq(challenges.id, challengeId),
        eq(outcome, "solved"),
        not(struck),
        isNotBarred(challenges.guildId, playerId),
        sql`${members.hasLeft} is not true`,
      ),
    )
    .orderBy(asc(finishedAt), playerId);
}

/** One player's, on the challenges of one server. The latest first. */
export function solvesBy(db: Db, guildId: string, solverId: string) {
  return db
    .select({ ...timing, attemptId: attempts.id, struck, challenge: challenges })
    .from(attempts)
    .innerJoin(challenges, eq(challenges.id, attempts.challengeId))
    .where(and(eq(challenges.guildId, guildId), eq(playerId, solverId), eq(outcome, "solved")))
    .orderBy(desc(finishedAt), challenges.id);
}
