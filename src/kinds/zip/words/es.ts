// path: camino · wall: pared · exit: salida · join: unirse con · dead end: callejón sin salida

import type { About, Controls } from "../../../messages/arguments.ts";
import { facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import {
  anyOf,
  CELL,
  cellList,
  counted,
  feminine,
  MAX_CELLS_NAMED,
  offTheBoard,
  TOWARDS,
  ways,
} from "../../../messages/translations/es/grammar.ts";
import { cellName, sizeName } from "../../../shared/grid.ts";
import type * as english from "./en.ts";
import { teaching } from "./es/teaching.ts";

function closedExit({ cells, why, numbers: [low, high] }: english.Closed): string {
  const effect = {
    "no loop": "cerraría un bucle",
    "number order": `uniría el ${low} con el ${high}`,
    "no early finish": "terminaría el camino con casillas vacías",
  }[why];
  return `${anyOf(cells)} (eso ${effect})`;
}

const cannotJoin = (closed: readonly english.Closed[]): string =>
  `no puede unirse con ${closed.map(closedExit).join(" ni con ")}`;

const SOUGHT = {
  "two exits": "¿Qué casilla solo se puede cruzar de una forma?",
  "no loop": "¿Qué paso cerraría un bucle?",
  "number order": "¿Qué paso desordenaría los números?",
  "no early finish": "¿Qué paso terminaría el camino antes de tiempo?",
  "dead end": "¿Qué paso dejaría una casilla sin salida?",
  "cut off": "¿Qué paso aislaría unas casillas, o un número del siguiente?",
  bottleneck: "¿Por qué hueco tiene que pasar el camino?",
  crossing: "¿Qué paso obligaría al camino a cruzarse más adelante?",
  "what if": "Prueba un paso y sigue sus consecuencias hasta que se rompa una regla.",
  guess: "No hay ningún paso obligado, así que tendrás que tantear.",
};

export const about: About = {
  title: "Zip",
  tagline: "Un camino por todas las casillas.",
  rules:
    "Traza un solo camino por todas las casillas. Empieza en el 1, pasa por los números en orden, termina en el último y no atravieses paredes.",
  padHelp: "Cada flecha avanza hasta tu siguiente decisión. Al retroceder, borras el camino.",
};

export const controls: Controls = {
  gestures: "Arrastra desde el 1. Retrocede o toca el camino para cortarlo.",
  keys: "Traza con las flechas; con Mayús, avanzas hasta la siguiente decisión. Retroceso borra un paso.",
  editorTip:
    "Toca las casillas en orden para numerarlas. Toca un número para quitarlo, o arrástralo para moverlo.",
  editorKeys:
    "Muévete con las flechas; con Mayús, ponen o quitan la pared de ese lado. Enter usa el pincel, más y menos cambian un número y Supr lo quita.",
};

export const sentences: Translation<typeof english.sentences> = {
  "zip.forced": ({ cell, exits, closed }) =>
    `${cellName(cell)} ${closed.length > 0 ? cannotJoin(closed) : `ya solo tiene ${counted(exits.length, feminine("salida"))}`}, así que se une con ${cellList(exits)}.`,
  "zip.allForced": ({ cells }) => `El camino solo puede pasar de una forma por ${cellList(cells)}.`,
  "zip.suppose": ({ one, other, isLaid }) =>
    `Supón que ${cellName(one)} ${isLaid ? "se une" : "no se une"} con ${cellName(other)}.`,
  "zip.conclude": ({ one, other, isLaid }) =>
    `Así que ${cellName(one)} ${isLaid ? "debe" : "no puede"} unirse con ${cellName(other)}.`,
  "zip.guess": ({ one, other }) =>
    `No hay ningún paso obligado, así que prueba a unir ${cellName(one)} con ${cellName(other)}.`,

  "zip.stranded": ({ cell, closed }) =>
    `${cellName(cell)} queda como callejón sin salida${closed.length > 0 ? `, pues ${cannotJoin(closed)}` : ""}.`,
  "zip.sealed": ({ cells }) =>
    `El camino ya no puede recorrer ${cellList(cells, MAX_CELLS_NAMED)} al ir de un número al siguiente.`,
  "zip.parted": ({ number }) => `No queda forma de ir del ${number} al ${number + 1}.`,
  "zip.crossing": ({ numbers: [a, b, c, d] }) =>
    `Los tramos con el ${a}, el ${c}, el ${b} y el ${d} tocan el borde en ese orden, así que el camino del ${a} al ${b} se cruzaría con el del ${c} al ${d}.`,
  "zip.parity": ({ cells, isOdd }) =>
    `Colorea el tablero como uno de ajedrez. Cada paso cambia de color, así que los extremos del camino deben ${isOdd ? "tener el color de las esquinas" : "ser de distinto color"}, y ${cellList(cells)} no lo cumplen.`,
  "zip.tooFewNumbers": "El camino necesita un 1 donde empezar y un último número donde terminar.",
  "zip.noPath": "Todo camino que pasa por los números en orden deja alguna casilla fuera.",

  "zip.onlyWay": ({ from, to }) =>
    `Desde ${cellName(from)} solo se puede seguir por un lado, hasta ${cellName(to)}.`,
  "zip.groundwork": ({ cells }) =>
    `Primero deduce por dónde va el camino en ${cellList(cells, MAX_CELLS_NAMED)}.`,
  "zip.knockOn": ({ cells }) => `Eso fija a su vez el camino en ${cellList(cells, MAX_CELLS_NAMED)}.`,
  "zip.goOn": ({ from, to, side }) =>
    `Ve ${TOWARDS[side]} desde ${cellName(from)} y traza hasta ${cellName(to)}.`,
  "zip.wrongTurn": ({ cell, side }) => `El error fue ir ${TOWARDS[side]} desde ${cellName(cell)}.`,
  "zip.showsAt": ({ cell }) => `Sigue el camino que trazaste hasta ${cellName(cell)}.`,
  "zip.noWayOn": "Desde ahí, vaya por donde vaya, el camino se salta una casilla o un número.",
  "zip.goBack": ({ cell }) => `Vuelve a ${cellName(cell)} y ve por otro lado.`,
  "zip.nudge": ({ from, to, technique }) =>
    `Mira las casillas de ${cellName(from)} a ${cellName(to)}. ${SOUGHT[technique]}`,
  "zip.nudgeWrongTurn": ({ from, to }) =>
    `Tu camino se desvía en algún punto entre ${cellName(from)} y ${cellName(to)}.`,

  "zip.outOfOrder": ({ cell, number, due }) =>
    `El camino llega al ${number} en ${cellName(cell)}, pero antes va el ${due}.`,
  "zip.endsEarly": ({ last, count }) =>
    `El camino llega al ${last} con ${counted(count, CELL)} sin recorrer. Debe llenarlas todas antes de terminar ahí.`,
  "zip.blocked": ({ cell, side, at, into }) =>
    `Contando desde el 1, el paso ${at + 1} va ${TOWARDS[side]} desde ${cellName(cell)} y ${{ wall: "choca con una pared", edge: "se sale del tablero", path: "vuelve a pisar el camino" }[into]}.`,
  "zip.stopsShort": ({ cell, count }) =>
    `La ruta termina en ${cellName(cell)}, con ${counted(count, CELL)} sin recorrer. Indica cada paso desde el 1, como en «derecha 3, abajo 2» o R3 D2.`,

  "zip.describe": ({ size, walls, numbers, head, left }) =>
    `Un Zip de ${sizeName(size)}. Paredes: ${walls}. Sus números, en orden, están en: ${cellList(numbers)}. El camino llega hasta ${cellName(head)}. Casillas vacías: ${left}.`,

  "zip.cannotMakeSize": ({ size, min, max }) =>
    `Un Zip nuevo no puede ser de ${sizeName(size)}. Cada lado debe medir de ${min} a ${max}, como en 6x6.`,
  "zip.cannotLoadSize": ({ size, min, max }) =>
    `Un Zip no puede ser de ${sizeName(size)}. Cada lado debe medir de ${min} a ${max}.`,
  "zip.unknownForm":
    "Aquí no hay ningún Zip. Escribe una cuadrícula con sus números, o bien su tamaño, sus casillas numeradas en orden y las paredes que tenga.",
  "zip.noSize": "Pon el tamaño del tablero delante de sus casillas numeradas.",
  "zip.notACell": ({ text }) =>
    `«${text}» no es una casilla. Escribe la letra de su columna y luego el número de su fila.`,
  "zip.offTheBoard": ({ cell, size }) => `${cellName(cell)} está ${offTheBoard(size)}.`,
  "zip.twoNumbers": ({ cell }) =>
    `${cellName(cell)} aparece dos veces, pero en una casilla solo cabe un número.`,
  "zip.notAWall": ({ text }) =>
    `«${text}» no es una pared. Escribe las dos casillas que separa, con un guion en medio.`,
  "zip.notNeighbours": ({ cells }) =>
    `${cellList(cells)} no comparten ningún lado, así que no puede haber una pared entre ellas.`,
  "zip.ragged": ({ y, length, width }) =>
    `La fila ${y + 1} tiene ${counted(length, CELL)}, pero la fila 1 tiene ${counted(width, CELL)}. Separa las casillas con espacios y pon un punto en las que estén en blanco.`,
  "zip.notANumber": ({ cell, text }) =>
    `Hay «${text}» en ${cellName(cell)}. Usa un número, o un punto si está en blanco.`,
  "zip.repeated": ({ cell, number }) => `Hay un segundo ${number}, en ${cellName(cell)}.`,
  "zip.missing": ({ number }) => `Falta el ${number}. Los números deben ir seguidos desde el 1.`,
};

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  "technique.two exits": "dos salidas",
  "technique.no loop": "sin bucles",
  "technique.number order": "orden de los números",
  "technique.no early finish": "sin atajos",
  "technique.dead end": "sin salida",
  "technique.cut off": "zona aislada",
  "technique.bottleneck": "embudo",
  "technique.crossing": "cruce",
  "technique.wrong turn": "giro equivocado",

  "rule.zip.order": "Pasa por los números en orden.",
  "rule.zip.fill": "Llena todas las casillas.",
  "rule.zip.walls": "No atravieses paredes.",
  "cell.zip": ({ cell, number, walls, path, isHead }) =>
    facts(
      cellName(cell),
      number > 0 && `número ${number}`,
      isHead && "estás aquí",
      path.length > 0 ? `camino ${ways(path)}` : !isHead && "vacía",
      walls.length > 0 && `pared ${ways(walls)}`,
    ),

  "field.size": "Tamaño",
  "field.numbers": "Casillas con número",
  "field.zipWalls": "Paredes",
  "fieldHelp.size": "Columnas y luego filas, como 6x6",
  "fieldHelp.numbers": "La casilla del 1, luego la del 2, y así: c1, b5, a3",
  "fieldHelp.zipWalls": "Cada una con las dos casillas que separa: a1-a2, c3-d3",
  "zip.doubt.wall": ({ cells }) => `Revisa si hay una pared entre ${cellList(cells)}.`,
  "zip.doubt.order": ({ cells }) =>
    `Revisa los números de ${cellList(cells)}, que podrían estar intercambiados.`,

  "editor.brush.numbers": "Números",
  "editor.brush.order": "Orden",
  "editor.brush.walls": "Paredes",
  "editor.tip.order": "Toca un número para intercambiarlo con el anterior.",
  "editor.tip.walls": "Toca entre dos casillas para poner o quitar una pared, o arrastra por las líneas.",
};
