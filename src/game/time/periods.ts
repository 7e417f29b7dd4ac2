// Days, weeks and months: where each begins, and reading one from what people type.
import { DateTime } from "luxon";
import { message } from "../../messages/message.ts";
import { excerpt } from "../../puzzles/input/excerpt.ts";
import { addDays, FIRST_DATE } from "../../shared/dates.ts";
import { fail, ok, type Result } from "../../shared/errors.ts";
import { dateWords, ENGLISH, readDate } from "./dates.ts";

/** `today` is any one day. These names are in buttons' ids. */
export const PERIODS = ["today", "week", "month", "all"] as const;
export type Period = (typeof PERIODS)[number];

/** The day, week or month that holds a date. */
export interface Span {
  readonly period: Exclude<Period, "all">;
  readonly date: string;
}

const UNITS = { today: "day", week: "week", month: "month" } as const;

/** The first date of that span, or of one so many later. Weeks begin on Monday. */
export function startOf({ period, date }: Span, later = 0): string {
  const unit = UNITS[period];
  const start = DateTime.fromISO(date, ENGLISH).startOf(unit);
  return start.plus({ [unit]: later }).toFormat("yyyy-MM-dd");
}

export const endOf = (span: Span): string => addDays(startOf(span, 1), -1);

const COUNTS = new Map([
  ["this", 0],
  ["last", 1],
  ["previous", 1],
  ["next", -1],
  ["a", 1],
  ...["one", "two", "three", "four", "five", "six"].map((word, index) => [word, index + 1] as const),
]);

/** "last week", "3 months ago", or just "month". */
function readRelative(words: string, today: string): Span | undefined {
  const [, count = "this", unit] = /^(?:([a-z]+|\d{1,4}) ?)??(day|week|month)s?(?: ago)?$/.exec(words) ?? [];
  const period = unit === "day" ? "today" : unit;
  const ago = COUNTS.get(count) ?? Number(count);
  if (Number.isNaN(ago) || !(period === "today" || period === "week" || period === "month")) return undefined;
  return { period, date: startOf({ period, date: today }, -ago) };
}

/** Without a year, it is the latest one to have begun. */
function readWithYear(words: string, today: string, forms: readonly string[]): string | undefined {
  const year = Number(today.slice(0, 4));
  const read = (text: string) =>
    forms.map((form) => DateTime.fromFormat(text, form, ENGLISH).toISODate()).find((date) => date !== null);
  const latest = [year, year - 1].map((each) => read(`${words} ${each}`));
  return read(words) ?? latest.find((date) => date !== undefined && date <= today);
}

const WEEK_FORMS = ["'week 'W kkkk", "'w'W kkkk", "kkkk' w'W", "kkkk'w'W", "kkkk' week 'W"];
const MONTH_FORMS = ["LLLL yyyy", "LLL yyyy", "yyyy M", "yyyy LLLL"];

export function readSpan(words: string, today: string): Span | undefined {
  // A year is no span, and would otherwise be taken for a daily's number.
  if (/^20\d\d$/.test(words)) return undefined;
  const relative = readRelative(words, today);
  if (relative) return relative;

  const [, inWeek] = /^week (?:of |beginning |starting |commencing |ending )?(.+)/.exec(words) ?? [];
  const week = readWithYear(words, today, WEEK_FORMS) ?? (inWeek && readDate(inWeek, today));
  if (week) return { period: "week", date: week };

  // On a Monday, "last Monday" is a week ago.
  const [, named] = /^last ([a-z]+)$/.exec(words) ?? [];
  const from = named ? addDays(today, -1) : today;
  const month =
    readWithYear(named ?? words, from, MONTH_FORMS) ??
    DateTime.fromFormat(words, "M yyyy", ENGLISH).toISODate();
  if (month) return { period: "month", date: month };

  const day = readDate(named ?? words, from);
  return day ? { period: "today", date: day } : undefined;
}

/** Takes what `parseDate` does, and "last week", "week of 8 June", "2026-W24", "June" or "2026-06". */
export function parseSpan(text: string, today: string): Result<Span> {
  const words = dateWords(text).replace(/^the /, "");
  const span = readSpan(words, today);
  if (!span) return fail(message("when.unreadable", { text: excerpt(text), example: addDays(today, -9) }));
  if (endOf(span) < FIRST_DATE) return fail(message("date.tooEarly", { first: FIRST_DATE }));
  return startOf(span) > today ? fail(message("when.inFuture", { today })) : ok(span);
}
