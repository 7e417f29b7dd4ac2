import { OAuth2Scopes, PermissionFlagsBits, PermissionsBitField } from "discord.js";

/** By the names that Discord's settings give them. */
export const PERMISSIONS = {
  "View Channel": PermissionFlagsBits.ViewChannel,
  "Send Messages": PermissionFlagsBits.SendMessages,
  "Embed Links": PermissionFlagsBits.EmbedLinks,
  "Attach Files": PermissionFlagsBits.AttachFiles,
  "Read Message History": PermissionFlagsBits.ReadMessageHistory,
  "Create Public Threads": PermissionFlagsBits.CreatePublicThreads,
};
export type Permission = keyof typeof PERMISSIONS;

export const NEEDED_TO_POST: readonly Permission[] = [
  "View Channel",
  "Send Messages",
  "Embed Links",
  "Attach Files",
];

export function inviteUrl(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(PermissionsBitField.resolve(Object.values(PERMISSIONS))),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
