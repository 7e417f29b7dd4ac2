// What a server's daily post says: the day's scoreboard, and who won before it.
import type { Guild } from "../../db/db.ts";
import { solversByTable } from "../../db/queries/scoreboard.ts";
import { ALL, groupStreak, type Standing } from "../../db/queries/standings.ts";
import { KIND_NAMES } from "../../kinds/index.ts";
import type { KindName } from "../../puzzles/core/kind.ts";
import { addDays } from "../../shared/dates.ts";
import type { Game } from "../game.ts";
import type { MemberLookup } from "../players/departures.ts";
import { leadersOf } from "../scoring/champions.ts";
import { tableOf } from "../scoring/standings.ts";
import { recapInPost, type WeekRecap } from "../scoring/week-recap.ts";
import { closesAt } from "../time/calendar.ts";
import { type PlayingNow, playingNow } from "./playing-now.ts";

/** With more puzzles, a phone has room for one line each above the grids, and so for no podium. */
const MAX_WITH_PODIUMS = 2;
const PODIUM_PLACES = 3;

/** One daily in one server. */
export interface PuzzleScores {
  readonly kind: KindName;
  /** A member may solve any daily by its command, whichever the server posts. */
  readonly isPosted: boolean;
  readonly solvers: number;
  readonly leaders: readonly Standing[];
}

export interface PostSummary {
  readonly date: string;
  readonly closesAt: Date;
  readonly hasClosed: boolean;
  /** Every puzzle that is posted, and any other that has been solved. */
  readonly puzzles: readonly PuzzleScores[];
  readonly hasPodiums: boolean;
  /** Those that were solved, each with its winners. */
  readonly yesterday: readonly PuzzleScores[];
  /** Only in the first post of a week. */
  readonly lastWeek: WeekRecap | undefined;
  readonly groupStreak: number;
  /** Of any puzzle. */
  readonly solvers: number;
  readonly playing: PlayingNow;
}

/** Without `lookUp`, it goes by what is already known of who has left. */
export async function postSummaryFor(
  game: Game,
  guild: Guild,
  date: string,
  lookUp?: MemberLookup,
): Promise<PostSummary> {
  const { db, clock } = game;
  const dayBefore = addDays(date, -1);
  const periodOf = (day: string) => tableOf(guild.id, "today", day).period;
  const counts = await solversByTable(db, guild.id, [date, dayBefore].map(periodOf));
  const solversOf = (day: string, kind: string) =>
    counts.find((table) => table.period === periodOf(day) && table.kind === kind)?.solvers ?? 0;

  async function scoresOn(day: string, placesIfPosted: number): Promise<PuzzleScores[]> {
    const scores = [];
    for (const kind of new Set([...guild.kinds, ...KIND_NAMES])) {
      const isPosted = guild.kinds.includes(kind);
      const query = { period: "today", date: day, kind, places: isPosted ? placesIfPosted : 1 } as const;
      const leaders = solversOf(day, kind) > 0 ? await leadersOf(game, guild.id, query, lookUp) : [];
      scores.push({ kind, isPosted, solvers: leaders[0]?.players ?? 0, leaders });
    }
    return scores;
  }

  const hasPodiums = guild.kinds.length <= MAX_WITH_PODIUMS;
  const puzzles = await scoresOn(date, hasPodiums ? PODIUM_PLACES : 1);
  const yesterday = await scoresOn(dayBefore, 1);
  const solvers = solversOf(date, ALL);
  const closing = closesAt(guild.calendar, date);
  const playing = await playingNow(game, guild, date);
  return {
    date,
    closesAt: closing,
    hasClosed: clock.now() >= closing,
    puzzles: puzzles.filter((puzzle) => puzzle.isPosted || puzzle.solvers > 0),
    hasPodiums,
    yesterday: yesterday.filter((puzzle) => puzzle.solvers > 0),
    lastWeek: await recapInPost(game, guild.id, date, lookUp),
    groupStreak: await groupStreak(db, guild.id, solvers > 0 ? date : dayBefore),
    solvers,
    playing,
  };
}
