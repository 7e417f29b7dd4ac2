// A date is its ISO text, such as 2026-12-25, which belongs to no zone and sorts as text.
import { DAY } from "./clock.ts";

/** The date of daily number 1. */
export const FIRST_DATE = "2025-01-01";
/** Far beyond any use, yet the days around it still have years of four digits. */
export const MAX_DATE = "2999-12-31";

export const utcDate = (instant: Date): string => instant.toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string =>
  utcDate(new Date(Date.parse(date) + days * DAY));

const isBefore = (a: string, b: string) => a < b;
export const earlierOf = (a: string, b: string): string => (isBefore(a, b) ? a : b);
export const laterOf = (a: string, b: string): string => (isBefore(a, b) ? b : a);

/** From 0 on Monday to 6 on Sunday. */
export const weekday = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

export const dailyNumber = (date: string): number => (Date.parse(date) - Date.parse(FIRST_DATE)) / DAY + 1;

/** The day that an address asks for, if there are dailies for it, and otherwise today. */
export function dayWithin(asked: string | null | undefined, today: string): string {
  const isDate = asked && new Date(asked).toJSON()?.startsWith(`${asked}T`);
  return isDate && asked >= FIRST_DATE && asked <= today ? asked : today;
}
