// How a solve compares with its player's own earlier dailies: their usual time, and whether it is a personal best.
import type { Attempt, Db } from "../../db/db.ts";
import { type EarlierDailies, latestTimes, quickestCleanTime } from "../../db/queries/own-times.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import { dailySize } from "../../puzzles/daily.ts";
import { median } from "../../puzzles/learning/times.ts";
import { weekday } from "../../shared/dates.ts";
import { type Size, sizeName } from "../../shared/grid.ts";
import { isDailyLevel, secondsTaken } from "./points.ts";

/** A usual time follows a player as they improve. */
const USUAL_OF_LATEST = 15;
const MIN_TIMES_TO_BEAT = 3;
const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];

export interface PersonalBest {
  readonly seconds: number;
  /** The best until then. */
  readonly previous: number;
}

export interface OwnRecord {
  /** The median of their latest times at that puzzle, level and size, in seconds. */
  readonly usual?: number;
  readonly best?: PersonalBest;
}

/** Against the dailies before that date, so that it reads the same whenever it is asked. */
export async function ownRecordBefore(
  db: Db,
  attempt: Attempt,
  size: Size,
  before: string,
): Promise<OwnRecord> {
  const { playerId, kind, level } = attempt;
  if (!isDailyLevel(level)) return {};
  const { sizes } = kindNamed(kind);
  const weekdays = WEEKDAYS.filter((day) => sizeName(dailySize(sizes, level, day)) === sizeName(size));
  const earlier: EarlierDailies = { playerId, kind, level, weekdays, before };
  const latest = await latestTimes(db, { ...earlier, limit: USUAL_OF_LATEST });
  const usual = median(latest.map(({ seconds }) => seconds));
  if (usual === undefined) return {};

  const seconds = cleanSeconds(attempt);
  // Few solves beat all of the latest, and only those need the years before them read.
  if (seconds === null || latest.some((each) => each.isClean && each.seconds <= seconds)) return { usual };
  const { seconds: previous, among } = await quickestCleanTime(db, earlier);
  const isBest = previous !== null && seconds < previous && among >= MIN_TIMES_TO_BEAT;
  return isBest ? { usual, best: { seconds, previous } } : { usual };
}

/** Only of a daily that scored, since anyone may look up the answer to a closed one. */
const cleanSeconds = (attempt: Attempt): number | null =>
  attempt.date && attempt.award && attempt.hints.length + attempt.wrongAnswers.length === 0
    ? secondsTaken(attempt)
    : null;

/** A daily with no hint or wrong answer, quicker than every such one like it, with a few to beat. */
export async function personalBest(db: Db, attempt: Attempt): Promise<PersonalBest | undefined> {
  const { kind, level, date } = attempt;
  if (!date || !isDailyLevel(level) || cleanSeconds(attempt) === null) return undefined;
  const size = dailySize(kindNamed(kind).sizes, level, weekday(date));
  return (await ownRecordBefore(db, attempt, size, date)).best;
}
