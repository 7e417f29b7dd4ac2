import type { About, Controls } from "../../../messages/arguments.ts";
import type { Translation } from "../../../messages/message.ts";
import { cellList, offTheBoard } from "../../../messages/translations/pt-BR/grammar.ts";
import { cellName } from "../../../shared/grid.ts";
import { labels as sharedLabels, sentences as sharedSentences } from "../../binary/words/pt-BR.ts";
import type * as english from "./en.ts";

export const about: About = {
  title: "Tango",
  tagline: "Equilibre sóis e luas.",
  rules:
    "Preencha cada linha e coluna com metade de sóis e metade de luas, sem três iguais seguidos. Casas ligadas por = são iguais; por ×, diferentes.",
  padHelp: "Toque uma vez para sol, duas para lua e mais uma para apagar.",
};

export const controls: Controls = {
  gestures: "Um toque para sol, dois para lua.",
  keys: "As setas movem. Enter alterna a casa, S põe sol, M põe lua e Backspace apaga.",
  editorTip: about.padHelp,
  editorKeys:
    "As setas movem e, com Shift, trocam o sinal daquele lado. Enter alterna a casa, S põe sol, M põe lua e Backspace apaga.",
};

export const sentences: Translation<typeof english.sentences> = {
  ...sharedSentences,
  "tango.notASign": ({ text }) => `"${text}" não é um sinal. Ponha = ou x entre duas casas.`,
  "tango.signOffTheBoard": ({ text, cell, size }) =>
    `Em "${text}", ${cellName(cell)} fica ${offTheBoard(size)}.`,
  "tango.signAstray": ({ y }) =>
    `Um sinal na linha ${y + 1}, ou logo abaixo dela, não está claramente entre duas casas. Alinhe-o ou liste os sinais depois da grade.`,
  "tango.signsExample": "Os sinais são escritos assim: a3=b3,a4xa5",
};

export const labels: Translation<typeof english.labels> = {
  ...sharedLabels,

  "rule.signs": "=\u00a0indica iguais; ×,\u00a0opostos",

  "field.signs": "Sinais",
  "tango.gridHelp": "Só as casas fixas: S para sol, M para lua e ponto para casa em branco.",
  "fieldHelp.signs": "a1=b1 se duas casas são iguais, e a1xa2 se são diferentes.",
  "scan.doubt.sign": ({ cells }) => `Confira se há um sinal entre ${cellList(cells)}.`,

  "editor.brush.signs": "Sinais",
  "editor.tip.signs": "Toque entre duas casas: uma vez para =, duas para × e mais uma para apagar.",
};
