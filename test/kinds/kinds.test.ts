// What every kind promises, whatever its rules.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { kinds } from "../../src/library/index.ts";
import { DAILY_LEVELS } from "../../src/puzzles/core/kind.ts";
import { seededRandom } from "../../src/puzzles/core/random.ts";
import { parseRequest } from "../../src/puzzles/input/request.ts";
import { cellAt, isInside } from "../../src/shared/grid.ts";

const typedForms = readFileSync(new URL("../fixtures/typed.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const SEEDS = ["one", "two", "three"];
const RUNS = { seed: 1, numRuns: 300 };

function movesOnPad(puzzle, board) {
  const pad = board.pad();
  if (pad.type === "arrows") return Object.values(pad.moves).filter(Boolean);
  const { size } = puzzle;
  const keys = Array.from({ length: size.width * size.height }, (_, index) => pad.key(cellAt(size, index)));
  return keys.flatMap(({ move }) => move ?? []);
}

/** The moves of a player who taps at random, stopping short of a solve. */
function tapAtRandom(puzzle, seed, taps) {
  const random = seededRandom(seed);
  const moves = [];
  while (moves.length < taps) {
    const move = random.pick(movesOnPad(puzzle, puzzle.board(moves)));
    if (puzzle.board([...moves, move]).solved) break;
    moves.push(move);
  }
  return moves;
}

/** Any text at all, and well-formed text with a slip or two. */
function textsNear(...samples) {
  const noise = fc.oneof(
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.constantFrom(..."/|;,:-=x.\n 0199ab"),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), noise), { minLength: 1, maxLength: 3 });
  const edited = (sample, changes) =>
    changes.reduce((text, [spot, cut, added]) => {
      const at = spot % (text.length + 1);
      return text.slice(0, at) + added + text.slice(at + cut);
    }, sample);
  return fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: noise, maxLength: 40 }), {
    weight: 4,
    arbitrary: fc
      .tuple(fc.constantFrom(...samples), edits)
      .map(([sample, changes]) => edited(sample, changes)),
  });
}

describe.each(kinds.map((kind) => [kind.name, kind]))("%s", (name, kind) => {
  const forms = typedForms.filter((form) => form.kind === name);
  const example = kind.parse(kind.examples.code).value;

  test.each(forms.map((form) => [form.name, form]))("reads the typed form: %s", (_, form) => {
    const puzzle = kind.parse(form.code);
    if (form.status === "error") return expect(puzzle.error.length).toBeGreaterThan(20);
    const verdict = puzzle.value.solve();
    expect(verdict.status).toBe(form.status);
    if (form.solution) expect(verdict.solution.written.solution).toEqual(form.solution);
    if (form.maze)
      expect([puzzle.value.code, verdict.solution.written.path.length]).toEqual([form.maze, form.moves + 1]);
  });

  test("its examples work", () => {
    expect(example.code).toBe(kind.examples.code);
    expect(example.check(kind.examples.answer).status).toBe("solved");
    const board = example.board([example.board().read(kind.examples.moves).value]);
    expect(board.position).not.toBe(example.board().position);
  });

  test("every size that it offers can be made", () => {
    const { usual, suggested, daily } = kind.sizes;
    for (const size of [usual, ...suggested]) expect(kind.levelsAt(size).value).toContain("easy");
    for (const level of DAILY_LEVELS) expect(kind.levelsAt(daily[level]).value).toContain(level);
    expect(parseRequest(kind).value).toEqual({ size: usual, level: "medium" });
  });

  test("no text crashes the reader of codes, and what it takes it writes back", () => {
    fc.assert(
      fc.property(textsNear(kind.examples.code, ...forms.map(({ code }) => code)), (text) => {
        const puzzle = kind.parse(text);
        if (puzzle.ok) expect(kind.parse(puzzle.value.code).value.code).toBe(puzzle.value.code);
        else expect(puzzle.error).toMatch(/^.{10,500}$/s);
        expect(example.resembles(text)).toBeTypeOf("boolean");
      }),
      RUNS,
    );
  });

  test("no text crashes the readers of answers and moves", () => {
    const { answer, moves } = kind.examples;
    fc.assert(
      fc.property(textsNear(answer, moves, example.board().form()), (text) => {
        const judgement = example.check(text);
        if (judgement.status === "solved") expect(example.board([judgement.move]).solved).toBe(true);
        const move = example.board().read(text);
        if (move.value) expect(example.board([move.value]).position).not.toBe(example.board().position);
      }),
      RUNS,
    );
  });

  test("no text is a move unless it is one, and none makes anything throw", () => {
    const start = example.board();
    expect(start.play("junk")).toMatchObject({
      error: '"junk" is not a move in this puzzle.',
      message: { id: "move.illegal" },
    });
    expect(example.replay(["junk"]).ok).toBe(false);
    expect(example.board(["junk"]).position).toBe(start.position);
    fc.assert(
      fc.property(textsNear(...tapAtRandom(example, "near", 5), example.solve().solution.move), (text) => {
        const played = start.play(text);
        expect(example.board([text]).position).toBe((played.value ?? start).position);
        expect(example.replay([text]).ok).toBe(played.ok);
      }),
      RUNS,
    );
  });

  test("a stored code is read strictly", () => {
    const { code } = kind.examples;
    for (const text of [`Puzzle: ${code}`, `\`${code}\``, ` ${code}`]) {
      expect([kind.parse(text).ok, kind.decode(text).ok], text).toEqual([true, false]);
    }
    fc.assert(
      fc.property(textsNear(code), (text) => {
        const decoded = kind.decode(text);
        if (decoded.ok) expect(kind.parse(text).value.code).toBe(decoded.value.code);
      }),
      RUNS,
    );
  });

  test("clues of any wrong shape get a message", () => {
    const clues = example.clues();
    const damaged = fc
      .tuple(fc.constantFrom(...Object.keys(clues)), fc.anything())
      .map(([field, value]) => ({ ...clues, [field]: value }));
    fc.assert(
      fc.property(fc.oneof(fc.anything(), damaged), (anything) => {
        const puzzle = kind.fromClues(anything);
        expect(puzzle.ok ? kind.decode(puzzle.value.code).ok : puzzle.error.length > 10).toBe(true);
      }),
      RUNS,
    );
  });

  test("a board's functions work when taken off it", () => {
    const { hint, play, faults, describe } = example.board();
    expect([play(hint().move).ok, faults(), describe()]).toEqual([true, [], example.board().describe()]);
  });

  describe.each(kind.levelsAt(kind.sizes.usual).value)("at %s", (level) => {
    const make = (seed) =>
      kind.generate(kind.sizes.daily[level] ?? kind.sizes.usual, level, seededRandom(seed)).value;
    const puzzles = SEEDS.map(make);

    test("a seed decides the puzzle, and its code reads back", () => {
      expect(make(SEEDS[0]).code).toBe(puzzles[0].code);
      expect(new Set(puzzles.map(({ code }) => code)).size).toBe(SEEDS.length);
      for (const puzzle of puzzles) expect(kind.parse(puzzle.code).value.solve()).toEqual(puzzle.solve());
    });

    test("it is rebuilt from its code or its clues, and the generator knows its solution", () => {
      for (const puzzle of puzzles) {
        expect(kind.decode(puzzle.code).value.code).toBe(puzzle.code);
        expect(kind.fromClues(JSON.parse(JSON.stringify(puzzle.clues()))).value.code).toBe(puzzle.code);
        expect(puzzle.solve()).toMatchObject({ level: puzzle.level, solution: puzzle.solution });
      }
    });

    test("one move leads from any position to any other", () => {
      for (const puzzle of puzzles) {
        const hinted = puzzle
          .solve()
          .steps.slice(0, 6)
          .map(({ move }) => move);
        const games = [[], hinted, tapAtRandom(puzzle, "a", 9), tapAtRandom(puzzle, "b", 40)];
        for (const [from, to] of games.flatMap((one) => games.map((other) => [one, other]))) {
          const move = puzzle.board(from).moveTo(to).value;
          expect(puzzle.replay(move ? [...from, move] : from).value.position).toBe(puzzle.board(to).position);
        }
      }
    });

    test("the steps reach the solution without a guess, and the answer passes the check", () => {
      for (const puzzle of puzzles) {
        const verdict = puzzle.solve();
        expect(verdict.level).toBe(level);
        expect(structuredClone(verdict)).toEqual(verdict);
        expect(verdict.steps.map(({ technique }) => technique)).not.toContain("guess");
        const named = verdict.steps.flatMap(({ cells, evidence }) => [...cells, ...evidence]);
        expect(named.filter((cell) => !isInside(puzzle.size, cell))).toEqual([]);
        expect(puzzle.board(verdict.steps.map(({ move }) => move)).solved).toBe(true);
        const finished = puzzle.board([verdict.solution.move]);
        expect([finished.solved, finished.progress(), finished.faults(), finished.hint()]).toEqual([
          true,
          1,
          [],
          undefined,
        ]);
        expect(puzzle.board([puzzle.check(verdict.solution.answer).move]).solved).toBe(true);
        expect(puzzle.board([puzzle.board().read(verdict.solution.answer).value]).solved).toBe(true);
      }
    });

    test("hints alone solve it, from the start or from a muddle", () => {
      for (const [index, puzzle] of puzzles.entries()) {
        const moves = tapAtRandom(puzzle, level, 8 * index);
        for (let board = puzzle.board(moves); !board.solved; board = puzzle.board(moves)) {
          const hint = board.hint();
          expect(hint.text).toMatch(/^\S.{10,600}\.$/);
          expect(moves.push(hint.move)).toBeLessThan(400);
        }
      }
    });

    test("any position survives the form, and fits Discord's limits", () => {
      for (const puzzle of puzzles) {
        for (const taps of [0, 1, 10, 50]) {
          const board = puzzle.board(tapAtRandom(puzzle, `${taps} taps`, taps));
          expect(board.read(board.form())).toEqual({ ok: true, value: undefined });
          const restored = puzzle.board().read(board.form()).value;
          expect(puzzle.board(restored ? [restored] : []).form()).toBe(board.form());
          expect(board.form().length).toBeLessThanOrEqual(4000);
          expect(board.describe().length).toBeLessThanOrEqual(1024);
          expect(board.progress()).toBeGreaterThanOrEqual(0);
          expect(board.progress()).toBeLessThanOrEqual(1);
          expect(
            new Set(
              board
                .text()
                .split("\n")
                .map((line) => [...line].length),
            ).size,
          ).toBe(1);
          expect(board.text((text) => text)).toBe(board.text());
        }
      }
    });

    test("it resembles itself and no other", () => {
      expect(puzzles.map(({ code }) => puzzles[0].resembles(code))).toEqual([true, false, false]);
    });
  });
});
