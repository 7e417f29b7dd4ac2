import { setTimeout } from "node:timers/promises";
import type { Db } from "../db/db.ts";
import { ping } from "../db/queries/ping.ts";
import { type Clock, MINUTE, SECOND } from "../game/clock.ts";
import { countOverduePosts } from "../game/posts.ts";

/** Ticks come every minute, so this allows for two that fail. */
const TICK_IS_LATE = 3 * MINUTE;
const DATABASE_IS_SILENT = 2 * SECOND;

/** The parts of a running bot that health looks at. Each is absent until it has started. */
export interface Watched {
  readonly clock: Clock;
  db?: Db;
  bot?: { isConnected(): boolean; lastTickAt(): Date | undefined };
}

export interface Vitals {
  readonly gateway: boolean;
  readonly database: boolean;
  readonly tick: boolean;
  readonly lastTickAt: Date | undefined;
}

/** The answer, or nothing if the database fails or stalls: a probe must be answered either way. */
function ask<Answer>(db: Db | undefined, query: (db: Db) => Promise<Answer>): Promise<Answer | undefined> {
  const silence = setTimeout(DATABASE_IS_SILENT, undefined, { ref: false });
  return Promise.race([db && query(db).catch(() => undefined), silence]);
}

export async function takeVitals({ clock, db, bot }: Watched): Promise<Vitals> {
  const lastTickAt = bot?.lastTickAt();
  return {
    gateway: bot?.isConnected() ?? false,
    database: (await ask(db, ping)) ?? false,
    tick: lastTickAt !== undefined && clock.now().getTime() - lastTickAt.getTime() < TICK_IS_LATE,
    lastTickAt,
  };
}

export const overduePosts = ({ clock, db }: Watched): Promise<number | undefined> =>
  ask(db, (db) => countOverduePosts({ db, clock }));
