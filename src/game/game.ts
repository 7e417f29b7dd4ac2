import { EventEmitter } from "node:events";
import type { Attempt, Db, Relay, SharedBoard } from "../db/db.ts";
import type { Clock } from "../shared/clock.ts";
import { type Allowance, rateLimiter } from "../shared/queues.ts";
import { Feed, TOPICS } from "./feed.ts";
import { Names } from "./players/names.ts";
import { openPuzzlePools, type PuzzlePools } from "./pool/pool.ts";
import { ResultCache } from "./scoring/result-cache.ts";

/** Two thumbs manage about ten taps a second. */
export const TAP_ALLOWANCE: Allowance = { burst: 300, perSecond: 15 };

export interface GameEvents {
  /** A move, a hint or an outcome has been stored, from whichever front end. */
  attemptChanged: [Attempt];
  /** Likewise on a shared board. */
  sharedBoardChanged: [SharedBoard];
  /** A player's transaction has ended well, and may have left a message or some news due. */
  committed: [];
  /** A moderator has changed a server's standings, so any of its winners may have changed. */
  standingsModerated: [];
}

/** What every game operation is handed. It holds no game in memory. */
export interface Game {
  readonly db: Db;
  readonly clock: Clock;
  readonly pools: PuzzlePools;
  readonly names: Names;
  readonly results: ResultCache;
  /** These stay in the process, and the feed goes to all. */
  readonly events: EventEmitter<GameEvents>;
  readonly feed: Feed;
  /** Whether a player may make one more request of a board just now. */
  admitsMove(playerId: string): boolean;
  close(): Promise<unknown>;
}

export function openGame(db: Db, clock: Clock, pools = openPuzzlePools(clock), relay?: Relay): Game {
  const [events, feed] = [new EventEmitter<GameEvents>(), new Feed(relay)];
  events.on("attemptChanged", ({ raceId }) => raceId && feed.publish(TOPICS.race(raceId)));
  return {
    db,
    clock,
    pools,
    names: new Names(clock),
    results: new ResultCache(clock),
    events,
    feed,
    admitsMove: rateLimiter(clock, TAP_ALLOWANCE),
    close: () => Promise.all([pools.close(), feed.close()]),
  };
}
