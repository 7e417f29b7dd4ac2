import { describe, expect, it } from "vitest";
import { seededRandom } from "../../../src/puzzles/core/random.ts";
import { essentialClues } from "../../../src/puzzles/reasoning/essential-clues.ts";
import { statusOf } from "../../../src/puzzles/reasoning/hint-status.ts";
import { levelOfSteps } from "../../../src/puzzles/reasoning/levels.ts";
import { groundsOf, splitByDependence } from "../../../src/puzzles/reasoning/records.ts";
import { nearestRefutations, refute } from "../../../src/puzzles/reasoning/refute.ts";
import { toBlame, trimByReplay } from "../../../src/puzzles/reasoning/replay.ts";
import { easiestToRefute, failingFacts } from "../../../src/puzzles/reasoning/what-if.ts";
import { findWrongMarks, lastCorrect } from "../../../src/puzzles/reasoning/wrong-marks.ts";
import { CELLS, candidate, DIGITS, latinSquare, marksIn, RECORDS, search } from "./latin-square.ts";

/** Every full square, found with no reasoning. */
const ALL = CELLS.reduce(
  (begun, cell) =>
    begun.flatMap((digits) =>
      DIGITS.filter((digit) =>
        marksIn(digits).every(
          (mark) => mark.digit !== digit || (mark.cell % 4 !== cell % 4 && mark.cell >> 2 !== cell >> 2),
        ),
      ).map((digit) => digits + digit),
    ),
  [""],
);

const fits = ({ cell, digit }, solution) => solution[cell] === String(digit);
const solutionsWith = (marks) => ALL.filter((solution) => marks.every((mark) => fits(mark, solution)));
const squareOf = (grid) => latinSquare(marksIn(grid));
const at = (name, digit) => ({ cell: "abcd".indexOf(name[0]) + 4 * (name[1] - 1), digit });

function someMarks(seed, count) {
  const random = seededRandom(`latin ${seed}`);
  return random.shuffle(marksIn(random.pick(ALL))).slice(0, count);
}

/** Whether each link follows from the marks and the links before it, and the last leaves the rule broken. */
function proves(marks, { chain, end }) {
  const square = latinSquare(marks);
  return chain.every((link) => square.apply(link)) && square.supports(end, end.rule === "twice");
}

describe("search", () => {
  it("finds every solution once, and leaves the position as it was", () => {
    for (let seed = 0; seed < 10; seed++) {
      const marks = someMarks(seed, 3);
      const square = latinSquare(marks);
      expect(search(square, Infinity)).toEqual({ answers: solutionsWith(marks), settled: true });
      expect(square.state()).toEqual(latinSquare(marks).state());
    }
  });

  it("is settled by as many as were wanted, or by none, but not by running out", () => {
    expect(search(latinSquare([]), 2)).toEqual({ answers: ALL.slice(0, 2), settled: true });
    expect(search(squareOf("123./...4/..../...."), 2)).toEqual({ answers: [], settled: true });
    let left = 3;
    expect(search(latinSquare([]), 2, () => left-- > 0)).toEqual({ answers: [], settled: false });
  });
});

describe.each([
  ["record", (square) => square],
  ["replay", (square) => ({ ...square, trim: (refutation) => trimByReplay(square, refutation) })],
])("a refutation trimmed by %s", (_, logicOf) => {
  it("is of false facts only, is a proof, and has no link to spare", () => {
    let links = 0;
    for (let seed = 0; seed < 6; seed++) {
      const marks = someMarks(seed, 4);
      const square = latinSquare(marks);
      for (const fact of square.openMarks()) {
        const refutation = refute(logicOf(square), fact);
        if (!refutation) continue;
        const { chain, end } = refutation;
        const supposed = [...marks, fact];
        expect(solutionsWith(supposed)).toEqual([]);
        expect(proves(supposed, refutation)).toBe(true);
        expect(chain.filter((_, at) => proves(supposed, { chain: chain.toSpliced(at, 1), end }))).toEqual([]);
        links += chain.length;
      }
      expect(square.state()).toEqual(latinSquare(marks).state());
    }
    expect(links).toBeGreaterThan(50);
  });
});

describe("the argument that d1 has no digit left", () => {
  const marks = marksIn("123./...4/..../.1..");
  const [refutation] = nearestRefutations(latinSquare(marks), 1);

  it("takes one wave, and strikes nothing that it does not use", () => {
    expect(nearestRefutations(latinSquare(marks), 0)).toEqual([]);
    expect(nearestRefutations(latinSquare(marks), 1, 2)).toEqual([]);
    expect(refutation.chain.flatMap(RECORDS.decides).sort()).toEqual(
      DIGITS.map((digit) => candidate(at("d1", digit))),
    );
  });

  it("blames the same marks by its record as by replaying it", () => {
    const grounds = groundsOf(RECORDS, refutation);
    const culprits = marksIn("123./...4/..../....");
    expect(marks.filter((mark) => grounds.has(candidate(mark)))).toEqual(culprits);
    expect(toBlame(marks, (left) => proves(left, refutation))).toEqual(culprits);
  });
});

it("tells the links that follow from a supposition, however distantly, from those that hold anyway", () => {
  const chain = [
    { restsOn: [1], decides: [2] },
    { restsOn: [7], decides: [8] },
    { restsOn: [8, 2], decides: [3] },
  ];
  expect(splitByDependence(RECORDS, chain, [1])).toEqual({
    independent: [chain[1]],
    dependent: [chain[0], chain[2]],
  });
});

describe("what if, where the techniques are stuck", () => {
  const marks = marksIn("3.../..2./.4.1/....");
  const square = latinSquare(marks);
  square.follow();
  const failsAfter = () => {
    const { length } = square.follow();
    return square.violations().length > 0 ? length : undefined;
  };
  const failures = failingFacts(square, square.openMarks(), failsAfter);
  const refuteIt = (fact) => refute(square, fact);
  const lengths = failures.map((fact) => refuteIt(fact).chain.length);

  it("finds the digits that no solution has", () => {
    expect(failures).toHaveLength(2);
    const isFalse = (fact) => solutionsWith([...marks, fact]).length === 0;
    expect(failures.toSorted((a, b) => candidate(a) - candidate(b))).toEqual(
      square.openMarks().filter(isFalse),
    );
  });

  it("puts the soonest to fail first", () => {
    const distances = [3, undefined, 0];
    const facts = square.openMarks().slice(0, 3);
    expect(failingFacts(square, facts, () => distances.shift())).toEqual([facts[2], facts[0]]);
  });

  it("chooses the shortest argument among those compared, if it is short enough", () => {
    const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
    const [easy, hard] = [shortest, longest].map((length) => failures[lengths.indexOf(length)]);
    expect(shortest).toBeLessThan(longest);
    expect(easiestToRefute([hard, easy], refuteIt, longest).fact).toBe(easy);
    expect(easiestToRefute([hard, easy], refuteIt, longest, 1).fact).toBe(hard);
    expect(easiestToRefute([hard, easy], refuteIt, shortest, 1).fact).toBe(easy);
    expect(easiestToRefute(failures, refuteIt, shortest - 1)).toBeUndefined();
  });
});

describe("wrong marks", () => {
  const wrongAmong = (grid, marks) =>
    findWrongMarks(marks, (some, wanted) => search(latinSquare([...marksIn(grid), ...some]), wanted), fits);

  it("are those that differ from the only solution", () => {
    expect(wrongAmong("123./234./341./....", [at("d1", 4), at("a4", 2), at("b4", 3)])).toEqual({
      wrong: [at("a4", 2), at("b4", 3)],
      solution: "1234234134124123",
    });
  });

  it("are the later of those that clash, where there are several solutions", () => {
    const marks = [at("b1", 2), at("b3", 2), at("c2", 4), at("d2", 4), at("d4", 3)];
    const { wrong, solution } = wrongAmong("1...", marks);
    expect(wrong).toEqual([at("b3", 2), at("d2", 4)]);
    expect(marks.filter((mark) => !fits(mark, solution))).toEqual(wrong);
    expect(wrongAmong("1...", marks.toReversed()).wrong).toEqual([at("c2", 4), at("b1", 2)]);
  });

  it("are not sought in a puzzle that has no solution", () => {
    expect(wrongAmong("11..", [at("c1", 2)])).toBeUndefined();
  });

  it("are undone back to the last move that went wrong, whose right marks stay", () => {
    const history = ["....", "2...", "1...", "432.", "4324"].map((row) => [...row]);
    const isRight = (digit, cell) => digit === "." || digit === "1324"[cell];
    expect(lastCorrect(history, isRight, (before) => before).join("")).toBe("132.");
    expect(lastCorrect(history, isRight, () => ".").join("")).toBe(".32.");
  });
});

it.each([
  ["123.", [], "open"],
  ["1234", [], "done"],
  [".234", [], "done"],
  ["12..", [], "stale"],
  ["1231", [at("d1", 1)], "open"],
  ["1232", [at("d1", 1)], "done"],
  [".231", [at("d1", 1)], "stale"],
])("on %s, a hint about d1 that calls %j wrong is %s", (grid, wrong, status) => {
  expect(statusOf({ asked: [at("d1", 4)], wrong, premises: marksIn("123.") }, squareOf(grid).has)).toBe(
    status,
  );
});

it("keeps clues that solve the square, none of which can be spared", () => {
  function solvedBy(clues) {
    const square = latinSquare(clues);
    square.follow();
    return square.openMarks().length === 0;
  }
  for (let seed = 0; seed < 5; seed++) {
    const square = latinSquare([]);
    const giver = {
      isNews: (clue) => !square.has(clue),
      give(clues) {
        for (const clue of clues) square.assume(clue);
        square.follow();
      },
    };
    const clues = essentialClues(square, giver, someMarks(seed, 16));
    expect(solvedBy(clues)).toBe(true);
    expect(clues.filter((_, at) => solvedBy(clues.toSpliced(at, 1)))).toEqual([]);
  }
});

it.each([
  [[], "easy"],
  [["easy", "medium", "medium"], "medium"],
  [["medium", "medium", "medium"], "hard"],
  [["easy", "hard"], "hard"],
  [["hard", "hard", "hard", "hard"], "hard"],
  [["hard", "hard", "hard otherwise"], "hard"],
  [["hard", "hard", "hard", "hard otherwise"], "expert"],
  [["easy", "expert"], "expert"],
])("steps that are %j, where two may be medium, make a puzzle %s", (levels, level) => {
  expect(
    levelOfSteps(
      levels.map((technique) => ({ technique, level: technique.split(" ")[0] })),
      36,
      2,
    ),
  ).toBe(level);
});
