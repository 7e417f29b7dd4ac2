import { sizeName } from "../../../shared/grid.ts";
import type { puzzles as english } from "../../en/puzzles.ts";
import { capitalised } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { LEVELS, list, number, quoted, ROUTE } from "./grammar.ts";

const ROUTE_EXAMPLE = `Schreib eine Route mit hoch, runter, links und rechts, etwa ${ROUTE}.`;

export const puzzles: Translation<typeof english> = {
  sentences: ({ parts }) => parts.join(" "),
  "kind.title": ({ kind }, { title }) => title(kind),
  "kind.noun": ({ kind }, { noun }) => noun(kind),
  "kind.rules": ({ kind }, { about }) => about(kind).rules,
  "kind.tagline": ({ kind }, { about }) => about(kind).tagline,
  "kind.padHelp": ({ kind }, { about }) => about(kind).padHelp,
  "level.name": ({ level }) => LEVELS[level],
  "technique.name": ({ technique }, { techniqueName }) => capitalised(techniqueName(technique)),
  "request.noSeed": "Gib einen Startwert an, etwa das heutige Datum oder eine zufällige UUID.",
  "request.notASize": ({ text }) => `„${text}“ ist keine Größe. Gib Spalten mal Zeilen an, etwa 8x8.`,
  "request.notWhole": ({ size }) => `${sizeName(size)} ist keine Größe. Gib ganze Zahlen an, etwa 8x8.`,
  "request.notALevel": ({ text, levels }) => `„${text}“ ist keine Stufe. Wähle ${list(levels, "oder")}.`,
  "request.tooSmall": ({ size, level, levels }) =>
    `${sizeName(size)} ist zu klein für die Stufe „${LEVELS[level]}“. Wähle ${list([...levels.map((each) => quoted(LEVELS[each])), "ein größeres Spielfeld"], "oder")}.`,
  "code.notCanonical": ({ text }) => `„${text}“ ist kein Code im Format von dailygrid.`,
  "clues.malformed": ({ field }) => `In den Vorgaben fehlt ${field} oder hat die falsche Form.`,
  "clues.offTheBoard": ({ cell, size }) =>
    `Die Vorgabe bei ${cell.x},${cell.y} liegt außerhalb des ${sizeName(size)}-Spielfelds.`,
  "move.illegal": ({ move }) => `„${move}“ ist in diesem Rätsel kein gültiger Zug.`,
  "input.example": ({ example }) => `Zum Beispiel: ${example}`,
  "input.unknownForm": ({ example }) =>
    `Dieses Format kenne ich für dieses Rätsel nicht. Gib den Code oder die Zeilen an. ${example}`,
  "input.severalPuzzles": ({ count }) =>
    `Dieser Text enthält ${number(count)} Rätsel. Gib immer nur eines an.`,
  "input.tooLong": ({ length, max }) =>
    `Das sind ${number(length)} Zeichen, erlaubt sind höchstens ${number(max)}.`,
  "route.notADirection": ({ text, at }) =>
    `„${text}“ an Stelle ${number(at + 1)} ist keine Richtung. ${ROUTE_EXAMPLE}`,
  "route.looseCount": ({ text }) => `Zur Zahl „${text}“ fehlt die Richtung. ${ROUTE_EXAMPLE}`,
  "route.tooShort": `Das ist viel zu kurz für eine ganze Route. ${ROUTE_EXAMPLE}`,
  "route.zeroCount": `Eine Schrittzahl darf nicht 0 sein. ${ROUTE_EXAMPLE}`,
  "route.tooLong": ({ max }) =>
    `Auf diesem Spielfeld darf eine Route höchstens ${number(max)} Schritte haben.`,
  "technique.what if": "Was wäre, wenn",
  "technique.guess": "Raten",
  "technique.mistake": "Fehler",
};
