import type { About, Controls } from "../../../messages/arguments.ts";
import type { Translation } from "../../../messages/message.ts";
import { cellList, offTheBoard } from "../../../messages/translations/de/grammar.ts";
import { cellName } from "../../../shared/grid.ts";
import { cycleKeys, labels as sharedLabels, sentences as sharedSentences } from "../../binary/words/de.ts";
import type * as english from "./en.ts";

export const about: About = {
  title: "Tango",
  tagline: "Bring Sonnen und Monde ins Lot.",
  noun: "Tango-Rätsel",
  rules:
    "Fülle jede Zeile und Spalte je zur Hälfte mit Sonnen und Monden, nie drei gleiche in Folge. Felder mit = dazwischen sind gleich, mit × verschieden.",
  padHelp: "Tippe einmal für eine Sonne, zweimal für einen Mond und noch einmal zum Löschen.",
};

export const controls: Controls = {
  gestures: "Einmal tippen: Sonne, zweimal: Mond.",
  keys: `Pfeiltasten wählen ein Feld. ${cycleKeys("S", "M")}`,
  editorTip: about.padHelp,
  editorKeys: `Pfeiltasten wählen ein Feld, mit Umschalt ändern sie das Zeichen auf dieser Seite. ${cycleKeys("S", "M")}`,
};

export const sentences: Translation<typeof english.sentences> = {
  ...sharedSentences,
  "tango.notASign": ({ text }) => `„${text}“ ist kein Zeichen. Setz = oder x zwischen zwei Felder.`,
  "tango.signOffTheBoard": ({ text, cell, size }) =>
    `In „${text}“ liegt ${cellName(cell)} ${offTheBoard(size)}.`,
  "tango.signAstray": ({ y }) =>
    `Ein Zeichen in oder unter Zeile ${y + 1} steht nicht eindeutig zwischen zwei Feldern. Rück es zurecht oder liste die Zeichen nach dem Gitter auf.`,
  "tango.signsExample": "Zeichen schreibt man so: a3=b3,a4xa5",
};

export const labels: Translation<typeof english.labels> = {
  ...sharedLabels,

  "rule.signs": "=\u00a0heißt gleich, ×\u00a0verschieden",

  "field.signs": "Zeichen",
  "tango.gridHelp": "Nur die Vorgaben: S für Sonne, M für Mond und ein Punkt für ein freies Feld.",
  "fieldHelp.signs": "a1=b1, wenn zwei Felder gleich sind, und a1xa2, wenn sie verschieden sind.",
  "scan.doubt.sign": ({ cells }) => `Prüfe, ob zwischen ${cellList(cells)} ein Zeichen steht.`,

  "editor.brush.signs": "Zeichen",
  "editor.tip.signs": "Tippe zwischen zwei Felder: einmal für =, zweimal für × und noch einmal zum Löschen.",
};
