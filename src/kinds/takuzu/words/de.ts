import type { About, Controls } from "../../../messages/arguments.ts";
import type { Translation } from "../../../messages/message.ts";
import { amount, lineName, number, WHERE_THE_ID_IS } from "../../../messages/translations/de/grammar.ts";
import { sizeName } from "../../../shared/grid.ts";
import { cycleKeys, labels as sharedLabels, sentences as sharedSentences } from "../../binary/words/de.ts";
import type * as english from "./en.ts";

export const about: About = {
  title: "Takuzu",
  tagline: "Nullen und Einsen, nie drei am Stück.",
  rules:
    "Fülle jede Zeile und Spalte je zur Hälfte mit Nullen und Einsen, nie drei gleiche in Folge. Keine zwei Zeilen und keine zwei Spalten sind gleich.",
  padHelp: "Tippe einmal für 0, zweimal für 1 und noch einmal zum Löschen.",
};

export const controls: Controls = {
  gestures: "Einmal tippen: 0, zweimal: 1.",
  keys: `Pfeiltasten wählen ein Feld. ${cycleKeys("0", "1")}`,
  editorTip: about.padHelp,
};

export const sentences: Translation<typeof english.sentences> = {
  ...sharedSentences,
  "takuzu.unrulySeed": ({ example }) =>
    `Das ist ein Zufallsstartwert, aus dem nur Unruly selbst ein Rätsel machen kann. Nimm die Spiel-ID mit dem Doppelpunkt: Du findest sie ${WHERE_THE_ID_IS}. ${example}`,
  "takuzu.unrulyNotALetter": ({ text, example }) =>
    `In einer Unruly-ID stehen nach dem Doppelpunkt nur Buchstaben, nicht „${text}“. ${example}`,
  "takuzu.unrulyWrongLength": ({ count, size, example }) =>
    `Diese Unruly-ID beschreibt ${amount(count, "Feld", "Felder")}, aber ${sizeName(size)} hat ${number(size.width * size.height)}. ${example}`,
};

export const labels: Translation<typeof english.labels> = {
  ...sharedLabels,

  "rule.distinct": "Keine zwei Reihen gleich",
  "takuzu.count": ({ line, zeros, ones }) => `${lineName(line)}: ${zeros} × 0, ${ones} × 1`,
  "booklet.takuzuRules": ({ repeats, odd }) =>
    [
      "Fülle jede Zeile und Spalte je zur Hälfte mit 0 und 1, nie drei gleiche in Folge.",
      ...(odd ? ["Bei ungerader Länge kommt eine Ziffer einmal öfter vor."] : []),
      repeats ? "Zeilen und Spalten dürfen sich wiederholen." : "Keine Zeile oder Spalte kommt doppelt vor.",
    ].join(" "),

  "takuzu.gridHelp": "Nur die Vorgaben: 0, 1 und _ für ein freies Feld.",

  "editor.repeats": "Reihen dürfen sich wiederholen",
};
