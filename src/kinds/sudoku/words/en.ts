import type { About, Controls, Excerpt, Lexicon, Sentence } from "../../../messages/arguments.ts";
import { cellList, counted, list, plural } from "../../../messages/en/grammar.ts";
import { capitalised, facts } from "../../../messages/helpers.ts";
import { type Cell, cellName, type Size, sizeName } from "../../../shared/grid.ts";
import type { SudokuTechnique } from "../solver/deduction.ts";
import type { HouseName } from "../solver/shape.ts";
import { teaching } from "./en/teaching.ts";
import { type Houses, type Placed, type RuledOut, within } from "./houses.ts";

export const about: About = {
  title: "Sudoku",
  tagline: "Every digit in its place.",
  rules: "Fill the grid so that every row, column and box holds each digit once.",
  padHelp: "Tap a cell, and then its digit.",
};

export const controls: Controls = {
  gestures: "Tap a cell, then a digit. Turn on Notes to jot it down small.",
  keys: "Arrows move, a digit fills the cell, and Backspace clears it. N turns notes on or off.",
  editorTip: about.padHelp,
  editorKeys: "Arrows move, a digit fills the cell, and Backspace clears it.",
};

type Cells = readonly Cell[];
type Subset = { houses: Houses; digits: readonly number[]; cells: Cells };
type Locked = { houses: Houses; crossing: Houses; digit: number };
export type Nudged = Exclude<SudokuTechnique, "xy-wing"> | "guess" | "mistake";

const MAX_CELLS_NAMED = 6;
const BOXES =
  "top left,top middle,top right,middle left,centre,middle right,bottom left,bottom middle,bottom right";

const inside = (...houses: Houses): string =>
  within(houses, {
    boxes: BOXES.split(",").map((place) => `in the ${place} box`),
    row: ["in row", "in rows"],
    column: ["in column", "in columns"],
    list,
  });

const anyOf = (cells: Cells): string => list(cells.map(cellName), "or");
const all = (digits: readonly number[]): string => list(digits.map(String));
const at = ({ cell, digit }: Placed): string => `${digit} at ${cellName(cell)}`;
const gone = (ruledOut: RuledOut): string =>
  ruledOut.map(({ digits, cells }) => `${all(digits)} at ${cellList(cells)}`).join("; ");

const NUDGES: Readonly<Record<Nudged, (where: string, digit: number) => string>> = {
  "last blank": (where) => `Only one digit is missing ${where}.`,
  "hidden single": (where) => `One digit has only one place left ${where}.`,
  "naked single": (where) => `One cell ${where} has only one digit left. Check its row and column too.`,
  pointing: (where, digit) => `Find where ${digit} can go ${where}. What does that rule out along that line?`,
  claiming: (where, digit) => `Find where ${digit} can go ${where}. What does that rule out in that box?`,
  "naked pair": (where) => `Two cells ${where} have only two digits between them.`,
  "naked triple": (where) => `Three cells ${where} have only three digits between them.`,
  "hidden pair": (where) => `Two digits have only the same two places ${where}.`,
  "hidden triple": (where) => `Three digits have only three places between them ${where}.`,
  "x-wing": (where, digit) => `Compare the places for ${digit} ${where}.`,
  swordfish: (where, digit) => `Compare the places for ${digit} ${where}.`,
  "what if": (where) => `Try a digit ${where}, and follow what it forces until it leads nowhere.`,
  guess: (where) => `No short argument settles a cell here. Try a guess ${where}.`,
  mistake: (where) => `At least one of your digits ${where} is wrong.`,
};

export const sentences = {
  "technique.last blank": "last blank",
  "technique.hidden single": "hidden single",
  "technique.naked single": "naked single",
  "technique.pointing": "pointing",
  "technique.claiming": "claiming",
  "technique.naked pair": "naked pair",
  "technique.hidden pair": "hidden pair",
  "technique.naked triple": "naked triple",
  "technique.hidden triple": "hidden triple",
  "technique.x-wing": "X-Wing",
  "technique.swordfish": "Swordfish",
  "technique.xy-wing": "XY-Wing",

  "sudoku.gridHelp": "Only the puzzle's own digits, and _ for a blank.",

  // Steps. A single `isLeft` by the eliminations that are said before it.
  "sudoku.lastBlank": ({ cell, digit, house }: Placed & { house: HouseName }) =>
    `Only ${digit} is missing ${inside(house)}, so it goes in ${cellName(cell)}.`,
  "sudoku.hiddenSingle": ({ cell, digit, house, isLeft }: Placed & { house: HouseName; isLeft: boolean }) =>
    `${isLeft ? "Now the" : "The"} only place for ${digit} ${inside(house)} is ${cellName(cell)}.`,
  "sudoku.nakedSingle": ({ cell, digit, isLeft }: Placed & { isLeft: boolean }) =>
    isLeft
      ? `Now only ${digit} is left for ${cellName(cell)}.`
      : `${cellName(cell)} must be ${digit}, as every other digit is already in its row, column or box.`,
  "sudoku.locked": ({ houses, crossing, digit, cells }: Locked & { cells: Cells }) =>
    `${capitalised(inside(...houses))}, ${digit} must go in ${anyOf(cells)}, so it goes nowhere else ${inside(...crossing)}.`,
  "sudoku.nakedSet": ({ houses, digits, cells }: Subset) =>
    `${cellList(cells)} can hold only ${all(digits)}, so those go nowhere else ${inside(...houses)}.`,
  "sudoku.hiddenSet": ({ houses, digits, cells }: Subset) =>
    `${capitalised(inside(...houses))}, ${all(digits)} fit only in ${cellList(cells)}, which leaves no room there for other digits.`,
  "sudoku.fish": ({ houses, crossing, digit }: Locked) =>
    `${capitalised(inside(...houses))}, ${digit} fits only ${inside(...crossing)}, so those can have it nowhere else.`,
  "sudoku.xyWing": ({ cell, cases, digit }: Placed & { cases: readonly { held: number; wing: Cell }[] }) =>
    `${cellName(cell)} is ${cases.map(({ held, wing }) => `${held}, which makes ${cellName(wing)} ${digit}`).join(", or ")}.`,
  "sudoku.leadsTo": (tried: Placed & { forced: readonly Placed[]; end: Sentence }) =>
    `The ${at(tried)} would ${tried.forced.length > 0 ? `force ${list(tried.forced.map(at))}, leaving` : "leave"} ${tried.end}.`,
  "sudoku.noDigit": ({ cell }: { cell: Cell }) => `no digit for ${cellName(cell)}`,
  "sudoku.noPlace": ({ house, digit }: { house: HouseName; digit: number }) =>
    `no place for ${digit} ${inside(house)}`,
  "sudoku.rulesOut": ({ ruledOut }: { ruledOut: RuledOut }) => `That rules out ${gone(ruledOut)}.`,
  "sudoku.inBrief": (
    { technique, cells, ruledOut }: { technique: string; cells: Cells; ruledOut: RuledOut },
    { techniqueName }: Lexicon,
  ) => `${capitalised(techniqueName(technique))} (${cellList(cells)}) rules out ${gone(ruledOut)}.`,
  "sudoku.guess": (guess: Placed) =>
    `No short argument settles a cell here, so this is a guess: ${at(guess)} leads to a solution.`,
  "sudoku.nudge": ({ technique, houses, digit }: { technique: Nudged; houses: Houses; digit: number }) =>
    NUDGES[technique](inside(...houses), digit),
  "sudoku.nudgePivot": ({ cell }: { cell: Cell }) =>
    `${cellName(cell)} has two digits left. Try each, and see what both rule out.`,

  // Faults and mistakes.
  "sudoku.repeated": ({ house, digit, cells }: { house: HouseName; digit: number; cells: Cells }) =>
    `The ${digit} is repeated ${inside(house)}, at ${cellList(cells)}.`,
  "sudoku.mistake": ({ cells, reason, more }: { cells: Cells; reason: Sentence; more: boolean }) =>
    `${cellList(cells)} ${plural(cells.length, "is", "are")} wrong. ${reason}${more ? " There is a mistake elsewhere too." : ""}`,
  "sudoku.firstMistake": (mark: Placed) => `The ${at(mark)} is wrong.`,
  "sudoku.goBack": "Go back to the last correct position.",
  "sudoku.goBackToSee": "Go back to your last correct position, and I'll show you the step to take there.",
  "sudoku.cluesContradict": ({ end }: { end: Sentence }) => `Following the clues leaves ${end}.`,
  "sudoku.everyWayFails": "Every way of filling the remaining cells ends by repeating a digit.",
  "sudoku.givenChanged": ({ cell, digit }: Placed) =>
    `${cellName(cell)} is given as ${digit}, and cannot be changed.`,
  "sudoku.incomplete": ({ cells }: { cells: Cells }) =>
    `That leaves ${counted(cells.length, "cell")} still to fill: ${cellList(cells, MAX_CELLS_NAMED)}.`,
  "sudoku.description": ({ size, rows }: { size: Size; rows: readonly (readonly number[])[] }) =>
    `Sudoku, ${sizeName(size)}. ${rows.map((row, y) => `Row ${y + 1}: ${row.map((digit) => digit || "blank").join(" ")}.`).join(" ")}`,

  // Bad input.
  "sudoku.wrongSize": ({ size }: { size: Size }) =>
    `A Sudoku is 4x4, 6x6 or 9x9, so ${sizeName(size)} will not do.`,
  "sudoku.useDigits": ({ side }: { side: number }) => `Use 1 to ${side}, or . for a blank.`,
  "sudoku.strayInId": ({ text, size }: { text: Excerpt; size: Size }) =>
    `"${text}" has no meaning in the ID of a ${sizeName(size)} Sudoku. Copy the whole ID again.`,
  "sudoku.wrongIdLength": ({ count, size }: { count: number; size: Size }) =>
    `That ID describes ${counted(count, "cell")}, but a ${sizeName(size)} grid has ${size.width * size.height}. Copy the whole ID again.`,
  "sudoku.soloSeed":
    'That is a random seed, which only Solo can turn into a puzzle. Use the game ID, which has a colon: it is under Specific in the Game menu, or the "by game ID" link on the web page.',
  "sudoku.soloVariant":
    "That Solo has other rules or other boxes. Only the plain 2x2, 2x3 and 3x3 are read, and not X, Jigsaw or Killer.",
};

export const labels = /* @__PURE__ */ Object.assign({}, teaching, {
  "sudoku.rule.row": "Each digit once in a row",
  "sudoku.rule.column": "Once in a column",
  "sudoku.rule.box": "Once in a box",
  // A cell's name comes first, so that a listener knows at once where they are.
  "sudoku.cell": ({ cell, digit, given, notes }: Placed & { given: boolean; notes: readonly number[] }) =>
    facts(
      cellName(cell),
      String(digit || "blank"),
      given && "given",
      notes.length > 0 && `notes ${notes.join(" ")}`,
    ),
  "sudoku.brush": "Givens",
});
