// What a page fetches, and when, and what it does if a part fails to come.

import { join } from "node:path";
import { build } from "vite";
import { beforeAll, expect, test, vi } from "vitest";
import { packageRoot } from "../../src/shared/package-root.ts";
import { linkIn, useBoards } from "./boards.ts";
import { reachGrid } from "./driver.ts";
import { labelOf } from "./finger.ts";
import { DEVICE, inspect } from "./inspect.ts";

const { stage, open, visit } = useBoards();

const linkTo = async (kind, player = stage.member("Ada")) =>
  linkIn((await player.command(`${kind} daily`)).message);

/** What each script holds of each source file. A script's name is a hash of it, so these are the ones that are served. */
const sources = new Map();
beforeAll(async () => {
  // Vitest sets this to "test", which would give another build.
  vi.stubEnv("NODE_ENV", "production");
  const { output } = await build({ root: join(packageRoot, "src/web/client"), build: { write: false } });
  vi.unstubAllEnvs();
  for (const { fileName, modules = {} } of output) sources.set(fileName, Object.entries(modules));
});

async function fetchedBy(page) {
  await page.waitForLoadState("networkidle");
  const names = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const modules = [...new Set(names)]
    .flatMap((name) => /assets\/.*\.js$/.exec(name) ?? [])
    .flatMap((script) => sources.get(script))
    .filter(([, { renderedLength }]) => renderedLength > 0)
    .map(([id, { renderedExports }]) => ({
      path: id.replace(join(packageRoot, "src/"), ""),
      renderedExports,
    }));
  const named = (pattern) =>
    [...new Set(modules.flatMap(({ path }) => pattern.exec(path)?.[1] ?? []))].sort();
  return {
    folders: named(/^kinds\/(?!parts)(\w+)\//),
    languages: named(/^(?:messages(?:\/translations)?|kinds\/\w+\/words)\/([a-z]{2}(?:-[A-Z]+)?)\b/),
    tools: named(/^(scan\/.*|.*\/view\/(?:editor|read|sketch|form).*|web\/client\/tools\/.*)/),
    ofGenerators: modules.flatMap(({ path, renderedExports }) =>
      /solver\/generat/.test(path) ? renderedExports : [],
    ),
  };
}

test.each([
  ["tango", "de", ["binary", "tango"]],
  ["takuzu", "fr", ["binary", "takuzu"]],
  ["traintracks", "en", ["traintracks"]],
  ["maze", "pt-BR", ["maze", "walking"]],
])("a %s in %s gets no other puzzle or language, and no tool or generator", async (kind, locale, folders) => {
  const player = stage.member("Ada");
  player.user.locale = locale;
  const { page } = await open(player, `${kind} daily`);
  await page.locator(".tool").last().click();
  await page.locator(".hint").waitFor();
  expect(await fetchedBy(page)).toEqual({
    folders,
    languages: [locale],
    tools: [],
    ofGenerators: ["levelsAt"],
  });
});

test("a link's puzzle and its words are fetched while the game is, not after", async () => {
  const page = await visit("about:blank");
  const parts = [/assets\/tango-/, /assets\/tango\.en-/].map((part) => page.waitForResponse(part));
  await page.route(/api\/games/, (route) => Promise.all(parts).then(() => route.continue()));
  await page.goto(await linkTo("tango"), { waitUntil: "commit" });
  await reachGrid(page);
  expect(page.url()).toMatch(/#game=[\w-]+$/);
});

test("a link that names no puzzle, or the wrong one, opens its game", async () => {
  const link = await linkTo("maze");
  for (const hint of ["", "&kind=tango", "&kind=chess"]) {
    const page = await visit(link.replace("&kind=maze", hint));
    await reachGrid(page, /^Maze #/);
  }
});

test.each([
  ["engine", /assets\/maze-/],
  ["words", /assets\/maze\.en-/],
])("if a puzzle's %s cannot be fetched, the page says so, and comes back by itself", async (_, part) => {
  const page = await visit("about:blank", { ...DEVICE, serviceWorkers: "block" });
  await page.route(part, (route) => route.abort());
  await page.goto(await linkTo("maze"));
  await page.getByRole("alert").getByText("could not be loaded").waitFor();
  await page.unroute(part);
  await reachGrid(page, /^Maze #/);
});

test("the page does not wait for ever on a puzzle that never comes", async () => {
  const page = await visit("about:blank");
  await page.clock.install();
  await page.route(/assets\/maze-/, () => {});
  await page.goto(await linkTo("maze"), { waitUntil: "commit" });
  await expect
    .poll(() => page.clock.fastForward("00:30").then(() => page.getByRole("alert").allTextContents()))
    .toEqual([expect.stringContaining("could not be loaded")]);
});

test("Back and Forward pass between games of two puzzles", async () => {
  const { page, finger, press, blanks } = await open(stage.member("Ada"), "tango daily");
  const [[cell]] = blanks;
  await finger.tap(cell);
  await press("All puzzles");
  await press(/^Maze/);
  await reachGrid(page, /^Maze #/);
  await page.reload();
  await reachGrid(page, /^Maze #/);
  await page.evaluate(() => history.go(-2));
  await expect.poll(() => labelOf(page, cell)).toContain("sun");
  await page.evaluate(() => history.go(2));
  await expect.poll(() => labelOf(page, "a1")).toContain("you are here");
});

test("moves left unsent in one puzzle go out from another's page, which does not fetch it", async () => {
  const ada = stage.member("Ada");
  const { page, finger, route, stored } = await open(ada, "maze daily");
  const tango = await linkTo("tango", ada);
  await stage.restart(async () => {
    await finger.drag(...route.slice(0, 4));
    await page.getByText("not sent yet").waitFor();
    await page.goto("about:blank");
  });
  expect((await stored()).moves).toEqual([]);
  await page.goto(tango);
  await expect.poll(async () => (await stored()).moves).not.toEqual([]);
  expect((await fetchedBy(page)).folders).toEqual(["binary", "tango"]);
});

test("with eight puzzles, a small phone's first screen shows the day and four of them, and nothing is too wide", async () => {
  const { page, press } = await open(stage.member("Ada"), "tango daily", {}, DEVICE);
  await page.route(/api\/home/, async (route) => {
    const home = await (await route.fetch()).json();
    const again = home.dailies.map((each, index) => ({ ...each, state: index % 2 ? "gave up" : "solved" }));
    await route.fulfill({ json: { ...home, dailies: [...home.dailies, ...again] } });
  });
  await press("All puzzles");
  await page.locator(".daily").nth(7).waitFor();
  await inspect(page, "home-of-eight");
  for (const size of [DEVICE.viewport, { width: 360, height: 640 }]) {
    await page.setViewportSize(size);
    const { y, height } = await page.locator(".daily").nth(3).boundingBox();
    expect(y + height).toBeLessThan(size.height);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
  }
});
