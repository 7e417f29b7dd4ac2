import { facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import { cellName } from "../../../shared/grid.ts";
import type * as english from "./en.ts";
import { boards, SYMBOLS } from "./pt-BR/boards.ts";
import { reasoning, techniques } from "./pt-BR/reasoning.ts";
import { teaching } from "./pt-BR/teaching.ts";

export const sentences: Translation<typeof english.sentences> = { ...boards, ...reasoning };

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  ...techniques,

  "rule.noThree": "Nunca três iguais seguidos",
  "rule.half": "Metade de cada por fileira",
  "cell.symbol": ({ cell, symbol, given, signs }) =>
    facts(
      cellName(cell),
      symbol ? SYMBOLS[symbol].one : "em branco",
      given && "casa fixa",
      ...signs.map((sign) => `${sign.same ? "igual a" : "oposta a"} ${cellName(sign.cell)}`),
    ),

  "field.grid": "Casas fixas",

  "editor.brush.givens": "Pistas",
};
