import type { Level } from "../core/kind.ts";
import type { Bits } from "./bits.ts";
import type { Value } from "./clues.ts";
import { elimination } from "./elimination.ts";
import type { Line } from "./line.ts";
import type { Technique } from "./reasons.ts";
import {
  countReached,
  distinctLines,
  equalPair,
  gap,
  impossibleCombination,
  oppositePair,
  pair,
  sign,
} from "./techniques.ts";

export interface Toolkit {
  /** Easiest first. */
  readonly techniques: readonly Technique[];
  /** Blank cells that they bar between them. Spelt out, it runs several times faster than a loop over the list. */
  bars(line: Line, value: Value): Bits;
}

/** The rules, applied directly. */
const easy: Toolkit = {
  techniques: [sign, pair, gap, countReached, distinctLines],
  bars: (line, value) =>
    line.blanks &
    (sign.bars(line, value) |
      pair.bars(line, value) |
      gap.bars(line, value) |
      countReached.bars(line, value) |
      distinctLines.bars(line, value)),
};

/** Adds the patterns that look one move ahead. */
const medium: Toolkit = {
  techniques: [...easy.techniques, equalPair, oppositePair, impossibleCombination],
  bars: (line, value) =>
    easy.bars(line, value) ||
    line.blanks &
      (equalPair.bars(line, value) |
        oppositePair.bars(line, value) |
        impossibleCombination.bars(line, value)),
};

/** Adds everything else that one line can show. */
const hard: Toolkit = {
  techniques: [...medium.techniques, elimination],
  bars: (line, value) => easy.bars(line, value) || elimination.bars(line, value),
};

/** What a generated puzzle of each level may call for. */
export const TOOLKITS: Readonly<Record<Level, Toolkit>> = { easy, medium, hard };
