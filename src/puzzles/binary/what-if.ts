// The last resort before search: try a value, and follow the basic rules across the grid to a broken rule.
import { type Bits, singles } from "./bits.ts";
import { breachesIn } from "./breaches.ts";
import { opposite, VALUES, type Value } from "./clues.ts";
import { easiestDeduction } from "./deduction.ts";
import type { Line } from "./line.ts";
import type { Position } from "./position.ts";
import { propagateUntilBroken } from "./propagate.ts";
import type { Deduction, Refutation } from "./reasons.ts";
import { trimmed } from "./refutation.ts";
import { TOOLKITS } from "./toolkits.ts";

/** A longer chain is more than a player can follow in one sentence. */
const LONGEST_CHAIN = 8;

function followToBreach(position: Position): Refutation | undefined {
  const chain: Deduction[] = [];
  for (;;) {
    const [end] = position.lines.flatMap(breachesIn);
    if (end) return trimmed({ chain, end });
    const step = easiestDeduction(position.lines, TOOLKITS.easy.techniques);
    if (!step) return undefined;
    position.fill(step.line, step.cells, step.value);
    chain.push(step);
  }
}

function refute(position: Position, line: Line, cell: Bits, value: Value): Refutation | undefined {
  const before = position.save();
  position.fill(line, cell, value);
  const trial = position.save();
  // Most trials lead nowhere, and that is much quicker to learn without reasons.
  const breaks = propagateUntilBroken(position, TOOLKITS.easy);
  position.restore(trial);
  const refutation = breaks && followToBreach(position);
  position.restore(before);
  return refutation;
}

/** The shortest what-if, in a position where the basic rules have nothing left to give. */
export function whatIf(position: Position): Deduction | undefined {
  let best: Deduction | undefined;
  let longest = LONGEST_CHAIN;
  for (const line of position.lines.filter(({ direction }) => direction === "row")) {
    for (const cells of singles(line.blanks)) {
      for (const value of VALUES) {
        const refutation = refute(position, line, cells, value);
        if (!refutation || refutation.chain.length > longest) continue;
        best = { technique: "what if", line, cells, value: opposite(value), evidence: 0, refutation };
        longest = refutation.chain.length - 1;
      }
    }
  }
  return best;
}
