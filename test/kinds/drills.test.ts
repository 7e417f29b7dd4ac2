// Every technique's lesson and drills, and the levels that they lead up to.
import { describe, expect, test } from "vitest";
import { courseOf, drillOf } from "../../src/kinds/parts/courses.ts";
import { kinds } from "../../src/kinds/parts/engines.ts";
import { TAUGHT_KINDS } from "../../src/kinds/parts/taught.ts";
import { seededRandom } from "../../src/puzzles/core/random.ts";
import { generateDaily } from "../../src/puzzles/daily.ts";
import { levelsOf } from "../../src/puzzles/input/request.ts";
import { judgeDrill } from "../../src/puzzles/learning/answers.ts";
import { orThrow } from "../../src/shared/errors.ts";
import { cellAt } from "../../src/shared/grid.ts";
import { plainSteps } from "./plain-steps.ts";

/** `DRILL_SAMPLE=20` tries so many of each. */
const SAMPLE = Number(process.env.DRILL_SAMPLE ?? 2);
const SEEDS = [undefined, ...Array.from({ length: SAMPLE }, (_, seed) => `drill ${seed}`)];

/** Every mark that the pad can make in a cell, or every way on. */
function movesOn(board, size) {
  const pad = board.pad();
  if (pad.type === "arrows") return Object.values(pad.moves).filter(Boolean);
  const taken = new Set(board.marks().map(({ cell }) => JSON.stringify(cell)));
  return Array.from({ length: size.width * size.height }, (_, index) => cellAt(size, index))
    .filter((cell) => pad.key(cell).move && !taken.has(JSON.stringify(cell)))
    .flatMap((cell) => {
      const { move, choose } = pad.key(cell);
      return pad.choices?.map(choose) ?? [move, board.after([move]).pad().key(cell).move];
    })
    .filter(Boolean);
}

describe.each(kinds.filter(({ name }) => TAUGHT_KINDS.includes(name)))("$name", (kind) => {
  const { lessons } = courseOf(kind.name);

  test.each(lessons)("a drill of $technique has no easier step, and judges every mark", ({ technique }) => {
    const codes = new Set();
    for (const seed of SEEDS) {
      const drill = orThrow(drillOf({ kind: kind.name, technique, seed }));
      const puzzle = orThrow(kind.decode(drill.code));
      const board = puzzle.board(drill.position);
      const where = `${drill.code} at ${drill.position[0]}`;
      codes.add(drill.code);
      expect(drillOf({ kind: kind.name, technique, seed: drill.seed }).value).toEqual(drill);

      const rankOf = (name) => lessons.findIndex((lesson) => lesson.technique === name);
      const plain = plainSteps(board.scene());
      expect(
        plain.filter((name) => rankOf(name) < rankOf(technique)),
        where,
      ).toEqual([]);
      const written = orThrow(puzzle.board().read(board.form()));
      expect(puzzle.board(written ? [written] : []).hint().technique, where).toBe(technique);

      const solved = puzzle.board([puzzle.solve().solution.move]);
      const truths = [...solved.marks().map(({ name }) => name), ...(solved.trueNotes?.() ?? [])];
      expect(truths, where).toEqual(expect.arrayContaining(drill.right));
      expect(judgeDrill(puzzle, drill, []).is).toBe("unmarked");
      expect(judgeDrill(puzzle, drill, [drill.hint.move]).is, where).toBe("right");

      const had = board.marks().map(({ name }) => name);
      for (const move of seededRandom(where).shuffle(movesOn(board, puzzle.size)).slice(0, 6)) {
        const made = board
          .after([move])
          .marks()
          .filter(({ name }) => !had.includes(name));
        const outcome = judgeDrill(puzzle, drill, [move]);
        expect(outcome.is === "wrong", `${where}: ${move}`).toBe(
          made.some(({ name }) => !truths.includes(name)),
        );
        if (outcome.is === "wrong") expect(outcome.board.hintStatus(outcome.why)).toBe("open");
      }
    }
    expect(codes.size).toBe(SEEDS.length);
  });

  test("every technique that takes thought has a lesson", () => {
    const random = seededRandom("techniques");
    const used = levelsOf(kind)
      .flatMap((level) => orThrow(kind.generate(kind.sizes.usual, level, random)).solve().steps)
      .filter(({ effort, technique }) => effort > 0 && technique !== "join up");
    expect(lessons.map(({ technique }) => technique)).toEqual(
      expect.arrayContaining(used.map(({ technique }) => technique)),
    );
  });

  test("a hard daily has two hard steps", () => {
    for (const friday of ["2027-01-01", "2027-01-08", "2027-01-15"]) {
      const { level, steps } = orThrow(generateDaily(kind, friday, seededRandom(friday))).solve();
      expect([level, steps.filter(({ effort }) => effort >= 3).length > 1]).toEqual(["hard", true]);
    }
  });

  test.runIf(kind.name !== "maze")(
    "an expert one has a short what-if or varied hard steps, and no guess",
    () => {
      for (const seed of "abcd") {
        const { status, level, steps } = orThrow(
          kind.generate(kind.sizes.usual, "expert", seededRandom(seed)),
        ).solve();
        const hard = steps.filter(({ effort }) => effort >= 3).map(({ technique }) => technique);
        expect([status, level, hard.includes("guess")]).toEqual(["unique", "expert", false]);
        expect(hard.includes("what if") || (hard.length >= 4 && new Set(hard).size > 1), hard.join()).toBe(
          true,
        );
        for (const { technique, trial } of steps)
          if (technique === "what if") expect(trial?.links.length ?? 0).toBeLessThanOrEqual(6);
      }
    },
  );
});

test("the maze has no expert level, at any size", () => {
  const made = kinds
    .find(({ name }) => name === "maze")
    .generate({ width: 30, height: 30 }, "expert", seededRandom(""));
  expect(made.message).toMatchObject({
    id: "request.notALevel",
    args: { levels: ["easy", "medium", "hard"] },
  });
});
