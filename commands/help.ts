import type { Command } from "../src/discord/handlers.ts";
import { helpView } from "../src/discord/views/help.ts";
import { message } from "../src/messages/message.ts";
import { anywhere } from "./options.ts";

export const helpCommand: Command = {
  definition: anywhere("help", message("command.help")).toJSON(),

  async run({ respond, t, commandIds }) {
    respond.reply(helpView(t, commandIds));
  },
};
