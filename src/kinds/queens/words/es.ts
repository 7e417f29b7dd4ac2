// queen: reina · region: región · cross: cruz · cross out: tachar · place: lugar
import type { About, Controls } from "../../../messages/arguments.ts";
import { capitalised, facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import {
  anyOf,
  cellList,
  counted,
  feminine,
  LINES,
  list,
  MAX_CELLS_NAMED,
  numberWord,
  plural,
  the,
  theMany,
} from "../../../messages/translations/es/grammar.ts";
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
import type * as english from "./en.ts";
import { teaching } from "./es/teaching.ts";

export const about: About = {
  title: "Queens",
  tagline: "Una reina por color, sin tocarse.",
  noun: "puzle de Queens",
  typed: "reinas",
  rules:
    "Pon una reina en cada fila, columna y región. Dos reinas no pueden tocarse, ni siquiera en diagonal.",
  padHelp:
    "Toca una vez para poner una reina, dos para una cruz y otra más para borrar. Un botón verde aplica la pista.",
};

export const controls: Controls = {
  gestures: "Un toque pone una cruz; dos, una reina. Arrastra para tachar varias.",
  keys: "Muévete con las flechas; con Mayús, tachan. Enter alterna la casilla, Q pone una reina, X una cruz y Retroceso la borra.",
  editorKeys:
    "Muévete con las flechas; con Mayús, amplían la región. Enter equivale a un toque, y una letra pasa la casilla a esa región.",
};

const QUEEN = feminine("reina");
const NOUNS = { ...LINES, region: feminine("región", "regiones") };
const MARKS = { blank: "en blanco", cross: "cruz", queen: "reina" };

const named = (units: Units): string =>
  `${(units.at.length === 1 ? the : theMany)(NOUNS[units.type])} ${list(namesOf(units))}`;
const Named = (units: Units): string => capitalised(named(units));

function link({ cells, isQueen, unit, within }: Link): string {
  if (isQueen) return `obligaría a poner una reina en ${cellList(cells)} (único lugar de ${named(unit)})`;
  const reason = within
    ? `la reina de ${named(unit)} está en ${named(within)}`
    : `para dejar lugar en ${named(unit)}`;
  return `descartaría ${cellList(cells)} (${reason})`;
}

const outcome = ({ chain, unit }: Argument): string =>
  `${chain.length > 0 ? `${chain.map(link).join(", luego ")}, y así ` : ""}no dejaría ningún lugar en ${named(unit)}`;

const NUDGES: Readonly<Record<Nudged, (unit: Units) => string>> = {
  "last place": (unit) => `Mira ${named(unit)}. ¿Dónde puede ir aún su reina?`,
  overlap: (unit) =>
    `Todos los lugares que quedan en ${named(unit)} comparten ${unit.type === "region" ? "fila o columna" : "región"}. ¿Qué descarta eso?`,
  blocking: (unit) =>
    `Mira los lugares que quedan en ${named(unit)}. ¿Desde dónde los atacaría todos una reina?`,
  confinement: (unit) => `Mira a la vez ${named(unit)}. ¿Cuánto espacio les queda a sus reinas?`,
  "what if": (unit) => `Prueba una reina que le quite espacio a ${named(unit)} y sigue sus consecuencias.`,
  guess: (unit) => `Ningún razonamiento corto decide una casilla. Tantea en ${named(unit)}.`,
  mistake: (unit) => `Al menos una de tus marcas en ${named(unit)} está mal.`,
};

export const sentences: Translation<typeof english.sentences> = {
  "queens.singleCell": ({ cells, unit }) =>
    `${Named(unit)} tiene una sola casilla, así que su reina va en ${cellList(cells)}.`,
  "queens.lastPlace": ({ cells, unit }) =>
    `Las demás casillas de ${named(unit)} están descartadas, así que su reina va en ${cellList(cells)}.`,
  "queens.overlap": ({ cells, unit, within }) =>
    `La reina de ${named(unit)} solo puede estar en ${named(within)}, donde no cabe otra. Tacha ${cellList(cells)}.`,
  "queens.blocking": ({ cells, unit, places }) =>
    `La reina de ${named(unit)} va en ${anyOf(places)}, y en cualquier caso ataca ${cellList(cells)}. Tacha ${plural(cells.length, "esa casilla", "esas casillas")}.`,
  "queens.confinement": ({ cells, unit, within }) =>
    `Las ${counted(unit.at.length, QUEEN)} de ${named(unit)} solo pueden estar en ${named(within)}, donde no caben más. Tacha ${cellList(cells)}.`,
  "queens.whatIf": (step) => `Una reina en ${cellList(step.cells)} ${outcome(step)}. Tacha esa casilla.`,
  "queens.guess": ({ cells }) =>
    `Aquí ningún razonamiento corto decide una casilla, así que hay que tantear: una reina en ${cellList(cells)} lleva a una solución.`,
  "queens.nudge": ({ technique, unit }) => NUDGES[technique](unit),

  "queens.shared": ({ cells, unit }) =>
    `${Named(unit)} tiene ${counted(cells.length, QUEEN)} (${cellList(cells, MAX_CELLS_NAMED)}), pero debe tener una.`,
  "queens.touching": ({ cells }) => `Las reinas de ${cellList(cells)} se tocan.`,
  "queens.crossedOut": ({ unit }) => `${Named(unit)} está toda tachada, pero necesita una reina.`,
  "queens.wrongMark": ({ cells, isQueen }) =>
    `La ${isQueen ? "reina" : "cruz"} de ${cellList(cells)} está mal.`,
  "queens.leadsTo": (argument) => `Esa marca ${outcome(argument)}.`,
  "queens.moreMistakes": "También hay un error en otra parte.",
  "queens.goBack": "Vuelve a la última posición correcta.",
  "queens.thenSee": ({ step }) => `Desde ahí se deduce lo siguiente. ${step}`,
  "queens.cluesContradict": ({ unit }) =>
    `Al seguir las reglas, no queda lugar para una reina en ${named(unit)}.`,
  "queens.everyWayFails": "Todas las formas de colocar las reinas acaban rompiendo una regla.",
  "queens.incomplete": ({ count, unit }) =>
    `Aún ${plural(count, "falta", "faltan")} ${counted(count, QUEEN)}. No hay ninguna en ${named(unit)}.`,

  "queens.description": ({ size, rows, queens, crosses }) =>
    `Queens, ${sizeName(size)}. Regiones, fila por fila: ${spelt(rows)}. Reinas: ${cellList(queens, MAX_DESCRIBED) || "ninguna"}. Cruces: ${cellList(crosses, MAX_DESCRIBED) || "ninguna"}.`,

  "field.regions": "Regiones",
  "fieldHelp.regions":
    "Una línea por fila y una letra por casilla. Las casillas de una región llevan la misma letra.",

  "queens.badSize": ({ size, min, max }) =>
    `El tablero debe ser un cuadrado de ${min} a ${max} casillas de lado, así que ${sizeName(size)} no sirve.`,
  "queens.regionCount": ({ count, side }) =>
    `El tablero tiene ${counted(count, NOUNS.region)}, pero necesita ${numberWord(side)}: tantas como filas.`,
  "queens.strayRow": "Junto a la cuadrícula hay algo que parece una fila más.",
  "queens.stars": ({ stars }) =>
    `Ese Star Battle tiene ${counted(stars, feminine("estrella"))} por región. Solo con una estrella es un puzle de Queens.`,
  "queens.brokenLink":
    "Los bordes de esa dirección de puzz.link no encajan con su tamaño. Vuelve a copiarla entera.",
  "queens.useSymbols": "Usa Q para una reina, x para una cruz o un punto para una casilla en blanco.",
  "queens.marksExample": "O enumera las reinas, así: c1 a2 d3 b4",
  "queens.noneGenerated": "Esta vez no salió ningún puzle así. Inténtalo de nuevo.",
};

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  "technique.last place": "único lugar",
  "technique.overlap": "intersección",
  "technique.blocking": "bloqueo",
  "technique.confinement": "encierro",

  "queens.rule.lines": "Una por fila y columna",
  "queens.rule.regions": "Una por región",
  "queens.rule.touching": "No pueden tocarse",
  "queens.automaticCrosses": "Cruces automáticas",
  "queens.cell": ({ cell, mark, isAttacked, unit }) =>
    facts(
      cellName(cell),
      mark === "blank" && isAttacked ? "cruz automática" : MARKS[mark],
      `región ${namesOf(unit)}`,
    ),

  "queens.brush.new": "Nueva región",
  "queens.tip.new": "Arrastra para pintar una región nueva. El tablero necesita tantas como filas.",
  "queens.brush.extend": "Ampliar",
  "queens.tip.extend":
    "Arrastra desde una región para ampliarla. Toca una casilla para pasarla a una región vecina.",
};
