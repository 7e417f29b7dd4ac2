import type { Bits } from "./bits.ts";
import type { Values } from "./clues.ts";
import type { Line } from "./line.ts";
import type { Position } from "./position.ts";
import { propagateUntilBroken } from "./propagate.ts";
import { TOOLKITS } from "./toolkits.ts";

/** Work is counted in line patterns weighed, so that an answer never depends on the speed of the machine. */
export interface Budget {
  work: number;
}

/** About a second. */
export const fullBudget = (): Budget => ({ work: 150_000_000 });

/** What it costs to set up a line, however few patterns it has. */
const WORK_PER_LINE = 40;

export interface Findings {
  readonly solutions: readonly Values[];
  /** False when the budget ran out first. */
  readonly settled: boolean;
}

/** Finds up to `wanted` solutions by trying whole lines, and leaves the position as it was. */
export function search(position: Position, wanted: number, budget: Budget): Findings {
  const solutions: Values[] = [];
  const failures = new Map<Line, number>();
  const workPerTrial = position.lines.reduce((sum, line) => sum + line.patterns.length + WORK_PER_LINE, 0);
  let settled = true;

  /** The line with the fewest ways to finish, favouring those that have often been the trouble. */
  function tightestLine(): { line: Line; ways: Bits[] } | undefined {
    let best: { line: Line; ways: Bits[]; slack: number } | undefined;
    for (const line of position.lines) {
      if (!line.blanks) continue;
      const ways = line.completions();
      const slack = ways.length / (1 + (failures.get(line) ?? 0));
      if (!best || slack < best.slack) best = { line, ways, slack };
    }
    return best;
  }

  function explore(): void {
    budget.work -= workPerTrial;
    const broken = propagateUntilBroken(position, TOOLKITS.hard);
    if (broken) return void failures.set(broken, (failures.get(broken) ?? 0) + 1);
    const choice = tightestLine();
    if (!choice) return void solutions.push(position.values());
    const { line, ways } = choice;
    const before = position.save();
    for (const ones of ways) {
      if (solutions.length === wanted) return;
      settled &&= budget.work > 0;
      if (!settled) return;
      position.fill(line, line.blanks & ones, 1);
      position.fill(line, line.blanks, 0);
      explore();
      position.restore(before);
    }
  }

  const start = position.save();
  explore();
  position.restore(start);
  return { solutions, settled };
}
