// The story of a server's week, for the picture that follows it.
import type { Standing } from "../../db/queries/standings.ts";
import { countDailiesSolved, daysPlayed, hasHadPost } from "../../db/queries/week-recap.ts";
import { addDays } from "../../shared/dates.ts";
import type { Game } from "../game.ts";
import type { MemberLookup } from "../players/departures.ts";
import { startOf } from "../time/periods.ts";
import { leadersOf } from "./champions.ts";
import { tableOf } from "./standings.ts";

/** As many as can be read on a phone. */
const PLACES = 5;

export interface WeekLeader extends Standing {
  /** From Monday to Sunday. A day is won as on its own table, by all its dailies together. */
  readonly days: readonly ("won" | "played" | "missed")[];
}

export interface WeekRecap {
  readonly from: string;
  readonly to: string;
  /** The champions come first. */
  readonly leaders: readonly [WeekLeader, ...WeekLeader[]];
  readonly solves: number;
}

/** Of the week that holds `date`. A week in which nobody solved a daily has none. */
export async function weekRecap(
  game: Game,
  guildId: string,
  date: string,
  lookUp?: MemberLookup,
): Promise<WeekRecap | undefined> {
  const [first, ...others] = await leadersOf(game, guildId, { period: "week", date, places: PLACES }, lookUp);
  if (!first) return undefined;
  const from = startOf({ period: "week", date });
  const periods = Array.from({ length: 7 }, (_, day) => tableOf(guildId, "today", addDays(from, day)).period);
  const playerIds = [first, ...others].map(({ playerId }) => playerId);
  const played = await daysPlayed(game.db, guildId, periods, playerIds);
  const withDays = (leader: Standing): WeekLeader => ({
    ...leader,
    days: periods.map((period) => {
      const day = played.find((each) => each.period === period && each.playerId === leader.playerId);
      if (!day) return "missed";
      return day.hasWon ? "won" : "played";
    }),
  });
  return {
    from,
    to: addDays(from, 6),
    leaders: [withDays(first), ...others.map(withDays)],
    solves: await countDailiesSolved(game.db, tableOf(guildId, "week", date)),
  };
}

/** Last week's, if the post of that date is the first that the server has had since. That is Monday's, unless it was missed. */
export async function recapInPost(
  game: Game,
  guildId: string,
  date: string,
  lookUp?: MemberLookup,
): Promise<WeekRecap | undefined> {
  const monday = startOf({ period: "week", date });
  if (await hasHadPost(game.db, guildId, monday, date)) return undefined;
  return weekRecap(game, guildId, addDays(monday, -1), lookUp);
}
