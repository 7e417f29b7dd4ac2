import { gzipSync } from "node:zlib";
import { ButtonStyle } from "discord.js";
import { IDS } from "../src/discord/custom-ids.ts";
import type { Command } from "../src/discord/handlers.ts";
import { lines } from "../src/discord/markup.ts";
import { button, type View } from "../src/discord/view.ts";
import { exportPlayer } from "../src/game/privacy.ts";
import { anywhere } from "./options.ts";

/** Under Discord's smallest upload limit. */
const MOST_UNCOMPRESSED = 8_000_000;

const POLICY = lines(
  "## Privacy",
  "I store your Discord id, your games and their times, your points, the servers they count in, and your settings. I use them only to run the game, and share them with nobody.",
  "I can't read your messages, and I store no names. Others can see your results through `/leaderboard`, `/stats` and the daily post.",
  "Games other than dailies go after 30 idle days, and a server's data 30 days after I am removed from it.",
  "`/privacy export` gives you all that I hold, and `/privacy delete` removes it. For anything else, ask whoever runs this bot.",
);

const CONFIRMATION: View = {
  content: lines(
    "**Delete all your data?** Your games, points, streak and settings will go, in every server, and can't be brought back.",
    "For each live daily that you have opened I keep only a keyed hash, until it closes, so that it can't be scored again.",
  ),
  rows: [
    [
      button(IDS.forget.write("no"), { label: "Keep my data", style: ButtonStyle.Primary }),
      button(IDS.forget.write("yes"), { label: "Delete everything", style: ButtonStyle.Danger }),
    ],
  ],
};

function exportView(json: string): View {
  const data = Buffer.from(json);
  const file =
    data.length > MOST_UNCOMPRESSED
      ? { name: "dailygrid.json.gz", data: gzipSync(data) }
      : { name: "dailygrid.json", data };
  return { content: "This is everything that I hold about you.", files: [file] };
}

export const privacyCommand: Command = {
  definition: anywhere("privacy", "Your data")
    .addSubcommand((command) =>
      command.setName("export").setDescription("Get a file of all that is held about you"),
    )
    .addSubcommand((command) => command.setName("delete").setDescription("Delete all that is held about you"))
    .addSubcommand((command) => command.setName("policy").setDescription("Read what is held, and why"))
    .toJSON(),

  async run({ interaction, game, visit, respond }) {
    const subcommand = interaction.options.getSubcommand();
    if (subcommand === "export") respond.reply(exportView(await exportPlayer(game, visit.playerId)));
    else respond.reply(subcommand === "delete" ? CONFIRMATION : { content: POLICY });
  },
};
