// Deleting a player's data, and cancelling their board links.

import { createHmac } from "node:crypto";
import type { Db } from "../../db/db.ts";
import { markChampionDueFor } from "../../db/queries/champion-role.ts";
import { deletePlayer, findPlayer, lockPlayer } from "../../db/queries/players.ts";
import {
  addForfeit,
  dailiesOpenedSince,
  ensureSecret,
  findSecret,
  hasForfeit,
} from "../../db/queries/privacy.ts";
import { newSecret } from "../../shared/ids.ts";
import { type Caller, inTransaction, withPlayerLock } from "../caller.ts";
import type { Game } from "../game.ts";
import { earliestLiveDate, liveUntil } from "../time/calendar.ts";
import { startLinkSeries } from "./links.ts";

/** Nothing but the cancellation is stored for someone who has not played. */
export function cancelLinks(game: Game, caller: Caller): Promise<void> {
  const { playerId } = caller;
  return inTransaction(game, caller, async (tx) => {
    if (await findPlayer(tx, playerId)) await lockPlayer(tx, playerId);
    await startLinkSeries(tx, playerId, game.clock.now());
  });
}

export function forgetPlayer(game: Game, caller: Caller): Promise<void> {
  const { playerId } = caller;
  return withPlayerLock(game, caller, async ({ tx, now }) => {
    for (const { kind, date } of await dailiesOpenedSince(tx, playerId, earliestLiveDate(now))) {
      if (date) await forfeit(tx, { playerId, kind, date });
    }
    await markChampionDueFor(tx, playerId, now);
    await startLinkSeries(tx, playerId, now);
    await deletePlayer(tx, playerId);
    game.names.forget(playerId);
  });
}

/** A forfeit stops a live daily being scored afresh by someone who has seen it and then deleted their data. */
interface Seen {
  readonly playerId: string;
  readonly kind: string;
  readonly date: string;
}

const KEY_NAME = "forfeits";

const hashOf = (key: string, { playerId, kind, date }: Seen) =>
  createHmac("sha256", key).update(`${playerId} ${kind} ${date}`).digest("base64url");

async function forfeit(tx: Db, seen: Seen): Promise<void> {
  const key = await ensureSecret(tx, KEY_NAME, newSecret());
  await addForfeit(tx, hashOf(key, seen), liveUntil(seen.date));
}

export async function isForfeit(tx: Db, seen: Seen): Promise<boolean> {
  const key = await findSecret(tx, KEY_NAME);
  return key !== undefined && hasForfeit(tx, hashOf(key, seen));
}
