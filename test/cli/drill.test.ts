import { expect, test } from "vitest";
import { KIND_NAMES } from "../../src/kinds/index.ts";
import { run } from "./run.ts";

test.each(KIND_NAMES)("%s lists its techniques, and `hint` takes a drill as it is printed", async (kind) => {
  const { json: listed } = await run([kind, "drill", "--json"]);
  for (const each of listed)
    expect(each).toEqual({
      technique: expect.any(String),
      level: expect.stringMatching(/^(easy|medium|hard|expert)$/),
      text: expect.stringMatching(/^[A-Z].*\.$/),
    });

  for (const { technique } of [listed[0], listed.at(-1)]) {
    const asked = [kind, "drill", technique, "--count", "2", "--seed", "class", "--json"];
    const { json: drills } = await run(asked);
    expect(new Set(drills.map(({ code }) => code)).size).toBe(2);
    expect((await run(asked)).json).toEqual(drills);
    for (const drill of drills) {
      expect(Object.keys(drill)).toEqual(["code", "position", "technique"]);
      const { json } = await run([kind, "hint", drill.code, drill.position, "--json"]);
      expect(json).toMatchObject([{ technique, corrects: false }]);
    }
  }
});

test.each([
  [["Equal", "Pair"], "equal pair"],
  [["what-if"], "what if"],
  [["Lücke", "--lang", "de"], "gap"],
])("%j names a technique", async (words, technique) => {
  expect((await run(["tango", "drill", ...words, "--json"])).json).toMatchObject([{ technique }]);
});

test("a person is shown the board and its code", async () => {
  expect((await run(["tango", "drill", "gap"])).out).toMatch(/^Drill: gap\s.*\nCode: [SM./]{41}:/s);
  expect((await run(["tango", "drill"])).out).toContain("gap (easy)\n  Three alike may not");
});

test("an unknown technique is bad input, and the others are named", async () => {
  expect(await run(["queens", "drill", "x-wing", "--json"])).toMatchObject({
    status: 2,
    json: [{ error: expect.stringContaining('no lesson on "x-wing". Choose from: last place, overlap,') }],
  });
});
