// Which language the page speaks. `inspect.ts` holds each screen to the smallest phone in all of them.

import { expect, test } from "vitest";
import { KIND_NAMES } from "../../src/kinds/index.ts";
import { LANGUAGES, loadLanguage } from "../../src/kinds/parts/languages.ts";
import { useBoards } from "./boards.ts";
import { PHONE } from "./finger.ts";
import { useSite } from "./site.ts";

const boards = useBoards();
const site = useSite();

const [de, fr] = [await loadLanguage("de"), await loadLanguage("fr")];

function linkFor(locale: string, command: string) {
  const player = boards.stage.member("Ada");
  player.user.locale = locale;
  return boards.open(player, command);
}

test.each([
  ["en-GB", "en"],
  ["de", "de"],
  ["es-419", "es"],
  ["fr", "fr"],
  ["pt-BR", "pt-BR"],
])("a daily for Discord's %s loads only its own words, in under 150 kB", async (locale, language) => {
  const { page } = await linkFor(locale, "tango daily");
  await page.evaluate(() => document.fonts.ready);
  await page.waitForLoadState("networkidle");
  const loaded = await page.evaluate(() =>
    performance.getEntries().map(({ name, transferSize = 0 }) => ({ name, transferSize })),
  );
  expect(LANGUAGES.filter((each) => loaded.some(({ name }) => name.includes(`/assets/${each}-`)))).toEqual([
    language,
  ]);
  expect(loaded.reduce((sum, { transferSize }) => sum + transferSize, 0)).toBeLessThan(150_000);
});

test("a daily fetches the name of every puzzle, and the rules of its own alone", async () => {
  const { page } = await linkFor("de", "tango daily");
  await page.waitForLoadState("networkidle");
  const scripts = await page.evaluate(() => {
    const names = performance.getEntriesByType("resource").map(({ name }) => name);
    return Promise.all(
      names.filter((name) => name.endsWith(".js")).map(async (name) => (await fetch(name)).text()),
    );
  });
  const having = (id) => KIND_NAMES.filter((kind) => scripts.some((text) => text.includes(de(id, { kind }))));
  expect([having("kind.title"), having("kind.rules")]).toEqual([KIND_NAMES, ["tango"]]);
});

test("a language that is chosen in the menu outlasts a reload, and the bot's own", async () => {
  const { page, press } = await linkFor("de", "maze daily");
  await press(de("page.menu"));
  await page.getByLabel(de("page.language")).selectOption("fr");
  await page.getByLabel(fr("page.showClock")).waitFor();
  await page.reload();
  await page.getByLabel(fr("page.language")).selectOption("en");
  await expect.poll(() => page.title()).toBe("Maze #526");
});

test("the site speaks the browser's language, and can change it offline", async () => {
  const { page, says } = await site.open("", { ...PHONE, locale: "de-AT" });
  await says(de("home.more"));
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await page.context().setOffline(true);
  await page.getByLabel(de("page.language")).selectOption("fr");
  await says(fr("home.more"));
});
