import { PermissionFlagsBits } from "discord-api-types/v10";

export type Permission = keyof typeof PermissionFlagsBits;

export interface Overwrite {
  readonly allow: bigint;
  readonly deny: bigint;
}

export function bitsOf(permissions: readonly Permission[]): bigint {
  return union(permissions.map((name) => PermissionFlagsBits[name]));
}

export function union(sets: readonly bigint[]): bigint {
  return sets.reduce((all, bits) => all | bits, 0n);
}

export function includes(held: bigint, wanted: bigint | Permission): boolean {
  const bits = typeof wanted === "bigint" ? wanted : PermissionFlagsBits[wanted];
  return (held & bits) === bits;
}

/** Overwrites of one rank act together: any allowance beats any denial. */
export function overwritten(held: bigint, overwrites: readonly Overwrite[]): bigint {
  return (held & ~union(overwrites.map(({ deny }) => deny))) | union(overwrites.map(({ allow }) => allow));
}

export const ALL_PERMISSIONS = union(Object.values(PermissionFlagsBits));

export const USUAL_PERMISSIONS = bitsOf([
  "ViewChannel",
  "SendMessages",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
  "CreatePublicThreads",
  "SendMessagesInThreads",
  "UseApplicationCommands",
  "UseExternalApps",
]);
