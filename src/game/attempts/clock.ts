// An attempt's clock starts when its clues first go to its player. Opening a game does not start it, and so gives
// no board: a front end gets one only from a call that comes through here.
import type { Attempt, Db } from "../../db/db.ts";
import { hasPlayed, updateAttempt } from "../../db/queries/attempts.ts";
import { after } from "../../shared/clock.ts";
import { liveUntil } from "../time/calendar.ts";

/** Or runs it on after a pause. Only a race's clock starts elsewhere, for all its players at once. */
export async function startClock(tx: Db, attempt: Attempt, now: Date): Promise<Attempt> {
  const { firstOpenedAt, pausedAt } = attempt;
  if (!firstOpenedAt) return updateAttempt(tx, attempt, { firstOpenedAt: now });
  if (!pausedAt) return attempt;
  const away = now.getTime() - pausedAt.getTime();
  return updateAttempt(tx, attempt, { firstOpenedAt: after(firstOpenedAt, away), pausedAt: null });
}

/** Only where the time is measured against nobody else's. */
export const mayPause = ({ mode, date }: Attempt, now: Date): boolean =>
  date ? now >= liveUntil(date) : mode === "practice" || mode === "loaded";

/** Whether its player has yet to be shown the grid. */
export const isCovered = ({ firstOpenedAt, outcome }: Pick<Attempt, "firstOpenedAt" | "outcome">): boolean =>
  !firstOpenedAt && !outcome;

/** Whether a player has never seen a grid of that puzzle, and so is given its rules first. */
export const isNewTo = async (db: Db, { playerId, kind }: Pick<Attempt, "playerId" | "kind">) =>
  !(await hasPlayed(db, playerId, kind));
