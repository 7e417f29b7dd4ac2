// A motif is a small symmetric layout. Its clues come and go together, so a puzzle made of motifs stays symmetric.
import {
  type Cell,
  cellAt,
  indexOf,
  isInside,
  neighbour,
  SIDES,
  type Size,
  sizeName,
} from "../../../shared/grid.ts";
import type { Edge, Layout } from "./layout.ts";

type Mapping = (cell: Cell, last: Cell) => Cell;

const halfTurn: Mapping = ({ x, y }, last) => ({ x: last.x - x, y: last.y - y });
const quarterTurn: Mapping = ({ x, y }, last) => ({ x: last.y - y, y: x });
const leftRight: Mapping = ({ x, y }, last) => ({ x: last.x - x, y });
const upDown: Mapping = ({ x, y }, last) => ({ x, y: last.y - y });
const diagonal: Mapping = ({ x, y }) => ({ x: y, y: x });
const otherDiagonal: Mapping = ({ x, y }, last) => ({ x: last.y - y, y: last.x - x });

interface Style {
  /** How often it is tried. One with two symmetries adds clues four at a time, so few of its tries are sparse enough. */
  readonly weight: number;
  readonly mappings: readonly Mapping[];
  readonly squareOnly?: true;
  /** Takes each pair of givens to a sign, so that the two kinds face each other. */
  readonly facing?: Mapping;
}

const STYLES: readonly Style[] = [
  { weight: 6, mappings: [halfTurn] },
  { weight: 2, mappings: [], facing: halfTurn },
  { weight: 12, mappings: [halfTurn], facing: leftRight },
  { weight: 8, mappings: [diagonal], facing: otherDiagonal, squareOnly: true },
  { weight: 8, mappings: [leftRight], facing: upDown },
  { weight: 2, mappings: [leftRight] },
  { weight: 1, mappings: [], facing: leftRight },
  { weight: 1, mappings: [upDown] },
  { weight: 12, mappings: [leftRight, upDown] },
  { weight: 2, mappings: [quarterTurn], squareOnly: true },
  { weight: 2, mappings: [diagonal], squareOnly: true },
  { weight: 2, mappings: [otherDiagonal], squareOnly: true },
  { weight: 22, mappings: [diagonal, otherDiagonal], squareOnly: true },
];

/** Every image of some cells under the mappings, starting with the cells themselves. */
function orbit(size: Size, mappings: readonly Mapping[], cells: readonly number[]): number[][] {
  const last = { x: size.width - 1, y: size.height - 1 };
  const images = new Map([[cells.join(), [...cells]]]);
  for (const image of images.values()) {
    for (const mapping of mappings) {
      const next = image
        .map((index) => indexOf(size, mapping(cellAt(size, index), last)))
        .sort((a, b) => a - b);
      if (!images.has(next.join())) images.set(next.join(), next);
    }
  }
  return [...images.values()];
}

const asEdge = (cells: readonly number[]): Edge => [Math.min(...cells), Math.max(...cells)];

function motifsIn(size: Size, { mappings, facing }: Style): Layout[] {
  const cells = Array.from({ length: size.width * size.height }, (_, index) => index);
  const edges = cells.flatMap((index) =>
    [neighbour(cellAt(size, index), "E"), neighbour(cellAt(size, index), "S")]
      .filter((next) => isInside(size, next))
      .map((next) => [index, indexOf(size, next)]),
  );
  // Each orbit is kept once, whichever of its members it was reached from.
  const orbitsOf = (seeds: number[][]) =>
    seeds
      .map((seed) => orbit(size, mappings, seed))
      .filter(([seed = [], ...images]) => images.every((image) => seed.join() < image.join()));
  if (facing) {
    return orbitsOf(edges)
      .map((pairs) => ({
        givens: [...new Set(pairs.flat())],
        edges: pairs.map((pair) => asEdge(orbit(size, [facing], pair).at(-1) ?? pair)),
      }))
      .filter(({ givens, edges }) => !edges.flat().some((index) => givens.includes(index)));
  }
  return [
    ...orbitsOf(cells.map((index) => [index])).map((images) => ({ givens: images.flat(), edges: [] })),
    ...orbitsOf(edges).map((images) => ({ givens: [], edges: images.map(asEdge) })),
  ];
}

export interface Motif extends Layout {
  /** The cells that touch a sign. */
  readonly signed: readonly number[];
  /** Those, the givens and their neighbours: where another motif would carry on its shape. */
  readonly surroundings: readonly number[];
}

function asMotif(size: Size, layout: Layout): Motif {
  const signed = layout.edges.flat();
  const cells = [...layout.givens, ...signed];
  const beside = cells
    .flatMap((index) => SIDES.map((side) => neighbour(cellAt(size, index), side)))
    .filter((cell) => isInside(size, cell));
  return {
    ...layout,
    signed,
    surroundings: [...new Set([...cells, ...beside.map((cell) => indexOf(size, cell))])],
  };
}

const known = new Map<string, readonly (readonly Motif[])[]>();

/** For each style of layout, the motifs that keep to it. A style appears as many times as its weight. */
export function motifSets(size: Size): readonly (readonly Motif[])[] {
  const sets =
    known.get(sizeName(size)) ??
    STYLES.filter(({ squareOnly }) => !squareOnly || size.width === size.height).flatMap((style) =>
      new Array<Motif[]>(style.weight).fill(motifsIn(size, style).map((layout) => asMotif(size, layout))),
    );
  known.set(sizeName(size), sets);
  return sets;
}
