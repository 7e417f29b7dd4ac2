// The start card, and a race from its ending into its rematch.
import { expect, test } from "vitest";
import { attempts } from "../../src/db/schema.ts";
import { answerTo } from "../support/stage.ts";
import { linkIn, useBoards } from "./boards.ts";
import { DEVICE, inspect } from "./inspect.ts";
import { handsOn } from "./site.ts";

const { stage, visit, follow } = useBoards();

const linkTo = async (player, command) => linkIn((await player.command(command)).message);
const clocks = async () => (await stage.db.select().from(attempts)).map(({ firstOpenedAt }) => firstOpenedAt);
const startButton = (page) => page.getByRole("button", { name: "Start", exact: true });

test.each(["tango", "traintracks", "maze"])("the start card of %s", async (kind) => {
  const page = await visit(await linkTo(stage.member("Ada"), `${kind} daily`), DEVICE);
  await startButton(page).waitFor();
  await inspect(page, `start-${kind}`);
});

test("the card outlasts a reload, Back and a lost connection, and a double tap on Start marks nothing", async () => {
  const link = await linkTo(stage.member("Ada"), "tango daily");
  const { page, press, says, finger } = handsOn(await visit(link, DEVICE));
  await startButton(page).waitFor();
  await page.reload();
  await press("All puzzles");
  await says("More to play");
  await page.goBack();
  await startButton(page).waitFor();
  await page.context().setOffline(true);
  await press("Start");
  await says("I can't reach the server");
  await page.context().setOffline(false);
  stage.pass(120);
  expect([await clocks(), await page.getByRole("grid").count()]).toEqual([[null], 0]);

  const { x, y, width } = await startButton(page).boundingBox();
  const overHint = { x: x + width - 20, y: y + 20 };
  await finger.dragThrough([overHint]);
  await page.getByRole("grid").waitFor();
  await finger.dragThrough([overHint]);
  await (await visit(link)).getByRole("grid").waitFor();
  expect(await stage.db.select().from(attempts)).toMatchObject([
    { firstOpenedAt: stage.clock.now(), hints: [], moves: [] },
  ]);
});

test("a regular gets the board in one request, but not while the page is out of sight", async () => {
  const ada = stage.member("Ada");
  await follow(await linkTo(ada, "tango new"));
  const page = await visit("about:blank");
  const asked = [];
  page.on("request", (request) => request.url().includes("/api/") && asked.push(request.method()));
  await page.addInitScript(() => Object.defineProperty(document, "hidden", { value: true, writable: true }));
  await page.goto(await linkTo(ada, "tango daily"), { waitUntil: "networkidle" });
  expect(asked).toEqual([]);
  await page.evaluate("document.hidden = false; document.dispatchEvent(new Event('visibilitychange'))");
  await page.getByRole("grid").waitFor();
  expect(asked).toEqual(["GET"]);
});

test("a race's place settles, its winner is named, and Rematch leads both players into the next", async () => {
  const [ada, bob, cy] = ["Ada", "Bartholomew Montgomery-Smythe III", "Cy"].map((name) =>
    stage.member(name.slice(0, 32)),
  );
  const { message: lobby } = await ada.command("tango race", { level: "easy" });
  for (const rival of [bob, cy]) await rival.press(lobby, "Join");
  await ada.press(lobby, "Start");
  const boardOf = async (seat) => {
    const board = await follow(linkIn((await seat.press(lobby, "Open my board")).message), DEVICE);
    return { ...board, ...handsOn(board.page) };
  };
  const [adas, bobs] = [await boardOf(ada), await boardOf(bob)];
  const answer = answerTo(await adas.stored());
  await adas.press("Hint (+30 s)");
  await adas.page.locator(".hint").waitFor();
  stage.pass(40);
  await ada.command("tango submit", { answer });
  await adas.says("You are 1st of 3 so far");
  await inspect(adas.page, "race-so-far");
  stage.pass(18);
  await bob.command("tango submit", { answer });
  await bobs.says("You win!");
  stage.pass(12);
  await adas.says(/Bartholomew.* wins by 12 seconds!/);
  await adas.says("You finished 2nd of 3");
  await inspect(adas.page, "race-lost");

  await bobs.press("Rematch");
  await bobs.says("Waiting for a rival");
  await adas.press("Join the rematch");
  await startButton(bobs.page).waitFor();
  await inspect(bobs.page, "race-rematch");
  const first = await adas.field("game");
  await bobs.press("Start");
  for (const { page } of [adas, bobs]) await page.getByRole("button", { name: "Pencil" }).waitFor();
  await adas.page.goBack();
  await adas.says("Open the rematch");
  expect(await adas.field("game")).toBe(first);
});
