import type { About, Controls } from "../../../messages/arguments.ts";
import type { Translation } from "../../../messages/message.ts";
import { amount, lineName, WHERE_THE_ID_IS } from "../../../messages/translations/es/grammar.ts";
import { sizeName } from "../../../shared/grid.ts";
import { labels as sharedLabels, sentences as sharedSentences } from "../../binary/words/es.ts";
import type * as english from "./en.ts";

export const about: About = {
  title: "Takuzu",
  tagline: "Ceros y unos, nunca tres seguidos.",
  rules:
    "Llena cada fila y columna con tantos ceros como unos, sin tres iguales seguidos. No puede haber dos filas ni dos columnas iguales.",
  padHelp: "Toca una vez para poner un 0, dos para un 1 y otra más para borrar.",
};

export const controls: Controls = {
  gestures: "Un toque pone un 0; dos, un 1.",
  keys: "Muévete con las flechas. Enter alterna la casilla, 0 y 1 la llenan y Retroceso la borra.",
  editorTip: about.padHelp,
};

export const sentences: Translation<typeof english.sentences> = {
  ...sharedSentences,
  "takuzu.unrulySeed": ({ example }) =>
    `Eso es una semilla aleatoria, que solo Unruly puede convertir en un puzle. Usa el ID de la partida, que lleva dos puntos: ${WHERE_THE_ID_IS}. ${example}`,
  "takuzu.unrulyNotALetter": ({ text, example }) =>
    `Un ID de Unruly solo lleva letras después de los dos puntos, no «${text}». ${example}`,
  "takuzu.unrulyWrongLength": ({ count, size, example }) =>
    `Ese ID de Unruly describe ${amount(count, "casilla")}, pero ${sizeName(size)} tiene ${size.width * size.height}. ${example}`,
};

export const labels: Translation<typeof english.labels> = {
  ...sharedLabels,

  "rule.distinct": "Sin líneas repetidas",
  "takuzu.count": ({ line, zeros, ones }) => `${lineName(line)}: ${zeros} × 0, ${ones} × 1`,
  "booklet.takuzuRules": ({ repeats, odd }) =>
    [
      "Llena cada fila y columna con tantos ceros como unos, sin tres iguales seguidos.",
      ...(odd ? ["En una línea impar, uno de los dos aparece una vez más."] : []),
      repeats ? "Puede haber líneas repetidas." : "No hay dos filas ni dos columnas iguales.",
    ].join(" "),

  "takuzu.gridHelp": "Solo las que trae el puzle: 0, 1 y _ para una casilla en blanco.",

  "editor.repeats": "Permitir líneas repetidas",
};
