// Latin American Spanish (es-419), model-translated. It calls the reader "tú", and several readers "ustedes".
// What has just happened takes the simple past ("se guardó"), and what has yet to happen the perfect ("aún no has jugado").
// It says presionar, agregar, administrar, vencer and computadora, and writes 1,200 and 0.5 and 25%.
//
// puzzle: puzle · daily: puzle diario · board: tablero · grid: cuadrícula · cell: casilla · blank: en blanco · place: lugar
// hint: pista · clue: dato · given: fijo · move: jugada · mark: marca · guess: tanteo · pad: panel · picture: imagen
// streak: racha · freeze: protector · leaderboard: clasificación · rank: puesto · best: récord · typical: habitual
// race: carrera · lobby: sala · host: anfitrión · challenge: reto · together: en equipo · give up: rendirse · route: ruta
// practice: práctica · drill: ejercicio · timed run: contrarreloj · archive: calendario · set a time: registrar un tiempo
// post: publicación · ping role: rol de avisos · DM: MD · settings: ajustes · strike: anular · bar: vetar
// cancel a link: cancelar · whoever runs the bot: quien mantiene el bot
//
// A command or option keeps its English name, and is introduced as one: el comando «race», la opción «tag».
// A puzzle's `noun` must be masculine and singular; "puzle de …" makes any name so.

import { type Cell, cellName, columnName, type Line, type Side, type Size } from "../../../shared/grid.ts";
import type { Level } from "../../arguments.ts";
import { capitalised, once } from "../../helpers.ts";

export type Cells = readonly Cell[];

const LISTS = {
  y: once(() => new Intl.ListFormat("es", { type: "conjunction" })),
  o: once(() => new Intl.ListFormat("es", { type: "disjunction" })),
};
const NUMBERS = once(() => new Intl.NumberFormat("es-419"));
const NUMBER_WORDS = "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce".split(" ");

/** "a, b y c". It writes "e" and "u" where they are due. */
export const list = (items: readonly string[], word: "y" | "o" = "y"): string => LISTS[word]().format(items);

/** "11,222". */
export const number = (count: number): string => NUMBERS().format(count);

export const plural = (count: number, one: string, many = `${one}s`): string => (count === 1 ? one : many);

/** "1 pista", "1,200 puntos". */
export const amount = (count: number, one: string, many?: string): string =>
  `${number(count)} ${plural(count, one, many)}`;

export interface Noun {
  readonly one: string;
  readonly many: string;
  readonly isFeminine: boolean;
}

export const masculine = (one: string, many = `${one}s`): Noun => ({ one, many, isFeminine: false });
export const feminine = (one: string, many = `${one}s`): Noun => ({ one, many, isFeminine: true });

export const CELL = feminine("casilla");
export const ROW = feminine("fila");
export const COLUMN = feminine("columna");

/** The ending of an adjective that agrees with the noun. */
export const ending = (noun: Noun): string => (noun.isFeminine ? "a" : "o");
export const a = (noun: Noun): string => `${noun.isFeminine ? "una" : "un"} ${noun.one}`;
export const the = (noun: Noun): string => `${noun.isFeminine ? "la" : "el"} ${noun.one}`;
export const theMany = (noun: Noun): string => `${noun.isFeminine ? "las" : "los"} ${noun.many}`;

/** A number that stands alone: "uno" or "una", and so on to "doce", then digits. */
export const numberWord = (count: number, noun?: Noun): string =>
  count === 1 && noun?.isFeminine ? "una" : (NUMBER_WORDS[count] ?? number(count));

/** "un sol", "una luna", "tres soles". */
export const counted = (count: number, noun: Noun): string =>
  count === 1 ? a(noun) : `${numberWord(count)} ${noun.many}`;

/** "su único sol", "sus tres lunas". */
export const its = (count: number, noun: Noun): string =>
  count === 1 ? `su únic${ending(noun)} ${noun.one}` : `sus ${counted(count, noun)}`;

/** "a" before a phrase, where "a el" is "al". */
export const to = (phrase: string): string => `a ${phrase}`.replace(/^a el /, "al ");

/** "a1, b2 y c3", or past `max` cells, "a1, b2 y 7 más". */
export function cellList(cells: Cells, max = Number.POSITIVE_INFINITY): string {
  const names = cells.slice(0, max).map(cellName);
  return list(cells.length > max ? [...names, `${cells.length - max} más`] : names);
}

export const anyOf = (cells: Cells): string => list(cells.map(cellName), "o");

export const LINES: Readonly<Record<Line["direction"], Noun>> = { row: ROW, column: COLUMN };

/** "la fila 3", "la columna c". */
export const lineName = ({ direction, at }: Line): string =>
  direction === "row" ? `la fila ${at + 1}` : `la columna ${columnName(at)}`;

export const lineTitle = (line: Line): string => capitalised(lineName(line));

export const TOWARDS: Readonly<Record<Side, string>> = {
  N: "hacia arriba",
  E: "hacia la derecha",
  S: "hacia abajo",
  W: "hacia la izquierda",
};
export const EDGES: Readonly<Record<Side, string>> = {
  N: "superior",
  E: "derecho",
  S: "inferior",
  W: "izquierdo",
};

export function dateFormat(options: Intl.DateTimeFormatOptions): (date: string) => string {
  const format = once(() => new Intl.DateTimeFormat("es", { ...options, timeZone: "UTC" }));
  // Inside a sentence, no comma follows the weekday.
  return (date) => format().format(new Date(date)).replace(",", "");
}

/** "martes 9 de junio". */
export const longDate = dateFormat({ weekday: "long", day: "numeric", month: "long" });
/** "9 de junio de 2026". */
export const fullDate = dateFormat({ day: "numeric", month: "long", year: "numeric" });
/** "junio de 2026". */
export const monthAndYear = dateFormat({ month: "long", year: "numeric" });

export const LEVELS: Readonly<Record<Level, string>> = {
  easy: "fácil",
  medium: "medio",
  hard: "difícil",
  expert: "experto",
};

/** Completes "k4 está …". */
export const offTheBoard = ({ width, height }: Size): string =>
  `fuera del tablero, que va de a1 a ${cellName({ x: width - 1, y: height - 1 })}`;

export const MAX_CELLS_NAMED = 6;

/** "de c2 a e2". */
export function span(cells: Cells): string {
  const names = cells.map(cellName);
  return `de ${names[0]} a ${names.at(-1)}`;
}

export const WHERE_THE_ID_IS =
  "está en el menú Game, opción Specific, o en el enlace «by game ID» de la página web";
export const NO_EXTERNAL_APPS =
  "porque no tienes el permiso Usar aplicaciones externas. Pide a un administrador que te lo dé o que me agregue al servidor.";

/** "puesto 2 de 5". */
export const place = (rank: number, players: number): string =>
  `puesto ${number(rank)} de ${number(players)}`;

export const ways = (sides: readonly Side[]): string => list(sides.map((side) => TOWARDS[side]));
