import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { queensSample } from "../../scripts/scan/queens-samples.ts";
import { drawSample, isRight, ownSample } from "../../scripts/scan/samples.ts";
import { zipSample } from "../../scripts/scan/zip-samples.ts";
import { renderBoard } from "../../src/kinds/parts/pictures.ts";
import { scan } from "../../src/kinds/parts/readers.ts";
import { puzzleOf, solutionLines } from "../../src/kinds/parts/readings.ts";
import { queens } from "../../src/kinds/queens/index.ts";
import { tango } from "../../src/kinds/tango/index.ts";
import { renderSolution } from "../../src/library/scan-node.ts";
import { placeOfCell } from "../../src/scan/index.ts";
import { decodePicture } from "../../src/scan/node/index.ts";
import { correction } from "../../src/scan/overlay.ts";
import { orThrow } from "../../src/shared/errors.ts";

const KINDS = ["tango", "takuzu", "traintracks", "maze"];
const TANGO = "...MM./.S..../....../....../....M./.SS...:a3=b3,a4xa5,e4xf4,f2=f3";

const read = async (bytes, options?) => scan(orThrow(await decodePicture(bytes)), options);

async function expectRead({ bytes, truth }) {
  const reading = orThrow(await read(bytes));
  expect(isRight(reading, truth), `${reading.code} for ${truth.code}`).toBe(true);
  return reading;
}

describe.each(KINDS)("%s", (kind) => {
  test.each(["light", "dark"])("is read from our own %s board", async (theme) => {
    const { doubts } = await expectRead(await ownSample(kind, theme, "test"));
    expect(doubts).toEqual([]);
  });

  test.each(["screenshot", "photo"])("is read from a %s in a made-up style", async (capture) => {
    await expectRead(drawSample(kind, capture, "test"));
  });
});

describe.each([
  ["queens", queensSample],
  ["zip", zipSample],
])("%s", (kind, sample) => {
  test.each(["light", "dark"])("is read from our own %s board", async (theme) => {
    const { doubts } = await expectRead(await ownSample(kind, theme, "test"));
    expect(doubts).toEqual([]);
  });

  test.each(["2", "3"])("is read with its marks from a screenshot in a made-up style (%s)", async (seed) => {
    await expectRead(sample(seed));
  });
});

test("a solved Zip's path is not taken for a maze's walls", () => expectRead(zipSample("46")));

test("another game's coloured cells are not taken for a Queens' regions", async () => {
  const board = (code) => renderBoard(orThrow(queens.parse(code)).board());
  for (const code of [
    "ABBBCB/BDBBBB/BBEBBB/BBBFBB/BBBBCB/BEBBBF",
    "ABBBCB/BDBBBB/BBBBBB/BBBEBB/BBBBBB/BBBBBF",
  ])
    expect((await read(await board(code))).ok, code).toBe(false);
});

test("Train Tracks is read from a picture that lies on its side", async () => {
  const { bytes, truth } = await ownSample("traintracks", "light", "sideways");
  await expectRead({ bytes: await sharp(bytes).rotate(90).toBuffer(), truth });
});

test("the player's marks come apart from the givens, a wrong one too", async () => {
  const puzzle = orThrow(tango.parse(TANGO));
  const played = puzzle.board(["a1 S", "a2 M", "c4 M", "d4 M", "f6 S"]);
  const reading = orThrow(await read(await renderBoard(played)));
  expect(reading).toMatchObject({ kind: "tango", code: TANGO, status: "unique" });
  expect(puzzleOf(reading).board([reading.marks]).position).toBe(played.position);
});

test("a puzzle that does not solve is shown, with a warning", async () => {
  const code = TANGO.replace("...MM.", "......");
  const reading = orThrow(await read(await renderBoard(orThrow(tango.parse(code)).board())));
  expect(reading.code).toBe(code);
  expect(reading.solution).toBeUndefined();
  expect(reading.doubts[0].message.id).toBe("scan.doubt.unsound");
});

test("the solution is drawn in a photo's empty cells, and nowhere outside its grid", async () => {
  const pixels = orThrow(await decodePicture(drawSample("takuzu", "photo", "test").bytes));
  const reading = orThrow(scan(pixels));
  const drawn = orThrow(await decodePicture(await renderSolution(pixels, reading)));
  function changedIn([a, , c]) {
    let changed = 0;
    const [x, y, reach] = [(a.x + c.x) / 2, (a.y + c.y) / 2, Math.hypot(a.x - c.x, a.y - c.y) / 6];
    for (let row = Math.round(y - reach); row < y + reach; row++) {
      for (let column = Math.round(x - reach); column < x + reach; column++) {
        const at = 4 * (row * pixels.width + column);
        if (drawn.data[at] !== pixels.data[at]) changed++;
      }
    }
    return changed > 0;
  }
  const { size, cells } = puzzleOf(reading).board().scene();
  const cellAt = (index) => ({ x: index % size.width, y: Math.floor(index / size.width) });
  expect(cells.map((_, index) => changedIn(placeOfCell(reading, cellAt(index))))).toEqual(
    cells.map(({ given }) => !given),
  );
  expect(changedIn(placeOfCell(reading, { x: 2, y: -1 }))).toBe(false);
});

describe("no puzzle is found", () => {
  test.each(["1", "2", "3"])("in another game's grid (%s)", async (seed) => {
    const { bytes } = drawSample("none", "screenshot", seed);
    expect(await read(bytes)).toMatchObject({ message: { id: "scan.noPuzzle" } });
  });

  test("of the kind that was asked for", async () => {
    const { bytes } = await ownSample("tango", "light", "test");
    expect(await read(bytes, { kind: "maze" })).toMatchObject({ message: { id: "scan.noSuchPuzzle" } });
  });

  test.each([
    [1, 1],
    [1, 5000],
    [5000, 1],
  ])("in a blank picture of %ix%i", (width, height) => {
    expect(scan({ width, height, data: new Uint8Array(4 * width * height) }).ok).toBe(false);
  });
});

test("the answer on a picture frames a wrong mark, and draws nothing over a right one", async () => {
  const reading = orThrow(
    await read(await renderBoard(orThrow(tango.decode(TANGO)).board(["a1 S", "b1 S"]))),
  );
  const colours = (x) => {
    const [from, , to] = placeOfCell(reading, { x, y: 0 });
    const isInCell = ({ x, y }) => x > from.x && x < to.x && y > from.y && y < to.y;
    return solutionLines(reading).flatMap(({ points, colour }) => (points.every(isInCell) ? colour : []));
  };
  const RED = correction({ x: 0, y: 0 }).colour;
  expect([colours(0), colours(1).includes(RED), colours(2).includes(RED)]).toEqual([[], true, false]);
  expect(colours(2)).not.toEqual([]);
});
