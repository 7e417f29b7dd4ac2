// Brazilian Portuguese, model-translated. The reader is "você".
//
// puzzle: puzzle; daily: puzzle do dia; game: partida; board: tabuleiro; grid: grade; cell: casa; row: linha;
// column: coluna; line (either): fileira; clue: pista; given: fixo; hint: dica; move: jogada; step: passo;
// guess: palpite; blank: em branco; empty: vazia; route: rota; streak: sequência; freeze: proteção;
// mark: marcação; loop: circuito; clock: tempo; typical time: tempo normal; personal best: recorde;
// practice: treino; a drill: exercício; to drill: praticar; timed run: rodada; race: corrida; challenge: desafio;
// together: em equipe; leaderboard: ranking; strike: anular; bar: suspender; post: postagem;
// thread: tópico; role: cargo; ping: aviso; pad: teclado; press a button: apertar; tap a cell: tocar.
//
// A puzzle's `noun` must be masculine and singular; "jogo de …" makes any name so.

import { type Cell, cellName, columnName, type Line, type Side, type Size } from "../../../shared/grid.ts";
import type { Level } from "../../arguments.ts";
import { once } from "../../helpers.ts";

export type Cells = readonly Cell[];

const LOCALE = "pt-BR";

const AND = once(() => new Intl.ListFormat(LOCALE, { type: "conjunction" }));
const OR = once(() => new Intl.ListFormat(LOCALE, { type: "disjunction" }));
const NUMBERS = once(() => new Intl.NumberFormat(LOCALE));

export const list = (items: readonly string[]): string => AND().format(items);
export const either = (items: readonly string[]): string => OR().format(items);
export const number = (count: number): string => NUMBERS().format(count);

/** `Intl.PluralRules` makes 0 singular, but people write "0 pontos". */
export const plural = (count: number, one: string, many = `${one}s`): string => (count === 1 ? one : many);

/** "1 dica", "1.200 pontos". */
export const amount = (count: number, one: string, many?: string): string =>
  `${number(count)} ${plural(count, one, many)}`;

export interface Noun {
  readonly one: string;
  readonly many: string;
  /** The definite article, which is also the ending of an adjective. */
  readonly article: "o" | "a";
}

export const masculine = (one: string, many = `${one}s`): Noun => ({ one, many, article: "o" });
export const feminine = (one: string, many = `${one}s`): Noun => ({ one, many, article: "a" });

export const CELL = feminine("casa");
export const LINES: Readonly<Record<Line["direction"], Noun>> = {
  row: feminine("linha"),
  column: feminine("coluna"),
};

const FROM_THREE = "três quatro cinco seis sete oito nove dez onze doze".split(" ");
const NUMBER_WORDS = { o: ["zero", "um", "dois", ...FROM_THREE], a: ["zero", "uma", "duas", ...FROM_THREE] };

/** "uma", "duas" and so on to "doze", then digits. */
export const numberWord = (count: number, { article }: Noun): string =>
  NUMBER_WORDS[article][count] ?? number(count);

/** "um sol", "duas luas". */
export const counted = (count: number, noun: Noun): string =>
  `${count === 0 ? "0" : numberWord(count, noun)} ${plural(count, noun.one, noun.many)}`;

/** "sua única peça", "seus três sóis". */
export function its(count: number, noun: Noun): string {
  const own = noun.article === "a" ? "sua" : "seu";
  return count === 1 ? `${own} únic${noun.article} ${noun.one}` : `${own}s ${counted(count, noun)}`;
}

/** "a1, b2 e c3", or past `max` cells, "a1, b2 e mais 7". */
export function cellList(cells: Cells, max = Number.POSITIVE_INFINITY): string {
  const names = cells.slice(0, max).map(cellName);
  return list(cells.length > max ? [...names, `mais ${cells.length - max}`] : names);
}

export const anyOf = (cells: Cells): string => either(cells.map(cellName));

/** "linha 3". Rows and columns are both feminine, so a sentence can put "a", "na" or "da" before either. */
export const lineName = ({ direction, at }: Line): string =>
  direction === "row" ? `linha ${at + 1}` : `coluna ${columnName(at)}`;

export const DIRECTIONS: Readonly<Record<Side, string>> = {
  N: "para cima",
  E: "para a direita",
  S: "para baixo",
  W: "para a esquerda",
};
/** These follow "borda". */
export const EDGES: Readonly<Record<Side, string>> = {
  N: "superior",
  E: "direita",
  S: "inferior",
  W: "esquerda",
};

export function dateFormat(options: Intl.DateTimeFormatOptions): (date: string) => string {
  const format = once(() => new Intl.DateTimeFormat(LOCALE, { ...options, timeZone: "UTC" }));
  // The first of the month is an ordinal, and a short name's dot would meet a sentence's own.
  return (date) =>
    format()
      .formatToParts(new Date(date))
      .map(({ type, value }) => (type === "day" && value === "1" ? "1º" : value.replace(".", "")))
      .join("");
}

/** "terça-feira, 9 de junho". */
export const longDate = dateFormat({ weekday: "long", day: "numeric", month: "long" });
/** "9 de junho de 2026". */
export const dateWithYear = dateFormat({ day: "numeric", month: "long", year: "numeric" });
/** "junho de 2026". */
export const monthAndYear = dateFormat({ month: "long", year: "numeric" });

export const LEVELS: Readonly<Record<Level, string>> = {
  easy: "fácil",
  medium: "médio",
  hard: "difícil",
  expert: "especialista",
};

export const MAX_CELLS_NAMED = 6;

/** Completes "k4 fica …". */
export const offTheBoard = ({ width, height }: Size): string =>
  `fora do tabuleiro, que vai de a1 a ${cellName({ x: width - 1, y: height - 1 })}`;

// Whole words, because the D of "direita" and the E of "esquerda" read as "down" and "east".
export const ROUTE = '"direita 3, baixo 2"';

/** "de c2 a e2". */
export function span(cells: Cells): string {
  const names = cells.map(cellName);
  return `de ${names[0]} a ${names.at(-1)}`;
}
export const WHERE_THE_ID_IS = 'ele fica no menu Game, em Specific, ou no link "by game ID" da página na web';
export const NO_EXTERNAL_APPS =
  "porque você não tem a permissão Usar aplicativos externos. Peça para um admin liberar essa permissão ou me adicionar ao servidor.";
export const ways = (sides: readonly Side[]): string => list(sides.map((side) => DIRECTIONS[side]));
