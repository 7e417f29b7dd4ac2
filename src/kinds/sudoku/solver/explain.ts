// Turns deductions into steps: a message, the cells to light, and the notes that show what is ruled out.

import { type Message, message, sentences } from "../../../messages/message.ts";
import { lowest, members } from "../../../puzzles/core/bits.ts";
import { LEVELS } from "../../../puzzles/core/kind.ts";
import type { Step, Trial } from "../../../puzzles/core/verdict.ts";
import { type Cell, cellAt } from "../../../shared/grid.ts";
import type { Grid } from "../format/clues.ts";
import { encodeChange } from "../play/moves.ts";
import { type Advance, techniqueOf } from "./deduce.ts";
import {
  type Candidate,
  candidatesOf,
  cellOf,
  type DeadEnd,
  digitOf,
  type Elimination,
  type Refutation,
  type Single,
  TECHNIQUE_LEVELS,
} from "./deduction.ts";
import type { Position } from "./position.ts";
import { fewestChoices } from "./search.ts";
import type { Shape } from "./shape.ts";

/** Of a longer run of eliminations, the earlier ones are only named. */
export const MAX_ARGUED = 3;

export const cellsAt = ({ size }: Shape, indexes: Iterable<number>): Cell[] =>
  [...new Set(indexes)].sort((a, b) => a - b).map((index) => cellAt(size, index));

export const placing = ({ size }: Shape, candidate: Candidate) => ({
  cell: cellAt(size, cellOf(candidate)),
  digit: digitOf(candidate),
});

export const moveFor = ({ size }: Shape, candidate: Candidate, how: "" | "+" | "-" | "x" = ""): string =>
  encodeChange(size, cellOf(candidate), `${how}${digitOf(candidate)}`);

export const deadEndMessage = (shape: Shape, end: DeadEnd): Message =>
  "cell" in end
    ? message("sudoku.noDigit", { cell: cellAt(shape.size, end.cell) })
    : message("sudoku.noPlace", { house: end.house.name, digit: end.digit });

export const deadEndCells = (shape: Shape, end: DeadEnd): Cell[] =>
  cellsAt(shape, "cell" in end ? [end.cell] : end.house.cells);

export const refutationMessage = (shape: Shape, supposed: Candidate, { chain, end }: Refutation): Message =>
  message("sudoku.leadsTo", {
    ...placing(shape, supposed),
    forced: chain.map(({ placed }) => placing(shape, placed)),
    end: deadEndMessage(shape, end),
  });

export const trialOf = (shape: Shape, tried: readonly Candidate[], end: DeadEnd): Trial => ({
  links: tried.map((each) => ({ cells: cellsAt(shape, [cellOf(each)]), move: moveFor(shape, each) })),
  broken: deadEndCells(shape, end),
});

/** The candidates that an elimination argues from. */
export function candidatesShown(position: Position, elimination: Elimination): Candidate[] {
  if (elimination.technique === "what if") return elimination.refutation.chain.map(({ placed }) => placed);
  const { technique, cells, digits, restsOn } = elimination;
  return cells
    .flatMap((cell) =>
      candidatesOf([cell], position.candidates(cell) & (technique === "xy-wing" ? -1 : digits)),
    )
    .filter((candidate) => !restsOn.includes(candidate));
}

function argumentOf(position: Position, elimination: Elimination): Message {
  const { shape } = position;
  if (elimination.technique === "what if")
    return refutationMessage(shape, elimination.supposed, elimination.refutation);
  const [cells, digits, digit] = [
    cellsAt(shape, elimination.cells),
    members(elimination.digits),
    lowest(elimination.digits),
  ];
  const [houses = [], crossing = []] = [elimination.houses, elimination.crossing].map((some) =>
    some?.map(({ name }) => name),
  );
  switch (elimination.technique) {
    case "pointing":
    case "claiming":
      return message("sudoku.locked", { houses, crossing, digit, cells });
    case "naked pair":
    case "naked triple":
      return message("sudoku.nakedSet", { houses, digits, cells });
    case "hidden pair":
    case "hidden triple":
      return message("sudoku.hiddenSet", { houses, digits, cells });
    case "x-wing":
    case "swordfish":
      return message("sudoku.fish", { houses, crossing, digit });
    case "xy-wing": {
      const [pivot = 0, ...wings] = elimination.cells;
      const options = candidatesShown(position, elimination).filter((each) => cellOf(each) === pivot);
      const cases = wings.map((wing, at) => ({
        held: digitOf(options[at] ?? 0),
        wing: cellAt(shape.size, wing),
      }));
      return message("sudoku.xyWing", { cell: cellAt(shape.size, pivot), cases, digit });
    }
  }
}

/** Digits that are ruled out of the same cells are said together. */
function ruledOutBy(shape: Shape, { removes }: Elimination) {
  const groups = new Map<string, { digits: number[]; cells: Cell[] }>();
  for (const digit of new Set(removes.map(digitOf).sort())) {
    const indexes = removes.filter((each) => digitOf(each) === digit).map(cellOf);
    const digits = [...(groups.get(String(indexes))?.digits ?? []), digit];
    groups.set(String(indexes), { digits, cells: cellsAt(shape, indexes) });
  }
  return [...groups.values()];
}

function eliminationMessage(position: Position, elimination: Elimination, isArgued: boolean): Message {
  const ruledOut = ruledOutBy(position.shape, elimination);
  if (isArgued) return sentences(argumentOf(position, elimination), message("sudoku.rulesOut", { ruledOut }));
  const cells = cellsAt(position.shape, candidatesShown(position, elimination).map(cellOf));
  return message("sudoku.inBrief", { technique: elimination.technique, cells, ruledOut });
}

function singleMessage(shape: Shape, { technique, placed, house }: Single, isLeft: boolean): Message {
  const where = placing(shape, placed);
  if (technique === "naked single") return message("sudoku.nakedSingle", { ...where, isLeft });
  if (technique === "last blank") return message("sudoku.lastBlank", { ...where, house: house.name });
  return message("sudoku.hiddenSingle", { ...where, house: house.name, isLeft });
}

/** For candidates that are gone from blank cells, the placed digits that they would repeat: as few as is easy. */
export function witnessesTo({ shape, digits }: Position, gone: readonly Candidate[]): number[] {
  const options = gone
    .filter((candidate) => !digits[cellOf(candidate)])
    .map(
      (candidate) =>
        shape.peers[cellOf(candidate)]?.filter((peer) => digits[peer] === digitOf(candidate)) ?? [],
    )
    .sort((a, b) => a.length - b.length);
  const chosen: number[] = [];
  for (const peers of options)
    if (!peers.some((peer) => chosen.includes(peer))) chosen.push(...peers.slice(0, 1));
  return chosen;
}

/** In each cell that they speak of, the candidates that matter take the place of the player's notes. */
export function notesFor(position: Position, eliminations: readonly Elimination[], single?: Single): string {
  const { shape } = position;
  const struck = eliminations.flatMap(({ removes }) => removes);
  const kept = eliminations.flatMap((each) =>
    each.technique === "what if" ? [] : candidatesShown(position, each),
  );
  const shown = single ? [...kept, single.placed] : kept;
  const all = candidatesOf([...new Set([...shown, ...struck].map(cellOf))], shape.digits);
  return all
    .map((each) => moveFor(shape, each, struck.includes(each) ? "x" : shown.includes(each) ? "+" : "-"))
    .join(", ");
}

/** The position is the one before the advance. */
export function explain(position: Position, advance: Advance): Step {
  const { shape } = position;
  const { eliminations, single } = advance;
  const technique = techniqueOf(advance);
  const cell = cellOf(single.placed);
  const step = {
    technique,
    message: singleMessage(shape, single, eliminations.length > 0),
    cells: cellsAt(shape, [cell]),
    move: moveFor(shape, single.placed),
    effort: technique === "last blank" ? 0 : LEVELS.indexOf(TECHNIQUE_LEVELS[technique]) + 1,
  };
  if (eliminations.length === 0) {
    const others = single.house.cells.filter((other) => other !== cell);
    const evidence = technique === "last blank" ? others : witnessesTo(position, single.restsOn);
    return { ...step, evidence: cellsAt(shape, evidence) };
  }
  const said = eliminations.map((each, at) =>
    eliminationMessage(position, each, eliminations.length - at <= MAX_ARGUED),
  );
  const argued = eliminations.flatMap((each) => candidatesShown(position, each)).map(cellOf);
  const [whatIf, another] = eliminations.filter((each) => each.technique === "what if");
  const tried = whatIf && !another && [whatIf.supposed, ...candidatesShown(position, whatIf)];
  return {
    ...step,
    message: sentences(...said, step.message),
    evidence: cellsAt(
      shape,
      argued.filter((other) => other !== cell),
    ),
    notes: notesFor(position, eliminations, single),
    ...(tried && { trial: trialOf(shape, tried, whatIf.refutation.end) }),
  };
}

/** Where there is least to choose between, the candidate that a solution has. */
export const guessFrom = (position: Position, solution: Grid): Candidate | undefined =>
  fewestChoices(position).find((each) => solution[cellOf(each)] === digitOf(each));

export const guessStep = (shape: Shape, guess: Candidate): Step => ({
  technique: "guess",
  message: message("sudoku.guess", placing(shape, guess)),
  cells: cellsAt(shape, [cellOf(guess)]),
  evidence: [],
  move: moveFor(shape, guess),
  effort: 4,
});
