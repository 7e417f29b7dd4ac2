import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium, type Page, type Response } from "playwright-core";
import { tango } from "../../src/library/index.ts";
import { orThrow } from "../../src/shared/errors.ts";
import { cellAt, cellName } from "../../src/shared/grid.ts";
import { packageRoot } from "../../src/shared/package-root.ts";

/** How long to wait for anything on a page. It is meant for a slow machine that is busy with other work. */
export const PATIENCE = 90_000;

/** The first of these programs that is installed. */
export function onPath(names: string[], advice: string): string {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on the PATH. On Debian: ${advice}`);
  return found;
}

export function launchChromium(args: string[] = []) {
  const executablePath = onPath(
    ["chromium", "chromium-browser", "google-chrome"],
    "apt-get install chromium",
  );
  return chromium.launch({ executablePath, args });
}

/** Runs the built `dailygrid playground` in a new folder, on a free port. */
export async function runBuiltPlayground(env: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "dailygrid-playground-"));
  const child = spawn(
    process.execPath,
    [join(packageRoot, "dist/bin/dailygrid.js"), "playground", "--port", "0"],
    {
      cwd: folder,
      env: { ...process.env, DATA_DIR: "data", ...env },
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  const exit = once(child, "exit").finally(() => rmSync(folder, { recursive: true, force: true }));
  const lines: string[] = [];
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => {
      const address = /ready at (\S+)/.exec(line)?.[1];
      if (address) resolve(address);
      else lines.push(line);
    });
    void exit.then(() => reject(new Error(`The playground ended before it was ready.\n${lines.join("\n")}`)));
  });
  return {
    url,
    folder,
    /** The warnings and errors that the bot has logged. */
    logged: lines,
    async stop(): Promise<number> {
      child.kill("SIGTERM");
      return (await exit)[0];
    },
  };
}

export const newest = (page: Page) => page.locator(".message").last();

export const buttonOf = (page: Page, name: string | RegExp) => newest(page).getByRole("button", { name });

/** Presses a button of the newest message, and waits for the bot's answer. */
export async function press(page: Page, name: string | RegExp): Promise<void> {
  await buttonOf(page, name).first().click();
  await page.locator("[aria-busy]").waitFor({ state: "detached" });
}

export async function type(page: Page, line: string): Promise<void> {
  await page.getByRole("combobox", { name: "Command" }).fill(line);
  await page.keyboard.press("Enter");
}

export const activityOf = (page: Page) => page.frameLocator("#activity iframe");

/** Waits for a game's grid, and on the way presses Start if its player is new to the puzzle. */
export async function reachGrid(scope: Pick<Page, "getByRole" | "locator">, name?: RegExp): Promise<void> {
  const start = scope.locator(".start footer button");
  const grid = scope.getByRole("grid", { name });
  await start.or(grid).waitFor();
  if (await start.isVisible()) await start.click();
  await grid.waitFor();
}

/** Presses the latest button that plays a puzzle. A post of many gives only their names. */
export const pressPlay = (page: Page, name: string) =>
  page
    .getByRole("button", { name: new RegExp(`^\\W*(Play )?${name}$`) })
    .last()
    .click();

/** Presses the latest Tango button, and gives the puzzle that the Activity opens. */
export async function launchTango(page: Page) {
  const hasClues = async (response: Response) =>
    /\/api\/games\/[\w-]+(\/start)?$/.test(response.url()) && "code" in (await response.json());
  const loaded = page.waitForResponse(hasClues, { timeout: PATIENCE });
  await pressPlay(page, "Tango");
  await reachGrid(activityOf(page), /^Tango/);
  const { code } = await (await loaded).json();
  return orThrow(tango.parse(code));
}

const SUN = 1;

/** Fills the Activity's first cells, or all of them, by touch. */
export async function tapInSolution(
  page: Page,
  puzzle: Awaited<ReturnType<typeof launchTango>>,
  count?: number,
) {
  const verdict = puzzle.solve();
  if (!("solution" in verdict)) throw new Error("The puzzle has no solution.");
  const { cells } = puzzle.board([verdict.solution.move]).scene();
  for (const [index, { value, given }] of cells.slice(0, count).entries()) {
    const name = new RegExp(`^${cellName(cellAt(puzzle.size, index))},`);
    const box = given ? null : await activityOf(page).getByRole("gridcell", { name }).boundingBox();
    for (let taps = value === SUN ? 1 : 2; box && taps > 0; taps--)
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  }
}

export const leaveActivity = (page: Page) => page.getByRole("button", { name: "Leave Activity" }).click();
