import type { Command } from "../src/discord/handlers.ts";
import { statsView } from "../src/discord/views/stats.ts";
import { statsOf } from "../src/game/stats.ts";
import { anywhere } from "./options.ts";

export const statsCommand: Command = {
  definition: anywhere("stats", "See a calendar of solves, a streak and best times")
    .addUserOption((option) => option.setName("player").setDescription("You unless you choose"))
    .toJSON(),

  async run({ interaction, game, visit, respond }) {
    respond.inPublic();
    const player = interaction.options.getUser("player") ?? interaction.user;
    respond.reply(await statsView(player, await statsOf(game, visit, player.id)));
  },
};
