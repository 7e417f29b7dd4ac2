// The daily reminder that a player can ask for: when it is due, and what became of it.

import type { Db, Player } from "../../db/db.ts";
import { findPlayer, leaseReminder, updatePlayer } from "../../db/queries/players.ts";
import { hasSolvedDaily } from "../../db/queries/results.ts";
import { addDays } from "../../shared/dates.ts";
import type { Game } from "../game.ts";
import { nextJob } from "../jobs.ts";
import { closesAt, instantAt, todayIn } from "../time/calendar.ts";
import { calendarOf, lastClosedFor } from "./usual-guilds.ts";

export interface Reminder {
  readonly playerId: string;
  readonly dmChannelId: string | null;
  readonly date: string;
  readonly closesAt: Date;
  readonly streak: number;
  readonly language: string | null;
}

/** When their reminder next comes, by the calendar that they keep now. */
export async function nextReminderAfter(db: Db, player: Player, now: Date): Promise<Date | null> {
  const { reminderTime } = player;
  if (reminderTime === null) return null;
  const calendar = await calendarOf(db, player);
  const today = todayIn(calendar, now);
  const todays = instantAt(calendar, today, reminderTime);
  return todays > now ? todays : instantAt(calendar, addDays(today, 1), reminderTime);
}

/** For a player whose latest daily may have made another server their home. */
export async function moveReminderHome(tx: Db, player: Player, now: Date): Promise<void> {
  if (player.reminderTime === null || player.hasChosenZone) return;
  await updatePlayer(tx, player.id, { nextReminderAt: await nextReminderAfter(tx, player, now) });
}

/** Reads the settings afresh, as the player may have changed them, or deleted them, during the send. */
async function scheduleNext({ db, clock }: Game, playerId: string, changes: Partial<Player>): Promise<void> {
  const player = await findPlayer(db, playerId);
  if (!player) return;
  await updatePlayer(db, playerId, {
    ...changes,
    nextReminderAt: await nextReminderAfter(db, { ...player, ...changes }, clock.now()),
  });
}

/** Leases the next reminder to send. Those with nothing to remind of are put off to tomorrow on the way. */
export function nextReminderToSend(game: Game): Promise<Reminder | undefined> {
  return nextJob(game, leaseReminder, async (player, now) => {
    const { id, reminderTime, remindedOn, streakSafeThrough } = player;
    const calendar = await calendarOf(game.db, player);
    const date = todayIn(calendar, now);
    // A move to a server further west can take the date back.
    const isNewDay = remindedOn === null || remindedOn < date;
    const isDue = isNewDay && reminderTime !== null && now >= instantAt(calendar, date, reminderTime);
    if (isDue && !(await hasSolvedDaily(game.db, id, date))) {
      const closed = await lastClosedFor(game.db, id, calendar, now);
      const streak = streakSafeThrough && streakSafeThrough >= closed ? player.streak : 0;
      return {
        playerId: id,
        dmChannelId: player.dmChannelId,
        date,
        closesAt: closesAt(calendar, date),
        streak,
        language: player.language ?? player.discordLanguage,
      };
    }
    await scheduleNext(game, id, {});
    return undefined;
  });
}

export const markReminded = (game: Game, { playerId, date, dmChannelId }: Reminder): Promise<void> =>
  scheduleNext(game, playerId, { remindedOn: date, dmChannelId });

export const switchOffReminder = (game: Game, { playerId }: Reminder): Promise<void> =>
  scheduleNext(game, playerId, { reminderTime: null });
