// What a player had seen before deleting their data, so that they cannot come back and meet it as new.
import { createHmac } from "node:crypto";
import type { Db } from "../../db/db.ts";
import {
  addForfeits,
  ensureSecret,
  findSecret,
  hasForfeit,
  puzzlesSeenBy,
} from "../../db/queries/privacy.ts";
import { after } from "../../shared/clock.ts";
import { newSecret } from "../../shared/ids.ts";
import { KEPT_FOR } from "../jobs.ts";
import { earliestLiveDate, liveUntil } from "../time/calendar.ts";

/** A daily goes by its date, and earns no points again. Any puzzle goes by its code, and sets no time on a challenge. */
type Seen = { readonly playerId: string; readonly kind: string } & (
  | { readonly date: string }
  | { readonly code: string }
);

const KEY_NAME = "forfeits";

const hashOf = (key: string, seen: Seen) =>
  createHmac("sha256", key)
    .update(`${seen.playerId} ${seen.kind} ${"date" in seen ? seen.date : seen.code}`)
    .digest("base64url");

/** A code is remembered for as long as any challenge that is open now can last. */
export async function forfeitAllSeen(tx: Db, playerId: string, now: Date): Promise<void> {
  const seen = await puzzlesSeenBy(tx, playerId);
  if (seen.length === 0) return;
  const key = await ensureSecret(tx, KEY_NAME, newSecret());
  const expiries = new Map<string, Date>();
  for (const { kind, code, date } of seen) {
    if (code) expiries.set(hashOf(key, { playerId, kind, code }), after(now, KEPT_FOR));
    if (date && date >= earliestLiveDate(now))
      expiries.set(hashOf(key, { playerId, kind, date }), liveUntil(date));
  }
  await addForfeits(tx, expiries);
}

export async function isForfeit(tx: Db, seen: Seen): Promise<boolean> {
  const key = await findSecret(tx, KEY_NAME);
  return key !== undefined && hasForfeit(tx, hashOf(key, seen));
}
