// The techniques of each level, and applying them quickly when no reasons are wanted.

import type { Bits } from "../../../puzzles/core/bits.ts";
import type { Level } from "../../../puzzles/core/kind.ts";
import type { Value } from "../variant.ts";
import type { Technique } from "./deduction.ts";
import { elimination } from "./elimination.ts";
import type { Line } from "./line.ts";
import { framedPair, lastTwo, noDouble } from "./patterns.ts";
import type { Position } from "./position.ts";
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
import { isBroken } from "./violations.ts";

export interface TechniqueSet {
  /** Easiest first. */
  readonly techniques: readonly Technique[];
  /** Blank cells that they rule out between them. Spelt out, it runs several times faster than a loop over the list. */
  rulesOut(line: Line, value: Value): Bits;
}

/** The rules, applied directly. */
const easy: TechniqueSet = {
  techniques: [sign, pair, gap, countReached, distinctLines],
  rulesOut: (line, value) =>
    line.blanks &
    (sign.rulesOut(line, value) |
      pair.rulesOut(line, value) |
      gap.rulesOut(line, value) |
      countReached.rulesOut(line, value) |
      distinctLines.rulesOut(line, value)),
};

/** Adds the patterns that look one move ahead. */
const medium: TechniqueSet = {
  techniques: [...easy.techniques, equalPair, oppositePair, impossibleCombination],
  rulesOut: (line, value) =>
    easy.rulesOut(line, value) ||
    line.blanks &
      (equalPair.rulesOut(line, value) |
        oppositePair.rulesOut(line, value) |
        impossibleCombination.rulesOut(line, value)),
};

/** Adds everything else that one line can show. */
const hard: TechniqueSet = {
  techniques: [...medium.techniques, framedPair, lastTwo, noDouble, elimination],
  rulesOut: (line, value) => easy.rulesOut(line, value) || elimination.rulesOut(line, value),
};

/** What a generated puzzle of each level may call for, besides an expert one's `what if`. */
export const TECHNIQUE_SETS: Readonly<Record<Level, TechniqueSet>> = { easy, medium, hard, expert: hard };

function advance(position: Position, line: Line, techniqueSet: TechniqueSet): void {
  if (line.blanks) {
    position.fill(line, techniqueSet.rulesOut(line, 0), 1);
    position.fill(line, techniqueSet.rulesOut(line, 1), 0);
  } else {
    position.markRivalsChanged(line);
  }
}

/**
 * Fills in all that a set of techniques can deduce, without asking for reasons and looking only at lines that have
 * changed. For positions that are known to have a solution.
 */
export function propagate(position: Position, techniqueSet: TechniqueSet): void {
  for (let line = position.takeChanged(); line; line = position.takeChanged())
    advance(position, line, techniqueSet);
}

/** The same for any position: it stops at a line that breaks a rule, and gives that line. */
export function propagateUntilBroken(position: Position, techniqueSet: TechniqueSet): Line | undefined {
  for (let line = position.takeChanged(); line; line = position.takeChanged()) {
    if (isBroken(line)) return line;
    advance(position, line, techniqueSet);
  }
  return undefined;
}
