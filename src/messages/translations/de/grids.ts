import { cellName } from "../../../shared/grid.ts";
import type { grids as english } from "../../en/grids.ts";
import type { Translation } from "../../message.ts";
import { cellCount, counted, offTheBoard, plural } from "./grammar.ts";

const rowCount = (count: number): string => counted(count, "eine Zeile", "Zeilen");

export const grids: Translation<typeof english> = {
  "input.exampleGrid": ({ rows, size }) =>
    `Zum Beispiel: ${rows} und so weiter, ${rowCount(size.height)} mit je ${counted(size.width, "einem Feld", "Feldern")}.`,
  "rows.none": ({ example }) => `Hier steht kein Gitter. ${example}`,
  "rows.outOfOrder": ({ y, example }) => `Zeile ${y + 1} fehlt oder steht an der falschen Stelle. ${example}`,
  "rows.noSuchRow": ({ y, height, example }) =>
    `Es gibt keine Zeile ${y + 1}: Das Spielfeld hat ${rowCount(height)}. ${example}`,
  "rows.repeated": ({ y, example }) => `Zeile ${y + 1} kommt zweimal vor. ${example}`,
  "rows.badSymbol": ({ cell, text, expected, example }) =>
    `In Zeile ${cell.y + 1} steht „${text}“ im ${cell.x + 1}. Feld. ${expected} ${example}`,
  "rows.unbroken": ({ length, example }) =>
    `Aus ${counted(length, "einem Feld", "Feldern am Stück")} wird kein Gitter. Trenne die Zeilen mit /. ${example}`,
  "rows.ragged": ({ y, length, usualY, usualLength, example }) =>
    `Zeile ${y + 1} hat ${cellCount(length)}, Zeile ${usualY + 1} aber ${cellCount(usualLength)}. ${example}`,
  "rows.wrongWidth": ({ y, length, width, example }) =>
    `Zeile ${y + 1} hat ${cellCount(length)}, aber das Spielfeld hat ${counted(width, "eine Spalte", "Spalten")}. ${example}`,
  "rows.tooMany": ({ count, height, example }) =>
    `Das ${plural(count, "ist", "sind")} ${rowCount(count)}, aber das Spielfeld hat ${rowCount(height)}. ${example}`,
  "moves.none": ({ example }) => `Hier stehen keine Züge. ${example}`,
  "moves.notACell": ({ text, example }) =>
    `„${text}“ ist kein Feld. Gib erst den Buchstaben der Spalte an, dann die Nummer der Zeile. ${example}`,
  "moves.noValue": ({ cell, expected, example }) =>
    `${cellName(cell)} braucht einen Wert, nach einem Leerzeichen oder =. ${expected} ${example}`,
  "moves.offTheBoard": ({ cell, size, example }) =>
    `${cellName(cell)} liegt ${offTheBoard(size)}. ${example}`,
  "moves.badValue": ({ cell, text, expected, example }) =>
    `Auf ${cellName(cell)} kann nicht „${text}“ stehen. ${expected} ${example}`,
};
