// Makes a puzzle: winds a track across the board, then gives away as few pieces as the level needs.

import { message } from "../../../messages/message.ts";
import { type DailyLevel, LEVELS, type Level } from "../../../puzzles/core/kind.ts";
import type { Random } from "../../../puzzles/core/random.ts";
import { soleAnswer } from "../../../puzzles/core/solve.ts";
import type { Solution } from "../../../puzzles/core/verdict.ts";
import { isFairExpert } from "../../../puzzles/reasoning/levels.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import type { Size } from "../../../shared/grid.ts";
import { type Clues, type Given, withSortedGivens } from "../format/clues.ts";
import { type Layout, layoutOf } from "../format/layout.ts";
import { SOUTH, WEST } from "../format/sides.ts";
import { type Track, trackAlong } from "../format/track.ts";
import { deduce } from "./deduce.ts";
import { graded, levelOf } from "./levels.ts";
import { Position } from "./position.ts";
import { propagate } from "./propagate.ts";
import { type Walk, Walker } from "./random-walk.ts";
import { search } from "./search.ts";
import { solutionOf } from "./solve.ts";
import { settle } from "./techniques/basics.ts";

const MIN_NEW_SIDE = 4;
const MAX_NEW_SIDE = 15;
const MAX_WALKS = 200_000;
/** Smaller boards than these have too few puzzles that need the level's techniques, or none. */
const MIN_CELLS = { easy: 16, medium: 20, hard: 24, expert: 36 };
/** A puzzle is passed over if its givens, besides its ends, are thicker on the ground than this. */
const CELLS_PER_GIVEN = { easy: 15, medium: 22, hard: 16 };
const LEVEL_BELOW = { medium: "easy", hard: "medium" } as const;
/** The basics must run out once for every so many pieces of track. */
const PIECES_PER_INSIGHT = { medium: 11, hard: 8.2 };

/** A small share of what `solve` may spend, so that it is sure to follow the same steps. */
const EXPERT_BUDGET = 1_000_000;

/** What the tries at one size use again, because making a position takes as long as solving one. */
interface Workspace {
  readonly layout: Layout;
  readonly walker: Walker;
  start?: Position;
  readonly copies: Position[];
}

const workspaces = new Map<Layout, Workspace>();

function workspaceFor(layout: Layout): Workspace {
  const workspace = workspaces.get(layout) ?? {
    layout,
    walker: new Walker(layout),
    start: undefined,
    copies: [],
  };
  workspaces.set(layout, workspace);
  return workspace;
}

/** A copy of a position, written over the last one that had this number. */
function copyOf({ copies }: Workspace, position: Position, number: number): Position {
  copies[number] ??= position.trial();
  return copies[number].become(position);
}

export function levelsAt(size: Size): Result<readonly Level[]> {
  const fits = (side: number) => Number.isInteger(side) && side >= MIN_NEW_SIDE && side <= MAX_NEW_SIDE;
  if (fits(size.width) && fits(size.height))
    return ok(LEVELS.filter((level) => size.width * size.height >= MIN_CELLS[level]));
  return fail(message("tracks.sizeOutOfRange", { size, min: MIN_NEW_SIDE, max: MAX_NEW_SIDE }));
}

export function generate(
  size: Size,
  level: Level,
  random: Random,
): Result<{ clues: Clues; solution: Solution }> {
  const workspace = workspaceFor(layoutOf(size));
  for (let tries = 0; tries < MAX_WALKS; tries++) {
    const walk = workspace.walker.walk(random);
    if (!walk) continue;
    const track = trackAlong(workspace.layout, walk.cells, WEST, SOUTH);
    const clues = puzzleAlong(workspace, walk, track, level, random);
    if (clues) return ok({ clues: withSortedGivens(clues), solution: solutionOf(clues, track) });
  }
  return fail(message("tracks.noneGenerated", { size, level }));
}

function puzzleAlong(
  workspace: Workspace,
  { cells: walk, counts }: Walk,
  track: Track,
  wanted: Level,
  random: Random,
): Clues | undefined {
  const { layout } = workspace;
  const level = wanted === "expert" ? "hard" : wanted;
  const ends = [
    { cell: walk[0] ?? 0, side: WEST },
    { cell: walk.at(-1) ?? 0, side: SOUTH },
  ] as const;
  const bare: Clues = {
    layout,
    counts,
    ends,
    givens: [givenAt(track, ends[0].cell), givenAt(track, ends[1].cell)],
  };
  const position = Position.start(bare, workspace.start);
  workspace.start = position;
  settle(position);
  if (level !== "easy" && position.meetsCounts) return undefined;
  const givens = neededOnly(addGivens(workspace, position, walk, track, level, random), level);
  if (givens.length > Math.max(2, Math.ceil(layout.cells.length / CELLS_PER_GIVEN[level]))) return undefined;
  const withGivens = (some: readonly Given[]) => ({ ...bare, givens: [...bare.givens, ...some] });
  if (wanted === "expert") {
    // The hard techniques need every given, so without one it takes a `what if`, or has another solution.
    const choices = [givens, ...givens.map((_, at) => givens.toSpliced(at, 1))];
    const kept = choices.find((some) => isExpert(position.trial(), some));
    return kept && withGivens(kept);
  }
  for (const { cell, piece } of givens) position.layAll(cell, piece);
  return earnsLevel(position, level, walk.length) ? withGivens(givens) : undefined;
}

function isExpert(position: Position, givens: readonly Given[]): boolean {
  for (const { cell, piece } of givens) position.layAll(cell, piece);
  // Most have a second solution, which is far quicker to find than that no supposition helps.
  if (!soleAnswer(search(position.trial(), 2, { left: EXPERT_BUDGET }))) return false;
  const steps = [...deduce(position, { left: EXPERT_BUDGET }, () => undefined)].map(graded);
  return position.finished && isFairExpert(steps, position.layout.cells.length);
}

/** Whether a puzzle that a level solves needs that level to place its pieces, and needs thought all along the track. */
function earnsLevel(position: Position, level: DailyLevel, trackLength: number): boolean {
  if (level === "easy") return true;
  const insights = propagate(position, LEVEL_BELOW[level]);
  if (position.meetsCounts) return false;
  insights.push(...propagate(position, level));
  return (
    levelOf(position, insights) === level &&
    insights.length >= Math.floor(trackLength / PIECES_PER_INSIGHT[level])
  );
}

const givenAt = (track: Track, cell: number): Given => ({ cell, piece: track[cell] ?? 0 });

interface Addition {
  readonly given: Given;
  /** Where deduction had stopped without it. */
  readonly stuck: Position;
}

/** Gives away pieces until the level's techniques finish the puzzle. */
function addGivens(
  workspace: Workspace,
  start: Position,
  walk: readonly number[],
  track: Track,
  level: DailyLevel,
  random: Random,
): Addition[] {
  const position = copyOf(workspace, start, 0);
  // A few pieces compete to be the next given. The one that settles most wins, so fewer are needed.
  const candidates = Math.round(position.layout.lines.length / 7);
  const additions: Addition[] = [];
  propagate(position, level);
  while (!position.finished) {
    const stuck = copyOf(workspace, position, additions.length + 1);
    const unknown = walk.filter((cell) => position.undecided(cell));
    let best = { given: givenAt(track, 0), facts: 0 };
    for (let tried = 0; tried < candidates; tried++) {
      const given = givenAt(track, random.pick(unknown));
      propagateWith(position.become(stuck), [given], "easy");
      if (position.facts > best.facts) best = { given, facts: position.facts };
    }
    propagateWith(position.become(stuck), [best.given], level);
    additions.push({ given: best.given, stuck });
  }
  return additions;
}

/** Drops the givens that later ones have made needless. */
function neededOnly(additions: readonly Addition[], level: DailyLevel): Given[] {
  const kept: Given[] = [];
  for (const { given, stuck } of additions.toReversed()) {
    if (kept.length > 0) propagateWith(stuck, kept, level);
    if (!stuck.finished) kept.push(given);
  }
  return kept;
}

function propagateWith(position: Position, givens: readonly Given[], level: DailyLevel): void {
  for (const { cell, piece } of givens) position.layAll(cell, piece);
  propagate(position, level);
}
