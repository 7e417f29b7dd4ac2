// Looks that the made-up styles do not draw, each on a plain sheet.
import { describe, expect, test } from "vitest";
import { drawBinary } from "../../scripts/scan/draw/binary.ts";
import { drawMaze } from "../../scripts/scan/draw/maze.ts";
import { Sheet } from "../../scripts/scan/draw/sheet.ts";
import { randomStyle, UNSEEN_FONTS } from "../../scripts/scan/draw/style.ts";
import { drawTracks } from "../../scripts/scan/draw/tracks.ts";
import { isRight } from "../../scripts/scan/samples.ts";
import { maze } from "../../src/kinds/maze/index.ts";
import { scan } from "../../src/kinds/parts/readers.ts";
import { puzzleOf } from "../../src/kinds/parts/readings.ts";
import { takuzu } from "../../src/kinds/takuzu/index.ts";
import { tango } from "../../src/kinds/tango/index.ts";
import { traintracks } from "../../src/kinds/traintracks/index.ts";
import { seededRandom } from "../../src/puzzles/core/random.ts";
import { cellsOf, middleOf } from "../../src/scan/grid/grid.ts";
import { decodePicture } from "../../src/scan/node/index.ts";
import { orThrow } from "../../src/shared/errors.ts";
import { square } from "../../src/shared/grid.ts";

const PLAIN = {
  bleed: 0,
  page: "white",
  paper: "white",
  shade: "#eeebe7",
  ink: "black",
  line: "#999",
  lineWidth: 0.025,
  borderWidth: 0.025,
  cells: "ruled",
};

function sheetOf(size, cellPixels, style = {}) {
  const random = seededRandom("looks");
  return new Sheet(
    size,
    cellPixels,
    { ...randomStyle(random, UNSEEN_FONTS, false), ...PLAIN, ...style },
    random,
  );
}

const read = async (sheet, bytes = sheet.canvas.toBuffer("image/png")) =>
  scan(orThrow(await decodePicture(bytes)));

const generate = (kind, side) =>
  orThrow(kind.generate(square(side), orThrow(kind.levelsAt(square(side)))[0], seededRandom("looks")));

const solvedCells = (puzzle) => {
  const { cells } = puzzle.board([puzzle.solve().solution.move]).scene();
  return cellsOf(puzzle.size).map((cell, index) => ({ ...cells[index], cell }));
};

const filledIn = (board) => board.scene().cells.filter(({ value }) => value === 0 || value === 1).length;

describe("a Takuzu", () => {
  const puzzle = generate(takuzu, 8);
  const truth = { kind: "takuzu", code: puzzle.code, swappable: true };
  const played = solvedCells(puzzle).filter(({ given }, index) => given || index % 5 === 0);

  test.each([
    ["discs with a pip", (sheet, colour) => sheet.disc({ x: 0, y: 0 }, 0.41, colour, "black"), 0.09],
    ["coloured cells with a badge", (sheet, colour) => sheet.tile(0.48, 0, colour), 0.18],
  ])("of %s on its givens keeps the player's marks apart", async (_, paint, badge) => {
    const sheet = sheetOf(puzzle.size, 50, { paper: "#aaa", line: "#555" });
    sheet.grid();
    for (const { cell, value, given } of played) {
      sheet.at(middleOf(cell), () => {
        paint(sheet, value ? "black" : "white");
        if (given) sheet.tile(badge, 0, "#888");
      });
    }
    const reading = orThrow(await read(sheet));
    expect(isRight(reading, truth)).toBe(true);
    expect(filledIn(puzzleOf(reading).board([reading.marks]))).toBe(played.length);
  });

  test.each([
    ["round cells", ["#38d", "#e44", "#ddd"], 0.44],
    ["a tint that leaves its blanks less grey than its blues", ["#689", "#e83", "#eca"], 0.05],
  ])("is read with %s", async (_, [zero, one, blank], rounding) => {
    const sheet = sheetOf(puzzle.size, 50);
    for (const { cell, value, given } of solvedCells(puzzle))
      sheet.at(middleOf(cell), () => sheet.tile(0.44, rounding, given ? [zero, one][value] : blank));
    const reading = orThrow(await read(sheet));
    expect(isRight(reading, truth)).toBe(true);
    expect(reading.doubts.flatMap(({ cells }) => cells)).toEqual([]);
  });

  test("may give only ones", async () => {
    const code = "1...../.1..11/....../...1.1/1..11./......";
    const sheet = sheetOf(square(6), 50);
    sheet.grid();
    for (const { cell } of orThrow(takuzu.parse(code)).clues().givens)
      sheet.text("1", middleOf(cell), 0.5, "black");
    expect(orThrow(await read(sheet)).code).toBe(code);
  });
});

describe("a played Tango", () => {
  // With only four givens, a highlight hides which paper is theirs, and the reading says that it is in doubt.
  const puzzle = orThrow(tango.decode("M....S/....../.M..M./M....M/.M..M./.M..S.:b2=c2,d2=e2"));
  function drawn(cellPixels, style) {
    const sheet = sheetOf(puzzle.size, cellPixels, style);
    drawBinary(sheet, { symbols: solvedCells(puzzle), signs: puzzle.clues().signs }, "sun and moon");
    return sheet;
  }

  test.each([0, 2, 5])("is read with row %i highlighted", async (row) => {
    const sheet = drawn(70);
    sheet.context.fillStyle = "#0a66c218";
    sheet.context.fillRect(0, row, 6, 1);
    const { code, doubts } = orThrow(await read(sheet));
    const hasGiven = puzzle.clues().givens.some(({ cell }) => cell.y === row);
    // With no given in the row, nothing shows which of its papers is the plain one.
    if (hasGiven) expect(code).toBe(puzzle.code);
    else expect(doubts.flatMap(({ cells }) => cells).filter(({ y }) => y === row)).toHaveLength(6);
  });

  test("is read when compression has broken up its faint lines", async () => {
    const sheet = drawn(36, { line: "#eeeeee" });
    const reading = orThrow(await read(sheet, sheet.canvas.toBuffer("image/jpeg", 60)));
    expect(reading.code).toBe(puzzle.code);
  });
});

test("Train Tracks is read with its counts close to a heavy border", async () => {
  const puzzle = generate(traintracks, 8);
  const { columns, rows, pieces } = puzzle.clues();
  const sheet = sheetOf(puzzle.size, 50, { line: "black", borderWidth: 0.09 });
  drawTracks(sheet, {
    pieces: pieces.map((piece) => ({ ...piece, given: true })),
    crosses: [],
    dots: [],
    labels: [],
  });
  for (const [x, count] of columns.entries())
    sheet.text(String(count), { x: x + 0.5, y: -0.45 }, 0.58, "black");
  for (const [y, count] of rows.entries()) sheet.text(String(count), { x: 8.4, y: y + 0.5 }, 0.58, "black");
  expect(orThrow(await read(sheet)).code).toBe(puzzle.code);
});

describe("a maze", () => {
  const puzzle = generate(maze, 10);
  const expectRead = async (sheet, ends) =>
    expect(isRight(orThrow(await read(sheet)), { kind: "maze", code: puzzle.code, ends })).toBe(true);

  test("is read with a picture against its corner", async () => {
    const sheet = sheetOf(puzzle.size, 50, { printed: true });
    const ends = drawMaze(sheet, puzzle.clues());
    sheet.disc({ x: -0.45, y: -0.45 }, 0.8, "#666");
    await expectRead(sheet, ends);
  });

  test.each([
    ["hairline walls and large cells", "white", 1 / 85, 85],
    ["thick walls in the page's own colour", "black", 0.5, 40],
  ])("is read with %s", async (_, page, width, cellPixels) => {
    const sheet = sheetOf(puzzle.size, cellPixels, { page });
    const { context } = sheet;
    context.fillStyle = "white";
    context.fillRect(0, 0, 10, 10);
    context.lineCap = "square";
    for (const { cell, side } of puzzle.clues().walls) {
      const end = { x: cell.x + 1, y: cell.y + 1 };
      sheet.line(side === "E" ? { ...end, y: cell.y } : { ...end, x: cell.x }, end, "black", width);
    }
    context.strokeRect(0, 0, 10, 10);
    const ends = [
      { x: 0, y: 9 },
      { x: 9, y: 4 },
    ];
    for (const end of ends) sheet.disc(middleOf(end), 0.24, "#f66");
    await expectRead(sheet, ends);
  });
});

test("noughts and crosses on a large grid is refused", async () => {
  const sheet = sheetOf(square(8), 50);
  sheet.grid();
  for (const [y, row] of ["XXXO", "OOOX", "XOXX", "OOOX"].entries())
    for (const [x, letter] of [...row].entries())
      sheet.text(letter, { x: x + 2.5, y: y + 2.5 }, 0.5, "black");
  expect(await read(sheet)).toMatchObject({ message: { id: "scan.noPuzzle" } });
});
