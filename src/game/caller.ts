// Who is asking, what time it is for them, and the lock under which their data changes.
import type { Db, Player } from "../db/db.ts";
import type { Calendar } from "../db/documents.ts";
import { findGuild } from "../db/queries/guilds.ts";
import { findPlayer, lockPlayer } from "../db/queries/players.ts";
import { topicsOwedBy } from "./feed.ts";
import type { Game } from "./game.ts";
import { assertLinkStands } from "./players/links.ts";
import { calendarOf } from "./players/usual-guilds.ts";
import { todayIn, UTC_CALENDAR } from "./time/calendar.ts";

/** Who is asking, and in which server. There is none in a DM, or in a server that the bot has not joined. */
export interface Caller {
  readonly playerId: string;
  readonly guildId?: string;
  /** Their display name in that server, if the front end knows it. */
  readonly name?: string;
  /** Aborted once the player has been told that their request failed, after which it must not count. */
  readonly signal?: AbortSignal;
  /** Only for a caller who came by a board link, which its player may cancel at any moment. */
  readonly linkSeries?: string;
}

export type GuildCaller = Caller & { readonly guildId: string };

/** The time and date where the caller is. */
export interface LocalTime {
  readonly now: Date;
  readonly calendar: Calendar;
  readonly today: string;
}

/** A transaction that holds the caller's lock. */
export interface PlayerTransaction extends LocalTime {
  readonly tx: Db;
  readonly player: Player;
  readonly guildId?: string;
}

async function calendarFor(db: Db, { guildId, playerId }: Caller, known?: Player) {
  if (guildId) return (await findGuild(db, guildId))?.calendar;
  const player = known ?? (await findPlayer(db, playerId));
  return player && calendarOf(db, player);
}

async function localTimeAt(db: Db, caller: Caller, now: Date, player?: Player): Promise<LocalTime> {
  const calendar = (await calendarFor(db, caller, player)) ?? UTC_CALENDAR;
  return { now, calendar, today: todayIn(calendar, now) };
}

export const localTimeOf = (game: Game, caller: Caller): Promise<LocalTime> =>
  localTimeAt(game.db, caller, game.clock.now());

/** For a transaction that has locked the player already. */
export async function playerTransactionIn(
  tx: Db,
  caller: Caller,
  player: Player,
  now: Date,
): Promise<PlayerTransaction> {
  return { ...(await localTimeAt(tx, caller, now, player)), tx, player, guildId: caller.guildId };
}

/** A transaction that is rolled back if the caller has been given up on meanwhile, or their link cancelled. */
export async function inTransaction<T>(
  { db, events, feed }: Game,
  caller: Caller,
  work: (tx: Db) => Promise<T>,
): Promise<T> {
  const { playerId, signal, linkSeries } = caller;
  const { result, topics } = await db.transaction(async (tx) => {
    const result = await work(tx);
    // Last, as by now `work` holds the lock that cancelling takes.
    if (linkSeries !== undefined) await assertLinkStands(tx, playerId, linkSeries);
    signal?.throwIfAborted();
    return { result, topics: topicsOwedBy(tx) };
  });
  for (const topic of topics) feed.publish(topic);
  events.emit("committed");
  return result;
}

/** It stores the caller's name too, since what they do here may be about to show it. */
export async function withPlayerLock<T>(
  game: Game,
  caller: Caller,
  work: (locked: PlayerTransaction) => Promise<T>,
): Promise<T> {
  try {
    return await inTransaction(game, caller, async (tx) => {
      const player = await lockPlayer(tx, caller.playerId);
      await game.names.note(tx, caller);
      return work(await playerTransactionIn(tx, caller, player, game.clock.now()));
    });
  } catch (error) {
    game.names.forget(caller.playerId);
    throw error;
  }
}
