import { type Cell, parseCell, type Size, sizeName, square } from "../src/puzzles/core/grid.ts";
import { type Kind, LEVELS, type Level, type Puzzle } from "../src/puzzles/core/kind.ts";
import { seededRandom } from "../src/puzzles/core/random.ts";
import { orThrow } from "../src/puzzles/core/result.ts";
import type { Step } from "../src/puzzles/core/verdict.ts";
import { takuzu } from "../src/puzzles/takuzu/index.ts";
import { tango } from "../src/puzzles/tango/index.ts";
import { cpuTimed, type Measurement, mean, milliseconds, percentile } from "./measurement.ts";
import { deducible } from "./support/binary-player.ts";
import { tathamPuzzles, tathamTimes } from "./support/tatham.ts";

/** Each level with the steps that set it above the one below, in Unruly as here. */
const UNRULY_LEVELS = [
  {
    level: "easy",
    name: "Easy",
    isTelling: ({ technique, cells }: Step) =>
      technique === "distinct lines" || (technique === "count" && cells.length > 1),
  },
  {
    level: "medium",
    name: "Normal",
    isTelling: ({ technique }: Step) => technique === "impossible combination",
  },
] as const;

function generated<Scene>(kind: Kind<Scene>, size: Size, level: Level, count: number): Puzzle<Scene>[] {
  const random = seededRandom("bench");
  return Array.from({ length: count }, () => orThrow(kind.generate(size, level, random)));
}

const meanGivens = (puzzles: readonly Puzzle<unknown>[]): number =>
  mean(puzzles.map(({ code }) => code.replace(/[./]/g, "").length));

const meanSteps = (puzzles: readonly Puzzle<unknown>[], counts: (step: Step) => boolean): number =>
  mean(puzzles.map((puzzle) => puzzle.solve().steps.filter(counts).length));

function againstUnruly(side: number, count: number): Measurement[] {
  return UNRULY_LEVELS.flatMap(({ level, name, isTelling }) => {
    const params = `${side}x${side}ud${name.charAt(0).toLowerCase()}`;
    const work = `Takuzu ${side}x${side}, ${level}`;
    let ours: Puzzle<unknown>[] = [];
    const ourTime = cpuTimed(() => (ours = generated(takuzu, square(side), level, count))) / count;
    const theirTime = mean(tathamTimes("unruly", params, count));
    const theirs = tathamPuzzles("unruly", params, count).map((id) => orThrow(takuzu.parse(id)));
    const compared = (what: string, figure: (puzzles: Puzzle<unknown>[]) => number) => {
      const [a, b] = [figure(ours), figure(theirs)];
      return { work: `${work}: ${what}`, ours: a.toFixed(2), against: b.toFixed(2), ratio: a / b };
    };
    const givens = compared("mean givens", meanGivens);
    const effort = compared("mean steps that need the level", (puzzles) => meanSteps(puzzles, isTelling));
    return [
      {
        work: `Generate ${work}`,
        ours: milliseconds(ourTime),
        against: `${milliseconds(theirTime)} (sgt-unruly ${name})`,
        ratio: ourTime / theirTime,
        target: "at most 0.5x",
        met: ourTime <= 0.5 * theirTime,
      },
      { ...givens, target: "at most 1x", met: givens.ratio <= 1 },
      { ...effort, target: "at least 1x", met: effort.ratio >= 1 },
    ];
  });
}

function tangoLatency(level: Level): Measurement {
  const random = seededRandom("bench");
  const times = Array.from({ length: 1000 }, () =>
    cpuTimed(() => orThrow(tango.generate(square(6), level, random))),
  );
  const slow = percentile(times, 0.99);
  return {
    work: `Generate Tango 6x6, ${level}`,
    ours: `p99 ${milliseconds(slow)}`,
    target: "p99 under 50 ms",
    met: slow < 50,
  };
}

const WINDOW = 4;

/** Where the window's edge ends up, and after how many jumps, to bring a row or column into view. */
function jumpsTo(from: number, target: number, length: number): { edge: number; jumps: number } {
  if (target >= from && target < from + WINDOW) return { edge: from, jumps: 0 };
  const next = target < from ? Math.max(0, from - WINDOW) : Math.min(length - WINDOW, from + WINDOW);
  const { edge, jumps } = jumpsTo(next, target, length);
  return { edge, jumps: jumps + 1 };
}

/** The taps of a flawless player who always takes the deduction that is the fewest jumps away. */
function tapsToSolve(kind: Kind<unknown>, puzzle: Puzzle<unknown>): number {
  const moves: string[] = [];
  const firstTaps = puzzle.board().pad();
  let corner: Cell = { x: 0, y: 0 };
  let taps = 0;
  while (!puzzle.board(moves).solved) {
    const options = [...deducible(puzzle.code, kind.name, moves)].flatMap(([name, move]) => {
      const cell = parseCell(name);
      if (!cell || firstTaps.type !== "cells") return [];
      const across = jumpsTo(corner.x, cell.x, puzzle.size.width);
      const down = jumpsTo(corner.y, cell.y, puzzle.size.height);
      const presses = firstTaps.key(cell).move === move ? 1 : 2;
      return { move, presses, jumps: across.jumps + down.jumps, corner: { x: across.edge, y: down.edge } };
    });
    const nearest = options.reduce((best, option) => (option.jumps < best.jumps ? option : best));
    moves.push(nearest.move);
    corner = nearest.corner;
    taps += nearest.jumps + nearest.presses;
  }
  return taps;
}

function tapBudget(kind: Kind<unknown>, size: Size, level: Level, budget: number): Measurement {
  const taps = generated(kind, size, level, 100).map((puzzle) => tapsToSolve(kind, puzzle));
  const median = percentile(taps, 0.5);
  return {
    work: `Taps through a simulated pad, ${kind.title} ${sizeName(size)}, ${level}`,
    ours: `median ${median}`,
    target: `at most ${budget}`,
    met: median <= budget,
  };
}

export default async (): Promise<Measurement[]> => [
  ...againstUnruly(10, 2000),
  ...againstUnruly(14, 500),
  ...LEVELS.map(tangoLatency),
  ...LEVELS.map((level) => tapBudget(tango, square(6), level, 55)),
  ...LEVELS.map((level) => tapBudget(takuzu, square(8), level, 85)),
];
