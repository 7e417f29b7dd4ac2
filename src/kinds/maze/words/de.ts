// fork: Gabelung · passage: Gang · dead end: Sackgasse · trail: Spur

import type { About, Controls } from "../../../messages/arguments.ts";
import { capitalised, facts } from "../../../messages/helpers.ts";
import type { Args, Translation } from "../../../messages/message.ts";
import {
  amount,
  type Cells,
  counted,
  EDGES,
  LEVELS,
  list,
  number,
  numberWord,
  ROUTE,
  towards,
} from "../../../messages/translations/de/grammar.ts";
import { type Cell, cellName, type Size, sizeName } from "../../../shared/grid.ts";
import { teaching } from "./de/teaching.ts";
import type * as english from "./en.ts";

const position = ({ x, y }: Cell): string => `(${x},${y})`;

const POSITION_HELP = "Als x,y, gezählt ab 0,0 links oben.";

const positions = (cells: Cells): string => list(cells.map(position));

const inSteps = (count: number): string => `in ${counted(count, "einem Schritt", "Schritten")}`;

type Leg = Args<"maze.onlyWay">;
type WrongWay = Args<"maze.wrongTurn">["wrongWay"];

const MAZE_EXAMPLE = "Zum Beispiel: 2x2:1111110101101011000111111";
const DIAGRAM_EXAMPLE =
  "Zeichne es mit + an jeder Ecke, - und | als Wänden und geschlossenem Rand, etwa +-+-+.";
const SEALED = "Fahr die Wand um diesen Bereich nach: Das Ziel liegt außerhalb.";

const TO_LANDMARK: Readonly<Record<Leg["endsAt"], string>> = {
  start: "zum Start",
  goal: "zum Ziel",
  fork: "zu einer Gabelung",
  deadEnd: "zu einer Sackgasse",
};
const atOrigin = ({ cell, isStart }: Leg): string => (isStart ? "am Start" : `bei ${position(cell)}`);
const destination = ({ end, endsAt }: Leg): string =>
  endsAt === "fork" ? `bis zur Gabelung bei ${position(end)}` : `bis ${TO_LANDMARK[endsAt]}`;
const onward = (leg: Leg): string => `${towards(leg.side)} ${destination(leg)}`;

function whyWrong(way: WrongWay): string {
  const subject = `der Weg ${towards(way.side)}`;
  switch (way.type) {
    case "noShorter":
      return `${subject} bringt keine kürzere Route`;
    case "oneCell":
      return `${subject} endet sofort`;
    case "sealed": {
      const edges = list(way.edges.map((side) => EDGES[side]));
      return `${subject} ist der einzige Zugang zu einem Bereich aus ${counted(way.count, "einem Feld", "Feldern")}${edges && ` am ${edges} Rand`}`;
    }
    case "deadEnds":
      return way.count === 1
        ? `${subject} endet bei ${position(way.furthest)} in einer Sackgasse`
        : `${subject} führt nur in ${numberWord(way.count)} Sackgassen`;
  }
}

const atFork = (fork: Args<"maze.fork">): string =>
  `${capitalised(atOrigin(fork))}: ${capitalised(list(fork.wrongWays.map(whyWrong)))}.`;

const past = (deadEnds: number): string =>
  deadEnds === 0 ? "" : `, vorbei an ${counted(deadEnds, "einer kurzen Sackgasse", "kurzen Sackgassen")}`;

const overview = ({ size, start, goal }: Args<"maze.describeSolved">): string =>
  `Ein Labyrinth, ${sizeName(size)}, von ${position(start)} nach ${position(goal)}, erst nach rechts, dann nach unten gezählt.`;

const atBit = ({ x, y }: Cell): string => `in Zeile ${y + 1} an Stelle ${x + 1}`;

const positionAdvice = ({ width, height }: Size): string =>
  `Gib x,y an, von 0,0 links oben bis ${width - 1},${height - 1}.`;

export const about: About = {
  title: "Labyrinth",
  tagline: "Finde den Weg zur Fahne.",
  plural: "Labyrinthe",
  anyOne: "ein Labyrinth",
  typed: "Labyrinth, Labyrinthe, Irrgarten",
  rules: "Finde den Weg von links oben nach rechts unten, ohne durch eine Wand zu gehen.",
  padHelp: "Ein Pfeil bringt dich bis zur nächsten Gabelung. Gehst du zurück, verschwindet deine Spur.",
};

export const controls: Controls = {
  gestures: "Zieh das Gesicht oder wische. Zieh zurück, um umzukehren.",
  keys: "Mit den Pfeiltasten gehst du, mit Umschalt gleich bis zur nächsten Gabelung.",
  editorTip:
    "Tippe zwischen zwei Felder, um eine Wand zu setzen oder zu entfernen, oder zieh die Linien entlang.",
  editorKeys:
    "Pfeiltasten wählen ein Feld, mit Umschalt setzen oder entfernen sie die Wand auf dieser Seite. S setzt den Start, G das Ziel.",
};

export const sentences: Translation<typeof english.sentences> = {
  "maze.onlyWay": (leg) =>
    `${capitalised(atOrigin(leg))} geht es nur in eine Richtung weiter. Folge also dem Gang ${onward(leg)}.`,
  "maze.fork": (fork) => `${atFork(fork)} Geh also ${onward(fork)}.`,
  "maze.fillIn": (fork) =>
    `${atFork(fork)} Streich ${fork.count === 1 ? "die" : "jede"} Sackgasse von ihrem Ende bis zur Gabelung aus, dann bleibt nur ein Weg: Geh ${onward(fork)}.`,
  "maze.sealed": (fork) => `${atFork(fork)} ${SEALED} Geh also ${onward(fork)}.`,
  "maze.workBack": (leg) =>
    `Such vom Ziel aus rückwärts, dort gibt es weniger zu erkunden. Der Gang erreicht ${leg.isStart ? "den Start" : position(leg.cell)} ${inSteps(leg.count)}, ${leg.passed === 0 ? "ganz ohne Abzweigung" : `und nur ${counted(leg.passed, "eine kurze Sackgasse zweigt", "kurze Sackgassen zweigen")} davon ab`}. Geh also ${atOrigin(leg)} ${towards(leg.side)} und folge ihm bis zum Ziel.`,
  "maze.leadIn": ({ passed, next }) => `Folge zuerst dem Gang vor dir${past(passed)}. ${next}`,
  "maze.homeStretch": ({ side, passed }) =>
    `Es gibt keine echte Wahl mehr. Geh ${towards(side)} und folge dem Gang bis zum Ziel${past(passed)}.`,
  "maze.wrongTurn": ({ cell, wrongWay }) =>
    `Bei ${position(cell)} bist du falsch abgebogen: ${capitalised(whyWrong(wrongWay))}. ${wrongWay.type === "sealed" ? `${SEALED} ` : ""}Geh zurück zu ${position(cell)} und nimm einen anderen Weg.`,
  "maze.nudgeOnward": "Sieh dir den Gang vor dir an. Führt eine seiner Abzweigungen überhaupt weiter?",
  "maze.nudgeFillIn": ({ cell }) =>
    `Such Sackgassen nahe der Gabelung bei ${position(cell)} und streich jede von ihrem Ende her aus. Welcher Weg bleibt offen?`,
  "maze.nudgeSealed": ({ cell }) =>
    `Folge an der Gabelung bei ${position(cell)} den Wänden statt den Gängen. Welche Öffnung führt in einen Bereich, der vom Ziel abgeriegelt ist?`,
  "maze.nudgeWorkBack": ({ cell }) =>
    `Beginne am Ziel und verfolge den Gang rückwärts. Von welcher Seite erreicht er die Gabelung bei ${position(cell)}?`,
  "maze.nudgeShortest": ({ cell }) =>
    `Hinter der Gabelung bei ${position(cell)} liegt eine Schleife. Welcher Weg führt mit den wenigsten Schritten ans Ziel?`,
  "maze.nudgeWrongTurn": ({ from, to }) =>
    `Irgendwo auf dem Stück von ${position(from)} bis ${position(to)} bist du falsch abgebogen. Sieh dir dort jede Gabelung noch einmal an.`,
  "maze.walledIn": ({ start, goal, count }) =>
    `Das Ziel bei ${position(goal)} ist ${count === 0 ? "auf allen vier Seiten" : `zusammen mit ${counted(count, "einem weiteren Feld", "weiteren Feldern")}`} eingemauert, also führt von ${position(start)} kein Weg dorthin.`,
  "maze.describe": (args) => {
    const { cell, count } = args;
    const where =
      count === 0
        ? "am Start"
        : `bei ${position(cell)}, ${counted(count, "einen Schritt", "Schritte")} vom Start entfernt`;
    const ways = args.ways.map(
      (way) => `${towards(way.side)} ${TO_LANDMARK[way.landmark]} bei ${position(way.cell)}`,
    );
    return `${overview(args)} Du bist ${where}. Von hier ${ways.length > 0 ? `geht es ${list(ways)}` : "sind alle Wege versperrt"}.`;
  },
  "maze.describeSolved": (args) => `${overview(args)} Gelöst ${inSteps(args.count)}.`,
  "maze.hitsWall": ({ at, side, cell }) =>
    `Schritt ${number(at + 1)} führt von ${position(cell)} ${towards(side)} gegen eine Wand.`,
  "maze.beginsAtStart": ({ prefix }) => `Eine Route beginnt am Start, außer du setzt ${prefix} davor.`,
  "maze.stopsShort": ({ cell, goal }) =>
    `Die Route endet bei ${position(cell)}, aber das Ziel liegt bei ${position(goal)}. Zähl für jedes Feld einen Schritt, etwa ${ROUTE}.`,
  "maze.fromOption": "Wo der Weg beginnt, als x,y ab 0,0 links oben",
  "maze.toOption": "Wo der Weg endet, als x,y (Standard: rechts unten)",
  "maze.notAPosition": ({ text, size }) => `„${text}“ ist keine Position. ${positionAdvice(size)}`,
  "maze.positionOutside": ({ text, size }) =>
    `„${text}“ liegt außerhalb des Labyrinths. ${positionAdvice(size)}`,
  "maze.cannotMakeSize": ({ size, min, max }) =>
    `Ein Labyrinth kann nicht ${sizeName(size)} groß sein. Jede Seite muss ${min} bis ${max} Felder haben, etwa 15x15.`,
  "maze.noneFound": ({ size, level }) =>
    `Es hat sich kein ${sizeName(size)}-Labyrinth der Stufe „${LEVELS[level]}“ gefunden. Versuch es noch einmal oder wähle eine andere Größe.`,
  "maze.none": `Hier steht kein Labyrinth. ${MAZE_EXAMPLE}`,
  "maze.cannotLoadSize": ({ size, max }) =>
    `Ein Labyrinth kann nicht ${sizeName(size)} groß sein. Jede Seite muss 1 bis ${max} Felder haben. ${MAZE_EXAMPLE}`,
  "maze.notABit": ({ text, at }) =>
    `Ein Labyrinth schreibt man mit 1 für Wand und 0 für Gang, aber an Stelle ${number(at + 1)} steht „${text}“. ${MAZE_EXAMPLE}`,
  "maze.raggedRows": ({ y, length, expected }) =>
    `Zeile ${y + 1} hat ${amount(length, "Bit", "Bits")}, Zeile 1 aber ${number(expected)}. ${MAZE_EXAMPLE}`,
  "maze.evenPlan": ({ size }) =>
    `Das sind ${size.height} Zeilen zu je ${size.width} Bits, aber beide Zahlen müssen ungerade sein. ${MAZE_EXAMPLE}`,
  "maze.notSquare": ({ length }) =>
    `Aus ${amount(length, "Bit", "Bits")} wird kein quadratisches Labyrinth. Setz die Größe davor, als Spalten mal Zeilen. ${MAZE_EXAMPLE}`,
  "maze.wrongLength": ({ size, expected, length }) =>
    `Ein ${sizeName(size)}-Labyrinth braucht ${number(expected)} Bits, dieses hat aber ${number(length)}. ${MAZE_EXAMPLE}`,
  "maze.sizeSwapped": ({ size }) =>
    `Die Größe ist Spalten mal Zeilen, dieses Labyrinth misst also ${sizeName(size)}. ${MAZE_EXAMPLE}`,
  "maze.gapInBorder": (bit) => `Der Rand hat ${atBit(bit)} eine Lücke. ${MAZE_EXAMPLE}`,
  "maze.missingPost": (bit) => `${capitalised(atBit(bit))} fehlt ein Eckpfosten. ${MAZE_EXAMPLE}`,
  "maze.solidCell": (bit) => `${capitalised(atBit(bit))} steht eine Wand statt eines Feldes. ${MAZE_EXAMPLE}`,
  "maze.unclearEnds": ({ count, ...bit }) =>
    `Der Rand hat ${atBit(bit)} eine Lücke und ${count === 1 ? "sonst keine" : `noch ${number(count - 1)} weitere`}. Lass zwei Lücken, oder markiere den Start mit S und das Ziel mit E.`,
  "maze.severalStarts": ({ count }) =>
    `Der Start ist ${number(count)}-mal markiert. Markiere nur einen, mit S.`,
  "maze.notATile": ({ text, wall, ...bit }) =>
    `${capitalised(atBit(bit))} steht „${text}“. Verwende ${wall} für eine Wand, ein Leerzeichen oder . für einen Gang sowie S und E für Start und Ziel.`,
  "maze.noRows":
    "Es ist nicht zu erkennen, wo die Zeilen dieses Labyrinths enden. Trenne sie mit Zeilenumbrüchen oder mit /.",
  "maze.unevenFloors":
    "Die Striche dieses Labyrinths stehen nicht untereinander. Mach alle Felder gleich breit, wie in |_|_|.",
  "maze.diagramLine": ({ y, length, end }) =>
    `Zeile ${y + 1} der Zeichnung muss wie der obere Rand von ${end} bis ${end} ${length} Zeichen lang sein. ${DIAGRAM_EXAMPLE}`,
  "maze.diagramUnfinished": `Der Zeichnung fehlt der untere Rand. ${DIAGRAM_EXAMPLE}`,
};

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  "technique.corridor": "Gang",
  "technique.dead end": "Sackgasse",
  "technique.sealed region": "Geschlossener Bereich",
  "technique.work back": "Vom Ziel aus",
  "technique.shortest way": "Kürzester Weg",
  "technique.wrong turn": "Falsch abgebogen",

  "rule.maze": "Finde den Weg zur Fahne, ohne durch eine Wand zu gehen.",
  "cell.maze": ({ cell, open, trail, isGoal }) =>
    facts(
      cellName(cell),
      trail && (trail === "head" ? "du bist hier" : "auf deiner Spur"),
      isGoal && "Ziel",
      `Position ${cell.x}, ${cell.y}`,
      open.length > 0 ? `offen ${towards(...open)}` : "eingemauert",
    ),
  "booklet.mazeRules": "Finde den Weg vom Ring zur Fahne, ohne durch eine Wand zu gehen.",

  "field.from": "Start",
  "field.to": "Ziel",
  "field.walls": "Falsche Wände",
  "fieldHelp.from": POSITION_HELP,
  "fieldHelp.to": POSITION_HELP,
  "fieldHelp.walls": "Jede wird gesetzt oder entfernt. Nenne Feld und Seite: 3,0 rechts; 2,5 unten",
  "reading.notAWall": ({ text }) =>
    `„${text}“ ist keine Wand zwischen zwei Feldern. Gib ein Feld als x,y an und dann oben, unten, links oder rechts, etwa 3,0 rechts.`,
  "scan.doubt.wall": ({ cells }) => `Prüfe, ob zwischen ${positions(cells)} eine Wand steht.`,
  "scan.doubt.ends": ({ cells }) =>
    `Start und Ziel waren nicht klar zu erkennen, angenommen wurden ${positions(cells)}.`,

  "editor.brush.walls": "Wände",
  "editor.brush.start": "Start",
  "editor.brush.goal": "Ziel",
  "editor.tip.start": "Tippe auf das Feld, auf dem der Weg beginnt.",
  "editor.tip.goal": "Tippe auf das Feld, auf dem der Weg endet.",
  "editor.codeLacksEnds": "Start und Ziel eines Labyrinths stehen nicht im Code, wohl aber im Link.",
};
