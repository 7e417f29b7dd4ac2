// Mazes: their steps and hints, and mistakes in their codes and routes.

import type { About, Controls, Excerpt, Level, Sentence, TechniqueIn } from "../../../messages/arguments.ts";
import { counted, DIRECTIONS, list, number, ways } from "../../../messages/en/grammar.ts";
import { facts } from "../../../messages/helpers.ts";
import { type Cell, cellName, type Side, type Size, sizeName } from "../../../shared/grid.ts";
import { teaching } from "./en/teaching.ts";

const POSITION = "As x,y, counted from 0,0 at the top left.";

const positions = (cells: readonly Cell[]): string => list(cells.map(({ x, y }) => `${x},${y}`));

/** A turning that is not the way, and why. */
export type WrongWay = { readonly side: Side } & (
  | { readonly type: "oneCell" }
  | { readonly type: "deadEnds"; readonly count: number; readonly furthest: Cell }
  /** It is the only opening into `count` cells, which reach these edges of the maze. */
  | { readonly type: "sealed"; readonly count: number; readonly edges: readonly Side[] }
  /** A loop lies that way. */
  | { readonly type: "noShorter" }
);

/** What a corridor ends at. */
export type Landmark = "start" | "goal" | "fork" | "deadEnd";

/** From `cell`, by way of `side`, to the next fork or the goal. */
type Leg = { cell: Cell; isStart: boolean; side: Side; end: Cell; endsAt: Landmark };

type Fork = Leg & { wrongWays: readonly WrongWay[] };

/** `count` is the number of steps in the trail. */
type Overview = { size: Size; start: Cell; goal: Cell; count: number };

type Way = { readonly side: Side; readonly landmark: Landmark; readonly cell: Cell };

/** A bit's place in a code's rows, counted from 0. */
type Bit = { x: number; y: number };

const CODE_EXAMPLE = "For example: 2x2:1111110101101011000111111";
const DIAGRAM_EXAMPLE =
  "Draw it with + at every corner, - and | for walls, and a closed border, as in +-+-+.";

const LANDMARKS: Readonly<Record<Landmark, string>> = {
  start: "the start",
  goal: "the goal",
  fork: "a fork",
  deadEnd: "a dead end",
};

const EDGES: Readonly<Record<Side, string>> = { N: "top", E: "right", S: "bottom", W: "left" };

const position = ({ x, y }: Cell): string => `(${x},${y})`;

const origin = ({ cell, isStart }: Pick<Leg, "cell" | "isStart">): string =>
  isStart ? "the start" : position(cell);

const destination = ({ end, endsAt }: Leg): string =>
  endsAt === "fork" ? `the fork at ${position(end)}` : LANDMARKS[endsAt];

function whyWrong(way: WrongWay): string {
  const subject = `the way ${DIRECTIONS[way.side]}`;
  switch (way.type) {
    case "noShorter":
      return `${subject} leads to no shorter route`;
    case "oneCell":
      return `${subject} stops at once`;
    case "sealed":
      return `${subject} is the only opening into a region of ${counted(way.count, "cell")}${alongEdges(way.edges)}`;
    case "deadEnds":
      return way.count === 1
        ? `${subject} comes to a dead end at ${position(way.furthest)}`
        : `${subject} leads only to ${counted(way.count, "dead end")}`;
  }
}

const alongEdges = (edges: readonly Side[]): string =>
  edges.length === 0
    ? ""
    : ` that reaches the ${list(edges.map((side) => EDGES[side]))} ${edges.length === 1 ? "edge" : "edges"}`;

const atFork = (fork: Fork): string => `At ${origin(fork)}, ${list(fork.wrongWays.map(whyWrong))}.`;

const goOn = (leg: Leg): string => `go ${DIRECTIONS[leg.side]}, to ${destination(leg)}`;

const past = (deadEnds: number): string =>
  deadEnds === 0 ? "" : `, past ${counted(deadEnds, "short dead end")}`;

const SEALED = "Trace the wall round that region: the goal is outside it.";

const overview = ({ size, start, goal }: Overview): string =>
  `A maze, ${sizeName(size)}, from ${position(start)} to ${position(goal)}, counted across and then down.`;

const whereItLeads = ({ side, landmark, cell }: Way): string =>
  `${DIRECTIONS[side]} leads to ${LANDMARKS[landmark]} at ${position(cell)}`;

const atBit = ({ x, y }: Bit): string => `in row ${y + 1}, at character ${x + 1}`;

const positionAdvice = ({ width, height }: Size): string =>
  `Give x,y from 0,0 at the top left to ${width - 1},${height - 1}.`;

export const about: About = {
  title: "Maze",
  tagline: "Find your way to the flag.",
  noun: "maze",
  plural: "mazes",
  rules: "Find the way from the top left to the bottom right without crossing a wall.",
  padHelp: "An arrow runs to the next fork. Going back rubs out your trail.",
};

export const controls: Controls = {
  gestures: "Trace from the face, or swipe. Drag back to retreat.",
  keys: "Arrows walk, and with Shift run to the next fork.",
  editorTip: "Tap between two cells to add or remove a wall, or drag along the lines.",
  editorKeys:
    "Arrows move, and with Shift add or remove the wall on that side. S puts the start there, and G the goal.",
};

export const sentences = {
  "maze.onlyWay": (leg: Leg) =>
    `From ${origin(leg)} there is only one way on, so go ${DIRECTIONS[leg.side]} and follow it to ${destination(leg)}.`,
  "maze.fork": (fork: Fork) => `${atFork(fork)} So ${goOn(fork)}.`,
  "maze.fillIn": (fork: Fork & { count: number }) =>
    `${atFork(fork)} Fill ${fork.count === 1 ? "it" : "each"} in from its tip back to the fork, and one way is left: ${goOn(fork)}.`,
  "maze.sealed": (fork: Fork) => `${atFork(fork)} ${SEALED} So ${goOn(fork)}.`,
  "maze.workBack": (leg: Leg & { count: number; passed: number }) =>
    `Work back from the goal, where there is less to explore. Its passage reaches ${origin(leg)} in ${counted(leg.count, "step")}, with ${leg.passed === 0 ? "no turnings" : `only ${counted(leg.passed, "short dead end")}`} off it. So at ${origin(leg)} go ${DIRECTIONS[leg.side]}, and follow it to the goal.`,
  "maze.leadIn": ({ passed, next }: { passed: number; next: Sentence }) =>
    `First follow the passage ahead${past(passed)}. ${next}`,
  "maze.homeStretch": ({ side, passed }: { side: Side; passed: number }) =>
    `No real choice is left. Go ${DIRECTIONS[side]} and follow the passage to the goal${past(passed)}.`,
  "maze.wrongTurn": ({ cell, wrongWay }: { cell: Cell; wrongWay: WrongWay }) =>
    `The wrong turn was at ${position(cell)}: ${whyWrong(wrongWay)}. ${wrongWay.type === "sealed" ? `${SEALED} ` : ""}Go back to ${position(cell)} and take another way.`,

  "maze.nudgeOnward": "Look along the passage ahead. Does any turning off it get anywhere?",
  "maze.nudgeFillIn": ({ cell }: { cell: Cell }) =>
    `Look for dead ends near the fork at ${position(cell)}, and fill each in from its tip. Which way stays open?`,
  "maze.nudgeSealed": ({ cell }: { cell: Cell }) =>
    `At the fork at ${position(cell)}, follow the walls instead of the passages. Which opening leads into a region that is walled off from the goal?`,
  "maze.nudgeWorkBack": ({ cell }: { cell: Cell }) =>
    `Start at the goal and trace its passage backwards. From which side does it reach the fork at ${position(cell)}?`,
  "maze.nudgeShortest": ({ cell }: { cell: Cell }) =>
    `There is a loop beyond the fork at ${position(cell)}. Which way reaches the goal in the fewest steps?`,
  "maze.nudgeWrongTurn": ({ from, to }: { from: Cell; to: Cell }) =>
    `Your trail takes a wrong turn somewhere from ${position(from)} to ${position(to)}. Look again at each fork on that stretch.`,

  "maze.walledIn": ({ start, goal, count }: { start: Cell; goal: Cell; count: number }) =>
    `The goal at ${position(goal)} is walled in ${count === 0 ? "on all four sides" : `with ${counted(count, "other cell")}`}, so there is no way to it from ${position(start)}.`,

  "maze.describe": (args: Overview & { cell: Cell; ways: readonly Way[] }) => {
    const { cell, count, ways } = args;
    const where = count === 0 ? "the start" : `${position(cell)}, ${counted(count, "step")} from the start`;
    return `${overview(args)} You are at ${where}. From here, ${list(ways.map(whereItLeads)) || "every way is walled off"}.`;
  },
  "maze.describeSolved": (args: Overview) => `${overview(args)} Solved in ${counted(args.count, "step")}.`,

  "maze.hitsWall": ({ at, side, cell }: { at: number; side: Side; cell: Cell }) =>
    `Step ${number(at + 1)} goes ${DIRECTIONS[side]} from ${position(cell)}, into a wall.`,
  "maze.beginsAtStart": ({ prefix }: { prefix: string }) =>
    `A route begins at the start, unless you put ${prefix} in front.`,
  "maze.stopsShort": ({ cell, goal }: { cell: Cell; goal: Cell }) =>
    `The route ends at ${position(cell)}, but the goal is at ${position(goal)}. Give one letter for every cell, such as RDDR or R3 D2.`,

  "maze.fromOption": "Where the walk starts, as x,y from 0,0 at the top left",
  "maze.toOption": "Where the walk ends, as x,y (the bottom right by default)",
  "maze.notAPosition": ({ text, size }: { text: Excerpt; size: Size }) =>
    `"${text}" is not a position. ${positionAdvice(size)}`,
  "maze.positionOutside": ({ text, size }: { text: Excerpt; size: Size }) =>
    `"${text}" is outside the maze. ${positionAdvice(size)}`,

  "maze.cannotMakeSize": ({ size, min, max }: { size: Size; min: number; max: number }) =>
    `A maze cannot be ${sizeName(size)}. Each side must be ${min} to ${max}, such as 15x15.`,
  "maze.noneFound": ({ size, level }: { size: Size; level: Level }) =>
    `No ${level} ${sizeName(size)} maze turned up. Try again, or choose another size.`,

  "maze.none": `There is no maze here. ${CODE_EXAMPLE}`,
  "maze.cannotLoadSize": ({ size, max }: { size: Size; max: number }) =>
    `A maze cannot be ${sizeName(size)}. Each side must be 1 to ${max}. ${CODE_EXAMPLE}`,
  "maze.notABit": ({ text, at }: { text: Excerpt; at: number }) =>
    `A maze is written in 1 for wall and 0 for space, but character ${number(at + 1)} is "${text}". ${CODE_EXAMPLE}`,
  "maze.raggedRows": ({ y, length, expected }: { y: number; length: number; expected: number }) =>
    `Row ${y + 1} has ${length} bits, but row 1 has ${expected}. ${CODE_EXAMPLE}`,
  "maze.evenPlan": ({ size }: { size: Size }) =>
    `That is ${size.height} rows of ${size.width} bits, but both numbers must be odd. ${CODE_EXAMPLE}`,
  "maze.notSquare": ({ length }: { length: number }) =>
    `${number(length)} bits make no square maze. Put its size in front, as columns by rows. ${CODE_EXAMPLE}`,
  "maze.wrongLength": ({ size, expected, length }: { size: Size; expected: number; length: number }) =>
    `A ${sizeName(size)} maze takes ${number(expected)} bits, but this has ${number(length)}. ${CODE_EXAMPLE}`,
  "maze.sizeSwapped": ({ size }: { size: Size }) =>
    `The size is columns by rows, so this maze is ${sizeName(size)}. ${CODE_EXAMPLE}`,
  "maze.gapInBorder": (bit: Bit) => `The border has a gap ${atBit(bit)}. ${CODE_EXAMPLE}`,
  "maze.missingPost": (bit: Bit) => `A corner post is missing ${atBit(bit)}. ${CODE_EXAMPLE}`,
  "maze.solidCell": (bit: Bit) => `A cell is a wall ${atBit(bit)}. ${CODE_EXAMPLE}`,
  "maze.unclearEnds": ({ count, ...bit }: Bit & { count: number }) =>
    `The border has a gap ${atBit(bit)}, and ${count === 1 ? "no other" : `${number(count - 1)} more`}. Leave two gaps, or mark the start with S and the end with E.`,
  "maze.severalStarts": ({ count }: { count: number }) =>
    `The start is marked ${number(count)} times. Mark just one, with S.`,
  "maze.notATile": ({ text, wall, ...bit }: Bit & { text: Excerpt; wall: Excerpt }) =>
    `There is "${text}" ${atBit(bit)}. Use ${wall} for a wall, a space or . for a passage, and S and E for the ends.`,
  "maze.noRows": "Nothing shows where this maze's rows end. Put each on a line, or / between them.",
  "maze.unevenFloors": "The bars of this maze do not line up. Give each cell the same width, as in |_|_|.",
  "maze.diagramLine": ({ y, length, end }: { y: number; length: number; end: "+" | "|" }) =>
    `Line ${y + 1} of the diagram should be ${length} characters from ${end} to ${end}, like its top border. ${DIAGRAM_EXAMPLE}`,
  "maze.diagramUnfinished": `The diagram has no bottom border. ${DIAGRAM_EXAMPLE}`,
};

export const labels = /* @__PURE__ */ Object.assign({}, teaching, {
  "technique.corridor": "corridor",
  "technique.dead end": "dead end",
  "technique.sealed region": "sealed region",
  "technique.work back": "work back",
  "technique.shortest way": "shortest way",
  "technique.wrong turn": "wrong turn",

  "rule.maze": "Find the way to the flag without crossing a wall.",
  "cell.maze": (cell: { cell: Cell; open: readonly Side[]; trail?: "head" | "behind"; isGoal: boolean }) =>
    facts(
      cellName(cell.cell),
      cell.trail && (cell.trail === "head" ? "you are here" : "on your trail"),
      cell.isGoal && "goal",
      `position ${cell.cell.x},${cell.cell.y}`,
      cell.open.length > 0 ? `open ${ways(cell.open)}` : "walled in",
    ),
  "booklet.mazeRules": "Find the way from the ring to the flag without crossing a wall.",

  "field.from": "Start",
  "field.to": "Goal",
  "field.walls": "Walls that are wrong",
  "fieldHelp.from": POSITION,
  "fieldHelp.to": POSITION,
  "fieldHelp.walls":
    "Each is added, or taken away if it is there. Name a cell and a side: 3,0 right; 2,5 down",
  "reading.notAWall": ({ text }: { text: Excerpt }) =>
    `"${text}" is not a wall between two cells. Give a cell as x,y and then up, down, left or right, as in 3,0 right.`,
  "scan.doubt.wall": ({ cells }: { cells: readonly Cell[] }) =>
    `Check whether there is a wall between ${positions(cells)}.`,
  "scan.doubt.ends": ({ cells }: { cells: readonly Cell[] }) =>
    `The maze's ends were not clear, so they were taken to be ${positions(cells)}.`,

  "editor.brush.walls": "Walls",
  "editor.brush.start": "Start",
  "editor.brush.goal": "Goal",
  "editor.tip.start": "Tap the cell where the walk starts.",
  "editor.tip.goal": "Tap the cell where the walk ends.",
  "editor.codeLacksEnds": "A code does not hold a maze's start and goal. The link does.",
});

export type MazeTechnique = TechniqueIn<typeof labels>;
