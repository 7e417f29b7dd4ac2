// Puts a deduction into a step: its sentence, its cells and its move. The position is the one before it.
import { type ArgsOf, type Message, message } from "../../../messages/message.ts";
import type { Level } from "../../../puzzles/core/kind.ts";
import { type Frame, type Step, type Trial, tried } from "../../../puzzles/core/verdict.ts";
import type { Refutation } from "../../../puzzles/reasoning/logic.ts";
import { type Cell, cellAt, square } from "../../../shared/grid.ts";
import { encodeMove } from "../play/moves.ts";
import type { Link, Units } from "../words/arguments.ts";
import { both, type CellSet, cellsIn, overlap } from "./cell-set.ts";
import type { Position, Unit } from "./position.ts";
import { type Deduction, LEVEL_OF, type NoRoom } from "./techniques.ts";

const EFFORT: Readonly<Record<Level, number>> = { easy: 1, medium: 2, hard: 3, expert: 3 };

export const cellOn = ({ side }: { side: number }, cell: number): Cell => cellAt(square(side), cell);

export const plainCells = (set: CellSet): Cell[] =>
  cellsIn(set).map((cell) => cellOn({ side: set.length }, cell));

export const plainUnits = (units: readonly Unit[]): Units => ({
  type: units[0]?.type ?? "region",
  at: units.map(({ at }) => at),
});

/** What a deduction marks on the board. */
export function marking({ queen, closes }: Deduction): Trial["links"][number] {
  const cells = queen === undefined ? plainCells(closes) : [cellOn({ side: closes.length }, queen)];
  return { cells, move: encodeMove(cells, queen === undefined ? "cross" : "queen") };
}

const linkOf = (link: Deduction): Link => ({
  cells: marking(link).cells,
  isQueen: link.queen !== undefined,
  unit: plainUnits(link.units),
  ...(link.within && { within: plainUnits(link.within) }),
});

export const argumentOf = ({ chain, end }: Refutation<Deduction, NoRoom>) => ({
  chain: chain.map(linkOf),
  unit: plainUnits([end.unit]),
});

export const trialOf = ({ chain, end }: Refutation<Deduction, NoRoom>): Trial => ({
  links: chain.map(marking),
  broken: plainCells(end.unit.cells),
});

const frameMessage = (
  says: ArgsOf<"queens.frame">["says"],
  units: readonly Unit[],
  within = units,
): Message =>
  message("queens.frame", {
    says,
    unit: plainUnits(units).type,
    within: plainUnits(within).type,
    count: units.length,
  });

const cellsOf = (units: readonly Unit[]): Cell[] => units.flatMap(({ cells }) => plainCells(cells));

/** Each link of a refutation, and then the unit that has no room. */
export const framesOf = ({ chain, end }: Refutation<Deduction, NoRoom>): Frame[] =>
  tried([
    ...chain.map((link) => ({
      ...marking(link),
      message: frameMessage(
        link.technique === "what if" ? "blocking" : link.technique,
        link.units,
        link.within,
      ),
      outlined: cellsOf(link.units),
    })),
    { message: frameMessage("no room", [end.unit]), cells: [], broken: cellsOf([end.unit]) },
  ]);

function stepMessage(
  { units, within, queen, refutation }: Deduction,
  cells: readonly Cell[],
  places: Cell[],
): Message {
  const unit = plainUnits(units);
  if (refutation) return message("queens.whatIf", { cells, ...argumentOf(refutation) });
  if (within) {
    const id = units.length === 1 ? "queens.overlap" : "queens.confinement";
    return message(id, { cells, unit, within: plainUnits(within) });
  }
  if (queen === undefined) return message("queens.blocking", { cells, unit, places });
  const isSingle = units.every((each) => overlap(each.cells, each.cells) === 1);
  return message(isSingle ? "queens.singleCell" : "queens.lastPlace", { cells, unit });
}

export function explain(position: Position, deduction: Deduction): Step {
  const { technique, units, within, queen, restsOn, refutation } = deduction;
  const { cells, move } = marking({ ...deduction, closes: both(deduction.closes, position.open) });
  const places = units.flatMap((unit) => plainCells(both(unit.cells, position.open)));
  const step = {
    technique,
    message: stepMessage(deduction, cells, places),
    cells,
    evidence: queen === undefined ? places : plainCells(restsOn),
    move,
    effort: EFFORT[LEVEL_OF[technique]] + (refutation ? refutation.chain.length : units.length - 1),
  };
  if (technique === "confinement" && within) {
    const frames = [
      {
        message: frameMessage(technique, units, within),
        cells: [],
        evidence: places,
        outlined: cellsOf(units),
      },
      { message: frameMessage("none to spare", within), cells, evidence: places, outlined: cellsOf(within) },
    ];
    return { ...step, frames };
  }
  if (!refutation) return step;
  const { links, broken } = trialOf(refutation);
  const supposed = { cells, move: encodeMove(cells, "queen") };
  return {
    ...step,
    evidence: [],
    trial: { links: [supposed, ...links], broken },
    frames: [
      { ...supposed, message: frameMessage("suppose", units), isTried: true },
      ...framesOf(refutation),
      { cells, message: frameMessage("conclude", units) },
    ],
  };
}

/** The queen that a solution has in the unit with the fewest places left. */
export function guessFrom(position: Position, answer: readonly number[]) {
  const [unit] = position.waiting.toSorted(
    (a, b) => overlap(a.cells, position.open) - overlap(b.cells, position.open),
  );
  const queen = unit && position.placesIn(unit).find((place) => answer.includes(place));
  if (!unit || queen === undefined) return undefined;
  const cells = [cellOn(position, queen)];
  const step: Step = {
    technique: "guess",
    message: message("queens.guess", { cells }),
    cells,
    evidence: [],
    move: encodeMove(cells, "queen"),
    effort: EFFORT.hard + 1,
  };
  return { unit, queen, step };
}
