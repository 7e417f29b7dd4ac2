import { describe, expect, it } from "vitest";
import { kinds } from "../../src/kinds/parts/engines.ts";
import { inEnglish } from "../../src/kinds/parts/english.ts";
import { renderCovers } from "../../src/kinds/parts/pictures.ts";
import { light } from "../../src/render/draw/theme.ts";
import { drawableName } from "../../src/render/node/font.ts";
import { renderStats } from "../../src/render/node/stats.ts";
import { changed, colourAt, coloursIn, decode, isWithin } from "./support.ts";

describe("a cover", () => {
  const draw = (kind, title = "Daily") => renderCovers(inEnglish, [{ kind, title, caption: title }]);

  it("differs for every kind", async () => {
    const covers = await Promise.all(kinds.map((kind) => draw(kind)));
    expect(new Set(covers.map((cover) => cover.toString("hex"))).size).toBe(kinds.length);
  });

  it("keeps long words clear of its picture", async () => {
    const cover = async (text) => decode(await draw(kinds[0], text));
    expect(
      isWithin(changed(await cover(""), await cover("W".repeat(500))), {
        x: 40,
        y: 0,
        width: 360,
        height: 360,
      }),
    ).toBe(true);
  });
});

describe("the stats card", () => {
  const card = {
    name: "Ada",
    today: "2026-03-11",
    days: new Map(),
    frozen: new Set(),
    streak: 3,
    longestStreak: 12,
    freezes: 1,
    points: 4200,
    puzzles: [{ title: "Tango", solved: 4, times: [{ level: "easy", best: "0:50", median: "1:40" }] }],
  };
  const drawn = async (changes) => decode(await renderStats(inEnglish, { ...card, ...changes }));
  const placeOf = async (date) => changed(await drawn({}), await drawn({ days: new Map([[date, 1]]) }));

  it("has a column for each week, from Monday, and nothing after today or long ago", async () => {
    const [sunday, monday, tuesday, mondayBefore] = await Promise.all(
      ["2026-03-08", "2026-03-09", "2026-03-10", "2026-03-02"].map(placeOf),
    );
    const pitch = tuesday.y - monday.y;
    expect(pitch).toBeGreaterThan(0);
    expect(tuesday.x).toBe(monday.x);
    expect(mondayBefore).toMatchObject({ x: monday.x - pitch, y: monday.y });
    expect(sunday).toMatchObject({ x: monday.x - pitch, y: monday.y + 6 * pitch });
    expect(await placeOf("2026-03-12")).toBeUndefined();
    expect(await placeOf("2025-03-11")).toBeUndefined();
  });

  it("shades a day by its solves, and marks a freeze", async () => {
    const place = await placeOf("2026-03-09");
    for (const [solved, shade] of [
      [1, 1],
      [3, 3],
      [9, 4],
    ]) {
      const picture = await drawn({ days: new Map([["2026-03-09", solved]]) });
      expect(colourAt(picture, place.x + 10, place.y + 10)).toBe(light[`heat${shade}`]);
    }
    expect(coloursIn(await drawn({ frozen: new Set(["2026-03-09"]) }), place)).toContain(light.deepBlue);
  });

  it.each([
    { streak: 4 },
    { longestStreak: 13 },
    { freezes: 2 },
    { points: 4201 },
    { puzzles: [{ ...card.puzzles[0], solved: 5 }] },
    { puzzles: [{ ...card.puzzles[0], times: [] }] },
    { puzzles: [{ ...card.puzzles[0], times: [{ level: "hard", best: "0:50", median: "1:40" }] }] },
    { puzzles: [{ ...card.puzzles[0], times: [{ level: "easy", best: "0:51", median: "1:40" }] }] },
    { puzzles: [{ ...card.puzzles[0], times: [{ level: "easy", best: "0:50", median: "1:41" }] }] },
  ])("shows %j", async (changes) => {
    expect(changed(await drawn({}), await drawn(changes))).toBeDefined();
  });

  it.each(["W".repeat(5000), `Z${"\u0301\u0316".repeat(50)}algo`, "two\nlines", "山田太郎", ""])(
    "keeps name %# inside its heading",
    async (name) => {
      const [plain, named] = [await drawn({}), await drawn({ name })];
      expect(isWithin(changed(plain, named), { x: 20, y: 0, width: plain.width - 40, height: 92 })).toBe(
        true,
      );
    },
  );

  it("refuses a day that is not a date", async () => {
    await expect(renderStats(inEnglish, { ...card, today: "Friday" })).rejects.toThrow(
      '"Friday" is not a date',
    );
  });
});

it.each([
  ["Zoë O’Neill", "Zoë O’Neill"],
  ["Дмитрий Ωμέγα", "Дмитрий Ωμέγα"],
  ["𝓐𝓭𝓪", "Ada"],
  ["\u202eSam\u200b\n", "Sam"],
  // Toto, a script so rare that the host is unlikely to lend a font for it.
  ["Sam \u{1e290} B", "Sam B"],
  ["\u{1e290}\u{1e291}\u{1e292} x", undefined],
  [" \u200b ", undefined],
])("draws the name %j as %j", (name, shown) => {
  expect(drawableName(name)).toBe(shown);
});
