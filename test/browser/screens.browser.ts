// Every screen of a game.
import { expect, test } from "vitest";
import { kindNamed } from "../../src/kinds/parts/engines.ts";
import { inEnglish } from "../../src/kinds/parts/english.ts";
import { cellAt, cellName } from "../../src/shared/grid.ts";
import { linkIn, useBoards } from "./boards.ts";
import { DEVICE, inspect } from "./inspect.ts";

const { stage, open, follow, visit } = useBoards();

test.each(["tango", "takuzu", "traintracks", "maze"])(
  "%s: a first visit, both stages of a hint, and the solve",
  async (kind) => {
    const { page, press, solve } = await open(stage.member("Ada"), `${kind} daily`, {}, DEVICE);
    await inspect(page, `${kind}-first`);
    await press(/^Hint/);
    await page.locator(".hint").waitFor();
    await inspect(page, `${kind}-nudge`);
    await press("Show me");
    await inspect(page, `${kind}-hint`);
    stage.pass(83);
    await solve();
    await page.getByRole("button", { name: /^Next/ }).waitFor();
    await inspect(page, `${kind}-solved`);
  },
);

test("a mistake, pencil marks, the menu, giving up, and the review", async () => {
  const { page, press, finger, steps, blanks } = await open(stage.member("Ada"), "tango daily", {}, DEVICE);
  await finger.mark(steps[0].move);
  stage.pass(42);
  await page.reload();
  await press("Pencil");
  const wrong = blanks.filter(([cell]) => !steps[0].move.includes(cell)).slice(0, 6);
  for (const [cell] of wrong) await finger.tap(cell);
  await page.locator(".fault").waitFor();
  await inspect(page, "fault");
  await press(/^Hint/);
  await press("Show me");
  await inspect(page, "mistake");
  await press("Rules and settings");
  await press("Give up");
  await inspect(page, "menu");
  await press("Yes, give up");
  await page.getByRole("heading", { name: "You gave up" }).waitFor();
  await inspect(page, "gave-up");
  await press("How it's solved");
  await inspect(page, "review");
  await press("Replay");
  await press(/^Longest pause: 0:4\d, before move [2-9]/);
  await inspect(page, "replay");
  await press("Back to the result");
  await press("All puzzles");
  await page.getByText("Given up").waitFor();
});

test("the longest hint that one wrong mark earns, on a hard Train Tracks", async () => {
  const { page, press, finger, puzzle } = await open(
    stage.member("Ada"),
    "traintracks new",
    { level: "hard" },
    DEVICE,
  );
  const blanks = puzzle
    .board()
    .scene()
    .cells.flatMap(({ given }, index) => (given ? [] : cellName(cellAt(puzzle.size, index))));
  const lengthOf = (move) => inEnglish(puzzle.board([move]).hint().message).length;
  const [cell, mark] = blanks
    .flatMap((name) => [`${name} #`, `${name} x`])
    .reduce((longest, move) => (lengthOf(move) > lengthOf(longest) ? move : longest))
    .split(" ");
  const boardHeight = async () => (await page.locator(".board").boundingBox()).height;
  const whole = await boardHeight();
  await finger.tap(cell, mark === "#" ? 1 : 2);
  await press(/^Hint/);
  await press("Show me");
  // It comes a link at a time, and so takes no room from the board.
  for (const _ of puzzle
    .board([`${cell} ${mark}`])
    .hint()
    .frames.slice(1)) {
    await press("Next part of the reason");
    expect(await boardHeight()).toBeGreaterThanOrEqual(whole);
  }
  await page.getByText(/^But /).waitFor();
  await inspect(page, "long-hint");
  await press("Take it back");
  await expect.poll(boardHeight).toBe(whole);
});

test("a solve that is too quick for a time, and its share", async () => {
  const { page, press, solve } = await open(stage.member("Ada"), "traintracks daily", {}, DEVICE);
  await solve();
  await page.getByRole("button", { name: /^Next/ }).waitFor();
  await press("Share");
  await page.getByText("Shared in Discord").waitFor();
  await inspect(page, "too-quick");
  await expect
    .poll(() => page.locator(".toast p").evaluate((toast) => getComputedStyle(toast).opacity))
    .toBe("0");
});

test("the largest maze, zoomed in on a hint", async () => {
  const size = String(kindNamed("maze").sizes.longestInChat);
  const { page, press } = await open(stage.member("Ada"), "maze new", { size }, DEVICE);
  await press(/^Hint/);
  await press("Show me");
  for (let presses = 0; presses < 2; presses++) await press("Zoom in");
  await inspect(page, "large-maze");
});

test("a zoomed Train Tracks keeps its counts in view, each in line with its cells", async () => {
  const { page, press, finger, puzzle, route } = await open(
    stage.member("Ada"),
    "traintracks new",
    { size: "15" },
    DEVICE,
  );
  expect(await page.locator(".pinned").count()).toBe(0);
  await finger.drag(...route.slice(0, -8));
  for (let presses = 0; presses < 2; presses++) await press("Zoom in");
  const { columns, rows } = puzzle.clues();
  const cell = await finger.middleOf("h8");
  const countAt = (x, y) => page.evaluate((at) => document.elementFromPoint(...at).textContent, [x, y]);
  const board = await page.locator(".board").boundingBox();
  const [top, right] = [board.y + 13, board.x + board.width - 13];
  expect([await countAt(cell.x, top), await countAt(right, cell.y)]).toEqual([`${columns[7]}`, `${rows[7]}`]);
  await inspect(page, "large-tracks");

  await press("Undo");
  await finger.dragThrough([{ x: cell.x, y: top }]);
  expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
});

test("a race, a cut connection, the finish and a dead link", async () => {
  const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
  const { message: lobby } = await ada.command("takuzu race", { size: "6" });
  const { message: joined } = await bob.press(lobby, "Join");
  await ada.press(lobby, "Start");
  await expect.poll(() => linkIn(joined)).toBeDefined();
  const { page, finger, steps, link, blanks } = await follow(linkIn(joined), DEVICE);
  await inspect(page, "race");
  await page.context().setOffline(true);
  await finger.mark(steps[0].move);
  await page.getByRole("alert").waitFor();
  await inspect(page, "offline");
  await page.context().setOffline(false);
  stage.pass(61);
  for (const change of blanks.filter(([cell]) => !steps[0].move.includes(cell)))
    await finger.mark(change.join(" "));
  await page.getByRole("button", { name: "Rematch" }).waitFor();
  await inspect(page, "race-won");
  const dead = await visit(link.slice(0, -3), DEVICE);
  await dead.getByRole("alert").waitFor();
  await inspect(dead, "dead-link");
});
