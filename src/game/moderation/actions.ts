// What a moderator can do to a server's standings. None of it touches a player's own record, or another server.
import type { Db, LogEntry } from "../../db/db.ts";
import { markChampionDue } from "../../db/queries/champion-role.ts";
import { lockGuild } from "../../db/queries/guilds.ts";
import { markDueFor } from "../../db/queries/live-messages.ts";
import { type NamedPlayer, namedPlayer } from "../../db/queries/members.ts";
import {
  addBar,
  addLogEntry,
  isBarred,
  logEntries,
  type NamedLogEntry,
  removeBar,
  setStruck,
  shownResults,
} from "../../db/queries/moderation.ts";
import { lockPlayer } from "../../db/queries/players.ts";
import { message } from "../../messages/message.ts";
import type { KindName } from "../../puzzles/core/kind.ts";
import { Refusal } from "../../shared/errors.ts";
import { type GuildCaller, inTransaction, withPlayerLock } from "../caller.ts";
import type { Game } from "../game.ts";
import { hideResultIn, showResultIn } from "../scoring/standings.ts";

const ENTRIES_PER_PAGE = 10;
const MAX_STRIKES_LISTED = 5;

/** One player's result for one daily. */
export interface ResultKey {
  readonly playerId: string;
  readonly kind: KindName;
  readonly date: string;
}

export type Moderation =
  | ({ readonly action: "strike" | "restore" } & ResultKey)
  | { readonly action: "bar" | "unbar"; readonly playerId: string };

async function changeResult(
  tx: Db,
  guildId: string,
  key: ResultKey,
  struck: boolean,
  now: Date,
): Promise<void> {
  const [shown] = await shownResults(tx, guildId, key, 1);
  if (!shown) throw new Refusal(message("moderate.noResult"));
  if (shown.struck === struck)
    throw new Refusal(message(struck ? "moderate.struckAlready" : "moderate.notStruck"));
  await setStruck(tx, guildId, shown.attempt.id, struck);
  await (struck ? hideResultIn : showResultIn)(tx, guildId, shown.result, now);
}

async function changeBar(
  tx: Db,
  guildId: string,
  playerId: string,
  barred: boolean,
  now: Date,
): Promise<void> {
  if (!(await (barred ? addBar : removeBar)(tx, guildId, playerId)))
    throw new Refusal(message(barred ? "moderate.barredAlready" : "moderate.notBarred"));
  await markDueFor(tx, playerId, now, { guild: guildId });
}

/** Does it and logs it, or refuses if it would change nothing. Whether the caller may is for the front end to check. */
export async function moderate(game: Game, moderator: GuildCaller, asked: Moderation): Promise<NamedPlayer> {
  const { guildId } = moderator;
  const { playerId } = asked;
  // The log names the moderator. Their lock is let go first, as two of them might be acting on each other.
  await withPlayerLock(game, moderator, async () => {});
  await inTransaction(game, moderator, async (tx) => {
    await lockPlayer(tx, playerId);
    await lockGuild(tx, guildId);
    const now = game.clock.now();
    if ("date" in asked) await changeResult(tx, guildId, asked, asked.action === "strike", now);
    else await changeBar(tx, guildId, playerId, asked.action === "bar", now);
    await markChampionDue(tx, guildId, now);
    const entry = { guildId, at: now, moderatorId: moderator.playerId };
    await addLogEntry(tx, { ...entry, kind: null, date: null, challengeId: null, ...asked });
  });
  game.events.emit("standingsModerated");
  return namedPlayer(game.db, guildId, playerId);
}

export interface LogPage {
  /** From 1. */
  readonly page: number;
  readonly entries: readonly (Pick<LogEntry, "at" | "action" | "kind" | "date"> & {
    /** Each is absent if that person has since deleted their data. */
    readonly moderator?: NamedPlayer;
    readonly player?: NamedPlayer;
  })[];
  readonly hasEarlier: boolean;
}

const named = (playerId: string | null, name: string | null) => (playerId ? { playerId, name } : undefined);

const withNames = ({ entry, moderatorName, playerName }: NamedLogEntry) => ({
  ...entry,
  moderator: named(entry.moderatorId, moderatorName),
  player: named(entry.playerId, playerName),
});

export async function moderationLog({ db }: Game, { guildId }: GuildCaller, page: number): Promise<LogPage> {
  const found = await logEntries(db, guildId, (page - 1) * ENTRIES_PER_PAGE, ENTRIES_PER_PAGE + 1);
  return {
    page,
    entries: found.slice(0, ENTRIES_PER_PAGE).map(withNames),
    hasEarlier: found.length > ENTRIES_PER_PAGE,
  };
}

/** What moderators have kept off a server's standings, as the player concerned is told it. */
export interface Sanctions {
  readonly barred: boolean;
  /** The latest few. */
  readonly struck: readonly ResultKey[];
}

export async function sanctionsOn({ db }: Game, { guildId, playerId }: GuildCaller): Promise<Sanctions> {
  const struck = await shownResults(db, guildId, { playerId, struck: true }, MAX_STRIKES_LISTED);
  return { barred: await isBarred(db, guildId, playerId), struck: struck.map(({ result }) => result) };
}
