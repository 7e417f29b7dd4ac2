// One board on two phones and a pad.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hostBoard } from "../support/together.ts";
import { linkIn, useBoards } from "./boards.ts";
import { PATIENCE } from "./driver.ts";
import { cellCalled, labelOf } from "./finger.ts";
import { DEVICE, inspect } from "./inspect.ts";

const { stage, follow } = useBoards();

const cellOf = (change: string) => change.split(" ")[0];
const labelBecomes = (page, cell, label) =>
  expect.poll(() => labelOf(page, cell), { timeout: PATIENCE }).toMatch(label);
const settled = (page) => page.locator(".settling").waitFor({ state: "detached" });

function keep(name: string, message) {
  if (process.env.SCREENSHOTS)
    writeFileSync(join(process.env.SCREENSHOTS, `${name}.png`), message.latest.files[0].bytes);
}

test("two phones and the pad solve it, with a call, a hint, a refused restart, a lost connection and Again", async () => {
  const members = ["Ada", "Ben", "Cleo"].map((name) => stage.member(name));
  const { own, invitation, changes, join, stored } = await hostBoard(stage, members[0]);
  const ada = await follow(linkIn(own), DEVICE);
  const ben = await follow(linkIn(await join(members[1])), DEVICE);
  const pad = await join(members[2]);
  await members[2].press(pad, "Use buttons here");
  const addresses = [];
  ben.page.on("websocket", (socket) => addresses.push(socket.url()));
  const [first, second, third, fourth, ...rest] = changes;

  // The page is not let ask, so this can only have been pushed.
  await ben.page.reload();
  await ben.page.waitForResponse(/revision=/);
  await ben.page.route(/revision=/, () => {});
  await ada.finger.mark(first);
  await labelBecomes(ben.page, cellOf(first), /\(Ada\)$/);
  await ben.page.locator(".pointer", { hasText: "Ada" }).waitFor();
  expect(addresses).toEqual([`${stage.web.publicUrl.replace("http", "ws")}/api/live`]);
  await ben.page.unrouteAll({ behavior: "ignoreErrors" });
  await ben.page.reload();

  const key = pad.latest.buttons.find(({ label }) => label === cellOf(second));
  for (let taps = second.endsWith("S") ? 1 : 2; taps > 0; taps--)
    await members[2].pressRaw(pad.latest, key.customId);
  await labelBecomes(ada.page, cellOf(second), /\(Cleo\)$/);
  expect(await ben.page.getByRole("button", { name: "Undo" }).getAttribute("aria-disabled")).toBe("true");

  await ben.finger.touch("touchStart", await ben.finger.middleOf(cellOf(third)));
  await ada.page.getByText(`Ben says: look at ${cellOf(third)}`).waitFor();
  await ben.finger.touch("touchEnd");
  expect(await labelOf(ben.page, cellOf(third))).toMatch(/blank/);
  await inspect(ada.page, "together-call");
  stage.pass(20);

  const place = await cellCalled(ben.page, "a1").boundingBox();
  await ada.press("Hint");
  await ada.press("Show me");
  await ben.page.locator("[aria-label*='in the hint']").first().waitFor();
  await ada.press("Restart");
  await ben.page.getByText("Ada wants to clear the board").waitFor();
  expect(await cellCalled(ben.page, "a1").boundingBox()).toEqual(place);
  await ben.press("Play on");
  await ada.page.getByText("Ben wants to play on").waitFor();

  await ben.page.context().setOffline(true);
  await ben.finger.mark(`${third}, ${fourth}`);
  await ben.page.getByText(/not sent yet/).waitFor();
  await ben.page.context().setOffline(false);
  await labelBecomes(ada.page, cellOf(fourth), /\(Ben\)$/);

  stage.pass(120);
  await Promise.all(
    [ada, ben].map(({ finger }, at) => finger.mark(rest.filter((_, index) => index % 2 === at).join(", "))),
  );
  for (const { page } of [ada, ben]) await page.getByRole("heading", { name: /^Solved together/ }).waitFor();
  await stage.wait(3);
  await stage.bot.idle();
  for (const message of [invitation, pad])
    expect(message.latest.text).toMatch(/Solved together.*Cleo · 1\scell/s);
  expect(new Set((await stored()).moveAuthors)).toEqual(new Set([0, 1, 2]));
  await inspect(ada.page, "together-result");

  await ada.press("Replay");
  await ada.page.getByRole("slider").fill("6");
  await inspect(ada.page, "together-replay");
  await ada.page.goBack();
  await ben.press("Again");
  await ada.press("Join the next one");
  await ada.page.getByRole("list", { name: "Players" }).getByText("Ben").waitFor();
});

test("with no socket, a page asks for the marks and calls, and its player can agree to give up", async () => {
  const members = ["Ada", "Ben"].map((name) => stage.member(name));
  const { own, changes, join } = await hostBoard(stage, members[0]);
  const ada = await follow(linkIn(own), DEVICE);
  const ben = await follow(linkIn(await join(members[1])), DEVICE);
  await ben.page.routeWebSocket(/live/, (socket) => socket.close());
  await ben.page.reload();

  await ada.finger.mark(changes[0]);
  await labelBecomes(ben.page, cellOf(changes[0]), /\(Ada\)$/);
  await ada.page.keyboard.press("l");
  await ben.page.getByText(/Ada says: look at/).waitFor();
  stage.pass(20);

  await ada.press("Rules and settings");
  await ada.press("Give up");
  await ada.press("Yes, give up");
  await ben.page.getByText("Ada wants to give up").waitFor();
  await settled(ben.page);
  await inspect(ben.page, "together-question");
  await ben.press("Yes, give up");
  await ada.page.getByRole("heading", { name: "Given up" }).waitFor();
});

test.each([
  ["takuzu", 12],
  ["sudoku", 4],
  ["queens", 3],
  ["traintracks", 2],
])("a %s of the usual size fits a phone with %i at it", async (kind, count) => {
  const names = "Ada,Ben,Cleo,Devraj Subramaniam-Featherstone,Émile,福島,𝓖𝓾𝓼,🙂,Ida,Jo,Kai,Lu".split(",");
  const members = names.slice(0, count).map((name) => stage.member(name));
  const { own, invitation, puzzle, solution, join } = await hostBoard(
    stage,
    members[0],
    `${kind} together`,
    {},
  );
  const { steps } = puzzle.solve();
  const { page, press } = await follow(linkIn(own), DEVICE);
  let pad;
  for (const [index, member] of members.entries()) {
    pad = await join(member);
    await member.press(pad, "Use buttons here");
    const done = steps.slice(0, Math.round((0.7 * steps.length * (index + 1)) / count));
    await stage.type(member, pad.latest, puzzle.board(done.map(({ move }) => move)).form());
  }
  keep(`together-${kind}-pad`, pad);
  await page
    .locator(".roster li")
    .nth(count - 1)
    .waitFor();
  await inspect(page, `together-${kind}`);

  await press("Rules and settings");
  await press("Leave this board");
  await page.locator(".home").waitFor();
  await stage.type(members.at(-1), pad.latest, solution.answer);
  await stage.bot.idle();
  keep(`together-${kind}-invitation`, invitation);
});
