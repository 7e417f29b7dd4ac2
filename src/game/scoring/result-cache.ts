// A server's results in memory, a few bytes each. A win or a median depends on everyone else's results, and on who
// is barred or has left, so no running total can hold it. It is counted afresh from these at each asking.
import type { LRUCache } from "lru-cache";
import type { Db } from "../../db/db.ts";
import { countPlayersIn, resultsOn, UNTIMED } from "../../db/queries/day-results.ts";
import { revisionsOf } from "../../db/queries/revisions.ts";
import { ALL, dayPeriod } from "../../db/queries/standings.ts";
import { levelOn } from "../../puzzles/daily.ts";
import { type Clock, DAY } from "../../shared/clock.ts";
import { expiringCache } from "../../shared/expiring-cache.ts";
import { Queues } from "../../shared/queues.ts";
import { type DateRange, datesIn } from "../time/ranges.ts";
import { DAILY_POINTS } from "./points.ts";

/** What was scored at one puzzle on one date. Each list has an item for each player. */
export interface DailyResults {
  readonly date: string;
  readonly kind: string;
  /** How many were timed and lost no points. They come first, the quickest leading. */
  readonly clean: number;
  /** Places in `playerIds`. */
  readonly players: Int32Array;
  /** The daily's. It is 0 for someone who only practised. */
  readonly points: Uint16Array;
  readonly practicePoints: Uint16Array;
  readonly seconds: Int32Array;
}

export interface ServerResults {
  readonly playerIds: readonly string[];
  readonly dailies: readonly DailyResults[];
}

/** About 50 MB. The servers that asked longest ago make room. */
const MAX_BYTES = 50_000_000;
const BYTES = { result: 12, daily: 1000, day: 100, player: 120 };
/** Shorter than the time after which a server that the bot has left is pruned. */
const IDLE_LIFE = 8 * DAY;
/** The embedded database's one connection is the players' too, so it is read in short statements. */
const PLAYER_DAYS_AT_ONCE = 10_000;

type Row = Awaited<ReturnType<typeof resultsOn>>[number];

/** The days of one server that have been asked for. */
class ServerCopy {
  readonly revision: string | undefined;
  readonly playerIds: string[] = [];
  readonly days = new Map<string, { revision: string | undefined; dailies: DailyResults[] }>();
  readonly #places = new Map<string, number>();

  constructor(revision: string | undefined) {
    this.revision = revision;
  }

  #placeOf(playerId: string): number {
    const known = this.#places.get(playerId);
    if (known !== undefined) return known;
    this.#places.set(playerId, this.playerIds.length);
    return this.playerIds.push(playerId) - 1;
  }

  pack({ date, kind, playerIds, points, practicePoints, seconds }: Row): DailyResults {
    const full = DAILY_POINTS[levelOn(date)];
    const isClean = (at: number) => seconds[at] !== UNTIMED && (points[at] ?? 0) >= full;
    const all = [...playerIds.keys()];
    const clean = all.filter(isClean).sort((a, b) => (seconds[a] ?? 0) - (seconds[b] ?? 0));
    const order = clean.concat(all.filter((at) => !isClean(at)));
    const inOrder = (column: readonly number[]) => order.map((at) => column[at] ?? 0);
    return {
      date,
      kind,
      clean: clean.length,
      players: new Int32Array(inOrder(playerIds.map((id) => this.#placeOf(id)))),
      points: new Uint16Array(inOrder(points)),
      practicePoints: new Uint16Array(inOrder(practicePoints)),
      seconds: new Int32Array(inOrder(seconds)),
    };
  }

  get bytes(): number {
    let bytes = BYTES.player * this.playerIds.length + BYTES.day * (this.days.size + 1);
    for (const { dailies } of this.days.values())
      for (const { players } of dailies) bytes += BYTES.daily + BYTES.result * players.length;
    return bytes;
  }
}

export class ResultCache {
  readonly #copies: LRUCache<string, ServerCopy>;
  readonly #readers = new Queues();

  constructor(clock: Clock) {
    this.#copies = expiringCache<ServerCopy>(clock, {
      maxSize: MAX_BYTES,
      sizeCalculation: ({ bytes }) => Math.min(bytes, MAX_BYTES),
      ttl: IDLE_LIFE,
    });
  }

  /** It is never out of date: the days that have been revised since they were read are read again. */
  read(db: Db, guildId: string, range: DateRange): Promise<ServerResults> {
    return this.#readers.run(guildId, async () => {
      // First, so that a change made while the days are read leaves them marked as old.
      const revisions = await revisionsOf(db, guildId);
      const revisionOn = (date: string) => revisions.get(dayPeriod(date));
      const held = this.#copies.get(guildId);
      const copy = held && held.revision === revisions.get(ALL) ? held : new ServerCopy(revisions.get(ALL));
      const dates = datesIn(range);
      const stale = dates.filter(
        (date) => !copy.days.has(date) || copy.days.get(date)?.revision !== revisionOn(date),
      );
      const players = stale.length > 1 ? await countPlayersIn(db, guildId) : 0;
      const daysAtOnce = Math.ceil(PLAYER_DAYS_AT_ONCE / (players + 1));
      while (stale.length > 0) {
        const some = stale.splice(0, daysAtOnce);
        const rows = await resultsOn(db, guildId, some);
        for (const date of some) copy.days.set(date, { revision: revisionOn(date), dailies: [] });
        for (const row of rows) copy.days.get(row.date)?.dailies.push(copy.pack(row));
      }
      // Its size is measured only when it is new to the cache.
      this.#copies.delete(guildId);
      this.#copies.set(guildId, copy);
      return {
        playerIds: copy.playerIds,
        dailies: dates.flatMap((date) => copy.days.get(date)?.dailies ?? []),
      };
    });
  }
}
