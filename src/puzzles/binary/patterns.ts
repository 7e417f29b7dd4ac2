import { type Bits, bit, count, firstBits, trioStarts } from "./bits.ts";

const known: (readonly Bits[])[] = [];

/** Every full line of a length that has no three alike together, as the cells that hold a 1. */
export function trioFreePatterns(length: number): Bits[] {
  const all = firstBits(length);
  return Array.from({ length: all + 1 }, (_, ones) => ones).filter(
    (ones) => !trioStarts(ones) && !trioStarts(all & ~ones),
  );
}

/** Those that are also half of each value: 14 of length 6, and still only 518 of length 14. */
export function legalPatterns(length: number): readonly Bits[] {
  known[length] ??= trioFreePatterns(length).filter((ones) => 2 * count(ones) === length);
  return known[length];
}

const beginnings: Uint16Array[] = [];

const keyOfBeginning = (ones: Bits, cells: number): number => bit(cells) | (ones & firstBits(cells));

/** How many legal patterns of a length have their first `cells` cells as in `ones`. */
export function patternsBeginning(length: number, ones: Bits, cells: number): number {
  beginnings[length] ??= tallyBeginnings(length);
  return beginnings[length][keyOfBeginning(ones, cells)] ?? 0;
}

function tallyBeginnings(length: number): Uint16Array {
  const tally = new Uint16Array(bit(length + 1));
  for (const pattern of legalPatterns(length)) {
    for (let cells = 1; cells <= length; cells++) {
      const key = keyOfBeginning(pattern, cells);
      tally[key] = (tally[key] ?? 0) + 1;
    }
  }
  return tally;
}
