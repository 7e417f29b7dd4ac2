import type { Position } from "../solver/position.ts";
import { type Deduction, redo, type TechniqueName } from "../solver/technique.ts";

/** One or more like deductions that are told together. */
export interface Passage {
  readonly technique: TechniqueName;
  readonly sites: readonly [number, ...number[]];
  readonly before: Position;
  readonly after: Position;
}

const MOST_DEAD_ENDS = 12;

/** Dead ends that follow one another are told together, and so are full lines, up to `mostLines`. */
export function passagesOf(start: Position, deductions: readonly Deduction[], mostLines = 3): Passage[] {
  const together: Partial<Record<TechniqueName, number>> = {
    "dead end": MOST_DEAD_ENDS,
    "full line": mostLines,
  };
  const passages: Passage[] = [];
  for (const deduction of deductions) {
    const technique = deduction.technique.name;
    const last = passages.at(-1);
    if (last?.technique === technique && last.sites.length < (together[technique] ?? 1)) {
      redo(last.after, deduction);
      passages[passages.length - 1] = { ...last, sites: [...last.sites, deduction.site] };
      continue;
    }
    const before = last?.after ?? start;
    const after = before.trial();
    redo(after, deduction);
    passages.push({ technique, sites: [deduction.site], before, after });
  }
  return passages;
}

export type Change = Pick<Passage, "before" | "after">;

export const newTrack = ({ before, after }: Change): number[] =>
  before.layout.cells.filter((cell) => before.isBlank(cell) && after.isTrack(cell));

export const newEmpties = ({ before, after }: Change): number[] =>
  before.layout.cells.filter((cell) => before.isBlank(cell) && after.isEmpty(cell));
