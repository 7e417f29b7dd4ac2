// Finds the servers where a role has come to need an admin's word, so that their daily post can say so.
import { setImmediate as yieldToTaps } from "node:timers/promises";
import type { Guild as Server } from "discord.js";
import type { Guild } from "../../db/db.ts";
import { type Game, guildsWithUnconfirmedRoles, noteRoleWaiting } from "../../game/index.ts";
import { HOUR } from "../../shared/clock.ts";
import type { Services } from "../handlers.ts";
import { waitingRoles } from "../roles.ts";

export function reviewRoles(game: Game, server: Server, guild: Guild): Promise<void> {
  // A ping role that has never had its button keeps no member waiting.
  const isHeldBack = waitingRoles(server, guild).some(({ use }) => use === "champion" || guild.pingButton);
  return noteRoleWaiting(game, guild, isHeldBack);
}

/** Gives a task for every tick. It reviews this process's servers at start, and then once an hour. */
export function hourlyRoleReview({ game, servers }: Services): () => Promise<void> {
  let reviewedHour: number | undefined;
  return async () => {
    const hour = Math.floor(game.clock.now().getTime() / HOUR);
    if (hour === reviewedHour) return;
    for (const guild of await guildsWithUnconfirmedRoles(game)) {
      const server = servers.get(guild.id);
      if (server) await reviewRoles(game, server, guild).then(() => yieldToTaps());
    }
    reviewedHour = hour;
  };
}
