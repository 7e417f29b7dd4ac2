import { traintracks } from "../src/kinds/traintracks/index.ts";
import type { TracksScene } from "../src/kinds/traintracks/play/board.ts";
import { TECHNIQUES } from "../src/kinds/traintracks/solver/propagate.ts";
import { DAILY_LEVELS, type DailyLevel, type Puzzle } from "../src/puzzles/core/kind.ts";
import { orThrow } from "../src/shared/errors.ts";
import { type Size, sizeName, square } from "../src/shared/grid.ts";
import { cpuTimed, type Measurement, mean, milliseconds } from "./measurement.ts";
import { ourBatch, tathamBatch, tathamPuzzles, timesOf } from "./support/tatham.ts";

const TATHAM_LEVELS = { easy: "Easy", medium: "Tricky", hard: "Hard" };
const SIDES = [8, 10, 15];
/** At 25x25, sgt-tracks can take minutes to make one Hard puzzle. */
const LARGE_LEVELS: readonly DailyLevel[] = ["easy", "medium"];
const LARGE_COUNT = 10;

const parse = (code: string) => orThrow(traintracks.parse(code));
const paramsFor = (size: Size, level: DailyLevel) =>
  `${sizeName(size)}d${TATHAM_LEVELS[level].charAt(0).toLowerCase()}`;

const BEYOND_BASICS = new Set<string>(
  TECHNIQUES.filter(({ level }) => level !== "easy").map(({ name }) => name),
).add("what if");

const insightsIn = (puzzle: Puzzle<TracksScene>) =>
  puzzle.solve().steps.filter(({ technique }) => BEYOND_BASICS.has(technique)).length;

function traitsOf(puzzles: readonly Puzzle<TracksScene>[]) {
  const scenes = puzzles.map((puzzle) => puzzle.board().scene());
  const givens = mean(scenes.map(({ cells }) => cells.filter(({ given }) => given).length));
  const length = mean(scenes.map(({ rows }) => rows.reduce((sum, { wanted }) => sum + wanted, 0)));
  const distinct = new Set(puzzles.map(({ code }) => code)).size;
  const insights = mean(puzzles.map(insightsIn));
  const summary = `${givens.toFixed(1)} givens, ${insights.toFixed(1)} steps beyond the basics, track of ${length.toFixed(0)}, ${distinct} distinct`;
  return { givens, insights, distinct, summary };
}

function generating(size: Size, level: DailyLevel): Measurement {
  const ourRun = ourBatch("traintracks", sizeName(size), level);
  const theirRun = tathamBatch("tracks", paramsFor(size, level));
  const [ours, theirs] = [traitsOf(ourRun.codes.map(parse)), traitsOf(theirRun.codes.map(parse))];
  const ratio = ourRun.elapsed / theirRun.elapsed;
  return {
    work: `Generate Train Tracks ${sizeName(size)}, ${level}`,
    ours: `${timesOf(ourRun)} (${ours.summary})`,
    against: `sgt-tracks ${TATHAM_LEVELS[level]}: ${timesOf(theirRun)} (${theirs.summary})`,
    ratio,
    target: "at most 0.35x, with no more givens, fewer steps beyond the basics or less variety",
    met:
      ratio <= 0.35 &&
      ours.givens <= theirs.givens &&
      ours.insights >= theirs.insights &&
      ours.distinct >= theirs.distinct,
  };
}

function solvingLarge(): Measurement {
  const codes = LARGE_LEVELS.flatMap((level) =>
    tathamPuzzles("tracks", paramsFor(square(25), level), LARGE_COUNT),
  );
  const statuses: string[] = [];
  function explain(code: string): void {
    const { status, steps } = parse(code).solve();
    statuses.push(steps.length > 0 ? status : "unexplained");
  }
  const slowest = Math.max(...codes.map((code) => cpuTimed(() => explain(code))));
  return {
    work: `Solve and explain a 25x25 made by sgt-tracks, with uniqueness (slowest of ${codes.length})`,
    ours: milliseconds(slowest),
    target: "under 1 s",
    met: slowest < 1000 && statuses.every((status) => status === "unique"),
  };
}

export default async (): Promise<Measurement[]> => [
  solvingLarge(),
  ...SIDES.flatMap((side) => DAILY_LEVELS.map((level) => generating(square(side), level))),
];
