import type { Player } from "../db/db.ts";
import { findPlayer, updatePlayer } from "../db/queries/players.ts";
import { changeZone, UTC_CALENDAR } from "./calendar.ts";
import type { Game } from "./game.ts";
import { nextReminderAfter } from "./reminders.ts";
import { takeTurn } from "./visit.ts";

export type Preferences = Pick<Player, "calendar" | "textBoards" | "reminderTime">;

/** Whatever is undefined stays as it was. */
export type Wishes = Partial<Pick<Player, "textBoards" | "reminderTime">> & { readonly zone?: string };

const DEFAULTS: Preferences = { calendar: UTC_CALENDAR, textBoards: false, reminderTime: null };

export async function changePreferences(game: Game, playerId: string, wishes: Wishes): Promise<Preferences> {
  // Merely looking stores nothing.
  if (Object.values(wishes).every((wish) => wish === undefined))
    return (await findPlayer(game.db, playerId)) ?? DEFAULTS;
  return takeTurn(game, { playerId }, async ({ tx, player, now }) => {
    const {
      zone = player.calendar.zone,
      textBoards = player.textBoards,
      reminderTime = player.reminderTime,
    } = wishes;
    const preferences = { calendar: changeZone(player.calendar, zone, now), textBoards, reminderTime };
    await updatePlayer(tx, playerId, { ...preferences, nextReminderAt: nextReminderAfter(preferences, now) });
    return preferences;
  });
}
