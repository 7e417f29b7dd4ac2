// Zip: its steps and hints, and mistakes in its codes and routes.

import type { About, Controls, Excerpt } from "../../../messages/arguments.ts";
import { cellList, counted, DIRECTIONS, list, ways } from "../../../messages/en/grammar.ts";
import { offTheBoard } from "../../../messages/en/puzzles.ts";
import { facts } from "../../../messages/helpers.ts";
import { type Cell, cellName, type Side, type Size, sizeName } from "../../../shared/grid.ts";
import type { ZipTechnique } from "../solver/logic.ts";
import type { Objection } from "../solver/position.ts";
import { teaching } from "./en/teaching.ts";

/** Neighbours that a cell cannot join, for one reason. `numbers` are the two that would meet out of order. */
export type Closed = {
  readonly cells: readonly Cell[];
  readonly why: Objection;
  readonly numbers: readonly number[];
};

type At = { cell: Cell };
type Cells = { cells: readonly Cell[] };
type Link = { one: Cell; other: Cell };
type Claim = Link & { isLaid: boolean };
type Span = { from: Cell; to: Cell };
type Limits = { size: Size; min: number; max: number };

const MAX_NAMED = 6;

function closedExit({ cells, why, numbers: [low, high] }: Closed): string {
  const effect = {
    "no loop": "close a loop",
    "number order": `link ${low} to ${high}`,
    "no early finish": "end the path with cells left",
  }[why];
  return `${list(cells.map(cellName), "or")} (that would ${effect})`;
}

const cannotJoin = (closed: readonly Closed[]): string => `cannot join ${list(closed.map(closedExit), "or")}`;

const SOUGHT: Readonly<Record<ZipTechnique | "guess", string>> = {
  "two exits": "Which cell has only one way through it?",
  "no loop": "Which step would close a loop?",
  "number order": "Which step would put the numbers out of order?",
  "no early finish": "Which step would end the path too soon?",
  "dead end": "Which step would leave a cell with no way out?",
  "cut off": "Which step would cut off some cells, or a number from the next?",
  bottleneck: "Which gap does the path have to go through?",
  crossing: "Which step would make the path cross itself later?",
  "what if": "Try a step, and follow what it forces until a rule breaks.",
  guess: "Nothing is forced, so you will have to try a way.",
};

export const about: About = {
  title: "Zip",
  tagline: "One path through every cell.",
  rules:
    "Draw one path through every cell. Start at 1, pass the numbers in order, end at the last, and cross no wall.",
  padHelp: "An arrow runs on to your next real choice. Going back rubs out your path.",
};

export const controls: Controls = {
  gestures: "Drag from 1. Drag back, or tap the path to cut it.",
  keys: "Arrows draw, and with Shift run on to the next choice. Backspace takes back a step.",
  editorTip: "Tap cells in order to number them. Tap a number to remove it, or drag it to move it.",
  editorKeys:
    "Arrows move, and with Shift add or remove the wall on that side. Enter uses the brush, plus and minus change a number, and Delete removes it.",
};

export const sentences = {
  "zip.forced": ({ cell, exits, closed }: At & { exits: readonly Cell[]; closed: readonly Closed[] }) =>
    `${cellName(cell)} ${closed.length > 0 ? cannotJoin(closed) : `has only ${counted(exits.length, "exit")} left`}, so it joins ${cellList(exits)}.`,
  "zip.allForced": ({ cells }: Cells) => `The path has only one way through each of ${cellList(cells)}.`,
  "zip.suppose": ({ one, other, isLaid }: Claim) =>
    `Suppose that ${cellName(one)} ${isLaid ? "joins" : "does not join"} ${cellName(other)}.`,
  "zip.conclude": ({ one, other, isLaid }: Claim) =>
    `So ${cellName(one)} ${isLaid ? "must" : "cannot"} join ${cellName(other)}.`,
  "zip.guess": ({ one, other }: Link) =>
    `No step is forced, so try joining ${cellName(one)} to ${cellName(other)}.`,

  "zip.stranded": ({ cell, closed }: At & { closed: readonly Closed[] }) =>
    `${cellName(cell)} is left as a dead end${closed.length > 0 ? `, since it ${cannotJoin(closed)}` : ""}.`,
  "zip.sealed": ({ cells }: Cells) =>
    `The path can no longer visit ${cellList(cells, MAX_NAMED)} on its way from any number to the next.`,
  "zip.parted": ({ number }: { number: number }) => `No way is left from ${number} to ${number + 1}.`,
  "zip.crossing": ({ numbers: [a, b, c, d] }: { numbers: readonly number[] }) =>
    `The pieces of path with ${a}, ${c}, ${b} and ${d} touch the edge in that order, so the way from ${a} to ${b} would cross the way from ${c} to ${d}.`,
  "zip.parity": ({ cells, isOdd }: Cells & { isOdd: boolean }) =>
    `Colour the board like a chessboard. Each step changes colour, so the path's ends must ${isOdd ? "both have the colour of the corners" : "differ in colour"}, and ${cellList(cells)} do not.`,
  "zip.tooFewNumbers": "A path needs a 1 to start at, and a last number to end at.",
  "zip.noPath": "Every path that passes the numbers in order misses a cell.",

  "zip.onlyWay": ({ from, to }: Span) =>
    `From ${cellName(from)} there is only one way on, as far as ${cellName(to)}.`,
  "zip.groundwork": ({ cells }: Cells) => `First work out what is forced at ${cellList(cells, MAX_NAMED)}.`,
  "zip.knockOn": ({ cells }: Cells) => `That in turn forces the path at ${cellList(cells, MAX_NAMED)}.`,
  "zip.goOn": ({ from, side, to }: Span & { side: Side }) =>
    `Go ${DIRECTIONS[side]} from ${cellName(from)}, and draw as far as ${cellName(to)}.`,
  "zip.wrongTurn": ({ cell, side }: At & { side: Side }) =>
    `The wrong turn was going ${DIRECTIONS[side]} from ${cellName(cell)}.`,
  "zip.showsAt": ({ cell }: At) => `Follow the path that you drew as far as ${cellName(cell)}.`,
  "zip.noWayOn": "However the path goes on from there, it misses a cell or a number.",
  "zip.goBack": ({ cell }: At) => `Go back to ${cellName(cell)}, and take another way.`,
  "zip.nudge": ({ technique, from, to }: Span & { technique: keyof typeof SOUGHT }) =>
    `Look at the cells from ${cellName(from)} to ${cellName(to)}. ${SOUGHT[technique]}`,
  "zip.nudgeWrongTurn": ({ from, to }: Span) =>
    `Your path takes a wrong turn somewhere from ${cellName(from)} to ${cellName(to)}.`,

  "zip.outOfOrder": ({ cell, number, due }: At & { number: number; due: number }) =>
    `The path reaches ${number} at ${cellName(cell)}, but ${due} comes first.`,
  "zip.endsEarly": ({ last, count }: { last: number; count: number }) =>
    `The path reaches ${last} with ${counted(count, "cell")} still empty. It must fill every cell before it ends there.`,
  "zip.blocked": ({
    at,
    side,
    cell,
    into,
  }: At & { at: number; side: Side; into: "wall" | "edge" | "path" }) =>
    `Counting from the 1, step ${at + 1} goes ${DIRECTIONS[side]} from ${cellName(cell)}, ${{ wall: "into a wall", edge: "off the board", path: "back onto the path" }[into]}.`,
  "zip.stopsShort": ({ cell, count }: At & { count: number }) =>
    `The route ends at ${cellName(cell)}, with ${counted(count, "cell")} still empty. Give one letter for every step from the 1, such as RDDR or R3 D2.`,

  "zip.describe": (board: {
    size: Size;
    numbers: readonly Cell[];
    walls: number;
    head: Cell;
    left: number;
  }) =>
    `A Zip, ${sizeName(board.size)}, with ${counted(board.walls, "wall")}. Its numbers, in order, are at: ${cellList(board.numbers)}. The path has reached ${cellName(board.head)}, with ${counted(board.left, "cell")} left.`,

  "zip.cannotMakeSize": ({ size, min, max }: Limits) =>
    `A new Zip cannot be ${sizeName(size)}. Each side must be ${min} to ${max}, such as 6x6.`,
  "zip.cannotLoadSize": ({ size, min, max }: Limits) =>
    `A Zip cannot be ${sizeName(size)}. Each side must be ${min} to ${max}.`,
  "zip.unknownForm":
    "There is no Zip here. Give a grid of its numbers, or its size, its numbered cells in order, and any walls.",
  "zip.noSize": "Put the board's size in front of its numbered cells.",
  "zip.notACell": ({ text }: { text: Excerpt }) =>
    `"${text}" is not a cell. Give its column letter, then its row number.`,
  "zip.offTheBoard": ({ cell, size }: At & { size: Size }) => `${cellName(cell)} is ${offTheBoard(size)}.`,
  "zip.twoNumbers": ({ cell }: At) => `${cellName(cell)} is listed twice, but a cell holds only one number.`,
  "zip.notAWall": ({ text }: { text: Excerpt }) =>
    `"${text}" is not a wall. Give the two cells that it parts, with a dash between.`,
  "zip.notNeighbours": ({ cells }: Cells) =>
    `${cellList(cells)} do not share a side, so no wall can part them.`,
  "zip.ragged": ({ y, length, width }: { y: number; length: number; width: number }) =>
    `Row ${y + 1} has ${counted(length, "cell")}, but row 1 has ${counted(width, "cell")}. Put spaces between the cells, and . for a blank.`,
  "zip.notANumber": ({ cell, text }: At & { text: Excerpt }) =>
    `There is "${text}" at ${cellName(cell)}. Use a number, or . for a blank.`,
  "zip.repeated": ({ number, cell }: At & { number: number }) =>
    `There is a second ${number}, at ${cellName(cell)}.`,
  "zip.missing": ({ number }: { number: number }) =>
    `There is no ${number}. The numbers must run from 1 with no gap.`,
};

export const labels = /* @__PURE__ */ Object.assign({}, teaching, {
  "technique.two exits": "two exits",
  "technique.no loop": "no loop",
  "technique.number order": "number order",
  "technique.no early finish": "no early finish",
  "technique.dead end": "dead end",
  "technique.cut off": "cut off",
  "technique.bottleneck": "bottleneck",
  "technique.crossing": "crossing",
  "technique.wrong turn": "wrong turn",

  "rule.zip.order": "Pass the numbers in order.",
  "rule.zip.fill": "Fill every cell.",
  "rule.zip.walls": "Cross no wall.",
  "cell.zip": (
    cell: At & { number: number; walls: readonly Side[]; path: readonly Side[]; isHead: boolean },
  ) =>
    facts(
      cellName(cell.cell),
      cell.number > 0 && `number ${cell.number}`,
      cell.isHead && "you are here",
      cell.path.length > 0 ? `path ${ways(cell.path)}` : !cell.isHead && "empty",
      cell.walls.length > 0 && `wall ${ways(cell.walls)}`,
    ),

  "field.size": "Size",
  "field.numbers": "Numbered cells",
  "field.zipWalls": "Walls",
  "fieldHelp.size": "Columns, then rows, as in 6x6",
  "fieldHelp.numbers": "The cell of 1, then of 2, and so on: c1, b5, a3",
  "fieldHelp.zipWalls": "Each as the two cells that it parts: a1-a2, c3-d3",
  "zip.doubt.wall": ({ cells }: Cells) => `Check whether there is a wall between ${cellList(cells)}.`,
  "zip.doubt.order": ({ cells }: Cells) =>
    `Check the numbers at ${cellList(cells)}, which may be the other way round.`,

  "editor.brush.numbers": "Numbers",
  "editor.brush.order": "Order",
  "editor.brush.walls": "Walls",
  "editor.tip.order": "Tap a number to swap it with the one before.",
  "editor.tip.walls": "Tap between two cells to add or remove a wall, or drag along the lines.",
});
