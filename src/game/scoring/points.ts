// What a solve is worth. The help page is written from these figures.
import type { Attempt } from "../../db/db.ts";
import type { Award } from "../../db/documents.ts";
import type { DailyLevel, Level } from "../../puzzles/core/kind.ts";
import { SECOND } from "../../shared/clock.ts";
import { liveUntil } from "../time/calendar.ts";

export const DAILY_POINTS: Readonly<Record<DailyLevel, number>> = { easy: 100, medium: 150, hard: 200 };
export const HINT_PERCENT = 15;
export const WRONG_PERCENT = 10;
export const FLOOR_PERCENT = 10;
export const PRACTICE_POINTS = 10;
export const PRACTICE_PER_DAY = 5;
/** How many unfinished ones of a kind can score. `solve` must check a code against them all. */
export const MAX_SCORING_PRACTICE = 100;
/** A race or a challenge has no points to lose, and free hints would win it. */
export const RACE_HINT_SECONDS = 30;

export const isDailyLevel = (level: Level | null): level is DailyLevel =>
  level !== null && level !== "expert";

/** Nothing outside a solve changes what it is worth. */
export function dailyAward(level: DailyLevel, hints: number, wrongAnswers: number): Award {
  const base = DAILY_POINTS[level];
  const share = (percent: number) => Math.round((base * percent) / 100);
  const spare = base - share(FLOOR_PERCENT);
  const hintCost = Math.min(spare, hints * share(HINT_PERCENT));
  const wrongCost = Math.min(spare - hintCost, wrongAnswers * share(WRONG_PERCENT));
  return { base, hintCost, wrongCost, streakBonus: 0, points: base - hintCost - wrongCost };
}

export const PRACTICE_AWARD: Award = {
  base: PRACTICE_POINTS,
  hintCost: 0,
  wrongCost: 0,
  streakBonus: 0,
  points: PRACTICE_POINTS,
};

export const canScore = ({ scoresUntil }: Attempt, now: Date): boolean =>
  scoresUntil !== null && now < scoresUntil;

/**
 * What a solve would earn after so many more hints or wrong answers.
 * A live daily is priced even where it has closed, since it may yet be finished where it has not.
 */
function worth(attempt: Attempt, now: Date, more: { hints?: number; wrongAnswers?: number }): number {
  const hints = attempt.hints.length + (more.hints ?? 0);
  const wrongAnswers = attempt.wrongAnswers.length + (more.wrongAnswers ?? 0);
  if (attempt.date && isDailyLevel(attempt.level) && now < liveUntil(attempt.date)) {
    return dailyAward(attempt.level, hints, wrongAnswers).points;
  }
  return attempt.mode === "practice" && canScore(attempt, now) && hints === 0 ? PRACTICE_POINTS : 0;
}

export const pointsAtStake = (attempt: Attempt, now: Date): number =>
  canScore(attempt, now) ? worth(attempt, now, {}) : 0;

export const nextHintCost = (attempt: Attempt, now: Date): number =>
  worth(attempt, now, {}) - worth(attempt, now, { hints: 1 });

export const nextWrongCost = (attempt: Attempt, now: Date): number =>
  worth(attempt, now, {}) - worth(attempt, now, { wrongAnswers: 1 });

export const hintSeconds = ({ mode }: Pick<Attempt, "mode">): number =>
  mode === "race" || mode === "challenge" ? RACE_HINT_SECONDS : 0;

type Timed = Pick<Attempt, "firstOpenedAt" | "finishedAt" | "outcome" | "mode" | "hints" | "tooQuick">;

/** From first opening to the end, by the clock alone. */
export const secondsOpen = ({
  firstOpenedAt,
  finishedAt,
}: Pick<Attempt, "firstOpenedAt" | "finishedAt">): number | null =>
  firstOpenedAt && finishedAt && Math.max(0, finishedAt.getTime() - firstOpenedAt.getTime()) / SECOND;

/** The time that a solve holds. Null if it was never opened, was too quick, or is not solved. */
export function secondsTaken(attempt: Timed): number | null {
  const { outcome, tooQuick, mode, hints } = attempt;
  const seconds = secondsOpen(attempt);
  if (seconds === null || outcome !== "solved" || tooQuick) return null;
  return Math.floor(seconds) + hints.length * hintSeconds({ mode });
}
