// Where the clues of a puzzle stand, before their values are known.
import type { Size } from "../../../shared/grid.ts";

/** Two neighbours, by their places in reading order, the earlier first. */
export type Edge = readonly [first: number, second: number];

export interface Layout {
  readonly givens: readonly number[];
  /** Where the signs go. */
  readonly edges: readonly Edge[];
}

export function merged(layouts: readonly Layout[]): Layout {
  const givens: number[] = [];
  const edges: Edge[] = [];
  for (const layout of layouts) {
    for (const given of layout.givens) if (!givens.includes(given)) givens.push(given);
    edges.push(...layout.edges);
  }
  return { givens, edges };
}

export const clueCount = ({ givens, edges }: Layout): number => givens.length + edges.length;

/** How many separate shapes the cells make that hold a given or touch a sign. */
export function groupCount({ width }: Size, { givens, edges }: Layout): number {
  const left = new Set(givens.concat(...edges));
  function clear(cell: number): void {
    if (!left.delete(cell)) return;
    clear(cell - width);
    clear(cell + width);
    if (cell % width > 0) clear(cell - 1);
    if (cell % width < width - 1) clear(cell + 1);
  }
  let groups = 0;
  for (const cell of left) {
    groups++;
    clear(cell);
  }
  return groups;
}
