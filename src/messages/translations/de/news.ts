import type { news as english } from "../../en/news.ts";
import { inTurn } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { amount, dayCount, LEVELS, list, pointCount } from "./grammar.ts";

export const news: Translation<typeof english> = {
  "command.setupAnnounce": "Erste Lösungen, Führungswechsel, Bestzeiten und lange Serien ankündigen",
  "status.announces": "**Ankündigungen:** an. Ich sende höchstens acht am Tag, und sie pingen niemanden.",
  "status.announcesNot":
    "**Ankündigungen:** aus. Damit ich erste Lösungen, Führungswechsel und Bestzeiten feiere, nutze `/dailygrid setup announce:True`.",
  "setup.cannotAnnounce": "Meine Ankündigungen erscheinen ebenfalls dort, deshalb fallen sie aus.",

  "news.first": ({ player, kind, time, turn }, { title }) =>
    inTurn(turn, [
      `${player} löst ${title(kind)} heute vor allen anderen, in ${time}.`,
      `${player} legt bei ${title(kind)} mit ${time} vor.`,
      `Die erste Zeit bei ${title(kind)} steht: ${time}, von ${player}.`,
    ]),
  "news.firstUntimed": ({ player, kind }, { title }) =>
    `${player} löst ${title(kind)} heute vor allen anderen, ohne Zeit.`,
  "news.lead": ({ player, kind, time, margin, turn }, { title }) =>
    `${inTurn(turn, [`${player} geht bei ${title(kind)} mit ${time} in Führung`, `Führungswechsel bei ${title(kind)}: ${player} mit ${time}`, `${player} setzt sich bei ${title(kind)} mit ${time} an die Spitze`])}${margin ? `, ${margin}` : ""}.`,
  "news.leadUntimed": ({ player, kind, margin }, { title }) =>
    `${player} geht bei ${title(kind)} in Führung${margin ? `, ${margin}` : ""}.`,
  "news.bySeconds": ({ rival, seconds }) =>
    `${seconds <= 2 ? "nur " : ""}${amount(seconds, "Sekunde", "Sekunden")} vor ${rival}`,
  "news.byMinutes": ({ rival, time }) => `ganze ${time} vor ${rival}`,
  "news.byPoints": ({ rival, points, slips }) =>
    `${pointCount(points)} vor ${rival}${slips && ` (Abzug für ${slips})`}`,
  "news.pastUntimed": ({ rival }) => `vor ${rival} (ohne Zeit)`,
  "news.tie": ({ player, kind, time, rival }, { title }) =>
    `${player} ist bei ${title(kind)} auf die Sekunde so schnell wie ${rival}: ${time}. Geteilte Führung!`,
  "news.best": ({ player, kind, time, level, previous, turn }, { title }) =>
    inTurn(turn, [
      `Persönliche Bestzeit für ${player}: ${title(kind)} (${LEVELS[level]}) in ${time}, bisher ${previous}.`,
      `So schnell war ${player} bei ${title(kind)} (${LEVELS[level]}) noch nie: ${time} statt ${previous}.`,
    ]),
  "news.alsoBest": ({ level }) => `Dazu eine persönliche Bestzeit (${LEVELS[level]})!`,
  "news.streak": ({ player, days, turn }) =>
    inTurn(turn, [
      `${player} schafft ${dayCount(days)} in Serie!`,
      `Schon ${dayCount(days)}: Die Serie von ${player} hält!`,
    ]),
  "news.streaks": ({ players, days }) => `${list(players)} schaffen ${dayCount(days)} in Serie!`,
  "news.dare": ({ turn }) =>
    inTurn(turn, [
      "Schaffst du das schneller?",
      "Jetzt du!",
      "Geht da noch mehr?",
      "Wer ist als Nächstes dran?",
    ]),
  "news.dareClean": "Ohne Tipps und falsche Antworten liegst du mit jeder Zeit davor.",
};
