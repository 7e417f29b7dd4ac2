// The home screen at the bot's address, and what a game does with a pause, a keyboard and a printer.
import { expect, test } from "vitest";
import { useBoards } from "./boards.ts";
import { labelOf } from "./finger.ts";
import { DEVICE, inspect } from "./inspect.ts";

const { stage, open } = useBoards();

async function solveOnPad(seat, kind, seconds) {
  const { message } = await seat.command(`${kind} daily`);
  await seat.press(message, "Use buttons here");
  stage.pass(seconds);
  await stage.type(seat, message, (await stage.attempt(message)).answer);
}

const card = (page, title) => page.getByRole("button", { name: new RegExp(`^${title}\\b.*\\.`) });

test("it leads with the day, the streak and friends' times, and leads on to other days and games", async () => {
  const [ada, ben, cleo] = ["Ada", "Ben", "<b>Cleopatra Philopator</b>"].map((name) => stage.member(name));
  await solveOnPad(ada, "tango", 70);
  stage.pass(24 * 60 * 60);
  await solveOnPad(ada, "tango", 83);
  await solveOnPad(ben, "tango", 55);
  await solveOnPad(cleo, "queens", 140);
  const { page, press, finger, route } = await open(ada, "traintracks new", {}, DEVICE);
  await finger.drag(...route.slice(0, 9));
  await press("All puzzles");
  await page.getByText("2-day streak").waitFor();
  expect(await card(page, "Tango").textContent()).toMatch(/Solved1:23.*Ben0:55.*You1:23/);
  expect(await card(page, "Queens").textContent()).toContain("<b>Cleopatra Philopator</b>2:20");
  expect(await page.locator(".games li").textContent()).toMatch(/^Train Tracks 8x8 practiceLast played/);
  await inspect(page, "home");

  await page.getByRole("link", { name: "Archive" }).click();
  await inspect(page, "archive");
  await press("Earlier");
  await page.getByRole("link", { name: /^Friday 1 May/ }).click();
  await page.getByRole("heading", { name: "Friday 1 May" }).waitFor();
  await page.reload();
  await card(page, "Tango").click();
  await page.getByRole("heading", { name: "Tango #486" }).waitFor();
  await page.goBack();
  await page.getByRole("heading", { name: "Friday 1 May" }).waitFor();

  await page.getByRole("link", { name: /^Practice/ }).click();
  await page.getByLabel("Queens").check();
  await page.getByLabel("hard").check();
  await inspect(page, "practice");
  await page.getByRole("dialog").getByRole("button", { name: "Play" }).click();
  await page.getByRole("heading", { name: "Queens 8x8 practice" }).waitFor();
  await page.getByText("hard").waitFor();
  await page.goBack();
  await page.getByRole("heading", { name: "Friday 1 May" }).waitFor();
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("a practice game can be paused, through a reload, and today's daily cannot", async () => {
  const ada = stage.member("Ada");
  const daily = await open(ada, "tango daily", {}, DEVICE);
  expect(await daily.page.getByRole("button", { name: "Pause" }).count()).toBe(0);
  const { page, press, solve } = await open(ada, "tango new", {}, DEVICE);
  stage.pass(30);
  await press("Pause");
  await page.getByRole("heading", { name: "Paused" }).waitFor();
  stage.pass(3600);
  await page.reload();
  await page.getByRole("heading", { name: "Paused" }).waitFor();
  expect([await page.getByRole("grid").count(), await page.getByRole("timer").textContent()]).toEqual([
    0,
    "0:30",
  ]);
  await inspect(page, "paused");
  await press("Carry on");
  await page.getByRole("grid").waitFor();
  stage.pass(15);
  await solve();
  await page.getByRole("heading", { name: "Solved in 0:45" }).waitFor();
});

test("arrows work after the menu, Ctrl+Z in any alphabet, and a dark page prints light", async () => {
  const { page, press, finger, blanks } = await open(
    stage.member("Ada"),
    "tango daily",
    {},
    { ...DEVICE, colorScheme: "dark" },
  );
  const [[cell]] = blanks;
  await finger.tap(cell);
  await page.evaluate(() =>
    dispatchEvent(new KeyboardEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true })),
  );
  await expect.poll(() => labelOf(page, cell)).not.toMatch(/sun/);

  await press("Rules and settings");
  await press("Close");
  await page.keyboard.press("ArrowDown");
  expect(await page.evaluate(() => document.activeElement.role)).toBe("gridcell");

  const printed = await page.evaluate(async () => {
    dispatchEvent(new Event("beforeprint"));
    await new Promise((resolve) => setTimeout(resolve));
    const canvas = document.querySelector(".board canvas");
    const pixels = new Uint32Array(
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
    );
    return pixels.filter((pixel) => pixel === 0xffffffff).length / pixels.length;
  });
  expect(printed).toBeGreaterThan(0.4);
});

test("a large Takuzu counts each line's 0s and 1s", async () => {
  const { page, finger, blanks, puzzle } = await open(
    stage.member("Ada"),
    "takuzu new",
    { size: "14" },
    DEVICE,
  );
  await finger.mark(
    blanks
      .slice(0, 40)
      .map((change) => change.join(" "))
      .join(", "),
  );
  const headings = await page.getByRole("rowheader").allTextContents();
  expect([headings.length, headings[0]]).toEqual([puzzle.size.height, "row 1: 7 × 0, 7 × 1"]);
  await inspect(page, "large-takuzu");
});
