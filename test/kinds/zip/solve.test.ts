import { describe, expect, test } from "vitest";
import { zip } from "../../../src/kinds/zip/index.ts";
import { TECHNIQUES } from "../../../src/kinds/zip/solver/logic.ts";
import { LEVELS } from "../../../src/puzzles/core/kind.ts";
import { seededRandom } from "../../../src/puzzles/core/random.ts";
import { cellName, symmetries } from "../../../src/shared/grid.ts";
import { answerTo, bruteForce, load, make, thrownCodes } from "./support.ts";

const joins = ({ cells }, one, other) => Math.abs(cells.indexOf(one) - cells.indexOf(other)) === 1;

/** Every link that a step lays is in every solution, and none that it bars is in any. */
function expectTrue(code, steps, solutions) {
  for (const { move, text } of steps.filter(({ technique }) => technique !== "guess"))
    for (const [, one, sign, other] of move.matchAll(/([a-z]\d+)([-x])([a-z]\d+)/g))
      expect(
        solutions.filter((each) => joins(each, one, other) !== (sign === "-")),
        `${code}: ${text}`,
      ).toEqual([]);
}

test("its verdicts and its steps agree with brute force, on boards of every sort", () => {
  const statuses = new Set();
  for (const code of thrownCodes(1200)) {
    const solutions = bruteForce(code);
    const verdict = load(code).solve();
    statuses.add(verdict.status);
    expect(verdict.status, code).toBe(["none", "unique"][solutions.length] ?? "multiple");
    if (verdict.solution) expect(solutions.map(({ route }) => route)).toContain(verdict.solution.answer);
    expect(load(code).replay(verdict.steps.map(({ move }) => move)).ok, code).toBe(true);
    expectTrue(code, verdict.steps, solutions);
  }
  expect(statuses.size).toBe(3);
});

test.each([
  ["3x3:a1,b1", "parity"],
  ["12x12:a1,l12", "parity"],
  ["12x12:a1,l12,l1,a12", "crossing"],
  ["3x3:a1", "too few numbers"],
  ["4x4:a1,d1:b1-c1,b2-c2,b3-c3,b4-c4", "stranded"],
])("%s has no solution, by %s", (code, rule) => {
  expect(load(code).solve()).toMatchObject({ status: "none", contradiction: { rule } });
});

test("a nearly empty 12x12 has several solutions, and a hint", () => {
  const puzzle = load("12x12:c3,h9,j3");
  expect(puzzle.solve().status).toBe("multiple");
  expect(puzzle.board().hint().technique).toBe("guess");
});

describe.each(LEVELS)("a new %s puzzle", (level) => {
  test("has one solution by brute force, and true steps", () => {
    for (const seed of "abcd") {
      const puzzle = make(level === "expert" ? 6 : 5, level, seed);
      const solutions = bruteForce(puzzle.code);
      expect(solutions.map(({ route }) => route)).toEqual([answerTo(puzzle)]);
      expectTrue(puzzle.code, puzzle.solve().steps, solutions);
    }
  });

  test.each(["5x5", "6x6", "7x7", "8x8", "5x8"].slice(level === "expert" ? 1 : 0))(
    "at %s needs a technique of its level, and none harder",
    (name) => {
      const [width, height] = name.split("x").map(Number);
      for (const variation of [0, 1]) {
        const puzzle = zip.generate({ width, height }, level, seededRandom(name), variation).value;
        const verdict = puzzle.solve();
        const hardest = Math.max(
          ...verdict.steps.map(({ technique }) => LEVELS.indexOf(TECHNIQUES[technique])),
        );
        expect([verdict.status, verdict.level, LEVELS[hardest]]).toEqual([
          "unique",
          level,
          level === "expert" ? "hard" : level,
        ]);
        for (const { trial } of verdict.steps) expect(trial?.links.length ?? 0).toBeLessThanOrEqual(5);

        const { size, numbers, walls } = puzzle.clues();
        expect(walls.length > 0).toBe(variation === 1);
        expect(numbers.length).toBeLessThanOrEqual((width * height) / 3);
        const look = (map) =>
          [numbers.map(map).map(cellName), walls.map((pair) => pair.map(map).map(cellName).sort())]
            .flat()
            .sort()
            .join();
        const [same, ...turned] = symmetries(size, size).map(({ map }) => look(map));
        expect(turned).toContain(same);
      }
    },
  );
});
