// Solves step by step, as a person would.

import { deduceAll } from "../../../puzzles/reasoning/logic.ts";
import { type Deduction, easiestDeduction } from "./deduction.ts";
import { logicOf } from "./logic.ts";
import type { Position } from "./position.ts";
import { TECHNIQUE_SETS } from "./propagate.ts";
import { whatIf } from "./what-if.ts";

export const nextInLine = (position: Position): Deduction | undefined =>
  easiestDeduction(position.lines, TECHNIQUE_SETS.hard.techniques);

export const nextDeduction = (position: Position): Deduction | undefined =>
  position.full ? undefined : (nextInLine(position) ?? whatIf(position));

/** Takes the easiest step again and again, until the position is full, stuck or broken. */
export const deduce = (position: Position): Deduction[] =>
  deduceAll(logicOf(position), () => nextDeduction(position));
