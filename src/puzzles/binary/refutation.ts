import { cellName } from "../core/grid.ts";
import { type Bits, singles, union } from "./bits.ts";
import type { Breach, Deduction, Impasse, Part, Refutation } from "./reasons.ts";

/** The lines that an argument compares with its own. */
function twinsIn(argument: Deduction | Breach | Impasse): Part[] {
  const twins = "twins" in argument ? argument.twins : "twin" in argument ? [argument.twin] : [];
  return twins.map((line) => ({ line, cells: line.all }));
}

/** The cells that a deduction, or the end of a refutation, argues from. */
export function groundsOf(argument: Deduction | Breach | Impasse): Part[] {
  const own = { line: argument.line, cells: "evidence" in argument ? argument.evidence : argument.cells };
  if (!("refutation" in argument)) return [own, ...twinsIn(argument)];
  const { chain, end } = argument.refutation;
  return [own, ...[...chain, end].flatMap(groundsOf)];
}

const namesIn = ({ line, cells }: Part): string[] => line.cells(cells).map(cellName);

/** Leaves out the steps and cells that play no part in the ending. */
export function trimmed({ chain, end }: Refutation): Refutation {
  const needed = new Set(groundsOf(end).flatMap(namesIn));
  const kept: Deduction[] = [];
  for (const step of chain.toReversed()) {
    const isNeeded = (cell: Bits) =>
      namesIn({ line: step.line, cells: cell }).some((name) => needed.has(name));
    const cells = union(singles(step.cells).filter(isNeeded));
    if (!cells) continue;
    kept.unshift({ ...step, cells });
    for (const name of groundsOf(step).flatMap(namesIn)) needed.add(name);
  }
  return { chain: kept, end };
}
