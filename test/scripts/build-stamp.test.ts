import { mkdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { isBuildCurrent, STAMP } from "../../scripts/build-stamp.ts";
import { scratchFolder } from "../support/scratch.ts";

const SOURCES =
  "bin/a.ts commands/a.ts src/deep/a.ts scripts/build.ts scripts/bundle-cli.ts scripts/legal-pages.ts docs/privacy.md docs/terms.md package.json package-lock.json tsconfig.json";

function write(path: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, "text");
}

function restoreOldCopy(path: string) {
  write(path);
  utimesSync(path, 1, 1);
}

test.each([
  ["an edit", write, "src/deep/a.ts", false],
  ["a new file", write, "commands/b.ts", false],
  ["a deletion", rmSync, "src/deep/a.ts", false],
  ["an old copy put back", restoreOldCopy, "bin/a.ts", false],
  ["new terms", write, "docs/terms.md", false],
  ["other packages", write, "package-lock.json", false],
  ["a build that failed", rmSync, STAMP, false],
  ["a new test", write, "test/a.test.ts", true],
])("whether a build is current after %s", async (_, change, path, isCurrent) => {
  const root = scratchFolder();
  for (const source of SOURCES.split(" ")) write(join(root, source));
  // A file system's clock moves in steps of some milliseconds.
  const isCurrentOnceBuilt = () => {
    write(join(root, STAMP));
    return isBuildCurrent(root);
  };
  await expect.poll(isCurrentOnceBuilt, { interval: 2 }).toBe(true);
  change(join(root, path));
  expect(isBuildCurrent(root)).toBe(isCurrent);
});
