import type { reports as english } from "../../en/reports.ts";
import type { Translation } from "../../message.ts";
import { amount, dateWithYear, number, percentage, plural } from "./grammar.ts";

export const reports: Translation<typeof english> = {
  "activity.title": "Die letzten vier Wochen",
  "activity.none": "In dieser Zeit hat hier niemand ein Tagesrätsel gelöst.",
  "activity.total": ({ players, solves }) =>
    `**${amount(players, "Person", "Personen")}** ${plural(players, "hat", "haben")} **${number(solves)} Tagesrätsel** gelöst.`,
  "activity.cameBack": ({ playedBefore, cameBack, percent }) =>
    `**Wiedergekommen: ${number(cameBack)} von ${number(playedBefore)}** (${percentage(percent)}). Sie haben in den letzten 7 Tagen gespielt, und auch in den 7 davor.`,
  "activity.tooSoon":
    "Sobald länger als eine Woche gespielt wurde, sage ich dir, wie viele wiedergekommen sind.",
  "activity.day": ({ date }) => `${date.slice(8)}.${date.slice(5, 7)}.`,
  "activity.players": "Spieler",
  "activity.solves": "Gelöst",
  "activity.about": "Die Balken zeigen die Spieler. /dailygrid export liefert alle Ergebnisse.",

  "command.export": "Die Ergebnisse dieses Servers als Tabelle herunterladen",
  "command.exportWhen": "Tag, Woche, Monat oder Zeitraum, etwa 4. bis 10. Januar. Ohne Angabe: alles",
  "export.done": ({ count, from, to }) =>
    `Diese Datei enthält ${amount(count, "Ergebnis", "Ergebnisse")} vom ${dateWithYear(from)}${from === to ? "" : ` bis zum ${dateWithYear(to)}`}.`,
  "export.about": ({ zone }) =>
    `Die Uhrzeiten gelten für ${zone}. Ein Ergebnis hat keine Platzierung, wenn es gestrichen ist oder die Person gesperrt ist oder den Server verlassen hat. Die Datei nennt deine Mitglieder, also teile sie mit Bedacht.`,
  "export.empty": "Dieser Server hat für diese Tage keine Ergebnisse.",
  "export.busy": "Ich erstelle noch die letzte Datei dieses Servers. Versuch es wieder, sobald sie da ist.",
  "export.tooLarge": ({ max, range }) =>
    `Das sind mehr als die ${number(max)} Ergebnisse, die in eine Datei passen. Der neueste Teil, der passt, ist: ${range}. Gib das unter „when“ an und exportiere danach die Tage davor.`,
  "export.dayTooLarge": ({ max, date }) =>
    `Allein der ${dateWithYear(date)} hat mehr als die ${number(max)} Ergebnisse, die in eine Datei passen. Wer diesen Bot betreibt, kann sie aus der Datenbank holen.`,
};
