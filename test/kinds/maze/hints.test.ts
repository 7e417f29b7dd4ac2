import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { maze } from "../../../src/kinds/maze/index.ts";
import { DAILY_LEVELS } from "../../../src/puzzles/core/kind.ts";
import { seededRandom } from "../../../src/puzzles/core/random.ts";
import { square } from "../../../src/shared/grid.ts";
import { anyMaze, distancesFrom, neighboursIn } from "./plan.ts";

const PUZZLES_A_LEVEL = Number(process.env.HINT_SAMPLE ?? 3);
const STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
const pair = ({ x, y }) => [x, y];
const names = (cells) => cells.map((cell) => String(pair(cell)));
const beyond = ({ x, y }, side) => [x + STEPS[side][0], y + STEPS[side][1]];

/** What a hint may be held to, read from the code alone. */
function factsOf(puzzle, board, hint) {
  const { code, size } = puzzle;
  const { trail, start, goal } = board.scene();
  const distances = distancesFrom(code, pair(goal));
  const after = board.play(hint.move).value.scene().trail;
  const walked = hint.corrects ? [] : [trail.at(-1), ...hint.cells];
  const isDeadEnd = (cell) => neighboursIn(code, cell).length === 1;
  function region(fork, side) {
    expect(neighboursIn(code, pair(fork))).toContainEqual(beyond(fork, side));
    const found = new Map([[String(beyond(fork, side)), beyond(fork, side)]]);
    for (const cell of found.values()) {
      for (const next of neighboursIn(code, cell))
        if (String(next) !== String(pair(fork))) found.set(String(next), next);
    }
    return [...found.values()];
  }
  /** The sides on which the walk could have turned off at one of its cells. */
  function turningsAt(cell) {
    const at = stepTo(cell);
    const along = names([at === 0 ? trail.at(-2) : walked[at - 1], walked[at + 1]].filter(Boolean));
    const open = neighboursIn(code, pair(cell)).map(String);
    return Object.keys(STEPS).filter(
      (side) => open.includes(String(beyond(cell, side))) && !along.includes(String(beyond(cell, side))),
    );
  }
  const deadEndsOff = (cells) =>
    cells.flatMap((cell) => turningsAt(cell).flatMap((side) => region(cell, side))).filter(isDeadEnd).length;
  const distance = (cell) => distances.get(String(cell));
  const stepTo = (cell) => names(walked).indexOf(String(pair(cell)));
  return {
    code,
    size,
    hint,
    trail,
    start,
    goal,
    after,
    walked,
    isDeadEnd,
    region,
    turningsAt,
    deadEndsOff,
    distance,
    stepTo,
  };
}

function checkWrongWay(fork, way, { size, hint, goal, region, isDeadEnd, distance }) {
  if (way.type === "noShorter")
    return expect(distance(beyond(fork, way.side))).toBeGreaterThanOrEqual(distance(pair(fork)) - 1);
  const cells = region(fork, way.side);
  expect(cells).not.toContainEqual(pair(goal));
  expect(names(hint.evidence)).toEqual(expect.arrayContaining(cells.map(String)));
  if (way.type === "oneCell") return expect(cells).toHaveLength(1);
  if (way.type === "deadEnds") {
    expect(cells.filter(isDeadEnd)).toHaveLength(way.count);
    return expect(cells.filter(isDeadEnd)).toContainEqual(pair(way.furthest));
  }
  const on = {
    N: ([, y]) => y === 0,
    E: ([x]) => x === size.width - 1,
    S: ([, y]) => y === size.height - 1,
    W: ([x]) => x === 0,
  };
  expect(way).toMatchObject({
    count: cells.length,
    edges: Object.keys(on).filter((edge) => cells.some(on[edge])),
  });
}

function checkLeg(
  { cell, isStart, side, end, endsAt },
  { code, start, goal, after, walked, stepTo, distance },
) {
  expect(pair(walked[stepTo(cell) + 1])).toEqual(beyond(cell, side));
  expect(distance(pair(cell)) - distance(pair(end))).toBe(stepTo(end) - stepTo(cell));
  expect([isStart, end]).toEqual([String(pair(cell)) === String(pair(start)), after.at(-1)]);
  if (endsAt === "fork") expect(neighboursIn(code, pair(end)).length).toBeGreaterThan(2);
  else expect(end).toEqual({ start, goal }[endsAt]);
}

function checkFork(args, facts) {
  checkLeg(args, facts);
  expect(args.wrongWays.map(({ side }) => side)).toEqual(facts.turningsAt(args.cell));
  for (const way of args.wrongWays) checkWrongWay(args.cell, way, facts);
}

function checkNudge({ cell }, { hint, turningsAt }) {
  expect(cell).toEqual((hint.message.args.next ?? hint.message).args.cell);
  expect(turningsAt(cell)).not.toEqual([]);
}

const CHECKS = {
  "maze.sealed": checkFork,
  "maze.fork": checkFork,
  "maze.fillIn"(args, facts) {
    checkFork(args, facts);
    expect(args.count).toBe(facts.deadEndsOff([args.cell]));
  },
  "maze.workBack"(args, facts) {
    checkLeg(args, facts);
    expect(args.count).toBe(facts.distance(pair(args.cell)));
    expect(args.passed).toBe(facts.deadEndsOff(facts.walked.slice(facts.stepTo(args.cell) + 1, -1)));
  },
  "maze.leadIn"({ passed, next }, facts) {
    expect(passed).toBe(facts.deadEndsOff(facts.walked.slice(0, facts.stepTo(next.args.cell))));
    check(next, facts);
  },
  "maze.homeStretch"({ side, passed }, { walked, after, goal, deadEndsOff }) {
    expect([beyond(walked[0], side), passed, after.at(-1)]).toEqual([
      pair(walked[1]),
      deadEndsOff(walked.slice(0, -1)),
      goal,
    ]);
  },
  "maze.wrongTurn"({ cell, wrongWay }, facts) {
    expect(facts.after.at(-1)).toEqual(cell);
    expect(pair(facts.trail[facts.after.length])).toEqual(beyond(cell, wrongWay.side));
    checkWrongWay(cell, wrongWay, facts);
  },
  "maze.nudgeOnward": (_, { hint, trail }) => expect(hint.nudge.cells).toContainEqual(trail.at(-1)),
  "maze.nudgeFillIn": checkNudge,
  "maze.nudgeSealed": checkNudge,
  "maze.nudgeWorkBack": checkNudge,
  "maze.nudgeShortest": checkNudge,
  "maze.nudgeWrongTurn"({ from, to }, { hint, trail }) {
    const stretch = trail.slice(
      names(trail).indexOf(names([from])[0]),
      names(trail).indexOf(names([to])[0]) + 1,
    );
    expect(hint.nudge.cells).toEqual(stretch);
    expect(stretch.slice(0, -1)).toContainEqual(hint.cells[0]);
  },
};

const checked = new Set();

function check({ id, args }, facts) {
  expect(Object.keys(CHECKS)).toContain(id);
  checked.add(id);
  CHECKS[id](args, facts);
}

/** Checks every hint from a position to the goal. */
function checkHints(puzzle, from) {
  let board = from;
  for (let hint = board.hint(); hint; hint = board.hint()) {
    const facts = factsOf(puzzle, board, hint);
    check(hint.message, facts);
    check(hint.nudge.message, facts);
    const next = board.play(hint.move).value;
    expect([board.hintStatus(hint), next.hintStatus(hint)]).toEqual(["open", "done"]);
    expect(hint.effort > 0 || next.solved).toBe(true);
    board = next;
  }
}

function wander(puzzle, taps, random) {
  let board = puzzle.board();
  for (let tap = 0; tap < taps && !board.solved; tap++)
    board = board.play(random.pick(Object.values(board.pad().moves).filter(Boolean))).value;
  return board;
}

test("every hint is true of the board, holds some thought, and is done by its move", () => {
  const random = seededRandom("truth");
  for (const level of DAILY_LEVELS) {
    for (let round = 0; round < PUZZLES_A_LEVEL; round++) {
      const puzzle = maze.generate(square(15), level, random).value;
      for (const taps of [0, 10, 60]) checkHints(puzzle, wander(puzzle, taps, random));
    }
  }
  fc.assert(
    fc.property(
      anyMaze,
      fc.array(fc.constantFrom(..."RDLU"), { maxLength: 40 }),
      ({ code, from, to }, moves) => {
        const puzzle = maze.decode(code, { from: String(from), to: String(to) }).value;
        checkHints(puzzle, puzzle.board(moves));
      },
    ),
    { seed: 1, numRuns: 40 * PUZZLES_A_LEVEL },
  );
  expect([...checked].sort()).toEqual(Object.keys(CHECKS).sort());
});

describe("a hint's status", () => {
  const puzzle = maze.decode(maze.examples.code).value;
  const statuses = (hint, routes) => routes.map((route) => puzzle.board([route]).hintStatus(hint)).join(" ");

  test("is open on the way and after a wrong turn, and stale behind where it was given", () => {
    const hint = puzzle.board(["RDLDR"]).hint();
    expect(statuses(hint, ["RDLDRRU", "RDLDRDL", "RDL", "RDLDRRUURDDD"])).toBe("open open stale done");
  });

  test("of a wrong turn is done once the trail no longer takes it", () => {
    const hint = puzzle.board(["RDLDRDL"]).hint();
    expect(statuses(hint, ["RDLDRD", "RDLDRDR", "RDLDR", "RD", "RDLDRR"])).toBe("open open done done done");
  });

  test("needs only the cells and the move that the first release stored", () => {
    const { cells, move } = puzzle.solve().steps[0];
    expect(statuses({ cells, move, corrects: false }, ["", "RD", "RDLDR", "RDLDRD"])).toBe(
      "open open done done",
    );
    expect(statuses({ cells: [], move: "junk", corrects: false }, [""])).toBe("stale");
  });
});
