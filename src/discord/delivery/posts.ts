// Sends the daily posts that the game says are due.
import { RESTJSONErrorCodes, Routes } from "discord.js";
import { z } from "zod";
import type { Guild } from "../../db/db.ts";
import {
  markPostFailed,
  markPostSent,
  nextPostToSend,
  type PostJob,
  type PostProblem,
  postProblem,
  postSummaryFor,
  retryPostLater,
  type Sent,
} from "../../game/index.ts";
import { after, SECOND } from "../../shared/clock.ts";
import { IDS } from "../custom-ids.ts";
import type { Services } from "../handlers.ts";
import { inLanguage } from "../languages.ts";
import { memberLookup } from "../members.ts";
import { fingerprintOf, sentOnce, toRequest } from "../request.ts";
import type { View } from "../view.ts";
import { POST_HEADING, postNewsView, postView } from "../views/post.ts";
import { findEarlierThread, startThread, threadSettings } from "./forum.ts";
import { idOf, isRefusedByDiscord, isRefusedWith, type Sender, unlessRefused } from "./sender.ts";

const LATE_AFTER = 10 * SECOND;

const KNOWN_PROBLEMS = new Map<number | string, PostProblem>([
  [RESTJSONErrorCodes.UnknownChannel, postProblem("post.channelGone")],
  [RESTJSONErrorCodes.UnknownMessage, postProblem("post.deleted")],
  [RESTJSONErrorCodes.MissingAccess, postProblem("post.noAccess")],
  [RESTJSONErrorCodes.ThreadLocked, postProblem("post.threadLocked")],
  // Sending reopens an archived thread, unless it is locked.
  [RESTJSONErrorCodes.InvalidActionOnArchivedThread, postProblem("post.threadLocked")],
  [RESTJSONErrorCodes.TagRequiredToCreateAForumPostInThisChannel, postProblem("post.needsTag")],
  [RESTJSONErrorCodes.ThereAreNoTagsAvailableThatCanBeSetByNonModerators, postProblem("post.needsTag")],
]);

const NO_PERMISSION = {
  channel: "post.noPermission",
  forum: "post.noForumPermission",
  thread: "post.noThreadPermission",
  "private thread": "post.noThreadPermission",
} as const;

/** A failed request, as a server's admin will be told of it. */
export function problemOf(error: unknown, { channelKind }: Guild): PostProblem {
  if (!isRefusedByDiscord(error)) return postProblem("post.noAnswer");
  if (error.code === RESTJSONErrorCodes.MissingPermissions) return postProblem(NO_PERMISSION[channelKind]);
  return KNOWN_PROBLEMS.get(error.code) ?? { id: "post.refused", args: { code: String(error.code) } };
}

const historySchema = z.array(
  z.object({
    id: z.string(),
    author: z.object({ id: z.string() }),
    content: z.string(),
    components: z
      .array(z.object({ components: z.array(z.object({ custom_id: z.string().optional() })).optional() }))
      .optional(),
  }),
);

/** Discord forgets a nonce after a few minutes, so a later try first looks for what an earlier one left. */
async function findEarlierTry(
  sender: Sender,
  { post, guild, channelId }: PostJob,
): Promise<string | undefined> {
  if (post.tries < 2) return undefined;
  const query = new URLSearchParams({ limit: "100" });
  const history = await unlessRefused(
    sender.request("get", Routes.channelMessages(channelId), { query }),
    [],
  );
  const playIds = guild.kinds.map((kind) => IDS.play.write(kind, post.date));
  return historySchema.parse(history).find(
    (message) =>
      message.author.id === sender.botId &&
      // Shared results have a Play button too.
      message.content.startsWith(POST_HEADING) &&
      BigInt(message.id) > BigInt(post.messageId ?? 0) &&
      message.components?.[0]?.components?.some(({ custom_id = "" }) => playIds.includes(custom_id)),
  )?.id;
}

type Placed = Omit<Sent, "shown">;

/** The post stands even without its thread, which has the message's own id. */
async function openThread(sender: Sender, job: PostJob, messageId: string): Promise<Partial<Placed>> {
  try {
    await sender.request("post", Routes.threads(job.channelId, messageId), { body: threadSettings(job) });
  } catch (error) {
    if (!isRefusedWith(error, RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage))
      return { problem: postProblem("post.noThread") };
  }
  return { threadId: messageId };
}

async function sendAsMessage({ sender }: Services, job: PostJob, view: View): Promise<Placed> {
  const { post, guild, channelId } = job;
  const data = toRequest(view, sentOnce(guild.id, post.date, post.requestId));
  const messageId =
    (await findEarlierTry(sender, job)) ??
    idOf(await sender.request("post", Routes.channelMessages(channelId), data));
  const placed = { channelId, messageId };
  // Those who share may not have been let into a private thread.
  if (guild.channelKind === "private thread") return placed;
  if (guild.channelKind === "thread") return { ...placed, threadId: channelId };
  return guild.thread ? { ...placed, ...(await openThread(sender, job, messageId)) } : placed;
}

async function sendToForum(services: Services, job: PostJob, view: View): Promise<Placed | undefined> {
  const earlier = job.post.tries > 1 ? await findEarlierThread(services, job) : undefined;
  const id = earlier ?? (await startThread(services, job, view));
  return id === undefined ? undefined : { channelId: id, messageId: id, threadId: id };
}

async function send(services: Services, job: PostJob): Promise<void> {
  const { game, sender, postPictures } = services;
  const { post, guild } = job;
  const late = game.clock.now() > after(post.queuedAt, LATE_AFTER);
  const summary = await postSummaryFor(game, guild, post.date, { lookUp: memberLookup(sender), late });
  const t = inLanguage(guild.language);
  const view = postView(t, guild, summary, await postPictures(guild, post.date));
  const placed = await (guild.channelKind === "forum" ? sendToForum : sendAsMessage)(services, job, view);
  // A later try may have been given what an earlier one sent.
  const shown = post.tries > 1 ? null : fingerprintOf(postNewsView(t, guild, summary));
  if (placed) await markPostSent(game, job, { ...placed, shown });
}

/** Sends every post that is due, or only that server's. */
export function sendPosts(services: Services, guildId?: string): Promise<void> {
  const { game, jobs, log } = services;
  return jobs.runAll(
    () => nextPostToSend(game, guildId),
    (job) =>
      send(services, job).catch((error: unknown) => {
        const { post } = job;
        log.warn({ error, guildId: post.guildId, date: post.date }, "A daily post failed");
        return (isRefusedByDiscord(error) ? markPostFailed : retryPostLater)(
          game,
          post,
          problemOf(error, job.guild),
        );
      }),
  );
}
