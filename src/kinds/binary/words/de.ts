import { facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import { cellName } from "../../../shared/grid.ts";
import { boards, SYMBOLS } from "./de/boards.ts";
import { reasoning, techniques } from "./de/reasoning.ts";
import { teaching } from "./de/teaching.ts";
import type * as english from "./en.ts";

export const cycleKeys = (first: string, second: string): string =>
  `Enter schaltet ein Feld weiter, ${first} und ${second} füllen es, die Rücktaste löscht es.`;

export const sentences: Translation<typeof english.sentences> = { ...boards, ...reasoning };

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  ...techniques,

  "rule.noThree": "Nie drei gleiche in Folge",
  "rule.half": "Jede Reihe halb und halb",
  "cell.symbol": ({ cell, symbol, given, signs }) =>
    facts(
      cellName(cell),
      symbol ? SYMBOLS[symbol].one : "frei",
      given && "vorgegeben",
      ...signs.map((sign) => `${sign.same ? "gleich wie" : "anders als"} ${cellName(sign.cell)}`),
    ),

  "field.grid": "Vorgegebene Felder",

  "editor.brush.givens": "Vorgaben",
};
