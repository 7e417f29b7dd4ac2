// What only a real process shows.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { packageRoot } from "../../src/shared/package-root.ts";
import { DAILYGRID } from "../support/processes.ts";

const start = (...args) =>
  spawn(process.execPath, [DAILYGRID, ...args], {
    cwd: packageRoot,
    stdio: ["ignore", "pipe", "pipe"],
  });

test.each([
  [["--version"], 0, manifest.version],
  [["tango", "solve", "--help"], 0, "Example:"],
  [["--help", "--lang", "de"], 0, "Ein Discord-Bot zum Selbsthosten"],
  [["tango", "grids", "--help", "--lang", "de"], 0, '(Standard: "1")'],
  [["tango", "solve", "--jsn"], 2, "unknown option '--jsn'"],
  [["kakuro"], 2, "unknown command 'kakuro'"],
  [
    ["tango", "chek", "..../..../..../...."],
    2,
    "unknown command 'chek'. Use solve, new, check, hint, drill or grids",
  ],
  [["maze"], 2, "Commands:"],
  [["maze", "solve", "2x2:1111110101111111010111111"], 1, "It has no solution."],
])("%j exits %i", async (args, status, said) => {
  const child = start(...args);
  const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  expect([code, out + err]).toEqual([status, expect.stringContaining(said)]);
});

test("it stops quietly when its reader leaves", async () => {
  const child = start("maze", "new", "--count", "1000000");
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
});

test("help that nobody reads ends quietly too", async () => {
  const child = start("tango", "solve", "--help");
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
});
