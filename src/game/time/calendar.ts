// Which date it is in one place, and when its dates open and close.
import { DateTime } from "luxon";
import type { Calendar } from "../../db/documents.ts";
import { after, HOUR } from "../../shared/clock.ts";
import { addDays, utcDate } from "../../shared/dates.ts";

/** How long after midnight an attempt begun on its day may still be finished. */
export const GRACE = 6 * HOUR;

const LAST_ZONE_LAG = 12 * HOUR;

export const UTC_CALENDAR: Calendar = { zone: "UTC" };

export function todayIn({ zone, floor = "" }: Calendar, now: Date): string {
  const date = DateTime.fromJSDate(now, { zone }).toISODate() ?? utcDate(now);
  return date > floor ? date : floor;
}

/** A time that the clocks skip falls an hour later; one that they repeat, on its first coming. */
export function instantAt({ zone }: Calendar, date: string, minutes: number): Date {
  const [year, month, day] = date.split("-").map(Number);
  const time = DateTime.fromObject(
    { year, month, day, hour: Math.floor(minutes / 60), minute: minutes % 60 },
    { zone },
  );
  return new Date(Math.min(...time.getPossibleOffsets().map((possible) => possible.toMillis())));
}

export function closesAt(calendar: Calendar, date: string): Date {
  const held = calendar.held?.[date];
  return held ? new Date(held) : instantAt(calendar, addDays(date, 1), 0);
}

/** Today, and before it any date that a change of zone is holding open. */
function openDates(calendar: Calendar, now: Date): string[] {
  const held = Object.keys(calendar.held ?? {}).filter((date) => now < closesAt(calendar, date));
  return [...held.sort(), todayIn(calendar, now)];
}

export const isOpen = (calendar: Calendar, date: string, now: Date): boolean =>
  openDates(calendar, now).includes(date);

/** The last date whose daily can no longer be begun in time here. */
export function lastClosed(calendar: Calendar, now: Date): string {
  const [firstOpen = todayIn(calendar, now)] = openDates(calendar, now);
  return addDays(firstOpen, -1);
}

/** Going west never reopens a date, and going east never cuts one short: it is held open, and breaks no streak. */
export function changeZone(calendar: Calendar, zone: string, now: Date): Calendar {
  if (zone === calendar.zone) return calendar;
  const floor = todayIn({ zone, floor: todayIn(calendar, now) }, now);
  const held: Record<string, string> = {};
  for (let [date = floor] = openDates(calendar, now); date < floor; date = addDays(date, 1)) {
    held[date] = closesAt(calendar, date).toISOString();
  }
  const skipped = [...new Set([...(calendar.skipped ?? []), ...Object.keys(held)])];
  return { zone, floor, held, skipped };
}

/** A daily is live until the grace has run out in the last zone on Earth. */
export const liveUntil = (date: string): Date => after(new Date(addDays(date, 1)), LAST_ZONE_LAG + GRACE);

export const earliestLiveDate = (now: Date): string => utcDate(after(now, -LAST_ZONE_LAG - GRACE));
