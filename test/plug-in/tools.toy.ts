// The page's tools among eight puzzles, of which the toys have neither an editor nor a picture reader.

import { expect, test } from "vitest";
import { KIND_NAMES } from "../../src/kinds/index.ts";
import { kindNamed } from "../../src/kinds/parts/engines.ts";
import { reachGrid } from "../browser/driver.ts";
import { inspect } from "../browser/inspect.ts";
import { useSite } from "../browser/site.ts";

const { open } = useSite();
const { code } = kindNamed("latin").examples;
const linkTo = (tool) => `#${new URLSearchParams({ code, [tool]: "latin" })}`;

async function expectNoToyIn(page) {
  const offered = await page.locator("body").ariaSnapshot();
  expect(offered).toContain("Tango");
  expect(offered).not.toContain("Latin");
}

test("the editor does not offer the toy, and says so of its address or its link", async () => {
  const { page, press, says } = await open("#edit");
  await says("Clues");
  await expectNoToyIn(page);
  await press("New");
  await inspect(page, "eight-new");
  await page.getByLabel("Or paste a code").fill(new URL(linkTo("play"), page.url()).href);
  await press("Load it");
  await says("The editor can't make or change Latin puzzles.");

  await page.goto(new URL(linkTo("edit"), page.url()).href);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await says("The editor can't make or change Latin puzzles.");
  await press("Play");
  await reachGrid(page, /^Latin/);
});

test("nor do the picture reader and the camera", async () => {
  const { page, says } = await open("#read");
  await says("Choose a picture");
  await expectNoToyIn(page);
  for (const tool of ["read", "camera"])
    await (await open(`#${tool}=latin`)).says("from a picture. Give its code");
});

test("a booklet of every puzzle is made as it is first offered", async () => {
  const { page, press, says } = await open("#print=all");
  expect(
    Number(await page.getByLabel("How many of each").inputValue()) * KIND_NAMES.length,
  ).toBeLessThanOrEqual(24);
  await press("Make the pages");
  await says("with the answers at the end");
});

test("the toy gets the keyboard and a backward tap with no gestures of its own, and its result fits", async () => {
  const { page, finger } = await open(linkTo("play"));
  await reachGrid(page);
  const { move } = kindNamed("latin").decode(code).value.solve().solution;
  const [name] = move.split(" ");
  const cell = page.getByRole("gridcell", { name: new RegExp(`^${name},`) });
  const blank = await cell.getAttribute("aria-label");
  for (const [key, label] of [
    ["2", `${name}, 2`],
    ["Shift+Enter", `${name}, 1`],
    ["Backspace", blank],
  ]) {
    await cell.press(key);
    await expect.poll(() => cell.getAttribute("aria-label")).toContain(label);
  }
  for (const [at, digit] of move.split(", ").map((change) => change.split(" ")))
    await finger.tap(at, Number(digit));
  await page.getByRole("button", { name: /^New/ }).waitFor();
  await inspect(page, "eight-result");
});
