// How much a server has played lately, and whether its players come back.
import { solversOn } from "../../db/queries/reports.ts";
import { addDays } from "../../shared/dates.ts";
import { type GuildCaller, localTimeOf } from "../caller.ts";
import type { Game } from "../game.ts";
import { tableOf } from "../scoring/standings.ts";

const WEEK = 7;
const DAYS = 4 * WEEK;

export interface Activity {
  /** Four weeks, ending today. Only dailies count, and only those that the leaderboard counts. */
  readonly days: readonly { readonly date: string; readonly players: number; readonly solves: number }[];
  /** How many people played in all that time. */
  readonly players: number;
  /** How many played in the seven days before the last seven, and how many of those have played since. */
  readonly playedBefore: number;
  readonly cameBack: number;
}

export async function activityIn(game: Game, caller: GuildCaller): Promise<Activity> {
  const { today } = await localTimeOf(game, caller);
  const days: { date: string; playerIds: string[]; solves: number }[] = [];
  for (let date = addDays(today, 1 - DAYS); date <= today; date = addDays(date, 1))
    days.push({ date, ...(await solversOn(game.db, tableOf(caller.guildId, "today", date))) });

  const playersOver = (some: typeof days) => new Set(some.flatMap(({ playerIds }) => playerIds));
  const [before, since] = [playersOver(days.slice(-2 * WEEK, -WEEK)), playersOver(days.slice(-WEEK))];
  return {
    days: days.map(({ date, playerIds, solves }) => ({ date, players: playerIds.length, solves })),
    players: playersOver(days).size,
    playedBefore: before.size,
    cameBack: [...before].filter((playerId) => since.has(playerId)).length,
  };
}
