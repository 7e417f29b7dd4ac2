import { type Bits, pairStarts, pairsFrom, runs, singles, trioStarts, triosFrom } from "./bits.ts";
import { VALUES } from "./clues.ts";
import type { Line } from "./line.ts";
import type { Breach } from "./reasons.ts";

const defiedEquals = ({ equalSigns, ones, zeros }: Line): Bits =>
  equalSigns & pairStarts(ones | zeros) & ~(pairStarts(ones) | pairStarts(zeros));

const defiedOpposites = ({ oppositeSigns, ones, zeros }: Line): Bits =>
  oppositeSigns & (pairStarts(ones) | pairStarts(zeros));

const twinOf = (line: Line): Line | undefined => (line.blanks ? undefined : line.rivalWith(line.ones));

export const isBroken = (line: Line): boolean =>
  (trioStarts(line.ones) | trioStarts(line.zeros) | defiedEquals(line) | defiedOpposites(line)) !== 0 ||
  line.missing(0) < 0 ||
  line.missing(1) < 0 ||
  twinOf(line) !== undefined;

/** Every rule that a line breaks, the plainest to see first. Of two equal lines, the later is at fault. */
export function breachesIn(line: Line): Breach[] {
  if (!isBroken(line)) return [];
  const trios = VALUES.flatMap((value) =>
    runs(triosFrom(trioStarts(line.holding(value)))).map(
      (cells): Breach => ({ rule: "three alike", line, cells, value }),
    ),
  );
  const signs = [true, false].flatMap((same) =>
    singles(same ? defiedEquals(line) : defiedOpposites(line)).map(
      (start): Breach => ({ rule: "sign", line, cells: pairsFrom(start), same }),
    ),
  );
  const counts = VALUES.filter((value) => line.missing(value) < 0).map(
    (value): Breach => ({ rule: "count", line, cells: line.holding(value), value }),
  );
  const twin = twinOf(line);
  const copies: Breach[] =
    twin && twin.at < line.at ? [{ rule: "distinct lines", line, cells: line.all, twin }] : [];
  return [...trios, ...signs, ...counts, ...copies];
}
