// The patterns that are built on a blank pair joined by `=`, in a line that needs just two more of a value.
// Elimination finds them too, but a player learns to see them whole.

import type { Bits } from "../../../puzzles/core/bits.ts";
import type { Value } from "../variant.ts";
import { aroundPairs, includes, pairStarts, pairsFrom, singles, triosFrom, union } from "./bits.ts";
import type { Deduction, Technique } from "./deduction.ts";
import type { Line } from "./line.ts";
import { needyTrios } from "./techniques.ts";

type Use = ReturnType<Technique["explain"]>;

/** `usesAt` is given the first cell of a pair. */
function pattern(
  name: Deduction["technique"],
  usesAt: (line: Line, value: Value, start: Bits) => Use[],
): Technique {
  function uses(line: Line, value: Value): Use[] {
    const starts = line.equalSigns & pairStarts(line.blanks);
    if (!starts || line.missing(value) !== 2) return [];
    return singles(starts)
      .flatMap((start) => usesAt(line, value, start))
      .filter(({ cells }) => cells);
  }
  return {
    name,
    rulesOut: (line, value) => union(uses(line, value).map(({ cells }) => cells)),
    explain(line, value) {
      const [first] = uses(line, value);
      if (!first) throw new Error(`A ${name} was to be explained where there is none.`);
      return first;
    },
  };
}

/** `S..=...`: a pair and the cells on both sides of it hold two of each value. */
export const framedPair = pattern("framed pair", (line, value, start) => {
  const pair = pairsFrom(start);
  const framed = pair | aroundPairs(start);
  if (start === 1 || !includes(line.blanks, framed)) return [];
  const evidence = framed | line.holding(value);
  return [{ technique: "framed pair", cells: line.blanks & ~framed, evidence, pair }];
});

/** `.=....S`: if the pair took the last two of a value, some three would have none. */
export const lastTwo = pattern("last two", (line, value, start) => {
  const cells = pairsFrom(start);
  return singles(needyTrios(line, value))
    .map(triosFrom)
    .filter((trio) => !(trio & cells))
    .map((trio) => ({
      technique: "last two",
      cells,
      evidence: trio | line.holding(value),
      trio,
      blanks: trio & line.blanks,
    }));
});

/** `.S...=.`: two of a value together would force the other on both the cell beside them and the pair beyond. */
export const noDouble = pattern("no double", (line, value, start) => {
  const pair = pairsFrom(start);
  const sides = [
    { flank: start >> 1, double: pair >> 3 },
    { flank: start << 2, double: pair << 3 },
  ];
  return sides
    .filter(({ flank, double }) => flank & line.blanks && double & line.holding(value))
    .map(({ flank, double }) => ({
      technique: "no double",
      cells: double & line.blanks,
      evidence: pair | flank | line.holding(value),
      pair,
      flank,
    }));
});
