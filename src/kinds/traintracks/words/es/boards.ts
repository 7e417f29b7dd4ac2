import { cutToFit } from "../../../../messages/descriptions.ts";
import type { Args, Translation } from "../../../../messages/message.ts";
import {
  amount,
  CELL,
  type Cells,
  cellList,
  counted,
  EDGES,
  its,
  LEVELS,
  LINES,
  lineName,
  lineTitle,
  list,
  MAX_CELLS_NAMED,
  masculine,
  numberWord,
  offTheBoard,
  plural,
  TOWARDS,
  the,
  theMany,
  WHERE_THE_ID_IS,
} from "../../../../messages/translations/es/grammar.ts";
import { type Cell, cellName, columnName, type Line, sizeName } from "../../../../shared/grid.ts";
import type * as english from "../en/boards.ts";

export const PIECE = masculine("tramo");
export const LOOSE_END = masculine("cabo suelto", "cabos sueltos");

type Piece = Args<"tracks.givenIs">["piece"];
type Contradiction = Args<"tracks.contradiction">["contradiction"];

const MAX_LINES_NAMED = 8;
const GIVE_THE_JOINS = "Escribe los tramos (━ ┃ ┏ ┓ ┗ ┛) o una ruta, como «derecha 3, abajo 2».";
const GIVE_A_CODE = "Escribe un código del Times, un código largo o un ID de Tatham.";

/** It never ends "y 1 más", since naming that cell is no longer. */
export const named = (cells: Cells): string =>
  cellList(cells, cells.length > MAX_CELLS_NAMED + 1 ? MAX_CELLS_NAMED : undefined);

/** "las columnas a y b y la fila 3". */
export function lineList(lines: readonly Line[]): string {
  const namesOf = (wanted: Line["direction"], name: (at: number) => string) => {
    const names = lines.filter(({ direction }) => direction === wanted).map(({ at }) => name(at));
    const noun = LINES[wanted];
    return names.length > 0 ? [`${plural(names.length, the(noun), theMany(noun))} ${list(names)}`] : [];
  };
  return list([...namesOf("column", columnName), ...namesOf("row", (y) => String(y + 1))]);
}

/** The cells, which come in reading order, as runs along their rows: "la zona (c1 a f1, c2, d2)". */
export function areaName(area: Cells): string {
  const runs: Cell[][] = [];
  for (const cell of area) {
    const last = runs.at(-1)?.at(-1);
    if (last?.y === cell.y && last.x === cell.x - 1) runs.at(-1)?.push(cell);
    else runs.push([cell]);
  }
  const parts = runs
    .map((run) => run.map(cellName))
    .flatMap((names) => (names.length > 2 ? `${names[0]} a ${names.at(-1)}` : names));
  return area.length > 1 ? `la zona (${parts.join(", ")})` : list(parts);
}

export function clauseOf(broken: Contradiction): string {
  switch (broken.rule) {
    case "too many":
      return broken.count > 0
        ? `${lineName(broken.line)} tiene más de ${counted(broken.count, PIECE)}, que es su número`
        : `${lineName(broken.line)} lleva vía, aunque su número es 0`;
    case "too few":
      return `en ${lineName(broken.line)} no ${plural(broken.count, "cabe", "caben")} ${its(broken.count, PIECE)}`;
    case "dead end":
      return `la vía se queda sin salida en ${cellName(broken.cell)}`;
    case "blocked":
      return `la vía de ${cellName(broken.cell)} no encaja con las casillas vecinas`;
    case "loop":
      return `la vía se cierra en un bucle en ${cellName(broken.cell)}`;
    case "early finish":
      return `A se une con B en ${cellName(broken.cell)} y sobran tramos`;
    case "cut off":
      return broken.count > 0
        ? `${areaName(broken.area)} encierra ${counted(broken.count, LOOSE_END)}, ${plural(broken.count, "que", "y uno")} no tiene con cuál unirse`
        : `la vía de ${areaName(broken.area)} queda aislada del resto`;
  }
}

const givenName = ({ cell, sides, timesName }: Args<"tracks.givenRunsOff">["piece"]): string =>
  timesName ? `${timesName} (en ${cellName(cell)})` : cellName(cell) + sides.join("");

const isGivenAs = ({ cell, glyph, sides }: Piece): string =>
  `tramo de ${cellName(cell)} es fijo, con la forma ${glyph} (${sides.join("")})`;

const stepGoes = ({ at, side, cell }: Args<"tracks.routeRunsOff">): string =>
  `El paso ${at + 1} va ${TOWARDS[side]} desde ${cellName(cell)}`;

const piecesMissing = (lines: readonly Line[]): string =>
  `Faltan tramos en ${lines.length > MAX_LINES_NAMED ? `${numberWord(lines.length)} líneas` : lineList(lines)}.`;

function tracksDescription(board: Args<"tracks.describe">): string {
  const listed = (label: string, items: readonly string[]) =>
    items.length > 0 ? [`${label}: ${list(items)}.`] : [];
  const pieces = board.givens.map(({ cell, sides }) => `${cellName(cell)} ${sides.join("")}`);
  const text = [
    `Vías de tren, ${board.size.width} por ${board.size.height}${board.solved ? ", resuelto" : ""}.`,
    ...board.ends.map(
      ({ end, cell, side }) => `${end} está en el borde ${EDGES[side]}, en ${cellName(cell)}.`,
    ),
    `Números de las columnas: ${board.columns.join(", ")}.`,
    `Números de las filas: ${board.rows.join(", ")}.`,
    ...listed("Tramos fijos", pieces),
    ...listed("Con vía", board.track.map(cellName)),
    ...listed("Vacías", board.empty.map(cellName)),
  ].join(" ");
  return cutToFit(text);
}

export const boards: Translation<typeof english.boards> = {
  "tracks.describe": tracksDescription,
  "tracks.joinTool": "Unir",
  "tracks.sizeOutOfRange": ({ size, min, max }) =>
    `Un puzle de vías nuevo tiene de ${min} a ${max} casillas por lado, así que ${sizeName(size)} no sirve. Prueba con 8x8.`,
  "tracks.noneGenerated": ({ size, level }) =>
    `Con esa semilla no salió ningún puzle de ${sizeName(size)} de nivel ${LEVELS[level]}. Prueba con otra.`,

  "tracks.noCode": ({ example }) => `Aquí no hay ningún código. ${GIVE_A_CODE} ${example}`,
  "tracks.drawnSymbols": "Usa . para una casilla en blanco y ━ ┃ ┏ ┓ ┗ ┛ para los tramos.",
  "tracks.drawnEnds": ({ example }) =>
    `El dibujo debe mostrar los dos extremos de la vía: cada uno como un tramo que sale del tablero, o como A o B junto a su casilla. ${example}`,
  "tracks.notACode": ({ text, example }) =>
    `«${text}» no es un código de Vías de tren. ${GIVE_A_CODE} ${example}`,
  "tracks.noSuchShape": ({ text, example }) =>
    `La forma del tramo «${text}» no existe. Usa EW, NS, NE, SE, SW o NW (W es el oeste). ${example}`,
  "tracks.lineCount": ({ direction, count, max }) =>
    `Hay ${amount(count, "número")} de ${LINES[direction].one}, pero un tablero tiene de 1 a ${max} ${LINES[direction].many}.`,
  "tracks.endsNotGiven": ({ min }) =>
    `Indica los tramos de A y B, y ningún otro que apunte fuera del tablero. Solo se pueden omitir si A está a la izquierda, B está abajo y el tablero tiene al menos ${min} casillas por lado.`,

  "tracks.timesParts": ({ example }) =>
    `Un código del Times lleva los dos extremos, los números de las columnas, los de las filas y los tramos que haya, separados por -. ${example}`,
  "tracks.timesEnds": ({ text, example }) =>
    `El código empieza por «${text}», pero necesita dos dígitos: la fila de A, contada desde abajo, y la columna de B. ${example}`,
  "tracks.timesBadCount": ({ direction, text, stray, example }) =>
    `Los números de ${theMany(LINES[direction])}, «${text}», contienen «${stray}». Escribe un dígito por ${LINES[direction].one}. ${example}`,
  "tracks.timesLineCount": ({ direction, count, max, example }) =>
    `Hay ${amount(count, "número")} de ${LINES[direction].one}, pero un código del Times admite de 1 a ${max}. Para un puzle mayor hace falta el código largo. ${example}`,
  "tracks.timesRowOfA": ({ row, height, example }) =>
    `A está en la fila ${row}, pero las filas van de la 1, abajo, a la ${height}. ${example}`,
  "tracks.timesColumnOfB": ({ column, width, example }) =>
    `B está en la columna ${column}, pero las columnas van de la 1 a la ${width}. ${example}`,
  "tracks.timesNotAPiece": ({ text, example }) =>
    `«${text}» no es un tramo. Escribe su columna, su fila contada desde abajo y sus dos lados. ${example}`,
  "tracks.timesPieceColumn": ({ text, column, width, example }) =>
    `El tramo «${text}» está en la columna ${column}, pero las columnas van de la 1 a la ${width}. ${example}`,
  "tracks.timesPieceRow": ({ text, row, height, example }) =>
    `El tramo «${text}» está en la fila ${row}, pero las filas van de la 1, abajo, a la ${height}. ${example}`,

  "tracks.longParts": ({ example }) =>
    `Un código largo lleva los números de las columnas, los de las filas y los tramos, separados por /. ${example}`,
  "tracks.longBadCount": ({ direction, text, example }) =>
    `«${text}» no es un número de ${LINES[direction].one}. Escribe un número por ${LINES[direction].one}, con comas entre ellos. ${example}`,
  "tracks.longNotAPiece": ({ text, example }) =>
    `«${text}» no es un tramo. Escribe su casilla y luego sus dos lados. ${example}`,
  "tracks.longOffTheBoard": ({ text, size, example }) =>
    `El tramo «${text}» está ${offTheBoard(size)}. ${example}`,
  "tracks.longEnds": ({ cells, example }) => {
    const found =
      cells.length > 0
        ? `hay ${numberWord(cells.length)}, en ${cellList(cells, MAX_CELLS_NAMED)}`
        : "no hay ninguno";
    return `La vía necesita dos extremos, que son tramos que apuntan fuera del tablero. Aquí ${found}. ${example}`;
  },

  "tracks.tathamHeading": ({ example }) => `Un ID de Tracks empieza por su tamaño y dos puntos. ${example}`,
  "tracks.tathamSeed": ({ example }) =>
    `Eso es una semilla aleatoria, que solo sirve en el programa de Tatham. Copia el ID de la partida: ${WHERE_THE_ID_IS}. ${example}`,
  "tracks.tathamSize": ({ text, min, max, example }) =>
    `Un ID de Tracks tiene de ${min} a ${max} casillas por lado, así que «${text}» no sirve. ${example}`,
  "tracks.tathamBadSymbol": ({ text, at, example }) =>
    `«${text}», en el carácter ${at + 1} después de los dos puntos, no es un hueco (de la a a la z) ni un tramo (3, 5, 6, 9, A o C). ${example}`,
  "tracks.tathamCellCount": ({ count, size, example }) =>
    `El ID abarca ${amount(count, "casilla")}, pero ${sizeName(size)} tiene ${size.width * size.height}. ${example}`,
  "tracks.tathamBadCount": ({ text, example }) => `«${text}» no es un número válido. ${example}`,
  "tracks.tathamLineCount": ({ count, size, example }) =>
    `El ID tiene ${amount(count, "número")}, pero ${sizeName(size)} necesita ${size.width + size.height}: primero las columnas y luego las filas. ${example}`,
  "tracks.tathamEnds": ({ example }) =>
    `Debe haber una S delante del número de una columna, para B, y otra delante del de una fila, para A. ${example}`,

  "tracks.totals": ({ columns, rows }) =>
    `Los números de las columnas suman ${columns}, pero los de las filas suman ${rows}.`,
  "tracks.givensOverlap": ({ pieces }) =>
    `Los tramos ${list(pieces.map(givenName))} están en la misma casilla.`,
  "tracks.givensDoNotMeet": ({ pieces }) => `Los tramos ${list(pieces.map(givenName))} no encajan.`,
  "tracks.givenMissesEnd": ({ piece, end }) => `El tramo ${givenName(piece)} no sale hacia ${end}.`,
  "tracks.givenRunsOff": ({ piece }) => `El tramo ${givenName(piece)} se sale del tablero.`,
  "tracks.noTrack": "Se probaron todas las formas de trazar la vía, y ninguna cumple todos los números.",

  "tracks.missesEnd": ({ cell, end }) => `El tramo de ${cellName(cell)} no sale hacia ${end}.`,
  "tracks.runsOff": ({ cell }) => `La vía se sale del tablero en ${cellName(cell)}.`,
  "tracks.pointsIntoEmpty": ({ cell, neighbour }) =>
    `El tramo de ${cellName(cell)} apunta a ${cellName(neighbour)}, que está vacía.`,
  "tracks.pointsIntoPiece": ({ cell, neighbour }) =>
    `El tramo de ${cellName(cell)} apunta a ${cellName(neighbour)}, cuyo tramo no encaja con él.`,
  "tracks.loop": ({ cell }) => `La vía que pasa por ${cellName(cell)} forma un bucle cerrado.`,
  "tracks.branches": ({ cell }) => `La vía se ramifica en ${cellName(cell)}.`,
  "tracks.earlyFinish": ({ count, lines }) =>
    `A se une con B, pero ${plural(count, "sobra", "sobran")} ${counted(count, PIECE)}.${lines.length > 0 ? ` ${piecesMissing(lines)}` : ""}`,
  "tracks.misfit": ({ cells }) =>
    `Las casillas marcadas son las correctas, pero los rieles que pusiste en ${cellList(cells, MAX_CELLS_NAMED)} están mal orientados.`,
  "tracks.unjoinable": ({ reason }) =>
    `Los números se cumplen, pero las casillas no forman una sola vía. ${reason}`,
  "tracks.someLeftOut": "Algunas quedarían fuera.",
  "tracks.shortLine": ({ line, count, placed }) =>
    `${lineTitle(line)} ${placed > 0 ? `tiene ${counted(placed, PIECE)}` : "no tiene ningún tramo"}, pero su número es ${count}.`,
  "tracks.givenIs": ({ piece }) => `El ${isGivenAs(piece)}.`,
  "tracks.givenCannotChange": ({ piece }) => `Eso no se puede cambiar: el ${isGivenAs(piece)}.`,

  "tracks.gridSymbols": "Usa # para la vía y x o . para el resto, o los tramos ━ ┃ ┏ ┓ ┗ ┛.",
  "tracks.moveSymbols":
    "Usa # para poner vía, x para marcar vacía, . para dejar en blanco o un tramo, como NE.",
  "tracks.notARoute": ({ reason }) =>
    `${reason} También puedes escribir las filas, con # para la vía y . para el resto.`,
  "tracks.routeRunsOff": (step) => `${stepGoes(step)} y se sale del tablero.`,
  "tracks.routeCrosses": (step) =>
    `${stepGoes(step)} y entra en ${cellName(step.neighbour)}, por donde la vía ya pasó.`,
  "tracks.routeStops": ({ cell, start, end }) =>
    `La ruta se detiene en ${cellName(cell)}. Debe ir desde A, en ${cellName(start)}, hasta B, en ${cellName(end)}.`,
  "tracks.gridShort": ({ cell, count }) =>
    `A la cuadrícula le ${plural(count, "falta", "faltan")} ${counted(count, CELL)}, a partir de ${cellName(cell)}.`,
  "tracks.piecesMissing": ({ lines }) => `La vía aún no llega de A a B. ${piecesMissing(lines)}`,
  "tracks.severalJoins": ({ cells }) =>
    `Esas casillas se pueden unir de más de una forma en ${cellList(cells, MAX_CELLS_NAMED)}. ${GIVE_THE_JOINS}`,
  "tracks.tooTangled": `Esas casillas están demasiado enredadas para unirlas. ${GIVE_THE_JOINS}`,
};
