import { RESTJSONErrorCodes, Routes, ThreadAutoArchiveDuration } from "discord.js";
import { z } from "zod";
import { bulletinFor } from "../../game/bulletin.ts";
import { formatDate } from "../../game/dates.ts";
import {
  nextPostToSend,
  nextPostToUpdate,
  noteDelayed,
  noteFailed,
  noteSent,
  noteUnreachable,
  noteUpdateDelayed,
  type Posting,
} from "../../game/posts.ts";
import { IDS } from "../custom-ids.ts";
import type { Services } from "../handlers.ts";
import { sentOnce, toRequest } from "../request.ts";
import { postText, postView } from "../views/post.ts";
import { type Courier, idOf, isRefusedByDiscord } from "./courier.ts";
import { problemOf } from "./problems.ts";

const historySchema = z.array(
  z.object({
    id: z.string(),
    author: z.object({ id: z.string() }),
    webhook_id: z.string().optional(),
    components: z
      .array(z.object({ components: z.array(z.object({ custom_id: z.string().optional() })).optional() }))
      .optional(),
  }),
);

/** Discord forgets a nonce after a few minutes, so a later try first looks for what an earlier one left. */
async function findEarlierTry(
  courier: Courier,
  { post, guild, channelId }: Posting,
): Promise<string | undefined> {
  if (post.tries < 2) return undefined;
  const query = new URLSearchParams({ limit: "100" });
  const history = await courier
    .request("get", Routes.channelMessages(channelId), { query })
    .catch((error: unknown) => {
      if (isRefusedByDiscord(error)) return [];
      throw error;
    });
  const playIds = guild.kinds.map((kind) => IDS.play.write(kind, post.date));
  return historySchema.parse(history).find(
    (message) =>
      message.author.id === courier.botId &&
      // Shared results have a Play button too, but they come through a webhook.
      !message.webhook_id &&
      BigInt(message.id) > BigInt(post.messageId ?? 0) &&
      message.components?.[0]?.components?.some(({ custom_id = "" }) => playIds.includes(custom_id)),
  )?.id;
}

/** Gives the problem, if there was one. The post stands without its thread. */
async function openThread(courier: Courier, { post, channelId }: Posting, messageId: string) {
  const body = {
    name: `Puzzles, ${formatDate(post.date)}`,
    auto_archive_duration: ThreadAutoArchiveDuration.OneDay,
  };
  try {
    await courier.request("post", Routes.threads(channelId, messageId), { body });
    return undefined;
  } catch (error) {
    if (isRefusedByDiscord(error) && error.code === RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage)
      return undefined;
    return "I could not open its thread. Check that I have the Create Public Threads permission there.";
  }
}

async function send({ game, courier, gallery }: Services, posting: Posting): Promise<void> {
  const { post, guild, channelId } = posting;
  const bulletin = await bulletinFor(game, guild, post.date);
  let messageId = await findEarlierTry(courier, posting);
  if (!messageId) {
    const view = postView(guild, bulletin, await gallery(guild, post.date));
    const data = toRequest(view, sentOnce(guild.id, post.date, post.requestId));
    messageId = idOf(await courier.request("post", Routes.channelMessages(channelId), data));
  }
  const problem = guild.thread ? await openThread(courier, posting, messageId) : undefined;
  await noteSent(game, posting, { messageId, problem, solvers: bulletin.solvers });
}

/** Sends every post that is due, or only that server's. */
export function sendPosts(services: Services, guildId?: string): Promise<void> {
  const { game, courier } = services;
  return courier.drain(
    () => nextPostToSend(game, guildId),
    (posting) =>
      send(services, posting).catch((error: unknown) => {
        const { post } = posting;
        courier.log.warn({ error, guildId: post.guildId, date: post.date }, "A daily post failed");
        return (isRefusedByDiscord(error) ? noteFailed : noteDelayed)(game, post, problemOf(error));
      }),
  );
}

/** Brings the count of solvers up to date. Only the text is sent, so the pictures stay as they are. */
export function updatePosts({ game, courier }: Services): Promise<void> {
  return courier.drain(
    () => nextPostToUpdate(game),
    async ({ post, guild, channelId }) => {
      try {
        const body = {
          content: postText(guild, await bulletinFor(game, guild, post.date)),
          allowed_mentions: { parse: [] },
        };
        if (post.messageId)
          await courier.request("patch", Routes.channelMessage(channelId, post.messageId), { body });
      } catch (error) {
        const mayPass =
          !isRefusedByDiscord(error) ||
          error.code === RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached;
        await (mayPass ? noteUpdateDelayed(game, post) : noteUnreachable(game, post, problemOf(error)));
      }
    },
  );
}
