import type { About, Controls } from "../../../messages/arguments.ts";
import type { Translation } from "../../../messages/message.ts";
import { cellList, offTheBoard } from "../../../messages/translations/es/grammar.ts";
import { cellName } from "../../../shared/grid.ts";
import { labels as sharedLabels, sentences as sharedSentences } from "../../binary/words/es.ts";
import type * as english from "./en.ts";

export const about: About = {
  title: "Tango",
  tagline: "Equilibra soles y lunas.",
  rules:
    "Llena cada fila y columna con tantos soles como lunas, sin tres iguales seguidos. Las casillas unidas por = son iguales, y por ×, distintas.",
  padHelp: "Toca una vez para poner un sol, dos para una luna y otra más para borrar.",
};

export const controls: Controls = {
  gestures: "Un toque pone un sol; dos, una luna.",
  keys: "Muévete con las flechas. Enter alterna la casilla, S pone un sol, M una luna y Retroceso la borra.",
  editorTip: about.padHelp,
  editorKeys:
    "Muévete con las flechas; con Mayús, cambian el signo de ese lado. Enter alterna la casilla, S pone un sol, M una luna y Retroceso la borra.",
};

export const sentences: Translation<typeof english.sentences> = {
  ...sharedSentences,
  "tango.notASign": ({ text }) => `«${text}» no es un signo. Pon = o x entre dos casillas.`,
  "tango.signOffTheBoard": ({ text, cell, size }) =>
    `En «${text}», ${cellName(cell)} está ${offTheBoard(size)}.`,
  "tango.signAstray": ({ y }) =>
    `En la fila ${y + 1}, o debajo de ella, hay un signo que no queda claramente entre dos casillas. Alinéalo o escribe los signos después de la cuadrícula.`,
  "tango.signsExample": "Los signos se escriben así: a3=b3,a4xa5",
};

export const labels: Translation<typeof english.labels> = {
  ...sharedLabels,

  "rule.signs": "=\u00a0iguales, ×\u00a0opuestos",

  "field.signs": "Signos",
  "tango.gridHelp":
    "Solo las que trae el puzle: S para un sol, M para una luna y un punto para una casilla en blanco.",
  "fieldHelp.signs": "a1=b1 si dos casillas son iguales, y a1xa2 si son distintas.",
  "scan.doubt.sign": ({ cells }) => `Revisa si hay un signo entre ${cellList(cells)}.`,

  "editor.brush.signs": "Signos",
  "editor.tip.signs": "Toca entre dos casillas: una vez para =, dos para × y otra más para borrar.",
};
