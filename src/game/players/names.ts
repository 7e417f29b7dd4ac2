// Each player's display name in a server, kept from their own interactions there.
import type { LRUCache } from "lru-cache";
import type { Db } from "../../db/db.ts";
import { markChampionDue } from "../../db/queries/champion-role.ts";
import { markDueFor } from "../../db/queries/live-messages.ts";
import { type NamedPlayer, namedPlayer, saveName } from "../../db/queries/members.ts";
import { after, type Clock, DAY, MINUTE } from "../../shared/clock.ts";
import { utcDate } from "../../shared/dates.ts";
import { expiringCache } from "../../shared/expiring-cache.ts";
import { startOf } from "../time/periods.ts";

const MAX_REMEMBERED = 20_000;
/** Another process may have deleted the name meanwhile, or found that its owner had left. */
const REMEMBERED_FOR = 5 * MINUTE;

interface Seen {
  readonly playerId: string;
  readonly guildId?: string;
  readonly name?: string;
}

/** The name that the front end has just seen, or else the one that is kept for that server. */
export const nameOf = async ({ db }: { db: Db }, { playerId, guildId, name }: Seen): Promise<NamedPlayer> =>
  guildId && !name ? namedPlayer(db, guildId, playerId) : { playerId, name: name ?? null };

/** Asks for a fresh look at all that may name a player who has just left, come back or changed their name. */
export async function markPlacesStale(db: Db, guildId: string, playerId: string, now: Date): Promise<void> {
  await markChampionDue(db, guildId, now);
  // In no zone is today's post dated earlier than this. The first post of its week has the latest picture of a week.
  const from = startOf({ period: "week", date: utcDate(after(now, -DAY)) });
  await markDueFor(db, playerId, now, { guild: guildId, from });
}

/** Remembers which names it has stored lately, so that a tap costs no query. */
export class Names {
  readonly #stored: LRUCache<string, string>;
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#stored = expiringCache(clock, { max: MAX_REMEMBERED, ttl: REMEMBERED_FOR });
  }

  /** `db` may be a transaction. If that is rolled back, call `forget`. */
  async note(db: Db, { playerId, guildId, name }: Seen): Promise<void> {
    const entry = `${guildId} ${name}`;
    if (!guildId || !name || this.#stored.get(playerId) === entry) return;
    const saved = await saveName(db, guildId, playerId, name);
    if (saved?.isNews) await markPlacesStale(db, guildId, playerId, this.#clock.now());
    if (saved) this.#stored.set(playerId, entry);
  }

  /** Has the player's next interaction store their name afresh. */
  forget(playerId: string): void {
    this.#stored.delete(playerId);
  }
}
