// What a finished game means to its player: their place, how it compares with their own record, and what is left today.
import type { Attempt, Db } from "../../db/db.ts";
import { dailyAttemptsOn } from "../../db/queries/attempts.ts";
import { findGuild } from "../../db/queries/guilds.ts";
import { findPlayer } from "../../db/queries/players.ts";
import { KIND_NAMES } from "../../kinds/index.ts";
import { type Message, message } from "../../messages/message.ts";
import type { KindName } from "../../puzzles/core/kind.ts";
import { after, formatDuration } from "../../shared/clock.ts";
import { addDays } from "../../shared/dates.ts";
import type { Size } from "../../shared/grid.ts";
import { sanctionOn } from "../moderation/sanctions.ts";
import { followedGuild } from "../players/usual-guilds.ts";
import { ownRecordBefore } from "../scoring/own-record.ts";
import { type Place, placeOn } from "../scoring/place.ts";
import { secondsTaken } from "../scoring/points.ts";
import { tableOf } from "../scoring/standings.ts";
import { closesAt, GRACE, todayIn, UTC_CALENDAR } from "../time/calendar.ts";

export interface Moment {
  /** Where a scored daily stands in this server. */
  readonly place?: Place;
  /** Set for a personal best. */
  readonly best?: Message;
  /** Set on each of today's results, once the player has finished the whole set. */
  readonly setDone?: Message;
  /** Such as how its time compares with their usual, or why it has no time or no place. */
  readonly remarks: readonly Message[];
  /** One of today's dailies that they have not finished. Those that the server posts come first. */
  readonly next?: { readonly kind: KindName; readonly date: string };
}

function comparedWithUsual(attempt: Attempt, usualSeconds: number | undefined): Message | undefined {
  const { level } = attempt;
  if (!level || usualSeconds === undefined) return undefined;
  const usual = formatDuration(usualSeconds);
  const over = (secondsTaken(attempt) ?? usualSeconds) - usualSeconds;
  if (over === 0) return message("result.usual", { level, usual });
  const gap = formatDuration(Math.abs(over));
  return message(over < 0 ? "result.quicker" : "result.slower", { level, usual, gap });
}

/** The set is what the server posts, and then every puzzle for a player who goes on. */
function setDoneWith(attempt: Attempt, finished: readonly Attempt[], posted: readonly KindName[]) {
  const kinds = posted.length === 0 || finished.length === KIND_NAMES.length ? KIND_NAMES : posted;
  const set = finished.filter(({ kind }) => kinds.includes(kind));
  if (set.length < kinds.length || !set.some(({ id }) => id === attempt.id)) return undefined;
  const times = set.filter(({ outcome }) => outcome === "solved").map(secondsTaken);
  const total = times.reduce((sum, seconds) => (sum === null || seconds === null ? null : sum + seconds), 0);
  if (times.length === 0) return undefined;
  return message("result.setDone", { solved: times.length, time: total ? formatDuration(total) : undefined });
}

/** Outside a server, the day and its set are those of the one that the player follows. */
async function dayKeptBy(db: Db, guildId: string | undefined, playerId: string) {
  const player = guildId ? undefined : await findPlayer(db, playerId);
  const guild = guildId ? await findGuild(db, guildId) : player && (await followedGuild(db, player));
  return { calendar: (guild ?? player)?.calendar ?? UTC_CALENDAR, posted: guild?.kinds ?? [] };
}

export async function momentOf(
  db: Db,
  guildId: string | undefined,
  attempt: Attempt,
  size: Size,
  now: Date,
): Promise<Moment> {
  const { playerId, kind, date, award, outcome, tooQuick } = attempt;
  const { calendar, posted } = await dayKeptBy(db, guildId, playerId);
  const today = todayIn(calendar, now);
  const finished = (await dailyAttemptsOn(db, playerId, today)).filter(({ outcome }) => outcome);
  const left = [...posted, ...KIND_NAMES].find((name) => finished.every((each) => each.kind !== name));
  const day = { next: left && { kind: left, date: today }, setDone: setDoneWith(attempt, finished, posted) };
  if (outcome !== "solved") return { ...day, remarks: [] };

  const isRanked = guildId && date && award;
  const isOpen = date !== null && now < after(closesAt(calendar, date), GRACE);
  const place = isRanked
    ? await placeOn(db, tableOf(guildId, "today", date, kind), playerId, isOpen)
    : undefined;
  const sanction = isRanked && !place ? await sanctionOn(db, guildId, attempt) : undefined;
  const { usual, best } =
    attempt.mode === "daily" || attempt.mode === "practice"
      ? await ownRecordBefore(db, attempt, size, date ?? addDays(today, 1))
      : {};
  const remarks = [
    tooQuick ? message("result.tooQuick") : undefined,
    sanction,
    comparedWithUsual(attempt, usual),
    !guildId && award && date === today ? message("result.noServer") : undefined,
  ];
  return {
    ...day,
    place,
    best:
      best && attempt.level && !sanction
        ? message("result.best", { level: attempt.level, previous: formatDuration(best.previous) })
        : undefined,
    remarks: remarks.filter((remark) => remark !== undefined),
  };
}
