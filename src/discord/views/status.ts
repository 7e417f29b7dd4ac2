import { channelMention, roleMention, TimestampStyles, time } from "discord.js";
import type { Post } from "../../db/db.ts";
import { formatDate } from "../../game/dates.ts";
import type { Status } from "../../game/servers.ts";
import { formatTime } from "../../game/times.ts";
import { listOf } from "../../puzzles/core/words.ts";
import { kindNamed } from "../../puzzles/kinds.ts";
import { lines, plain } from "../markup.ts";

const STATES = {
  sent: { mark: "✅", words: "was sent" },
  pending: { mark: "⏳", words: "is waiting to be sent" },
  failed: { mark: "❌", words: "failed" },
};

export function postStateText({ date, state, problem }: Post): string {
  const { mark, words } = STATES[state];
  return `${mark} The post for ${formatDate(date)} ${words}.${problem ? ` ${plain(problem)}` : ""}`;
}

export function statusText({ guild, nextPostAt, lastPost }: Status): string {
  const onOrOff = (setting: boolean) => (setting ? "on" : "off");
  return lines(
    guild.channelId && `**Channel:** ${channelMention(guild.channelId)}`,
    `**Time:** ${formatTime(guild.postTime)} ${plain(guild.calendar.zone)}`,
    `**Puzzles:** ${listOf(guild.kinds.map((name) => kindNamed(name).title))}`,
    `**Ping:** ${guild.roleId ? roleMention(guild.roleId) : "nobody"} · **Thread:** ${onOrOff(guild.thread)} · **Preview:** ${onOrOff(guild.preview)}`,
    `**Next post:** ${nextPostAt ? time(nextPostAt, TimestampStyles.FullDateShortTime) : "none, as posting is stopped. `/dailygrid setup` starts it again."}`,
    lastPost && postStateText(lastPost),
  );
}
