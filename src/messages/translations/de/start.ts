import type { start as english } from "../../en/start.ts";
import type { Translation } from "../../message.ts";

export const start: Translation<typeof english> = {
  "start.notYet":
    "Deine Zeit läuft, sobald du das Rätsel zum ersten Mal siehst. Der Link ist nur für dich und gilt einen Tag lang.",
  "start.notStarted": "noch nicht begonnen",
  "start.howToPlay": "So geht’s",
  "start.clock": "Deine Zeit läuft, sobald du „Start“ drückst.",
  "start.inRace": "Lies die Regeln jetzt: Sobald das Rennen startet, läuft die Zeit für alle.",
  "start.scoring": ({ percent }) =>
    `Die schnellste Lösung ohne Tipp gewinnt, denn jeder Tipp kostet ${percent}\u00a0% der Punkte. Lies in Ruhe: Deine Zeit läuft erst, wenn du ein Rätsel öffnest.`,
};
