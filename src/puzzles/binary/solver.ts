import type { Size } from "../core/grid.ts";
import type { Level } from "../core/kind.ts";
import { breachesIn, isBroken } from "./breaches.ts";
import { easiestDeduction } from "./deduction.ts";
import { elimination } from "./elimination.ts";
import type { Position } from "./position.ts";
import type { Breach, Deduction, Technique } from "./reasons.ts";
import { BASIC, LOOKAHEAD } from "./techniques.ts";
import { whatIf } from "./what-if.ts";

/** The techniques that a generated puzzle of each level may call for, easiest first. */
export const TECHNIQUES: Readonly<Record<Level, readonly Technique[]>> = {
  easy: BASIC,
  medium: [...BASIC, ...LOOKAHEAD],
  hard: [...BASIC, ...LOOKAHEAD, elimination],
};

export const nextDeduction = (position: Position): Deduction | undefined =>
  position.full ? undefined : (easiestDeduction(position.lines, TECHNIQUES.hard) ?? whatIf(position));

export const breachesOf = (position: Position): Breach[] => position.lines.flatMap(breachesIn);

/** Takes the easiest step again and again, until the position is full, stuck or broken. */
export function deduce(position: Position): Deduction[] {
  const deductions: Deduction[] = [];
  while (!position.lines.some(isBroken)) {
    const next = nextDeduction(position);
    if (!next) break;
    position.fill(next.line, next.cells, next.value);
    deductions.push(next);
  }
  return deductions;
}

const isAmong = (techniques: readonly Technique[], { technique }: Deduction): boolean =>
  techniques.some(({ name }) => name === technique);

/** The steps that take more than the basic rules. */
export const insightsIn = (deductions: readonly Deduction[]): Deduction[] =>
  deductions.filter((deduction) => !isAmong(BASIC, deduction));

/** A medium puzzle looks ahead at most once for this many cells. */
const CELLS_PER_LOOKAHEAD = 9;

/** The level of a puzzle that these deductions finish. */
export function levelOf({ width, height }: Size, deductions: readonly Deduction[]): Level {
  const insights = insightsIn(deductions);
  if (insights.length === 0) return "easy";
  const few = insights.length * CELLS_PER_LOOKAHEAD <= width * height;
  return few && insights.every((insight) => isAmong(LOOKAHEAD, insight)) ? "medium" : "hard";
}
