import fc from "fast-check";
import { expect, test } from "vitest";
import { cellName } from "../../../src/puzzles/core/grid.ts";
import { agrees, generated, marksFor, names, puzzle, smallPuzzles, TIMES, TWO_WAYS } from "./support.ts";

test.each([
  ["c6 #", "You marked c6 as track, but the track does not go there.", "c6 ."],
  ["b2 x", "You marked b2 as empty, but the track runs through it.", "b2 ."],
  ["b2 EW", "The rails at b2 are not joined the right way.", "b2 ., b2 #"],
])("the mistake %s comes first", (mistake, text, move) => {
  expect(puzzle(TIMES).board(["b4 #", mistake]).hint()).toMatchObject({ corrects: true, text, move });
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
        expect(hint.technique).not.toMatch(/full line|guess|what if/);
        expect(hint.text.length).toBeLessThan(300);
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
