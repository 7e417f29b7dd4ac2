import fc from "fast-check";
import { expect, test } from "vitest";
import { cellName } from "../../../src/shared/grid.ts";
import { agrees, generated, marksFor, names, puzzle, smallPuzzles, TIMES, TWO_WAYS } from "./support.ts";

test.each([
  ["a1 #", "Your track at a1 is wrong. Column a has more than its one piece.", "a1 ."],
  [
    "a1 #, h8 #",
    "Your track at a1 is wrong (as is one other mark). Column a has more than its one piece.",
    "a1 .",
  ],
  [
    "c6 #",
    "Your track at c6 is wrong. Here is why. Rails already lead into c1, so it is track. But then column c has more than its one piece.",
    "c6 .",
  ],
  ["c3 E, d3 W", expect.stringContaining("Your track at c3 and d3 is wrong."), "c3 ., d3 ."],
  [
    "b2 x",
    expect.stringMatching(/^Your cross at b2 is wrong.* column a has more than its one piece.$/),
    "b2 .",
  ],
  ["b2 EW", expect.stringContaining("Your rails at b2 are wrong."), "b2 #"],
])("the mistake %s comes first", (mistake, text, move) => {
  expect(puzzle(TIMES).board(["b4 #", mistake]).hint()).toMatchObject({ corrects: true, text, move });
});

test("a mistake with no short refutation goes back, and says what could be deduced there", () => {
  const made = puzzle(TIMES);
  const board = made.board(["b4 #", "h4 x", "c1 #"]);
  const hint = board.hint();
  expect(hint).toMatchObject({ goesBack: true, move: "c1 ., h4 ." });
  expect(hint.text).toContain(
    `last correct position. There you can work this out. ${made.board(["b4 #"]).hint().text}`,
  );
});

test.each(["easy", "medium", "hard"])("the first hint of a %s puzzle takes thought", (level) => {
  for (let seed = 0; seed < 10; seed++)
    expect(generated(8, level, `first ${seed}`).board().hint().effort).toBeGreaterThan(0);
});

test("an area that a mistake cuts off is called empty before its row runs out of room", () => {
  const crosses = "a1 x, b1 x, c1 x, d3 x, d4 x, e4 x, f4 x, a5 x, c5 x, d5 x, e5 x, f5 x, g5 x";
  const track = "d1 SE, f1 EW, h1 SW, b2 #, c2 EW, d2 NW, g2 SE, h2 NW, g3 NE, h3 SW";
  expect(puzzle("38-46323338-57632441-13SW.58EW.78EW").board([crosses, track]).hint().text).toContain(
    "No loose end can reach e2, f2, e3 and f3, so they are empty. But then row 2 has no room",
  );
});

test("a full line is only the start of a hint, for a player who marks no empty cells", () => {
  const hint = puzzle(TIMES).board(["c1 #, e1 #, b4 #, e5 #, f6 #, d7 #"]).hint();
  expect(hint.text).toMatch(/^Column . already has its one piece, so the rest of it is empty\. The track at/);
  expect(hint.move).toMatch(/ #$/);
});

test.each(["easy", "medium", "hard"])(
  "marking only the lit cells of short hints solves %s puzzles",
  (level) => {
    for (let seed = 0; seed < 8; seed++) {
      const made = generated(8, level, `hints ${seed}`);
      const moves = [];
      for (let hint = made.board().hint(); hint; hint = made.board(moves).hint()) {
        const lit = hint.move.split(", ").filter((move) => names(hint.cells).includes(move.split(" ")[0]));
        expect(hint.corrects).toBe(false);
        expect(hint.technique).not.toMatch(/guess|what if/);
        // Anyone can see a full line, so it may begin a hint but never end one.
        expect(hint.message.args.parts?.at(-1).id ?? "").not.toMatch(/fullLine/);
        expect(hint.text.length, hint.text).toBeLessThan(300);
        expect(moves.push(lit.join(", "))).toBeLessThan(64);
      }
      expect(made.board(moves).solved).toBe(true);
    }
  },
);

test("a hint settles a junction when only the joins are in doubt", () => {
  const moves = marksFor(Array(4).fill("####"));
  const hint = puzzle(TWO_WAYS).board(moves).hint();
  expect(hint.text).toContain("Join");
  expect(
    puzzle(TWO_WAYS)
      .board([...moves, hint.move])
      .hint()?.corrects,
  ).not.toBe(true);
});

test("a hint corrects just when no solution fits the marks, and hints finish any solvable puzzle", () => {
  const mark = fc.tuple(
    fc.record({ x: fc.nat(2), y: fc.nat(3) }),
    fc.constantFrom("#", "x", "#", "x", "NS", "SE"),
  );
  fc.assert(
    fc.property(
      smallPuzzles,
      fc.uniqueArray(mark, { maxLength: 3, selector: ([cell]) => cellName(cell) }),
      ({ code, solutions }, marks) => {
        const made = puzzle(code);
        const moves = marks
          .filter(([cell]) => made.board().pad().key(cell).move)
          .map(([cell, symbol]) => `${cellName(cell)} ${symbol}`);
        const fitting = solutions.filter((track) => moves.every((move) => agrees(track, move)));
        const first = made.board(moves).hint();
        if (solutions.length === 0 || made.board(moves).solved) return void expect(first).toBeUndefined();
        expect(first.corrects).toBe(fitting.length === 0);
        if (first.technique !== "guess")
          expect(fitting.every((track) => agrees(track, first.move))).toBe(true);
        while (!made.board(moves).solved) expect(moves.push(made.board(moves).hint().move)).toBeLessThan(40);
      },
    ),
    { seed: 5, numRuns: 120 },
  );
});
