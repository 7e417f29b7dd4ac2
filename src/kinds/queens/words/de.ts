// queen: Dame · region: Gebiet · cross: Kreuz · place: Platz
import type { About, Controls } from "../../../messages/arguments.ts";
import { facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import {
  anyOf,
  cellList,
  counted,
  list,
  MAX_CELLS_NAMED,
  numberWord,
  plural,
} from "../../../messages/translations/de/grammar.ts";
import { cellName, sizeName } from "../../../shared/grid.ts";
import {
  type Argument,
  type Link,
  MAX_DESCRIBED,
  type Nudged,
  namesOf,
  spelt,
  type Units,
} from "./arguments.ts";
import { teaching } from "./de/teaching.ts";
import type * as english from "./en.ts";

export const about: About = {
  title: "Queens",
  tagline: "Eine Dame pro Farbe, mit Abstand.",
  noun: "Queens-Rätsel",
  typed: "Damen, Königinnen",
  rules:
    "Setz in jede Zeile, jede Spalte und jedes Gebiet eine Dame. Damen dürfen sich nicht berühren, auch nicht über Eck.",
  padHelp:
    "Tippe einmal für eine Dame, zweimal für ein Kreuz und noch einmal zum Löschen. Ein grüner Button führt den Tipp aus.",
};

export const controls: Controls = {
  gestures: "Einmal tippen: Kreuz, zweimal: Dame. Ziehen setzt viele Kreuze.",
  keys: "Pfeiltasten wählen ein Feld, mit Umschalt setzen sie Kreuze. Enter schaltet weiter, Q setzt eine Dame, X ein Kreuz, und die Rücktaste löscht.",
  editorKeys:
    "Pfeiltasten wählen ein Feld, mit Umschalt ziehen sie ein Gebiet mit. Enter wirkt wie ein Tippen, und ein Buchstabe ordnet das Feld diesem Gebiet zu.",
};

/** The plurals are in the dative, as every sentence has them. */
const NOUNS = {
  region: ["Gebiet", "den Gebieten"],
  row: ["Zeile", "den Zeilen"],
  column: ["Spalte", "den Spalten"],
} as const;
const MARKS = { blank: "frei", cross: "Kreuz", queen: "Dame" };

function named(units: Units): string {
  const [one, many] = NOUNS[units.type];
  return `${plural(units.at.length, one, many)} ${list(namesOf(units))}`;
}

function link({ cells, isQueen, unit, within }: Link): string {
  if (isQueen) return `eine Dame auf ${cellList(cells)} (einziger Platz in ${named(unit)})`;
  const reason = within
    ? `die Dame von ${named(unit)} steht in ${named(within)}`
    : `damit in ${named(unit)} Platz bleibt`;
  return `${plural(cells.length, "ein Kreuz", "Kreuze")} auf ${cellList(cells)} (${reason})`;
}

const outcome = ({ chain, unit }: Argument): string =>
  chain.length > 0
    ? `erzwingt ${chain.map(link).join(", dann ")}. So bleibt in ${named(unit)} kein Platz.`
    : `lässt in ${named(unit)} keinen Platz.`;

const NUDGES: Readonly<Record<Nudged, (unit: Units) => string>> = {
  "last place": (unit) => `Sieh dir ${named(unit)} an. Wo kann die Dame noch stehen?`,
  overlap: (unit) =>
    `Alle freien Plätze in ${named(unit)} liegen in ${unit.type === "region" ? "einer Zeile oder Spalte" : "einem Gebiet"}. Was schließt das aus?`,
  blocking: (unit) =>
    `Sieh dir die freien Plätze in ${named(unit)} an. Von wo würde eine Dame sie alle bedrohen?`,
  confinement: (unit) =>
    `Betrachte die Plätze in ${named(unit)} zusammen. Wie viel Platz bleibt diesen Damen?`,
  "what if": (unit) => `Probier eine Dame, die ${named(unit)} einengt, und verfolge, was sie erzwingt.`,
  guess: (unit) => `Hier lässt sich kein Feld mit einer kurzen Überlegung klären. Rate in ${named(unit)}.`,
  mistake: (unit) => `Mindestens einer deiner Einträge in ${named(unit)} ist falsch.`,
};

export const sentences: Translation<typeof english.sentences> = {
  "queens.singleCell": ({ cells, unit }) =>
    `${named(unit)} hat nur ein Feld, also steht die Dame auf ${cellList(cells)}.`,
  "queens.lastPlace": ({ cells, unit }) =>
    `Alle anderen Felder in ${named(unit)} scheiden aus, also steht die Dame auf ${cellList(cells)}.`,
  "queens.overlap": ({ cells, unit, within }) =>
    `Die Dame von ${named(unit)} kann nur in ${named(within)} stehen, wo keine zweite Platz hat. Streich ${cellList(cells)}.`,
  "queens.blocking": ({ cells, unit, places }) =>
    `Die Dame von ${named(unit)} steht auf ${anyOf(places)} und bedroht in jedem Fall ${cellList(cells)}. Streich ${plural(cells.length, "dieses Feld", "diese Felder")}.`,
  "queens.confinement": ({ cells, unit, within }) =>
    `Die ${numberWord(unit.at.length)} Damen aus ${named(unit)} können nur in ${named(within)} stehen, wo keine weitere Platz hat. Streich ${cellList(cells)}.`,
  "queens.whatIf": (step) => `Eine Dame auf ${cellList(step.cells)} ${outcome(step)} Streich dieses Feld.`,
  "queens.guess": ({ cells }) =>
    `Hier lässt sich kein Feld mit einer kurzen Überlegung klären, also wird geraten: Eine Dame auf ${cellList(cells)} führt zu einer Lösung.`,
  "queens.nudge": ({ technique, unit }) => NUDGES[technique](unit),

  "queens.shared": ({ cells, unit }) =>
    `${named(unit)} hat ${numberWord(cells.length)} Damen (${cellList(cells, MAX_CELLS_NAMED)}), darf aber nur eine haben.`,
  "queens.touching": ({ cells }) => `Die Damen auf ${cellList(cells)} berühren sich.`,
  "queens.crossedOut": ({ unit }) => `${named(unit)} ist ganz gestrichen, braucht aber eine Dame.`,
  "queens.wrongMark": ({ cells, isQueen }) =>
    `${isQueen ? "Die Dame" : "Das Kreuz"} auf ${cellList(cells)} ist falsch.`,
  "queens.leadsTo": (argument) => `Dieser Eintrag ${outcome(argument)}`,
  "queens.moreMistakes": "Auch an anderer Stelle steckt noch ein Fehler.",
  "queens.goBack": "Geh zurück zum letzten richtigen Spielstand.",
  "queens.thenSee": ({ step }) => `Dort kommst du so weiter: ${step}`,
  "queens.cluesContradict": ({ unit }) =>
    `Folgt man den Regeln, bleibt in ${named(unit)} kein Platz für eine Dame.`,
  "queens.everyWayFails": "Jede Aufstellung der Damen verletzt am Ende eine Regel.",
  "queens.incomplete": ({ count, unit }) =>
    `Es ${plural(count, "fehlt", "fehlen")} noch ${counted(count, "eine Dame", "Damen")}. In ${named(unit)} steht keine.`,

  "queens.description": ({ size, rows, queens, crosses }) =>
    `Queens, ${sizeName(size)}. Gebiete, Zeile für Zeile: ${spelt(rows)}. Damen: ${cellList(queens, MAX_DESCRIBED) || "keine"}. Kreuze: ${cellList(crosses, MAX_DESCRIBED) || "keine"}.`,

  "field.regions": "Gebiete",
  "fieldHelp.regions":
    "Zeile für Zeile, ein Buchstabe je Feld. Die Felder eines Gebiets haben denselben Buchstaben.",

  "queens.badSize": ({ size, min, max }) =>
    `Das Spielfeld muss quadratisch sein, mit ${min} bis ${max} Feldern pro Seite. ${sizeName(size)} geht also nicht.`,
  "queens.regionCount": ({ count, side }) =>
    `Das Spielfeld hat ${counted(count, "ein Gebiet", "Gebiete")}, braucht aber ${numberWord(side)}: so viele wie Zeilen.`,
  "queens.strayRow": "Etwas neben dem Gitter sieht wie eine weitere Zeile aus.",
  "queens.stars": ({ stars }) =>
    `Dieses Star Battle hat ${counted(stars, "einen Stern", "Sterne")} pro Gebiet. Nur mit genau einem Stern ist es ein Queens-Rätsel.`,
  "queens.brokenLink":
    "Die Grenzen in dieser puzz.link-Adresse passen nicht zu ihrer Größe. Kopiere die ganze Adresse noch einmal.",
  "queens.useSymbols": "Schreib Q für eine Dame, x für ein Kreuz oder einen Punkt für ein freies Feld.",
  "queens.marksExample": "Oder zähl die Damen auf, etwa so: c1 a2 d3 b4",
  "queens.noneGenerated": "Diesmal kam kein solches Rätsel zustande. Versuch es bitte noch einmal.",
};

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  "technique.last place": "Einziger Platz",
  "technique.overlap": "Überschneidung",
  "technique.blocking": "Blockade",
  "technique.confinement": "Einschluss",

  "queens.rule.lines": "Eine pro Zeile und Spalte",
  "queens.rule.regions": "Eine pro Gebiet",
  "queens.rule.touching": "Keine Berührung",
  "queens.automaticCrosses": "Automatische Kreuze",
  "queens.cell": ({ cell, mark, isAttacked, unit }) =>
    facts(cellName(cell), mark === "blank" && isAttacked ? "automatisches Kreuz" : MARKS[mark], named(unit)),

  "queens.brush.new": "Neues Gebiet",
  "queens.tip.new": "Zieh, um ein neues Gebiet zu malen. Das Spielfeld braucht so viele, wie es Zeilen hat.",
  "queens.brush.extend": "Erweitern",
  "queens.tip.extend":
    "Zieh aus einem Gebiet heraus, um es zu erweitern. Tippen gibt ein Feld an ein Nachbargebiet.",
};
