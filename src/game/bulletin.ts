import type { Guild } from "../db/db.ts";
import {
  countSolvers,
  groupStreak,
  rankedLines,
  type Standing,
  type Table,
} from "../db/queries/standings.ts";
import { closesAt } from "./calendar.ts";
import { addDays, weekday } from "./dates.ts";
import type { Game } from "./game.ts";
import { tableOf } from "./standings.ts";

const PODIUM_PLACES = 3;
/** Ties can crowd a podium. */
const MOST_NAMED = 6;

/** The news in a server's daily post. */
export interface Bulletin {
  readonly date: string;
  readonly closesAt: Date;
  readonly podium: readonly Standing[];
  /** Last week's, on a Monday. */
  readonly champions: readonly Standing[];
  readonly groupStreak: number;
  readonly solvers: number;
}

export async function bulletinFor({ db }: Game, guild: Guild, date: string): Promise<Bulletin> {
  const leaders = async (table: Table, places: number) => {
    const lines = await rankedLines(db, table, { by: "points" }, { first: 1, last: MOST_NAMED });
    return lines.filter(({ rank }) => rank <= places);
  };
  const yesterday = addDays(date, -1);
  const solvers = await countSolvers(db, tableOf(guild.id, "today", date));
  return {
    date,
    closesAt: closesAt(guild.calendar, date),
    podium: await leaders(tableOf(guild.id, "today", yesterday), PODIUM_PLACES),
    champions: weekday(date) === 0 ? await leaders(tableOf(guild.id, "week", yesterday), 1) : [],
    groupStreak: await groupStreak(db, guild.id, solvers > 0 ? date : yesterday),
    solvers,
  };
}
