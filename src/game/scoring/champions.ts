// Who won a day, a week or a month in a server.
import { latestPeriodBefore, rankedLines, type Standing } from "../../db/queries/standings.ts";
import type { KindName } from "../../puzzles/core/kind.ts";
import { addDays } from "../../shared/dates.ts";
import { type GuildCaller, localTimeOf } from "../caller.ts";
import type { Game } from "../game.ts";
import { amongMembers, type MemberLookup } from "../players/departures.ts";
import { lastClosed } from "../time/calendar.ts";
import { type Span, startOf } from "../time/periods.ts";
import { byPoints, tableOf } from "./standings.ts";

/** Ties can crowd a podium. */
const MAX_NAMED = 6;
const SPANS_PER_PAGE = 8;

/**
 * Those in the first few places, at one puzzle or at all together. Practice alone wins nothing, and nor does
 * anyone who is barred or has left.
 */
export function leadersOf(
  game: Game,
  guildId: string,
  { period, date, kind, places }: Span & { kind?: KindName; places: number },
  lookUp?: MemberLookup,
): Promise<Standing[]> {
  const table = tableOf(guildId, period, date, kind);
  const order = { ...byPoints(period), solversOnly: true };
  return amongMembers(game, { table, room: places, lookUp }, async () => {
    const lines = await rankedLines(game.db, table, order, { first: 1, last: MAX_NAMED });
    return lines.filter(({ rank }) => rank <= places);
  });
}

/** The winner of the week that holds `date`: several on a tie, and none if nobody solved a daily. */
export const weekWinners = (
  game: Game,
  guildId: string,
  date: string,
  lookUp?: MemberLookup,
): Promise<Standing[]> => leadersOf(game, guildId, { period: "week", date, places: 1 }, lookUp);

export interface ChampionsQuery {
  readonly period: "week" | "month";
  /** Lists only those that began before this date. */
  readonly before?: string;
}

export interface Champions extends ChampionsQuery {
  /** The latest first, each under its first date. */
  readonly titles: readonly { readonly date: string; readonly winners: readonly Standing[] }[];
  readonly hasEarlier: boolean;
}

/** A page of the weeks or months that have ended. Those that nobody won are passed over. */
export async function champions(
  game: Game,
  caller: GuildCaller,
  query: ChampionsQuery,
  lookUp?: MemberLookup,
): Promise<Champions> {
  const { guildId } = caller;
  const { period } = query;
  await game.names.note(game.db, caller);
  const { calendar, now } = await localTimeOf(game, caller);
  const earlierThan = (date: string) => latestPeriodBefore(game.db, tableOf(guildId, period, date));
  const titles = [];
  let date = await earlierThan(
    query.before ?? startOf({ period, date: addDays(lastClosed(calendar, now), 1) }),
  );
  for (; date && titles.length < SPANS_PER_PAGE; date = await earlierThan(date)) {
    const winners = await leadersOf(game, guildId, { period, date, places: 1 }, lookUp);
    if (winners.length > 0) titles.push({ date, winners });
  }
  return { ...query, titles, hasEarlier: date !== undefined };
}
