// A screen is a view of its address: Back, Forward, reload and a pasted link, on the site and at the bot's address.

import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { kindNamed } from "../../src/kinds/parts/engines.ts";
import { orThrow } from "../../src/shared/errors.ts";
import { useBoards } from "./boards.ts";
import { reachGrid } from "./driver.ts";
import { labelOf } from "./finger.ts";
import { DEVICE } from "./inspect.ts";
import { handsOn, useSite } from "./site.ts";

const SMALL_PHONE = { ...DEVICE, viewport: { width: 360, height: 640 } };
const { code } = kindNamed("tango").examples;
const TRACKS = "54-14134544-54234341-48EW.53NE";
const [firstMark] = orThrow(kindNamed("tango").decode(code)).solve().solution.move.split(", ");
const linkTo = (tool, kind = "tango", puzzle = code) =>
  `#${new URLSearchParams({ code: puzzle, [tool]: kind })}`;

/** What tells one screen from another: its headings, its chosen tabs, and whether it has a board to play on. */
const screenOf = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("h1, dialog[open] h2, .heading [aria-pressed=true], [role=grid]")]
      .map((each) => each.role ?? each.textContent)
      .join(" | "),
  );

/** Presses its way to a screen, and then goes Back, Forward and reloads, twice over. It ends where it began. */
async function thereAndBack({ page, press }, buttons: string[], there: RegExp) {
  await expect.poll(() => screenOf(page)).not.toBe("");
  const here = await screenOf(page);
  for (const name of buttons) await press(name);
  const isThere = () => expect.poll(() => screenOf(page)).toMatch(there);
  const isHere = () => expect.poll(() => screenOf(page)).toBe(here);
  await isThere();
  for (const reloads of [false, true]) {
    if (reloads) await page.reload();
    await isThere();
    if (reloads && process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${await screenOf(page)}.png`) });
    await page.goBack();
    await isHere();
    await page.goForward();
  }
  await isThere();
  await page.goBack();
  await isHere();
}

describe("on the site", () => {
  const site = useSite();
  const open = (address = "") => site.open(address, SMALL_PHONE);

  test("Back from each dialog and tab of the editor leads to the puzzle", async () => {
    const editor = await open(linkTo("edit", "traintracks", TRACKS));
    await thereAndBack(editor, ["New"], /Another puzzle/);
    await thereAndBack(editor, ["Share"], /Share this puzzle/);
    await thereAndBack(editor, ["Counts"], /\| Counts/);
    await thereAndBack(editor, ["Solution"], /\| Solution$/);
    await thereAndBack(editor, ["Solution", "Steps"], /\| Steps$/);
  });

  test("closing a dialog in any way leaves nothing for Back to open again, and undoes no edit", async () => {
    const { page, press, finger, field } = await open();
    await press("Puzzle editor");
    await finger.mark("a1 S");
    for (const close of [
      () => press("Close"),
      () => page.keyboard.press("Escape"),
      () => page.touchscreen.tap(180, 5),
    ]) {
      await press("Share");
      await close();
      await expect.poll(() => field("show")).toBe(null);
      expect(await labelOf(page, "a1")).toContain("sun");
      expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Share");
    }
    await press("New");
    await page.getByLabel("Or paste").fill(code);
    await press("Load it");
    await expect.poll(() => field("code")).toBe(code);
    await page.goBack();
    await page.locator(".home").waitFor();
  });

  test("an open editor takes a link, and Undo brings back the draft that release 2 kept", async () => {
    const { page, press, says, field } = await open();
    const draft = JSON.stringify(`code=${TRACKS}&picture=1790000000000&edit=traintracks`);
    await page.evaluate((kept) => localStorage.setItem("dailygrid:editor", kept), draft);
    await press("Puzzle editor");
    await says("Train Tracks 8x8");
    await page.goto(new URL(linkTo("edit"), page.url()).href);
    await says("Tango 4x4");
    await press("Share");
    expect(await page.getByLabel("Its code").inputValue()).toBe(code);
    await press("Close");
    await press("Undo");
    await expect.poll(() => field("code")).toBe(TRACKS);
  });

  test("a game has a link to send, and its own address opens the puzzle in another browser", async () => {
    const player = await open(linkTo("play"));
    await player.press("Start");
    await player.finger.mark(firstMark);
    await thereAndBack(player, ["Rules and settings", "Share this puzzle"], /Share this puzzle/);
    const address = player.page.url();
    await player.page.goForward();
    const link = await player.page.getByLabel("A link that opens it").inputValue();
    expect(new URL(link).hash).toBe(linkTo("play"));

    const friend = await open(address);
    await friend.press("Start");
    expect(await labelOf(friend.page, firstMark.split(" ")[0])).toContain("blank");
    // Release 2 gave a game no more of an address than this.
    await player.page.goto(new URL(`#game=${await player.field("game")}`, address).href);
    await player.page.reload();
    expect(await labelOf(player.page, firstMark.split(" ")[0])).not.toContain("blank");
  });

  test("with storage blocked, a reload keeps the puzzle", async () => {
    const { page, field } = await open();
    await page.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Access is denied.", "SecurityError");
          },
        });
    });
    await page.reload();
    await page.getByRole("button", { name: /^Maze/ }).click();
    await reachGrid(page);
    const dealt = await field("code");
    await page.reload();
    await reachGrid(page);
    expect(await field("code")).toBe(dealt);
    expect(dealt).not.toBe(null);
  });

  test("the pages follow the print form, and a reload makes the same ones", async () => {
    const { page, press, says } = await open("#print");
    const firstPage = () =>
      page
        .locator(".paper canvas")
        .first()
        .evaluate((canvas) => canvas.toDataURL());
    await page.getByLabel("How many").fill("2");
    await press("Make the pages");
    await says("That makes");
    const untitled = await firstPage();
    await page.getByLabel("Title").fill("Class 5");
    await expect.poll(firstPage).not.toBe(untitled);
    await page.getByLabel("US Letter").check();
    await page.locator(".paper.letter").first().waitFor();
    expect(await page.locator(".paper.a4").count()).toBe(0);

    // Only the first grid, as a browser may smooth a system font differently after a reload.
    const firstGrid = () =>
      page
        .locator(".paper canvas")
        .first()
        .evaluate((canvas) => canvas.getContext("2d").getImageData(260, 230, 380, 380).data.join(""));
    const made = await firstGrid();
    expect(made).toMatch(/000255/);
    await page.reload();
    await expect.poll(async () => (await firstGrid()) === made).toBe(true);
    expect(await page.getByLabel("Title").inputValue()).toBe("Class 5");
    await page.getByLabel("hard").check();
    await page.getByRole("button", { name: "Print, or save" }).waitFor({ state: "detached" });
  });
});

describe("at the bot's address", () => {
  const { stage, open, visit } = useBoards();
  const play = async (command) => {
    const game = await open(stage.member("Ada"), command, {}, SMALL_PHONE);
    return { ...game, ...handsOn(game.page) };
  };

  test("Back from the menu and the review leads to the puzzle", async () => {
    const game = await play("tango daily");
    await thereAndBack(game, ["Rules and settings"], /\| Tango$/);
    await game.solve();
    await thereAndBack(game, ["How it's solved"], /\| Steps$/);
    await thereAndBack(game, ["How it's solved", "Replay"], /\| Replay$/);
    await thereAndBack(game, ["All puzzles"], /^Wednesday 10 June/);
  });

  test("no address shows the steps or the code of a daily in play", async () => {
    const { page, press, says, stored } = await play("tango daily");
    const { id } = await stored();
    expect(new URL(page.url()).hash).toBe(`#game=${id}`);
    for (const name of ["steps", "replay", "solution", "share"]) {
      await page.goto(new URL(`#game=${id}&show=${name}`, page.url()).href);
      await page.reload();
      await expect.poll(() => screenOf(page)).toMatch(/^Tango #\d+ \| grid$/);
    }
    await press("Rules and settings");
    await says("Show the clock");
    expect(await page.getByRole("button", { name: "Share this puzzle" }).count()).toBe(0);
  });

  test("a practice game's link holds its puzzle and nothing of the player", async () => {
    const { page, press, puzzle } = await play("tango new");
    await press("Rules and settings");
    await press("Share this puzzle");
    const link = await page.getByLabel("A link that opens it").inputValue();
    expect(link).toBe(`${stage.web.publicUrl}/${linkTo("play", "tango", puzzle.code)}`);
    await handsOn(await visit(link)).says("Tango 6x6");
  });

  test("a list left open overnight shows the new day", async () => {
    const { page, press } = await play("tango daily");
    await page.clock.install();
    await press("All puzzles");
    await page.getByText("Carry on").waitFor();
    const yesterday = await screenOf(page);
    stage.pass(15 * 3600);
    await page.clock.fastForward("15:00:00");
    await expect.poll(() => screenOf(page)).not.toBe(yesterday);
    expect(await page.getByText("Carry on").count()).toBe(0);
    stage.pass(10 * 3600);
    await page.clock.fastForward("10:00:00");
    await page.getByText("This link has expired").waitFor();
  });
});
