import { inEnglish } from "../src/kinds/parts/english.ts";
import { takuzu } from "../src/kinds/takuzu/index.ts";
import { tango } from "../src/kinds/tango/index.ts";
import { DAILY_LEVELS, type Level, type Puzzle } from "../src/puzzles/core/kind.ts";
import { seededRandom } from "../src/puzzles/core/random.ts";
import type { Step } from "../src/puzzles/core/verdict.ts";
import { orThrow } from "../src/shared/errors.ts";
import { square } from "../src/shared/grid.ts";
import { cpuTimed, type Measurement, mean, milliseconds, percentile } from "./measurement.ts";
import { ourBatch, tathamBatch, tathamPuzzles, timesOf } from "./support/tatham.ts";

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

const LARGE_COUNT = 3;
const THINNING_TRIES = 20;

const parse = (code: string) => orThrow(takuzu.parse(code));

const meanGivens = (puzzles: readonly Puzzle<unknown>[]): number =>
  mean(puzzles.map(({ code }) => code.replace(/[./]/g, "").length));

const meanSteps = (puzzles: readonly Puzzle<unknown>[], counts: (step: Step) => boolean): number =>
  mean(puzzles.map((puzzle) => puzzle.solve().steps.filter(counts).length));

function againstUnruly(side: number): Measurement[] {
  return UNRULY_LEVELS.flatMap(({ level, name, isTelling }) => {
    const params = `${side}x${side}ud${name.charAt(0).toLowerCase()}`;
    const work = `Takuzu ${side}x${side}, ${level}`;
    const ourRun = ourBatch("takuzu", `${side}`, level);
    const theirRun = tathamBatch("unruly", params);
    const [ours, theirs] = [ourRun.codes.map(parse), theirRun.codes.map(parse)];
    const ratio = ourRun.elapsed / theirRun.elapsed;
    const compared = (what: string, measure: (puzzles: Puzzle<unknown>[]) => number) => {
      const [a, b] = [measure(ours), measure(theirs)];
      return { work: `${work}: ${what}`, ours: a.toFixed(2), against: b.toFixed(2), ratio: a / b };
    };
    const givens = compared("mean givens", meanGivens);
    const effort = compared("mean steps that need the level", (puzzles) => meanSteps(puzzles, isTelling));
    return [
      {
        work: `Generate ${work}`,
        ours: timesOf(ourRun),
        against: `${timesOf(theirRun)} (sgt-unruly ${name})`,
        ratio,
        target: "at most 0.35x",
        met: ratio <= 0.35,
      },
      { ...givens, target: "at most 1x", met: givens.ratio <= 1 },
      { ...effort, target: "at least 1x", met: effort.ratio >= 1 },
    ];
  });
}

/** Takes away more givens for as long as one solution is left, which calls for the hardest techniques. */
function thinned(code: string): string {
  const givens = seededRandom("bench").shuffle([...code.matchAll(/\d/g)]);
  return givens.slice(0, THINNING_TRIES).reduce((kept, { index }) => {
    const thinner = `${kept.slice(0, index)}.${kept.slice(index + 1)}`;
    return parse(thinner).solve().status === "unique" ? thinner : kept;
  }, code);
}

function solvingLarge(): Measurement {
  const made = tathamPuzzles("unruly", "30x30udn", LARGE_COUNT).map((id) => parse(id).code);
  const codes = [...made, ...made.map(thinned)];
  const statuses: string[] = [];
  const explain = (code: string) => {
    const { status, steps } = parse(code).solve();
    for (const { message } of steps) inEnglish(message);
    statuses.push(status);
  };
  const slowest = Math.max(...codes.map((code) => cpuTimed(() => explain(code))));
  return {
    work: `Solve and explain a 30x30 Takuzu, with uniqueness (slowest of ${codes.length})`,
    ours: milliseconds(slowest),
    target: "under 2 s",
    met: slowest < 2000 && statuses.every((status) => status === "unique"),
  };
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

export default async (): Promise<Measurement[]> => [
  solvingLarge(),
  ...againstUnruly(10),
  ...againstUnruly(14),
  ...DAILY_LEVELS.map(tangoLatency),
];
