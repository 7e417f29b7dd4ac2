// Which roles the bot will give out: the champion's, and the one that the daily post pings.
import {
  ChannelFlags,
  ChannelType,
  type GuildBasedChannel,
  type GuildMember,
  PermissionFlagsBits,
  PermissionsBitField,
  type Role,
  type Guild as Server,
} from "discord.js";
import type { Guild } from "../db/db.ts";
import { type ChosenRole, ROLE_USES, type RoleUse, roleFor } from "../game/index.ts";
import { type Message, message } from "../messages/message.ts";

/** Nobody should gain one of these by winning a puzzle or pressing a button. */
const POWERS = PermissionsBitField.resolve([
  "Administrator",
  "ManageGuild",
  "ManageRoles",
  "ManageChannels",
  "ManageWebhooks",
  "ManageMessages",
  "ManageThreads",
  "ManageNicknames",
  "ManageEvents",
  "ManageGuildExpressions",
  "KickMembers",
  "BanMembers",
  "ModerateMembers",
  "MuteMembers",
  "DeafenMembers",
  "MoveMembers",
  "PinMessages",
  "MentionEveryone",
  "ViewAuditLog",
  "ViewGuildInsights",
  "ViewCreatorMonetizationAnalytics",
]);

const allowedIn = (channel: GuildBasedChannel, { id }: Role): bigint =>
  (channel.isThread() ? undefined : channel.permissionOverwrites.cache.get(id)?.allow.bitfield) ?? 0n;

/** What @everyone has already is no gain. */
function isPowerful(role: Role): boolean {
  const { channels, roles } = role.guild;
  const allowed = channels.cache.map((channel) => allowedIn(channel, role));
  const gainable = POWERS & ~roles.everyone.permissions.bitfield;
  return [role.permissions.bitfield, ...allowed].some((granted) => (granted & gainable) !== 0n);
}

const hasManageRoles = (member: GuildMember) => member.permissions.has(PermissionFlagsBits.ManageRoles);

const outranks = (member: GuildMember, role: Role) =>
  member.id === role.guild.ownerId || member.roles.highest.comparePositionTo(role) > 0;

/** Why the bot cannot give out a role, or will not. With `admin`, it must be one that they could give out too. */
export function roleProblem(server: Server, roleId: string, admin?: GuildMember): Message | undefined {
  const role = server.roles.cache.get(roleId);
  const { me } = server.members;
  if (!role) return message("role.deleted");
  if (role.managed) return message("role.managed");
  if (isPowerful(role)) return message("role.powerful");
  if (admin && !(hasManageRoles(admin) && outranks(admin, role))) return message("role.beyondAdmin");
  if (!me || !hasManageRoles(me)) return message("role.noPermission");
  return outranks(me, role) ? undefined : message("role.tooHigh");
}

/** Why the bot cannot make a role for that admin. */
export function makingProblem(admin: GuildMember): Message | undefined {
  const { me } = admin.guild.members;
  if (!hasManageRoles(admin)) return message("role.needsManageRoles");
  return me && hasManageRoles(me) ? undefined : message("role.noPermission");
}

/**
 * Discord does not say who may enter a channel that the bot cannot view. Its flag is not enough to go by: the
 * library loses it when the channel is picked in a command, and no update is promised when a role shuts the bot out.
 */
export const isHidden = (channel: GuildBasedChannel): boolean =>
  !channel.isThread() && (channel.flags.has(ChannelFlags.ChannelObfuscated) || !channel.viewable);

function opens(role: Role, channel: GuildBasedChannel): boolean {
  if (channel.isThread() || channel.type === ChannelType.GuildCategory) return false;
  const sees = (viewer: Role) => channel.permissionsFor(viewer).has(PermissionFlagsBits.ViewChannel);
  return !sees(role.guild.roles.everyone) && sees(role);
}

/** Why it takes an admin's word to give out a role: it lets its holders in somewhere, or may. */
export function roleDoubt(server: Server, { id, isConfirmed }: ChosenRole): Message | undefined {
  const role = id && server.roles.cache.get(id);
  if (!role || isConfirmed) return undefined;
  const channels = server.channels.cache;
  if (channels.some((channel) => opens(role, channel) && !isHidden(channel)))
    return message("role.opensChannels");
  return channels.some(isHidden) ? message("role.unseen") : undefined;
}

export interface WaitingRole {
  readonly use: RoleUse;
  readonly id: string;
  readonly doubt: Message;
}

/** Those that the bot is wanted to give out. */
export const wantedUses = ({ pingButton }: Guild): RoleUse[] =>
  ROLE_USES.filter((use) => use !== "ping" || pingButton !== false);

/** The roles that lack only an admin's word. */
export const waitingRoles = (server: Server, guild: Guild): WaitingRole[] =>
  wantedUses(guild).flatMap((use) => {
    const role = roleFor(guild, use);
    const doubt = roleDoubt(server, role);
    return role.id && doubt && !roleProblem(server, role.id) ? [{ use, id: role.id, doubt }] : [];
  });
