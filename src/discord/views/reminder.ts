import { subtext, TimestampStyles, time } from "discord.js";
import type { Reminder } from "../../game/reminders.ts";
import { kinds } from "../../puzzles/kinds.ts";
import { lines, streakMark } from "../markup.ts";
import type { View } from "../view.ts";
import { playButton } from "./names.ts";

export const reminderView = ({ date, closesAt, streak }: Reminder): View => ({
  content: lines(
    `Today's puzzles are waiting, and close ${time(closesAt, TimestampStyles.RelativeTime)}.`,
    streak > 0 && `${streakMark(streak)}: any one of them keeps it going.`,
    subtext(
      "Points show in a server when you open the puzzle there. `/settings reminder:off` stops these messages.",
    ),
  ),
  rows: [kinds.map((kind) => playButton(kind, date, kind.title))],
});
