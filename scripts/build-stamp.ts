// Tells whether dist/ is a whole build of the sources as they are now.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../src/shared/package-root.ts";
import { LEGAL_PAGES } from "../src/web/page.ts";

/** Only a build that succeeded leaves this file. It was written as that build began. */
export const STAMP = "dist/.built";

const FOLDERS = ["bin", "commands", "src"];
const FILES = [
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "scripts/build.ts",
  "scripts/bundle-cli.ts",
  "scripts/legal-pages.ts",
  ...LEGAL_PAGES.map((name) => `docs/${name}.md`),
];

export function isBuildCurrent(root = packageRoot): boolean {
  const began = statSync(join(root, STAMP), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const inside = (folder: string) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
  // A deletion changes its folder, and a copy that keeps an old modification time still has a new ctime.
  return [...FILES, ...FOLDERS, ...FOLDERS.flatMap(inside)].every(
    (path) => statSync(join(root, path)).ctimeMs < began,
  );
}
