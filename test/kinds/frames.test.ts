// Every link of a hint, read against the picture that is shown with it.
import { describe, expect, test } from "vitest";
import { kinds } from "../../src/kinds/parts/engines.ts";
import { inEnglish } from "../../src/kinds/parts/english.ts";
import { seededRandom } from "../../src/puzzles/core/random.ts";
import { illustrateFrame } from "../../src/render/draw/index.ts";
import { orThrow } from "../../src/shared/errors.ts";
import { cellAt, indexOf, neighbour, OPPOSITE, SIDES } from "../../src/shared/grid.ts";
import { candidatesIn, housesOf, isOpen, linesOf, rangeTo, unitsOf } from "./plain-steps.ts";

/** `FRAME_SAMPLE=20` tries so many puzzles of each level. */
const SAMPLE = Number(process.env.FRAME_SAMPLE ?? 3);

const within = (part, whole) => part.every((each) => whole.includes(each));
const isOneOf = (groups, cells) =>
  groups.some((group) => group.length === cells.length && within(group, cells));

// Each is given the scenes `before` and `after` the link is drawn, its cells by their places, and its arguments.

function binary({ before, after, cells, evidence, broken, says, direction, symbol }) {
  const { size, signs } = after;
  const value = Number(symbol === "sun" || symbol === "1");
  const line = linesOf(size)
    .slice(...(direction === "row" ? [0, size.height] : [size.height]))
    .find((each) => within(each, evidence) && within([...cells, ...broken], each));
  const tally = (scene, wanted) => line.filter((at) => scene.cells[at].value === wanted).length;
  const valueAt = (cell) => after.cells[indexOf(size, cell)].value;
  const signsOn = (some) =>
    signs.filter(({ between }) => between.some((cell) => some.includes(indexOf(size, cell))));
  const isKept = ({ between: [a, b], same }) =>
    ![a, b].map(valueAt).includes(undefined) && (valueAt(a) === valueAt(b)) === same;
  const makesThree = (cell) =>
    linesOf(size).some(
      (each) =>
        each.includes(cell) &&
        each
          .map((at) => (at === cell ? 1 - value : (before.cells[at].value ?? ".")))
          .join("")
          .includes(`${1 - value}`.repeat(3)),
    );
  if (says !== "conclude" && !cells.every((at) => after.cells[at].value === value)) return false;
  return {
    sign: () => signsOn(cells).some(isKept),
    "three alike": () => cells.every(makesThree),
    count: () => tally(before, 1 - value) >= line.length / 2,
    "equal pair": () => signsOn(cells).some(({ same }) => same),
    "impossible combination": () => tally(before, 1 - value) === line.length / 2 - 1,
    "breaks three alike": () => broken.length >= 3 && broken.every((at) => after.cells[at].value === value),
    "breaks count": () => tally(after, value) > line.length / 2,
    "breaks sign": () => signsOn(broken).some(({ defied }) => defied),
    "breaks shortage": () => within(broken, line),
    "breaks distinct lines": () => broken.length === 2 * (direction === "row" ? size.width : size.height),
  }[says]?.();
}

/** `memory` has the candidates that earlier links took away. */
function sudoku({ before, cells, outlined, broken, evidence, says, digits }, memory) {
  memory.gone ??= [];
  const houses = housesOf(before.size);
  const candidates = candidatesIn(before).map((all, at) =>
    all.filter((digit) => !memory.gone.includes(`${at} ${digit}`)),
  );
  const placesIn = (area) => area.filter((at) => candidates[at].some((digit) => digits.includes(digit)));
  const sees = (a, b) => houses.some((house) => within([a, b], house));
  function strike(holds, struck = digits) {
    memory.gone.push(...cells.flatMap((at) => struck.map((digit) => `${at} ${digit}`)));
    return holds;
  }
  return {
    "only place": () => isOneOf(houses, outlined) && within(placesIn(outlined), cells),
    "only digit": () => within(candidates[cells[0]], digits),
    "fits only": () => isOneOf(houses, outlined) && within(placesIn(outlined), cells),
    fish: () => within(placesIn(outlined), cells),
    "holds only": () => cells.length === digits.length && cells.every((at) => within(candidates[at], digits)),
    "nowhere else": () => strike(isOneOf(houses, outlined) && within([...cells, ...evidence], outlined)),
    "not in those": () => strike(within([...cells, ...evidence], outlined)),
    "nothing else": () =>
      strike(
        evidence.length === digits.length && within(cells, evidence),
        rangeTo(10).filter((digit) => !digits.includes(digit)),
      ),
    pivot: () => within(candidates[cells[0]], digits),
    wing: () => sees(cells[0], evidence[0]) && within(candidates[cells[0]], digits),
    "sees both": () => strike(cells.every((at) => evidence.every((wing) => sees(at, wing)))),
    "no digit": () => candidates[broken[0]].length === 0,
    "no place": () => isOneOf(houses, broken) && placesIn(broken).length === 0,
    conclude: () => strike(true),
  }[says]?.();
}

function queens({ before, cells, outlined, evidence, broken, says, count }) {
  const units = unitsOf(before);
  const placesIn = (area) => area.filter((at) => isOpen(before.cells[at]));
  function attacks(a, b) {
    const [one, other] = [a, b].map((at) => cellAt(before.size, at));
    return units.some((unit) => within([a, b], unit)) || Math.hypot(one.x - other.x, one.y - other.y) < 2;
  }
  const leavesNoPlace = () =>
    isOneOf(units, outlined) && cells.every((at) => placesIn(outlined).every((place) => attacks(at, place)));
  return {
    "last place": () => isOneOf(units, outlined) && within(placesIn(outlined), cells),
    overlap: leavesNoPlace,
    blocking: leavesNoPlace,
    confinement: () =>
      within(placesIn(outlined), evidence) && units.filter((unit) => within(unit, outlined)).length >= count,
    "none to spare": () => within([...cells, ...evidence], outlined),
    "no room": () => isOneOf(units, broken) && placesIn(broken).length === 0,
  }[says]?.();
}

function traintracks({ before, after, frame, cells, outlined, broken, says, count, direction }) {
  const { size, rows, columns } = before;
  function lineOf(area) {
    const at = linesOf(size).findIndex((line) => isOneOf([line], area));
    const tally = (mark) => area.filter((cell) => before.cells[cell].mark === mark).length;
    expect(at < size.height ? "row" : "column").toBe(direction);
    return { left: [...rows, ...columns][at].wanted - tally("track"), free: tally("blank") };
  }
  function isLooseEnd(at) {
    const facing = (side) =>
      before.cells[indexOf(size, neighbour(cellAt(size, at), side))]?.rails.includes(OPPOSITE[side]);
    return before.cells[at].rails.length === 1 || SIDES.some(facing);
  }
  const hasEnds = (isOdd) => () => {
    const ends = frame.numbered.slice(0, -1).map((cell) => indexOf(size, cell));
    return (
      ends.length === count && count % 2 === Number(isOdd) && within(ends, outlined) && ends.every(isLooseEnd)
    );
  };
  const are = (mark) => cells.every((at) => after.cells[at].mark === mark);
  return {
    "full line": () => lineOf(outlined).left === 0 && are("empty"),
    "fill line": () => lineOf(outlined).left === lineOf(outlined).free && are("track"),
    "last piece": () => lineOf(outlined).left === 1 && are("empty"),
    "straight on": () => lineOf(outlined).left === 1 && are("track"),
    "one to spare": () => lineOf(outlined).free - lineOf(outlined).left === 1,
    "dead end": () => are("empty"),
    "only way": () => are("track"),
    "one gap": () =>
      frame.numbered.length === count &&
      frame.gap.filter((cell) => outlined.includes(indexOf(size, cell))).length === 1,
    "odd ends": hasEnds(true),
    "even ends": hasEnds(false),
    "breaks too many": () => lineOf(broken).left < 0,
    "breaks too few": () => lineOf(broken).left > lineOf(broken).free,
  }[says]?.();
}

function zip({ after, cells, says }) {
  const placesOf = (pair) => pair.map((cell) => indexOf(after.size, cell));
  const links = [
    ...after.trail.slice(1).map((cell, at) => ({ cells: [after.trail[at], cell], sign: "-" })),
    ...after.notes,
  ];
  const signs = links.filter((link) => within(placesOf(link.cells), cells)).map(({ sign }) => sign);
  const isJoinedUp = (at) =>
    new Set(
      links
        .filter(({ sign, cells }) => sign !== "x" && placesOf(cells).includes(at))
        .flatMap(({ cells }) => placesOf(cells)),
    ).size > (placesOf([after.numbers[0], after.numbers.at(-1)]).includes(at) ? 1 : 2);
  const areJoinedUp = () => cells.every(isJoinedUp);
  return {
    "two exits": areJoinedUp,
    "all forced": areJoinedUp,
    "no loop": areJoinedUp,
    "number order": areJoinedUp,
    suppose: () => signs.includes("~"),
    "suppose not": () => signs.includes("x"),
    conclude: () => signs.includes("-"),
    "conclude not": () => signs.includes("x"),
  }[says]?.();
}

const CLAIMS = { tango: binary, takuzu: binary, sudoku, queens, traintracks, zip };

/** Along the way that hints lead, and with a slip at each point. */
function* boardsOf(puzzle, random) {
  for (let board = puzzle.board(); !board.solved; board = board.after([board.hint().move])) {
    yield board;
    const pad = board.pad();
    const cell = cellAt(puzzle.size, random.below(puzzle.size.width * puzzle.size.height));
    const slip = pad.type === "arrows" ? pad.moves[random.pick(SIDES)] : pad.key(cell).move;
    if (slip) yield board.after([slip]);
  }
}

describe.each(kinds.filter(({ name }) => name in CLAIMS))("$name", (kind) => {
  test.each(["hard", "expert"])(
    "each link of a %s hint is short, names no cell, and is true of its picture",
    (level) => {
      const random = seededRandom(level);
      const untrue = [];
      let checked = 0;
      for (let made = 0; made < SAMPLE; made++) {
        const puzzle = orThrow(kind.generate(kind.sizes.usual, level, random));
        const placesOf = (cells = []) => cells.map((cell) => indexOf(puzzle.size, cell));
        for (const board of boardsOf(puzzle, random)) {
          const { frames = [], corrects } = board.hint() ?? {};
          const memory = {};
          for (const [at, frame] of frames.entries()) {
            const text = inEnglish(frame.message);
            const undrawn = illustrateFrame(board, frames.with(at, { ...frame, move: undefined }), at).board;
            const seen = {
              ...frame.message.args,
              frame,
              before: undrawn.scene(),
              after: illustrateFrame(board, frames, at).board.scene(),
              ...Object.fromEntries(
                ["cells", "evidence", "outlined", "broken"].map((part) => [part, placesOf(frame[part])]),
              ),
            };
            const holds = seen.says && CLAIMS[kind.name](seen, memory);
            if (holds) checked++;
            const isSound = !frame.move || undrawn.play(frame.move).ok;
            const isLong = text.length > 125 || /\b[a-z]\d/.test(text);
            if (holds === false || !isSound || isLong)
              untrue.push(`${puzzle.code} at ${board.position}, link ${at}: ${text}`);
          }
          // Whatever a supposition drew is rubbed out, and what is left is no mistake.
          if (frames.length > 0 && !corrects)
            expect(illustrateFrame(board, frames, frames.length - 1).board.hint()?.corrects ?? false).toBe(
              false,
            );
        }
      }
      expect(untrue).toEqual([]);
      expect(checked).toBeGreaterThan(SAMPLE);
    },
  );
});
