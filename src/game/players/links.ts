// Whether a board link still speaks for its player. A link belongs to a series, and cancelling starts a new one,
// so no two clocks need agree on which came first.
import type { Db } from "../../db/db.ts";
import { findLinkSeries, saveLinkSeries } from "../../db/queries/links.ts";
import { message } from "../../messages/message.ts";
import { after, HOUR } from "../../shared/clock.ts";
import { Refusal } from "../../shared/errors.ts";
import { newId } from "../../shared/ids.ts";
import { publishOnCommit, TOPICS } from "../feed.ts";

export const LINK_LIFE = 24 * HOUR;
/** The extra hour is for a link given by a process whose clock is ahead. */
const CANCELLATION_LIFE = LINK_LIFE + HOUR;

/** Empty for a player who has cancelled nothing lately. */
export const currentLinkSeries = async (db: Db, playerId: string): Promise<string> =>
  (await findLinkSeries(db, playerId)) ?? "";

export async function assertLinkStands(db: Db, playerId: string, series: string): Promise<void> {
  const current = await findLinkSeries(db, playerId);
  if (current !== undefined && current !== series) throw new Refusal(message("link.cancelled"));
}

/** Under the player's lock, so that a request in flight either commits first or is refused. */
export async function startLinkSeries(tx: Db, playerId: string, now: Date): Promise<void> {
  await saveLinkSeries(tx, playerId, newId(), after(now, CANCELLATION_LIFE));
  publishOnCommit(tx, TOPICS.links(playerId));
}
