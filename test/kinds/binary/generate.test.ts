import { describe, expect, it } from "vitest";
import { randomGrid } from "../../../src/kinds/binary/solver/generate.ts";
import { inEnglish } from "../../../src/kinds/parts/english.ts";
import { generate, kinds, takuzu, tango } from "../../../src/library/index.ts";
import { DAILY_LEVELS, LEVELS } from "../../../src/puzzles/core/kind.ts";
import { seededRandom } from "../../../src/puzzles/core/random.ts";
import { verdictMessage } from "../../../src/puzzles/core/verdict.ts";
import { sizeName, square } from "../../../src/shared/grid.ts";
import { bruteForce, generated, obeysRules, parsed } from "./support.ts";

const SIDES = [4, 6, 8, 10, 12, 14];
const SIZES = SIDES.flatMap((width) => SIDES.map((height) => ({ width, height })));
const BASIC = ["sign", "pair", "gap", "count", "distinct lines"];
const LOOKAHEAD = ["equal pair", "opposite pair", "impossible combination"];

function levelByDefinition({ width, height }, steps) {
  const insights = steps.filter(({ technique }) => !BASIC.includes(technique));
  if (insights.length === 0) return "easy";
  const hard = insights.map(({ technique }) => technique).filter((name) => !LOOKAHEAD.includes(name));
  if (hard.includes("what if") && width * height > 16) return "expert";
  if (hard.length >= Math.max(4, (width * height) / 20) && new Set(hard).size > 1) return "expert";
  if (hard.length > 0) return "hard";
  return insights.length <= (width * height) / 9 ? "medium" : "hard only by length";
}

describe.each([
  { kind: tango, offered: 57 },
  { kind: takuzu, offered: 105 },
])("generating $kind.name", ({ kind, offered }) => {
  it("works at every size and level on offer, without guessing", () => {
    const offers = SIZES.flatMap((size) =>
      (kind.levelsAt(size).value ?? []).map((level) => ({ size, level })),
    );
    expect(offers).toHaveLength(offered);
    for (const { size, level } of offers) {
      for (const { code, level: stated, solution } of generated(
        kind,
        size,
        level,
        level === "expert" ? 1 : 2,
      )) {
        const puzzle = parsed(kind, code);
        const verdict = puzzle.solve();
        expect([puzzle.size, verdict.status, verdict.level], code).toEqual([size, "unique", level]);
        expect([stated, solution], code).toEqual([verdict.level, verdict.solution]);
        expect(levelByDefinition(size, verdict.steps), code).toBe(level);
        expect(obeysRules(verdict.solution.written.solution, kind === takuzu)).toBe(true);
      }
    }
  });

  it.each(LEVELS)("gives %s puzzles one solution, by brute force", (level) => {
    for (const puzzle of generated(kind, 6, level, level === "expert" ? 8 : 40)) {
      const { solution, steps } = puzzle.solve();
      expect(bruteForce(kind, puzzle.code)).toEqual([solution.written.solution]);
      expect(levelByDefinition(puzzle.size, steps)).toBe(level);
    }
  });

  it("repeats itself for the same seed only", () => {
    const codeFor = (seed) => kind.generate(square(6), "hard", seededRandom(seed)).value.code;
    expect(codeFor("a")).toBe(codeFor("a"));
    expect(codeFor("a")).not.toBe(codeFor("b"));
  });

  it("offers each daily's level at its size", () => {
    for (const level of DAILY_LEVELS) expect(kind.levelsAt(kind.sizes.daily[level]).value).toContain(level);
  });
});

it.each([
  [tango, 5, 5, "easy", "both sides must be even"],
  [tango, 12, 12, "easy", "4 to 10 cells a side"],
  [takuzu, 2, 2, "easy", "4 to 14 cells a side"],
  [takuzu, 1e6, 1e6, "easy", "4 to 14 cells a side"],
  [takuzu, 8, 4, "easy", "all 8 columns must differ, but there are only 6 ways to fill 4 cells"],
  [takuzu, 4, 4, "medium", "4x4 is too small for the medium level. Choose easy, or a larger size."],
  [takuzu, 4, 6, "hard", "Choose easy or medium"],
])("says why a size will not do: %#", (kind, width, height, level, reason) => {
  expect(kind.generate({ width, height }, level, seededRandom("")).error).toContain(reason);
});

it("spreads solutions over nearly all the grids", () => {
  const random = seededRandom("spread");
  const grids = new Set(Array.from({ length: 11_222 }, () => randomGrid(square(6), false, random).join("")));
  // A perfectly even choice would give 7,094.
  expect(grids.size).toBeGreaterThan(6200);
});

it.each(kinds)("one seed gives a $name another solution at each level", (kind) => {
  for (const seed of ["class", "friday", "7"]) {
    const puzzles = DAILY_LEVELS.map(
      (level) => generate(kind, { size: sizeName(kind.sizes.usual), level, seed }).value,
    );
    expect(new Set(puzzles.map(({ solution }) => solution.answer)).size).toBe(DAILY_LEVELS.length);
    expect(puzzles.map(({ code }) => code)).toEqual(
      DAILY_LEVELS.map((level) => kind.generate(kind.sizes.usual, level, seededRandom(seed)).value.code),
    );
  }
});

it("says when a puzzle needs what if, and still gives its level", () => {
  const said = (size) => inEnglish(verdictMessage(generated(tango, size, "hard", 1)[0].solve()));
  expect(said(4)).toContain('its level is hard. It needs "what if"');
  expect(said(6)).toBe("It has one solution, and its level is hard.");
});
