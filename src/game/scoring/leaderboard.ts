// A page of a server's standings, as one player asks for it.
import { isBarred } from "../../db/queries/moderation.ts";
import { solvedDates } from "../../db/queries/results.ts";
import { type Ranking, rankedLines } from "../../db/queries/standings.ts";
import type { KindName } from "../../puzzles/core/kind.ts";
import { earlierOf, FIRST_DATE, laterOf } from "../../shared/dates.ts";
import { type GuildCaller, type LocalTime, localTimeOf } from "../caller.ts";
import type { Game } from "../game.ts";
import { amongMembers, type MemberLookup } from "../players/departures.ts";
import { lastClosed } from "../time/calendar.ts";
import { type Period, startOf } from "../time/periods.ts";
import { type DateRange, datesOf } from "../time/ranges.ts";
import { byPoints, tableOf } from "./standings.ts";
import { type BoardLine, type PaceEntry, talliedBoard } from "./tallied-boards.ts";

export const MEASURES = ["points", "wins", "time", "streak"] as const;
export type Measure = (typeof MEASURES)[number];

const LINES_PER_PAGE = 10;
/** Half of all the dailies there ever were would keep out everyone who came later. */
const MAX_NEEDED_FOR_ALL_TIME = 30;

export interface LeaderboardQuery {
  readonly period: Period;
  /** Any date in the period. Absent for the current one. */
  readonly date?: string;
  /** In place of a period, which is then `all`. */
  readonly range?: DateRange;
  /** Absent for all puzzles together. */
  readonly kind?: KindName;
  readonly by: Measure;
  /** From 1. */
  readonly page: number;
}

export interface Leaderboard extends LeaderboardQuery {
  /** The first date of a past period. */
  readonly date?: string;
  /** The first dates of the periods on either side, where there are such. */
  readonly earlier?: string;
  readonly later?: string;
  readonly pages: number;
  readonly lines: readonly BoardLine[];
  readonly own?: BoardLine;
  readonly entry?: PaceEntry;
  /** Where today stands among its dates. */
  readonly progress: "not begun" | "running" | "over";
  /** Whether the asker has never solved a daily, and would join this board by solving one. */
  readonly isNewcomer: boolean;
}

const linesOnPage = (page: number) => ({
  first: (page - 1) * LINES_PER_PAGE + 1,
  last: page * LINES_PER_PAGE,
});

function datesAround({ period, date }: LeaderboardQuery, today: string) {
  if (period === "all") return { date: undefined };
  const span = { period, date: date && date < today ? date : today };
  const [start, later] = [startOf(span), startOf(span, 1)];
  return {
    date: later <= today ? start : undefined,
    earlier: start > FIRST_DATE ? startOf(span, -1) : undefined,
    later: later <= today ? later : undefined,
  };
}

const isNewcomer = async ({ db }: Game, { guildId, playerId }: GuildCaller) =>
  (await solvedDates(db, playerId)).length === 0 && !(await isBarred(db, guildId, playerId));

function normalised(asked: LeaderboardQuery, today: string): LeaderboardQuery {
  const { by, page, range } = asked;
  // A streak is of any daily, and is as it stands now, whether or not this week has begun for its owner.
  if (by === "streak") return { by, period: "all", page };
  const isOneDay = range && range.from === range.to && range.from <= today;
  return isOneDay ? { ...asked, period: "today", date: range.from, range: undefined } : asked;
}

function datesCovered({ period, date, range }: LeaderboardQuery, today: string): DateRange {
  return (
    range ?? (period === "all" ? { from: FIRST_DATE, to: today } : datesOf({ period, date: date ?? today }))
  );
}

/** The page's lines, and the asker's. */
async function linesFor(
  game: Game,
  { guildId, playerId }: GuildCaller,
  query: LeaderboardQuery,
  { now, calendar, today }: LocalTime,
  lookUp?: MemberLookup,
): Promise<{ lines: BoardLine[]; entry?: PaceEntry }> {
  const { by, period, range, kind } = query;
  const wanted = { ...linesOnPage(query.page), playerId };
  if (by !== "streak" && (by !== "points" || range)) {
    const { from, to } = datesCovered(query, today);
    const dates = { from: laterOf(from, FIRST_DATE), to: earlierOf(to, today) };
    const maxNeeded = period === "all" && !range ? MAX_NEEDED_FOR_ALL_TIME : Number.POSITIVE_INFINITY;
    return talliedBoard(game, { guildId, dates, kind, by, maxNeeded, ...wanted }, lookUp);
  }
  const table = tableOf(guildId, period, query.date ?? today, kind);
  const order: Ranking =
    by === "streak" ? { by, aliveThrough: lastClosed(calendar, now), now } : byPoints(period);
  const read = () => rankedLines(game.db, table, order, wanted);
  return { lines: await amongMembers(game, { table, room: LINES_PER_PAGE, lookUp }, read) };
}

export async function leaderboard(
  game: Game,
  caller: GuildCaller,
  asked: LeaderboardQuery,
  lookUp?: MemberLookup,
): Promise<Leaderboard> {
  await game.names.note(game.db, caller);
  const time = await localTimeOf(game, caller);
  const { today } = time;
  const normal = normalised(asked, today);
  const query = { ...normal, ...datesAround(normal, today) };
  const { lines: found, entry } = await linesFor(game, caller, query, time, lookUp);
  const { first, last } = linesOnPage(query.page);
  const lines = found.filter(({ line }) => line >= first && line <= last);
  // A page button may outlive its page, as when a new week begins.
  if (lines.length === 0 && query.page > 1) return leaderboard(game, caller, { ...asked, page: 1 }, lookUp);
  const own = found.find(({ playerId }) => playerId === caller.playerId);
  const { from, to } = datesCovered(query, today);
  const progress = from > today ? "not begun" : to < today ? "over" : "running";
  return {
    ...query,
    pages: Math.ceil((lines[0]?.players ?? 1) / LINES_PER_PAGE),
    lines,
    own,
    entry,
    progress,
    isNewcomer: !own && progress === "running" && (await isNewcomer(game, caller)),
  };
}
