// A run of dates, such as a tournament's, and reading one from what people type.
import { message } from "../../messages/message.ts";
import { addDays, dailyNumber, earlierOf, FIRST_DATE, laterOf, MAX_DATE } from "../../shared/dates.ts";
import { fail, ok, type Result } from "../../shared/errors.ts";
import { dateWords } from "./dates.ts";
import { endOf, parseSpan, readSpan, type Span, startOf } from "./periods.ts";

/** Both dates are in it. */
export interface DateRange {
  readonly from: string;
  readonly to: string;
}

export const datesOf = (when: Span | DateRange): DateRange =>
  "from" in when ? when : { from: startOf(when), to: endOf(when) };

/** None if it ends before it begins. */
export const datesIn = ({ from, to }: DateRange): string[] =>
  Array.from({ length: dailyNumber(to) - dailyNumber(from) + 1 }, (_, days) => addDays(from, days));

/** No range is longer to type, and each dash in it is a place to try. */
const MAX_TYPED = 100;
/** A date this near, on the wrong side of another, is not taken for that of another year. */
const NEAR_DAYS = 31;

const SEPARATOR = /\.\.+|[…→~\p{Pd}]|(?<![a-z])(?:to|until|till|til|through|thru|and)(?![a-z])/gu;
const OPENING = /^\s*(?:from|between|(?:the )?week(?: of| from)?) /;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*$/;

/** Lets one end borrow from the other: the month in "4-10 Jan" and "Jan 4-10", and the # in "#700-710". */
function completed(first: string, last: string): [string, string] {
  const [, monthAfter] = /^\d\d? ([a-z]+.*)/.exec(last) ?? [];
  if (monthAfter && /^\d\d?$/.test(first)) return [`${first} ${monthAfter}`, last];
  const [, monthBefore] = /^([a-z]+) \d\d?$/.exec(first) ?? /^\d\d? ([a-z]+)$/.exec(first) ?? [];
  if (monthBefore && /^\d\d?(?: \d{4})?$/.test(last)) return [first, `${monthBefore} ${last}`];
  return [first, first.startsWith("#") && /^\d+$/.test(last) ? `#${last}` : last];
}

function readEnd(words: string, today: string): DateRange | undefined {
  // A bare number is more likely a piece of a mistyped date than a daily's number.
  const span = /^\d{1,5}$/.test(words) ? undefined : readSpan(words, today);
  return span && datesOf(span);
}

const yearOf = (date: string) => Number(date.slice(0, 4));

/** Nothing if the words have a year of their own, or need none. */
const inYear = (words: string, year: number, today: string) => readEnd(`${words} ${year}`, today);

/** Without a year, it is the latest such date, or one that is about to come. */
function readFirst(words: string, today: string): DateRange | undefined {
  const next = inYear(words, yearOf(today) + 1, today);
  return next && next.from <= addDays(today, NEAR_DAYS) ? next : readEnd(words, today);
}

/** The two ends, in either order. One without a year takes it from the other, across New Year if need be. */
function readEnds(first: string, last: string, today: string): (DateRange | undefined)[] {
  const [start, end] = [readFirst(first, today), readEnd(last, today)];
  if (!start || !end) return [undefined];
  const isFarBefore = (a: DateRange, b: DateRange) => addDays(a.to, NEAR_DAYS) < b.from;
  if (WEEKDAY.test(last)) return [start, readEnd(last, addDays(start.from, 7))];

  const endThatYear = inYear(last, yearOf(start.from), today);
  if (endThatYear) {
    return [
      start,
      isFarBefore(endThatYear, start) ? inYear(last, yearOf(start.from) + 1, today) : endThatYear,
    ];
  }
  const startThatYear = inYear(first, yearOf(end.to), today);
  if (!startThatYear) return [start, end];
  return [isFarBefore(end, startThatYear) ? inYear(first, yearOf(end.to) - 1, today) : startThatYear, end];
}

function readRange(text: string, today: string): DateRange | undefined {
  const words = (part: string) =>
    dateWords(part)
      .replace(/^the /, "")
      .replace(/(?<=\d) of /, " ");
  for (const { index, 0: separator } of text.matchAll(SEPARATOR)) {
    const [first, last] = [text.slice(0, index), text.slice(index + separator.length)];
    // "4-Jan-27" is one date, with a short year.
    if (/^\s*\d\d?-[a-z]+$/.test(first) && /^\d+\s*$/.test(last)) continue;
    const [a, b] = readEnds(...completed(words(first), words(last)), today);
    if (a && b) return { from: earlierOf(a.from, b.from), to: laterOf(a.to, b.to) };
  }
  return undefined;
}

/**
 * Takes what `parseSpan` does, or two such with "to", a dash or dots between them. A range may be still running,
 * or yet to begin.
 */
export function parseWhen(text: string, today: string): Result<Span | DateRange> {
  const span = parseSpan(text, today);
  // A daily's number is found among any other words, so it may be only one end.
  if ((span.ok && !text.includes("#")) || text.length > MAX_TYPED) return span;
  const typed = text.toLowerCase();
  const range = readRange(typed.replace(OPENING, ""), today) ?? readRange(typed, today);
  if (!range) return span;
  if (range.to > MAX_DATE) return fail(message("date.tooLate", { last: MAX_DATE }));
  if (range.to < FIRST_DATE) return fail(message("date.tooEarly", { first: FIRST_DATE }));
  return ok({ from: laterOf(range.from, FIRST_DATE), to: range.to });
}
