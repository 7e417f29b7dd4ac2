// Our generators and Simon Tatham's, each run as a whole process, as someone who wants a batch of puzzles runs them.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { milliseconds } from "../measurement.ts";

export const DAILYGRID = join(import.meta.dirname, "../../dist/bin/dailygrid.js");
const RUNS = 5;
const LONG_RUN_MS = 3000;
const BATCH = 1000;

/** In milliseconds. */
interface Times {
  /** How long someone waits, which is only a fair measure on a quiet machine. */
  readonly elapsed: number;
  /** The work of all its threads, among them the one on which Node compiles. */
  readonly processor: number;
}

export function run(command: readonly string[], input = ""): Times & { lines: string[] } {
  const { status, stdout, stderr } = spawnSync(
    "bash",
    ["-c", 'TIMEFORMAT="%3R %3U %3S"; time "$@"', "-", ...command],
    {
      input,
      encoding: "utf8",
      maxBuffer: 1 << 28,
      // Extra certificates add to every start of Node, which would flatter a ratio.
      env: { ...process.env, LC_ALL: "C", NODE_EXTRA_CA_CERTS: undefined },
    },
  );
  if (status !== 0) throw new Error(`${command.join(" ")} failed: ${stderr}`);
  const [elapsed = Number.NaN, user = Number.NaN, system = Number.NaN] = stderr
    .trim()
    .split(/\s/)
    .slice(-3)
    .map(Number);
  return { lines: stdout.trim().split("\n"), elapsed: 1000 * elapsed, processor: 1000 * (user + system) };
}

function tathamCommand(game: string, params: string, count: number): string[] {
  const program = `/usr/games/sgt-${game}`;
  if (!existsSync(program)) throw new Error(`${program} is missing. Install Debian's sgt-puzzles.`);
  return [program, "--generate", String(count), `${params}#bench`];
}

export const tathamPuzzles = (game: string, params: string, count: number): string[] =>
  run(tathamCommand(game, params, count)).lines;

/** Its times are for one puzzle, with start-up taken off. */
export interface Batch extends Times {
  readonly codes: readonly string[];
}

/** Start-up is the time to make one puzzle. Each time is the least of a few runs, unless one takes many seconds. */
export function batch(command: (count: number) => string[], size = BATCH): Batch {
  const runsOf = (count: number) => {
    const first = run(command(count));
    return [
      first,
      ...Array.from({ length: first.processor > LONG_RUN_MS ? 0 : RUNS - 1 }, () => run(command(count))),
    ];
  };
  const [one, all] = [runsOf(1), runsOf(size)];
  const least = (runs: readonly Times[], time: keyof Times) => Math.min(...runs.map((each) => each[time]));
  const each = (time: keyof Times) => (least(all, time) - least(one, time)) / (size - 1);
  return { codes: all[0]?.lines ?? [], elapsed: each("elapsed"), processor: each("processor") };
}

export const timesOf = ({ elapsed, processor }: Times): string =>
  `${milliseconds(elapsed)}, or ${milliseconds(processor)} of processor`;

/** A slow generator needs a smaller batch than the usual thousand. */
export const tathamBatch = (game: string, params: string, size?: number): Batch =>
  batch((count) => tathamCommand(game, params, count), size);

const printed = z.object({ code: z.string() });

export function ourBatch(kind: string, size: string, level: string): Batch {
  const flags = ["--level", level, "--seed", "bench", "--json"];
  const made = batch((count) => [
    process.execPath,
    DAILYGRID,
    kind,
    "new",
    size,
    ...flags,
    "--count",
    `${count}`,
  ]);
  return { ...made, codes: made.codes.map((line) => printed.parse(JSON.parse(line)).code) };
}
