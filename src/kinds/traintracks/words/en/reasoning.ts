// Train Tracks: the steps of an explanation, and the broken rules that an argument can end in.

import type { Sentence, TechniqueIn } from "../../../../messages/arguments.ts";
import { cellList, counted, lineName, list, numberWord, plural } from "../../../../messages/en/grammar.ts";
import { capitalised } from "../../../../messages/helpers.ts";
import { type Cell, cellName, columnName, type Line, type Side } from "../../../../shared/grid.ts";

export type AtCell = { cell: Cell };
export type AtCells = { cells: readonly Cell[] };
export type LineCount = { line: Line; count: number };

export interface Piece {
  readonly cell: Cell;
  /** In the order that codes write them. */
  readonly sides: readonly Side[];
  /** The box-drawing character that shows it. */
  readonly glyph: string;
}

/** That a cell is track, or that the track runs between two cells; or, unless it `holds`, the opposite. */
export type Statement = { readonly holds: boolean } & (
  | { readonly about: "cell"; readonly cell: Cell }
  | { readonly about: "rail"; readonly cells: readonly Cell[] }
);

export type Contradiction =
  /** `count` is the line's clue. */
  | { readonly rule: "too many" | "too few"; readonly line: Line; readonly count: number }
  | { readonly rule: "dead end" | "blocked" | "loop" | "early finish"; readonly cell: Cell }
  /** `count` is how many loose ends the area holds. */
  | { readonly rule: "cut off"; readonly area: readonly Cell[]; readonly count: number };

export const MAX_CELLS_NAMED = 6;
const MAX_EMPTIES_NAMED = 4;

/** It never ends "and 1 more", since naming that cell is no longer. */
export const named = (cells: readonly Cell[]): string =>
  cellList(cells, cells.length > MAX_CELLS_NAMED + 1 ? MAX_CELLS_NAMED : undefined);

const anyOf = (cells: readonly Cell[]): string => list(cells.map(cellName), "or");
const are = (cells: readonly Cell[]): string => `${named(cells)} ${plural(cells.length, "is", "are")}`;
const theyAre = (cells: readonly Cell[]): string => plural(cells.length, "it is", "they are");
const itsPieces = (count: number): string => `its ${counted(count, "piece")}`;
const lineTitle = (line: Line): string => capitalised(lineName(line));

/** "columns a and b and row 3". */
export function lineList(lines: readonly Line[]): string {
  const namesOf = (wanted: Line["direction"], name: (at: number) => string) => {
    const names = lines.filter(({ direction }) => direction === wanted).map(({ at }) => name(at));
    return names.length > 0 ? [`${plural(names.length, wanted)} ${list(names)}`] : [];
  };
  return list([...namesOf("column", columnName), ...namesOf("row", (y) => String(y + 1))]);
}

/** The cells, which come in reading order, as runs along their rows: "c1 to f1, c2 and d2". */
function areaName(area: readonly Cell[]): string {
  const runs: Cell[][] = [];
  for (const cell of area) {
    const last = runs.at(-1)?.at(-1);
    if (last?.y === cell.y && last.x === cell.x - 1) runs.at(-1)?.push(cell);
    else runs.push([cell]);
  }
  const parts = runs
    .map((run) => run.map(cellName))
    .flatMap((names) => (names.length > 2 ? `${names[0]} to ${names.at(-1)}` : names));
  return area.length > 1 ? `the area (${parts.join(", ")})` : list(parts);
}

function stated(statement: Statement, holds = statement.holds): string {
  if (statement.about === "cell") return `${cellName(statement.cell)} is ${holds ? "track" : "empty"}`;
  return `the track ${holds ? "runs" : "does not run"} between ${named(statement.cells)}`;
}

export function clauseOf(broken: Contradiction): string {
  switch (broken.rule) {
    case "too many":
      return broken.count > 0
        ? `${lineName(broken.line)} has more than ${itsPieces(broken.count)}`
        : `${lineName(broken.line)} has track in it, though its count is 0`;
    case "too few":
      return `${lineName(broken.line)} has no room for ${itsPieces(broken.count)}`;
    case "dead end":
      return `the track comes to a dead end at ${cellName(broken.cell)}`;
    case "blocked":
      return `the track at ${cellName(broken.cell)} does not fit its neighbours`;
    case "loop":
      return `the track closes into a loop at ${cellName(broken.cell)}`;
    case "early finish":
      return `A joins B at ${cellName(broken.cell)} with pieces left over`;
    case "cut off":
      return broken.count > 0
        ? `${areaName(broken.area)} shuts in ${counted(broken.count, "loose end")}, and one has no other to join`
        : `the track in ${areaName(broken.area)} is cut off from the rest`;
  }
}

function parityArgument(looseEnds: readonly Cell[]): string {
  const { length } = looseEnds;
  if (length === 0) return "Track that went in could not come out, so none uses that gap.";
  if (length === 1)
    return `Its one loose end, at ${named(looseEnds)}, has no other to join, so it must take that gap.`;
  const inside = `Its ${counted(length, "loose end")} are ${named(looseEnds)}.`;
  return length % 2 === 1
    ? `${inside} Each join uses up two, so the one left over must take that gap.`
    : `${inside} One leaving would strand another, so that gap is not used.`;
}

export interface Joining {
  /** The deductions up to the first join. */
  first: readonly Sentence[];
  /** Whether other joins follow it. */
  more: boolean;
  /** The pairs of cells that must be kept apart on the way. */
  loops: readonly (readonly Cell[])[];
  shortCuts: readonly (readonly Cell[])[];
}

function joinedUp({ first, more, loops, shortCuts }: Joining): string {
  const barred = (pairs: Joining["loops"], outcome: string) =>
    pairs.length > 0
      ? [
          `Joining ${list(
            pairs.map((pair) => pair.map(cellName).join(" to ")),
            "or",
          )} would ${outcome}.`,
        ]
      : [];
  return [
    "Every count is met, so the other cells are empty.",
    ...first,
    ...(more ? ["Go on in the same way, joining each piece that has no choice left."] : []),
    ...barred(loops, "close a loop"),
    ...barred(shortCuts, "link A to B too soon"),
  ].join(" ");
}

export const reasoning = {
  "tracks.followRails": ({ cells }: AtCells) =>
    `Rails already lead into ${named(cells)}, so ${theyAre(cells)} track.`,
  "tracks.onlyWay": ({ cell, cells }: AtCell & AtCells) =>
    `The track at ${cellName(cell)} can only go ${plural(cells.length, "on to", "through")} ${named(cells)}.`,
  "tracks.twoSides": ({ cell, cells }: AtCell & AtCells) =>
    `The track at ${cellName(cell)} can only join ${named(cells)}.`,
  "tracks.fullLine": ({ line, count, cells }: LineCount & AtCells) => {
    const premise = count === 0 ? "has a count of 0" : `already has ${itsPieces(count)}`;
    const rest = cells.length > MAX_EMPTIES_NAMED ? "the rest of it is" : are(cells);
    return `${lineTitle(line)} ${premise}, so ${rest} empty.`;
  },
  "tracks.fullLines": ({ lines, cells }: { lines: readonly Line[] } & AtCells) => {
    const rest = cells.length > MAX_EMPTIES_NAMED ? "their other cells are" : are(cells);
    return `${capitalised(lineList(lines))} have all their pieces, so ${rest} empty.`;
  },
  "tracks.fillLine": ({ line, count, cells }: LineCount & AtCells) => {
    const { length } = cells;
    const need = `${numberWord(length)}${length === count ? "" : " more"} ${plural(length, "piece")}`;
    return `${lineTitle(line)} needs ${need} and has just ${counted(length, "cell")} free, so ${are(cells)} track.`;
  },
  /** `later` become dead ends once `cells` are empty. */
  "tracks.deadEnd": ({ cells, later }: AtCells & { later: readonly Cell[] }) => {
    const knockOn = later.length > 0 ? ` Then so ${plural(later.length, "is", "are")} ${named(later)}.` : "";
    return `Track at ${anyOf(cells)} would be a dead end, so ${theyAre(cells)} empty.${knockOn}`;
  },
  "tracks.noLoop": ({ cells }: AtCells) => `The track cannot join ${named(cells)}: that would close a loop.`,
  "tracks.noEarlyFinish": ({ cells, count }: AtCells & { count: number }) =>
    `The track cannot join ${named(cells)}: A would reach B with ${counted(count, "piece")} left over.`,
  "tracks.straightOn": ({ line, cell, cells }: { line: Line } & AtCell & AtCells) =>
    `${lineTitle(line)} needs one more piece. No free cell lets track cross straight over, so it must join the one loose end there: ${cellName(cell)} runs on to ${named(cells)}.`,
  "tracks.lastPiece": ({ line, count, cells }: LineCount & AtCells) => {
    const where = cells.length > MAX_CELLS_NAMED ? `any of ${named(cells)}` : anyOf(cells);
    return `${lineTitle(line)} takes only ${count === 1 ? "one piece" : "one more piece"}. One at ${where} would need a second in that ${line.direction}, so ${theyAre(cells)} empty.`;
  },
  "tracks.lastGap": ({
    line,
    needed,
    cell,
    neighbour,
  }: { line: Line; needed: number; neighbour: Cell } & AtCell) =>
    `${lineTitle(line)} needs track in ${numberWord(needed)} of its ${numberWord(needed + 1)} free cells, so just one is empty. If that were ${cellName(cell)}, ${cellName(neighbour)} would be a dead end and empty too. So ${cellName(cell)} is track.`,
  "tracks.cutOff": ({ cells }: AtCells) =>
    `No loose end can reach ${named(cells)}, so ${theyAre(cells)} empty.`,
  "tracks.sealed": ({ cells }: AtCells) => `Nothing more can get into or out of ${named(cells)}.`,
  "tracks.parity": ({ area, gap, looseEnds }: Record<"area" | "gap" | "looseEnds", readonly Cell[]>) =>
    `The only gap out of ${areaName(area)} is between ${named(gap)}. ${parityArgument(looseEnds)}`,
  "tracks.whatIf": (args: {
    supposed: Statement;
    steps: readonly Sentence[];
    contradiction: Contradiction;
  }) =>
    [
      `Suppose ${stated(args.supposed)}.`,
      ...args.steps,
      `But then ${clauseOf(args.contradiction)}.`,
      `So ${stated(args.supposed, !args.supposed.holds)}.`,
    ].join(" "),
  "tracks.guess": ({ statement }: { statement: Statement }) =>
    `No short argument goes further, so this is a guess: ${stated(statement)}. A search shows that it works out.`,
  "tracks.joinUp": joinedUp,
  "tracks.contradiction": ({ contradiction }: { contradiction: Contradiction }) =>
    `${capitalised(clauseOf(contradiction))}.`,
};

export const techniques = {
  "technique.follow rails": "follow rails",
  "technique.only way": "only way",
  "technique.two sides": "two sides",
  "technique.full line": "full line",
  "technique.fill line": "fill line",
  "technique.dead end": "dead end",
  "technique.no loop": "no loop",
  "technique.no early finish": "no early finish",
  "technique.straight on": "straight on",
  "technique.last piece": "last piece",
  "technique.last gap": "last gap",
  "technique.cut off": "cut off",
  "technique.parity": "parity",
  "technique.join up": "join up",
};

export type TracksTechnique = TechniqueIn<typeof techniques> | "what if";
