// The static site: playing with no bot and no connection, the editor, and printing.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { kindNamed } from "../../src/kinds/parts/engines.ts";
import { orThrow } from "../../src/shared/errors.ts";
import { run, scratchFolder } from "../cli/run.ts";
import { cellCalled, labelOf } from "./finger.ts";
import { DEVICE, inspect } from "./inspect.ts";
import { useSite } from "./site.ts";

const { open } = useSite();

const codeShared = async ({ page, press }, label = "Its code") => {
  await press("Share");
  const text = await page.getByLabel(label).inputValue();
  await press("Close");
  return text;
};

async function paste({ page, press }, text) {
  await press("New");
  await page.getByLabel("Or paste").fill(text);
  await press("Load it");
}

async function tapBetween({ finger }, one, other) {
  const [a, b] = [await finger.middleOf(one), await finger.middleOf(other)];
  await finger.dragThrough([{ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }]);
}

test("it installs, and with no connection makes, keeps, hints at and explains a game", async () => {
  const { page, press, finger, says } = await open();
  await says("More to play");
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await page.context().setOffline(true);
  await page.reload();

  await page.getByRole("button", { name: /^Tango/ }).click();
  await says("How to play");
  await page.reload();
  await press("Start");
  await page.getByRole("grid").waitFor();
  const { code } = JSON.parse(
    await page.evaluate(
      () => localStorage[`dailygrid:game:${new URLSearchParams(location.hash).get("game")}`],
    ),
  );
  const [first, ...rest] = orThrow(kindNamed("tango").decode(code)).solve().solution.move.split(", ");
  await finger.mark(first);
  await press("Hint");
  await page.locator(".hint").waitFor();
  await press("All puzzles");
  await page.reload();
  await page.getByRole("button", { name: /^Tango.*Carry on/ }).click();
  expect(await labelOf(page, first.split(" ")[0])).toMatch(first.endsWith("S") ? /sun/ : /moon/);
  await finger.mark(rest.join(", "));
  await says(/^Solved in/);
  await press("How it's solved");
  await says(/step 1 of/i);
  await press("Back to the result");
  await press("Next: Takuzu");
  await press("Start");
  await page.getByRole("button", { name: "Pencil" }).waitFor();
});

test("a Tango is set by touch and by key, judged as it changes, and opened by its link", async () => {
  const editor = await open("#edit");
  const { page, press, finger, says } = editor;
  await says("Tap once for a sun");
  await inspect(page, "editor-blank");
  await finger.mark("a1 S, b1 S");
  await says("It has several solutions");
  expect(await page.locator("[aria-label*='differs between solutions']").count()).toBeGreaterThan(0);
  await inspect(page, "editor-several");
  await press("Signs");
  await tapBetween(editor, "b1", "c1");
  await says("It has no solution");
  await inspect(page, "editor-none");
  await page.locator("[role=gridcell][tabindex='0']").focus();
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.press("z");
  await tapBetween(editor, "b1", "c1");
  expect(await codeShared(editor)).toBe(
    orThrow(kindNamed("tango").parse(`SS..../${"....../".repeat(4)}......:b1xc1`)).code,
  );

  await press("New");
  await inspect(page, "editor-new");
  await press("Close");
  await paste(editor, `\`\`\`\n${kindNamed("tango").examples.code}\n\`\`\``);
  await says("It has one solution, and its level is");
  await press("Share");
  await inspect(page, "editor-share");
  expect(await page.getByText("challenge").count()).toBe(0);
  await press("Close");
  await press("Solution");
  await inspect(page, "editor-solution");
  await press("Back to the editor");
  await page.reload();
  await says("It has one solution");
  const friend = await open(await codeShared(editor, "A link that opens it"));
  await friend.press("Start");
  await friend.page.getByRole("grid", { name: "Tango 4x4" }).waitFor();
});

test("Train Tracks takes pieces, ends and counts", async () => {
  const editor = await open("#edit=traintracks");
  const { page, press, finger, says } = editor;
  await press("A");
  await finger.tap("a7");
  await finger.tap("a4");
  await press("B");
  await finger.tap("d8");
  await press("Counts");
  await page.getByLabel("Columns").fill("1413454");
  await press("Set the counts");
  await says("Give 8 numbers for the columns");
  await inspect(page, "editor-counts");
  await page.getByLabel("Columns").fill("14134543");
  await page.getByLabel("Rows").fill("5, 4, 2, 3, 4, 3, 4, 1");
  await press("Set the counts");
  await press("Pieces");
  const [h1, h2] = [await finger.middleOf("h1"), await finger.middleOf("h2")];
  await finger.dragThrough([{ x: h1.x, y: h1.y - 0.8 * (h2.y - h1.y) }]);
  for (const [cell, taps] of Object.entries({ d1: 1, a4: 1, e6: 6, d8: 1 })) await finger.tap(cell, taps);
  expect(await codeShared(editor)).toBe("54-14134544-54234341-48EW.53NE");
  await says("It has one solution");
  await inspect(page, "editor-tracks");
});

test("a maze is walled by a drag and opened by a tap, and is played between its own ends", async () => {
  const editor = await open("#edit=maze");
  const { page, press, finger, says } = editor;
  await press("New");
  await page.getByLabel("Columns").fill("4");
  await page.getByLabel("Rows", { exact: true }).fill("4");
  await press("Start a blank board");
  const [b1, c4] = [await finger.middleOf("b1"), await finger.middleOf("c4")];
  const [x, half] = [(b1.x + c4.x) / 2, (c4.x - b1.x) / 2];
  await finger.dragThrough([
    { x, y: b1.y - half },
    { x: x + 6, y: b1.y },
    { x, y: c4.y + half },
  ]);
  await says("It has no solution");
  await tapBetween(editor, "b3", "c3");
  await press("Goal");
  await finger.tap("c1");
  await says("There is a way through");
  await inspect(page, "editor-maze");
  await press("Play");
  await says("Restart");
  await finger.drag("a1", "b1", "b2", "b3", "c3", "c2", "c1");
  await says(/^Solved in/);
});

test("one press lets a Takuzu's lines repeat, and bad text and a bad link say what is wrong", async () => {
  const editor = await open("#edit=takuzu");
  const { page, press, says } = editor;
  await paste(editor, "0110/01x0/1");
  await page.getByRole("alert").waitFor();
  await press("Close");
  await paste(editor, "1010\n1010\n0101\n01..");
  await says("if lines may repeat");
  await inspect(page, "editor-alternative");
  await press("Use that version");
  await says("It has one solution, and");
  expect(await page.getByLabel("Lines may repeat").isChecked()).toBe(true);

  const broken = await open("#code=1110/..../..../....&play=takuzu");
  await broken.says("It has no solution");
  await inspect(broken.page, "bad-link");
  await broken.press("Open it in the editor");
  await broken.page.locator("[aria-label^='a1, 1, given']").waitFor();
});

test("each puzzle has a tab in the editor, and comes back as it was left", async () => {
  const editor = await open("#edit=tango");
  await editor.finger.tap("b2");
  await editor.press("Queens");
  await editor.says("Queens 8x8");
  await editor.press("Tango");
  expect(await labelOf(editor.page, "b2")).toContain("sun");
  await editor.press("Queens");
  await editor.page.reload();
  await editor.press("Tango");
  expect(await labelOf(editor.page, "b2")).toContain("sun");
});

test("a code that is pasted under another puzzle's name is offered as its own", async () => {
  const { page, press, says } = await open();
  await press("Play a code");
  await page.getByLabel("Code or rows").fill(` ${kindNamed("traintracks").examples.code}\n`);
  await press("Play");
  await press("Play Train Tracks");
  await says("Train Tracks 8x8");
});

test("several levels make one graded sheet", async () => {
  const { page, press, says } = await open("#print=tango&count=7");
  for (const level of ["medium", "hard"]) await page.getByLabel(level).check();
  await press("Make the pages");
  await says("That makes 2 pages");
  await inspect(page, "print-graded");
});

test("a booklet prints one page to a sheet", async () => {
  const { page, press, says } = await open("#print", { ...DEVICE, colorScheme: "dark" });
  await page.getByLabel("All seven").check();
  await page.getByLabel("How many").fill("1");
  await page.getByLabel("Title").fill("<b>Class 5</b>");
  await press("Make the pages");
  await says("That makes");
  await inspect(page, "print");
  const pdf = await page.pdf({ preferCSSPageSize: true });
  if (process.env.SCREENSHOTS) writeFileSync(join(process.env.SCREENSHOTS, "print.pdf"), pdf);
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(await page.locator(".paper").count());
});

test("the command replaces its own site, and leaves anyone else's folder alone", async () => {
  const out = join(scratchFolder(), "public");
  await run(["site", "--out", out]);
  const worker = join(out, "offline.js");
  writeFileSync(worker, readFileSync(worker, "utf8").replace("[", '[{"url":"assets/old.js"},'));
  for (const name of ["assets/old.js", "assets/mine.js", "CNAME"]) writeFileSync(join(out, name), "");
  const { status, json } = await run(["site", "--out", out, "--json"]);
  expect(status).toBe(0);
  expect(readdirSync(out, { recursive: true }).toSorted()).toEqual(
    [...json[0].files, "assets", "assets/mine.js", "CNAME"].toSorted(),
  );

  for (const [folder, reason] of [
    [dirname(out), "holds other files"],
    [worker, "is a file"],
  ]) {
    const refused = await run(["site", "--out", folder]);
    expect([refused.status, refused.err]).toEqual([2, expect.stringContaining(reason)]);
  }
  expect(readdirSync(dirname(out))).toEqual(["public"]);
});

test("a game that the second release kept in this browser opens with its moves, which Undo takes back", async () => {
  const { page, press } = await open();
  const kept = {
    id: "local-1",
    kind: "tango",
    code: "...MM./.S..../....../....../....M./.SS...:a3=b3,a4xa5,e4xf4,f2=f3",
    mode: "loaded",
    level: "hard",
    size: { width: 6, height: 6 },
    revision: "2",
    moves: ["a1 S", "c1 S"],
    moveTimes: [4.2, 4.2],
    hintedMoves: [],
    stored: [["old", 2]],
    elapsedSeconds: 9,
    seenAt: 1,
    points: 0,
    isLocal: true,
    hints: 0,
    hintCost: { points: 0, seconds: 0 },
  };
  await page.evaluate((game) => {
    localStorage.setItem(`dailygrid:game:${game.id}`, JSON.stringify(game));
    location.hash = `game=${game.id}`;
  }, kept);
  await cellCalled(page, "c1").waitFor();
  expect(await labelOf(page, "c1")).toContain("sun");
  await press("Undo");
  await page.reload();
  expect([await labelOf(page, "a1"), await labelOf(page, "c1")]).toEqual(["a1, sun", "c1, blank"]);
});
