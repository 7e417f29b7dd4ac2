// What a server's admin can do, and the bot's own comings and goings.

import type { Db, Guild, Post } from "../../db/db.ts";
import type { SetupChoices, UnconfirmedSetup } from "../../db/documents.ts";
import {
  ensureGuild,
  findGuild,
  hasBeenPlayedIn,
  listGuilds,
  lockGuild,
  updateGuild,
} from "../../db/queries/guilds.ts";
import { markPostsDue } from "../../db/queries/live-messages.ts";
import { markRemindersDue } from "../../db/queries/players.ts";
import { findPost, latestPost, queuePosts, updatePost } from "../../db/queries/posts.ts";
import { DEFAULT_POST } from "../../kinds/index.ts";
import { message } from "../../messages/message.ts";
import { addDays } from "../../shared/dates.ts";
import { Refusal } from "../../shared/errors.ts";
import { type GuildCaller, inTransaction } from "../caller.ts";
import type { Game } from "../game.ts";
import { mendStreaks } from "../scoring/streaks.ts";
import { changeZone, closesAt, instantAt, todayIn } from "../time/calendar.ts";
import { markPostFailed, planPosts, postProblem } from "./posts.ts";

/** What a change of zone would do to the server's date. */
export interface DateMove {
  readonly from: string;
  readonly to: string;
  /** Until then, the puzzles of `from` can still be begun. */
  readonly heldUntil: Date;
}

export interface GuildStatus {
  readonly guild: Guild;
  readonly today: string;
  readonly nextPostAt: Date | null;
  readonly lastPost?: Post;
}

const pendingFrom = (now: Date) => ({ state: "pending", queuedAt: now, dueAt: now, problem: null }) as const;

const isOther = (chosen: string | null | undefined, saved: string | null) =>
  chosen !== undefined && chosen !== saved;

async function guildWithPost(db: Db, id: string): Promise<Guild> {
  const guild = await findGuild(db, id);
  if (!guild?.channelId) throw new Refusal(message("setup.needed"));
  return guild;
}

async function planFirstPost(tx: Db, before: Guild, guild: Guild, now: Date, atOnce = false): Promise<void> {
  await planPosts(tx, [guild], now);
  const { zone } = guild.calendar;
  const key = { guildId: guild.id, date: todayIn(guild.calendar, now) };
  // A server that has played on UTC may be a date ahead of the zone that it chooses, and still wants its first post.
  const hasTimePassed = now >= instantAt({ zone }, todayIn({ zone }, now), guild.postTime);
  if (!before.channelId && (atOnce || hasTimePassed)) await queuePosts(tx, [key], now);
  const post = await findPost(tx, key);
  if (post?.state === "failed") await updatePost(tx, post, pendingFrom(now));
}

/**
 * Saves the choices, unless they would move the server's date without `mayMoveDate`: then it gives that move.
 * A post that has been stopped stays so without `startsPosting`.
 * `approve` sees the settings as they would be, and throws to leave them as they were.
 */
export async function setUpGuild(
  game: Game,
  caller: GuildCaller,
  {
    zone,
    kinds,
    mayMoveDate,
    postsAtOnce,
    startsPosting,
    ...rest
  }: SetupChoices & { startsPosting?: boolean },
  approve: (guild: Guild) => void,
): Promise<DateMove | undefined> {
  const { guildId } = caller;
  const move = await inTransaction(game, caller, async (tx) => {
    const now = game.clock.now();
    const before = await lockGuild(tx, guildId);
    const hasBegun = before.channelId !== null || (await hasBeenPlayedIn(tx, guildId));
    const newZone = zone ?? before.calendar.zone;
    // Where nobody has played yet, no date has closed, and the zone simply applies.
    const calendar = hasBegun ? changeZone(before.calendar, newZone, now) : { zone: newZone };
    const [from, to] = [todayIn(before.calendar, now), todayIn(calendar, now)];
    const move = hasBegun && from !== to ? { from, to, heldUntil: closesAt(calendar, from) } : undefined;
    if (move && !mayMoveDate) return move;

    const guild = await updateGuild(tx, guildId, {
      ...rest,
      kinds: kinds ?? (before.kinds.length > 0 ? before.kinds : [...DEFAULT_POST]),
      calendar,
      removedAt: null,
      // Choices that were never confirmed must not undo these later.
      ...(!mayMoveDate && { unconfirmedSetup: null }),
      ...(isOther(rest.roleId, before.roleId) && { pingRoleConfirmed: false }),
      ...(isOther(rest.championRoleId, before.championRoleId) && { championRoleConfirmed: false }),
      championDueAt: before.championDueAt || rest.championRoleId ? now : null,
    });
    approve(guild);
    // Today's post follows the puzzles, preview, language and closing time.
    await markPostsDue(tx, guildId, from, now);
    const isStopped = before.channelId !== null && before.nextPostAt === null;
    if (startsPosting || !isStopped) await planFirstPost(tx, before, guild, now, postsAtOnce);
    return move;
  });
  if (move && !mayMoveDate) return move;
  if (move) await mendStreaks(game, move.from, guildId);
  if (zone) await markRemindersDue(game.db, guildId, game.clock.now());
  return undefined;
}

export async function keepUnconfirmedSetup(
  { db }: Game,
  guildId: string,
  unconfirmedSetup: UnconfirmedSetup,
): Promise<void> {
  await updateGuild(db, guildId, { unconfirmedSetup });
}

/** A server's settings, if the bot has been used there. */
export const findSetup = ({ db }: Game, guildId: string): Promise<Guild | undefined> =>
  findGuild(db, guildId);

/** Queues today's post whether or not it has gone out. The same `requestId` twice queues it once. */
export function requestPost(game: Game, caller: GuildCaller, requestId: string): Promise<void> {
  const { guildId } = caller;
  return inTransaction(game, caller, async (tx) => {
    const now = game.clock.now();
    await lockGuild(tx, guildId);
    const key = { guildId, date: todayIn((await guildWithPost(tx, guildId)).calendar, now) };
    await queuePosts(tx, [key], now);
    const post = await findPost(tx, key);
    if (post && post.requestId !== requestId)
      await updatePost(tx, post, { ...pendingFrom(now), requestId, tries: 0 });
  });
}

/** That includes a post that is waiting for another try. */
export async function stopPosting(game: Game, guildId: string): Promise<void> {
  const { db } = game;
  await guildWithPost(db, guildId);
  await updateGuild(db, guildId, { nextPostAt: null });
  const post = await latestPost(db, guildId);
  if (post?.state === "pending") await markPostFailed(game, post, postProblem("post.stopped"));
}

export const guildLanguage = async ({ db }: Pick<Game, "db">, guildId: string): Promise<string | undefined> =>
  (await findGuild(db, guildId))?.language;

export async function guildStatus(
  { db, clock }: Pick<Game, "db" | "clock">,
  guildId: string,
): Promise<GuildStatus> {
  const guild = await guildWithPost(db, guildId);
  const today = todayIn(guild.calendar, clock.now());
  const lastPost = await latestPost(db, guildId);
  const nextDate = lastPost?.date === today ? addDays(today, 1) : today;
  return {
    guild,
    today,
    lastPost,
    nextPostAt: guild.nextPostAt && instantAt(guild.calendar, nextDate, guild.postTime),
  };
}

/** A server that has a daily post needs none, even if it has invited the bot back. */
export async function needsWelcome({ db }: Game, guildId: string, joinedAt: Date): Promise<boolean> {
  const { channelId, welcomedFor } = (await findGuild(db, guildId)) ?? {};
  return !channelId && (!welcomedFor || welcomedFor < joinedAt);
}

export async function markWelcomed({ db }: Game, guildId: string, joinedAt: Date): Promise<void> {
  await ensureGuild(db, guildId);
  await updateGuild(db, guildId, { welcomedFor: joinedAt });
}

/** `isMember` gives undefined for another process's server. */
export async function reconcileGuilds(
  { db, clock }: Game,
  isMember: (guildId: string) => boolean | undefined,
): Promise<void> {
  for (const { id, removedAt } of await listGuilds(db)) {
    const member = isMember(id);
    if (member === true && removedAt) await updateGuild(db, id, { removedAt: null });
    if (member === false && !removedAt) await updateGuild(db, id, { removedAt: clock.now() });
  }
}
