import { sizeName } from "../../../shared/grid.ts";
import type { puzzles as english } from "../../en/puzzles.ts";
import { capitalised } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { LEVELS, list, number } from "./grammar.ts";

const ROUTE_EXAMPLE =
  "Escribe la ruta con palabras, como «derecha 3, abajo 2», o con las iniciales inglesas R, D, L y U, como R3 D2.";

export const puzzles: Translation<typeof english> = {
  sentences: ({ parts }) => parts.join(" "),

  "kind.title": ({ kind }, { title }) => title(kind),
  "kind.noun": ({ kind }, { noun }) => noun(kind),
  "kind.rules": ({ kind }, { about }) => about(kind).rules,
  "kind.tagline": ({ kind }, { about }) => about(kind).tagline,
  "kind.padHelp": ({ kind }, { about }) => about(kind).padHelp,
  "level.name": ({ level }) => LEVELS[level],
  "technique.name": ({ technique }, { techniqueName }) => capitalised(techniqueName(technique)),

  "request.noSeed": "Indica una semilla, como la fecha de hoy o un UUID aleatorio.",
  "request.notASize": ({ text }) => `«${text}» no es un tamaño. Escribe columnas por filas, como 8x8.`,
  "request.notWhole": ({ size }) => `${sizeName(size)} no es un tamaño. Usa números enteros, como 8x8.`,
  "request.notALevel": ({ text, levels }) => `«${text}» no es un nivel. Elige ${list(levels, "o")}.`,
  "request.tooSmall": ({ size, level, levels }) =>
    `${sizeName(size)} es demasiado pequeño para el nivel ${LEVELS[level]}. Elige el nivel ${list(
      levels.map((each) => `${LEVELS[each]} (${each})`),
      "o",
    )}, o un tamaño mayor.`,

  "code.notCanonical": ({ text }) => `«${text}» no es un código tal como los escribe dailygrid.`,
  "clues.malformed": ({ field }) => `El campo ${field} de los datos falta o no tiene la forma correcta.`,
  "clues.offTheBoard": ({ cell, size }) =>
    `El dato de ${cell.x},${cell.y} está fuera del tablero de ${sizeName(size)}.`,
  "move.illegal": ({ move }) => `«${move}» no es una jugada de este puzle.`,

  "input.example": ({ example }) => `Por ejemplo: ${example}`,
  "input.unknownForm": ({ example }) =>
    `No reconozco ese formato para este puzle. Escribe su código o sus filas. ${example}`,
  "input.severalPuzzles": ({ count }) => `Ese texto contiene ${number(count)} puzles. Envíalos uno por uno.`,
  "input.tooLong": ({ length, max }) => `Son ${number(length)} caracteres, y el límite es de ${number(max)}.`,

  "route.notADirection": ({ text, at }) =>
    `«${text}», en el carácter ${number(at + 1)}, no es una dirección. ${ROUTE_EXAMPLE}`,
  "route.looseCount": ({ text }) => `Al número «${text}» le falta una dirección. ${ROUTE_EXAMPLE}`,
  "route.tooShort": `Es demasiado corto para ser una ruta completa. ${ROUTE_EXAMPLE}`,
  "route.zeroCount": `El número de pasos no puede ser 0. ${ROUTE_EXAMPLE}`,
  "route.tooLong": ({ max }) => `En este tablero, una ruta puede tener ${number(max)} pasos como máximo.`,
  "technique.what if": "suposición",
  "technique.guess": "tanteo",
  "technique.mistake": "error",
};
