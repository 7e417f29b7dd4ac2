import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { encode } from "../src/kinds/maze/format/code.ts";
import { maze } from "../src/kinds/maze/index.ts";
import { generate } from "../src/kinds/maze/solver/generate.ts";
import { TEXTURES } from "../src/kinds/maze/solver/generator/textures.ts";
import { solve } from "../src/kinds/maze/solver/solve.ts";
import { DAILY_LEVELS } from "../src/puzzles/core/kind.ts";
import { seededRandom } from "../src/puzzles/core/random.ts";
import { orThrow } from "../src/shared/errors.ts";
import { square } from "../src/shared/grid.ts";
import { cpuTimed, type Measurement, percentile } from "./measurement.ts";
import { cellsEntered, deepestWrongTurn } from "./support/maze-effort.ts";

const SMALL = 100;
const LARGE = 1000;
const CELLS_PER_ROUND = LARGE * LARGE;
const ROUNDS = 3;
/** One for each algorithm. */
const TIMED_TEXTURES = ["winding", "bushy", "tangle"];
const GRADED_SIDES = [8, 15, 30, 50];
const MAZES_A_LEVEL = 200;

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

function bytesInUse(): number {
  // Array buffers are freed a collection late.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Generates and solves a million cells' worth, keeping every maze with its explained solution. */
function costPerCell(side: number, variation: number, seed: string) {
  const random = seededRandom(seed);
  const kept: unknown[] = [];
  const before = bytesInUse();
  const time = cpuTimed(() => {
    for (let cells = 0; cells < CELLS_PER_ROUND; cells += side * side) {
      const { clues } = orThrow(generate(square(side), "medium", random, variation));
      kept.push([clues, encode(clues), solve(clues).steps]);
    }
  });
  const bytes = bytesInUse() - before;
  const cells = kept.length * side * side;
  return { ns: (time * 1e6) / cells, bytes: bytes / cells };
}

function levels(side: number): Measurement[] {
  const solved = DAILY_LEVELS.map((level) => {
    const random = seededRandom(`${level} ${side}`);
    return Array.from({ length: MAZES_A_LEVEL }, () => {
      const puzzle = orThrow(maze.generate(square(side), level, random));
      return puzzle.board([puzzle.solution.move]).scene();
    });
  });
  const [easy = 0, medium = 0, hard = 0] = solved.map((scenes) => percentile(scenes.map(cellsEntered), 0.5));
  const depths = solved.map((scenes) => percentile(scenes.map(deepestWrongTurn), 0.5));
  const deepening = (depths.at(-1) ?? 0) / (depths[0] ?? 0);
  return [
    {
      work: `Cells entered in a ${side}x${side} maze, nearest turning first: easy, medium, hard`,
      ours: [easy, medium, hard].join(", "),
      ratio: hard / easy,
      target: "hard at least 2x easy, medium between",
      met: hard >= 2 * easy && easy < medium && medium < hard,
    },
    {
      work: `Deepest wrong turn in a ${side}x${side} maze: easy, medium, hard`,
      ours: `${depths.join(", ")} cells`,
      ratio: deepening,
      target: "deeper on hard than on easy",
      met: deepening > 1,
    },
  ];
}

/** A small maze may be made several times over, to land well inside its level. */
function smallAgainstLarge(): Measurement {
  const nsPerCell = (side: number) => {
    const [random, count] = [seededRandom(`hard ${side}`), Math.ceil(CELLS_PER_ROUND / 5 / side ** 2)];
    const time = cpuTimed(() => {
      for (let made = 0; made < count; made++) orThrow(maze.generate(square(side), "hard", random, made));
    });
    return (time * 1e6) / (count * side ** 2);
  };
  const rounds = Array.from({ length: ROUNDS }, () => [nsPerCell(15), nsPerCell(SMALL)]);
  const [small = 0, large = 0] = [0, 1].map((at) =>
    percentile(
      rounds.map((round) => round[at] ?? 0),
      0.5,
    ),
  );
  return {
    work: "Generate a hard 15x15 maze: CPU time per cell",
    ours: `${Math.round(small)} ns`,
    against: `${Math.round(large)} ns at ${SMALL}x${SMALL}`,
    ratio: small / large,
    target: "at most 3x",
    met: small <= 3 * large,
  };
}

function scaling(): Measurement[] {
  return TIMED_TEXTURES.flatMap((name) => {
    const variation = Object.keys(TEXTURES).indexOf(name);
    const rounds = Array.from({ length: ROUNDS }, (_, round) => ({
      small: costPerCell(SMALL, variation, `small ${round}`),
      large: costPerCell(LARGE, variation, `large ${round}`),
    }));
    return (["ns", "bytes"] as const).map((unit) => {
      const median = (size: "small" | "large") =>
        percentile(
          rounds.map((round) => round[size][unit]),
          0.5,
        );
      const ratio = median("large") / median("small");
      return {
        work: `Generate and solve a ${LARGE}x${LARGE} maze (${name}): ${unit === "ns" ? "CPU time" : "memory kept"} per cell`,
        ours: `${Math.round(median("large"))} ${unit}`,
        against: `${Math.round(median("small"))} ${unit} at ${SMALL}x${SMALL}`,
        ratio,
        target: "within 2x",
        met: ratio <= 2 && ratio >= 0.5,
      };
    });
  });
}

export default async function (): Promise<Measurement[]> {
  return [smallAgainstLarge(), ...GRADED_SIDES.flatMap(levels), ...scaling()];
}
