// The thread that a day's post opened or went into, which is where results are shared.
import type { Post } from "../../db/db.ts";
import { findGuild } from "../../db/queries/guilds.ts";
import { findPost, updatePost } from "../../db/queries/posts.ts";
import { addDays } from "../../shared/dates.ts";
import type { AttemptRequest } from "../attempts/decision.ts";
import { ownAttempt } from "../attempts/state.ts";
import type { Game } from "../game.ts";
import { todayIn } from "../time/calendar.ts";

export interface DayThread {
  readonly id: string;
  /** The channel, forum or thread that the server's posts go to. */
  readonly postedIn: string;
  readonly post: Post;
}

/** Yesterday's daily, finished after midnight, belongs in yesterday's thread. Everything else goes in today's. */
export async function threadForShare(
  { db, clock }: Game,
  request: AttemptRequest,
): Promise<DayThread | undefined> {
  const guild = request.guildId ? await findGuild(db, request.guildId) : undefined;
  if (!guild?.channelId) return undefined;
  const { date } = await ownAttempt(db, request, request.attemptId);
  const today = todayIn(guild.calendar, clock.now());
  const post = await findPost(db, { guildId: guild.id, date: date === addDays(today, -1) ? date : today });
  return post?.threadId ? { id: post.threadId, postedIn: guild.channelId, post } : undefined;
}

/** For a thread that takes no more messages. */
export const forgetThread = ({ db }: Game, post: Post): Promise<void> =>
  updatePost(db, post, { threadId: null });
