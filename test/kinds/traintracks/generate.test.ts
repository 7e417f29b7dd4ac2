import { expect, test } from "vitest";
import { traintracks } from "../../../src/library/index.ts";
import { DAILY_LEVELS } from "../../../src/puzzles/core/kind.ts";
import { seededRandom } from "../../../src/puzzles/core/random.ts";
import { square } from "../../../src/shared/grid.ts";
import { generated, puzzle } from "./support.ts";

const SIDES = Array.from({ length: 12 }, (_, at) => at + 4);

test.each(SIDES)("every level offered at width %i is made, and is what solving reports", (width) => {
  for (const size of SIDES.map((height) => ({ width, height }))) {
    for (const level of traintracks.levelsAt(size).value) {
      const fresh = traintracks.generate(size, level, seededRandom("sizes")).value;
      const made = puzzle(fresh.code);
      const { rows, columns, ends } = made.board().scene();
      expect(made.size).toEqual(size);
      expect(made.solve()).toMatchObject({ status: "unique", level, solution: fresh.solution });
      expect(fresh.level).toBe(level);
      expect([...rows, ...columns].filter(({ wanted }) => wanted === 0)).toEqual([]);
      expect(ends.map(({ side }) => side)).toEqual(["W", "S"]);
    }
  }
});

test("a size too small for a level says so", () => {
  expect(traintracks.levelsAt(square(4)).value).toEqual(["easy"]);
  expect(traintracks.levelsAt(square(5)).value).toEqual(DAILY_LEVELS);
  expect(traintracks.generate(square(4), "hard", seededRandom("")).error).toContain(
    "4x4 is too small for the hard level",
  );
});

test.each([3, 16])("a side of %d is refused", (side) => {
  expect(traintracks.generate(square(side), "easy", seededRandom("")).error).toContain("4 to 15");
});

test("a seed always gives the same puzzle", () => {
  expect(generated(8, "hard", "same").code).toBe(generated(8, "hard", "same").code);
});

test.each([
  ["easy", 5, []],
  ["medium", 4, ["straight on", "last piece"]],
  ["hard", 4.6, ["last gap", "cut off", "parity"]],
])(
  "%s dailies vary, wind, give little away and need their own techniques",
  (level, mostGivens, techniques) => {
    const puzzles = Array.from({ length: 100 }, (_, seed) => generated(8, level, `daily ${seed}`));
    const verdicts = puzzles.map((made) => made.solve());
    const givens = puzzles.flatMap((made) =>
      made
        .board()
        .scene()
        .cells.filter(({ given }) => given),
    );
    const pieces = verdicts.flatMap(({ solution }) => solution.written.solution).join("");
    expect(new Set(verdicts.map(({ solution }) => solution.answer)).size).toBe(100);
    expect(givens.length / 100).toBeLessThan(mostGivens);
    const length = pieces.match(/[^.]/g).length;
    expect(length / 100).toBeGreaterThan(27);
    expect(length / 100).toBeLessThan(32);
    expect(pieces.match(/[┏┓┗┛]/g).length / length).toBeGreaterThan(0.43);
    for (const { steps } of verdicts) {
      const used = steps.map(({ technique }) => technique);
      expect(used).not.toContain("what if");
      expect(used.some((technique) => techniques.includes(technique))).toBe(level !== "easy");
    }
  },
);
