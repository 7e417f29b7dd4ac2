import type { Position } from "./position.ts";
import { type Deduction, redo } from "./technique.ts";

/** Those of a run of deductions that its goal depends on, found by leaving each out in turn. */
export function essentials(
  start: Position,
  deductions: readonly Deduction[],
  reached: (position: Position) => boolean,
): Deduction[] {
  const trial = start.trial();
  let kept = [...deductions];
  for (const candidate of deductions.toReversed()) {
    const others = kept.filter((deduction) => deduction !== candidate);
    trial.become(start);
    const useful = others.filter((deduction) => !reached(trial) && redo(trial, deduction));
    if (reached(trial)) kept = useful;
  }
  return kept;
}
