import type { Fault } from "../../core/verdict.ts";
import { capitalised, counted, numberWord, plural } from "../../core/words.ts";
import { type Clues, columnCounts, exitsAt, type Given, rowCounts, sum } from "../clues.ts";
import { fitsTimes, timesPiece } from "../codes/times.ts";
import { ride } from "../route.ts";
import { firstSide, has, opposite, overlap, spell, without } from "../sides.ts";
import { areaAround, looseEndsIn } from "../solver/areas.ts";
import type { Breach, Position } from "../solver/position.ts";

/** "its three pieces". */
export const itsPieces = (count: number): string => `its ${numberWord(count)} ${plural(count, "piece")}`;

export const overrun = ({ layout, counts }: Clues, line: number): string =>
  counts[line]
    ? `${layout.lineName(line)} has more than ${itsPieces(counts[line])}`
    : `${layout.lineName(line)} has track in it, though its count is 0`;

export const noRoom = ({ layout, counts }: Clues, line: number): string =>
  `${layout.lineName(line)} has no room for ${itsPieces(counts[line] ?? 0)}`;

export const faultAt = (
  { layout }: Clues,
  rule: string,
  clause: string,
  cells: readonly number[],
): Fault => ({
  rule,
  text: `${capitalised(clause)}.`,
  cells: cells.map(layout.place),
});

/** A breach as a clause, with the cells to look at. */
export function describeBreach(
  position: Position,
  { rule, site }: Breach,
): { clause: string; cells: readonly number[] } {
  const { clues, layout } = position;
  const name = layout.name(site);
  switch (rule) {
    case "too many":
      return { clause: overrun(clues, site), cells: layout.cellsOf(site) };
    case "too few":
      return { clause: noRoom(clues, site), cells: layout.cellsOf(site) };
    case "dead end":
      return { clause: `the track comes to a dead end at ${name}`, cells: [site] };
    case "blocked":
      return { clause: `the track at ${name} does not fit its neighbours`, cells: [site] };
    case "loop": {
      const { cells } = ride(layout, position.track(), { cell: site, side: firstSide(position.rails(site)) });
      return { clause: `the track closes into a loop at ${name}`, cells };
    }
    case "early finish": {
      const { cells } = ride(layout, position.track(), clues.ends[0]);
      return { clause: `A joins B at ${name} with pieces left over`, cells };
    }
    case "cut off": {
      const area = areaAround(position, site);
      const looseEnds = looseEndsIn(position, area).length;
      const clause = looseEnds
        ? `the area around ${name} shuts in ${counted(looseEnds, "loose end")}, and loose ends join in pairs`
        : `the track in the area around ${name} is cut off from the rest`;
      return { clause, cells: area };
    }
  }
}

export function breachFault(position: Position): Fault | undefined {
  if (!position.breach) return undefined;
  const { clause, cells } = describeBreach(position, position.breach);
  return faultAt(position.clues, position.breach.rule, clause, cells);
}

/** A contradiction that shows in the clues themselves, before any deduction. */
export function clueFault(clues: Clues): Fault | undefined {
  const { layout, counts, givens } = clues;
  const [columns, rows] = [sum(columnCounts(clues)), sum(rowCounts(clues))];
  if (columns !== rows) {
    return faultAt(
      clues,
      "totals",
      `the column counts add up to ${columns}, but the row counts to ${rows}`,
      [],
    );
  }
  const line = layout.lines.find((each) => (counts[each] ?? 0) > layout.cellsOf(each).length);
  if (line !== undefined) return faultAt(clues, "too few", noRoom(clues, line), layout.cellsOf(line));

  const isTimes = fitsTimes(clues);
  const name = (given: Given) =>
    isTimes
      ? `${timesPiece(layout, given)} (at ${layout.name(given.cell)})`
      : layout.name(given.cell) + spell(given.piece);
  const clash = (problem: string, ...pieces: Given[]) =>
    faultAt(
      clues,
      "given",
      `the ${plural(pieces.length, "piece")} ${pieces.map(name).join(" and ")} ${problem}`,
      pieces.map(({ cell }) => cell),
    );
  const placed = new Map<number, Given>();
  for (const given of givens) {
    const twin = placed.get(given.cell);
    if (twin) return clash("are in the same cell", twin, given);
    placed.set(given.cell, given);
  }
  for (const given of givens) {
    const { cell, piece } = given;
    const missed = clues.ends.findIndex((end) => end.cell === cell && !has(piece, end.side));
    if (missed >= 0) return clash(`does not lead out to ${"AB"[missed]}`, given);
    if (overlap(without(piece, exitsAt(clues, cell)), layout.border(cell)))
      return clash("runs off the board", given);
    for (const other of [placed.get(cell + 1), placed.get(cell + layout.width)]) {
      const side = other ? layout.facing(cell, other.cell) : 0;
      if (other && has(piece, side) !== has(other.piece, opposite(side)))
        return clash("do not meet", given, other);
    }
  }
  return undefined;
}
