import type { today as english } from "../../en/today.ts";
import { facts } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { list, number } from "./grammar.ts";

export const today: Translation<typeof english> = {
  "command.today": "Ansehen, wer hier die heutigen Rätsel gelöst hat und wie schnell",
  "today.pointer": "Alle Ergebnisse: `/today`",
  "today.title": "Ergebnisse von heute",
  "today.beFirst": "Heute hat noch niemand ein Rätsel gelöst. Such dir eins aus und mach den Anfang!",
  "today.unsolved": ({ kinds }, { title }) =>
    `Noch niemand hat ${list(kinds.map(title), "oder")} gelöst. Mach den Anfang!`,
  "today.order": "Erst zählen die Punkte, dann die Zeit.",
  "today.seeAll": ({ count }) => `Alle ${number(count)}`,
  "today.everyPuzzle": "Alle Rätsel",

  "rivalry.leads": ({ leader, chaser, score }) => `${leader} führt ${score} gegen ${chaser}.`,
  "rivalry.oneBehind": "Ein Sieg reicht zum Ausgleich!",
  "rivalry.level": ({ player, rival }) => `${player} und ${rival} liegen gleichauf.`,
  "rivalry.nextLeads": "Der nächste Sieg bringt die Führung!",
  "rivalry.record": ({ won, lost, tied }) =>
    facts(`${number(won)} gewonnen`, `${number(lost)} verloren`, tied > 0 && `${number(tied)} remis`),
  "rivalry.overall": ({ player, record }) => `Bilanz von ${player}: ${record}`,
  "rivalry.lately": ({ count, record }) => `🕒 Letzte ${count} Rätsel · ${record}`,
  "rivalry.about":
    "Aus den Tagesrätseln, die beide auf diesem Server gelöst haben. Erst zählen die Punkte, dann die Zeit.",
  "rivalry.none": ({ player, rival }) =>
    `Für ${player} und ${rival} zählt hier noch kein gemeinsames Tagesrätsel. Löst dasselbe, und das Duell beginnt!`,
  "rivalry.elsewhere": "Frag auf einem gemeinsamen Server, um zu sehen, wer von euch vorn liegt.",
  "rivalry.bot":
    "Bots spielen nicht und haben daher keine Statistik. Wähle eine Person und sieh, wer vorn liegt!",
};
