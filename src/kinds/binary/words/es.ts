import { facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import { cellName } from "../../../shared/grid.ts";
import type * as english from "./en.ts";
import { boards, SYMBOLS } from "./es/boards.ts";
import { reasoning, techniques } from "./es/reasoning.ts";
import { teaching } from "./es/teaching.ts";

export const sentences: Translation<typeof english.sentences> = { ...boards, ...reasoning };

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  ...techniques,

  "rule.noThree": "Nunca tres iguales seguidos",
  "rule.half": "Mitad y mitad en cada línea",
  "cell.symbol": ({ cell, symbol, given, signs }) =>
    facts(
      cellName(cell),
      symbol ? SYMBOLS[symbol].one : "en blanco",
      given && "fija",
      ...signs.map((sign) => `${sign.same ? "igual a" : "opuesta a"} ${cellName(sign.cell)}`),
    ),

  "field.grid": "Casillas fijas",

  "editor.brush.givens": "Fijas",
};
