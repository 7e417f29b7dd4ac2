import { expect, test } from "vitest";
import { queens } from "../../../src/kinds/queens/library.ts";
import { LEVELS } from "../../../src/puzzles/core/kind.ts";
import { seededRandom } from "../../../src/puzzles/core/random.ts";
import { cellAt, cellName } from "../../../src/shared/grid.ts";
import { bruteForce, load, make, thrownCodes, wrongIn } from "./support.ts";

const CODE = "AABB/AABC/DBBC/DDDC";

const marksOn = (board) =>
  board
    .marks()
    .map(({ cell, isNote }) => `${cellName(cell)} ${isNote ? "x" : "Q"}`)
    .join(", ");

function muddle(puzzle, random, count) {
  const cell = () => cellName(cellAt(puzzle.size, random.below(puzzle.size.width ** 2)));
  return puzzle.board(Array.from({ length: count }, () => `${cell()} ${random.pick([..."Qxxx"])}`));
}

/** Obeys hints until the board is solved, and holds each to the solutions. */
function obey(start, solutions) {
  const canFinish = (board) => solutions.some((each) => wrongIn(marksOn(board), each).length === 0);
  for (let [board, hints] = [start, 0]; !board.solved; hints++) {
    expect(hints).toBeLessThan(80);
    const hint = board.hint();
    const next = board.play(hint.move).value;
    expect(Boolean(hint.corrects), hint.text).toBe(!canFinish(board));
    if (!hint.corrects) expect(canFinish(next), hint.text).toBe(true);
    else if (solutions.length === 1)
      expect(wrongIn(marksOn(board), solutions[0]).join()).toContain(`${cellName(hint.cells[0])} `);
    expect([board.hintStatus(hint), next.hintStatus(hint)]).toEqual(["open", "done"]);
    board = next;
  }
}

test.each(LEVELS)("at %s, hints that are obeyed lead from any muddle to the solution", (level) => {
  const random = seededRandom(level);
  for (const seed of "abc") {
    const puzzle = make(7, level, seed);
    for (const count of [0, 1, 4, 20]) obey(muddle(puzzle, random, count), bruteForce(puzzle.code));
  }
});

test("with several solutions, marks that fit any of them are no mistake", () => {
  const random = seededRandom("several");
  const open = thrownCodes(150).filter((code) => bruteForce(code).length > 2);
  expect(open.length).toBeGreaterThan(5);
  for (const code of open) obey(muddle(load(code), random, 3), bruteForce(code));
});

test.each([
  "aabb aabc dbbc dddc",
  "1,1,2,2\n1,1,2,3\n4,2,2,3\n4,4,4,3",
  "🟥🟥🟦🟦\n🟥🟥🟦🟩\n🟨🟦🟦🟩\n🟨🟨🟨🟩",
  "[[7, 7, 10, 10], [7, 7, 10, 0], [3, 10, 10, 0], [3, 3, 3, 0]]",
  "4\nZZBB\nZZBC\nDBBC\nDDDC",
  "AAaa/AAaB/baaB/bbbB",
])("the regions are read from %j", (typed) => expect(queens.parse(typed).value?.code).toBe(CODE));

test.each([
  ["AABB/AABB/DBBB/DDDB", /three regions, but needs four/],
  ["AABB/AABB/CBBB/CCCB", /three regions, but needs four/],
  ["AABB/AABC/DBBC/DDD", /[Rr]ow 4/],
  ["https://puzz.link/p?starbattle/4/4/2/94g8jg", /two stars/],
])("%s is refused with its cause", (typed, cause) => expect(queens.parse(typed).error).toMatch(cause));

test.each([
  ["c1 a2 d3 b4", "solved"],
  ["Qc1, Qa2, Qd3 and Qb4.", "solved"],
  ["xxQx/Q.../...Q/.Q..", "solved"],
  ["c1 a2", "incomplete"],
  ["c1 d2 a3 b4", "wrong"],
])("the answer %s is %s", (answer, status) => expect(load(CODE).check(answer).status).toBe(status));
