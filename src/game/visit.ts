import type { Db, Player } from "../db/db.ts";
import type { Calendar } from "../db/documents.ts";
import { findGuild } from "../db/queries/guilds.ts";
import { findPlayer, lockPlayer } from "../db/queries/players.ts";
import { todayIn, UTC_CALENDAR } from "./calendar.ts";
import type { Game } from "./game.ts";

/** Who is asking, and in which server. There is none in a DM, or in a server that the bot has not joined. */
export interface Visit {
  readonly playerId: string;
  readonly guildId?: string;
  /** Aborted once the player has been told that their request failed, after which it must not count. */
  readonly signal?: AbortSignal;
}

export type ServerVisit = Visit & { readonly guildId: string };

/** The time and date where a visit happens. */
export interface Moment {
  readonly now: Date;
  readonly calendar: Calendar;
  readonly today: string;
}

/** A transaction that holds the visitor's lock. */
export interface Turn extends Moment {
  readonly tx: Db;
  readonly player: Player;
  readonly guildId?: string;
}

async function momentAt(db: Db, visit: Visit, now: Date, player?: Player): Promise<Moment> {
  const keeper = visit.guildId
    ? await findGuild(db, visit.guildId)
    : (player ?? (await findPlayer(db, visit.playerId)));
  const calendar = keeper?.calendar ?? UTC_CALENDAR;
  return { now, calendar, today: todayIn(calendar, now) };
}

export const momentOf = (game: Game, visit: Visit): Promise<Moment> =>
  momentAt(game.db, visit, game.clock.now());

/** For a transaction that has locked the player already. */
export async function turnIn(tx: Db, visit: Visit, player: Player, now: Date): Promise<Turn> {
  return { ...(await momentAt(tx, visit, now, player)), tx, player, guildId: visit.guildId };
}

/** A transaction that is rolled back if the visitor has been given up on meanwhile. */
export function transact<T>({ db }: Game, { signal }: Visit, work: (tx: Db) => Promise<T>): Promise<T> {
  return db.transaction(async (tx) => {
    const result = await work(tx);
    signal?.throwIfAborted();
    return result;
  });
}

export function takeTurn<T>(game: Game, visit: Visit, work: (turn: Turn) => Promise<T>): Promise<T> {
  return transact(game, visit, async (tx) =>
    work(await turnIn(tx, visit, await lockPlayer(tx, visit.playerId), game.clock.now())),
  );
}
