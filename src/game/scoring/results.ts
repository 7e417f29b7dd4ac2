// Turns a finished attempt into points. Callers hold the player's lock, so each happens once.

import type { Attempt, Db, Solve } from "../../db/db.ts";
import type { Award } from "../../db/documents.ts";
import { addAppearance, guildsShowing, updateAttempt } from "../../db/queries/attempts.ts";
import { markDue } from "../../db/queries/live-messages.ts";
import { countPracticeToday, findResult, insertResult } from "../../db/queries/results.ts";
import { streakDates } from "../../db/queries/streaks.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import type { Board } from "../../puzzles/core/board.ts";
import { after } from "../../shared/clock.ts";
import { minSecondsFor } from "../attempts/effort.ts";
import type { PlayerTransaction } from "../caller.ts";
import { reconsiderChampion } from "../guilds/champion-role.ts";
import { offerAsNews } from "../news/waiting-solves.ts";
import { isForfeit } from "../players/forfeits.ts";
import { moveReminderHome } from "../players/reminders.ts";
import { usualGuilds } from "../players/usual-guilds.ts";
import { closesAt, GRACE, isOpen, lastClosed } from "../time/calendar.ts";
import {
  canScore,
  dailyAward,
  isDailyLevel,
  PRACTICE_AWARD,
  PRACTICE_PER_DAY,
  secondsOpen,
  secondsTaken,
} from "./points.ts";
import { showResultIn } from "./standings.ts";
import { currentStreak, storeStreak } from "./streaks.ts";

/** For a result that is new to that server, as one that a moderator restores is not. */
async function addResultIn(tx: Db, guildId: string, result: Solve, now: Date): Promise<void> {
  await showResultIn(tx, guildId, result, now);
  await offerAsNews(tx, guildId, result, now);
}

/** This server; or outside one, those where the player usually plays and that date has not closed. */
async function guildsToCountIn(
  { tx, player, guildId, now }: PlayerTransaction,
  date: string,
): Promise<string[]> {
  if (guildId) return [guildId];
  const usual = await usualGuilds(tx, player.id);
  const open = usual.filter(({ calendar }) => date > lastClosed(calendar, now));
  // In the order in which every solve locks their rows.
  return open.map(({ id }) => id).sort();
}

/** Until when a daily can score, if its day is open here. One that could score before is known to be no forfeit. */
export async function scoringDeadline(
  { tx, calendar, now }: PlayerTransaction,
  { playerId, kind, date, scoresUntil }: Pick<Attempt, "playerId" | "kind" | "date" | "scoresUntil">,
): Promise<Date | undefined> {
  if (!date || !isOpen(calendar, date, now)) return undefined;
  if (!scoresUntil && (await isForfeit(tx, { playerId, kind, date }))) return undefined;
  return after(closesAt(calendar, date), GRACE);
}

/** If the attempt is a daily whose day it is here, lets it score, and show on leaderboards. */
export async function registerDaily(locked: PlayerTransaction, attempt: Attempt): Promise<Attempt> {
  const { tx } = locked;
  const { id, date } = attempt;
  const scoresUntil = await scoringDeadline(locked, attempt);
  if (!date || !scoresUntil) return attempt;

  for (const guildId of await guildsToCountIn(locked, date)) {
    const result = (await addAppearance(tx, id, guildId)) && attempt.award && (await findResult(tx, id));
    if (result) await addResultIn(tx, guildId, result, locked.now);
  }
  await moveReminderHome(tx, locked.player, locked.now);
  const lastsLonger = attempt.scoresUntil && attempt.scoresUntil >= scoresUntil;
  return attempt.outcome || lastsLonger ? attempt : updateAttempt(tx, attempt, { scoresUntil });
}

export async function hasPracticeLeft({ tx, player, today, now }: PlayerTransaction): Promise<boolean> {
  return (await countPracticeToday(tx, player.id, today, now)) < PRACTICE_PER_DAY;
}

/** A daily that scores also counts towards the streak, which is stored here. */
async function grantAward(locked: PlayerTransaction, attempt: Attempt): Promise<Award | null> {
  const { tx, player, now } = locked;
  if (!canScore(attempt, now)) return null;
  if (!attempt.date || !isDailyLevel(attempt.level))
    return attempt.hints.length === 0 && (await hasPracticeLeft(locked)) ? PRACTICE_AWARD : null;

  const before = await streakDates(tx, player.id, now);
  const dates = { ...before, solved: [...before.solved, attempt.date] };
  await storeStreak(tx, player, dates);
  const award = dailyAward(attempt.level, attempt.hints.length, attempt.wrongAnswers.length);
  return { ...award, streak: currentStreak(dates).length };
}

/** `changes` are the last ones of the game, and are stored with its outcome. */
export async function recordSolve(
  locked: PlayerTransaction,
  unfinished: Attempt,
  changes: Partial<Attempt>,
  solved: Board,
): Promise<Attempt> {
  const { tx, now, guildId } = locked;
  const enrolled = { ...(await registerDaily(locked, unfinished)), ...changes };
  const award = await grantAward(locked, enrolled);
  const seconds = secondsOpen({ ...enrolled, finishedAt: now });
  const attempt = await updateAttempt(tx, enrolled, {
    ...changes,
    outcome: "solved",
    finishedAt: now,
    screen: {},
    moveSteps: [],
    award,
    tooQuick: seconds !== null && seconds < minSecondsFor(kindNamed(enrolled.kind), solved),
  });
  if (attempt.challengeId) await markDue(tx, "challenge", attempt.challengeId, now);
  if (!award) return attempt;

  const date = attempt.date ?? locked.today;
  const daily = attempt.mode === "daily";
  const result = {
    attemptId: attempt.id,
    playerId: attempt.playerId,
    kind: attempt.kind,
    daily,
    date,
    dayEndsAt: closesAt(locked.calendar, date),
    points: award.points,
    seconds: secondsTaken(attempt),
    practiceGuildId: guildId && !daily ? guildId : null,
  };
  if (result.practiceGuildId) await addAppearance(tx, attempt.id, result.practiceGuildId);
  await insertResult(tx, result);
  for (const showing of await guildsShowing(tx, attempt.id)) {
    await reconsiderChampion(tx, showing, date, now);
    await addResultIn(tx, showing, result, now);
  }
  return attempt;
}
