import fc from "fast-check";
import { expect, test } from "vitest";
import { keySteps } from "../../../src/puzzles/core/verdict.ts";
import { cellAt, cellName } from "../../../src/shared/grid.ts";
import { agrees, generated, puzzle, ROUTE, ROWS, smallPuzzles, TIMES, TWO_WAYS } from "./support.ts";

test("the newspaper's puzzle has its one solution", () => {
  expect(puzzle(TIMES).solve()).toMatchObject({
    status: "unique",
    solution: { answer: ROUTE, written: { solution: ROWS } },
  });
});

test("the verdict and every deduction agree with brute force", () => {
  const statuses = new Set();
  fc.assert(
    fc.property(smallPuzzles, ({ code, solutions }) => {
      const { status, steps, solution } = puzzle(code).solve();
      statuses.add(status);
      expect(status).toBe(["none", "unique"][solutions.length] ?? "multiple");
      for (const track of solutions) expect(steps.filter(({ move }) => !agrees(track, move))).toEqual([]);
      if (solution?.move) expect(solutions.some((track) => agrees(track, solution.move))).toBe(true);
    }),
    { seed: 3, numRuns: 200 },
  );
  expect(statuses.size).toBe(3);
});

test("with givens taken away, no deduction contradicts the track that a puzzle was made from", () => {
  const unseen = new Set(["cut off", "parity", "what if", "guess"]);
  for (let seed = 0; seed < 600 && unseen.size > 0; seed++) {
    const made = generated(6 + (seed % 3), "hard", `bare ${seed}`);
    const { move } = made.solve().solution;
    const bare = puzzle(made.code.replace(/\.?\b[2-9][2-9][NESW]{2}/g, ""));
    const { cells } = made.board([move]).scene();
    const track = new Map(cells.map(({ rails }, at) => [cellName(cellAt(made.size, at)), rails.join("")]));
    for (const step of bare.solve().steps) {
      unseen.delete(step.technique);
      expect(agrees(track, step.move), step.text).toBe(true);
    }
  }
  expect([...unseen]).toEqual([]);
});

test("several solutions come with the cells where two differ", () => {
  const { status, solution, other, differences } = puzzle(TWO_WAYS).solve();
  expect(status).toBe("multiple");
  expect(solution.answer).not.toBe(other.answer);
  const [one, two] = [solution, other].map(({ written }) => written.solution);
  const unlike = one.flatMap((row, y) =>
    [...row].flatMap((glyph, x) => (glyph === two[y][x] ? [] : { x, y })),
  );
  expect(differences).toEqual(unlike);
});

test.each([
  ["54-14134544-54234342-48EW.53NE", "The column counts add up to 26, but the row counts to 27."],
  ["54-94134544-94634341", "Column a has no room for its nine pieces."],
  ["54-14134544-54234341-48NS", "The piece 48NS (at d1) runs off the board."],
  ["54-14134544-54234341-15NS", "The piece 15NS (at a4) does not lead out to A."],
  ["54-14134544-54234341-53NE.53NS", "The pieces 53NE (at e6) and 53NS (at e6) are in the same cell."],
  ["54-14134544-54234341-53NE.63NS", "The pieces 53NE (at e6) and 63NS (at f6) do not meet."],
  ["54-14343245-14134544-48EW.53NE", "Row 1 has more than its one piece."],
  ["2,2,2/3,3/a1EW,c1EW", "A joins B at c1 with pieces left over."],
])("%s has no solution: %s", (code, text) => {
  expect(puzzle(code).solve()).toMatchObject({ status: "none", contradiction: { text } });
});

test("an almost empty 25x25 is too open to settle", () => {
  const counts = Array(25).fill(12);
  expect(puzzle(`${counts}/${counts}/a3EW,m25NS`).solve().status).toBe("unsettled");
});

test("steps are few enough to page through, and each shows on the board", () => {
  for (const level of ["easy", "medium", "hard"]) {
    for (let seed = 0; seed < 8; seed++) {
      const made = generated(8, level, `steps ${seed}`);
      const moves = made.solve().steps.map(({ move }) => move);
      const boards = [0, ...moves].map((_, taken) => made.board(moves.slice(0, taken)));
      expect(moves.length).toBeLessThan(50);
      expect(new Set(boards.map(({ position }) => position)).size).toBe(boards.length);
      expect(boards.flatMap((board) => board.faults())).toEqual([]);
      expect(boards.at(-1).solved).toBe(true);
    }
  }
});

test.each([
  ["31-34433-22553", "follow rails", "Rails already lead into b3 and a4, so they are track."],
  ["31-34433-22553", "only way", "The track at a4 can only go on to b4."],
  ["31-34433-22553", "full line", "Column a already has its three pieces, so a1 and a2 are empty."],
  [
    "31-34433-22553",
    "fill line",
    "Row 3 needs three more pieces and has just three cells free, so c3, d3 and e3 are track.",
  ],
  [
    "31-34433-22553",
    "no early finish",
    "cannot join b3 and b4: A would reach B with twelve pieces left over",
  ],
  ["31-34433-22553", "last piece", "One at e1 would need a second in that column, so it is empty."],
  ["55-35335-44533", "no loop", "cannot join d2 and e2: that would close a loop"],
  ["51-44324-33335", "straight on", "the one loose end there: a4 runs on to a3."],
  ["41-33244-34153", "last gap", "If that were e2, e1 would be a dead end and empty too. So e2 is track."],
  ["35-3372622-2542444", "cut off", "No loose end can reach f6, g6, f7 and g7, so they are empty."],
  [
    "31-34343-33353",
    "parity",
    "The only gap out of the area (b1, c1, b2, c2) is between c2 and d2. Its two loose ends are c1 and b2.",
  ],
  ["53-41554563-64233555-15NW.31SE.34SE.51NW.74NS", "parity", "the area (c6 to h6, c7 to h7, f8 to h8)"],
  [
    "35-3372622-2542444",
    "join up",
    "can only join c6 and b7. Go on in the same way, joining each piece that has no choice left. Joining f2 to f3 or b6 to c6 would close a loop.",
  ],
  [
    "31-34343-33353",
    "what if",
    "Suppose the track runs between b3 and c3. Column c already has its three pieces, so c2 and c5 are empty. But then the track comes to a dead end at b2.",
  ],
])("%s is explained with %s", (code, technique, sentence) => {
  expect(puzzle(code).solve().steps).toContainEqual(
    expect.objectContaining({ technique, text: expect.stringContaining(sentence) }),
  );
});

test("a supposition is the key step, and its trial plays out in the order told", () => {
  const made = puzzle("31-34343-33353");
  const { steps } = made.solve();
  expect(keySteps(steps).map((at) => steps[at].technique)).toEqual(Array(3).fill("what if"));
  expect(steps.find(({ technique }) => technique === "what if").trial).toMatchObject({
    links: [{ move: "b3 EW, c3 W" }, { move: "c2 x, c5 x" }],
    broken: [{ x: 1, y: 1 }],
  });
  for (const [at, { trial }] of steps.entries()) {
    const moves = [...steps.slice(0, at), ...(trial?.links ?? [])].map(({ move }) => move);
    expect(made.replay(moves).ok).toBe(true);
  }
});

test("a puzzle that needs a what-if is expert, and one that needs a guess has no level", () => {
  expect(puzzle("31-34343-33353").solve().level).toBe("expert");
  const { status, level, steps } = puzzle("41-4542643-3454435").solve();
  expect([status, level]).toEqual(["unique", undefined]);
  expect(steps.map(({ technique }) => technique)).toContain("guess");
});
