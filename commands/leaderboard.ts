import { type Command, inServer } from "../src/discord/handlers.ts";
import { leaderboardView, PERIOD_NAMES } from "../src/discord/views/leaderboard.ts";
import { leaderboard, MEASURES, PERIODS } from "../src/game/standings.ts";
import { kinds } from "../src/puzzles/kinds.ts";
import { asChoices, chosen, inServers, text } from "./options.ts";

const periods = PERIODS.map((value) => ({ name: PERIOD_NAMES[value], value }));
const puzzles = [
  { name: "All puzzles", value: "all" },
  ...kinds.map(({ title, name }) => ({ name: title, value: name })),
];

export const leaderboardCommand: Command = {
  definition: inServers("leaderboard", "See this server's standings")
    .addStringOption(text("period", "This week unless you choose", { choices: periods }))
    .addStringOption(text("puzzle", "All of them unless you choose", { choices: puzzles }))
    .addStringOption(text("by", "Points unless you choose", { choices: asChoices(MEASURES) }))
    .toJSON(),

  async run({ interaction, game, visit, respond }) {
    respond.inPublic();
    const board = await leaderboard(game, inServer(visit), {
      period: chosen(interaction, "period", PERIODS) ?? "week",
      kind: kinds.find(({ name }) => name === interaction.options.getString("puzzle"))?.name,
      by: chosen(interaction, "by", MEASURES) ?? "points",
      page: 1,
    });
    respond.reply(leaderboardView(board, visit.playerId));
  },
};
