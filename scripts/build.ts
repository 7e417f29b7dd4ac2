// Builds dist/ afresh. With --if-stale, it leaves a build that is current.
import { execSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { isBuildCurrent, STAMP } from "./build-stamp.ts";
import { bundleCommandLine } from "./bundle-cli.ts";
import { buildLegalPages } from "./legal-pages.ts";

const run = (command: string) => execSync(command, { stdio: "inherit" });

async function build(): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  writeFileSync(`${STAMP}-soon`, "");
  run("tsc");
  await bundleCommandLine();
  chmodSync("dist/bin/dailygrid.js", 0o755);
  run("tsc -p src/playground/page");
  cpSync("src/playground/page/static", "dist/src/playground/page", { recursive: true });
  run("vite build src/web/client");
  buildLegalPages();
  renameSync(`${STAMP}-soon`, STAMP);
}

if (!process.argv.includes("--if-stale") || !isBuildCurrent()) await build();
