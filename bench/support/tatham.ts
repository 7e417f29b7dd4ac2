import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";

function run(game: string, args: readonly string[]): string[] {
  const program = `/usr/games/sgt-${game}`;
  if (!existsSync(program)) throw new Error(`${program} is missing. Install Debian's sgt-puzzles.`);
  return execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 28 })
    .trim()
    .split("\n");
}

/** The processor time, in milliseconds, that Tatham's generator took for each of `count` puzzles. */
export const tathamTimes = (game: string, params: string, count: number): number[] =>
  run(game, ["--generate", String(count), "--time-generation", `${params}#bench`]).map(
    (line) => 1000 * Number(line.split(" ").at(-1)),
  );

export const tathamPuzzles = (game: string, params: string, count: number): string[] =>
  run(game, ["--generate", String(count), `${params}#bench`]);
