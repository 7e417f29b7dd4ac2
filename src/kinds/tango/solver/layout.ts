// Where the clues of a puzzle stand, before their values are known.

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
