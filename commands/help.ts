import type { Command } from "../src/discord/handlers.ts";
import { gameHelpView } from "../src/discord/views/help.ts";
import { anywhere } from "./options.ts";

export const helpCommand: Command = {
  definition: anywhere("help", "How to play, and how points and streaks work").toJSON(),

  async run({ respond }) {
    respond.reply(await gameHelpView());
  },
};
