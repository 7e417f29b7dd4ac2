import type { About, Controls } from "../../../messages/arguments.ts";
import type { Translation } from "../../../messages/message.ts";
import { amount, lineName, WHERE_THE_ID_IS } from "../../../messages/translations/pt-BR/grammar.ts";
import { sizeName } from "../../../shared/grid.ts";
import { labels as sharedLabels, sentences as sharedSentences } from "../../binary/words/pt-BR.ts";
import type * as english from "./en.ts";

export const about: About = {
  title: "Takuzu",
  tagline: "Zeros e uns, nunca três seguidos.",
  rules:
    "Preencha cada linha e coluna com metade de 0s e metade de 1s, sem três iguais seguidos. Não pode haver duas linhas iguais, nem duas colunas.",
  padHelp: "Toque uma vez para 0, duas para 1 e mais uma para apagar.",
};

export const controls: Controls = {
  gestures: "Um toque para 0, dois para 1.",
  keys: "As setas movem. Enter alterna a casa, 0 e 1 a preenchem e Backspace apaga.",
  editorTip: about.padHelp,
};

export const sentences: Translation<typeof english.sentences> = {
  ...sharedSentences,
  "takuzu.unrulySeed": ({ example }) =>
    `Isso é uma semente aleatória, que só o próprio Unruly transforma em puzzle. Use o ID do jogo, que tem dois-pontos: ${WHERE_THE_ID_IS}. ${example}`,
  "takuzu.unrulyNotALetter": ({ text, example }) =>
    `Um ID do Unruly só tem letras depois dos dois-pontos, e não "${text}". ${example}`,
  "takuzu.unrulyWrongLength": ({ count, size, example }) =>
    `Esse ID do Unruly descreve ${amount(count, "casa")}, mas ${sizeName(size)} tem ${size.width * size.height}. ${example}`,
};

export const labels: Translation<typeof english.labels> = {
  ...sharedLabels,

  "rule.distinct": "Sem fileiras repetidas",
  "takuzu.count": ({ line, zeros, ones }) => `${lineName(line)}: ${zeros} × 0, ${ones} × 1`,
  "booklet.takuzuRules": ({ repeats, odd }) =>
    [
      "Preencha cada linha e coluna com metade de 0s e metade de 1s, sem três iguais seguidos.",
      ...(odd ? ["Se o tamanho da fileira é ímpar, um deles aparece uma vez a mais."] : []),
      repeats ? "Linhas e colunas podem se repetir." : "Linhas e colunas não podem se repetir.",
    ].join(" "),

  "takuzu.gridHelp": "Só as casas fixas: 0, 1 e _ para casa em branco.",

  "editor.repeats": "Fileiras podem se repetir",
};
