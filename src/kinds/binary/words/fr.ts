import { facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import { cellName } from "../../../shared/grid.ts";
import type * as english from "./en.ts";
import { boards, SYMBOLS } from "./fr/boards.ts";
import { reasoning, techniques } from "./fr/reasoning.ts";
import { teaching } from "./fr/teaching.ts";

export const sentences: Translation<typeof english.sentences> = { ...boards, ...reasoning };

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  ...techniques,

  "rule.noThree": "Jamais trois pareils à la suite",
  "rule.half": "Autant de chaque par rangée",
  "cell.symbol": ({ cell, symbol, given, signs }) =>
    facts(
      cellName(cell),
      symbol ? SYMBOLS[symbol].one : "vide",
      given && "case préremplie",
      ...signs.map((sign) => `${sign.same ? "identique à" : "opposée à"} ${cellName(sign.cell)}`),
    ),

  "field.grid": "Cases préremplies",

  "editor.brush.givens": "Départ",
};
