// Lessons, drills, the run and a hint's links, on the smallest phone.
import { join } from "node:path";
import { expect, test } from "vitest";
import { KIND_NAMES } from "../../src/kinds/index.ts";
import { courseOf, drillOf } from "../../src/kinds/parts/courses.ts";
import { kindNamed } from "../../src/kinds/parts/engines.ts";
import { orThrow } from "../../src/shared/errors.ts";
import { cellName } from "../../src/shared/grid.ts";
import { labelOf } from "./finger.ts";
import { DEVICE, inspect } from "./inspect.ts";
import { useSite } from "./site.ts";

const { open } = useSite();

const shot = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });

/** Whether the words under the board can be read without scrolling. */
const wordsFit = (page) => page.locator(".words").evaluate((box) => box.scrollHeight <= box.clientHeight + 1);

/** The least that a finger must do to make the mark that a drill's hint gives. */
async function makeMark({ page, finger }, { kind, code, position, hint, cells: [cell] }) {
  const board = orThrow(kindNamed(kind).decode(code)).board(position);
  if (board.pathMove) {
    const { trail } = board.after([hint.move]).scene();
    const from = board.scene().trail.length - 1;
    return finger.drag(...trail.slice(from, from + 2).map(cellName));
  }
  const name = cellName(cell);
  const symbol =
    hint.move
      .split(", ")
      .find((change) => change.startsWith(`${name} `))
      ?.at(-1) ?? "x";
  if (kind !== "sudoku") return finger.tap(name, (kind === "queens" ? "Q" : "M1x").includes(symbol) ? 2 : 1);
  await finger.tap(name);
  await page.getByRole("button", { name: new RegExp(`^${symbol},`) }).click();
}

test.each(KIND_NAMES)("a newcomer takes every lesson of %s", async (kind) => {
  const hands = await open(`#learn=${kind}`);
  const { page, press, says } = hands;
  const { lessons } = courseOf(kind);
  await page.locator(".rows a").first().click();
  for (const { technique } of lessons) {
    await page.getByRole("heading", { name: new RegExp(`^${technique}$`, "i") }).waitFor();
    await page.getByRole("grid").waitFor();
    await shot(page, `lesson-${kind}-${technique}`);
    expect.soft(await wordsFit(page), `${kind} ${technique}`).toBe(true);
    await makeMark(hands, orThrow(drillOf({ kind, technique })));
    await press("Check");
    await says("Right!");
    await press(technique === lessons.at(-1).technique ? "Drill it" : "Next lesson");
  }
  await says(/^Make any mark/);
  await page.goBack();
  await page.getByRole("link", { name: "Three-minute run" }).waitFor();
});

test("a wrong mark is shown why, a mark that came with the position stays, and Show me steps through", async () => {
  const hands = await open("#learn=tango&technique=what+if");
  const { page, finger, press, says } = hands;
  const drill = orThrow(drillOf({ kind: "tango", technique: "what if" }));
  const [name, symbol] = drill.hint.move.split(" ");
  await page.getByRole("grid").waitFor();
  await inspect(page, "lesson");
  await press("Check");
  await says("Make a mark on the board first.");
  const [old] = drill.position[0].split(" ");
  const before = await labelOf(page, old);
  await finger.tap(old);
  expect(await labelOf(page, old)).toBe(before);

  await finger.tap(name, symbol === "M" ? 1 : 2);
  await press("Check");
  await says("Not quite.");
  await inspect(page, "lesson-wrong");
  await press("Try again");
  await press("Show me");
  await says(/^Suppose that this is a/);
  for (let link = 1; link < drill.hint.frames.length; link++) {
    await press("Next part of the reason");
    await shot(page, `link-${link}`);
  }
  await says(/^So this is a/);
  await makeMark(hands, drill);
  await press("Check");
  await says("Right!");
});

test("a parity hint in a game outlines its area, says what to mark, and leads to its lesson and back", async () => {
  const drill = orThrow(drillOf({ kind: "traintracks", technique: "parity", seed: "outline" }));
  const { page, finger, press, says } = await open(
    `#${new URLSearchParams({ code: drill.code, play: "traintracks" })}`,
  );
  await press("Start");
  await page.getByRole("grid").waitFor();
  const { size, cells } = orThrow(kindNamed("traintracks").decode(drill.code)).board(drill.position).scene();
  for (const [index, { mark, given }] of cells.entries())
    if (!given && mark !== "blank")
      await finger.tap(
        cellName({ x: index % size.width, y: Math.floor(index / size.width) }),
        mark === "track" ? 1 : 2,
      );
  await press("Hint");
  await press("Show me");
  await says("The outlined area has only one gap");
  await inspect(page, "parity");
  for (let link = 1; link < drill.hint.frames.length; link++) {
    await press("Next part of the reason");
    await shot(page, `parity-${link}`);
  }
  await says(/^So (mark|cross)/);

  await press("Parity");
  await says("Loose ends join in twos.");
  await press("Back");
  await says("The outlined area has only one gap");
});

test("a run ends at three mistakes or three minutes, and keeps its best", async () => {
  const { page, finger, press, says } = await open("#learn=tango&stage=run");
  /** A blank with a sign to a filled cell, and how many taps fill it rightly. The first rounds ask for a sign. */
  async function signStep() {
    await page.getByRole("button", { name: "Check" }).waitFor();
    const labels = await page
      .getByRole("gridcell")
      .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    const heldAt = (name) => labels.find((label) => label.startsWith(`${name},`)).split(", ")[1];
    return labels
      .filter((label) => label.includes("blank"))
      .flatMap((label) =>
        [...label.matchAll(/(same as|opposite of) (\w\d)/g)].map(([, sign, other]) => ({
          name: label.slice(0, 2),
          sign,
          held: heldAt(other),
        })),
      )
      .filter(({ held }) => held !== "blank")
      .map(({ name, sign, held }) => ({ name, taps: (held === "sun") === (sign === "same as") ? 1 : 2 }))[0];
  }
  await inspect(page, "run-start");
  await page.clock.install();
  // So that each round asks for the easiest technique that it may.
  await page.evaluate("Math.random = () => 0");
  await press("Start");
  const { name, taps } = await signStep();
  await finger.tap(name, taps);
  await press("Check");
  await says("Score: 1");
  await signStep();
  await inspect(page, "run");
  await page.clock.fastForward("03:00");
  await says("Your best yet!");
  await inspect(page, "run-over");

  await press("Run again");
  for (const count of [1, 2, 3]) {
    const step = await signStep();
    await finger.tap(step.name, 3 - step.taps);
    await press("Check");
    await says(`${count} of 3 mistakes`);
    await press("Next");
  }
  await says("That was your third mistake.");
  await page.reload();
  await says("Best run: 1");
});

test("a solve with a hint offers its drill, and shows in the player's progress", async () => {
  const { page, finger, press, says, field } = await open("", DEVICE);
  // A Wednesday, whose dailies are medium.
  await page.clock.install({ time: "2027-01-06T12:00Z" });
  await page.reload();
  await page.getByRole("button", { name: /^Tango/ }).click();
  await press("Start");
  await page.getByRole("grid").waitFor();
  const puzzle = orThrow(kindNamed("tango").decode(await field("code")));
  const { technique } = puzzle.board().hint();
  await press("Hint");
  await page.getByRole("button", { name: "Show me" }).waitFor();
  await finger.mark(puzzle.solve().solution.move);
  await page.getByRole("link", { name: `Drill: ${technique}` }).waitFor();

  await press("All puzzles");
  await page.getByRole("link", { name: /^Learn/ }).click();
  await inspect(page, "learn");
  await press("Tango");
  await says("Three-minute run");
  await inspect(page, "techniques");
  await page.goBack();
  await page.goBack();
  await press("Your progress");
  await says("1 hint");
  await page.locator(".trends").getByText("medium").waitFor();
  await inspect(page, "progress");
  await press(`Drill: ${technique}`);
  await says(/^Make any mark/);
});
