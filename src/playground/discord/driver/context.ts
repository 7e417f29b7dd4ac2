import {
  ChannelType,
  InteractionContextType as Context,
  ApplicationIntegrationType as Install,
} from "discord-api-types/v10";
import type { Channel } from "../model/channel.ts";
import type { Command } from "../model/commands.ts";
import { MAX_FILE_BYTES } from "../model/compose.ts";
import { bitsOf, includes } from "../model/permissions.ts";
import type { User } from "../model/user.ts";

const GUEST_PERMISSIONS = bitsOf(["EmbedLinks", "AttachFiles", "MentionEveryone", "UseExternalEmojis"]);

function contextOf({ guild, type }: Channel): Context {
  if (guild) return Context.Guild;
  return type === ChannelType.DM ? Context.BotDM : Context.PrivateChannel;
}

/** The installs through which the app is present here, each with its owner's id. */
function installsFor(user: User, channel: Channel): Partial<Record<Install, string>> {
  return {
    ...(channel.guild?.hasBot && { [Install.GuildInstall]: channel.guild.id }),
    ...(channel.type === ChannelType.DM && { [Install.GuildInstall]: "0" }),
    ...(user.hasInstalledApp && { [Install.UserInstall]: user.id }),
  };
}

export function appPermissions(bot: User, channel: Channel): string {
  return String(channel.guild?.hasBot ? channel.permissionsOf(bot) : GUEST_PERMISSIONS);
}

/** Whether Discord would list the command for this user here. */
export function isOffered(command: Command, user: User, channel: Channel): boolean {
  const installs = installsFor(user, channel);
  const contexts = command.contexts ?? (command.dm_permission ? [0, 1, 2] : [0]);
  if (!command.integration_types.some((install) => install in installs)) return false;
  if (!contexts.includes(contextOf(channel))) return false;
  const needed = command.default_member_permissions;
  if (!channel.guild || needed === null || channel.guild.openCommands.has(command.name)) return true;
  return includes(channel.permissionsOf(user), BigInt(needed) || "Administrator");
}

/** The part of an interaction that says who and where. */
export function contextJson(bot: User, user: User, channel: Channel) {
  const { guild } = channel;
  const who = guild
    ? {
        guild_id: guild.id,
        guild: { id: guild.id, locale: "en-GB", features: [] },
        guild_locale: "en-GB",
        member: { ...guild.memberJson(user), permissions: String(channel.permissionsOf(user)) },
      }
    : { user };
  return {
    ...who,
    version: 1,
    application_id: bot.id,
    channel,
    channel_id: channel.id,
    context: contextOf(channel),
    authorizing_integration_owners: installsFor(user, channel),
    app_permissions: appPermissions(bot, channel),
    attachment_size_limit: MAX_FILE_BYTES,
    entitlements: [],
    locale: "en-GB",
  };
}
