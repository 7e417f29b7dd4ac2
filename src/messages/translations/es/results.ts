import type { results as english } from "../../en/results.ts";
import { capitalised } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { amount, LEVELS, number, place } from "./grammar.ts";

const soFar = (isOpen: boolean) => (isOpen ? "por ahora" : "ese día");

export const results: Translation<typeof english> = {
  "result.alone": ({ isOpen }) =>
    isOpen ? "¡Nadie lo resolvió antes aquí! ¿Quién te supera?" : "Solo tú lo resolviste aquí ese día",
  "result.leads": ({ players, isOpen }) =>
    `${isOpen ? "¡Vas ganando!" : "¡Ganaste!"} ${capitalised(place(1, players))} ${soFar(isOpen)}`,
  "result.place": ({ rank, players, isOpen }) => `${capitalised(place(rank, players))} aquí ${soFar(isOpen)}`,
  "result.oneOf": ({ players, isOpen }) =>
    `Estás entre los ${number(players)} que lo resolvieron aquí ${isOpen ? "hasta ahora" : "ese día"}`,
  "result.mayChange": "Los puestos aún pueden cambiar.",
  "result.noServer": "Abre este puzle diario en tu servidor para ver tu puesto.",
  "result.unnamed": "Un miembro",
  "result.spread": ({ from, to }) => `Todos los tiempos, de ${from} a ${to}`,
  "result.spreadKey": "Las barras muestran todos los tiempos.",

  "result.best": ({ level, previous }) =>
    `¡Récord personal! El anterior en nivel ${LEVELS[level]} era ${previous}.`,
  "result.usual": ({ level, usual }) => `Tu tiempo habitual en nivel ${LEVELS[level]} es ${usual}.`,
  "result.quicker": ({ level, usual, gap }) =>
    `${gap} menos que tu ${usual} habitual en nivel ${LEVELS[level]}.`,
  "result.slower": ({ level, usual, gap }) =>
    `${gap} más que tu ${usual} habitual en nivel ${LEVELS[level]}.`,
  "result.setDone": ({ solved, time }) =>
    `Completaste los de hoy: ${amount(solved, "puzle resuelto", "puzles resueltos")}${time ? ` en ${time}` : ""}.`,

  "result.key": ({ entries }) => `De principio a fin: ${entries.join(", ")}`,
  "key.headway": "progreso",
  "key.thought": "pensando",
  "key.mistake": "error",
  "key.hint": "pista",
};
