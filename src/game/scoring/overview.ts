// One day as a player sees it on the board's home screen: their dailies, their streak, and their server's leaders.
import type { Attempt } from "../../db/db.ts";
import { dailyAttemptsOn, solvedDates } from "../../db/queries/attempts.ts";
import { KIND_NAMES, type KindName } from "../../kinds/index.ts";
import { dayWithin } from "../../shared/dates.ts";
import { type Caller, localTimeOf } from "../caller.ts";
import type { Game } from "../game.ts";
import { type DailyTable, dayTable } from "./day-table.ts";
import { streakAt } from "./stats.ts";

export interface Overview {
  readonly today: string;
  readonly date: string;
  readonly streak: number;
  readonly solvedDates: readonly string[];
  /** Those that the server posts come first. */
  readonly dailies: readonly { kind: KindName; attempt?: Attempt; table?: DailyTable }[];
}

export async function overviewOf(game: Game, caller: Caller, asked?: string): Promise<Overview> {
  const { playerId, guildId } = caller;
  const localTime = await localTimeOf(game, caller);
  const { today } = localTime;
  const date = dayWithin(asked, today);
  const attempts = await dailyAttemptsOn(game.db, playerId, date);
  const tables = guildId ? (await dayTable(game, { ...caller, guildId }, { date })).dailies : [];
  return {
    today,
    date,
    streak: (await streakAt(game, playerId, localTime)).length,
    solvedDates: await solvedDates(game.db, playerId),
    dailies: [...new Set([...tables.map(({ kind }) => kind), ...KIND_NAMES])].map((kind) => ({
      kind,
      attempt: attempts.find((each) => each.kind === kind),
      table: tables.find((each) => each.kind === kind),
    })),
  };
}
