// The command line as whole processes: one solve against Node doing nothing, and a batch against making it.
import { KIND_NAMES } from "../src/kinds/index.ts";
import { kindNamed } from "../src/kinds/parts/engines.ts";
import { DAILY_LEVELS } from "../src/puzzles/core/kind.ts";
import { type Measurement, milliseconds, percentile } from "./measurement.ts";
import { DAILYGRID, run } from "./support/tatham.ts";

const STARTS = 41;
const RUNS = 3;
/** Fewer of the puzzles that are slow to make. */
const BATCH: Readonly<Record<string, number>> = { queens: 200, zip: 100 };

function oneSolve(): Measurement {
  const solve = [process.execPath, DAILYGRID, "traintracks", "solve", kindNamed("traintracks").examples.code];
  // In turn, so that a change in the machine's speed falls on both.
  const pairs = Array.from({ length: STARTS }, () =>
    [solve, [process.execPath, "-e", "0"]].map((each) => run(each).elapsed),
  );
  const [ours = 0, bare = 0] = [0, 1].map((side) =>
    percentile(
      pairs.map((pair) => pair[side] ?? 0),
      0.5,
    ),
  );
  return {
    work: "One `traintracks solve`",
    ours: milliseconds(ours),
    against: `\`node -e 0\`: ${milliseconds(bare)}`,
    ratio: ours / bare,
    target: "at most 2x",
    met: ours <= 2 * bare,
  };
}

function batchSolve(kind: string, level: string): Measurement {
  const count = BATCH[kind] ?? 1000;
  const quickest = (flags: string[], input?: string) =>
    Array.from({ length: RUNS }, () =>
      run([process.execPath, DAILYGRID, kind, ...flags, "--json"], input),
    ).reduce((a, b) => (b.elapsed < a.elapsed ? b : a));
  const made = quickest(["new", "--level", level, "--seed", "bench", "--count", `${count}`]);
  const codes = made.lines.map((line) => /"code":"([^"]*)"/.exec(line)?.[1]);
  const solved = quickest(["solve", "--batch"], codes.join("\n"));
  return {
    work: `\`${kind} solve --batch\`, ${count} ${level} puzzles of the usual size`,
    ours: milliseconds(solved.elapsed),
    against: `making them: ${milliseconds(made.elapsed)}`,
    ratio: solved.elapsed / made.elapsed,
    target: "at most 1x",
    met: solved.elapsed <= made.elapsed && solved.lines.every((line) => line.includes(`"level":"${level}"`)),
  };
}

export default async (): Promise<Measurement[]> => [
  oneSolve(),
  ...KIND_NAMES.flatMap((kind) =>
    DAILY_LEVELS.filter((level) => level !== "medium").map((level) => batchSolve(kind, level)),
  ),
];
