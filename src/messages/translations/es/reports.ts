import type { reports as english } from "../../en/reports.ts";
import type { Translation } from "../../message.ts";
import { amount, fullDate, number } from "./grammar.ts";

export const reports: Translation<typeof english> = {
  "activity.title": "Las últimas cuatro semanas",
  "activity.none": "Nadie ha resuelto aquí un puzle diario en ese tiempo.",
  "activity.total": ({ players, solves }) =>
    `**${amount(players, "persona")}** y **${amount(solves, "puzle diario resuelto", "puzles diarios resueltos")}**.`,
  "activity.cameBack": ({ playedBefore, cameBack, percent }) =>
    `**Volvieron ${number(cameBack)} de ${number(playedBefore)}** (${percent}%): jugaron en los últimos 7 días, y también en los 7 anteriores.`,
  "activity.tooSoon": "Cuando lleven más de una semana jugando, te diré cuántas personas volvieron.",
  "activity.day": ({ date }) => `${date.slice(8)}/${date.slice(5, 7)}`,
  "activity.players": "Personas",
  "activity.solves": "Puzles",
  "activity.about": "Las barras muestran personas. /dailygrid export da todos los resultados.",

  "command.export": "Descarga los resultados de este servidor para una hoja de cálculo",
  "command.exportWhen": "Un día, semana, mes o intervalo, como del 4 al 10 de enero. Por defecto, todo",
  "export.done": ({ count, from, to }) =>
    `Este archivo tiene ${amount(count, "resultado")}, del ${fullDate(from)}${from === to ? "" : ` al ${fullDate(to)}`}.`,
  "export.about": ({ zone }) =>
    `Las horas son de ${zone}. Un resultado no tiene puesto si está anulado, o si el jugador está vetado o se fue. El archivo incluye los nombres de tus miembros: compártelo con cuidado.`,
  "export.empty": "Este servidor no tiene resultados en esas fechas.",
  "export.busy": "Aún estoy preparando el último archivo de este servidor. Prueba de nuevo cuando llegue.",
  "export.tooLarge": ({ max, range }) =>
    `Eso supera los ${number(max)} resultados que caben en un archivo. Lo más reciente que cabe es: ${range}. Escribe eso en la opción «when» y luego pide los días anteriores.`,
  "export.dayTooLarge": ({ max, date }) =>
    `Solo el ${fullDate(date)} ya supera los ${number(max)} resultados que caben en un archivo. Quien mantiene este bot puede sacarlos de su base de datos.`,
};
