import { dateRangeIn } from "../../date-range.ts";
import type { standings as english } from "../../en/standings.ts";
import { capitalised } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { amount, fullDate, list, longDate, monthAndYear, number } from "./grammar.ts";

export const standings: Translation<typeof english> = {
  "command.leaderboardWhen":
    "Un día, semana, mes o intervalo, como ayer, la semana pasada, junio o del 4 al 10 de enero",
  "command.champions": "Mira quién ganó cada semana y cada mes en este servidor",

  "period.today": "Hoy",
  "period.week": "Esta semana",
  "period.month": "Este mes",
  "period.all": "Desde siempre",
  "span.today": ({ date }) => `${capitalised(longDate(date))} de ${date.slice(0, 4)}`,
  "span.week": ({ date }) => `Semana del ${fullDate(date)}`,
  "span.month": ({ date }) => capitalised(monthAndYear(date)),
  "span.range": dateRangeIn("es"),
  "previous.today": "Ayer",
  "previous.week": "Semana pasada",
  "previous.month": "Mes pasado",
  "button.earlier": "Antes",
  "button.later": "Después",
  "button.latest": "Actual",

  "measure.points": "puntos",
  "measure.wins": "victorias",
  "measure.time": "tiempo",
  "measure.streak": "racha",
  "leaderboard.streaks": "Rachas",
  "leaderboard.aboutStreaks": "Cualquier puzle diario mantiene la racha. Así están hoy las rachas.",
  "leaderboard.allPuzzles": "todos los puzles",
  "leaderboard.practice": ({ points }) => `${amount(points, "punto")} de práctica`,
  "leaderboard.empty": "No hay nadie en esta clasificación.",
  "leaderboard.beFirst": "Aún no hay nadie en esta clasificación. Resuelve un puzle diario para estrenarla.",
  "leaderboard.join": "Basta un puzle diario resuelto para entrar en esta clasificación.",
  "leaderboard.about.points": "Va primero quien tiene más puntos. En caso de empate, gana el mejor tiempo.",
  "leaderboard.withPractice": "Se incluyen los puntos de práctica.",
  "leaderboard.about.wins": "Una victoria es un primer puesto en un puzle diario de este servidor.",
  "leaderboard.openWins": "Las de hoy aún no son definitivas.",
  "leaderboard.about.time": ({ needed }) =>
    `Se compara con el tiempo habitual del servidor en los mismos puzles. Solo cuentan los resueltos sin pistas ni respuestas incorrectas, y necesitas ${number(needed)} para entrar en la clasificación.`,
  "leaderboard.tooFew": ({ player, count, needed }) =>
    `${player} lleva ${number(count)} de ${amount(needed, "puzle necesario", "puzles necesarios")} para entrar.`,
  "leaderboard.wins": ({ count }) => amount(count, "victoria"),
  "leaderboard.solves": ({ count }) => amount(count, "puzle"),
  "leaderboard.notBegun": ({ date }) =>
    `Empieza el ${longDate(date)}. Desde ese día cuenta cada puzle diario.`,
  "leaderboard.runsUntil": ({ date }) => `Sigue en juego: el último día es el ${longDate(date)}.`,
  "pace.quicker": ({ percent }) => `${percent}% más rápido`,
  "pace.slower": ({ percent }) => `${percent}% más lento`,
  "pace.even": "a la par",
  "leaderboard.page": ({ page, pages }) => `Página ${page} de ${pages}`,

  "placing.points": ({ points }) => `${number(points)} pts`,
  "placing.average": ({ time }) => `prom. ${time}`,
  "placing.wrong": ({ count }) => amount(count, "error", "errores"),
  "placing.untimed": ({ count }) => `${number(count)} sin tiempo`,
  "placing.streakBonus": "bono de racha",

  "champions.title.week": "Campeones semanales",
  "champions.title.month": "Campeones mensuales",
  "champions.button.week": "Semanas",
  "champions.button.month": "Meses",
  "champions.names": ({ players }) => list(players),
  "champions.none.week":
    "No hay campeones que mostrar. Cada semana se decide al terminar, el domingo por la noche.",
  "champions.none.month": "No hay campeones que mostrar. Cada mes se decide al terminar.",
};
