import { type User, userMention } from "discord.js";
import type { Stats } from "../../game/stats.ts";
import { renderStats } from "../../render/index.ts";
import { amount, dotted, streakMark } from "../markup.ts";
import type { View } from "../view.ts";

export async function statsView(player: User, stats: Stats): Promise<View> {
  const perPuzzle = stats.puzzles.map(
    ({ title, solved, best, median }) =>
      `${title}: ${solved} solved${best ? `, best ${best}, median ${median}` : ""}.`,
  );
  const description = [
    `A calendar of solves, on ${amount(stats.days.size, "day")} in all.`,
    `Longest streak ${amount(stats.longestStreak, "day")}.`,
    ...perPuzzle,
  ].join(" ");
  return {
    content: dotted(
      userMention(player.id),
      streakMark(stats.streak),
      `❄️ ${amount(stats.freezes, "freeze")}`,
      amount(stats.points, "point"),
    ),
    files: [
      { name: "stats.png", data: await renderStats({ ...stats, name: player.displayName }), description },
    ],
  };
}
