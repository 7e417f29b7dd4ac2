import { ButtonStyle, subtext, userMention } from "discord.js";
import type { Standing } from "../../db/queries/standings.ts";
import { type Leaderboard, type Measure, PERIODS, type Period } from "../../game/standings.ts";
import { formatDuration } from "../../game/times.ts";
import { kindNamed } from "../../puzzles/kinds.ts";
import { IDS } from "../custom-ids.ts";
import { amount, dotted, lines, rankMark, streakMark } from "../markup.ts";
import { button, type View } from "../view.ts";

export const PERIOD_NAMES: Readonly<Record<Period, string>> = {
  today: "Today",
  week: "This week",
  month: "This month",
  all: "All time",
};

function score({ points, dailies, meanSeconds, streak }: Standing, by: Measure): string {
  const time =
    meanSeconds === null ? undefined : `${formatDuration(meanSeconds)}${dailies > 1 ? " average" : ""}`;
  switch (by) {
    case "points":
      return dotted(`**${amount(points, "point")}**`, time);
    case "time":
      return dotted(time ? `**${time}**` : "no time", amount(dailies, "daily", "dailies"));
    case "streak":
      return streakMark(streak);
  }
}

export function leaderboardView(board: Leaderboard, askerId: string): View {
  const { period, kind, by, page, pages, own } = board;
  const line = (standing: Standing) =>
    `${rankMark(standing.rank)} ${userMention(standing.playerId)} ${score(standing, by)}`;
  const goTo = (slot: string, toPeriod: Period, toPage: number) =>
    IDS.standings.write(askerId, toPeriod, kind ?? "all", by, toPage, slot);
  const ownPlace = own
    ? `Your place: ${line(own)}`
    : subtext("You aren't on this board yet. Solve a daily to join it.");
  return {
    content: lines(
      `## ${dotted(by === "streak" ? "Streaks" : PERIOD_NAMES[period], kind ? kindNamed(kind).title : "all puzzles", by === "time" && "most solved, then quickest")}`,
      ...board.lines.map(line),
      board.lines.length === 0 && "Nobody is on this board yet. Solve a daily to be first.",
      board.lines.length > 0 && !(own && board.lines.includes(own)) && `\n${ownPlace}`,
      pages > 1 && subtext(`Page ${page} of ${pages}`),
    ),
    rows: [
      (by === "streak" ? [] : PERIODS).map((other) =>
        button(goTo("period", other, 1), {
          label: PERIOD_NAMES[other],
          style: other === period ? ButtonStyle.Primary : ButtonStyle.Secondary,
        }),
      ),
      pages > 1
        ? [
            button(goTo("back", period, Math.max(1, page - 1)), { label: "Previous", disabled: page === 1 }),
            button(goTo("on", period, page + 1), { label: "Next", disabled: page === pages }),
          ]
        : [],
    ],
  };
}
