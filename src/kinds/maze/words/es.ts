// start: inicio · goal: meta · fork: cruce · passage: pasillo · wall: pared · trail: rastro · dead end: callejón sin salida

import type { About, Controls } from "../../../messages/arguments.ts";
import { facts } from "../../../messages/helpers.ts";
import type { Args, Translation } from "../../../messages/message.ts";
import {
  amount,
  CELL,
  type Cells,
  counted,
  EDGES,
  LEVELS,
  list,
  masculine,
  number,
  plural,
  TOWARDS,
  to,
  ways,
} from "../../../messages/translations/es/grammar.ts";
import { type Cell, cellName, type Side, type Size, sizeName } from "../../../shared/grid.ts";
import type * as english from "./en.ts";
import { teaching } from "./es/teaching.ts";

const POSITION_HELP = "En forma x,y, contando desde 0,0 (arriba a la izquierda).";

const positions = (cells: Cells): string => list(cells.map(({ x, y }) => `${x},${y}`));

const STEP = masculine("paso");
const DEAD_END = masculine("callejón sin salida", "callejones sin salida");
const SHORT_DEAD_END = masculine("callejón corto", "callejones cortos");

type Leg = Args<"maze.onlyWay">;
type WrongWay = Args<"maze.wrongTurn">["wrongWay"];

const CODE_EXAMPLE = "Por ejemplo: 2x2:1111110101101011000111111";
const DIAGRAM_EXAMPLE =
  "Dibújalo con + en cada esquina, - y | para las paredes y el borde cerrado, como en +-+-+.";
const SEALED = "Sigue la pared que rodea esa zona: la meta queda fuera.";

const LANDMARKS: Readonly<Record<Leg["endsAt"], string>> = {
  start: "el inicio",
  goal: "la meta",
  fork: "un cruce",
  deadEnd: "un callejón sin salida",
};

const position = ({ x, y }: Cell): string => `(${x},${y})`;

const origin = ({ cell, isStart }: Leg): string => (isStart ? "el inicio" : position(cell));

const destination = ({ end, endsAt }: Leg): string =>
  endsAt === "fork" ? `el cruce de ${position(end)}` : LANDMARKS[endsAt];

const alongEdges = (edges: readonly Side[]): string =>
  edges.length === 0
    ? ""
    : ` que llega ${plural(edges.length, "al borde", "a los bordes")} ${list(edges.map((side) => EDGES[side]))}`;

function whyWrong(way: WrongWay): string {
  const subject = `el camino ${TOWARDS[way.side]}`;
  switch (way.type) {
    case "noShorter":
      return `${subject} no da una ruta más corta`;
    case "oneCell":
      return `${subject} se corta enseguida`;
    case "sealed":
      return `${subject} es la única entrada a una zona de ${counted(way.count, CELL)}${alongEdges(way.edges)}`;
    case "deadEnds":
      return way.count === 1
        ? `${subject} se queda sin salida en ${position(way.furthest)}`
        : `${subject} solo lleva a ${counted(way.count, DEAD_END)}`;
  }
}

const atFork = (fork: Args<"maze.fork">): string =>
  `En ${origin(fork)}, ${list(fork.wrongWays.map(whyWrong))}.`;

const goOn = (leg: Leg): string => `ve ${TOWARDS[leg.side]}, hasta ${destination(leg)}`;

const past = (deadEnds: number): string =>
  deadEnds === 0 ? "" : `, dejando atrás ${counted(deadEnds, SHORT_DEAD_END)}`;

const overview = ({ size, start, goal }: Args<"maze.describeSolved">): string =>
  `Un laberinto de ${sizeName(size)}, de ${position(start)} a ${position(goal)}, contando primero en horizontal y luego en vertical.`;

const atBit = ({ x, y }: Cell): string => `en la fila ${y + 1}, carácter ${x + 1}`;

const positionAdvice = ({ width, height }: Size): string =>
  `Escribe x,y, desde 0,0 (arriba a la izquierda) hasta ${width - 1},${height - 1}.`;

export const about: About = {
  title: "Laberinto",
  tagline: "Encuentra el camino a la bandera.",
  noun: "laberinto",
  plural: "laberintos",
  typed: "laberinto, laberintos",
  rules: "Encuentra el camino de la esquina superior izquierda a la inferior derecha sin atravesar paredes.",
  padHelp: "Cada flecha avanza hasta el siguiente cruce. Al retroceder, borras tu rastro.",
};

export const controls: Controls = {
  gestures: "Arrastra la carita o desliza. Retrocede para borrar.",
  keys: "Camina con las flechas; con Mayús, corres hasta el siguiente cruce.",
  editorTip: "Toca entre dos casillas para poner o quitar una pared, o arrastra por las líneas.",
  editorKeys:
    "Muévete con las flechas; con Mayús, ponen o quitan la pared de ese lado. S coloca el inicio y G, la meta.",
};

export const sentences: Translation<typeof english.sentences> = {
  "maze.onlyWay": (leg) =>
    `Desde ${origin(leg)} solo hay un camino, así que ve ${TOWARDS[leg.side]} y síguelo hasta ${destination(leg)}.`,
  "maze.fork": (fork) => `${atFork(fork)} Así que ${goOn(fork)}.`,
  "maze.fillIn": (fork) =>
    `${atFork(fork)} Tacha ${fork.count === 1 ? "ese callejón" : "cada callejón"} desde el fondo hasta el cruce y solo quedará un camino: ${goOn(fork)}.`,
  "maze.sealed": (fork) => `${atFork(fork)} ${SEALED} Así que ${goOn(fork)}.`,
  "maze.workBack": (leg) =>
    `Empieza por la meta, donde hay menos que explorar. Su pasillo llega ${to(origin(leg))} en ${counted(leg.count, STEP)}, ${leg.passed === 0 ? "sin desvíos" : `y de él solo ${plural(leg.passed, "sale", "salen")} ${counted(leg.passed, SHORT_DEAD_END)}`}. Así que, en ${origin(leg)}, ve ${TOWARDS[leg.side]} y sigue hasta la meta.`,
  "maze.leadIn": ({ passed, next }) => `Primero sigue el pasillo que tienes delante${past(passed)}. ${next}`,
  "maze.homeStretch": ({ side, passed }) =>
    `Ya no queda nada que decidir. Ve ${TOWARDS[side]} y sigue el pasillo hasta la meta${past(passed)}.`,
  "maze.wrongTurn": ({ cell, wrongWay }) =>
    `Te equivocaste de camino en ${position(cell)}: ${whyWrong(wrongWay)}. ${wrongWay.type === "sealed" ? `${SEALED} ` : ""}Vuelve a ${position(cell)} y toma otro.`,

  "maze.nudgeOnward": "Mira el pasillo que tienes delante. ¿Alguno de sus desvíos lleva a alguna parte?",
  "maze.nudgeFillIn": ({ cell }) =>
    `Busca callejones sin salida cerca del cruce de ${position(cell)} y tacha cada uno desde el fondo. ¿Qué camino queda abierto?`,
  "maze.nudgeSealed": ({ cell }) =>
    `En el cruce de ${position(cell)}, sigue las paredes en vez de los pasillos. ¿Qué entrada da a una zona que las paredes separan de la meta?`,
  "maze.nudgeWorkBack": ({ cell }) =>
    `Empieza por la meta y recorre su pasillo hacia atrás. ¿Por qué lado llega al cruce de ${position(cell)}?`,
  "maze.nudgeShortest": ({ cell }) =>
    `Más allá del cruce de ${position(cell)} hay un bucle. ¿Qué camino llega a la meta en menos pasos?`,
  "maze.nudgeWrongTurn": ({ from, to }) =>
    `Tu rastro se desvía en algún punto entre ${position(from)} y ${position(to)}. Revisa cada cruce de ese tramo.`,

  "maze.walledIn": ({ start, goal, count }) =>
    `La meta, en ${position(goal)}, está encerrada ${count === 0 ? "por los cuatro lados" : `junto con ${plural(count, "otra casilla", `otras ${counted(count, CELL)}`)}`}, así que no se puede llegar a ella desde ${position(start)}.`,

  "maze.describe": (maze) => {
    const where =
      maze.count === 0 ? "el inicio" : `${position(maze.cell)}, a ${counted(maze.count, STEP)} del inicio`;
    const onward = maze.ways.map(
      ({ side, landmark, cell }) =>
        `${TOWARDS[side]} se llega ${to(LANDMARKS[landmark])} en ${position(cell)}`,
    );
    return `${overview(maze)} Estás en ${where}. Desde aquí, ${list(onward) || "todos los caminos están cerrados"}.`;
  },
  "maze.describeSolved": (maze) => `${overview(maze)} Resuelto en ${counted(maze.count, STEP)}.`,

  "maze.hitsWall": ({ at, side, cell }) =>
    `El paso ${number(at + 1)} va ${TOWARDS[side]} desde ${position(cell)} y choca con una pared.`,
  "maze.beginsAtStart": ({ prefix }) => `Una ruta parte del inicio, salvo que le pongas ${prefix} delante.`,
  "maze.stopsShort": ({ cell, goal }) =>
    `La ruta termina en ${position(cell)}, pero la meta está en ${position(goal)}. Indica un paso por cada casilla, como en «derecha 3, abajo 2» o R3 D2.`,

  "maze.fromOption": "Dónde empieza el recorrido: x,y desde 0,0 (arriba a la izquierda)",
  "maze.toOption": "Dónde termina el recorrido: x,y (por defecto, abajo a la derecha)",
  "maze.notAPosition": ({ text, size }) => `«${text}» no es una posición. ${positionAdvice(size)}`,
  "maze.positionOutside": ({ text, size }) => `«${text}» está fuera del laberinto. ${positionAdvice(size)}`,

  "maze.cannotMakeSize": ({ size, min, max }) =>
    `Un laberinto no puede ser de ${sizeName(size)}. Cada lado debe medir de ${min} a ${max}, como en 15x15.`,
  "maze.noneFound": ({ size, level }) =>
    `No salió ningún laberinto de ${sizeName(size)} de nivel ${LEVELS[level]}. Inténtalo de nuevo o elige otro tamaño.`,

  "maze.none": `Aquí no hay ningún laberinto. ${CODE_EXAMPLE}`,
  "maze.cannotLoadSize": ({ size, max }) =>
    `Un laberinto no puede ser de ${sizeName(size)}. Cada lado debe medir de 1 a ${max}. ${CODE_EXAMPLE}`,
  "maze.notABit": ({ text, at }) =>
    `Un laberinto se escribe con 1 para las paredes y 0 para los espacios, pero el carácter ${number(at + 1)} es «${text}». ${CODE_EXAMPLE}`,
  "maze.raggedRows": ({ y, length, expected }) =>
    `La fila ${y + 1} tiene ${amount(length, "bit")}, pero la fila 1 tiene ${expected}. ${CODE_EXAMPLE}`,
  "maze.evenPlan": ({ size }) =>
    `Hay ${amount(size.height, "fila")} de ${amount(size.width, "bit")}, pero ambos números deben ser impares. ${CODE_EXAMPLE}`,
  "maze.notSquare": ({ length }) =>
    `Con ${amount(length, "bit")} no se forma un laberinto cuadrado. Pon delante su tamaño, en columnas por filas. ${CODE_EXAMPLE}`,
  "maze.wrongLength": ({ size, expected, length }) =>
    `Un laberinto de ${sizeName(size)} ocupa ${number(expected)} bits, pero este tiene ${number(length)}. ${CODE_EXAMPLE}`,
  "maze.sizeSwapped": ({ size }) =>
    `El tamaño va en columnas por filas, así que este laberinto es de ${sizeName(size)}. ${CODE_EXAMPLE}`,
  "maze.gapInBorder": (bit) => `El borde tiene un hueco ${atBit(bit)}. ${CODE_EXAMPLE}`,
  "maze.missingPost": (bit) => `Falta el poste de una esquina ${atBit(bit)}. ${CODE_EXAMPLE}`,
  "maze.solidCell": (bit) => `Hay una pared en lugar de una casilla ${atBit(bit)}. ${CODE_EXAMPLE}`,
  "maze.unclearEnds": ({ count, ...bit }) =>
    `El borde tiene un hueco ${atBit(bit)}, y ${count === 1 ? "ninguno" : number(count - 1)} más. Deja dos huecos, o marca el inicio con S y la meta con E.`,
  "maze.severalStarts": ({ count }) =>
    `El inicio está marcado ${number(count)} veces. Marca solo uno, con S.`,
  "maze.notATile": ({ text, wall, ...bit }) =>
    `Aparece «${text}» ${atBit(bit)}. Usa ${wall} para las paredes, un espacio o . para los pasillos, S para el inicio y E para la meta.`,
  "maze.noRows":
    "No se ve dónde terminan las filas de este laberinto. Pon cada una en una línea o sepáralas con /.",
  "maze.unevenFloors":
    "Las barras de este laberinto no están alineadas. Da el mismo ancho a todas las casillas, como en |_|_|.",
  "maze.diagramLine": ({ y, length, end }) =>
    `La línea ${y + 1} del diagrama debería tener ${length} caracteres de ${end} a ${end}, como el borde superior. ${DIAGRAM_EXAMPLE}`,
  "maze.diagramUnfinished": `Al diagrama le falta el borde inferior. ${DIAGRAM_EXAMPLE}`,
};

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  "technique.corridor": "pasillo",
  "technique.dead end": "sin salida",
  "technique.sealed region": "zona cerrada",
  "technique.work back": "desde la meta",
  "technique.shortest way": "camino más corto",
  "technique.wrong turn": "giro equivocado",

  "rule.maze": "Llega a la bandera sin atravesar paredes.",
  "cell.maze": ({ cell, open, trail, isGoal }) =>
    facts(
      cellName(cell),
      trail && (trail === "head" ? "estás aquí" : "en tu rastro"),
      isGoal && "meta",
      `posición ${cell.x},${cell.y}`,
      open.length > 0 ? `abierta ${ways(open)}` : "rodeada de paredes",
    ),
  "booklet.mazeRules": "Encuentra el camino del aro a la bandera sin atravesar paredes.",

  "field.from": "Inicio",
  "field.to": "Meta",
  "field.walls": "Paredes que están mal",
  "fieldHelp.from": POSITION_HELP,
  "fieldHelp.to": POSITION_HELP,
  "fieldHelp.walls":
    "Cada una se agrega, o se quita si ya está. Indica casilla y lado: 3,0 derecha; 2,5 abajo",
  "reading.notAWall": ({ text }) =>
    `«${text}» no es una pared entre dos casillas. Escribe la casilla como x,y y luego arriba, abajo, izquierda o derecha, como en 3,0 derecha.`,
  "scan.doubt.wall": ({ cells }) => `Revisa si hay una pared entre ${positions(cells)}.`,
  "scan.doubt.ends": ({ cells }) =>
    `El inicio y la meta no estaban claros, así que se colocaron en ${positions(cells)}.`,

  "editor.brush.walls": "Paredes",
  "editor.brush.start": "Inicio",
  "editor.brush.goal": "Meta",
  "editor.tip.start": "Toca la casilla donde empieza el recorrido.",
  "editor.tip.goal": "Toca la casilla donde termina el recorrido.",
  "editor.codeLacksEnds": "El código no incluye el inicio ni la meta del laberinto. El enlace, sí.",
};
