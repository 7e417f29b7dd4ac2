// Gives a solution clues in symmetric shapes, as the published puzzles have.

import { message, sentences } from "../../../messages/message.ts";
import { DAILY_LEVELS, LEVELS, type Level } from "../../../puzzles/core/kind.ts";
import type { Random } from "../../../puzzles/core/random.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import { type Size, sizeName, square } from "../../../shared/grid.ts";
import { type Clues, noClues, type Sign, sortSigns } from "../../binary/format/clues.ts";
import { deduce } from "../../binary/solver/deduce.ts";
import { generateWith, hasOneSolution } from "../../binary/solver/generate.ts";
import { isTiny } from "../../binary/solver/levels.ts";
import { Position } from "../../binary/solver/position.ts";
import { propagate, TECHNIQUE_SETS } from "../../binary/solver/propagate.ts";
import { generatedSizeProblem, type Value } from "../../binary/variant.ts";
import { variant } from "../format/code.ts";
import { clueCount, type Edge, groupCount, type Layout, merged } from "./layout.ts";
import { motifSets } from "./motifs.ts";

// Shares of the cell count. A published 6x6 has 9 to 20 clues, and typically 12.
const USUAL_CLUES = 12 / 36;
const MAX_CLUES = 18 / 36;
const MIN_GIVENS = 4 / 36;
const MIN_SIGNS = 2;

/** The chance that a layout with the most clues is kept. It rises to certainty at the usual number. */
const CHANCE_WHEN_CROWDED = 0.08;
/** The chance that a motif which stands apart from the shapes so far is taken all the same. */
const CHANCE_OF_A_NEW_SHAPE = 0.02;

/** One for each size, as making a position takes longer than most tries do. */
const positions = new Map<string, Position>();

/** A solution being given clues, with the solver's progress on them. */
class Draft {
  private readonly position: Position;
  private readonly solution: readonly Value[];
  private readonly level: Level;
  private readonly size: Size;

  constructor(size: Size, solution: readonly Value[], level: Level) {
    this.position = positions.get(sizeName(size)) ?? new Position(noClues(size, false));
    this.position.clear();
    positions.set(sizeName(size), this.position);
    this.solution = solution;
    this.level = level;
    this.size = size;
  }

  get solved(): boolean {
    return this.position.full;
  }

  wouldHelp({ givens, edges }: Layout): boolean {
    for (const index of givens) if (this.isOpen(index)) return true;
    for (const edge of edges) if (this.isOpen(edge[0]) || this.isOpen(edge[1])) return true;
    return false;
  }

  add({ givens, edges }: Layout): void {
    for (const index of givens) this.position.set(index, this.solution[index] ?? 0);
    for (const edge of edges) this.position.addSign(signOn(this.solution, edge));
    propagate(this.position, TECHNIQUE_SETS[this.level]);
    if (this.level === "hard" && isTiny(this.size)) deduce(this.position);
  }

  isSolvedBy(layout: Layout): boolean {
    this.position.clear();
    this.add(layout);
    if (this.level === "expert" && !this.solved && hasOneSolution(this.position)) deduce(this.position);
    return this.solved;
  }

  private isOpen(index: number): boolean {
    return this.position.get(index) === undefined;
  }
}

const signOn = (solution: readonly Value[], [first, second]: Edge): Sign => ({
  first,
  second,
  same: solution[first] === solution[second],
});

const hasBothKinds = ({ width, height }: Size, { givens, edges }: Layout): boolean =>
  givens.length >= MIN_GIVENS * width * height && edges.length >= MIN_SIGNS;

/** What is known of a cell while a layout grows. */
const [NEAR, GIVEN, SIGNED] = [1, 2, 4];

/** Adds motifs of one style where the solver is stuck, mostly growing the shapes already there. */
function grow(size: Size, draft: Draft, random: Random): Layout[] {
  const motifs: Layout[] = [];
  const known = new Uint8Array(size.width * size.height);
  const anyIs = (cells: readonly number[], fact: number) => cells.some((cell) => (known[cell] ?? 0) & fact);
  function note(cells: readonly number[], fact: number): void {
    for (const cell of cells) known[cell] = (known[cell] ?? 0) | fact;
  }
  for (const choices = [...random.pick(motifSets(size))]; !draft.solved && choices.length > 0; ) {
    const at = random.below(choices.length);
    const motif = choices[at];
    if (!motif) break;
    const { givens, signed, surroundings } = motif;
    // A sign never touches a given.
    const fits = !anyIs(givens, SIGNED) && !anyIs(signed, GIVEN) && draft.wouldHelp(motif);
    const isApart = motifs.length > 0 && !anyIs(givens, NEAR) && !anyIs(signed, NEAR);
    if (fits && isApart && !random.chance(CHANCE_OF_A_NEW_SHAPE)) continue;
    choices.splice(at, 1);
    if (!fits) continue;
    motifs.push(motif);
    draft.add(motif);
    note(givens, GIVEN);
    note(signed, SIGNED);
    note(surroundings, NEAR);
  }
  return motifs;
}

/** Takes away motifs that are not needed, until there are only `enough` clues. */
function thin(size: Size, draft: Draft, motifs: Layout[], enough: number, random: Random): Layout {
  let kept = motifs;
  let layout = merged(kept);
  for (const motif of random.shuffle([...motifs])) {
    if (clueCount(layout) <= enough) break;
    const others = kept.filter((other) => other !== motif);
    const thinner = merged(others);
    if (hasBothKinds(size, thinner) && draft.isSolvedBy(thinner)) [kept, layout] = [others, thinner];
  }
  return layout;
}

function cluesFor(size: Size, solution: readonly Value[], level: Level, random: Random): Clues | undefined {
  const draft = new Draft(size, solution, level);
  const motifs = grow(size, draft, random);
  if (!draft.solved) return undefined;
  const layout = thin(size, draft, motifs, level === "expert" ? 0 : USUAL_CLUES * solution.length, random);

  const crowding = (clueCount(layout) / solution.length - USUAL_CLUES) / (MAX_CLUES - USUAL_CLUES);
  if (!hasBothKinds(size, layout) || crowding > 1 || !random.chance(CHANCE_WHEN_CROWDED ** crowding))
    return undefined;
  // More shapes than that look scattered. A published 6x6 has about three.
  if (groupCount(size, layout) > Math.max(5, solution.length / 7)) return undefined;
  return {
    size,
    givens: solution.map((value, index) => (layout.givens.includes(index) ? value : undefined)),
    signs: sortSigns(
      size,
      layout.edges.map((edge) => signOn(solution, edge)),
    ),
    distinct: false,
  };
}

export function levelsAt(size: Size): Result<readonly Level[]> {
  const problem = generatedSizeProblem(variant, size);
  if (problem) return fail(sentences(problem, message("binary.trySize", { size: square(6) })));
  return ok(Math.min(size.width, size.height) > 4 ? LEVELS : DAILY_LEVELS);
}

export const generate = (size: Size, level: Level, random: Random) =>
  generateWith(variant, { triesPerSolution: 100, cluesFor }, size, level, random);
