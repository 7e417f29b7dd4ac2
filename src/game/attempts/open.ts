// The ways in which an attempt begins, or is taken up again.

import type { Attempt, Daily, Db } from "../../db/db.ts";
import {
  attemptsInProgress,
  findDailyAttempt,
  insertAttempt,
  limitScoringPractice,
  updateAttempt,
} from "../../db/queries/attempts.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import { type Message, message } from "../../messages/message.ts";
import type { Kind, Puzzle } from "../../puzzles/core/kind.ts";
import { after } from "../../shared/clock.ts";
import { Refusal } from "../../shared/errors.ts";
import { newId } from "../../shared/ids.ts";
import { type Caller, localTimeOf, type PlayerTransaction, withPlayerLock } from "../caller.ts";
import type { Game } from "../game.ts";
import { notePlaying } from "../guilds/playing-now.ts";
import { KEPT_FOR } from "../jobs.ts";
import { makeRoomForGame } from "../players/holdings.ts";
import { canScore, MAX_SCORING_PRACTICE } from "../scoring/points.ts";
import { hasPracticeLeft, registerDaily, scoringDeadline } from "../scoring/results.ts";
import { isOpen } from "../time/calendar.ts";
import { isCovered, isNewTo } from "./clock.ts";
import { dailyFor, generatePuzzle, type PuzzleChoice } from "./new-puzzles.ts";
import { ownAttempt, puzzleOf } from "./state.ts";

const MAX_GAMES_LISTED = 20;

type Beginning = Pick<Attempt, "kind" | "mode" | "code" | "level"> & Partial<Attempt>;

export async function begin({ tx, player, now }: PlayerTransaction, beginning: Beginning): Promise<Attempt> {
  await makeRoomForGame(tx, player.id, beginning.mode);
  return insertAttempt(tx, { ...beginning, id: newId(), playerId: player.id, touchedAt: now });
}

/** A game that its player has asked for. It has no board to show until `uncover` gives one, and starts its clock. */
export interface Opened {
  readonly attempt: Attempt;
  readonly kind: Kind;
  readonly puzzle: Puzzle;
  readonly now: Date;
  /** Whether this would be the first grid of its kind that the player sees. */
  readonly isNewcomer: boolean;
  readonly notice?: Message | undefined;
}

export const openedOf = async (db: Db, attempt: Attempt, now: Date): Promise<Opened> => ({
  attempt,
  kind: kindNamed(attempt.kind),
  puzzle: puzzleOf(attempt),
  now,
  isNewcomer: isCovered(attempt) && (await isNewTo(db, attempt)),
});

export async function open({ tx, now }: PlayerTransaction, attempt: Attempt): Promise<Opened> {
  if (attempt.outcome) return openedOf(tx, attempt, now);
  await notePlaying(tx, attempt, now);
  return openedOf(tx, await updateAttempt(tx, attempt, { lastOpenedAt: now, touchedAt: now }), now);
}

/** The daily of a date that has come where the caller is; by default, today's. */
export async function reachableDaily(game: Game, caller: Caller, kind: Kind, date?: string): Promise<Daily> {
  const { today } = await localTimeOf(game, caller);
  if (date && date > today) {
    throw new Refusal(message("daily.inFuture", { today }));
  }
  return dailyFor(game, kind, date ?? today);
}

/** The player's one attempt at a daily, however they have come to it. */
export async function attemptAt(
  locked: PlayerTransaction,
  { kind, date, code, level }: Daily,
): Promise<Attempt> {
  const { tx, player } = locked;
  const begun = await findDailyAttempt(tx, player.id, kind, date);
  if (begun) return registerDaily(locked, begun);
  const scoresUntil = await scoringDeadline(locked, { playerId: player.id, kind, date, scoresUntil: null });
  return registerDaily(locked, await begin(locked, { mode: "daily", kind, date, code, level, scoresUntil }));
}

export async function openDaily(game: Game, caller: Caller, kind: Kind, date?: string): Promise<Opened> {
  const daily = await reachableDaily(game, caller, kind, date);
  return withPlayerLock(game, caller, async (locked) => open(locked, await attemptAt(locked, daily)));
}

/** Whether a date is over for this player here, with no attempt of theirs still in its grace. */
export async function hasClosed(game: Game, caller: Caller, kind: Kind, date: string): Promise<boolean> {
  const { calendar, today, now } = await localTimeOf(game, caller);
  if (date > today || isOpen(calendar, date, now)) return false;
  const attempt = await findDailyAttempt(game.db, caller.playerId, kind.name, date);
  return !attempt || attempt.outcome !== null || !canScore(attempt, now);
}

export async function openPractice(game: Game, caller: Caller, choice: PuzzleChoice): Promise<Opened> {
  const { kind, size, level } = choice;
  const { code } = await generatePuzzle(game, caller.playerId, choice);
  return withPlayerLock(game, caller, async (locked) => {
    const bigEnough = Math.min(size.width, size.height) >= kind.sizes.shortestScoring;
    const scoresUntil = bigEnough && (await hasPracticeLeft(locked)) ? after(locked.now, KEPT_FOR) : null;
    if (scoresUntil)
      await limitScoringPractice(locked.tx, caller.playerId, kind.name, MAX_SCORING_PRACTICE - 1);
    return open(locked, await begin(locked, { mode: "practice", kind: kind.name, code, level, scoresUntil }));
  });
}

export function openLoaded(
  game: Game,
  caller: Caller,
  loaded: Pick<Attempt, "kind" | "code" | "options" | "level" | "moves">,
): Promise<Opened> {
  return withPlayerLock(game, caller, async (locked) =>
    open(locked, await begin(locked, { ...loaded, mode: "loaded" })),
  );
}

export function reopen(game: Game, caller: Caller, attemptId: string): Promise<Opened> {
  return withPlayerLock(game, caller, async (locked) =>
    open(locked, await ownAttempt(locked.tx, caller, attemptId)),
  );
}

/** The games that a player has opened and not finished, the latest first. */
export const gamesInProgress = ({ db }: Game, { playerId }: Caller): Promise<Attempt[]> =>
  attemptsInProgress(db, playerId, MAX_GAMES_LISTED);
