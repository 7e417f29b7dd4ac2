import { breachesIn, isBroken } from "./breaches.ts";
import { easiestDeduction } from "./deduction.ts";
import type { Position } from "./position.ts";
import type { Breach, Deduction } from "./reasons.ts";
import { TOOLKITS } from "./toolkits.ts";
import { whatIf } from "./what-if.ts";

export const nextDeduction = (position: Position): Deduction | undefined =>
  position.full
    ? undefined
    : (easiestDeduction(position.lines, TOOLKITS.hard.techniques) ?? whatIf(position));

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
