// The messages in Discord that show part of the database: which are due for a look, and who is looking.
import { and, eq, gte, inArray, isNull, like, lte, min, not, or, type SQL, sql } from "drizzle-orm";
import { SECOND } from "../../shared/clock.ts";
import { type Db, type LiveMessage, only } from "../db.ts";
import { type Placeholders, prepared } from "../prepared.ts";
import {
  appearances,
  attempts,
  challenges,
  liveMessages,
  news,
  raceEntries,
  seats,
  standings,
} from "../schema.ts";
import { leaseNext } from "./jobs.ts";

export type Subject = LiveMessage["subject"];

/** A game's progress is gathered for this long, to stay within Discord's limit on edits. */
export const PROGRESS_DELAY = 3 * SECOND;

const { id, subject, subjectId, guildId, dueAt, leasedUntil, doubtedUntil, editedAt } = liveMessages;

const instant = (date: Date | null) => sql`${date?.toISOString() ?? null}::timestamptz`;

/** A race, a challenge or a shared board has one message. A day's post can have several, so each goes by its own id. */
export const liveMessageId = (of: Subject, key: string): string => `${of} ${key}`;

export async function addLiveMessage(
  db: Db,
  message: typeof liveMessages.$inferInsert,
): Promise<LiveMessage> {
  // Two tries at one post can both be given the same message.
  const again = { target: id, set: { shown: null, dueAt: message.createdAt } };
  return only(await db.insert(liveMessages).values(message).onConflictDoUpdate(again).returning());
}

/**
 * It writes even to a row that is due already, as the lock keeps the job from reading before the change has been
 * committed. Rows are locked in one order, so that two changes cannot deadlock.
 */
function marking(db: Db, which: SQL | undefined, now: SQL) {
  const locked = sql`select ${id} from ${liveMessages} where ${which} order by ${guildId}, ${id} for no key update`;
  return db
    .update(liveMessages)
    .set({ dueAt: sql`least(${dueAt}, ${now})` })
    .where(sql`${id} = any (array (${locked}))`);
}

export async function markDue(db: Db, of: Exclude<Subject, "post">, key: string, now: Date): Promise<void> {
  await marking(db, eq(id, liveMessageId(of, key)), instant(now));
}

const markPosts = prepared((db, args: Placeholders<{ guild: string; from: string; now: string }>) =>
  marking(
    db,
    and(eq(guildId, args.guild), eq(subject, "post"), gte(subjectId, args.from)),
    sql`${args.now}::timestamptz`,
  ),
);

/** A day's results show in its own post, and as winners and streaks in later ones. */
export async function markPostsDue(db: Db, guild: string, from: string, now: Date): Promise<void> {
  await markPosts(db, { guild, from, now: now.toISOString() });
}

const markShowing = prepared((db, args: Placeholders<{ attemptId: string; date: string; now: string }>) => {
  const servers = sql`(select ${appearances.guildId} from ${appearances} where ${eq(appearances.attemptId, args.attemptId)})`;
  const posts = and(inArray(guildId, servers), eq(subject, "post"), eq(subjectId, args.date));
  return marking(db, posts, sql`${args.now}::timestamptz`);
});

/** That day's posts, in each server where the attempt counts. */
export async function markPostsShowing(db: Db, attemptId: string, date: string, now: Date): Promise<void> {
  await markShowing(db, { attemptId, date, now: now.toISOString() });
}

const announcementsNaming = (playerId: string, from?: string) =>
  sql`select 'news ' || ${news.announcementId} from ${news}
    where ${and(or(eq(news.playerId, playerId), eq(news.rivalId, playerId)), from ? gte(news.date, from) : undefined)}`;

export async function markNewsDueFor(db: Db, guild: string, playerId: string, now: Date): Promise<void> {
  await marking(db, and(eq(guildId, guild), sql`${id} in (${announcementsNaming(playerId)})`), instant(now));
}

/** All that may name or count a player: in one server if it is given, and leaving out posts and news before `from`. */
export async function markDueFor(
  db: Db,
  playerId: string,
  now: Date,
  { guild, from }: { guild?: string; from?: string } = {},
): Promise<void> {
  const days = and(eq(standings.playerId, playerId), like(standings.period, "day %"));
  const isPost = and(eq(subject, "post"), from ? gte(subjectId, from) : undefined);
  const posts = sql`select ${id} from ${liveMessages}
    join (select ${standings.guildId}, min(${standings.period}) as first from ${standings} where ${days} group by 1) days
    on days.guild_id = ${guildId} and days.first <= 'day ' || ${subjectId}
    where ${isPost}`;
  const playing = sql`select ${id} from ${attempts}
    join ${appearances} on ${eq(appearances.attemptId, attempts.id)}
    join ${liveMessages} on ${eq(guildId, appearances.guildId)} and ${subjectId} = ${attempts.date}::text
    where ${and(eq(attempts.playerId, playerId), isNull(attempts.outcome), isPost)}`;
  const theirs = sql`(${posts}
    union ${playing}
    union ${announcementsNaming(playerId, from)}
    union select 'race ' || ${raceEntries.raceId} from ${raceEntries} where ${eq(raceEntries.playerId, playerId)}
    union select 'together ' || ${seats.boardId} from ${seats} join ${attempts} on ${eq(attempts.id, seats.attemptId)} where ${eq(attempts.playerId, playerId)}
    union select 'challenge ' || ${attempts.challengeId} from ${attempts} where ${eq(attempts.playerId, playerId)}
    union select 'challenge ' || ${challenges.id} from ${challenges} where ${eq(challenges.authorId, playerId)})`;
  await marking(db, and(inArray(id, theirs), guild ? eq(guildId, guild) : undefined), instant(now));
}

/** Where a message is, and the token that can edit it. */
export type Address = Pick<LiveMessage, "channelId" | "messageId" | "token" | "tokenAt">;

/** For a request that is made outside the lease, and may arrive at any time up to `until`. */
export async function markDoubted(
  db: Db,
  key: string,
  { due, until }: { due: Date; until: Date },
  address?: Partial<Address>,
): Promise<LiveMessage | undefined> {
  const [message] = await db
    .update(liveMessages)
    .set({
      ...address,
      dueAt: sql`least(${dueAt}, ${instant(due)})`,
      doubtedUntil: sql`greatest(${doubtedUntil}, ${instant(until)})`,
    })
    .where(eq(id, key))
    .returning();
  return message;
}

/** A message that could not be reached may have fallen behind. */
export async function notePlace(
  db: Db,
  key: string,
  place: Pick<Address, "channelId" | "messageId">,
  now: Date,
): Promise<void> {
  const isKnown = sql`(${liveMessages.channelId}, ${liveMessages.messageId})
    is not distinct from (${place.channelId}, ${place.messageId})`;
  await db
    .update(liveMessages)
    .set({ ...place, dueAt: now })
    .where(and(eq(id, key), not(isKnown)));
}

/** Leaves a newer token alone. */
export async function forgetToken(db: Db, key: string, token: string): Promise<void> {
  await db
    .update(liveMessages)
    .set({ token: null })
    .where(and(eq(id, key), eq(liveMessages.token, token)));
}

export async function forgetChannel(db: Db, key: string): Promise<void> {
  await db.update(liveMessages).set({ channelId: null }).where(eq(id, key));
}

export async function canStillEdit(db: Db, of: Subject, key: string): Promise<boolean> {
  const isInReach = and(eq(id, liveMessageId(of, key)), not(isNull(liveMessages.channelId)));
  return (await db.$count(liveMessages, isInReach)) > 0;
}

interface Wanted {
  readonly subject: Subject;
  /** Passes over those that have been edited since. */
  readonly editedBy?: Date | undefined;
  readonly id?: string | undefined;
}

/** The lease clears `dueAt`, so whatever is there when it ends is a change that came meanwhile. */
export async function leaseLiveMessage(
  db: Db,
  wanted: Wanted,
  now: Date,
  until: Date,
): Promise<LiveMessage | undefined> {
  const where = and(
    eq(subject, wanted.subject),
    isNull(leasedUntil),
    wanted.editedBy && or(isNull(editedAt), lte(editedAt, wanted.editedBy)),
    wanted.id ? eq(id, wanted.id) : undefined,
  );
  const queue = { table: liveMessages, key: [id], dueAt, where };
  const [message] = await leaseNext(db, queue, now, { dueAt: null, leasedUntil: until });
  return message;
}

/** When the first of them falls due, or fell due. */
export async function firstDueAt(db: Db, of: Subject): Promise<Date | undefined> {
  const [first] = await db
    .select({ at: min(dueAt) })
    .from(liveMessages)
    .where(and(eq(subject, of), isNull(leasedUntil)));
  return first?.at ?? undefined;
}

export async function areMoreDue(db: Db, of: Subject, now: Date, than: number): Promise<boolean> {
  const due = and(eq(subject, of), lte(dueAt, now));
  return (await db.select({ id }).from(liveMessages).where(due).offset(than).limit(1)).length > 0;
}

/** What came of a look that began at `began`. */
export interface Look {
  readonly learnt: Partial<Pick<LiveMessage, "shown" | "editedAt" | "messageId" | "token">>;
  readonly began: Date;
  readonly dueAt: Date | null;
  readonly doubtedUntil: Date | null;
}

/** Gives nothing if the lease had been taken back. A doubt ends with the first look that begins after it. */
export async function releaseLiveMessage(
  db: Db,
  leased: LiveMessage,
  { began, learnt, ...look }: Look,
): Promise<LiveMessage | undefined> {
  const lasting = sql`case when ${doubtedUntil} > ${instant(began)} then ${doubtedUntil} end`;
  const [message] = await db
    .update(liveMessages)
    .set({
      ...learnt,
      leasedUntil: null,
      dueAt: sql`least(${dueAt}, ${instant(look.dueAt)})`,
      doubtedUntil: sql`greatest(${lasting}, ${instant(look.doubtedUntil)})`,
    })
    .where(and(eq(id, leased.id), eq(leasedUntil, instant(leased.leasedUntil))))
    .returning();
  return message;
}

/** A process that died holding a lease may have left a request on its way. */
export async function takeBackLeases(db: Db, now: Date, doubted: Date): Promise<void> {
  const lapsed = sql`select ${id} from ${liveMessages} where ${lte(leasedUntil, now)} for no key update skip locked`;
  await db
    .update(liveMessages)
    .set({ leasedUntil: null, dueAt: now, doubtedUntil: doubted })
    .where(sql`${id} in (${lapsed})`);
}
