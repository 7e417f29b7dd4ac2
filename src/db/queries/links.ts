// Who has cancelled their board links lately.
import { eq, lte, type Placeholder, sql } from "drizzle-orm";
import { newSecret } from "../../shared/ids.ts";
import type { Db } from "../db.ts";
import { type Placeholders, prepared } from "../prepared.ts";
import { linkCancellations, secrets } from "../schema.ts";
import { ensureSecret } from "./privacy.ts";

const KEY_NAME = "link cancellations";

/** The database works it out, so that each of a page's requests costs one trip more and not two. */
const hashOf = (playerId: string | Placeholder) =>
  sql`(select encode(sha256(convert_to(${secrets.value} || ${playerId}::text, 'UTF8')), 'base64')
    from ${secrets} where ${eq(secrets.name, KEY_NAME)})`;

const selectSeries = prepared((db, { playerId }: Placeholders<{ playerId: string }>) =>
  db
    .select({ series: linkCancellations.series })
    .from(linkCancellations)
    .where(eq(linkCancellations.hash, hashOf(playerId))),
);

export async function findLinkSeries(db: Db, playerId: string): Promise<string | undefined> {
  const [cancellation] = await selectSeries(db, { playerId });
  return cancellation?.series;
}

export async function saveLinkSeries(
  db: Db,
  playerId: string,
  series: string,
  expiresAt: Date,
): Promise<void> {
  await ensureSecret(db, KEY_NAME, newSecret());
  await db
    .insert(linkCancellations)
    .values({ hash: hashOf(playerId), series, expiresAt })
    .onConflictDoUpdate({ target: linkCancellations.hash, set: { series, expiresAt } });
}

export async function pruneLinkCancellations(db: Db, now: Date): Promise<void> {
  await db.delete(linkCancellations).where(lte(linkCancellations.expiresAt, now));
}
