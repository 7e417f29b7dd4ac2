import { type Bits, count, firstBits, trioStarts } from "./bits.ts";

const known = new Map<number, readonly Bits[]>();

/** Every full line of a length that has no three alike together, as the cells that hold a 1. */
export function trioFreePatterns(length: number): Bits[] {
  const all = firstBits(length);
  return Array.from({ length: all + 1 }, (_, ones) => ones).filter(
    (ones) => !trioStarts(ones) && !trioStarts(all & ~ones),
  );
}

/** Those that are also half of each value: 14 of length 6, and still only 518 of length 14. */
export function legalPatterns(length: number): readonly Bits[] {
  const patterns = known.get(length) ?? trioFreePatterns(length).filter((ones) => 2 * count(ones) === length);
  known.set(length, patterns);
  return patterns;
}
