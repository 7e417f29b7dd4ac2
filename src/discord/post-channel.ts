// The channel, forum or thread that a daily post goes to, and what would keep it from arriving there.
import {
  ChannelFlags,
  ChannelType,
  type ForumChannel,
  type GuildBasedChannel,
  type GuildForumTag,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  type Guild as Server,
} from "discord.js";
import type { Guild } from "../db/db.ts";
import type { ChannelKind } from "../db/documents.ts";
import type { Permission } from "../messages/arguments.ts";
import { type Message, message, sentences } from "../messages/message.ts";
import { excerpt } from "../puzzles/input/excerpt.ts";
import { fail, ok, type Result } from "../shared/errors.ts";
import { isRefusedByDiscord } from "./delivery/sender.ts";
import { PERMISSIONS } from "./permissions.ts";
import { isHidden } from "./roles.ts";

export const POSTABLE = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildForum,
  ChannelType.PublicThread,
  ChannelType.AnnouncementThread,
  ChannelType.PrivateThread,
] as const;

const NO_TAG = "none";

export const isForum = (channel: GuildBasedChannel | undefined): channel is ForumChannel =>
  channel?.type === ChannelType.GuildForum;

export function kindOf(channel: GuildBasedChannel): ChannelKind {
  if (channel.type === ChannelType.PrivateThread) return "private thread";
  if (channel.isThread()) return "thread";
  return isForum(channel) ? "forum" : "channel";
}

/** The gateway keeps channels up to date, but says nothing of a thread that is archived or private. */
export async function findPostChannel(
  server: Server,
  id: string,
  kind: ChannelKind,
): Promise<Result<GuildBasedChannel>> {
  try {
    const isThread = kind === "thread" || kind === "private thread";
    const channel = isThread
      ? await server.channels.fetch(id, { force: true })
      : server.channels.cache.get(id);
    return channel ? ok(channel) : fail(message("post.channelGone"));
  } catch (error) {
    if (!isRefusedByDiscord(error)) throw error;
    if (error.code === RESTJSONErrorCodes.UnknownChannel) return fail(message("post.channelGone"));
    return fail(message(kind === "private thread" ? "channel.notInThread" : "post.noAccess"));
  }
}

function may(channel: GuildBasedChannel, permission: bigint): boolean {
  const { me } = channel.guild.members;
  return (channel.appPermissions ?? (me && channel.permissionsFor(me)))?.has(permission) ?? false;
}

type PostSettings = Pick<Guild, "channelKind" | "thread" | "tagId">;

function neededToPost({ channelKind, thread }: PostSettings): Permission[] {
  const toSend: Record<ChannelKind, Permission[]> = {
    channel: thread ? ["Send Messages", "Create Public Threads"] : ["Send Messages"],
    forum: ["Create Posts"],
    thread: ["Send Messages in Threads"],
    "private thread": ["Send Messages in Threads"],
  };
  return ["View Channel", ...toSend[channelKind], "Embed Links", "Attach Files"];
}

export const usableTags = (forum: ForumChannel): GuildForumTag[] =>
  forum.availableTags.filter(({ moderated }) => !moderated || may(forum, PermissionFlagsBits.ManageThreads));

/** Gives the id of the tag with that name or id, or null for none. */
export function parseTag(channel: GuildBasedChannel, typed: string): Result<string | null> {
  const wanted = typed.trim().toLowerCase();
  const tags = isForum(channel) ? channel.availableTags : [];
  const tag = tags.find(({ id, name }) => id === wanted || name.toLowerCase() === wanted);
  if (tag || wanted === NO_TAG) return ok(tag?.id ?? null);
  if (!isForum(channel)) return fail(message("channel.tagNeedsForum"));
  return fail(message("channel.unknownTag", { text: excerpt(typed), tags: tags.map(({ name }) => name) }));
}

function tagProblem(forum: ForumChannel, { tagId }: PostSettings): Message | undefined {
  const tag = forum.availableTags.find(({ id }) => id === tagId);
  const usable = usableTags(forum);
  if (tag) return usable.includes(tag) ? undefined : message("channel.moderatedTag");
  if (!forum.flags.has(ChannelFlags.RequireTag)) return undefined;
  return message("channel.needsTag", { tags: usable.map(({ name }) => name) });
}

/** Why a post with these settings would fail. */
export function postingProblem(channel: GuildBasedChannel, guild: PostSettings): Message | undefined {
  // Only a channel that has just been picked comes with the bot's permissions. A hidden one's are made up.
  if (!channel.appPermissions && isHidden(channel)) return message("post.noAccess");
  const missing = neededToPost(guild).filter((name) => !may(channel, PERMISSIONS[name]));
  if (missing.length > 0) return message("channel.lacksPermissions", { missing });
  if (channel.isThread() && channel.locked && !may(channel, PermissionFlagsBits.ManageThreads))
    return message("post.threadLocked");
  return isForum(channel) ? tagProblem(channel, guild) : undefined;
}

/** What would not stop a post. */
export function postingWarnings(channel: GuildBasedChannel, guild: Guild): Message[] {
  const { roleId, channelKind, thread } = guild;
  const role = roleId ? channel.guild.roles.cache.get(roleId) : undefined;
  const cannotPing = role && !role.mentionable && !may(channel, PermissionFlagsBits.MentionEveryone);
  const opensThreads = channelKind === "forum" || (channelKind === "channel" && thread);
  const isThreadShut = opensThreads && !may(channel, PERMISSIONS["Send Messages in Threads"]);
  const cannotShare = message("setup.cannotShare");
  return [
    cannotPing && message("setup.cannotPing"),
    !may(channel, PERMISSIONS["Read Message History"]) && message("setup.noHistory"),
    isThreadShut && (guild.announce ? sentences(cannotShare, message("setup.cannotAnnounce")) : cannotShare),
  ].flatMap((warning) => warning || []);
}
