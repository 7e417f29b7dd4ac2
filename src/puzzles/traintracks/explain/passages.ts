import type { Position } from "../solver/position.ts";
import { type Deduction, redo, type TechniqueName } from "../solver/technique.ts";

/** One or more like deductions that are told together. */
export interface Passage {
  readonly technique: TechniqueName;
  readonly sites: readonly [number, ...number[]];
  readonly before: Position;
  readonly after: Position;
}

/** How many deductions in a row one sentence can carry. */
const TOLD_TOGETHER: Partial<Record<TechniqueName, number>> = { "dead-end": 12, "full-line": 3 };

export function passagesOf(start: Position, deductions: readonly Deduction[]): Passage[] {
  const passages: Passage[] = [];
  for (const deduction of deductions) {
    const technique = deduction.technique.name;
    const last = passages.at(-1);
    if (last?.technique === technique && last.sites.length < (TOLD_TOGETHER[technique] ?? 1)) {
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
