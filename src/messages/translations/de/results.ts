import type { results as english } from "../../en/results.ts";
import type { Translation } from "../../message.ts";
import { LEVELS, number } from "./grammar.ts";

const soFar = (isOpen: boolean) => (isOpen ? "Bisher" : "An dem Tag");

export const results: Translation<typeof english> = {
  "result.alone": ({ isOpen }) =>
    isOpen ? "Du hast es hier zuerst gelöst! Wer schlägt dich?" : "Nur du hast es an dem Tag hier gelöst",
  "result.leads": ({ players, isOpen }) =>
    `${isOpen ? "Du führst! Bisher" : "Gewonnen! An dem Tag"} Platz 1 von ${number(players)}`,
  "result.place": ({ rank, players, isOpen }) =>
    `${soFar(isOpen)} Platz ${number(rank)} von ${number(players)}`,
  "result.oneOf": ({ players, isOpen }) =>
    `${soFar(isOpen)} haben es hier ${number(players)} gelöst, auch du`,
  "result.mayChange": "Die Plätze können sich noch ändern.",
  "result.noServer": "Öffne dieses Tagesrätsel auf deinem Server, um deinen Platz zu sehen.",
  "result.unnamed": "Ein Mitglied",
  "result.spread": ({ from, to }) => `Alle Zeiten, von ${from} bis ${to}`,
  "result.spreadKey": "Die Balken zeigen alle Zeiten.",

  "result.best": ({ level, previous }) =>
    `Bestzeit! Dein Rekord auf Stufe „${LEVELS[level]}“ war ${previous}.`,
  "result.usual": ({ level, usual }) => `Auf Stufe „${LEVELS[level]}“ brauchst du meist ${usual}.`,
  "result.quicker": ({ level, usual, gap }) =>
    `${gap} schneller als deine üblichen ${usual} auf Stufe „${LEVELS[level]}“.`,
  "result.slower": ({ level, usual, gap }) =>
    `${gap} langsamer als deine üblichen ${usual} auf Stufe „${LEVELS[level]}“.`,
  "result.setDone": ({ solved, time }) =>
    `Für heute geschafft: ${number(solved)} Rätsel${time ? ` in ${time}` : ""} gelöst.`,

  "result.key": ({ entries }) => `Dein Verlauf: ${entries.join(", ")}`,
  "key.headway": "Fortschritt",
  "key.thought": "Nachdenken",
  "key.mistake": "Irrweg",
  "key.hint": "Tipp",
};
