import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kinds } from "../../src/kinds/parts/engines.ts";
import { run, scratchFolder } from "./run.ts";

const TAKUZU = "...1/..../10../1.1.";
const MAZE = "2x2:1111110101101011000111111";

async function printed(args, input = "", folder = scratchFolder()) {
  const file = join(folder, "week.pdf");
  const result = await run(["print", "--out", file, "--json", ...args], { input });
  return {
    ...result,
    ...result.json[0],
    files: readdirSync(folder),
    pdf: () => readFileSync(file, "latin1"),
  };
}

test("a booklet is vectors and embedded text, on the paper that was asked for", async () => {
  const args = "Tango,maze train tracks --count 2 --level easy --size 6 --per-page 2 --paper Letter".split(
    " ",
  );
  const { status, puzzles, pdf } = await printed(args);
  expect(status).toBe(0);
  expect(puzzles.map(({ kind, level }) => `${level} ${kind}`)).toEqual(
    ["tango", "tango", "maze", "maze", "traintracks", "traintracks"].map((kind) => `easy ${kind}`),
  );
  expect(pdf().match(/\/MediaBox \[.*?\]/g)).toEqual(Array(4).fill("/MediaBox [0 0 612 792]"));
  expect(pdf()).toMatch(/^%PDF-.*\/FontFile2/s);
  expect(pdf()).not.toContain("/Subtype /Image");
});

test("a seed gives the puzzles that it gives to new, which can also be piped in as text or JSON", async () => {
  const flags = ["--count", "2", "--seed", "friday"];
  const [text, json] = [await run(["maze", "new", ...flags]), await run(["maze", "new", ...flags, "--json"])];
  const made = json.json.map(({ code, level }) => ({ kind: "maze", code, level }));
  for (const [args, input] of [
    [["maze", ...flags], ""],
    [[], text.out],
    [["maze"], json.out],
    [[], json.out],
    [["--lang", "pt-BR"], (await run(["maze", "new", ...flags, "--lang", "pt-BR"])).out],
  ])
    expect((await printed(args, input)).puzzles).toEqual(made);
});

test("codes of mixed kinds are told apart", async () => {
  const input = `\ufeff${kinds.map(({ examples }) => examples.code).join("\r\n\r\n")}`;
  expect((await printed([], input)).puzzles.map(({ kind }) => kind)).toEqual(kinds.map(({ name }) => name));
});

test("a maze in JSON keeps its own ends", async () => {
  const usual = await printed([], JSON.stringify({ code: MAZE }));
  const moved = await printed([], JSON.stringify({ code: MAZE, from: [1, 0], to: "0,0" }));
  expect(moved.pdf()).not.toBe(usual.pdf());
});

test("what the file held is kept, unless it was the same booklet", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "week.pdf"), "my notes");
  const first = await printed([], TAKUZU, folder);
  expect(readFileSync(first.kept, "utf8")).toBe("my notes");
  expect((await printed([], TAKUZU, folder)).kept).toBeUndefined();
  expect((await printed([], MAZE, folder)).files).toEqual(["week.old-1.pdf", "week.old-2.pdf", "week.pdf"]);
});

test.each([
  ["", "", 2, "Name what to print"],
  ["kakuro", "", 2, '"kakuro" is not a kind'],
  ["tango --count 0", "", 2, "from 1 to 500"],
  ["tango maze --count 251", "", 2, "at most 500 puzzles"],
  ["tango --per-page two", "", 2, "from 1 to 12"],
  ["tango --paper a5", "", 2, "a4 or letter"],
  ["maze tango --size 7", "", 2, "7x7"],
  ["tango --title \u{13000}\u{1fb95}", "", 2, "font has no"],
  ["tango --out week.png", "", 2, "must end in .pdf"],
  ["maze --count 1 --out no/such/week.pdf", "", 2, "its folder does not exist"],
  ["takuzu", `${TAKUZU}\n\n01/0`, 2, "Line 3 cannot be printed"],
  ["", "hello", 2, "Name one kind"],
  ["takuzu", "..../..../..../....", 2, "several solutions"],
  ["", "2x2:1111110101111111010111111", 1, "It has no solution"],
])("print %s with %j exits %i and saves nothing", async (args, input, status, error) => {
  expect(await printed(args.split(" ").filter(Boolean), input)).toMatchObject({
    status,
    error: expect.stringContaining(error),
    files: [],
  });
});

test("several levels are shared out in order, and make one sheet with its answers behind it", async () => {
  const week = await printed(["tango", "--level", "Easy, medium", "--level", "hard", "--count", "7"]);
  expect(week.puzzles.map(({ level }) => level).join(" ")).toBe("easy easy medium medium hard hard hard");
  expect(week.pdf().match(/\/MediaBox/g)).toHaveLength(2);
  expect((await printed(["maze", "--level", "easy,hard"])).puzzles).toHaveLength(2);
  expect((await printed(["maze", "--level", "easy,hard", "--count", "1"])).error).toContain("at least 2");
  expect((await printed(["maze", "--level", "easy,hrad"])).error).toContain('"hrad"');
});
