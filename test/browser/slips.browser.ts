// The touch board under clumsy fingers, and on a connection that fails at the worst moment.
import { expect, test } from "vitest";
import { decodeRoute } from "../../src/puzzles/core/moves.ts";
import { OFFSET } from "../../src/shared/grid.ts";
import { linkIn, useBoards } from "./boards.ts";
import { cellCalled, labelOf } from "./finger.ts";

const { stage, open, visit } = useBoards();

const daily = (kind, device?) => open(stage.member("Ada"), `${kind} daily`, {}, device);
const marksIn = async (page, ...cells) =>
  (await Promise.all(cells.map((cell) => labelOf(page, cell))))
    .map((label) => label.split(", ")[1])
    .join(" ");
const headIn = async (page) =>
  (await page.getByRole("gridcell", { name: /you are here/ }).getAttribute("aria-label")).split(",")[0];

/** Two taps at one place, whatever comes to be there. */
async function doubleTap(page, name) {
  const button = page.getByRole("button", { name });
  await button.click({ trial: true });
  const { x, y } = await button.boundingBox();
  await page.mouse.dblclick(x + 20, y + 20);
}

test("two thumbs whose taps overlap both count, as does a tap that rolls over an edge", async () => {
  const { page, finger, blanks } = await daily("tango");
  const [[one], [other], [third]] = [blanks[0], blanks.at(-1), blanks[1]];
  const [left, right] = await finger.middlesOf([one, other]);
  await finger.touch("touchStart", left);
  await finger.touch("touchStart", left, right);
  await finger.touch("touchEnd");
  const { x, y, width } = await cellCalled(page, third).boundingBox();
  await finger.dragThrough([-6, 8].map((by) => ({ x: x + width + by, y: y + 20 })));
  expect(await marksIn(page, one, other, third)).toBe("sun sun sun");
});

test("a pinch marks nothing on a small board either", async () => {
  const { page, finger } = await daily("tango");
  await finger.pinchOut("c3", "d5", "c3");
  await page.getByRole("button", { name: "Zoom out" }).waitFor();
  expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
});

test("after a reload, Undo takes back whole choices, and none that was undone already", async () => {
  const { page, finger, press, blanks } = await daily("tango");
  const cells = blanks.slice(0, 3).map(([cell]) => cell);
  for (const cell of cells) await finger.tap(cell, 2);
  await press("Undo");
  await page.reload();
  await press("Undo");
  expect(await marksIn(page, ...cells)).toBe("moon blank blank");
});

test("a double tap on Rub out does not restart, and one on Give up leaves the question open", async () => {
  const { page, finger, press, blanks } = await daily("tango");
  const [[kept], [tried]] = blanks;
  await finger.tap(kept);
  await press("Pencil");
  await finger.tap(tried);
  await doubleTap(page, "Rub out");
  expect(await marksIn(page, kept, tried)).toBe("sun blank");
  await press("Rules and settings");
  await doubleTap(page, "Give up");
  expect(await page.getByRole("button", { name: "Yes, give up" }).count()).toBe(1);
});

test("a rule that is broken while a hint is open is named beside it", async () => {
  const { page, finger, press, blanks, puzzle } = await daily("tango");
  await press(/^Hint/);
  await press("Show me");
  const { move } = puzzle.board().hint();
  for (const [cell] of blanks.filter(([cell]) => !move.includes(cell)).slice(0, 6)) await finger.tap(cell);
  await page.locator(".fault").waitFor();
  expect(await page.locator(".hint").count()).toBe(1);
});

test("a drag through cells marked as track lays rails, and a tap that rolls lays none", async () => {
  const { page, finger, press, route } = await daily("traintracks");
  const [a, b, c] = route.slice(1);
  for (const cell of [a, b]) await finger.tap(cell);
  await finger.drag(route[0], a, b, c);
  expect(await marksIn(page, a, b, c)).toBe("track track track");

  await press("Restart");
  const { x, y, width } = await cellCalled(page, "e3").boundingBox();
  await finger.dragThrough([-3, 8].map((by) => ({ x: x + width + by, y: y + 15 })));
  expect(await marksIn(page, "e3", "f3")).toBe("track blank");
});

test("a maze answers the arrows at once, and zooming keeps the player in view", async () => {
  const { page, press, route, solution } = await daily("maze");
  await page.keyboard.press(solution.answer[0] === "R" ? "ArrowRight" : "ArrowDown");
  expect(await headIn(page)).toBe(route[1]);
  for (let presses = 0; presses < 3; presses++) await press("Zoom in");
  const [head, board] = [
    await cellCalled(page, route[1]).boundingBox(),
    await page.locator(".board").boundingBox(),
  ];
  expect([head.width > 60, head.x >= board.x, head.y >= board.y]).toEqual([true, true, true]);
});

test("a pinch stretches the board, with all of it behind, and the fingers' rest paints it sharply", async () => {
  const { page, press, finger } = await daily("maze");
  for (let presses = 0; presses < 3; presses++) await press("Zoom in");
  await page.clock.install({ time: "2026-06-10T10:00Z" });
  await page.clock.pauseAt("2026-06-10T10:10Z");
  const fingers = (reach) => [-reach, reach].map((by) => ({ x: 160 + by, y: 200 }));
  await finger.touch("touchStart", ...fingers(100));
  for (const reach of [90, 70, 50]) await finger.touch("touchMove", ...fingers(reach));
  const widths = () =>
    page
      .locator(".board canvas")
      .evaluateAll((all) => all.map((canvas) => canvas.getBoundingClientRect().width / canvas.clientWidth));
  const afterFrame = () => page.clock.runFor(17).then(widths);
  await expect.poll(afterFrame).toEqual([expect.toSatisfy((whole) => whole > 1), expect.closeTo(0.5, 1)]);
  await finger.touch("touchEnd");
  await page.clock.runFor(300);
  await expect.poll(widths).toEqual([expect.closeTo(1, 2)]);
});

test("a swipe on a zoomed maze runs once, though the board pans under the finger", async () => {
  const { page, press, finger, route, puzzle, solution } = await daily("maze");
  for (let presses = 0; presses < 3; presses++) await press("Zoom in");
  const sides = decodeRoute(solution.answer).value;
  let walked = 0;
  for (let swipes = 0; swipes < 6; swipes++) {
    const side = sides[walked];
    // A swipe that began on the trail would be a drag.
    const trail = await finger.middlesOf(route.slice(0, walked + 1));
    const clearance = ({ x, y }) => Math.min(...trail.map((cell) => Math.hypot(cell.x - x, cell.y - y)));
    const [from] = [60, 160, 260]
      .flatMap((x) => [120, 280].map((y) => ({ x, y })))
      .sort((a, b) => clearance(b) - clearance(a));
    const along = (pixels) => ({ x: from.x + OFFSET[side].x * pixels, y: from.y + OFFSET[side].y * pixels });
    await finger.dragThrough([0, 15, 30, 36, 42, 48].map(along));
    walked += puzzle.board([solution.answer.slice(0, walked)]).pad().moves[side].length;
    expect(await headIn(page)).toBe(route[walked]);
  }
});

test("a daily that is begun before midnight and solved offline after it still scores", async () => {
  stage.setTime("23:58");
  const { page, solve, stored } = await daily("tango");
  await page.context().setOffline(true);
  await solve();
  await page.getByText("Your solve is not sent yet").waitFor();
  stage.pass(7 * 60);
  await page.context().setOffline(false);
  await page.getByRole("button", { name: "Next: Tango" }).waitFor();
  expect(await stored()).toMatchObject({ outcome: "solved", award: { streak: 1 } });
});

test("the game is fetched beside the page's words, which are fetched again if they fail", async () => {
  const link = linkIn((await stage.member("Ada").command("tango daily")).message);
  const page = await visit("about:blank");
  const gameWasAskedFor = page.waitForRequest(/api\/games/);
  await page.route(/assets\/en-/, (route) => gameWasAskedFor.then(() => route.abort()), { times: 1 });
  await page.goto(link, { waitUntil: "commit" });
  await page.getByRole("heading", { name: /^Tango #/ }).waitFor();
});
