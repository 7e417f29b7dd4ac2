import type { week as english } from "../../en/week.ts";
import type { Translation } from "../../message.ts";
import { amount, list, plural } from "./grammar.ts";

export const week: Translation<typeof english> = {
  "week.congratulations": ({ players, points }) =>
    `¡Felicidades, ${list(players)}! ${plural(players.length, "Ganaste", "Ganaron")} la semana pasada, con ${amount(points, "punto")}.`,
  "week.title": ({ count }) => (count === 1 ? "Campeón semanal" : "Victoria compartida"),
  "week.wellPlayed": "¡Bien jugado!",
  "week.place": ({ rank }) => `Puesto ${rank}`,
  "week.weekdays": "L M M J V S D",
  "week.starMeans": "ganó el día",
  "week.totals": ({ players, solves }) =>
    `${amount(players, "persona resolvió", "personas resolvieron")} ${amount(solves, "puzle diario", "puzles diarios")}.`,
  "week.alt": ({ dates }) => `Los mejores de la semana, ${dates}.`,
  "week.altPlace": ({ rank, name, points, daysWon }) =>
    `Puesto ${rank}: ${name}, ${amount(points, "punto")}${daysWon > 0 ? `, ${amount(daysWon, "día ganado", "días ganados")}` : ""}.`,
};
