// When each server's daily post is due, and what became of it. Sending it is src/discord's job.
import { z } from "zod";
import type { Db, Guild, LiveMessage, Post } from "../../db/db.ts";
import type { UnansweredTry } from "../../db/documents.ts";
import { findGuild, lockDueGuilds, setNextPost } from "../../db/queries/guilds.ts";
import { addLiveMessage, liveMessageId } from "../../db/queries/live-messages.ts";
import {
  countPostsDueBy,
  failPost,
  findPost,
  leasePost,
  newestMessageId,
  queuePosts,
  updateIfLeased,
  updatePost,
} from "../../db/queries/posts.ts";
import { after, MINUTE, SECOND } from "../../shared/clock.ts";
import { addDays } from "../../shared/dates.ts";
import type { Game } from "../game.ts";
import { LEASE, MAX_LATENESS, nextJob } from "../jobs.ts";
import { instantAt, todayIn } from "../time/calendar.ts";

const MAX_BACKOFF = 30 * MINUTE;
const LOOK_AGAIN_AFTER = 30 * SECOND;
const OVERDUE_AFTER = 5 * MINUTE;
/** How far Discord's clock may be from ours. */
const MAX_CLOCK_ERROR = 10 * MINUTE;
/** Planning a batch holds the thread, so it is kept to a few taps' worth of work. */
const GUILDS_PER_BATCH = 50;

/** Queues today's post for those whose time has come, and says when to look at each again. Earlier days are not made up. */
export async function planPosts(tx: Db, guilds: readonly Guild[], now: Date): Promise<void> {
  const due = [];
  const idsByNextPost = new Map<number, string[]>();
  for (const { id, calendar, postTime } of guilds) {
    const date = todayIn(calendar, now);
    const isDue = now >= instantAt(calendar, date, postTime);
    if (isDue) due.push({ guildId: id, date });
    const next = instantAt(calendar, addDays(date, isDue ? 1 : 0), postTime).getTime();
    idsByNextPost.set(next, [...(idsByNextPost.get(next) ?? []), id]);
  }
  await queuePosts(tx, due, now);
  for (const [next, ids] of idsByNextPost) await setNextPost(tx, ids, new Date(next));
}

export async function queueDuePosts({ db, clock }: Game): Promise<void> {
  for (let more = true; more; ) {
    more = await db.transaction(async (tx) => {
      const now = clock.now();
      const guilds = await lockDueGuilds(tx, now, GUILDS_PER_BATCH);
      await planPosts(tx, guilds, now);
      return guilds.length === GUILDS_PER_BATCH;
    });
  }
}

export interface PostJob {
  readonly post: Post;
  readonly guild: Guild;
  readonly channelId: string;
  /** If there are any, all that is left to do is to learn what became of an unanswered try. */
  readonly reasonsNotToSend: readonly PostProblem[];
}

const withoutArgs = z.enum([
  "post.dayEnded",
  "post.removed",
  "post.stopped",
  "post.noChannel",
  "post.channelGone",
  "post.deleted",
  "post.noAccess",
  "post.noPermission",
  "post.noThread",
  "post.noAnswer",
  "post.threadLocked",
  "post.needsTag",
  "post.noForumPermission",
  "post.noThreadPermission",
]);
const problemSchema = z.union([
  z.object({ id: withoutArgs, args: z.object({}) }),
  z.object({ id: z.literal("post.refused"), args: z.object({ code: z.string() }) }),
]);

/** The messages that a post's row can hold, as a list in JSON. */
export type PostProblem = z.infer<typeof problemSchema>;

export const postProblem = (id: z.infer<typeof withoutArgs>): PostProblem => ({ id, args: {} });

export const problemsOf = ({ problem }: Post): PostProblem[] =>
  problem ? z.array(problemSchema).parse(JSON.parse(problem)) : [];

const stored = (...problems: PostProblem[]) => JSON.stringify(problems);

function reasonsNotToSend(post: Post, guild: Guild, now: Date): PostProblem[] {
  if (post.state === "failed") return problemsOf(post);
  if (post.date < todayIn(guild.calendar, now)) return [postProblem("post.dayEnded"), ...problemsOf(post)];
  if (guild.removedAt) return [postProblem("post.removed")];
  if (!guild.nextPostAt && !post.requestId) return [postProblem("post.stopped")];
  return guild.channelId ? [] : [postProblem("post.noChannel")];
}

/** Leases the next post to send. Those that are no longer wanted are closed on the way. */
export function nextPostToSend(game: Game, guildId?: string): Promise<PostJob | undefined> {
  return nextJob(
    game,
    (db, now, until) => leasePost(db, now, until, guildId),
    async (post, now) => {
      const guild = await findGuild(game.db, post.guildId);
      const reasons = guild ? reasonsNotToSend(post, guild, now) : [];
      const hasWork = reasons.length === 0 || (post.unanswered && !guild?.removedAt);
      if (guild?.channelId && hasWork)
        return { post, guild, channelId: guild.channelId, reasonsNotToSend: reasons };
      await closePost(game, post, ...reasons);
      return undefined;
    },
  );
}

/** A try that follows an unanswered one in the same channel repeats its nonce, even if an admin has asked again since. */
export const requestIdOf = ({ post: { unanswered, requestId }, channelId }: PostJob): string | null =>
  unanswered?.channelId === channelId ? unanswered.requestId : requestId;

const tryAt = (job: PostJob, mayArriveUntil: string): UnansweredTry => ({
  channelId: job.channelId,
  channelKind: job.guild.channelKind,
  requestId: requestIdOf(job),
  mayArriveUntil,
});

/** For just before a send. False if this job was so slow that another has taken over. */
export function beginTry({ db, clock }: Game, job: PostJob): Promise<boolean> {
  const now = clock.now();
  const unanswered = tryAt(job, after(now, MAX_LATENESS).toISOString());
  return updateIfLeased(db, job.post, { dueAt: after(now, LEASE), unanswered });
}

/** For a try that Discord has answered with a fault. It may have been carried out, but is not on its way. */
export async function noteTryEnded({ db, clock }: Game, job: PostJob): Promise<void> {
  const mayArriveUntil = job.post.unanswered?.mayArriveUntil ?? clock.now().toISOString();
  await updateIfLeased(db, job.post, { unanswered: tryAt(job, mayArriveUntil) });
}

/** Whether an unanswered try may yet arrive, with no nonce to make it one with the next. */
export function mustAwaitTry({ clock }: Game, { post, channelId, reasonsNotToSend }: PostJob): boolean {
  const { unanswered } = post;
  if (!unanswered || clock.now() >= new Date(unanswered.mayArriveUntil)) return false;
  return (
    unanswered.channelId !== channelId || unanswered.channelKind === "forum" || reasonsNotToSend.length > 0
  );
}

/** Waiting is not trying, and does not make the next wait longer. */
export async function lookAgainSoon({ db, clock }: Game, post: Post): Promise<void> {
  await updateIfLeased(db, post, {
    dueAt: after(clock.now(), LOOK_AGAIN_AFTER),
    tries: Math.max(0, post.tries - 1),
  });
}

/** Whatever an earlier try left behind is newer than both of these. */
export async function boundsOfEarlierTry(
  { db }: Game,
  { post, guild }: PostJob,
): Promise<{ since: Date; afterId: bigint }> {
  const began = Math.min(post.queuedAt.getTime(), instantAt(guild.calendar, post.date, 0).getTime());
  return { since: new Date(began - MAX_CLOCK_ERROR), afterId: await newestMessageId(db, guild.id) };
}

export const isTodaysPost = ({ clock }: Game, { calendar }: Guild, date: string): boolean =>
  date === todayIn(calendar, clock.now());

export interface Sent {
  /** Where the message is, which in a forum is its own thread. */
  readonly channelId: string;
  readonly messageId: string;
  /** Where the day's results are to be shared. */
  readonly threadId?: string | undefined;
  /** A hash of what it shows, if that is known. */
  readonly shown: string | null;
  /** Something that went wrong without stopping the post. */
  readonly problem?: PostProblem;
}

/** The copy is due for a look from the start, as nothing could mark it while it was on its way. */
export function markPostSent({ db, clock }: Game, { post }: PostJob, sent: Sent): Promise<void> {
  const { channelId, messageId, threadId = null, shown } = sent;
  const problem = sent.problem ? stored(sent.problem) : null;
  const now = clock.now();
  return db.transaction(async (tx) => {
    await addLiveMessage(tx, {
      id: liveMessageId("post", messageId),
      subject: "post",
      subjectId: post.date,
      guildId: post.guildId,
      channelId,
      messageId,
      shown,
      createdAt: now,
      dueAt: now,
    });
    await updatePost(tx, post, {
      state: "sent",
      dueAt: null,
      unanswered: null,
      channelId,
      messageId,
      threadId,
      problem,
    });
  });
}

/** For a fault that only an admin can mend. Nothing more is tried until they do, or until the next day. */
export async function closePost({ db }: Game, post: Post, ...problems: PostProblem[]): Promise<void> {
  await updateIfLeased(db, post, {
    state: "failed",
    dueAt: null,
    unanswered: null,
    problem: stored(...problems),
  });
}

/** As `closePost`, from outside its job, which may have a try on its way. */
export const markPostFailed = ({ db }: Game, post: Post, problem: PostProblem): Promise<void> =>
  failPost(db, post, stored(problem));

/** For a fault that may pass. The first retry comes while Discord still remembers the nonce. */
export async function retryPostLater({ db, clock }: Game, post: Post, problem: PostProblem): Promise<void> {
  const backoff = Math.min(MAX_BACKOFF, 15 * SECOND * 2 ** (post.tries - 1));
  const told = post.state === "pending" && { problem: stored(problem) };
  await updateIfLeased(db, post, { dueAt: after(clock.now(), backoff), ...told });
}

/** For a copy that can no longer be edited. An admin is told only of the latest. */
export async function notePostLost(
  { db }: Game,
  guild: Guild,
  { subjectId: date, messageId }: LiveMessage,
  problem: PostProblem,
): Promise<void> {
  const post = await findPost(db, { guildId: guild.id, date });
  if (post?.state === "sent" && post.messageId === messageId)
    await updatePost(db, post, { channelId: null, problem: stored(problem) });
}

export const countOverduePosts = ({ db, clock }: Pick<Game, "db" | "clock">): Promise<number> =>
  countPostsDueBy(db, after(clock.now(), -OVERDUE_AFTER));
