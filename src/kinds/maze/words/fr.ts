// fork: carrefour · passage: couloir · dead end: impasse · trail: tracé · goal: arrivée

import type { About, Controls } from "../../../messages/arguments.ts";
import { capitalised, facts } from "../../../messages/helpers.ts";
import type { Args, Translation } from "../../../messages/message.ts";
import {
  amount,
  CELL,
  type Cells,
  counted,
  feminine,
  LEVELS,
  list,
  masculine,
  number,
  OF_SIDE,
  plural,
  que,
  ROUTE,
  TOWARDS,
  ways,
} from "../../../messages/translations/fr/grammar.ts";
import { type Cell, cellName, type Side, type Size, sizeName } from "../../../shared/grid.ts";
import type * as english from "./en.ts";
import { teaching } from "./fr/teaching.ts";

const POSITION = "Sous la forme x,y, à partir de 0,0 en haut à gauche.";

const positions = (cells: Cells): string => list(cells.map(({ x, y }) => `${x},${y}`));

const PACE = masculine("pas", "pas");
const DEAD_END = feminine("impasse");
const SHORT_DEAD_END = feminine("courte impasse", "courtes impasses");

type Leg = Args<"maze.onlyWay">;
type Fork = Args<"maze.fork">;

const MAZE_EXAMPLE = "Par exemple\u00a0: 2x2:1111110101101011000111111";
const DIAGRAM_EXAMPLE =
  "Dessinez-le avec + à chaque coin, - et | pour les murs, et un contour fermé, comme +-+-+.";
const SEALED = "Suivez le mur qui entoure cette zone\u00a0: l’arrivée est à l’extérieur.";

/** With "à" contracted, so that they can follow "jusqu'" or "mène". */
const TO_LANDMARK: Readonly<Record<Leg["endsAt"], string>> = {
  start: "au départ",
  goal: "à l’arrivée",
  fork: "à un carrefour",
  deadEnd: "à une impasse",
};

const position = ({ x, y }: Cell): string => `(${x},${y})`;
const atOrigin = ({ cell, isStart }: Leg): string => (isStart ? "au départ" : `en ${position(cell)}`);

const asFarAs = ({ end, endsAt }: Leg): string =>
  `jusqu’${endsAt === "fork" ? `au carrefour ${position(end)}` : TO_LANDMARK[endsAt]}`;

const alongEdges = (edges: readonly Side[]): string =>
  edges.length === 0
    ? ""
    : ` qui touche ${plural(edges.length, "le bord", "les bords")} ${list(edges.map((side) => OF_SIDE[side]))}`;

function whyWrong(way: Fork["wrongWays"][number]): string {
  const subject = `le chemin ${OF_SIDE[way.side]}`;
  switch (way.type) {
    case "noShorter":
      return `${subject} n’offre pas de trajet plus court`;
    case "oneCell":
      return `${subject} s’arrête aussitôt`;
    case "sealed":
      return `${subject} est le seul accès à une zone ${way.count === 1 ? "d’" : "de "}${counted(way.count, CELL)}${alongEdges(way.edges)}`;
    case "deadEnds":
      return way.count === 1
        ? `${subject} aboutit à une impasse en ${position(way.furthest)}`
        : `${subject} ne mène qu’à ${counted(way.count, DEAD_END)}`;
  }
}

const atFork = (fork: Fork): string =>
  `${capitalised(atOrigin(fork))}, ${list(fork.wrongWays.map(whyWrong))}.`;
const onward = (leg: Leg): string => `${TOWARDS[leg.side]}, ${asFarAs(leg)}`;
const past = (deadEnds: number): string =>
  deadEnds === 0 ? "" : `, en laissant de côté ${counted(deadEnds, SHORT_DEAD_END)}`;

const overview = ({ size, start, goal }: Args<"maze.describeSolved">): string =>
  `Un labyrinthe ${sizeName(size)}, de ${position(start)} à ${position(goal)}, en comptant vers la droite puis vers le bas.`;

const atBit = ({ x, y }: Cell): string => `à la ligne ${y + 1}, au caractère ${x + 1}`;

const positionAdvice = ({ width, height }: Size): string =>
  `Indiquez x,y, de 0,0 en haut à gauche à ${width - 1},${height - 1}.`;

export const about: About = {
  title: "Labyrinthe",
  tagline: "Trouvez le chemin du drapeau.",
  noun: "labyrinthe",
  plural: "labyrinthes",
  typed: "labyrinthe, labyrinthes, laby, dédale",
  rules: "Allez du coin en haut à gauche au coin en bas à droite sans traverser de mur.",
  padHelp: "Une flèche vous mène au prochain carrefour. Revenir en arrière efface votre tracé.",
};

export const controls: Controls = {
  gestures: "Glissez depuis le visage, ou balayez. Reculez pour effacer.",
  keys: "Les flèches font avancer d’un pas et, avec Maj, jusqu’au prochain carrefour.",
  editorTip: "Appuyez entre deux cases pour mettre ou ôter un mur, ou glissez le long des traits.",
  editorKeys:
    "Les flèches déplacent le curseur et, avec Maj, mettent ou ôtent le mur de ce côté. S place le départ, et G l’arrivée.",
};

export const sentences: Translation<typeof english.sentences> = {
  "maze.onlyWay": (leg) =>
    `${capitalised(atOrigin(leg))}, il n’y a qu’un chemin\u00a0: allez ${TOWARDS[leg.side]} et suivez-le ${asFarAs(leg)}.`,
  "maze.fork": (fork) => `${atFork(fork)} Allez donc ${onward(fork)}.`,
  "maze.fillIn": (fork) =>
    `${atFork(fork)} Hachurez ${fork.count === 1 ? "cette" : "chaque"} impasse depuis le fond jusqu’au carrefour, et il ne reste qu’un chemin\u00a0: allez ${onward(fork)}.`,
  "maze.sealed": (fork) => `${atFork(fork)} ${SEALED} Allez donc ${onward(fork)}.`,
  "maze.workBack": (leg) =>
    `Partez de l’arrivée, où il y a moins à explorer. Son couloir rejoint ${leg.isStart ? "le départ" : position(leg.cell)} en ${counted(leg.count, PACE)}, ${leg.passed === 0 ? "sans aucun embranchement" : `en ne croisant ${que(counted(leg.passed, SHORT_DEAD_END))}`}. ${capitalised(atOrigin(leg))}, allez donc ${TOWARDS[leg.side]} et suivez-le jusqu’à l’arrivée.`,
  "maze.leadIn": ({ passed, next }) => `Suivez d’abord le couloir devant vous${past(passed)}. ${next}`,
  "maze.homeStretch": ({ side, passed }) =>
    `Il n’y a plus vraiment de choix. Allez ${TOWARDS[side]} et suivez le couloir jusqu’à l’arrivée${past(passed)}.`,
  "maze.wrongTurn": ({ cell, wrongWay }) =>
    `Vous avez fait fausse route en ${position(cell)}\u00a0: ${whyWrong(wrongWay)}. ${wrongWay.type === "sealed" ? `${SEALED} ` : ""}Revenez en ${position(cell)} et prenez un autre chemin.`,
  "maze.nudgeOnward":
    "Observez le couloir devant vous. L’un de ses embranchements mène-t-il quelque part\u00a0?",
  "maze.nudgeFillIn": ({ cell }) =>
    `Cherchez les impasses près du carrefour ${position(cell)}, et hachurez chacune en partant du fond. Quel chemin reste ouvert\u00a0?`,
  "maze.nudgeSealed": ({ cell }) =>
    `Au carrefour ${position(cell)}, suivez les murs plutôt que les couloirs. Quelle ouverture donne sur une zone coupée de l’arrivée\u00a0?`,
  "maze.nudgeWorkBack": ({ cell }) =>
    `Partez de l’arrivée et remontez son couloir. Par quel côté rejoint-il le carrefour ${position(cell)}\u00a0?`,
  "maze.nudgeShortest": ({ cell }) =>
    `Il y a une boucle après le carrefour ${position(cell)}. Quel est le plus court chemin jusqu’à l’arrivée\u00a0?`,
  "maze.nudgeWrongTurn": ({ from, to }) =>
    `Votre tracé fait fausse route quelque part de ${position(from)} à ${position(to)}. Revoyez chaque carrefour de cette portion.`,
  "maze.walledIn": ({ start, goal, count }) =>
    `L’arrivée, en ${position(goal)}, est murée ${count === 0 ? "des quatre côtés" : `avec ${counted(count, feminine("autre case", "autres cases"))}`}\u00a0: aucun chemin n’y mène depuis ${position(start)}.`,
  "maze.describe": (args) => {
    const where =
      args.count === 0 ? "au départ" : `en ${position(args.cell)}, à ${counted(args.count, PACE)} du départ`;
    const leads = args.ways.map(
      ({ side, landmark, cell }) =>
        `le chemin ${OF_SIDE[side]} mène ${TO_LANDMARK[landmark]} en ${position(cell)}`,
    );
    return `${overview(args)} Vous êtes ${where}. D’ici, ${list(leads) || "tous les chemins sont murés"}.`;
  },
  "maze.describeSolved": (args) => `${overview(args)} Résolu en ${counted(args.count, PACE)}.`,
  "maze.hitsWall": ({ at, side, cell }) =>
    `Le pas ${number(at + 1)} part de ${position(cell)} ${TOWARDS[side]} et heurte un mur.`,
  "maze.beginsAtStart": ({ prefix }) =>
    `Un trajet commence au départ, sauf si vous le faites précéder de ${prefix}.`,
  "maze.stopsShort": ({ cell, goal }) =>
    `Le trajet s’arrête en ${position(cell)}, mais l’arrivée est en ${position(goal)}. Comptez un pas par case, comme dans ${ROUTE}.`,
  "maze.fromOption": "Le départ, sous la forme x,y, à partir de 0,0 en haut à gauche",
  "maze.toOption": "L’arrivée, sous la forme x,y (en bas à droite par défaut)",
  "maze.notAPosition": ({ text, size }) =>
    `«\u00a0${text}\u00a0» n’est pas une position. ${positionAdvice(size)}`,
  "maze.positionOutside": ({ text, size }) =>
    `«\u00a0${text}\u00a0» est hors du labyrinthe. ${positionAdvice(size)}`,
  "maze.cannotMakeSize": ({ size, min, max }) =>
    `Un labyrinthe ne peut pas faire ${sizeName(size)}. Il lui faut de ${min} à ${max} cases de côté, par exemple 15x15.`,
  "maze.noneFound": ({ size, level }) =>
    `Aucun labyrinthe ${sizeName(size)} de niveau ${LEVELS[level]} n’a été trouvé. Réessayez, ou choisissez une autre taille.`,
  "maze.none": `Il n’y a pas de labyrinthe ici. ${MAZE_EXAMPLE}`,
  "maze.cannotLoadSize": ({ size, max }) =>
    `Un labyrinthe ne peut pas faire ${sizeName(size)}. Il lui faut de 1 à ${max} cases de côté. ${MAZE_EXAMPLE}`,
  "maze.notABit": ({ text, at }) =>
    `Un labyrinthe s’écrit avec 1 pour un mur et 0 pour un passage, mais le caractère ${number(at + 1)} est «\u00a0${text}\u00a0». ${MAZE_EXAMPLE}`,
  "maze.raggedRows": ({ y, length, expected }) =>
    `La ligne ${y + 1} a ${amount(length, "bit")}, mais la ligne 1 en a ${expected}. ${MAZE_EXAMPLE}`,
  "maze.evenPlan": ({ size }) =>
    `Cela fait ${amount(size.height, "ligne")} de ${amount(size.width, "bit")}, mais ces deux nombres doivent être impairs. ${MAZE_EXAMPLE}`,
  "maze.notSquare": ({ length }) =>
    `Avec ${amount(length, "bit")}, on ne forme pas de labyrinthe carré. Indiquez d’abord sa taille, colonnes puis lignes. ${MAZE_EXAMPLE}`,
  "maze.wrongLength": ({ size, expected, length }) =>
    `Un labyrinthe ${sizeName(size)} demande ${number(expected)} bits, mais celui-ci en a ${number(length)}. ${MAZE_EXAMPLE}`,
  "maze.sizeSwapped": ({ size }) =>
    `La taille donne les colonnes puis les lignes\u00a0: ce labyrinthe fait donc ${sizeName(size)}. ${MAZE_EXAMPLE}`,
  "maze.gapInBorder": (bit) => `Le contour a une ouverture ${atBit(bit)}. ${MAZE_EXAMPLE}`,
  "maze.missingPost": (bit) => `Il manque un pilier d’angle ${atBit(bit)}. ${MAZE_EXAMPLE}`,
  "maze.solidCell": (bit) => `Un mur occupe une case ${atBit(bit)}. ${MAZE_EXAMPLE}`,
  "maze.unclearEnds": ({ count, ...bit }) =>
    `Le contour a une ouverture ${atBit(bit)}, et ${count === 1 ? "aucune autre" : counted(count - 1, feminine("autre"))}. Laissez deux ouvertures, ou marquez le départ d’un S et l’arrivée d’un E.`,
  "maze.severalStarts": ({ count }) =>
    `Le départ est marqué ${number(count)} fois. N’en marquez qu’un, avec S.`,
  "maze.notATile": ({ text, wall, ...bit }) =>
    `Il y a «\u00a0${text}\u00a0» ${atBit(bit)}. Utilisez ${wall} pour un mur, une espace ou un point pour un passage, S pour le départ et E pour l’arrivée.`,
  "maze.noRows":
    "Rien n’indique où finissent les lignes de ce labyrinthe. Allez à la ligne après chacune, ou séparez-les par /.",
  "maze.unevenFloors":
    "Les barres de ce labyrinthe ne sont pas alignées. Donnez la même largeur à chaque case, comme dans |_|_|.",
  "maze.diagramLine": ({ y, length, end }) =>
    `La ligne ${y + 1} du schéma devrait compter ${length} caractères de ${end} à ${end}, comme le bord du haut. ${DIAGRAM_EXAMPLE}`,
  "maze.diagramUnfinished": `Il manque le bord du bas au schéma. ${DIAGRAM_EXAMPLE}`,
};

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  "technique.corridor": "couloir",
  "technique.dead end": "impasse",
  "technique.sealed region": "zone fermée",
  "technique.work back": "à rebours",
  "technique.shortest way": "plus court chemin",
  "technique.wrong turn": "fausse route",

  "rule.maze": "Rejoignez le drapeau sans traverser de mur.",
  "cell.maze": ({ cell, open, trail, isGoal }) =>
    facts(
      cellName(cell),
      trail && (trail === "head" ? "vous êtes ici" : "sur votre tracé"),
      isGoal && "arrivée",
      `position ${cell.x},${cell.y}`,
      open.length > 0 ? `ouverte ${ways(open)}` : "murée",
    ),
  "booklet.mazeRules": "Allez du cercle au drapeau sans traverser de mur.",

  "field.from": "Départ",
  "field.to": "Arrivée",
  "field.walls": "Murs à corriger",
  "fieldHelp.from": POSITION,
  "fieldHelp.to": POSITION,
  "fieldHelp.walls": "Chacun est ajouté, ou ôté s’il existe. Une case et un côté\u00a0: 3,0 droite; 2,5 bas",
  "reading.notAWall": ({ text }) =>
    `«\u00a0${text}\u00a0» n’est pas un mur entre deux cases. Indiquez une case sous la forme x,y, puis haut, bas, gauche ou droite, comme 3,0 droite.`,
  "scan.doubt.wall": ({ cells }) => `Vérifiez s’il y a un mur entre ${positions(cells)}.`,
  "scan.doubt.ends": ({ cells }) =>
    `Le départ et l’arrivée n’étaient pas clairs\u00a0: ils ont été placés en ${positions(cells)}.`,

  "editor.brush.walls": "Murs",
  "editor.brush.start": "Départ",
  "editor.brush.goal": "Arrivée",
  "editor.tip.start": "Appuyez sur la case de départ.",
  "editor.tip.goal": "Appuyez sur la case d’arrivée.",
  "editor.codeLacksEnds": "Le code ne contient ni le départ ni l’arrivée d’un labyrinthe. Le lien, si.",
};
