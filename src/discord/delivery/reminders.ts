import { RESTJSONErrorCodes, Routes } from "discord.js";
import { nextReminderToSend, noteReminded, type Reminder, switchOffReminder } from "../../game/reminders.ts";
import type { Services } from "../handlers.ts";
import { sentOnce, toRequest } from "../request.ts";
import { reminderView } from "../views/reminder.ts";
import { type Courier, idOf, isRefusedByDiscord } from "./courier.ts";

const UNREACHABLE: readonly (number | string)[] = [
  RESTJSONErrorCodes.CannotSendMessagesToThisUser,
  RESTJSONErrorCodes.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
  RESTJSONErrorCodes.UnknownUser,
];

/** Gives the DM's channel. */
async function send(courier: Courier, reminder: Reminder): Promise<string> {
  const { playerId, date, dmChannelId } = reminder;
  const channelId =
    dmChannelId ??
    idOf(await courier.request("post", Routes.userChannels(), { body: { recipient_id: playerId } }));
  await courier.request(
    "post",
    Routes.channelMessages(channelId),
    toRequest(reminderView(reminder), sentOnce(playerId, date)),
  );
  return channelId;
}

/** One that fails for a passing reason is tried again when its lease runs out. */
export function sendReminders({ game, courier }: Services): Promise<void> {
  return courier.drain(
    () => nextReminderToSend(game),
    async (reminder) => {
      try {
        await noteReminded(game, { ...reminder, dmChannelId: await send(courier, reminder) });
      } catch (error) {
        if (!isRefusedByDiscord(error) || error.code === RESTJSONErrorCodes.OpeningDirectMessagesTooFast)
          throw error;
        if (UNREACHABLE.includes(error.code)) return switchOffReminder(game, reminder);
        courier.log.warn({ error }, "Discord refused a reminder");
        await noteReminded(game, { ...reminder, dmChannelId: null });
      }
    },
  );
}
