import type { today as english } from "../../en/today.ts";
import { facts } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { list, number } from "./grammar.ts";

export const today: Translation<typeof english> = {
  "command.today": "Mira quién ha resuelto aquí los puzles de hoy, y en cuánto tiempo",
  "today.pointer": "Tabla completa: `/today`",
  "today.title": "Resultados de hoy",
  "today.beFirst": "Nadie ha resuelto un puzle hoy. ¡Elige uno y estrena la tabla!",
  "today.unsolved": ({ kinds }, { title }) =>
    `Nadie ha resuelto todavía ${list(kinds.map(title), "o")}. ¡Adelántate!`,
  "today.order": "Primero los puntos, luego el tiempo.",
  "today.seeAll": ({ count }) => `Ver los ${number(count)}`,
  "today.everyPuzzle": "Todos los puzles",

  "rivalry.leads": ({ leader, chaser, score }) => `${leader} le gana a ${chaser} ${score}.`,
  "rivalry.oneBehind": "¡Una victoria bastaría para empatar!",
  "rivalry.level": ({ player, rival }) => `${list([player, rival])} van a la par.`,
  "rivalry.nextLeads": "¡La próxima victoria desempata!",
  "rivalry.record": ({ won, lost, tied }) =>
    facts(`ganó ${number(won)}`, `perdió ${number(lost)}`, tied > 0 && `empató ${number(tied)}`),
  "rivalry.overall": ({ player, record }) => `${player} ${record}:`,
  "rivalry.lately": ({ count, record }) => `🕒 Últimos ${count} puzles · ${record}`,
  "rivalry.about":
    "En los puzles diarios que ambos resolvieron en este servidor. Deciden los puntos, y luego el tiempo.",
  "rivalry.none": ({ player, rival }) =>
    `${list([player, rival])} aún no tienen aquí un puzle diario en común. ¡Con el primero empieza la rivalidad!`,
  "rivalry.elsewhere":
    "Usa este comando en un servidor que compartas con esa persona para ver quién va ganando.",
  "rivalry.bot":
    "Los bots no juegan, así que no tienen estadísticas. ¡Elige a una persona y mira quién va ganando!",
};
