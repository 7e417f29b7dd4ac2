import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { Progress } from "../../src/cli/new.ts";
import { inEnglish } from "../../src/kinds/parts/english.ts";
import { generate, kinds, maze } from "../../src/library/index.ts";
import { run, scratchFolder, screen } from "./run.ts";

test.each(kinds.map((kind) => [kind.name, kind]))(
  "a seed gives the same %s puzzles, as it does in the library",
  async (name, kind) => {
    const args = [name, "new", "--level", "Easy", "--seed", "monday", "--count", "3", "--json"];
    const { json } = await run(args);
    expect((await run(args)).json).toEqual(json);
    expect(new Set(json.map(({ code }) => code)).size).toBe(3);
    const puzzle = generate(kind, { level: "easy", seed: "monday" }).value;
    expect(json[0]).toEqual({ code: puzzle.code, level: "easy", ...puzzle.solve().solution.written });
  },
);

test("without a seed, each run differs", async () => {
  expect((await run(["maze", "new"])).out).not.toBe((await run(["maze", "new"])).out);
});

test("a count avoids repeats until the puzzles run out", async () => {
  const { json } = await run(["maze", "new", "2x3", "--count", "20", "--seed", "few", "--json"]);
  const codes = json.map(({ code }) => code);
  const distinct = [...new Set(codes)];
  expect(codes).toHaveLength(20);
  expect(distinct.length).toBeGreaterThan(3);
  expect(codes.slice(0, distinct.length)).toEqual(distinct);
});

test("a maze reads back as it is printed, new or solved", async () => {
  const made = await run(["maze", "new", "12", "x", "9", "--seed", "back"]);
  const [, code] = /Code: (.*)/.exec(made.out);
  const solved = await run(["maze", "solve"], { input: made.out });
  expect([made.out, solved.out].map((text) => maze.parse(text).value.code)).toEqual([code, code]);
});

test.skipIf(process.platform === "win32")(
  "a picture goes down a named pipe, and leaves it a pipe",
  async () => {
    const pipe = join(scratchFolder(), "pipe");
    execFileSync("mkfifo", [pipe]);
    const [picture] = await Promise.all([readFile(pipe), run(["maze", "new", "4", "--png", pipe])]);
    expect([picture.toString("latin1", 1, 4), statSync(pipe).isFIFO()]).toEqual(["PNG", true]);
  },
);

test("several pictures are numbered", async () => {
  const folder = scratchFolder();
  await run(["maze", "new", "4", "--count", "2", "--png", join(folder, "small.png")]);
  expect(readdirSync(folder)).toEqual(["small-1.png", "small-2.png"]);
});

test.each([
  [["4", "--level", "hard"], "4x4 is too small for the hard level."],
  [["1001"], "Each side must be 2 to 1000"],
  [["--level", "evil"], '--level takes easy, medium, hard or expert, not "evil".'],
  [["--count", "0"], "--count takes a whole number"],
  [["--count", "1.5"], "--count takes a whole number"],
  [["--png", "no/such/folder.png"], "its folder does not exist"],
])("%j is bad input", async (args, problem) => {
  expect(await run(["maze", "new", ...args, "--json"])).toMatchObject({
    status: 2,
    json: [{ error: expect.stringContaining(problem) }],
  });
});

test.each([
  [true, 1000, true],
  [true, 100, false],
  [false, 1000, false],
])("on a terminal (%s), after %i ms, there is a progress bar: %s", (isTTY, elapsed, shown) => {
  vi.useFakeTimers();
  const stderr = screen({ isTTY, columns: 80 });
  const progress = new Progress({ stderr, env: {} }, inEnglish, 10);
  vi.advanceTimersByTime(elapsed);
  progress.show(4);
  progress.hide();
  vi.useRealTimers();
  expect(stderr.text.includes("4 of 10")).toBe(shown);
});
