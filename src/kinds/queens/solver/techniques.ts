// The named techniques, but for what if. Each finds every use of itself in a position, the plainest first.

import { count } from "../../../puzzles/core/bits.ts";
import type { Level } from "../../../puzzles/core/kind.ts";
import type { GradedStep } from "../../../puzzles/reasoning/levels.ts";
import type { Refutation } from "../../../puzzles/reasoning/logic.ts";
import { both, type CellSet, cellsIn, either, overlap, setOf, without } from "./cell-set.ts";
import type { Position, Unit } from "./position.ts";

export type QueensTechnique = "last place" | "overlap" | "blocking" | "confinement" | "what if";

export const LEVEL_OF: Readonly<Record<QueensTechnique, Level>> = {
  "last place": "easy",
  overlap: "easy",
  blocking: "medium",
  confinement: "hard",
  "what if": "expert",
};

export interface Deduction {
  readonly technique: QueensTechnique;
  /** Those whose places it argues from. */
  readonly units: readonly Unit[];
  /** Those that hold all these places, in an overlap or a confinement. */
  readonly within?: readonly Unit[];
  readonly queen?: number;
  /** The cells that it closes: those that it crosses out, or that its queen takes and attacks. */
  readonly closes: CellSet;
  /** The cells that must be closed already. */
  readonly restsOn: CellSet;
  readonly refutation?: Refutation<Deduction, NoRoom>;
}

export const graded = ({ technique }: Deduction): GradedStep => ({ technique, level: LEVEL_OF[technique] });

/** A unit that has no queen, and no place left for one. */
export interface NoRoom {
  readonly unit: Unit;
  readonly restsOn: CellSet;
}

type Finder = (position: Position) => Deduction[];

const cellsOf = (units: readonly Unit[]): CellSet => units.map(({ cells }) => cells).reduce(either);

/** A unit has one place left. */
const lastPlaces: Finder = (position) =>
  position.waiting
    .filter(({ cells }) => overlap(cells, position.open) === 1)
    .map((unit) => {
      const [queen = 0] = position.placesIn(unit);
      const own = setOf(position.side, [queen]);
      const closes = either(own, position.attackedFrom(queen));
      return { technique: "last place", units: [unit], queen, closes, restsOn: without(unit.cells, own) };
    });

/** A queen in some cell would attack every place that a unit has left. */
function blockings(position: Position): Deduction[] {
  const found: { places: number; deduction: Deduction }[] = [];
  for (const unit of position.waiting) {
    const places = position.placesIn(unit);
    let closes: CellSet = without(position.open, unit.cells);
    for (const place of places) {
      closes = both(closes, position.attackedFrom(place));
      if (!closes.some(Boolean)) break;
    }
    if (places.length < 2 || !closes.some(Boolean)) continue;
    const attacked = places.map((place) => position.attackedFrom(place)).reduce(both);
    const restsOn = without(unit.cells, position.open);
    found.push({
      places: places.length,
      deduction: { technique: "blocking", units: [unit], closes: attacked, restsOn },
    });
  }
  return found.sort((a, b) => a.places - b.places).map(({ deduction }) => deduction);
}

/** For each unit of one type, a bit for each unit of another type in which it has a place. */
interface Pairing {
  readonly inner: Unit["type"];
  readonly outer: Unit["type"];
  readonly reaches: readonly number[];
}

function pairingsIn({ side, regions, open }: Position): Pairing[] {
  const cells = cellsIn(open);
  const numbers = {
    region: cells.map((cell) => regions[cell] ?? 0),
    row: cells.map((cell) => Math.floor(cell / side)),
    column: cells.map((cell) => cell % side),
  };
  function pairing(inner: Unit["type"], outer: Unit["type"]): Pairing {
    const [own, other] = [numbers[inner], numbers[outer]];
    const reaches = new Array<number>(side).fill(0);
    for (let place = 0; place < cells.length; place++) {
      const at = own[place] ?? 0;
      reaches[at] = (reaches[at] ?? 0) | (1 << (other[place] ?? 0));
    }
    return { inner, outer, reaches };
  }
  return [
    pairing("region", "row"),
    pairing("region", "column"),
    pairing("row", "region"),
    pairing("column", "region"),
    pairing("row", "column"),
    pairing("column", "row"),
  ];
}

/** So many units have all their places in as many others, which leaves those no queen to spare. */
function confinements(position: Position, least: number, most: number): Deduction[] {
  const found: Deduction[] = [];
  const unitsOf = (wanted: Unit["type"], bits: number) =>
    position.units.filter(({ type, at }) => (bits >> at) & 1 && type === wanted);

  function extend(pairing: Pairing, chosen: number, reached: number, from: number): void {
    const { inner, outer, reaches } = pairing;
    const size = count(chosen);
    if (size < least || size !== count(reached)) {
      for (let at = from; at < reaches.length && size < most; at++) {
        const reach = reaches[at] ?? 0;
        if (reach && count(reached | reach) <= most)
          extend(pairing, chosen | (1 << at), reached | reach, at + 1);
      }
    } else if (reaches.some((reach, at) => reach & reached && !((chosen >> at) & 1))) {
      const [units, within] = [unitsOf(inner, chosen), unitsOf(outer, reached)];
      const [mine, theirs] = [cellsOf(units), cellsOf(within)];
      const technique = size === 1 ? "overlap" : "confinement";
      found.push({ technique, units, within, closes: without(theirs, mine), restsOn: without(mine, theirs) });
    }
  }
  for (const pairing of pairingsIn(position)) extend(pairing, 0, 0, 0);
  return found.sort((a, b) => a.units.length - b.units.length);
}

/** From the easiest. */
export const FINDERS: readonly { readonly technique: QueensTechnique; readonly find: Finder }[] = [
  { technique: "last place", find: lastPlaces },
  { technique: "overlap", find: (position) => confinements(position, 1, 1) },
  { technique: "blocking", find: blockings },
  // A group of more than half is the rest seen from the other side.
  {
    technique: "confinement",
    find: (position) => confinements(position, 2, (position.side - position.queens.length) >> 1),
  },
];

export const noRoomIn = ({ waiting, open }: Position): NoRoom[] =>
  waiting.filter(({ cells }) => overlap(cells, open) === 0).map((unit) => ({ unit, restsOn: unit.cells }));

/** Whether some units have all their places in fewer others, which a search alone is very slow to find. */
export const isOvercrowded = (position: Position): boolean =>
  pairingsIn(position).some(({ reaches }) => {
    // Each unit is given one of the others to itself, moving earlier ones along if need be.
    const holders: number[] = [];
    let tried = 0;
    const settle = (unit: number): boolean =>
      reaches.some((_, at) => {
        if (!((reaches[unit] ?? 0) & ~tried & (1 << at))) return false;
        tried |= 1 << at;
        const holder = holders[at];
        if (holder !== undefined && !settle(holder)) return false;
        holders[at] = unit;
        return true;
      });
    return !reaches.every((reach, unit) => {
      tried = 0;
      return reach === 0 || settle(unit);
    });
  });
