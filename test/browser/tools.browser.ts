// The tools on the bot's own address, where the spoiler guard applies.
import { expect, test } from "vitest";
import { kindNamed } from "../../src/kinds/parts/engines.ts";
import { useBoards } from "./boards.ts";
import { DEVICE, inspect } from "./inspect.ts";
import { handsOn } from "./site.ts";

const { stage, open, visit } = useBoards();

const addressOf = (tool, code) => `${stage.web.publicUrl}/#${new URLSearchParams({ code, [tool]: "tango" })}`;

test("with no link, the tools work on anything but a live puzzle", async () => {
  const { puzzle } = await open(stage.member("Ada"), "tango daily");
  const { page, press, says } = handsOn(await visit(`${stage.web.publicUrl}/`, DEVICE));
  await says("For today's puzzles");
  await inspect(page, "visitor-home");

  await page.goto(addressOf("play", puzzle.code));
  await says("a puzzle that others are still playing");
  await press("Open it in the editor");
  await page.getByRole("grid").waitFor();
  await says("a puzzle that others are still playing");
  for (const name of ["Solution", "Hint", "Play"])
    expect(await page.getByRole("button", { name }).getAttribute("aria-disabled")).toBe("true");
  await page.goto(addressOf("print", puzzle.code));
  await press("Make the pages");
  await says("a puzzle that others are still playing");

  const { code } = kindNamed("tango").examples;
  await page.goto(addressOf("edit", code));
  await says("It has one solution");
  await press("Share");
  expect(await page.getByLabel("To post it as a challenge").inputValue()).toBe(
    `/tango challenge code:${code}`,
  );
  await inspect(page, "editor-challenge");
  await press("Close");
  await press("Hint");
  await page.locator(".hint").waitFor();
});

test("a daily loads none of the tools, and a player's game from the editor is kept by the bot", async () => {
  const { page, press, finger } = await open(stage.member("Ada"), "tango daily");
  await page.waitForLoadState("networkidle");
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loaded.filter((name) => /Tools|standalone|threads|pictures|puzzles/.test(name))).toEqual([]);

  await press("All puzzles");
  await page.getByRole("link", { name: "Puzzle editor" }).click();
  await finger.mark("a1 S");
  await page.getByText("It has several solutions").waitFor();
  await press("Play");
  await page.getByText("Restart").waitFor();
  await press("All puzzles");
  await page.getByRole("button", { name: "Tango 6x6" }).waitFor();
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":game:"))),
  ).toEqual([]);
});
