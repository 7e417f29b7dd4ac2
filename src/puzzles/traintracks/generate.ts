import { type Size, sizeName } from "../core/grid.ts";
import { LEVELS, type Level } from "../core/kind.ts";
import type { Random } from "../core/random.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { listOf } from "../core/words.ts";
import type { Clues, Given, Track } from "./clues.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { trackAlong } from "./route.ts";
import { SOUTH, WEST } from "./sides.ts";
import { deduce, levelOf } from "./solver/deduce.ts";
import { Position } from "./solver/position.ts";
import { windingWalk } from "./winding.ts";

const SHORTEST = 4;
const LONGEST = 15;
const MAX_WALKS = 200_000;
/** How many pieces compete to be the next given. The one that settles most wins, so few are needed. */
const AUDITIONS = 3;

export function levelsAt(size: Size): Result<readonly Level[]> {
  const fits = (side: number) => Number.isInteger(side) && side >= SHORTEST && side <= LONGEST;
  if (fits(size.width) && fits(size.height)) return ok(LEVELS);
  return fail(
    `A new Train Tracks has ${SHORTEST} to ${LONGEST} cells a side, so ${sizeName(size)} will not do. Try 8x8.`,
  );
}

export function generate(size: Size, level: Level, random: Random): Result<Clues> {
  const levels = levelsAt(size);
  if (!levels.ok) return levels;
  if (!levels.value.includes(level)) {
    return fail(
      `${sizeName(size)} is too small for ${level}. Choose ${listOf(levels.value, "or")}, or a larger size.`,
    );
  }
  const layout = layoutOf(size);
  for (let tries = 0; tries < MAX_WALKS; tries++) {
    const walk = windingWalk(layout, random);
    const clues = walk && puzzleAlong(layout, walk, level, random);
    if (clues) return ok(clues);
  }
  return fail(`No ${level} ${sizeName(size)} turned up with that seed. Try another.`);
}

function puzzleAlong(layout: Layout, walk: number[], level: Level, random: Random): Clues | undefined {
  const counts = layout.lines.map(() => 0);
  for (const cell of walk) {
    for (const line of [layout.columnOf(cell), layout.rowOf(cell)]) counts[line] = (counts[line] ?? 0) + 1;
  }
  // Two lines of one piece side by side are a long straight that gives itself away.
  if (counts.some((count, line) => count === 1 && counts[line + 1] === 1)) return undefined;

  const track = trackAlong(layout, walk, WEST, SOUTH);
  const ends = [
    { cell: walk[0] ?? 0, side: WEST },
    { cell: walk.at(-1) ?? 0, side: SOUTH },
  ] as const;
  const bare: Clues = { layout, counts, ends, givens: ends.map(({ cell }) => givenAt(track, cell)) };
  const opening = Position.start(bare);
  const position = opening.copy();
  const extras = neededOnly(addGivens(position, walk, track, level, random), position, level);

  for (const { cell, piece } of extras) opening.layAll(cell, piece);
  if (levelOf(opening, deduce(opening, level)) !== level) return undefined;
  return { ...bare, givens: [...bare.givens, ...extras] };
}

const givenAt = (track: Track, cell: number): Given => ({ cell, piece: track[cell] ?? 0 });

interface Addition {
  readonly given: Given;
  /** Where deduction had stopped without it. */
  readonly stuck: Position;
}

/** Gives away pieces until the level's techniques finish the puzzle. */
function addGivens(start: Position, walk: number[], track: Track, level: Level, random: Random): Addition[] {
  const additions: Addition[] = [];
  let position = start;
  deduce(position, level);
  while (!position.finished) {
    const stuck = position;
    const unknown = walk.filter((cell) => stuck.undecided(cell));
    const best = Array.from({ length: AUDITIONS }, () => {
      const given = givenAt(track, random.pick(unknown));
      return { given, outcome: withGivens(stuck.copy(), [given], level) };
    }).reduce((a, b) => (b.outcome.facts > a.outcome.facts ? b : a));
    additions.push({ given: best.given, stuck });
    position = best.outcome;
  }
  return additions;
}

/** Drops the givens that later ones have made needless. */
function neededOnly(additions: readonly Addition[], _: Position, level: Level): Given[] {
  const kept: Given[] = [];
  for (const { given, stuck } of additions.toReversed()) {
    if (kept.length === 0 || !withGivens(stuck, kept, level).finished) kept.push(given);
  }
  return kept;
}

function withGivens(position: Position, givens: readonly Given[], level: Level): Position {
  for (const { cell, piece } of givens) position.layAll(cell, piece);
  deduce(position, level);
  return position;
}
