// Which of the solves that are waiting are news, as things stand now.
import type { NewsItem } from "../../db/db.ts";
import { type Day, shownSolve, streaksToldSince, type WaitingSolve } from "../../db/queries/news.ts";
import { addDays } from "../../shared/dates.ts";
import type { Game } from "../game.ts";
import { leadersOf } from "../scoring/champions.ts";
import { personalBest } from "../scoring/own-record.ts";

const EARLY_MILESTONES = [3, 7, 14, 30, 50];
/** A personal best is worth as much as a streak of this many days. */
const WEIGHT_OF_BEST = 5;
/** Of a crowd's solves, only so many of the latest are looked at for personal bests, and of the longest streaks. */
const MAX_LOOKED_AT = 12;

const isMilestone = (days: number): boolean =>
  EARLY_MILESTONES.includes(days) || (days > 0 && (days % 100 === 0 || days % 365 === 0));

/** What is to be told of one solve. */
export type Story = Pick<NewsItem, "playerId" | "kind" | "lead" | "rivalId" | "previousBest" | "streak">;

type Lead = Pick<Story, "lead" | "rivalId">;

/** For each puzzle, the solve that is at the top of its table, if that is one of these. */
async function leadsAmong(game: Game, { guildId, date }: Day, solves: readonly WaitingSolve[]) {
  const leads = new Map<WaitingSolve, Lead>();
  for (const kind of new Set(solves.map((solve) => solve.kind))) {
    const top = await leadersOf(game, guildId, { period: "today", date, kind, places: 2 });
    const leaders = top.filter(({ rank }) => rank === 1);
    const solve = solves.find(
      (each) => each.kind === kind && leaders.some(({ playerId }) => playerId === each.playerId),
    );
    // Two solves without a time are level, but it is no feat.
    if (!solve || (leaders.length > 1 && leaders[0]?.meanSeconds === null)) continue;
    const rival = top.find(({ playerId }) => playerId !== solve.playerId);
    leads.set(solve, { lead: rival ? "lead" : "first", rivalId: rival?.playerId ?? null });
  }
  return leads;
}

/** Those that reached a milestone of which this server has not heard, the longest first. */
async function milestonesAmong({ db }: Game, day: Day, solves: readonly WaitingSolve[]) {
  const reached = solves.filter(({ playersStreak }) => isMilestone(playersStreak ?? 0));
  if (reached.length === 0) return [];
  // Yesterday's daily, finished late, can carry the same streak as today's.
  const told = await streaksToldSince(db, { ...day, date: addDays(day.date, -1) });
  return reached
    .filter(({ playerId, playersStreak }) => !told.has(`${playerId} ${playersStreak}`))
    .sort((a, b) => (b.playersStreak ?? 0) - (a.playersStreak ?? 0))
    .slice(0, MAX_LOOKED_AT);
}

const weightOf = ({ lead, streak, previousBest }: Story): number =>
  lead ? Number.MAX_SAFE_INTEGER : (streak ?? 0) + (previousBest === null ? 0 : WEIGHT_OF_BEST);

/**
 * The weightiest first. `solves` has the latest first. One from before `postedAt` is no new leader, as the post
 * itself showed it.
 */
export async function storiesIn(
  game: Game,
  day: Day,
  solves: readonly WaitingSolve[],
  postedAt: Date,
): Promise<Story[]> {
  const leads = await leadsAmong(
    game,
    day,
    solves.filter(({ arrivedAt }) => arrivedAt >= postedAt),
  );
  const milestones = await milestonesAmong(game, day, solves);
  const stories: Story[] = [];
  for (const solve of new Set([...leads.keys(), ...milestones, ...solves.slice(0, MAX_LOOKED_AT)])) {
    const { playerId, kind } = solve;
    const shown = await shownSolve(game.db, day, playerId, kind);
    if (!shown) continue;
    const isStreakTold = stories.some((story) => story.playerId === playerId && story.streak);
    stories.push({
      playerId,
      kind,
      ...(leads.get(solve) ?? { lead: null, rivalId: null }),
      previousBest: (await personalBest(game.db, shown.attempt))?.previous ?? null,
      streak: milestones.includes(solve) && !isStreakTold ? solve.playersStreak : null,
    });
  }
  return stories.filter((story) => weightOf(story) > 0).sort((a, b) => weightOf(b) - weightOf(a));
}
