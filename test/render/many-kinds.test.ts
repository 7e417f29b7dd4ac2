// Pictures that show every puzzle, when there are more than today's.
import { describe, expect, it, vi } from "vitest";
import { kinds } from "../../src/kinds/parts/engines.ts";
import { inEnglish } from "../../src/kinds/parts/english.ts";
import { painterOf } from "../../src/kinds/parts/painters.ts";
import { renderCovers } from "../../src/kinds/parts/pictures.ts";
import { layOutBooklet, PRINT_STYLE } from "../../src/render/draw/booklet/layout.ts";
import { Pen } from "../../src/render/draw/pen.ts";
import { layoutOf } from "../../src/render/draw/picture.ts";
import { drawPost } from "../../src/render/node/post.ts";
import { renderStats } from "../../src/render/node/stats.ts";
import { orThrow } from "../../src/shared/errors.ts";
import { changed, daily, decode } from "./support.ts";

const PHONE = { width: 360, height: 640 };
const some = (count) => Array.from({ length: count }, (_, index) => kinds[index % kinds.length]);
const heightOnPhone = ({ width, height }) => (height * PHONE.width) / width;

const card = (changes) => ({
  name: "Ada",
  today: "2026-03-11",
  days: new Map(),
  frozen: new Set(),
  streak: 3,
  longestStreak: 12,
  freezes: 1,
  points: 4200,
  puzzles: [],
  ...changes,
});

describe.each([5, 8])("with %i puzzles", (count) => {
  it("a post's grids leave room on a phone for its buttons, under captions that can be read", () => {
    const grids = some(count).map((kind) => ({ scene: daily(kind).board().scene(), title: "Caption" }));
    const write = vi.spyOn(Pen.prototype, "write");
    const picture = drawPost(painterOf, { number: 1, heading: ["Monday", "4", "easy"], grids });
    const types = write.mock.calls.flatMap(([text, , { size }]) => (text === "Caption" ? size : []));
    write.mockRestore();
    expect(heightOnPhone(picture)).toBeLessThan(0.7 * PHONE.height);
    expect(types).toHaveLength(count);
    for (const type of types) expect((type * PHONE.width) / picture.width).toBeGreaterThan(12);
  });

  it("its covers are as large as four are, and no taller than wide", async () => {
    const covers = (length) => some(length).map((kind) => ({ kind, title: "Title", caption: "Caption" }));
    const [four, all] = await Promise.all(
      [4, count].map(async (length) => decode(await renderCovers(inEnglish, covers(length)))),
    );
    expect(all.width).toBe(four.width);
    expect(all.height).toBeLessThanOrEqual(all.width);
  });

  it("the stats card fits a phone", async () => {
    const puzzles = Array(count).fill({
      title: "Title",
      solved: 4,
      times: [{ level: "easy", best: "0:50", median: "1:40" }],
    });
    const picture = await decode(await renderStats(inEnglish, card({ puzzles })));
    expect(heightOnPhone(picture)).toBeLessThan(PHONE.height);
  });

  it.each([undefined, 9])("a booklet's rules leave its cells their least size, at %s a page", (perPage) => {
    // Each is a kind of its own, drawn by the painter of the one that it copies.
    const copied = (name) => name.replace(/\d/, "");
    const puzzles = some(count).map((kind, index) => {
      const puzzle = daily(kind);
      const board = (moves) => ({
        scene: () => ({ ...puzzle.board(moves).scene(), kind: `${kind.name}${index}` }),
      });
      return { ...puzzle, board };
    });
    const copyOf = (name) => ({
      ...painterOf(copied(name)),
      printedRules: () => ({ id: "kind.rules", args: { kind: name } }),
    });
    const pages = orThrow(layOutBooklet(copyOf, [...puzzles, ...puzzles], { perPage, paper: "letter" }));
    const sheets = pages.filter(({ answers }) => !answers);
    expect(sheets.flatMap(({ figures }) => figures)).toHaveLength(2 * count);
    for (const { explained, figures } of sheets) {
      expect(explained.length).toBeLessThanOrEqual(4);
      expect(new Set(explained.map(({ scene }) => scene.kind))).toEqual(
        new Set(figures.map(({ scene }) => scene.kind)),
      );
      for (const { scene, area } of figures) {
        const { unit, width } = layoutOf(copyOf(scene.kind), scene, PRINT_STYLE);
        const millimetres = (((unit * area.width) / width) * 25.4) / 72;
        expect(millimetres).toBeGreaterThanOrEqual(copyOf(scene.kind).printedCell.min);
      }
    }
  });
});

it("the calendar's key says when its darkest shade stands for more than four", async () => {
  const [four, five, eight] = await Promise.all(
    [4, 5, 8].map(async (solved) =>
      decode(await renderStats(inEnglish, card({ days: new Map([["2026-03-09", solved]]) }))),
    ),
  );
  expect(changed(four, five)?.width).toBeLessThanOrEqual(30);
  expect(changed(five, eight)).toBeUndefined();
});
