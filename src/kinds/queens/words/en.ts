import type { About, Controls, Sentence } from "../../../messages/arguments.ts";
import { cellList, counted, list, numberWord, plural } from "../../../messages/en/grammar.ts";
import { capitalised, facts } from "../../../messages/helpers.ts";
import { type Cell, cellName, type Size, sizeName } from "../../../shared/grid.ts";
import type { Mark } from "../play/moves.ts";
import {
  type Argument,
  type Cells,
  type Link,
  MAX_DESCRIBED,
  type Nudged,
  namesOf,
  spelt,
  type Units,
} from "./arguments.ts";
import { teaching } from "./en/teaching.ts";

export const about: About = {
  title: "Queens",
  tagline: "Crown every colour, none touching.",
  noun: "Queens puzzle",
  typed: "queen",
  rules: "Put one queen in each row, column and region. No two queens may touch, even at a corner.",
  padHelp:
    "Tap once for a queen, twice for a cross, and again to clear. A green button carries out the hint.",
};

export const controls: Controls = {
  gestures: "Tap once for a cross, twice for a queen. Drag to cross out many.",
  keys: "Arrows move, and with Shift cross out. Enter cycles a cell, Q and X set it, and Backspace clears it.",
  editorKeys:
    "Arrows move, and with Shift carry a region along. Enter does as a tap does, and a letter puts a cell in that region.",
};

type Step = { cells: Cells; unit: Units };

const MAX_CELLS_NAMED = 6;

/** "region B", "rows 2 and 3". */
const named = (units: Units): string => `${plural(units.at.length, units.type)} ${list(namesOf(units))}`;
const Named = (units: Units): string => capitalised(named(units));
const anyOf = (cells: Cells): string => list(cells.map(cellName), "or");

function link({ cells, isQueen, unit, within }: Link): string {
  if (isQueen) return `force a queen at ${cellList(cells)} (the last place in ${named(unit)})`;
  const reason = within
    ? `the queen of ${named(unit)} is in ${named(within)}`
    : `to leave room in ${named(unit)}`;
  return `rule out ${cellList(cells)} (${reason})`;
}

/** Completes "That would …". */
const outcome = ({ chain, unit }: Argument): string =>
  `${chain.length > 0 ? `${chain.map(link).join(", then ")}, and so ` : ""}leave no place in ${named(unit)}`;

const NUDGES: Readonly<Record<Nudged, (unit: Units) => string>> = {
  "last place": (unit) => `Look at ${named(unit)}. Where can its queen still go?`,
  overlap: (unit) =>
    `All the places left in ${named(unit)} share one ${unit.type === "region" ? "row or column" : "region"}. What does that rule out?`,
  blocking: (unit) => `Look at the places left in ${named(unit)}. From where would a queen attack them all?`,
  confinement: (unit) => `Look at ${named(unit)} together. How little room do their queens have?`,
  "what if": (unit) => `Try a queen that crowds ${named(unit)}, and follow what it forces.`,
  guess: (unit) => `No short argument settles a cell here. Try a guess in ${named(unit)}.`,
  mistake: (unit) => `At least one of your marks in ${named(unit)} is wrong.`,
};

export const sentences = {
  "queens.singleCell": ({ cells, unit }: Step) =>
    `${Named(unit)} is a single cell, so its queen goes at ${cellList(cells)}.`,
  "queens.lastPlace": ({ cells, unit }: Step) =>
    `Every other cell of ${named(unit)} is ruled out, so its queen goes at ${cellList(cells)}.`,
  "queens.overlap": ({ cells, unit, within }: Step & { within: Units }) =>
    `The queen of ${named(unit)} can only be in ${named(within)}, which has no room for a second. Cross out ${cellList(cells)}.`,
  "queens.blocking": ({ cells, unit, places }: Step & { places: Cells }) =>
    `The queen of ${named(unit)} must be at ${anyOf(places)}, and would attack ${cellList(cells)} from ${plural(places.length - 1, "either", "any of them")}. Cross ${plural(cells.length, "it", "them")} out.`,
  "queens.confinement": ({ cells, unit, within }: Step & { within: Units }) =>
    `The ${numberWord(unit.at.length)} queens of ${named(unit)} can only be in ${named(within)}, which have no room for more. Cross out ${cellList(cells)}.`,
  "queens.whatIf": (step: Step & Argument) =>
    `A queen at ${cellList(step.cells)} would ${outcome(step)}. Cross it out.`,
  "queens.guess": ({ cells }: { cells: Cells }) =>
    `No short argument settles a cell here, so this is a guess: a queen at ${cellList(cells)} leads to a solution.`,
  "queens.nudge": ({ technique, unit }: { technique: Nudged; unit: Units }) => NUDGES[technique](unit),

  "queens.shared": ({ cells, unit }: Step) =>
    `${Named(unit)} has ${counted(cells.length, "queen")} (${cellList(cells, MAX_CELLS_NAMED)}), but should have one.`,
  "queens.touching": ({ cells }: { cells: Cells }) => `The queens at ${cellList(cells)} touch.`,
  "queens.crossedOut": ({ unit }: { unit: Units }) => `${Named(unit)} is all crossed out, but needs a queen.`,
  "queens.wrongMark": ({ cells, isQueen }: { cells: Cells; isQueen: boolean }) =>
    `The ${isQueen ? "queen" : "cross"} at ${cellList(cells)} is wrong.`,
  "queens.leadsTo": (argument: Argument) => `It would ${outcome(argument)}.`,
  "queens.moreMistakes": "There is a mistake elsewhere too.",
  "queens.goBack": "Go back to your last correct position.",
  "queens.thenSee": ({ step }: { step: Sentence }) => `There you could see this: ${step}`,
  "queens.cluesContradict": ({ unit }: { unit: Units }) =>
    `Following the rules leaves no place for a queen in ${named(unit)}.`,
  "queens.everyWayFails": "Every way of placing the queens ends by breaking a rule.",
  "queens.incomplete": ({ count, unit }: { count: number; unit: Units }) =>
    `That leaves ${counted(count, "queen")} still to place. There is none in ${named(unit)}.`,

  "queens.description": (board: { size: Size; rows: readonly string[]; queens: Cells; crosses: Cells }) =>
    `Queens, ${sizeName(board.size)}. Regions, row by row: ${spelt(board.rows)}. Queens: ${cellList(board.queens, MAX_DESCRIBED) || "none"}. Crosses: ${cellList(board.crosses, MAX_DESCRIBED) || "none"}.`,

  "field.regions": "Regions",
  "fieldHelp.regions":
    "A line for each row, with a letter for each cell. The cells of a region have the same letter.",

  "queens.badSize": ({ size, min, max }: { size: Size; min: number; max: number }) =>
    `The board must be a square of ${min} to ${max} cells a side, so ${sizeName(size)} will not do.`,
  "queens.regionCount": ({ count, side }: { count: number; side: number }) =>
    `The board has ${counted(count, "region")}, but needs ${numberWord(side)}: as many as it has rows.`,
  "queens.strayRow": "Something beside the grid looks like one more row.",
  "queens.stars": ({ stars }: { stars: number }) =>
    `That Star Battle has ${counted(stars, "star")} in each region. Only one with a single star is a Queens puzzle.`,
  "queens.brokenLink":
    "The borders in that puzz.link address do not fit its size. Copy the whole address again.",
  "queens.useSymbols": "Use Q for a queen, x for a cross or . for a blank.",
  "queens.marksExample": "Or list the queens, as in: c1 a2 d3 b4",
  "queens.noneGenerated": "No such puzzle turned up this time. Please try again.",
};

export const labels = /* @__PURE__ */ Object.assign({}, teaching, {
  "technique.last place": "last place",
  "technique.overlap": "overlap",
  "technique.blocking": "blocking",
  "technique.confinement": "confinement",

  "queens.rule.lines": "One in each row and column",
  "queens.rule.regions": "One in each region",
  "queens.rule.touching": "No two may touch",
  "queens.automaticCrosses": "Automatic crosses",
  "queens.cell": ({
    cell,
    mark,
    isAttacked,
    unit,
  }: {
    cell: Cell;
    mark: Mark;
    isAttacked: boolean;
    unit: Units;
  }) => facts(cellName(cell), mark === "blank" && isAttacked ? "automatic cross" : mark, named(unit)),

  "queens.brush.new": "New region",
  "queens.tip.new": "Drag to paint a new region. The board needs as many as it has rows.",
  "queens.brush.extend": "Extend",
  "queens.tip.extend": "Drag out of a region to extend it. Tap a cell to give it to a neighbour.",
});
