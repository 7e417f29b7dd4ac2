// track: vía · rail: riel · piece: tramo · count: número · empty: vacía · loose end: cabo suelto · loop: bucle
// dead end: vía muerta

import type { About, Controls } from "../../../messages/arguments.ts";
import { facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import { amount, LINES, lineName, theMany, ways } from "../../../messages/translations/es/grammar.ts";
import { cellName } from "../../../shared/grid.ts";
import type * as english from "./en.ts";
import { boards } from "./es/boards.ts";
import { hints } from "./es/hints.ts";
import { reasoning, techniques } from "./es/reasoning.ts";
import { teaching } from "./es/teaching.ts";

export const about: About = {
  title: "Vías de tren",
  tagline: "Traza la vía de A a B.",
  noun: "puzle de vías",
  typed: "vías de tren, vías del tren, puzle de vías, vías, vía, tren, trenes",
  rules:
    "Traza una sola vía de A a B, sin ramales, cruces ni bucles. Cada número indica cuántas casillas de su fila o columna llevan vía.",
  padHelp:
    "Toca una vez para poner vía y dos para marcar vacía. Los rieles se unen solos, y con Unir eliges cómo cuando hay varias formas.",
};

export const controls: Controls = {
  gestures: "Arrastra para poner o quitar rieles. Un toque, vía; dos, vacía.",
  keys: "Muévete con las flechas; con Mayús, ponen o quitan rieles. Enter alterna la casilla, T marca vía y X, vacía.",
  editorTip: "Toca una casilla para cambiar su tramo. Toca un número para aumentarlo.",
  editorKeys:
    "Muévete con las flechas; con Mayús y en el borde, ponen ahí un extremo. Enter alterna el tramo y Retroceso lo borra.",
};

export const sentences: Translation<typeof english.sentences> = { ...boards, ...hints, ...reasoning };

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  ...techniques,

  "rule.track": "Une A y B con una sola vía. Cada número indica las casillas con vía de su línea.",
  "cell.track": ({ cell, mark, given, rails, end }) =>
    facts(
      cellName(cell),
      { blank: "en blanco", track: "vía", empty: "vacía" }[mark],
      rails.length > 0 && `va ${ways(rails)}`,
      given && "fija",
      end && `estación ${end}`,
    ),

  "field.columns": "Números de las columnas",
  "field.rows": "Números de las filas",
  "field.pieces": "Tramos fijos",
  "fieldHelp.columns": "De izquierda a derecha.",
  "fieldHelp.rows": "De arriba abajo.",
  "fieldHelp.pieces":
    "Cada casilla con los dos lados que une (N, E, S, W), como a4 EW. Incluye ambos extremos.",
  "scan.doubt.count": ({ line }) => `Revisa el número de ${lineName(line)}.`,

  "editor.brush.pieces": "Tramos",
  "editor.brush.end": ({ end }) => end,
  "editor.tip.end": ({ end }) => `Toca el borde del tablero para llevar ${end} ahí.`,
  "editor.badCounts": ({ direction, count, max }) =>
    `Escribe ${amount(count, "número")} de 0 a ${max} para ${theMany(LINES[direction])}, con espacios en medio.`,
};
