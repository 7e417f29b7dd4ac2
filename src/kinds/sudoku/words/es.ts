// digit: número · box: caja · place: lugar · notes: notas

import type { About, Controls } from "../../../messages/arguments.ts";
import { capitalised, facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import {
  anyOf,
  CELL,
  cellList,
  counted,
  list,
  MAX_CELLS_NAMED,
  plural,
  WHERE_THE_ID_IS,
} from "../../../messages/translations/es/grammar.ts";
import { cellName, sizeName } from "../../../shared/grid.ts";
import type * as english from "./en.ts";
import { teaching } from "./es/teaching.ts";
import { type Houses, type Placed, type RuledOut, within } from "./houses.ts";

export const about: About = {
  title: "Sudoku",
  tagline: "Cada número en su lugar.",
  rules: "Llena la cuadrícula de modo que cada fila, columna y caja tenga cada número una sola vez.",
  padHelp: "Toca una casilla y luego su número.",
};

const KEYS = "Muévete con las flechas. Un número llena la casilla y Retroceso la borra.";

export const controls: Controls = {
  gestures: "Toca una casilla y luego un número. Activa Notas para anotarlo en pequeño.",
  keys: `${KEYS} N activa o desactiva las notas.`,
  editorTip: about.padHelp,
  editorKeys: KEYS,
};

const BOXES =
  "superior izquierda,superior central,superior derecha,central izquierda,central,central derecha,inferior izquierda,inferior central,inferior derecha";

const inside = (...houses: Houses): string =>
  within(houses, {
    boxes: BOXES.split(",").map((place) => `en la caja ${place}`),
    row: ["en la fila", "en las filas"],
    column: ["en la columna", "en las columnas"],
    list,
  });

const all = (digits: readonly number[]): string => list(digits.map(String));
const at = ({ cell, digit }: Placed): string => `${digit} en ${cellName(cell)}`;
const gone = (ruledOut: RuledOut): string =>
  ruledOut.map(({ digits, cells }) => `${all(digits)} en ${cellList(cells)}`).join("; ");

const NUDGES: Readonly<Record<english.Nudged, (where: string, digit: number) => string>> = {
  "last blank": (where) => `Solo falta un número ${where}.`,
  "hidden single": (where) => `A un número solo le queda un lugar ${where}.`,
  "naked single": (where) =>
    `A una casilla ${where} solo le queda un número. Mira también su fila y su columna.`,
  pointing: (where, digit) => `Busca dónde puede ir el ${digit} ${where}. ¿Qué descarta eso en esa línea?`,
  claiming: (where, digit) => `Busca dónde puede ir el ${digit} ${where}. ¿Qué descarta eso en esa caja?`,
  "naked pair": (where) => `Dos casillas ${where} se reparten solo dos números.`,
  "naked triple": (where) => `Tres casillas ${where} se reparten solo tres números.`,
  "hidden pair": (where) => `Dos números solo caben en las mismas dos casillas ${where}.`,
  "hidden triple": (where) => `Tres números se reparten solo tres lugares ${where}.`,
  "x-wing": (where, digit) => `Compara los lugares del ${digit} ${where}.`,
  swordfish: (where, digit) => `Compara los lugares del ${digit} ${where}.`,
  "what if": (where) => `Prueba un número ${where} y sigue sus consecuencias hasta que no haya salida.`,
  guess: (where) => `Aquí ningún razonamiento corto decide una casilla. Tantea ${where}.`,
  mistake: (where) => `Al menos uno de tus números ${where} está mal.`,
};

export const sentences: Translation<typeof english.sentences> = {
  "technique.last blank": "última casilla",
  "technique.hidden single": "único oculto",
  "technique.naked single": "candidato único",
  "technique.pointing": "caja a línea",
  "technique.claiming": "línea a caja",
  "technique.naked pair": "par desnudo",
  "technique.hidden pair": "par oculto",
  "technique.naked triple": "trío desnudo",
  "technique.hidden triple": "trío oculto",
  "technique.x-wing": "X-Wing",
  "technique.swordfish": "Swordfish",
  "technique.xy-wing": "XY-Wing",

  "sudoku.gridHelp": "Solo los números que trae el puzle, y _ para una casilla en blanco.",
  "sudoku.lastBlank": ({ cell, digit, house }) =>
    `Solo falta el ${digit} ${inside(house)}, así que va en ${cellName(cell)}.`,
  "sudoku.hiddenSingle": ({ cell, digit, house, isLeft }) =>
    `${isLeft ? "Ahora el" : "El"} único lugar para el ${digit} ${inside(house)} es ${cellName(cell)}.`,
  "sudoku.nakedSingle": ({ cell, digit, isLeft }) =>
    isLeft
      ? `Ahora solo queda el ${digit} para ${cellName(cell)}.`
      : `En ${cellName(cell)} va el ${digit}, porque los demás números ya están en su fila, su columna o su caja.`,
  "sudoku.locked": ({ houses, crossing, digit, cells }) =>
    `${capitalised(inside(...houses))}, el ${digit} tiene que ir en ${anyOf(cells)}, así que no va en otro lugar ${inside(...crossing)}.`,
  "sudoku.nakedSet": ({ houses, digits, cells }) =>
    `En ${cellList(cells)} solo caben ${all(digits)}, así que no van en otro lugar ${inside(...houses)}.`,
  "sudoku.hiddenSet": ({ houses, digits, cells }) =>
    `${capitalised(inside(...houses))}, ${all(digits)} solo caben en ${cellList(cells)}, donde no queda lugar para otros números.`,
  "sudoku.fish": ({ houses, crossing, digit }) =>
    `${capitalised(inside(...houses))}, el ${digit} solo cabe ${inside(...crossing)}, que no pueden tenerlo en otro lugar.`,
  "sudoku.xyWing": ({ cell, cases, digit }) =>
    `En ${cellName(cell)} va ${cases.map(({ held, wing }) => `el ${held}, que pone un ${digit} en ${cellName(wing)}`).join(", o ")}.`,
  "sudoku.leadsTo": (tried) =>
    `El ${at(tried)} ${tried.forced.length > 0 ? `obligaría a poner ${list(tried.forced.map(at))}, y ` : ""}dejaría ${tried.end}.`,
  "sudoku.noDigit": ({ cell }) => `${cellName(cell)} sin número posible`,
  "sudoku.noPlace": ({ house, digit }) => `el ${digit} sin lugar ${inside(house)}`,
  "sudoku.rulesOut": ({ ruledOut }) => `Eso descarta ${gone(ruledOut)}.`,
  "sudoku.inBrief": ({ technique, cells, ruledOut }, { techniqueName }) =>
    `${capitalised(techniqueName(technique))} (${cellList(cells)}): se descarta ${gone(ruledOut)}.`,
  "sudoku.guess": (guess) =>
    `Aquí ningún razonamiento corto decide una casilla, así que hay que tantear: un ${at(guess)} lleva a una solución.`,
  "sudoku.nudge": ({ technique, houses, digit }) => NUDGES[technique](inside(...houses), digit),
  "sudoku.nudgePivot": ({ cell }) =>
    `A ${cellName(cell)} le quedan dos números. Prueba cada uno y mira qué descartan ambos.`,

  "sudoku.repeated": ({ house, digit, cells }) =>
    `El ${digit} se repite ${inside(house)}: está en ${cellList(cells)}.`,
  "sudoku.mistake": ({ cells, reason, more }) =>
    `${cellList(cells)} ${plural(cells.length, "está", "están")} mal. ${reason}${more ? " También hay un error en otra parte." : ""}`,
  "sudoku.firstMistake": (mark) => `El ${at(mark)} está mal.`,
  "sudoku.goBack": "Vuelve a la última posición correcta.",
  "sudoku.goBackToSee": "Vuelve a la última posición correcta y te mostraré el paso que sigue.",
  "sudoku.cluesContradict": ({ end }) => `Los datos del puzle dejan ${end}.`,
  "sudoku.everyWayFails": "Todas las formas de llenar las casillas que quedan terminan repitiendo un número.",
  "sudoku.givenChanged": ({ cell, digit }) =>
    `El ${digit} de ${cellName(cell)} es fijo y no se puede cambiar.`,
  "sudoku.incomplete": ({ cells }) =>
    `Aún ${plural(cells.length, "queda", "quedan")} ${counted(cells.length, CELL)} por llenar: ${cellList(cells, MAX_CELLS_NAMED)}.`,
  "sudoku.description": ({ size, rows }) =>
    `Sudoku, ${sizeName(size)}. ${rows.map((row, y) => `Fila ${y + 1}: ${row.map((digit) => digit || "blanco").join(" ")}.`).join(" ")}`,

  "sudoku.wrongSize": ({ size }) => `Un Sudoku es de 4x4, 6x6 o 9x9, así que ${sizeName(size)} no sirve.`,
  "sudoku.useDigits": ({ side }) => `Usa del 1 al ${side}, o . para una casilla en blanco.`,
  "sudoku.strayInId": ({ text, size }) =>
    `«${text}» no significa nada en el ID de un Sudoku de ${sizeName(size)}. Vuelve a copiar el ID entero.`,
  "sudoku.wrongIdLength": ({ count, size }) =>
    `Ese ID describe ${counted(count, CELL)}, pero una cuadrícula de ${sizeName(size)} tiene ${size.width * size.height}. Vuelve a copiar el ID entero.`,
  "sudoku.soloSeed": `Eso es una semilla aleatoria, y hace falta el programa Solo para convertirla en un puzle. Usa el ID de la partida, que lleva dos puntos: ${WHERE_THE_ID_IS}.`,
  "sudoku.soloVariant":
    "Ese Solo tiene otras reglas u otras cajas. Se leen los normales de 2x2, 2x3 y 3x3, pero no X, Jigsaw ni Killer.",
};

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  "sudoku.rule.row": "Cada número una vez por fila",
  "sudoku.rule.column": "Una vez por columna",
  "sudoku.rule.box": "Una vez por caja",
  "sudoku.cell": ({ cell, digit, given, notes }) =>
    facts(
      cellName(cell),
      String(digit || "en blanco"),
      given && "fija",
      notes.length > 0 && `notas ${notes.join(" ")}`,
    ),
  "sudoku.brush": "Fijas",
};
