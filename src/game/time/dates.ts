// Dates and times of day, as people type them. A time of day is the minutes after midnight.

import { DateTime } from "luxon";
import { message } from "../../messages/message.ts";
import { excerpt } from "../../puzzles/input/excerpt.ts";
import { DAY } from "../../shared/clock.ts";
import { addDays, dailyNumber, FIRST_DATE, MAX_DATE } from "../../shared/dates.ts";
import { fail, ok, type Result } from "../../shared/errors.ts";

export const ENGLISH = { zone: "utc", locale: "en-US" };

const FORMS_WITH_YEAR = [
  "yyyy M d",
  "yyyyMMdd",
  "d LLLL yyyy",
  "cccc d LLLL yyyy",
  "cccc LLLL d yyyy",
  "d LLL yyyy",
  "LLLL d yyyy",
  "LLL d yyyy",
];
const NEARBY_DAYS = new Map([
  ["yesterday", -1],
  ["today", 0],
  ["tomorrow", 1],
]);

function readWithYear(words: string): string | undefined {
  for (const form of FORMS_WITH_YEAR) {
    const date = DateTime.fromFormat(words, form, ENGLISH).toISODate();
    if (date) return date;
  }
  return undefined;
}

export function readDate(words: string, today: string): string | undefined {
  const offset = NEARBY_DAYS.get(words);
  if (offset !== undefined) return addDays(today, offset);
  // Some Discord apps send a suggestion's label, such as "Tuesday 9 June (Puzzle #525)", in place of its value.
  const [, number] = /(?:#|^(?=\d+$))(\d{1,5})\b/.exec(words) ?? [];
  if (number) return addDays(FIRST_DATE, Number(number) - 1);

  const lastWeek = Array.from({ length: 7 }, (_, daysAgo) => addDays(today, -daysAgo));
  const named = lastWeek.find((date) =>
    ["cccc", "ccc"].some((form) => DateTime.fromISO(date, ENGLISH).toFormat(form).toLowerCase() === words),
  );
  if (named) return named;

  const year = Number(today.slice(0, 4));
  const thisYear = readWithYear(`${words} ${year}`);
  if (thisYear && thisYear > today && Date.parse(thisYear) - Date.parse(today) > 31 * DAY) {
    return readWithYear(`${words} ${year - 1}`);
  }
  return thisYear ?? readWithYear(words);
}

export const dateWords = (text: string): string =>
  text
    .toLowerCase()
    .replace(/(?<=\d)(st|nd|rd|th)\b/g, "")
    .replace(/(?<=\d)(?=[a-z]{3})|(?<=[a-z]{3})(?=\d)/g, " ")
    .replace(/\bsept\b/, "sep")
    .replace(/[\s\p{Pd}/.,]+/gu, " ")
    .trim();

/** Takes a date, a weekday, `yesterday` or a daily's number. It refuses 01/02/2026, which could be two dates. */
export function parseDate(text: string, today: string): Result<string> {
  const date = readDate(dateWords(text), today);
  if (!date) {
    const example = addDays(today, -1);
    return fail(message("date.unreadable", { text: excerpt(text), example, number: dailyNumber(example) }));
  }
  if (date > MAX_DATE) return fail(message("date.tooLate", { last: MAX_DATE }));
  return date < FIRST_DATE ? fail(message("date.tooEarly", { first: FIRST_DATE })) : ok(date);
}

const NAMED_TIMES = new Map([
  ["midnight", 0],
  ["noon", 12 * 60],
  ["midday", 12 * 60],
]);

const TIME = /^(?<hours>\d\d?)(?: ?[:.,h]? ?(?<minutes>\d\d))? ?(?:h|(?<half>[ap])\.? ?(?:m\.?)?)?$/;

export function parseTime(text: string): Result<number> {
  const typed = text.normalize("NFKC").trim().toLowerCase();
  const named = NAMED_TIMES.get(typed);
  if (named !== undefined) return ok(named);

  const { hours, minutes = "0", half } = TIME.exec(typed)?.groups ?? {};
  const hour = Number(hours);
  const hourFits = half ? hour >= 1 && hour <= 12 : hour <= 23;
  if (!hourFits || Number(minutes) > 59) {
    return fail(message("time.unreadable", { text: excerpt(text) }));
  }
  return ok((half ? (hour % 12) + (half === "p" ? 12 : 0) : hour) * 60 + Number(minutes));
}
