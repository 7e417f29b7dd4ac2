import type { Player } from "../db/db.ts";
import { hasAttempts } from "../db/queries/attempts.ts";
import { findPlayer, updatePlayer } from "../db/queries/players.ts";
import { changeZone, UTC_CALENDAR } from "./calendar.ts";
import type { Game } from "./game.ts";
import { nextReminderAfter } from "./reminders.ts";
import { takeTurn, type Visit } from "./visit.ts";

export type Preferences = Pick<Player, "calendar" | "textBoards" | "reminderTime">;

/** Whatever is undefined stays as it was. */
export type Wishes = Partial<Pick<Player, "textBoards" | "reminderTime">> & { readonly zone?: string };

const DEFAULTS: Preferences = { calendar: UTC_CALENDAR, textBoards: false, reminderTime: null };

export async function changePreferences(game: Game, visit: Visit, wishes: Wishes): Promise<Preferences> {
  const { playerId } = visit;
  // Merely looking stores nothing.
  if (Object.values(wishes).every((wish) => wish === undefined))
    return (await findPlayer(game.db, playerId)) ?? DEFAULTS;
  return takeTurn(game, visit, async ({ tx, player, now }) => {
    const {
      zone = player.calendar.zone,
      textBoards = player.textBoards,
      reminderTime = player.reminderTime,
    } = wishes;
    // Until they have played, no date has closed for them, and the zone simply applies.
    const calendar = (await hasAttempts(tx, playerId)) ? changeZone(player.calendar, zone, now) : { zone };
    const preferences = { calendar, textBoards, reminderTime };
    await updatePlayer(tx, playerId, { ...preferences, nextReminderAt: nextReminderAfter(preferences, now) });
    return preferences;
  });
}
