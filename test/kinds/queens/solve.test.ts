import { describe, expect, test } from "vitest";
import { LEVEL_OF } from "../../../src/kinds/queens/solver/techniques.ts";
import { LEVELS } from "../../../src/puzzles/core/kind.ts";
import { bruteForce, load, make, thrownCodes, wrongIn } from "./support.ts";

function expectTrue(code, steps, solutions) {
  const guess = steps.findIndex(({ technique }) => technique === "guess");
  for (const { move, text } of guess < 0 ? steps : steps.slice(0, guess))
    expect(
      solutions.flatMap((solution) => wrongIn(move, solution)),
      `${code}: ${text}`,
    ).toEqual([]);
}

/** How many pieces the regions are in. */
function piecesIn(code) {
  const rows = code.split("/").map((row) => [...row]);
  function erase(x, y, letter) {
    if (!letter || rows[y]?.[x] !== letter) return 0;
    rows[y][x] = "";
    for (const step of [-1, 1]) erase(x + step, y, letter) + erase(x, y + step, letter);
    return 1;
  }
  return rows.flatMap((row, y) => row.filter((_, x) => erase(x, y, row[x]))).length;
}

test("its verdicts and its steps agree with brute force, on boards of every sort", () => {
  const statuses = new Set();
  for (const code of thrownCodes(400)) {
    const [solutions, verdict] = [bruteForce(code), load(code).solve()];
    statuses.add(verdict.status);
    expect(verdict.status, code).toBe(["none", "unique"][solutions.length] ?? "multiple");
    if (verdict.solution) expect(solutions).toContainEqual(verdict.solution.answer.split(" "));
    expectTrue(code, verdict.steps, solutions);
  }
  expect(statuses.size).toBe(3);
});

test("a 14x14 of plain stripes has several solutions, and a hint", () => {
  const puzzle = load([..."ABCDEFGHIJKLMN"].map((letter) => letter.repeat(14)).join("/"));
  expect([puzzle.solve().status, puzzle.board().hint().technique]).toEqual(["multiple", "guess"]);
});

describe.each(LEVELS)("a new %s puzzle", (level) => {
  test.each(level === "expert" ? [7, 8] : [5, 6, 7, 8, 9, 11])(
    "of side %i is sound, connected, and needs its level and no more",
    (side) => {
      for (const seed of "abc") {
        const puzzle = make(side, level, seed);
        const { steps } = puzzle.solve();
        const solutions = side < 10 ? bruteForce(puzzle.code) : [puzzle.solution.answer.split(" ")];
        expect(solutions).toEqual([puzzle.solution.answer.split(" ")]);
        expectTrue(puzzle.code, steps, solutions);
        expect(piecesIn(puzzle.code)).toBe(side);
        const techniques = steps.map(({ technique }) => technique);
        expect(LEVELS.findLast((each) => techniques.some((name) => LEVEL_OF[name] === each))).toBe(level);
        expect(techniques).not.toContain("guess");
      }
    },
  );
});
