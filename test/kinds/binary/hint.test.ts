import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { takuzu, tango } from "../../../src/library/index.ts";
import { LEVELS } from "../../../src/puzzles/core/kind.ts";
import { keySteps } from "../../../src/puzzles/core/verdict.ts";
import { anyCode, bruteForce, generated, namesOf, parsed, topRows } from "./support.ts";

const puzzle = parsed(tango, "...MM./.S..../....../....../....M./.SS...:a3=b3,a4xa5,e4xf4,f2=f3");

describe("hints", () => {
  it.each([tango, takuzu])("follow the explanation of a $name to the end", (kind) => {
    for (const each of LEVELS.flatMap((level) => generated(kind, 6, level, 2))) {
      const moves = [];
      for (const step of each.solve().steps) {
        expect(each.board(moves).hint()).toMatchObject({ ...step, corrects: false });
        moves.push(step.move);
      }
      expect(each.board(moves).hint()).toBeUndefined();
    }
  });

  it.each([
    [["f1 M"], "f1 is wrong. There are three moons together in d1 to f1.", "f1 ."],
    [
      ["a6 S, a1 M"],
      "a6 is wrong. There are three suns together in a6 to c6. There is a mistake elsewhere too.",
      "a6 .",
    ],
  ])("point out a wrong cell first: %j", (moves, text, move) => {
    expect(puzzle.board(moves).hint()).toMatchObject({ text, move, corrects: true });
  });

  it.each([tango, takuzu])(
    "correct a $name only when it cannot be finished, and always lead home",
    (kind) => {
      const marks = fc.array(fc.tuple(fc.nat(5), fc.nat(5), fc.boolean()), { maxLength: 6 });
      const property = fc.property(anyCode(kind), marks, (code, taps) => {
        const each = parsed(kind, code);
        const moves = [];
        for (const [x, y, twice] of taps) {
          for (let times = twice ? 2 : 1; times > 0; times--)
            moves.push(each.board(moves).pad().key({ x, y }).move ?? "");
        }
        if (bruteForce(kind, code).length === 0) return void expect(each.board(moves).hint()).toBeUndefined();
        const finishable = bruteForce(kind, code.replace(/^[^:]*/, each.board(moves).position)).length > 0;
        expect(each.board(moves).hint().corrects).toBe(!finishable);
        for (let hint = each.board(moves).hint(); hint && moves.length < 80; hint = each.board(moves).hint())
          moves.push(hint.move);
        expect(each.board(moves).solved).toBe(true);
      });
      fc.assert(property, { seed: 3, numRuns: 50 });
    },
  );
});

describe("a mistake", () => {
  it("is followed to the rule that it breaks", () => {
    const { text, trial, move } = puzzle.board(["f2 S"]).hint();
    expect([text, trial.links.map((link) => link.move), namesOf(trial.broken), move]).toMatchInlineSnapshot(`
      [
        "f2 is wrong. The board already forces a sun at f1 (to stop three moons). Now the sun at f2 forces a sun at f3 (by the = sign), leaving three suns together in f1 to f3.",
        [
          "f1 S",
          "f3 S",
        ],
        "f1 f2 f3",
        "f2 .",
      ]
    `);
  });

  it("with no short reason leads back, keeping the marks made before it", () => {
    const { text, goesBack, move } = puzzle.board(["a3 S", "d4 M", "c1 S"]).hint();
    expect([text, goesBack, move]).toMatchInlineSnapshot(`
      [
        "The moon at d4 is wrong, and it was too early to deduce that cell. Go back to the last correct position, where you could see this: The = sign makes b3 the same as the sun at a3, so it is a sun.",
        true,
        "c1 ., d4 .",
      ]
    `);
  });

  it("does not cost the right marks that were typed with it", () => {
    expect(puzzle.board(["a3 S, d4 M"]).hint().move).toBe("d4 .");
  });
});

describe("a hint's status", () => {
  const open = parsed(takuzu, topRows("..0..."));
  const statusAfter = (each, before, after, stored = (hint) => hint) =>
    each.board([...before, ...after]).hintStatus(stored(each.board(before).hint()));

  it.each([
    [[], "open"],
    [["b1 1"], "open"],
    [["b1 0", "a5 1"], "open"],
    [["b1 0", "b1 1", "e1 1"], "done"],
    [["d1 ."], "stale"],
  ])("for a pair, after %j, is %s", (after, status) => {
    expect(statusAfter(open, ["d1 0"], after)).toBe(status);
  });

  it("is stale once a mark that it argues from has changed", () => {
    expect(statusAfter(open, ["d1 0"], ["d1 1"])).toBe("stale");
  });

  it.each([
    [["a1 S"], "open"],
    [["a6 ."], "done"],
    [["a6 M"], "done"],
  ])("for a mistake, after %j, is %s", (after, status) => {
    expect(statusAfter(puzzle, ["a6 S"], after)).toBe(status);
  });

  it("is stale for a hint that is not this puzzle's", () => {
    expect(statusAfter(puzzle, [], [], (hint) => ({ ...hint, move: "RRD" }))).toBe("stale");
  });
});

it.each([tango, takuzu])("the key steps of a hard $name include a hard one", (kind) => {
  for (const each of generated(kind, 6, "hard", 10)) {
    const { steps } = each.solve();
    expect(
      keySteps(steps)
        .map((index) => steps[index].technique)
        .join(),
    ).toMatch(/framed pair|last two|no double|elimination/);
  }
});
