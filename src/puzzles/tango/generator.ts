import { type Clues, noClues, type Sign, type Value } from "../binary/clues.ts";
import type { Generator } from "../binary/generate.ts";
import { Position } from "../binary/position.ts";
import { propagate } from "../binary/propagate.ts";
import { TOOLKITS } from "../binary/toolkits.ts";
import type { Size } from "../core/grid.ts";
import { LEVELS, type Level } from "../core/kind.ts";
import type { Random } from "../core/random.ts";
import { fail, ok } from "../core/result.ts";
import { type Edge, type Motif, motifSets } from "./motifs.ts";
import { inOrder } from "./signs.ts";
import { wrongSize } from "./variant.ts";

/** Shares of the cell count. Published 6x6 puzzles have 9 to 20 clues, and typically 12. */
const SPARE_CLUES = 12 / 36;
const MOST_CLUES = 18 / 36;
const FEWEST_OF_EACH = 2;

const cellsOf = ({ givens, edges }: Motif): number[] => [...givens, ...edges.flat()];

const merged = (motifs: readonly Motif[]): Motif => ({
  givens: [...new Set(motifs.flatMap(({ givens }) => givens))],
  edges: motifs.flatMap(({ edges }) => edges),
});

const clueCount = ({ givens, edges }: Motif): number => givens.length + edges.length;

/** Whether a motif would repeat a sign, or put one against a given. */
function clashes(motif: Motif, layout: Motif): boolean {
  const touches = (edges: readonly Edge[], givens: readonly number[]) =>
    edges.some(([first, second]) => givens.includes(first) || givens.includes(second));
  return (
    touches(motif.edges, layout.givens) ||
    touches(layout.edges, motif.givens) ||
    motif.edges.some(([first, second]) =>
      layout.edges.some((edge) => edge[0] === first && edge[1] === second),
    )
  );
}

/** Adds motifs wherever the solver is stuck, then thins out a crowded layout. */
function cluesFor(size: Size, solution: readonly Value[], level: Level, random: Random): Clues | undefined {
  const position = new Position(noClues(size, false));
  const signOn = ([first, second]: Edge): Sign => ({
    first,
    second,
    same: solution[first] === solution[second],
  });
  const solvedWith = ({ givens, edges }: Motif): boolean => {
    for (const index of givens) position.set(index, solution[index] === 1 ? 1 : 0);
    for (const edge of edges) position.addSign(signOn(edge));
    propagate(position, TOOLKITS[level]);
    return position.full;
  };

  let motifs: Motif[] = [];
  let layout = merged(motifs);
  for (const motif of random.shuffle([...random.pick(motifSets(size))])) {
    if (clashes(motif, layout) || cellsOf(motif).every((index) => position.get(index) !== undefined))
      continue;
    motifs.push(motif);
    layout = merged(motifs);
    if (solvedWith(motif)) break;
  }
  if (!position.full) return undefined;

  const hasBothKinds = ({ givens, edges }: Motif) => Math.min(givens.length, edges.length) >= FEWEST_OF_EACH;
  for (const motif of random.shuffle([...motifs])) {
    if (clueCount(layout) <= SPARE_CLUES * solution.length) break;
    const others = motifs.filter((other) => other !== motif);
    const thinner = merged(others);
    position.clear();
    if (hasBothKinds(thinner) && solvedWith(thinner)) [motifs, layout] = [others, thinner];
  }
  if (!hasBothKinds(layout) || clueCount(layout) > MOST_CLUES * solution.length) return undefined;

  return {
    size,
    givens: solution.map((value, index) => (layout.givens.includes(index) ? value : undefined)),
    signs: inOrder(layout.edges.map(signOn)),
    distinct: false,
  };
}

export const generator: Generator = {
  distinct: false,
  triesPerSolution: 100,
  levelsAt(size) {
    const problem = wrongSize(size);
    return problem === undefined ? ok(LEVELS) : fail(`${problem} Try 6x6.`);
  },
  cluesFor,
};
