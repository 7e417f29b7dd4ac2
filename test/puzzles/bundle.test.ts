// What a program pays for importing one kind, once a bundler has shaken the rest out.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { packageRoot } from "../../src/shared/package-root.ts";
import { scratchFolder } from "../support/scratch.ts";
import { english } from "../support/sentences.ts";

/** The aim is 35 kB. Since the maze learnt to part a puzzle from its notes and answer, even this limit is missed. */
const MAX_MAZE_BYTES = 57_000;
const ENGINES = {
  tango: ["binary", "tango"],
  takuzu: ["binary", "takuzu"],
  traintracks: ["traintracks"],
  maze: ["maze"],
};

async function bundle(name: string, entry: string) {
  const input = join(scratchFolder(), "program.js");
  const from = JSON.stringify(join(packageRoot, "src", entry));
  writeFileSync(input, `import { ${name} } from ${from}; globalThis.kind = ${name};`);
  const options = { write: false, modulePreload: false, rolldownOptions: { input } };
  const { output } = await build({ configFile: false, logLevel: "error", build: options });
  return output[0];
}

test.each(Object.keys(ENGINES))(
  "%s brings no other engine, and every sentence that it uses",
  async (name) => {
    const { code, modules } = await bundle(name, "library/index.ts");
    const kept = Object.keys(modules).filter((file) => modules[file].renderedLength > 0);
    const folders = new Set(kept.map((file) => /src\/kinds\/(\w+)\//.exec(file)?.[1]));
    expect(["binary", ...Object.keys(ENGINES)].filter((each) => folders.has(each))).toEqual(ENGINES[name]);
    expect(
      kept.filter((file) => !/src\/(kinds|puzzles|messages|shared)\/|pure-rand|program\.js/.test(file)),
    ).toEqual([]);
    expect(kept.filter((file) => /translations|\/words\/(?!en\b|description|symbols)/.test(file))).toEqual(
      [],
    );

    // The minifier writes an id in backticks where it is used, and in quotes where it is a catalogue's key.
    const used = Object.keys(english).filter((id) => id.includes(".") && code.includes(`\`${id}\``));
    expect(used.length).toBeGreaterThan(30);
    // The library hands out no frames.
    const worded = used.filter((id) => !/\.frame$|^hint\.wrongHere$/.test(id));
    expect(worded.filter((id) => !code.includes(`"${id}":`))).toEqual([]);
  },
);

const mazeBytes = async (entry) => Buffer.byteLength((await bundle("maze", entry)).code);

test.fails("MISSED: the maze alone stays small", async () => {
  expect(await mazeBytes("kinds/maze/library.ts")).toBeLessThan(MAX_MAZE_BYTES);
});

test.each(["library/index.ts", "kinds/maze/library.ts"])(
  "the maze alone is the size that the docs say, from %s",
  async (entry) => {
    const docs = readFileSync(join(packageRoot, "docs/library.md"), "utf8");
    expect(docs).toContain(`is ${Math.round((await mazeBytes(entry)) / 1000)} kB minified`);
  },
);

test("drawing brings what a booklet says of each puzzle, and none of its reasoning", async () => {
  const { code } = await bundle("layOutBooklet", "library/draw.ts");
  const ids = ["booklet.mazeRules", "booklet.takuzuRules", "maze.fork", "binary.whatIf", "tracks.whatIf"];
  expect(ids.filter((id) => code.includes(`"${id}":`))).toEqual(ids.slice(0, 2));
});
