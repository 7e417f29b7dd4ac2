// Leaderboards and champions. Players' names and times arrive ready to show.
import { dateRangeIn } from "../date-range.ts";
import { amount, dateWithYear, list, longDate, monthAndYear, number } from "./grammar.ts";

type Dated = { date: string };

export const standings = {
  "command.leaderboardWhen":
    "A day, week, month or range, such as yesterday, last week, June or 4 Jan to 10 Jan",
  "command.champions": "See who has won this server's weeks and months",

  "period.today": "Today",
  "period.week": "This week",
  "period.month": "This month",
  "period.all": "All time",
  /** A past day, week or month, by its first date. Some apps send these back as what was typed. */
  "span.today": ({ date }: Dated) => `${longDate(date)} ${date.slice(0, 4)}`,
  "span.week": ({ date }: Dated) => `Week of ${dateWithYear(date)}`,
  "span.month": ({ date }: Dated) => monthAndYear(date),
  "span.range": dateRangeIn("en-GB"),
  "previous.today": "Yesterday",
  "previous.week": "Last week",
  "previous.month": "Last month",
  "button.earlier": "Earlier",
  "button.later": "Later",
  "button.latest": "Latest",

  "measure.points": "points",
  "measure.wins": "wins",
  "measure.time": "time",
  "measure.streak": "streak",
  "leaderboard.streaks": "Streaks",
  "leaderboard.aboutStreaks": "Any daily keeps a streak going. These are the streaks as they stand today.",
  "leaderboard.allPuzzles": "all puzzles",
  "leaderboard.practice": ({ points }: { points: number }) => `${amount(points, "point")} from practice`,
  "leaderboard.empty": "Nobody is on this board.",
  "leaderboard.beFirst": "Nobody is on this board yet. Solve a daily to be first.",
  "leaderboard.join": "One solved daily puts anyone on this board.",
  "leaderboard.about.points": "Most points first. The quicker time breaks a tie.",
  "leaderboard.withPractice": "Points from practice are included.",
  "leaderboard.about.wins": "A win is first place in a daily puzzle here.",
  "leaderboard.openWins": "Today's winners may still change.",
  "leaderboard.about.time": ({ needed }: { needed: number }) =>
    `Compared with the typical time here on the same puzzles. Only solves with no hint or wrong answer count, and it takes ${number(needed)} to be ranked.`,
  "leaderboard.tooFew": ({ player, count, needed }: { player: string; count: number; needed: number }) =>
    `${player} needs ${amount(needed - count, "more solve")} to be ranked.`,
  "leaderboard.wins": ({ count }: { count: number }) => amount(count, "win"),
  "leaderboard.solves": ({ count }: { count: number }) => amount(count, "solve"),
  "leaderboard.notBegun": ({ date }: { date: string }) =>
    `This starts on ${longDate(date)}. Every daily puzzle from then on counts.`,
  "leaderboard.runsUntil": ({ date }: { date: string }) =>
    `Still running: the last day is ${longDate(date)}.`,
  "pace.quicker": ({ percent }: { percent: number }) => `${percent}% quicker`,
  "pace.slower": ({ percent }: { percent: number }) => `${percent}% slower`,
  "pace.even": "on par",
  "leaderboard.page": ({ page, pages }: { page: number; pages: number }) => `Page ${page} of ${pages}`,

  /** What ranked a player, short enough to follow their name on a phone. */
  "placing.points": ({ points }: { points: number }) => `${number(points)} pts`,
  "placing.average": ({ time }: { time: string }) => `avg ${time}`,
  "placing.wrong": ({ count }: { count: number }) => `${number(count)} wrong`,
  "placing.untimed": ({ count }: { count: number }) => `${number(count)} untimed`,
  "placing.streakBonus": "streak bonus",

  "champions.title.week": "Weekly champions",
  "champions.title.month": "Monthly champions",
  "champions.button.week": "Weeks",
  "champions.button.month": "Months",
  "champions.names": ({ players }: { players: readonly string[] }) => list(players),
  "champions.none.week": "There is no champion to show. A week is won when it ends, on Sunday night.",
  "champions.none.month": "There is no champion to show. A month is won when it ends.",
};
