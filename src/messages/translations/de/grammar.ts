// German, model-translated. It addresses the reader as "du".
//
// board, and the grid that a player sees: Spielfeld, or Rätsel · grid, as typed rows or data: Gitter · cell: Feld
// row: Zeile · column: Spalte · line: Reihe · clue, given: Vorgabe · blank: frei · empty: leer · sign: Zeichen
// symbol: Symbol · mark: Eintrag · move: Zug · step: Schritt · position: Spielstand · route: Route · pad: Tastenfeld
// daily: Tagesrätsel · hint: Tipp · level: Stufe · streak: Serie · freeze: Joker · the clock runs: die Zeit läuft
// practice: Übung · drill: Training · run: Sprint · race: Rennen · host: Host · challenge: Challenge
// a game on a shared board: Runde · leaderboard: Rangliste · post: Post · announcement: Ankündigung
// text boards: Textansicht · read a puzzle: erkennen · submit: abgeben · strike: streichen · bar: sperren
//
// A puzzle's `noun` must be neuter, so that one article serves them all; adding "-Rätsel" makes any name so.

import { type Cell, cellName, columnName, type Line, type Side, type Size } from "../../../shared/grid.ts";
import type { Level } from "../../arguments.ts";
import { once } from "../../helpers.ts";

export type Cells = readonly Cell[];

const LISTS = {
  und: once(() => new Intl.ListFormat("de", { type: "conjunction" })),
  oder: once(() => new Intl.ListFormat("de", { type: "disjunction" })),
};
const NUMBERS = once(() => new Intl.NumberFormat("de"));
const NUMBER_WORDS = "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf".split(" ");

export const list = (items: readonly string[], word: "und" | "oder" = "und"): string =>
  LISTS[word]().format(items);
export const number = (count: number): string => NUMBERS().format(count);
export const numberWord = (count: number): string => NUMBER_WORDS[count] ?? number(count);
export const percentage = (value: number): string => `${number(value)}\u00a0%`;
export const plural = (count: number, one: string, many: string): string => (count === 1 ? one : many);
export const quoted = (text: string): string => `„${text}“`;

/** "keine Felder", "ein Feld", "drei Felder". `one` brings its own article, which shows gender and case. */
export const counted = (count: number, one: string, many: string): string =>
  count === 1 ? one : `${count === 0 ? "keine" : numberWord(count)} ${many}`;

/** "1 Tipp", "1.200 Punkte". */
export const amount = (count: number, one: string, many: string): string =>
  `${number(count)} ${plural(count, one, many)}`;

export const cellCount = (count: number): string => counted(count, "ein Feld", "Felder");
export const pointCount = (count: number): string => amount(count, "Punkt", "Punkte");
export const moveCount = (count: number): string => amount(count, "Zug", "Züge");
export const dayCount = (count: number): string => amount(count, "Tag", "Tage");
export const withPoints = (count: number): string => `mit ${amount(count, "Punkt", "Punkten")}`;

/** "a1, b2 und c3", or past `max` cells, "a1, b2 und 7 weitere". After a dative, `more` is "weiteren". */
export function cellList(cells: Cells, max = Number.POSITIVE_INFINITY, more = "weitere"): string {
  // One cell more is named, since that is no longer and needs no singular.
  if (cells.length <= max + 1) return list(cells.map(cellName));
  return list([...cells.slice(0, max).map(cellName), `${cells.length - max} ${more}`]);
}

export const anyOf = (cells: Cells): string => list(cells.map(cellName), "oder");

export const LINES = { row: "Zeile", column: "Spalte" };

export const lineName = ({ direction, at }: Line): string =>
  `${LINES[direction]} ${direction === "row" ? at + 1 : columnName(at)}`;

const SIDES: Readonly<Record<Side, string>> = { N: "oben", E: "rechts", S: "unten", W: "links" };
export const EDGES: Readonly<Record<Side, string>> = { N: "oberen", E: "rechten", S: "unteren", W: "linken" };

export const towards = (...sides: readonly Side[]): string =>
  `nach ${list(sides.map((side) => SIDES[side]))}`;

export function dateFormat(options: Intl.DateTimeFormatOptions): (date: string) => string {
  const format = once(() => new Intl.DateTimeFormat("de", { ...options, timeZone: "UTC" }));
  return (date) => format().format(new Date(date));
}

/** "Dienstag, 9. Juni". */
export const longDate = dateFormat({ weekday: "long", day: "numeric", month: "long" });
/** "9. Juni", which needs no second comma in the middle of a sentence. */
export const dayAndMonth = dateFormat({ day: "numeric", month: "long" });
export const dateWithYear = dateFormat({ day: "numeric", month: "long", year: "numeric" });
export const monthAndYear = dateFormat({ month: "long", year: "numeric" });

export const LEVELS: Readonly<Record<Level, string>> = {
  easy: "leicht",
  medium: "mittel",
  hard: "schwer",
  expert: "Experte",
};

export const MAX_CELLS_NAMED = 6;

// It teaches words, because a lone U is read as the English "up" and not as "unten".
export const ROUTE = "„rechts 3, runter 2“";

export const offTheBoard = ({ width, height }: Size): string =>
  `außerhalb des Spielfelds, das von a1 bis ${cellName({ x: width - 1, y: height - 1 })} reicht`;

export function span(cells: Cells): string {
  const names = cells.map(cellName);
  return `${names[0]} bis ${names.at(-1)}`;
}
export const WHERE_THE_ID_IS =
  "unter „Game“, dann „Specific“, oder auf der Webseite hinter dem Link „by game ID“";
export const named = (cells: Cells): string => cellList(cells, MAX_CELLS_NAMED);
export const NO_EXTERNAL_APPS =
  "weil dir die Berechtigung „Externe Apps verwenden“ fehlt. Bitte einen Admin, sie dir zu geben oder mich zum Server hinzuzufügen.";
