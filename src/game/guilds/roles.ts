// A server's two roles, and whether an admin has confirmed that the bot may give each out.
import type { Guild } from "../../db/db.ts";
import { lockGuild, updateGuild } from "../../db/queries/guilds.ts";
import { markPostsDue } from "../../db/queries/live-messages.ts";
import { guildsThatMayWait } from "../../db/queries/roles.ts";
import { type GuildCaller, inTransaction } from "../caller.ts";
import type { Game } from "../game.ts";
import { todayIn } from "../time/calendar.ts";

export const ROLE_USES = ["ping", "champion"] as const;
export type RoleUse = (typeof ROLE_USES)[number];

export interface ChosenRole {
  readonly id: string | null;
  /** It holds for one use: what a champion may have, not everyone may. */
  readonly isConfirmed: boolean;
}

export const roleFor = (guild: Guild, use: RoleUse): ChosenRole =>
  use === "ping"
    ? { id: guild.roleId, isConfirmed: guild.pingRoleConfirmed }
    : { id: guild.championRoleId, isConfirmed: guild.championRoleConfirmed };

/**
 * Confirms the role that an admin was shown, or puts one that the bot has made in its place. False if another has
 * been chosen since, which they have not answered for.
 */
export function confirmRole(
  game: Game,
  caller: GuildCaller,
  use: RoleUse,
  { shownId, roleId }: { shownId: string | null; roleId: string },
): Promise<boolean> {
  return inTransaction(game, caller, async (tx) => {
    const guild = await lockGuild(tx, caller.guildId);
    if (roleFor(guild, use).id !== shownId) return false;
    const changes = {
      ping: { roleId, pingRoleConfirmed: true, pingButton: guild.pingButton !== false },
      champion: { championRoleId: roleId, championRoleConfirmed: true, championDueAt: game.clock.now() },
    };
    await updateGuild(tx, guild.id, changes[use]);
    return true;
  });
}

export const guildsWithUnconfirmedRoles = ({ db }: Game): Promise<Guild[]> => guildsThatMayWait(db);

/** The daily post says so while a role waits. */
export async function noteRoleWaiting(
  { db, clock }: Game,
  guild: Guild,
  hasRoleWaiting: boolean,
): Promise<void> {
  if (guild.hasRoleWaiting === hasRoleWaiting) return;
  await updateGuild(db, guild.id, { hasRoleWaiting });
  const now = clock.now();
  await markPostsDue(db, guild.id, todayIn(guild.calendar, now), now);
}
