// French, model-translated. The reader is "vous".
//
// puzzle, board: grille (a kind of puzzle: jeu)      daily: grille du jour     game: partie
// touch board: page de jeu (its link: lien de jeu)   pad: pavé                 restart: vider
// clue: élément de départ                            given: case préremplie    seed: graine
// cell: case            row: ligne                   column: colonne           line: rangée
// hint: indice          move: coup                   guess: pari               step: étape (of a route: pas)
// route: trajet         streak: série                freeze: gel               practice: entraînement
// challenge: défi       race: course                 host: hôte                lobby: inscriptions
// together: en équipe   drill: exercice              run: sprint               leaderboard: classement
// post: publication     strike: invalider            bar: exclure              settings: paramètres
// ping role: rôle de notification (on a button: rôle de notif)
//
// A puzzle's `noun` must be masculine and begin with a consonant, so that "le", "un" and "nouveau" suit them all;
// "jeu de …" makes any name so.

import { type Cell, cellName, columnName, type Line, type Side, type Size } from "../../../shared/grid.ts";
import type { Level } from "../../arguments.ts";
import { once } from "../../helpers.ts";

export type Cells = readonly Cell[];

const LISTS = {
  et: once(() => new Intl.ListFormat("fr", { type: "conjunction" })),
  ou: once(() => new Intl.ListFormat("fr", { type: "disjunction" })),
};
const NUMBERS = once(() => new Intl.NumberFormat("fr"));
const NUMBER_WORDS = "zéro un deux trois quatre cinq six sept huit neuf dix onze douze".split(" ");

export const list = (items: readonly string[], word: "et" | "ou" = "et"): string =>
  LISTS[word]().format(items);

/** The font has no narrow space to put between thousands. */
export const number = (count: number): string => NUMBERS().format(count).replaceAll("\u202f", "\u00a0");

/** Zero takes the singular. */
export const plural = (count: number, one: string, many = `${one}s`): string => (count < 2 ? one : many);

/** "1 indice", "12 points". */
export const amount = (count: number, one: string, many?: string): string =>
  `${number(count)} ${plural(count, one, many)}`;

export const numberWord = (count: number, isFeminine = false): string =>
  count === 1 && isFeminine ? "une" : (NUMBER_WORDS[count] ?? number(count));

export interface Noun {
  readonly one: string;
  readonly many: string;
  readonly isFeminine: boolean;
}

export const masculine = (one: string, many = `${one}s`): Noun => ({ one, many, isFeminine: false });
export const feminine = (one: string, many = `${one}s`): Noun => ({ one, many, isFeminine: true });

export const CELL = feminine("case");

/** "une lune", "trois soleils". */
export const counted = (count: number, noun: Noun): string =>
  `${numberWord(count, noun.isFeminine)} ${plural(count, noun.one, noun.many)}`;

/** "sa seule lune", "ses trois soleils". */
export const its = (count: number, noun: Noun): string =>
  count === 1 ? `${noun.isFeminine ? "sa seule" : "son seul"} ${noun.one}` : `ses ${counted(count, noun)}`;

/** "que deux", but "qu'un". */
export const que = (words: string): string => (/^une?\b/.test(words) ? `qu’${words}` : `que ${words}`);

/** "1re place", "2e place". */
export const place = (rank: number): string => `${number(rank)}${rank === 1 ? "re" : "e"} place`;

/** "a1, b2 et c3", or past `max` cells, "a1, b2 et 7 autres cases". */
export function cellList(cells: Cells, max = Number.POSITIVE_INFINITY): string {
  const names = cells.slice(0, max).map(cellName);
  const left = cells.length - max;
  return list(left > 0 ? [...names, amount(left, "autre case", "autres cases")] : names);
}

export const anyOf = (cells: Cells): string => list(cells.map(cellName), "ou");

export const LINES: Readonly<Record<Line["direction"], string>> = { row: "ligne", column: "colonne" };

/** "ligne 3", "colonne c". Both are feminine. */
export const bareLine = ({ direction, at }: Line): string =>
  `${LINES[direction]} ${direction === "row" ? at + 1 : columnName(at)}`;
export const lineName = (line: Line): string => `la ${bareLine(line)}`;
export const lineTitle = (line: Line): string => `La ${bareLine(line)}`;

export const TOWARDS: Readonly<Record<Side, string>> = {
  N: "vers le haut",
  E: "vers la droite",
  S: "vers le bas",
  W: "vers la gauche",
};
/** Completes "le bord …" and "le chemin …". */
export const OF_SIDE: Readonly<Record<Side, string>> = {
  N: "du haut",
  E: "de droite",
  S: "du bas",
  W: "de gauche",
};

/** The first of the month is "1er". */
export function dateFormat(options: Intl.DateTimeFormatOptions) {
  const format = once(() => new Intl.DateTimeFormat("fr", { ...options, timeZone: "UTC" }));
  return (date: string): string =>
    format()
      .formatToParts(new Date(date))
      .map(({ type, value }) => (type === "day" && value === "1" ? "1er" : value))
      .join("");
}

export const longDate = dateFormat({ weekday: "long", day: "numeric", month: "long" });
export const dateWithYear = dateFormat({ day: "numeric", month: "short", year: "numeric" });
export const monthAndYear = dateFormat({ month: "long", year: "numeric" });

export const LEVELS: Readonly<Record<Level, string>> = {
  easy: "facile",
  medium: "moyen",
  hard: "difficile",
  expert: "expert",
};

export const MAX_CELLS_NAMED = 6;

// D alone is read as the English "down", so routes are taught in whole words.
export const ROUTE = "«\u00a0droite 3, bas 2\u00a0»";
export const GAME_ID =
  "il se trouve dans le menu Game, puis Specific, ou sous le lien «\u00a0by game ID\u00a0» de la page web";

/** Completes "k4 est …". */
export const offTheBoard = ({ width, height }: Size): string =>
  `hors de la grille, qui va de a1 à ${cellName({ x: width - 1, y: height - 1 })}`;

/** "de c2 à e2". */
export function span(cells: Cells): string {
  const names = cells.map(cellName);
  return `de ${names[0]} à ${names.at(-1)}`;
}
export const NO_EXTERNAL_APPS =
  "car vous n’avez pas la permission «\u00a0Utiliser des applications externes\u00a0». Demandez à un admin de vous l’accorder, ou de m’ajouter au serveur.";
export const ways = (sides: readonly Side[]): string => list(sides.map((side) => TOWARDS[side]));
