// The techniques of each level, and applying them quickly when no reasons are wanted.
import type { DailyLevel } from "../../../puzzles/core/kind.ts";
import type { Deduction, Technique } from "./deduction.ts";
import type { Position } from "./position.ts";
import { cutOff, parity } from "./techniques/areas.ts";
import { BASICS, settle } from "./techniques/basics.ts";
import { lastGap, lastPiece, straightOn } from "./techniques/counting.ts";

const BEYOND_BASICS: Readonly<Record<DailyLevel, readonly Technique[]>> = {
  easy: [],
  medium: [straightOn, lastPiece],
  hard: [straightOn, lastPiece, lastGap, cutOff, parity],
};

/** Easiest first. */
export const TECHNIQUES: readonly Technique[] = [...BASICS, ...BEYOND_BASICS.hard];

/** Makes one deduction, by the first of the techniques that has any. */
export function deduceOnce(position: Position, techniques: readonly Technique[]): Deduction | undefined {
  if (position.broken || position.finished) return undefined;
  for (const technique of techniques) {
    for (const target of technique.targets(position)) {
      if (technique.apply(position, target)) return { technique, target };
    }
  }
  return undefined;
}

/** Goes as far as a level's techniques allow, and gives the deductions that went beyond the basics. */
export function propagate(position: Position, level: DailyLevel): Deduction[] {
  const insights: Deduction[] = [];
  for (;;) {
    settle(position);
    const insight = deduceOnce(position, BEYOND_BASICS[level]);
    if (!insight) return insights;
    insights.push(insight);
  }
}
