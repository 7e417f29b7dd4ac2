import { count } from "./bits.ts";
import { opposite, VALUES, type Value } from "./clues.ts";
import type { Line } from "./line.ts";
import type { Deduction, Technique } from "./reasons.ts";

/** What a technique makes of the cells of a line that cannot hold a value, if there are any. */
function deductionIn(line: Line, technique: Technique, value: Value): Deduction | undefined {
  const barred = technique.bars(line, value) & line.blanks;
  return barred ? { line, value: opposite(value), ...technique.explain(line, value, barred) } : undefined;
}

/** The first of the techniques that applies, in the fullest line where it does, as that is the easiest to see. */
export function easiestDeduction(
  lines: readonly Line[],
  techniques: readonly Technique[],
): Deduction | undefined {
  for (const technique of techniques) {
    let best: { line: Line; value: Value } | undefined;
    for (const line of lines) {
      if (!line.blanks || (best && count(line.blanks) >= count(best.line.blanks))) continue;
      const value = VALUES.find((candidate) => technique.bars(line, candidate) & line.blanks);
      if (value !== undefined) best = { line, value };
    }
    if (best) return deductionIn(best.line, technique, best.value);
  }
  return undefined;
}
