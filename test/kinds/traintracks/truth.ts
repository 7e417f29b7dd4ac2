// Checks each sentence of a hint against the board shown. It reads only the scene, and shares nothing with the solver.
import { expect } from "vitest";
import { cellAt, cellName, neighbour, SIDES } from "../../../src/shared/grid.ts";
import { names } from "./support.ts";

const sideName = (one, other) => [cellName(one), cellName(other)].sort().join("-");
const same = (cells, others) => expect(names(cells).sort()).toEqual(names(others).sort());

/** What a reader knows: the board, and then whatever each sentence has told them. */
export class Reader {
  constructor(scene) {
    this.scene = scene;
    this.cells = scene.cells.map((_, at) => cellAt(scene.size, at));
    this.marks = new Map(scene.cells.map(({ mark }, at) => [cellName(this.cells[at]), mark]));
    this.sides = new Map(scene.ends.map(({ cell, side }) => [sideName(cell, neighbour(cell, side)), true]));
    for (const [at, { rails, closed }] of scene.cells.entries()) {
      const cell = this.cells[at];
      for (const side of [...closed, ...rails])
        this.sides.set(sideName(cell, neighbour(cell, side)), rails.includes(side));
    }
  }

  copy = () =>
    Object.assign(new Reader(this.scene), { marks: new Map(this.marks), sides: new Map(this.sides) });
  markAt = (cell) => this.marks.get(cellName(cell));
  around = (cell) => SIDES.map((side) => neighbour(cell, side));
  joined = (cell) => this.around(cell).filter((other) => this.sides.get(sideName(cell, other)));
  hasRoom = (cell) => ["blank", "track"].includes(this.markAt(cell)) && this.joined(cell).length < 2;
  free = (cell) =>
    this.around(cell).filter(
      (other) => this.hasRoom(cell) && this.hasRoom(other) && !this.sides.has(sideName(cell, other)),
    );
  ways = (cell) => this.joined(cell).length + this.free(cell).length;
  looseEnds = (cells) => cells.filter((cell) => this.joined(cell).length === 1);
  pointedInto = () =>
    this.cells.filter((cell) => this.markAt(cell) === "blank" && this.joined(cell).length > 0);
  isIn = ({ direction, at }, cell) => (direction === "row" ? cell.y : cell.x) === at;
  inLine = (line, mark) =>
    this.cells.filter((cell) => this.isIn(line, cell) && (!mark || this.markAt(cell) === mark));
  clue = ({ direction, at }) => this.scene[`${direction}s`][at].wanted;
  needs = (line) => this.clue(line) - this.inLine(line, "track").length;

  mark(cells, mark) {
    for (const cell of cells) this.marks.set(cellName(cell), mark);
  }

  join(one, other, holds = true) {
    this.sides.set(sideName(one, other), holds);
    if (holds) this.mark([one, other], "track");
  }

  assume({ about, cell, cells, holds }) {
    if (about === "cell") this.mark([cell], holds ? "track" : "empty");
    else this.join(cells[0], cells[1], holds);
  }

  reach(start, next) {
    const found = new Map([[cellName(start), start]]);
    for (const cell of found.values())
      for (const other of next(cell)) if (this.markAt(other)) found.set(cellName(other), other);
    return [...found.values()];
  }

  stretch = (cell) => this.reach(cell, this.joined);

  read({ id, args }) {
    expect(Object.keys(CHECKS), "a sentence with no check").toContain(id);
    CHECKS[id](this, args);
  }
}

const isClosed = (reader, cell) => reader.stretch(cell).every((each) => reader.joined(each).length === 2);
const piecesIn = ({ scene }) => scene.rows.reduce((sum, { wanted }) => sum + wanted, 0);
const fromA = (reader) => reader.stretch(reader.scene.ends[0].cell);

function fullLines(reader, lines, cells) {
  for (const line of lines) expect(reader.needs(line)).toBe(0);
  same(
    cells,
    reader.cells.filter(
      (cell) => reader.markAt(cell) === "blank" && lines.some((line) => reader.isIn(line, cell)),
    ),
  );
  reader.mark(cells, "empty");
}

const BROKEN = {
  "too many": (reader, { line, count }) => count === reader.clue(line) && reader.needs(line) < 0,
  "too few": (reader, { line, count }) =>
    count === reader.clue(line) && reader.needs(line) > reader.inLine(line, "blank").length,
  "dead end": (reader, { cell }) => reader.markAt(cell) === "track" && reader.ways(cell) < 2,
  blocked: (reader, { cell }) => reader.markAt(cell) === "track" && reader.ways(cell) !== 2,
  loop: (reader, { cell }) => isClosed(reader, cell),
  "early finish": (reader, { cell }) => isClosed(reader, cell) && fromA(reader).length < piecesIn(reader),
  "cut off": (reader, { area, count }) =>
    reader.looseEnds(area).length === count && reader.reach(area[0], reader.free).length === area.length,
};

const breaks = (reader, broken) =>
  expect(BROKEN[broken.rule](reader, broken), JSON.stringify(broken)).toBe(true);

function readAll(reader, messages) {
  for (const each of messages) reader.read(each);
}

function marksMade(reader, { kind, cells }) {
  for (const cell of cells)
    expect(reader.markAt(cell)).toMatch({ rails: "track", marks: /track|empty/ }[kind] ?? kind);
}

function pointedInto(reader, { cells }) {
  expect(names(reader.pointedInto())).toEqual(expect.arrayContaining(names(cells)));
  reader.mark(cells, "track");
}

function pointsInto(mark) {
  return (reader, { cell, neighbour: other }) => {
    expect(names(reader.joined(cell))).toContain(cellName(other));
    expect(reader.markAt(other)).toBe(mark);
  };
}

const laidAt = ({ scene }, { x, y }) => scene.cells[y * scene.size.width + x].laid;

export const CHECKS = {
  sentences: (reader, { parts }) => readAll(reader, parts),
  "tracks.nudgeLine": (reader, { line }) => same(reader.lit, reader.inLine(line)),
  "tracks.nudgeBlock": (reader, { from, to }) =>
    same(
      reader.lit,
      reader.cells.filter(({ x, y }) => x >= from.x && x <= to.x && y >= from.y && y <= to.y),
    ),
  "tracks.markFirst": pointedInto,
  "tracks.followRails": pointedInto,
  "tracks.mark"(reader, { cells, isTrack }) {
    for (const cell of cells) expect(reader.markAt(cell)).toBe(isTrack ? "track" : "empty");
  },
  "tracks.onlyWay"(reader, { cell, cells }) {
    for (const [at, from] of [cell, ...cells.slice(0, -1)].entries()) {
      expect(reader.joined(from)).toHaveLength(1);
      same(reader.free(from), [cells[at]]);
      reader.join(from, cells[at]);
    }
  },
  "tracks.twoSides"(reader, { cell, cells }) {
    expect([reader.markAt(cell), cells.length]).toEqual(["track", 2]);
    same(reader.free(cell), cells);
    for (const other of cells) reader.join(cell, other);
  },
  "tracks.fullLine"(reader, { line, count, cells }) {
    expect(count).toBe(reader.clue(line));
    fullLines(reader, [line], cells);
  },
  "tracks.fullLines": (reader, { lines, cells }) => fullLines(reader, lines, cells),
  "tracks.fillLine"(reader, { line, count, cells }) {
    expect([count, cells.length]).toEqual([reader.clue(line), reader.needs(line)]);
    same(cells, reader.inLine(line, "blank"));
    reader.mark(cells, "track");
  },
  "tracks.deadEnd"(reader, { cells, later }) {
    for (const cell of [...cells, ...later]) {
      expect(reader.ways(cell)).toBeLessThan(2);
      reader.mark([cell], "empty");
    }
  },
  "tracks.noLoop"(reader, { cells: [one, other] }) {
    expect(names(reader.stretch(one))).toContain(cellName(other));
    reader.join(one, other, false);
  },
  "tracks.noEarlyFinish"(reader, { cells: [one, other], count }) {
    const tried = reader.copy();
    tried.join(one, other);
    expect([isClosed(tried, one), piecesIn(tried) - fromA(tried).length]).toEqual([true, count]);
    reader.join(one, other, false);
  },
  "tracks.straightOn"(reader, { line, cell, cells }) {
    const crosses = (each) => reader.free(each).filter((other) => !reader.isIn(line, other)).length === 2;
    expect([reader.needs(line), reader.inLine(line, "blank").filter(crosses)]).toEqual([1, []]);
    same(reader.looseEnds(reader.inLine(line)), [cell]);
    reader.join(cell, cells[0]);
  },
  "tracks.lastPiece"(reader, { line, count, cells }) {
    expect([count, reader.needs(line)]).toEqual([reader.clue(line), 1]);
    const isSecond = (other) => reader.isIn(line, other) && reader.markAt(other) === "blank";
    for (const cell of cells)
      expect(reader.free(cell).filter((other) => !isSecond(other)).length).toBeLessThan(2);
    reader.mark(cells, "empty");
  },
  "tracks.lastGap"(reader, { line, needed, cell, neighbour: other }) {
    expect([reader.needs(line), reader.inLine(line, "blank").length]).toEqual([needed, needed + 1]);
    expect([reader.markAt(other), reader.ways(other)]).toEqual(["blank", 2]);
    expect(names(reader.free(other))).toContain(cellName(cell));
    reader.mark([cell], "track");
  },
  "tracks.cutOff"(reader, { cells }) {
    breaks(reader, { rule: "cut off", area: cells, count: 0 });
    reader.mark(cells, "empty");
  },
  "tracks.sealed": (reader, { cells }) => same(cells, reader.reach(cells[0], reader.free)),
  "tracks.parity"(reader, { area, gap, looseEnds }) {
    const exits = area.flatMap((cell) =>
      reader.free(cell).flatMap((other) => (names(area).includes(cellName(other)) ? [] : [cell, other])),
    );
    same(exits, gap);
    same(looseEnds, reader.looseEnds(area));
    reader.join(gap[0], gap[1], looseEnds.length % 2 === 1);
  },
  "tracks.whatIf"(reader, { supposed, steps, contradiction }) {
    const tried = reader.copy();
    tried.assume(supposed);
    readAll(tried, steps);
    breaks(tried, contradiction);
    reader.assume({ ...supposed, holds: !supposed.holds });
  },
  "tracks.guess": (reader, { statement }) => reader.assume(statement),
  "tracks.junction": (reader, { piece }) => expect(reader.joined(piece.cell).length).toBeLessThan(2),
  "tracks.wrongMarks": marksMade,
  "tracks.notForced": marksMade,
  "tracks.fatalMark": (reader, { cell }) => marksMade(reader, { kind: "marks", cells: [cell] }),
  "tracks.backThere": (reader, { step }) => reader.afterMove().read(step),
  "tracks.leadsTo"(reader, { steps, contradiction }) {
    readAll(reader, steps);
    breaks(reader, contradiction);
  },
  "tracks.contradiction": (reader, { contradiction }) => breaks(reader, contradiction),
  "tracks.pointsIntoEmpty": pointsInto("empty"),
  "tracks.pointsIntoPiece": (reader, { cell, neighbour: other }) =>
    expect([laidAt(reader, other).length === 1, reader.markAt(cell), reader.markAt(other)]).toEqual([
      false,
      "track",
      "track",
    ]),
  "tracks.runsOff": (reader, { cell }) =>
    expect(laidAt(reader, cell).map((side) => reader.markAt(neighbour(cell, side)))).toContain(undefined),
  "tracks.branches": (reader, { cell }) => expect(reader.joined(cell).length).toBeGreaterThan(2),
  "tracks.loop": (reader, { cell }) => breaks(reader, { rule: "loop", cell }),
  "tracks.earlyFinish"(reader, { count, lines }) {
    expect(piecesIn(reader) - fromA(reader).length).toBe(count);
    for (const line of lines) expect(reader.needs(line)).toBeGreaterThan(0);
  },
};
