import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { kindNamed } from "../../src/kinds/parts/engines.ts";
import { renderBoard } from "../../src/kinds/parts/pictures.ts";
import { seededRandom } from "../../src/puzzles/core/random.ts";
import { orThrow } from "../../src/shared/errors.ts";
import {
  activityOf,
  buttonOf,
  launchChromium,
  launchTango,
  leaveActivity,
  newest,
  PATIENCE,
  press,
  pressPlay,
  reachGrid,
  runBuiltPlayground,
  tapInSolution,
  type,
} from "./driver.ts";

const MARKUP = "<img src=x onerror=alert(1)>";

/** Settings of a real bot, which the playground must leave alone. Using any of them would fail. */
const NOT_FOR_THE_PLAYGROUND = {
  DISCORD_TOKEN: "not-a-token",
  DISCORD_API_URL: "http://127.0.0.1:0/api",
  DATABASE_URL: "postgres://nobody@127.0.0.1:0/none",
};

/** Discord sandboxes an Activity in the same way. Chromium remarks on it only when the two share an origin. */
const SANDBOX_REMARK = "can escape its sandboxing";

/** The channel's news of a solve follows it by a second or two, before or after whatever else is said. */
const NEWS = "Ben is first to solve";

const messageWith = (page, hasText) => page.locator(".message", { hasText });

async function openOnPhone() {
  const playground = await runBuiltPlayground(NOT_FOR_THE_PLAYGROUND);
  onTestFinished(() => playground.stop());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const phone = await browser.newContext({
    viewport: { width: 390, height: 800 },
    hasTouch: true,
    isMobile: true,
  });
  phone.setDefaultTimeout(PATIENCE);
  const page = await phone.newPage();
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => message.text().includes(SANDBOX_REMARK) || complaints.push(message.text()));
  page.on("dialog", (dialog) => complaints.push(dialog.message()));
  const shown = () => expect.poll(() => newest(page).textContent());

  await page.goto(playground.url);
  await shown().toContain("Puzzles for");
  return { playground, page, complaints, shown };
}

it("lets one person be two players of one board, in two tabs of an Activity", async () => {
  const { playground, page, complaints } = await openOnPhone();
  await page.getByTitle("Play as Ben").click();
  await type(page, "/launch");
  const ben = activityOf(page);
  await ben.getByRole("link", { name: "Solve together" }).click();
  await ben.getByRole("form", { name: "Solve together" }).getByRole("button", { name: "Play" }).click();
  await reachGrid(ben, /^Tango 10x10 together/);
  await ben.getByRole("button", { name: "Invite" }).click();
  await page.getByRole("dialog", { name: "Invite" }).getByRole("button", { name: "OK" }).click();

  const tab = await page.context().newPage();
  await tab.goto(playground.url);
  await messageWith(tab, "At the board").waitFor();
  await tab.getByTitle("Play as Cleo").click();
  await type(tab, "/launch");
  const cleo = activityOf(tab);
  await cleo.getByRole("button", { name: "Join" }).click();
  await reachGrid(cleo, /together/);
  await cleo.getByRole("gridcell", { name: /blank/ }).first().tap();
  await ben.getByRole("gridcell", { name: /sun.*\(Cleo\)/ }).waitFor();
  // Only a socket carries a pointer that marks nothing.
  await cleo.getByRole("gridcell", { name: /^j10/ }).hover();
  await ben.locator(".pointer[style*='--x: 9'][style*='--y: 9']").waitFor();
  expect([complaints, playground.logged]).toEqual([[], []]);
});

it("solves a daily by touch as an Activity, and opens it by its link too", async () => {
  const { playground, page, complaints, shown } = await openOnPhone();
  await page.getByTitle("Play as Ben").click();
  const puzzle = await launchTango(page);
  const activity = activityOf(page);
  expect(await page.locator("#activity iframe").boundingBox()).toMatchObject({ x: 0, width: 390 });

  await tapInSolution(page, puzzle);
  await activity.getByRole("button", { name: "Share" }).tap();
  await activity.getByText("Shared in Discord.").waitFor();
  await leaveActivity(page);
  for (const text of ["Ben solved Tango", NEWS]) await messageWith(page, text).waitFor();

  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Open the board" }).tap();
  await (await opened).locator(".standing").waitFor();

  await type(page, "/launch");
  await activity.getByText("1 of 7 solved").waitFor();
  await leaveActivity(page);
  await type(page, "/leaderboard");
  await shown().toMatch(/Ben \d+\spts/);
  expect([...complaints, ...playground.logged]).toEqual([]);
});

it("copies without a clipboard, offers nothing that its frame denies, and leaves Discord's history alone", async () => {
  const { page, complaints } = await openOnPhone();
  await page.context().grantPermissions(["clipboard-read"]);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  const activity = activityOf(page);
  const tap = (name) => activity.getByRole("button", { name, exact: true }).tap();
  await tapInSolution(page, await launchTango(page));
  const entries = await page.evaluate(() => history.length);
  const requests = [];
  page.on("request", (request) => request.isNavigationRequest() && requests.push(request.url()));
  await tap("Copy result");
  await activity.getByText("Copied.").waitFor();
  expect(await copied()).toMatch(/Tango #\d+/);
  await tap("How it's solved");
  await tap("Back to the result");

  await tap("All puzzles");
  await activity.getByRole("link", { name: "Read a picture" }).tap();
  await activity.getByText("Choose a picture").waitFor();
  expect(await activity.getByText(/Use the camera|Paste a picture|Print puzzles/).count()).toBe(0);
  await tap("All puzzles");
  await activity.getByRole("link", { name: "Puzzle editor" }).tap();
  await tap("Share");
  await tap("Copy");
  await activity.getByText("Copied.").waitFor();
  expect(await copied()).toBe(await activity.getByLabel("Its code").inputValue());
  await tap("Close");
  await activity.getByRole("dialog").waitFor({ state: "detached" });
  expect([await page.evaluate(() => history.length), requests, complaints]).toEqual([entries, [], []]);
});

it("says so, and does not reload its frame, when a script fails to come", async () => {
  const { page } = await openOnPhone();
  const activity = activityOf(page);
  await launchTango(page);
  await page.route(/assets\/Tools-.*js$/, (route) => route.abort());
  await activity.getByRole("button", { name: "All puzzles" }).tap();
  await activity.getByRole("link", { name: "Puzzle editor" }).tap();
  await activity.getByText("couldn't reach the bot").waitFor();
  await activity.getByRole("button", { name: "All puzzles" }).tap();
  await activity.getByText("Carry on").waitFor();

  await leaveActivity(page);
  await page.route(/assets\/en-/, (route) => route.abort());
  await pressPlay(page, "Tango");
  await activity.getByText("The board could not be loaded").waitFor();
});

it("shows the puzzle of each later Play in the frame that is running", async () => {
  const { playground, page, complaints, shown } = await openOnPhone();
  await page.getByTitle("Play as Ben").click();
  await launchTango(page);
  const activity = activityOf(page);
  const frame = activity.locator("html");
  await frame.evaluate(() => Object.assign(window, { isFirstLoad: true }));
  const minimise = () => page.getByRole("button", { name: "Minimise" }).click();
  async function play(name) {
    await pressPlay(page, name);
    await activity.getByRole("heading", { name }).waitFor();
    await reachGrid(activity);
  }

  await minimise();
  await play("Takuzu");
  await activity.getByRole("button", { name: "All puzzles" }).tap();
  await minimise();
  await play("Takuzu");
  expect([...complaints, ...playground.logged]).toEqual([]);

  await minimise();
  await type(page, "/privacy cancel-links");
  await shown().toContain("no longer work");
  await minimise();
  await activity.getByRole("gridcell").first().tap();
  await activity.getByText("This link was cancelled").waitFor();
  await minimise();
  await play("Tango");
  expect(await frame.evaluate(() => window.isFirstLoad)).toBe(true);
});

it("tells a player whose frame Discord never answers to use the link", async () => {
  const { playground, page } = await openOnPhone();
  await page.clock.install();
  await page.goto(`${playground.url}/board/?frame_id=1&instance_id=i-1&platform=mobile`);
  await expect
    .poll(() => page.clock.runFor(5000).then(() => page.locator("body").textContent()))
    .toMatch(/Discord didn't answer.*use the link/);
});

it("plays a daily on the pad onto the leaderboard, and shows typed markup as text", async () => {
  const { playground, page, complaints, shown } = await openOnPhone();
  const loaded = () =>
    newest(page)
      .locator(".picture img")
      .evaluateAll((all) => all.map((each) => each.naturalWidth > 0 && each.alt !== ""));
  await expect.poll(loaded).toEqual([true]);

  await page.getByTitle("Play as Ben").click();
  const puzzle = await launchTango(page);
  await leaveActivity(page);
  await shown().toContain("Only you can see this");
  await press(page, "Use buttons here");

  // Five taps with no wait between them go once round sun, moon and empty, and stop on the moon.
  const id = await buttonOf(page, /^[a-d][1-4]$/)
    .first()
    .getAttribute("data-press");
  const cell = page.locator(`[data-press="${id}"]`);
  await cell.click({ clickCount: 5 });
  await press(page, "Type");
  await expect.poll(() => cell.textContent()).toBe("🌙");

  await page
    .getByRole("dialog")
    .getByRole("textbox")
    .fill(puzzle.board([puzzle.solve().solution.move]).form());
  await page.getByRole("button", { name: "Submit" }).click();
  const earned = /Solved.*\+(\d+) points/s;
  const [, points] = earned.exec(await messageWith(page, earned).textContent());

  await page.getByTitle("Play as Cleo").click();
  await messageWith(page, earned).waitFor({ state: "detached" });
  await shown().toContain(NEWS);
  await type(page, "/leaderboard");
  await shown().toMatch(new RegExp(`Ben ${points}\\spts`));

  await type(page, `/dailygrid ${MARKUP}`);
  await expect.poll(() => page.locator("#notice").textContent()).toContain(MARKUP);
  await type(page, `/settings timezone:${MARKUP}`);
  await shown().toContain("<img src=x");
  expect(await page.locator('img[src="x"]').count()).toBe(0);

  await page.getByRole("button", { name: "Next day" }).click();
  await shown().toMatch(/Yesterday.*Ben/);

  expect([...complaints, ...playground.logged]).toEqual([]);
  expect(readdirSync(join(playground.folder, "data"))).toEqual(["playground"]);
  await page.close();
  expect(await playground.stop()).toBe(0);
});

it("takes a picture for a command, and reads one in another player's message", async () => {
  const { playground, page, complaints, shown } = await openOnPhone();
  const tango = kindNamed("tango");
  const puzzle = orThrow(tango.generate(tango.sizes.usual, "easy", seededRandom("attached")));
  const file = { name: "stuck.png", mimeType: "image/png", buffer: await renderBoard(puzzle.board()) };
  async function attachBy(control) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control.tap()]);
    await chooser.setFiles(file);
  }

  await page.getByRole("combobox", { name: "Command" }).fill("/tango solve ");
  await attachBy(page.getByRole("option", { name: /^picture/ }));
  await page.getByRole("button", { name: "Send" }).tap();
  await shown().toContain("This is what I read");

  await attachBy(page.getByRole("button", { name: "Attach a file" }));
  await type(page, "Any ideas?");
  await shown().toMatch(/^AAda.*Any ideas/);
  await page.getByTitle("Play as Ben").click();
  await newest(page).getByLabel("Apps").tap();
  await buttonOf(page, "Read puzzle").tap();
  await shown().toMatch(/BenusedRead puzzle.*This is what I read/s);
  await press(page, "Solution");
  await press(page, "Draw it on my picture");
  const drawn = newest(page).getByAltText("Your picture, with the solution");
  await expect.poll(() => drawn.evaluate((picture) => picture.naturalWidth)).toBeGreaterThan(0);
  expect([...complaints, ...playground.logged]).toEqual([]);
});

it("posts a challenge, which another player solves by touch onto its board of times", async () => {
  const { playground, page, complaints, shown } = await openOnPhone();
  await type(page, `/tango challenge level:easy title:Beat this ${MARKUP}`);
  await shown().toContain(`Beat this ${MARKUP}`);
  await page.getByTitle("Play as Ben").click();
  const puzzle = await launchTango(page);
  // Or else it would be too quick to hold a time.
  await page.waitForTimeout(9000);
  await tapInSolution(page, puzzle);
  await activityOf(page).getByText("1st of 1").waitFor();
  await leaveActivity(page);
  const post = messageWith(page, "Beat this");
  await expect.poll(() => post.textContent()).toMatch(/🥇 Ben \d+:\d\d/);
  expect([...complaints, ...playground.logged]).toEqual([]);
});

it("plays a week, shows its picture, and lets the visitor join the day that follows", async () => {
  const { playground, page, complaints, shown } = await openOnPhone();
  await type(page, "/dailygrid setup puzzles:tango");
  await shown().toContain("Only you can see this");
  await page.getByRole("button", { name: "Play a week" }).tap();
  await page.getByRole("progressbar").waitFor();
  await page.getByRole("button", { name: "Play a week" }).waitFor();
  const picture = page.getByAltText(/^The week's leaders.*1st: Cleo.*4th: Mei/);
  await expect.poll(async () => (await picture.boundingBox())?.y).toBeGreaterThan(0);
  expect(await page.getByRole("log").textContent()).toMatch(/personal best.*1 playing now/is);

  await tapInSolution(page, await launchTango(page));
  await activityOf(page).getByRole("button", { name: "Share" }).waitFor();
  await leaveActivity(page);
  await page.locator(".message", { has: picture }).getByText("3 solvers").waitFor();
  expect([complaints, playground.logged]).toEqual([[], []]);
});

it("keeps the pad's whole picture, and its words, on a 390x720 screen with its buttons", async () => {
  const { page } = await openOnPhone();
  await page.setViewportSize({ width: 390, height: 720 });
  const isInView = (part) =>
    expect
      .poll(() =>
        newest(page)
          .locator(part)
          .first()
          .evaluate((element) => {
            element.closest(".message").scrollIntoView({ block: "end" });
            const { left, top } = element.getBoundingClientRect();
            return element.contains(document.elementFromPoint(left + 20, top + 4));
          }),
      )
      .toBe(true);
  for (const kind of ["tango", "traintracks", "sudoku", "queens", "maze"]) {
    await type(page, `/${kind} daily`);
    await press(page, "Use buttons here");
    await isInView("img[src*=board]");
    await press(page, /^Hint/);
    await isInView("img[src*=board]");
  }
});
