import { and, eq, getTableColumns, inArray, isNull, not, sql } from "drizzle-orm";
import { union } from "drizzle-orm/pg-core";
import { type Attempt, type Db, only, type PastedCode } from "../db.ts";
import { unpacked } from "../packed-moves.ts";
import { type Placeholders, prepared } from "../prepared.ts";
import {
  appearances,
  attempts,
  bars,
  challenges,
  forfeits,
  members,
  moderationLog,
  news,
  pastedCodes,
  raceEntries,
  races,
  roleHolders,
  seats,
  secrets,
  sharedBoards,
  standings,
} from "../schema.ts";
import { isSeen } from "./attempts.ts";
import { findPlayer } from "./players.ts";
import { resultsOf } from "./results.ts";

/** A row may hold a large puzzle and a long game, and others' queries wait while a page is read. */
const ROWS_PER_PAGE = 10;

async function* pagesOf<Row>(rows: readonly { id: string }[], read: (ids: string[]) => Promise<Row[]>) {
  for (let first = 0; first < rows.length; first += ROWS_PER_PAGE)
    yield await read(rows.slice(first, first + ROWS_PER_PAGE).map(({ id }) => id));
}

export async function* attemptPagesOf(db: Db, playerId: string): AsyncGenerator<Attempt[]> {
  const { id, touchedAt } = attempts;
  const all = await db
    .select({ id })
    .from(attempts)
    .where(eq(attempts.playerId, playerId))
    .orderBy(touchedAt);
  yield* pagesOf(all, async (ids) =>
    (await db.select().from(attempts).where(inArray(id, ids)).orderBy(touchedAt)).map(unpacked),
  );
}

export async function* pastedCodePagesOf(db: Db, playerId: string): AsyncGenerator<PastedCode[]> {
  const { id } = pastedCodes;
  const all = await db.select({ id }).from(pastedCodes).where(eq(pastedCodes.playerId, playerId));
  yield* pagesOf(all, (ids) => db.select().from(pastedCodes).where(inArray(id, ids)));
}

export async function* seatPagesOf(db: Db, playerId: string) {
  const theirs = and(eq(attempts.playerId, playerId), eq(attempts.mode, "together"));
  yield* pagesOf(await db.select({ id: attempts.id }).from(attempts).where(theirs), (ids) =>
    db
      .select({ seat: seats, board: sharedBoards })
      .from(seats)
      .innerJoin(sharedBoards, eq(sharedBoards.id, seats.boardId))
      .where(inArray(seats.attemptId, ids)),
  );
}

/** All that is held about a player, but for their games, seats and pasted codes, which are read in pages. */
export async function recordsAbout(db: Db, playerId: string) {
  // Without the other person's id.
  const { guildId, at, action, kind, date } = moderationLog;
  const { rivalId: _, ...ownNews } = getTableColumns(news);
  const logged = (as: "playerId" | "moderatorId") =>
    db.select({ guildId, at, action, kind, date }).from(moderationLog).where(eq(moderationLog[as], playerId));
  return {
    player: (await findPlayer(db, playerId)) ?? null,
    members: await db.select().from(members).where(eq(members.playerId, playerId)),
    appearances: await db
      .select(getTableColumns(appearances))
      .from(appearances)
      .innerJoin(attempts, eq(attempts.id, appearances.attemptId))
      .where(eq(attempts.playerId, playerId)),
    results: await resultsOf(db, playerId),
    standings: await db.select().from(standings).where(eq(standings.playerId, playerId)),
    bars: await db.select().from(bars).where(eq(bars.playerId, playerId)),
    moderationReceived: await logged("playerId"),
    moderationDone: await logged("moderatorId"),
    news: await db.select(ownNews).from(news).where(eq(news.playerId, playerId)),
    passedInNews: await db
      .select({ guildId: news.guildId, date: news.date, kind: news.kind })
      .from(news)
      .where(eq(news.rivalId, playerId)),
    championRoles: await db.select().from(roleHolders).where(eq(roleHolders.playerId, playerId)),
    challenges: await db.select().from(challenges).where(eq(challenges.authorId, playerId)),
    // Without their tokens, and without the puzzle of a race that has not begun.
    racesJoined: await db
      .select({ raceId: raceEntries.raceId, joinedAt: raceEntries.joinedAt })
      .from(raceEntries)
      .where(eq(raceEntries.playerId, playerId)),
    racesHosted: await db
      .select({ raceId: races.id, guildId: races.guildId, createdAt: races.createdAt })
      .from(races)
      .where(eq(races.hostId, playerId)),
  };
}

/** Every puzzle that they have played, pasted or set. A daily has its date, and its code only if it is a challenge too. */
export function puzzlesSeenBy(db: Db, playerId: string) {
  const date = sql<string | null>`null::date`;
  const code = sql<string | null>`case when ${isNull(attempts.date)}
    or ${inArray(attempts.code, db.select({ code: challenges.code }).from(challenges))} then ${attempts.code} end`;
  return union(
    db
      .select({ kind: attempts.kind, code, date: attempts.date })
      .from(attempts)
      .where(and(eq(attempts.playerId, playerId), isSeen)),
    db
      .select({ kind: pastedCodes.kind, code: pastedCodes.code, date })
      .from(pastedCodes)
      .where(eq(pastedCodes.playerId, playerId)),
    db
      .select({ kind: challenges.kind, code: challenges.code, date })
      .from(challenges)
      .where(and(eq(challenges.authorId, playerId), not(challenges.isGenerated))),
  );
}

/** Takes when each hash expires. They go as one value, since a statement holds only so many. */
export async function addForfeits(db: Db, expiries: ReadonlyMap<string, Date>): Promise<void> {
  const json = JSON.stringify(Object.fromEntries(expiries));
  await db
    .insert(forfeits)
    .select(sql`select key, value::timestamptz from json_each_text(${json}::text::json)`)
    .onConflictDoUpdate({ target: forfeits.hash, set: { expiresAt: sql`excluded.expires_at` } });
}

export async function hasForfeit(db: Db, hash: string): Promise<boolean> {
  return (await db.$count(forfeits, eq(forfeits.hash, hash))) > 0;
}

const selectSecret = prepared((db, { name }: Placeholders<{ name: string }>) =>
  db.select().from(secrets).where(eq(secrets.name, name)),
);

export async function findSecret(db: Db, name: string): Promise<string | undefined> {
  const [secret] = await selectSecret(db, { name });
  return secret?.value;
}

/** The stored value, which is `candidate` if there was none. */
export async function ensureSecret(db: Db, name: string, candidate: string): Promise<string> {
  const stored = await db
    .insert(secrets)
    .values({ name, value: candidate })
    .onConflictDoUpdate({ target: secrets.name, set: { name } })
    .returning();
  return only(stored).value;
}
