// A player's drills and progress. It scores no points, and all but their best runs is read from their games.
import type { Attempt } from "../../db/db.ts";
import { attemptsFinishedSince } from "../../db/queries/attempts.ts";
import { findPlayer, updatePlayer } from "../../db/queries/players.ts";
import { message } from "../../messages/message.ts";
import type { KindName } from "../../puzzles/core/kind.ts";
import type { Drill } from "../../puzzles/learning/drills.ts";
import { GAMES_STUDIED, type Stumble } from "../../puzzles/learning/stumbles.ts";
import { type Series, SPAN, weeklyTimes } from "../../puzzles/learning/times.ts";
import { after } from "../../shared/clock.ts";
import { orRefuse, Refusal } from "../../shared/errors.ts";
import { shortHash } from "../../shared/ids.ts";
import { historyIn, movesAfterHints } from "../attempts/history.ts";
import { puzzleOf } from "../attempts/state.ts";
import { type Caller, withPlayerLock } from "../caller.ts";
import type { Game } from "../game.ts";
import { secondsTaken } from "../scoring/points.ts";

/** Every daily of those weeks, and as many other games. */
const MAX_GAMES = 1200;

export const newDrillSeed = (game: Game, { playerId }: Caller, kind: KindName): string =>
  shortHash(game.pools.newSeed(kind, playerId));

/** Without a seed, it is the lesson's own example. A rare technique takes a while, and must hold up no hint. */
export async function drillFor(
  game: Game,
  { playerId }: Caller,
  asked: { kind: KindName; technique: string; seed?: string | undefined },
): Promise<Drill> {
  try {
    return orRefuse(await game.pools.outside.run(playerId, "drillOf", asked));
  } catch (error) {
    const isLate = error instanceof Refusal && error.reason.id === "pool.tooOpen";
    throw isLate ? new Refusal(message("learn.noDrill")) : error;
  }
}

const coded = ({ kind, code, options }: Attempt) => ({ kind, code, options });

/** The weakest first. */
export function stumblesOf(
  game: Game,
  { playerId }: Caller,
  attempts: readonly Attempt[],
): Promise<Stumble[]> {
  const played = attempts.map((attempt) => ({
    ...coded(attempt),
    history: historyIn(attempt),
    solved: attempt.outcome === "solved",
    hinted: attempt.hints.length > 0 ? movesAfterHints({ attempt, puzzle: puzzleOf(attempt) }) : [],
  }));
  return game.pools.outside.run(playerId, "stumbles", played);
}

export async function progressOf(
  game: Game,
  caller: Caller,
): Promise<{ times: Series[]; stumbles: Stumble[] }> {
  const now = game.clock.now();
  const attempts = await attemptsFinishedSince(game.db, caller.playerId, after(now, -SPAN), MAX_GAMES);
  const sizes = await game.pools.outside.run(caller.playerId, "sizes", attempts.map(coded));
  const solves = attempts.flatMap((attempt, index) => {
    const { kind, level, finishedAt, outcome } = attempt;
    const [size, seconds] = [sizes[index], secondsTaken(attempt)];
    if (outcome !== "solved" || !level || !size || !finishedAt || seconds === null) return [];
    return { kind, level, size, seconds, at: finishedAt.getTime() };
  });
  return {
    times: weeklyTimes(solves, now.getTime()),
    stumbles: await stumblesOf(game, caller, attempts.slice(0, GAMES_STUDIED)),
  };
}

export const bestRunsOf = async ({ db }: Game, { playerId }: Caller): Promise<Record<string, number>> =>
  (await findPlayer(db, playerId))?.bestRuns ?? {};

/** The page's word is taken for the score, which nobody else ever sees. */
export const recordRun = (
  game: Game,
  caller: Caller,
  { kind, score }: { kind: KindName; score: number },
): Promise<Record<string, number>> =>
  withPlayerLock(game, caller, async ({ tx, player }) => {
    const bestRuns = { ...player.bestRuns, [kind]: Math.max(score, player.bestRuns[kind] ?? 0) };
    await updatePlayer(tx, player.id, { bestRuns });
    return bestRuns;
  });
