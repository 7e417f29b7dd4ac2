import { describe, expect, test } from "vitest";
import { cellsEntered, deepestWrongTurn } from "../../../bench/support/maze-effort.ts";
import { encode } from "../../../src/kinds/maze/format/code.ts";
import { generate } from "../../../src/kinds/maze/solver/generate.ts";
import { TEXTURES } from "../../../src/kinds/maze/solver/generator/textures.ts";
import { maze } from "../../../src/library/index.ts";
import { DAILY_LEVELS } from "../../../src/puzzles/core/kind.ts";
import { seededRandom } from "../../../src/puzzles/core/random.ts";
import { square } from "../../../src/shared/grid.ts";
import { cellsOf, distancesFrom, neighboursIn } from "./plan.ts";

const SIZES = [
  [2, 2],
  [2, 40],
  [3, 3],
  [4, 9],
  [5, 5],
  [6, 6],
  [8, 8],
  [60, 6],
  [15, 15],
  [31, 24],
];

const carve = (size, level, texture, random) => {
  const { clues, solution } = generate(size, level, random, Object.keys(TEXTURES).indexOf(texture)).value;
  return { code: encode(clues), solution };
};
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

describe.each(Object.keys(TEXTURES))("%s", (name) => {
  test.each(SIZES)("makes perfect %ix%i mazes of each level, with a wall in every cell", (width, height) => {
    const random = seededRandom(name);
    for (const level of maze.levelsAt({ width, height }).value) {
      const puzzle = carve({ width, height }, level, name, random);
      const exits = cellsOf(puzzle.code).map((cell) => neighboursIn(puzzle.code, cell).length);
      expect(distancesFrom(puzzle.code, [0, 0]).size).toBe(width * height);
      expect(exits.reduce((sum, count) => sum + count) / 2).toBe(width * height - 1);
      expect(Math.max(...exits)).toBeLessThan(4);
      expect(maze.parse(puzzle.code).value.solve()).toMatchObject({ level, solution: puzzle.solution });
    }
  });
});

test("the algorithms differ in texture", () => {
  const texture = (name) => {
    const { code } = carve(square(60), "medium", name, seededRandom("texture"));
    const cells = cellsOf(code).map((cell) => neighboursIn(code, cell));
    const share = (matches) => cells.filter(matches).length / cells.length;
    return {
      deadEnds: share((exits) => exits.length === 1),
      straights: share(([a, b, c]) => b && !c && (a[0] === b[0] || a[1] === b[1])),
    };
  };
  const [backtracker, prim, kruskal] = ["winding", "bushy", "tangle"].map(texture);
  expect(backtracker.deadEnds).toBeLessThan(0.6 * Math.min(prim.deadEnds, kruskal.deadEnds));
  expect(prim.straights).toBeGreaterThan(1.2 * kruskal.straights);
});

test("a grain shows in the way that passages run", () => {
  const shareAcross = (name, where) => {
    const { code } = carve(square(30), "hard", name, seededRandom("grain"));
    const steps = cellsOf(code)
      .filter(where)
      .flatMap((cell) => neighboursIn(code, cell).map(([, y]) => y === cell[1]));
    return steps.filter(Boolean).length / steps.length;
  };
  const places = [([x, y]) => y < 10 && x >= 10 && x < 20, ([x, y]) => x < 10 && y >= 10 && y < 20];
  const runs = (name) => places.map((where) => (shareAcross(name, where) > 0.5 ? "across" : "down")).join();
  expect(["rows", "columns", "rings", "spokes", "patchwork"].map(runs)).toEqual([
    "across,across",
    "down,down",
    "across,down",
    "down,across",
    "down,down",
  ]);
});

test.each([8, 15, 30])(
  "at side %i, hard takes twice the effort of easy and has deeper wrong turns",
  (side) => {
    const random = seededRandom("effort");
    const [easy, medium, hard] = DAILY_LEVELS.map((level) => {
      const scenes = Array.from({ length: 16 }, (_, variation) => {
        const { clues, solution } = generate(square(side), level, random, variation).value;
        return maze.decode(encode(clues)).value.board([solution.move]).scene();
      });
      return { entered: median(scenes.map(cellsEntered)), deepest: median(scenes.map(deepestWrongTurn)) };
    });
    expect(hard.entered).toBeGreaterThanOrEqual(2 * easy.entered);
    expect(medium.entered).toBeGreaterThan(1.2 * easy.entered);
    expect(hard.entered).toBeGreaterThan(1.2 * medium.entered);
    expect(hard.deepest).toBeGreaterThan(easy.deepest);
  },
);

test("each level has more forks than the last, and a daily takes at most 30 taps", () => {
  const random = seededRandom("taps");
  const taps = DAILY_LEVELS.map((level) =>
    median(
      Array.from({ length: 21 }, () => {
        const puzzle = maze.generate(maze.sizes.daily[level], level, random).value;
        const { answer } = puzzle.solve().solution;
        const moves = [];
        for (let board = puzzle.board(); !board.solved; board = puzzle.board(moves)) {
          moves.push(
            Object.values(board.pad().moves).find((move) => move && answer.startsWith(board.position + move)),
          );
        }
        return moves.length;
      }),
    ),
  );
  expect(taps[0]).toBeGreaterThan(8);
  expect(taps[1]).toBeGreaterThan(taps[0] + 3);
  expect(taps[2]).toBeGreaterThan(taps[1] + 3);
  expect(taps[2]).toBeLessThanOrEqual(30);
});

test.each([
  [square(4), "hard", "4x4 is too small for the hard level. Choose easy, or a larger size."],
  [square(1), "easy", "Each side must be 2 to 1000"],
  [{ width: 1001, height: 5 }, "easy", "Each side must be 2 to 1000"],
  [square(7.5), "easy", "Give whole numbers"],
])("refuses %j at %s", (size, level, problem) => {
  expect(maze.generate(size, level, seededRandom("")).error).toContain(problem);
});
