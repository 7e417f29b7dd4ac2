// the track: a ferrovia · rail: trilho · piece: peça · count: total · loose end: ponta solta · loop: circuito

import type { About, Controls } from "../../../messages/arguments.ts";
import { facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import { amount, LINES, lineName, ways } from "../../../messages/translations/pt-BR/grammar.ts";
import { cellName } from "../../../shared/grid.ts";
import type * as english from "./en.ts";
import { boards } from "./pt-BR/boards.ts";
import { hints } from "./pt-BR/hints.ts";
import { reasoning, techniques } from "./pt-BR/reasoning.ts";
import { teaching } from "./pt-BR/teaching.ts";

export const about: About = {
  title: "Trilhos",
  tagline: "Leve os trilhos de A até B.",
  noun: "jogo de Trilhos",
  typed: "trilhos, trilho, trilhos de trem, jogo de trilhos, ferrovia",
  rules:
    "Monte uma só ferrovia de A até B, sem ramais, cruzamentos ou circuitos. Cada número é o total de casas com trilho na sua linha ou coluna.",
  padHelp:
    "Toque uma vez para trilho, duas para casa vazia. Os trilhos se ligam sozinhos, e Ligar resolve um entroncamento.",
};

export const controls: Controls = {
  gestures: "Arraste para pôr ou tirar trilhos. Um toque: trilho; dois: vazia.",
  keys: "As setas movem e, com Shift, põem ou tiram trilhos. Enter alterna a casa, T marca trilho e X marca vazia.",
  editorTip: "Toque em uma casa para trocar a peça. Toque em um número para aumentá-lo.",
  editorKeys:
    "As setas movem e, com Shift na borda, põem uma estação ali. Enter alterna a peça e Backspace apaga.",
};

export const sentences: Translation<typeof english.sentences> = { ...boards, ...hints, ...reasoning };

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  ...techniques,

  "rule.track": "Ligue A a B com uma só ferrovia. Cada número conta os trilhos da linha ou coluna.",
  "cell.track": ({ cell, mark, given, rails, end }) =>
    facts(
      cellName(cell),
      { blank: "em branco", track: "trilho", empty: "vazia" }[mark],
      rails.length > 0 && `segue ${ways(rails)}`,
      given && "peça fixa",
      end && `estação ${end}`,
    ),

  "field.columns": "Totais das colunas",
  "field.rows": "Totais das linhas",
  "field.pieces": "Peças fixas",
  "fieldHelp.columns": "Da esquerda para a direita.",
  "fieldHelp.rows": "De cima para baixo.",
  "fieldHelp.pieces":
    "Cada casa com os dois lados que ela liga (N, S, E, W), como a4 EW. Inclua as duas estações.",
  "scan.doubt.count": ({ line }) => `Confira o total da ${lineName(line)}.`,

  "editor.brush.pieces": "Peças",
  "editor.brush.end": ({ end }) => end,
  "editor.tip.end": ({ end }) => `Toque na borda do tabuleiro para levar ${end} até lá.`,
  "editor.badCounts": ({ direction, count, max }) =>
    `Informe ${amount(count, "número")} para as ${LINES[direction].many}, cada um de 0 a ${max}, com espaços entre eles.`,
};
