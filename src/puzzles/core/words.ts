import { type Cell, cellName } from "./grid.ts";

/** Discord's limit on a picture's alt text. */
export const LONGEST_DESCRIPTION = 1024;

const NUMBER_WORDS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

/** "a, b and c". */
export function listOf(items: readonly string[], conjunction = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "a1, b2 and c3", or past `most` cells, "a1, b2 and 7 more". */
export function cellList(cells: readonly Cell[], most = Number.POSITIVE_INFINITY): string {
  const names = cells.slice(0, most).map(cellName);
  return listOf(cells.length > most ? [...names, `${cells.length - most} more`] : names);
}

/** The noun alone, in the form that suits the count: "sun" or "suns". */
export const plural = (count: number, one: string, many = `${one}s`): string => (count === 1 ? one : many);

/** "11,222". */
export const figure = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");

/** "no", "one" and so on to "twelve", then figures. */
export const numberWord = (count: number): string => NUMBER_WORDS[count] ?? figure(count);

/** "no suns", "one sun", "three suns". */
export const counted = (count: number, one: string, many?: string): string =>
  `${numberWord(count)} ${plural(count, one, many)}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
