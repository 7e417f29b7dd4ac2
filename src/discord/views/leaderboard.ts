// The answers to `/leaderboard` and `/stats`.
import { ButtonStyle, bold, subtext, userMention } from "discord.js";
import { type Leaderboard, type LeaderboardQuery, MEASURES, PERIODS, type Stats } from "../../game/index.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import { capitalised } from "../../messages/helpers.ts";
import type { Translate } from "../../messages/message.ts";
import { DAILY_LEVELS } from "../../puzzles/core/kind.ts";
import { renderStats } from "../../render/node/stats.ts";
import { formatDuration } from "../../shared/clock.ts";
import { IDS } from "../custom-ids.ts";
import { type Button, button, joinWithDots, lines, type View } from "../view.ts";
import { kindTitle, playerName } from "./names.ts";
import { dailyScore, dayScore, placing, totalScore, unbroken } from "./placings.ts";

type Line = Leaderboard["lines"][number];

function paceScore(
  t: Translate,
  { pace = 0, cleanSolves = 0, meanSeconds }: Line,
  { entry }: Leaderboard,
): string {
  const words =
    pace === 0 ? t("pace.even") : t(pace < 0 ? "pace.quicker" : "pace.slower", { percent: Math.abs(pace) });
  return entry?.isOneDaily
    ? joinWithDots(bold(formatDuration(meanSeconds ?? 0)), unbroken(words))
    : joinWithDots(bold(unbroken(words)), unbroken(t("leaderboard.solves", { count: cleanSolves })));
}

function pointsScore(t: Translate, line: Line, { period }: Leaderboard): string {
  if (period !== "today") return totalScore(t, line);
  if (line.dailies === 0) return t("leaderboard.practice", { points: line.practicePoints });
  return line.solve ? dailyScore(t, line) : dayScore(t, line);
}

function score(t: Translate, line: Line, board: Leaderboard): string {
  switch (board.by) {
    case "points":
      return pointsScore(t, line, board);
    case "wins":
      return joinWithDots(
        bold(unbroken(t("leaderboard.wins", { count: line.wins ?? 0 }))),
        unbroken(t("leaderboard.solves", { count: line.dailies })),
      );
    case "time":
      return paceScore(t, line, board);
    case "streak":
      return t("amount.streak", { days: line.streak });
  }
}

function lineOf(t: Translate, line: Line, board: Leaderboard): string {
  // A day's table is ranked by its dailies alone.
  const isPlaced = board.period !== "today" || line.dailies > 0;
  return isPlaced
    ? placing(t, line, score(t, line, board))
    : `▫️ ${playerName(line)} ${score(t, line, board)}`;
}

function heading(t: Translate, { period, date, range, kind, by }: Leaderboard): string {
  const when = date && period !== "all" ? t(`span.${period}`, { date }) : t(`period.${period}`);
  return joinWithDots(
    by === "streak" ? t("leaderboard.streaks") : range ? t("span.range", range) : when,
    kind ? kindTitle(t, kindNamed(kind)) : t("leaderboard.allPuzzles"),
  );
}

/** Where the asker stands, unless they are on the page. Everyone can read it, so it never says "you". */
function ownLine(t: Translate, board: Leaderboard, askerId: string): string | undefined {
  const { own, by, entry, range, progress, isNewcomer } = board;
  if (range && progress === "not begun") return t("leaderboard.notBegun", { date: range.from });
  if (own) return board.lines.includes(own) ? undefined : lines("⋯", lineOf(t, own, board));
  if (board.lines.length === 0 && !entry?.own)
    return t(isNewcomer ? "leaderboard.beFirst" : "leaderboard.empty");
  // Someone who is barred has no solves that count, and is told why in private.
  if (entry)
    return subtext(
      t("leaderboard.tooFew", { player: userMention(askerId), count: entry.own, needed: entry.needed }),
    );
  return isNewcomer && (by === "points" || by === "streak") ? subtext(t("leaderboard.join")) : undefined;
}

/** How the board is ranked, and what may yet change it. */
function notes(t: Translate, { by, period, range, entry, progress, lines }: Leaderboard): string {
  const isRunning = progress === "running";
  return [
    by === "points" && lines.length > 1 && t("leaderboard.about.points"),
    by === "points" &&
      period !== "today" &&
      lines.some(({ practicePoints }) => practicePoints > 0) &&
      t("leaderboard.withPractice"),
    by === "wins" && t("leaderboard.about.wins"),
    by === "wins" && isRunning && t("leaderboard.openWins"),
    entry && t("leaderboard.about.time", { needed: entry.needed }),
    by === "streak" && t("leaderboard.aboutStreaks"),
    range && isRunning && t("leaderboard.runsUntil", { date: range.to }),
  ]
    .filter(Boolean)
    .join(" ");
}

function buttonRows(t: Translate, board: Leaderboard, askerId: string): Button[][] {
  const { earlier, later, page, pages } = board;
  const goTo = (slot: string, change: Partial<LeaderboardQuery>) => {
    const to = { ...board, page: 1, ...change };
    const args = [askerId, to.period, to.kind ?? "all", to.by, to.page, slot] as const;
    if (to.range) return IDS.standingsBetween.write(to.range.from, to.range.to, ...args);
    return to.date ? IDS.standingsOn.write(to.date, ...args) : IDS.standings.write(...args);
  };
  const styleIf = (isShown: boolean) => (isShown ? ButtonStyle.Primary : ButtonStyle.Secondary);
  const isStreaks = board.by === "streak";
  const measures = MEASURES.map((by) =>
    button(goTo("by", { by, ...(isStreaks && { period: "week" }) }), {
      label: capitalised(t(`measure.${by}`)),
      style: styleIf(by === board.by),
    }),
  );
  const periods = PERIODS.map((period) =>
    button(goTo("period", { period, date: undefined, range: undefined }), {
      label: t(`period.${period}`),
      style: styleIf(period === board.period && !board.date && !board.range),
    }),
  );
  const turns = [
    button(goTo("back", { page: Math.max(1, page - 1) }), {
      label: t("button.previous"),
      disabled: page === 1,
    }),
    button(goTo("on", { page: page + 1 }), { label: t("button.next"), disabled: page === pages }),
  ];
  const dates = [
    button(goTo("earlier", { date: earlier }), {
      label: t("button.earlier"),
      emoji: "⏪",
      disabled: !earlier,
    }),
    button(goTo("later", { date: later }), { label: t("button.later"), emoji: "⏩", disabled: !later }),
  ];
  return [measures, isStreaks ? [] : periods, pages > 1 ? turns : [], board.period === "all" ? [] : dates];
}

export function leaderboardView(t: Translate, board: Leaderboard, askerId: string): View {
  const { page, pages } = board;
  const about = notes(t, board);
  return {
    content: lines(
      `## ${heading(t, board)}`,
      ...board.lines.map((line) => lineOf(t, line, board)),
      ownLine(t, board, askerId),
      about !== "" && subtext(about),
      pages > 1 && subtext(t("leaderboard.page", { page, pages })),
    ),
    rows: buttonRows(t, board, askerId),
  };
}

export async function statsView(
  t: Translate,
  player: { playerId: string; name: string },
  stats: Stats,
): Promise<View> {
  const puzzles = stats.puzzles.map(({ kind, solved, times }) => ({
    title: t("kind.title", { kind }),
    solved,
    times: DAILY_LEVELS.flatMap((level, at) => {
      const seconds = times[at];
      return seconds
        ? { level, best: formatDuration(seconds.best), median: formatDuration(seconds.median) }
        : [];
    }),
  }));
  const summary = joinWithDots(
    t("amount.streak", { days: stats.streak }),
    `❄️ ${t("amount.freezes", { count: stats.freezes })}`,
    t("amount.points", stats),
  );
  const data = await renderStats(t, { ...stats, puzzles, name: player.name });
  const description = t("stats.alt", { days: stats.days.size, longestStreak: stats.longestStreak, puzzles });
  return {
    content: joinWithDots(bold(playerName(player)), stats.points > 0 ? summary : t("stats.none")),
    files: [{ name: "stats.png", data, description }],
  };
}
