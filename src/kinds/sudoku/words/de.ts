import type { About, Controls } from "../../../messages/arguments.ts";
import { capitalised, facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import {
  anyOf,
  cellCount,
  cellList,
  list,
  named,
  plural,
  quoted,
  WHERE_THE_ID_IS,
} from "../../../messages/translations/de/grammar.ts";
import { cellName, sizeName } from "../../../shared/grid.ts";
import { teaching } from "./de/teaching.ts";
import type * as english from "./en.ts";
import { type Houses, type Placed, type RuledOut, within } from "./houses.ts";

export const about: About = {
  title: "Sudoku",
  tagline: "Jede Ziffer an ihren Platz.",
  rules:
    "Fülle das Spielfeld so, dass jede Zeile, jede Spalte und jeder Block jede Ziffer genau einmal enthält.",
  padHelp: "Tippe auf ein Feld und dann auf seine Ziffer.",
};

const KEYS = "Pfeiltasten wählen ein Feld, eine Ziffer füllt es, die Rücktaste leert es.";

export const controls: Controls = {
  gestures: "Tippe auf ein Feld, dann auf eine Ziffer. „Notizen“ trägt sie klein ein.",
  keys: `${KEYS} N schaltet Notizen ein oder aus.`,
  editorTip: about.padHelp,
  editorKeys: KEYS,
};

const BOXES =
  "oben links,oben in der Mitte,oben rechts,links in der Mitte,in der Mitte,rechts in der Mitte,unten links,unten in der Mitte,unten rechts";

const inside = (...houses: Houses): string =>
  within(houses, {
    boxes: BOXES.split(",").map((place) => `im Block ${place}`),
    row: ["in Zeile", "in den Zeilen"],
    column: ["in Spalte", "in den Spalten"],
    list,
  });

const all = (digits: readonly number[]): string => list(digits.map(String));
const at = ({ cell, digit }: Placed): string => `${digit} auf ${cellName(cell)}`;
const gone = (ruledOut: RuledOut): string =>
  ruledOut.map(({ digits, cells }) => `${all(digits)} auf ${cellList(cells)}`).join("; ");

const NUDGES: Readonly<Record<english.Nudged, (where: string, digit: number) => string>> = {
  "last blank": (where) => `Nur eine Ziffer fehlt noch ${where}.`,
  "hidden single": (where) => `Eine Ziffer hat ${where} nur noch einen Platz.`,
  "naked single": (where) =>
    `Für ein Feld ${where} bleibt nur eine Ziffer. Prüfe auch seine Zeile und Spalte.`,
  pointing: (where, digit) =>
    `Wohin kann die ${digit} ${where}? Und welche Felder dieser Reihe scheiden damit aus?`,
  claiming: (where, digit) =>
    `Wohin kann die ${digit} ${where}? Und welche Felder dieses Blocks scheiden damit aus?`,
  "naked pair": (where) => `Zwei Felder ${where} teilen sich nur zwei Ziffern.`,
  "naked triple": (where) => `Drei Felder ${where} teilen sich nur drei Ziffern.`,
  "hidden pair": (where) => `Zwei Ziffern haben ${where} nur dieselben zwei Plätze.`,
  "hidden triple": (where) => `Drei Ziffern teilen sich ${where} nur drei Plätze.`,
  "x-wing": (where, digit) => `Vergleiche die Plätze für die ${digit} ${where}.`,
  swordfish: (where, digit) => `Vergleiche die Plätze für die ${digit} ${where}.`,
  "what if": (where) => `Probier eine Ziffer ${where} und spiel das durch, bis es nicht weitergeht.`,
  guess: (where) => `Hier lässt sich kein Feld mit einer kurzen Überlegung klären. Rate ${where}.`,
  mistake: (where) => `Mindestens eine deiner Ziffern ${where} ist falsch.`,
};

export const sentences: Translation<typeof english.sentences> = {
  "technique.last blank": "Letztes Feld",
  "technique.hidden single": "Versteckter Einer",
  "technique.naked single": "Nackter Einer",
  "technique.pointing": "Block-Reihe-Check",
  "technique.claiming": "Reihe-Block-Check",
  "technique.naked pair": "Nacktes Paar",
  "technique.hidden pair": "Verstecktes Paar",
  "technique.naked triple": "Nackter Drilling",
  "technique.hidden triple": "Versteckter Drilling",
  "technique.x-wing": "X-Wing",
  "technique.swordfish": "Swordfish",
  "technique.xy-wing": "XY-Wing",

  "sudoku.gridHelp": "Nur die vorgegebenen Ziffern und _ für ein freies Feld.",
  "sudoku.lastBlank": ({ cell, digit, house }) =>
    `${capitalised(inside(house))} fehlt nur die ${digit}, also gehört sie auf ${cellName(cell)}.`,
  "sudoku.hiddenSingle": ({ cell, digit, house, isLeft }) =>
    `Der einzige Platz für die ${digit} ${inside(house)} ist ${isLeft ? "jetzt " : ""}${cellName(cell)}.`,
  "sudoku.nakedSingle": ({ cell, digit, isLeft }) =>
    isLeft
      ? `Jetzt bleibt für ${cellName(cell)} nur die ${digit}.`
      : `Auf ${cellName(cell)} gehört die ${digit}, denn alle anderen Ziffern stehen schon in Zeile, Spalte oder Block dieses Feldes.`,
  "sudoku.locked": ({ houses, crossing, digit, cells }) =>
    `${capitalised(inside(...houses))} muss die ${digit} auf ${anyOf(cells)} stehen, also nirgends sonst ${inside(...crossing)}.`,
  "sudoku.nakedSet": ({ houses, digits, cells }) =>
    `Auf ${cellList(cells)} passen nur ${all(digits)}, also stehen diese nirgends sonst ${inside(...houses)}.`,
  "sudoku.hiddenSet": ({ houses, digits, cells }) =>
    `${capitalised(inside(...houses))} passen ${all(digits)} nur auf ${cellList(cells)}, wo für andere Ziffern kein Platz bleibt.`,
  "sudoku.fish": ({ houses, crossing, digit }) =>
    `${capitalised(inside(...houses))} kann die ${digit} nur ${inside(...crossing)} stehen, dort also nirgends sonst.`,
  "sudoku.xyWing": ({ cell, cases, digit }) =>
    `Auf ${cellName(cell)} steht ${cases.map(({ held, wing }) => `die ${held} und damit die ${digit} auf ${cellName(wing)}`).join(", oder ")}.`,
  "sudoku.leadsTo": (tried) =>
    tried.forced.length > 0
      ? `Die ${at(tried)} würde ${list(tried.forced.map(at))} erzwingen. Dann bliebe ${tried.end}.`
      : `Mit der ${at(tried)} bliebe ${tried.end}.`,
  "sudoku.noDigit": ({ cell }) => `keine Ziffer für ${cellName(cell)}`,
  "sudoku.noPlace": ({ house, digit }) => `kein Platz für die ${digit} ${inside(house)}`,
  "sudoku.rulesOut": ({ ruledOut }) => `Das schließt ${gone(ruledOut)} aus.`,
  "sudoku.inBrief": ({ technique, cells, ruledOut }, { techniqueName }) =>
    `${capitalised(techniqueName(technique))} (${cellList(cells)}): Das schließt ${gone(ruledOut)} aus.`,
  "sudoku.guess": (guess) =>
    `Hier lässt sich kein Feld mit einer kurzen Überlegung klären, also wird geraten: Eine ${at(guess)} führt zu einer Lösung.`,
  "sudoku.nudge": ({ technique, houses, digit }) => NUDGES[technique](inside(...houses), digit),
  "sudoku.nudgePivot": ({ cell }) =>
    `Für ${cellName(cell)} bleiben zwei Ziffern. Probier beide und achte darauf, welche Ziffer sie beide ausschließen.`,

  "sudoku.repeated": ({ house, digit, cells }) =>
    `Die ${digit} steht mehrfach ${inside(house)}, auf ${cellList(cells)}.`,
  "sudoku.mistake": ({ cells, reason, more }) =>
    `${cellList(cells)} ${plural(cells.length, "ist", "sind")} falsch. ${reason}${more ? " Auch an anderer Stelle steckt noch ein Fehler." : ""}`,
  "sudoku.firstMistake": (mark) => `Die ${at(mark)} ist falsch.`,
  "sudoku.goBack": "Geh zurück zum letzten richtigen Spielstand.",
  "sudoku.goBackToSee":
    "Geh zurück zum letzten richtigen Spielstand, dann zeige ich dir dort den nächsten Schritt.",
  "sudoku.cluesContradict": ({ end }) => `Folgt man den Vorgaben, bleibt ${end}.`,
  "sudoku.everyWayFails": "Wie man die übrigen Felder auch füllt, am Ende wiederholt sich immer eine Ziffer.",
  "sudoku.givenChanged": ({ cell, digit }) =>
    `Die ${digit} auf ${cellName(cell)} ist vorgegeben und lässt sich nicht ändern.`,
  "sudoku.incomplete": ({ cells }) =>
    `Es ${plural(cells.length, "ist", "sind")} noch ${cellCount(cells.length)} frei: ${named(cells)}.`,
  "sudoku.description": ({ size, rows }) =>
    `Sudoku, ${sizeName(size)}. ${rows.map((row, y) => `Zeile ${y + 1}: ${row.map((digit) => digit || "frei").join(" ")}.`).join(" ")}`,

  "sudoku.wrongSize": ({ size }) =>
    `Ein Sudoku hat 4x4, 6x6 oder 9x9 Felder, ${sizeName(size)} geht also nicht.`,
  "sudoku.useDigits": ({ side }) => `Nimm 1 bis ${side} oder . für ein freies Feld.`,
  "sudoku.strayInId": ({ text, size }) =>
    `${quoted(text)} hat in der ID eines ${sizeName(size)}-Sudokus keine Bedeutung. Kopiere die ganze ID noch einmal.`,
  "sudoku.wrongIdLength": ({ count, size }) =>
    `Diese ID beschreibt ${cellCount(count)}, ein ${sizeName(size)}-Gitter hat aber ${size.width * size.height}. Kopiere die ganze ID noch einmal.`,
  "sudoku.soloSeed": `Das ist ein Zufallsstartwert, aus dem nur Solo selbst ein Rätsel machen kann. Nimm die Spiel-ID mit dem Doppelpunkt: Du findest sie ${WHERE_THE_ID_IS}.`,
  "sudoku.soloVariant":
    "Dieses Solo hat andere Regeln oder andere Blöcke. Gelesen werden nur die gewöhnlichen 2x2, 2x3 und 3x3, nicht X, Jigsaw oder Killer.",
};

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  "sudoku.rule.row": "Jede Ziffer einmal pro Zeile",
  "sudoku.rule.column": "Einmal pro Spalte",
  "sudoku.rule.box": "Einmal pro Block",
  "sudoku.cell": ({ cell, digit, given, notes }) =>
    facts(
      cellName(cell),
      String(digit || "frei"),
      given && "vorgegeben",
      notes.length > 0 && `Notizen ${notes.join(" ")}`,
    ),
  "sudoku.brush": "Vorgaben",
};
