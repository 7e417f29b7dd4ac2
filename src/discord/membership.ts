// Keeps track of which servers the bot is in, so that a removed one's data can go.
import { type Client, Events, ShardClientUtil } from "discord.js";
import type { Game } from "../game/game.ts";
import { reconcileGuilds } from "../game/servers.ts";

/**
 * Gives a chore that brings the database into line, at start and after any change. An outage is no change:
 * the library reports it as another event, and keeps that server in its cache.
 */
export function followMembership(client: Client<true>, game: Game): () => Promise<void> {
  let changes = 1;
  let recorded = 0;
  // A server that invites the bot back while the gateway is down arrives as one becoming available.
  for (const event of [Events.GuildCreate, Events.GuildDelete, Events.GuildAvailable] as const)
    client.on(event, () => changes++);

  const shardOf = (guildId: string) =>
    ShardClientUtil.shardIdForGuildId(guildId, client.options.shardCount ?? 1);
  return async () => {
    const seen = changes;
    if (seen === recorded) return;
    await reconcileGuilds(game, (id) =>
      client.ws.shards.has(shardOf(id)) ? client.guilds.cache.has(id) : undefined,
    );
    recorded = seen;
  };
}
