// Tells an argument one link at a time, with the house that each speaks of outlined.

import { type ArgsOf, message } from "../../../messages/message.ts";
import { members } from "../../../puzzles/core/bits.ts";
import { type Frame, tried } from "../../../puzzles/core/verdict.ts";
import type { Advance } from "./deduce.ts";
import { cellOf, digitOf, type Elimination, type Refutation, type Single } from "./deduction.ts";
import { candidatesShown, cellsAt, deadEndCells, moveFor, notesFor, witnessesTo } from "./explain.ts";
import type { Position } from "./position.ts";
import type { House, Shape } from "./shape.ts";

function frame(
  shape: Shape,
  says: ArgsOf<"sudoku.frame">["says"],
  digits: readonly number[],
  cells: readonly number[],
  houses: readonly House[] = [],
): Frame {
  return {
    message: message("sudoku.frame", { says, digits, house: houses[0]?.name.type ?? "box" }),
    cells: cellsAt(shape, cells),
    outlined: cellsAt(
      shape,
      houses.flatMap((house) => house.cells),
    ),
  };
}

function singleFrame(shape: Shape, { technique, placed, house }: Single): Frame {
  const [digits, cells] = [[digitOf(placed)], [cellOf(placed)]];
  return technique === "naked single"
    ? frame(shape, "only digit", digits, cells)
    : frame(shape, "only place", digits, cells, [house]);
}

/** Each digit that is forced, and then the dead end. */
export const framesOf = (shape: Shape, { chain, end }: Refutation): Frame[] =>
  tried([
    ...chain.map((single) => ({ ...singleFrame(shape, single), move: moveFor(shape, single.placed) })),
    {
      ...("cell" in end
        ? frame(shape, "no digit", [], [])
        : frame(shape, "no place", [end.digit], [], [end.house])),
      broken: deadEndCells(shape, end),
    },
  ]);

/** What is seen, and what follows from it. */
function partsOf(position: Position, elimination: Elimination): [seen: Frame[], so: Frame] {
  const { shape } = position;
  const struck = elimination.removes.map(cellOf);
  if (elimination.technique === "what if") {
    const { supposed, refutation } = elimination;
    const digits = [digitOf(supposed)];
    const start = {
      ...frame(shape, "suppose", digits, struck),
      move: moveFor(shape, supposed),
      isTried: true,
    };
    return [[start, ...framesOf(shape, refutation)], frame(shape, "conclude", digits, struck)];
  }
  const { technique, cells, houses, crossing = houses } = elimination;
  const digits = members(elimination.digits);
  const both = (
    seen: "fits only" | "holds only" | "fish",
    so: "nowhere else" | "nothing else" | "not in those",
  ) => {
    const after = frame(shape, so, digits, struck, so === "nothing else" ? [] : crossing);
    const parts: [Frame[], Frame] = [
      [frame(shape, seen, digits, cells, houses)],
      { ...after, evidence: cellsAt(shape, cells) },
    ];
    return parts;
  };
  switch (technique) {
    case "pointing":
    case "claiming":
      return both("fits only", "nowhere else");
    case "naked pair":
    case "naked triple":
      return both("holds only", "nowhere else");
    case "hidden pair":
    case "hidden triple":
      return both("fits only", "nothing else");
    case "x-wing":
    case "swordfish":
      return both("fish", "not in those");
    case "xy-wing": {
      const [pivot = 0, ...wings] = cells;
      const held = candidatesShown(position, elimination)
        .filter((each) => cellOf(each) === pivot)
        .map(digitOf);
      const cases = wings.map((wing, at) => ({
        ...frame(shape, "wing", [held[at] ?? 0, ...digits], [wing]),
        evidence: cellsAt(shape, [pivot]),
      }));
      const so = { ...frame(shape, "sees both", digits, struck), evidence: cellsAt(shape, wings) };
      return [[frame(shape, "pivot", held, [pivot]), ...cases], so];
    }
  }
}

/** The position is the one before the advance. */
export function advanceFrames(position: Position, { eliminations, single }: Advance): Frame[] {
  const { shape } = position;
  const argued = eliminations.flatMap((elimination, at) => {
    const [[first, ...rest], so] = partsOf(position, elimination);
    const earlier = eliminations.slice(0, at);
    const noted = first?.isTried
      ? first
      : first && { ...first, move: notesFor(position, [...earlier, { ...elimination, removes: [] }]) };
    return [
      ...(noted ? [noted] : []),
      ...rest,
      { ...so, move: notesFor(position, [...earlier, elimination]) },
    ];
  });
  const evidence = cellsAt(shape, witnessesTo(position, single.restsOn));
  return [
    ...argued,
    { ...singleFrame(shape, single), evidence, move: notesFor(position, eliminations, single) },
  ];
}
