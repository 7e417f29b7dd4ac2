import { Routes } from "discord.js";
import { nextReminderToSend, noteReminded, type Reminder, switchOffReminder } from "../../game/reminders.ts";
import type { Services } from "../handlers.ts";
import { sentOnce, toRequest } from "../request.ts";
import { reminderView } from "../views/reminder.ts";
import { type Courier, idOf, isRefusedByDiscord } from "./courier.ts";

async function send(courier: Courier, reminder: Reminder): Promise<void> {
  const { playerId, date } = reminder;
  const channelId = idOf(
    await courier.request("post", Routes.userChannels(), { body: { recipient_id: playerId } }),
  );
  const data = toRequest(reminderView(reminder), sentOnce(playerId, date));
  await courier.request("post", Routes.channelMessages(channelId), data);
}

/** One that fails for a passing reason is tried again when its lease runs out. */
export function sendReminders({ game, courier }: Services): Promise<void> {
  return courier.drain(
    () => nextReminderToSend(game),
    async (reminder) => {
      try {
        await send(courier, reminder);
        await noteReminded(game, reminder);
      } catch (error) {
        if (!isRefusedByDiscord(error)) throw error;
        await switchOffReminder(game, reminder);
      }
    },
  );
}
