// The touch board, played in Chromium as a person would: by finger, by keyboard, with slips and a bad connection.
import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { cellName, parseCell } from "../../src/shared/grid.ts";
import { freePort } from "../support/postgres.ts";
import { scratchFolder } from "../support/scratch.ts";
import { linkIn, useBoards } from "./boards.ts";
import { cellCalled, labelOf } from "./finger.ts";

const { stage, open, follow, visit } = useBoards();

const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** The heading has its time once the server has scored the game, unless the stage's clock stood still. */
const solved = (page) => page.getByRole("heading", { name: /^Solved in/ }).waitFor();
const named = (page, pattern) => page.getByRole("gridcell", { name: pattern });
const daily = (kind, device?) => open(stage.member("Ada"), `${kind} daily`, {}, device);

test.each(["tango", "takuzu", "traintracks", "maze"])(
  "a %s daily is solved by touch, and scores as on the pad",
  async (kind) => {
    const { page, solve, stored } = await daily(kind);
    expect(page.url()).not.toContain("token");
    stage.pass(95);
    await solve();
    await solved(page);
    expect(await page.locator(".result").innerText()).toMatch(
      /Solved in 1:35.*\+150.*1-day streak.*First to solve it.*Share/s,
    );
    expect(await stored()).toMatchObject({ outcome: "solved", award: { points: 150 } });
  },
);

test("Share posts once, and Next opens today's next puzzle", async () => {
  const { page, solve, press } = await daily("tango");
  await solve();
  await page.getByRole("button", { name: "Share" }).dblclick();
  await expect
    .poll(() => stage.guild.channel.messages.filter(({ text }) => text.includes("solved **Tango")).length)
    .toBe(1);
  await press("Next: Takuzu");
  await page.getByRole("heading", { name: "Takuzu #526" }).waitFor();
});

test.each(["tango", "traintracks", "maze"])("a %s is solved by keyboard alone", async (kind) => {
  const { page, blanks, route, solution } = await daily(kind, DESKTOP);
  const focused = async () =>
    parseCell(((await page.locator(":focus").getAttribute("aria-label")) ?? "").split(",")[0]);
  stage.pass(95);
  for (let tabs = 0; tabs < 3; tabs++) await page.keyboard.press("Tab");
  async function moveTo(name) {
    const [from, to] = [await focused(), parseCell(name)];
    for (let dx = 0; dx < Math.abs(to.x - from.x); dx++)
      await page.keyboard.press(to.x > from.x ? "ArrowRight" : "ArrowLeft");
    for (let dy = 0; dy < Math.abs(to.y - from.y); dy++)
      await page.keyboard.press(to.y > from.y ? "ArrowDown" : "ArrowUp");
  }
  if (route) {
    await moveTo(route[0]);
    const arrows = { R: "ArrowRight", L: "ArrowLeft", U: "ArrowUp", D: "ArrowDown" };
    for (const step of solution.answer)
      await page.keyboard.press(kind === "maze" ? arrows[step] : `Shift+${arrows[step]}`);
  }
  for (const [cell, symbol] of route ? [] : blanks) {
    await moveTo(cell);
    await page.keyboard.press(symbol === "S" ? "Enter" : "m");
  }
  await solved(page);
  expect(await page.locator(":focus").innerText()).toMatch(/^Solved/);
});

describe("on a Tango", () => {
  test("quick taps are one undo step, and a restart can be undone", async () => {
    const { page, finger, press, blanks } = await daily("tango");
    const [[one], [other]] = blanks;
    const both = async () =>
      (await Promise.all([one, other].map((cell) => labelOf(page, cell)))).map(
        (label) => label.split(", ")[1],
      );
    // So that the taps are quick however busy the machine is.
    await page.clock.setFixedTime(Date.now());
    await finger.tap(one);
    await finger.tap(other, 2);
    expect(await both()).toEqual(["sun", "moon"]);
    await press("Undo");
    expect(await both()).toEqual(["sun", "blank"]);
    await press("Redo");
    await press("Restart");
    expect(await both()).toEqual(["blank", "blank"]);
    expect(await page.getByRole("button", { name: "Restart" }).isDisabled()).toBe(true);
    await press("Undo");
    expect(await both()).toEqual(["sun", "moon"]);
  });

  test("a right click cycles back, and a screen reader's click cycles on", async () => {
    const { page, blanks } = await daily("tango", DESKTOP);
    const [[one], [other]] = blanks;
    await cellCalled(page, one).click({ button: "right" });
    await cellCalled(page, other).evaluate((cell) => cell.click());
    expect([await labelOf(page, one), await labelOf(page, other)].join(" ")).toMatch(
      /^\w\d, moon.* \w\d, sun/,
    );
  });

  test("pencil marks are rubbed out together, even after a reload", async () => {
    const { page, finger, press, blanks } = await daily("tango");
    await finger.tap(blanks[0][0]);
    await press("Pencil");
    for (const [cell] of blanks.slice(1, 4)) await finger.tap(cell);
    await page.reload();
    await press("Rub out");
    expect(await named(page, /, blank/).count()).toBe(blanks.length - 1);
  });

  test("broken rules show after a pause, or with that turned off only on a full board", async () => {
    const { page, finger, press, blanks } = await daily("tango");
    for (const [cell] of blanks.slice(1)) await finger.tap(cell);
    await page.locator(".fault").waitFor();
    expect(await named(page, /breaks a rule/).count()).toBeGreaterThan(1);
    await press("Rules and settings");
    await page.getByLabel("Show broken rules as I play").uncheck();
    await page.getByLabel("Show the clock").uncheck();
    await press("Close");
    expect([await named(page, /breaks a rule/).count(), await page.getByRole("timer").count()]).toEqual([
      0, 0,
    ]);
    await finger.tap(blanks[0][0]);
    await page.locator(".fault").waitFor();
  });

  test("a hint is charged once for both stages, and stays until it is done", async () => {
    const { page, finger, press, puzzle, blanks, stored } = await daily("tango");
    const hint = puzzle.board().hint();
    await press("Hint (−23 pts)");
    await press("Show me");
    await press("Hint");
    expect(await named(page, /in the hint/).count()).toBe(hint.cells.length);
    const [elsewhere, symbol] = blanks.findLast(([cell]) => !hint.move.includes(cell));
    await finger.mark(`${elsewhere} ${symbol}`);
    expect(await page.locator(".hint").count()).toBe(1);
    await finger.mark(hint.move);
    expect(await page.locator(".hint").count()).toBe(0);
    expect([(await stored()).hints.length, await page.locator(".title p").innerText()]).toEqual([
      1,
      expect.stringContaining("127 points"),
    ]);
  });
});

test("rails are laid by a drag, taken back by retreating, and lifted only by a drag back from their loose end", async () => {
  const { page, finger, route, puzzle } = await daily("traintracks");
  const givens = puzzle.clues().pieces.map(({ cell }) => cellName(cell));
  const start = route.findIndex((_, at) => route.slice(at, at + 4).every((cell) => !givens.includes(cell)));
  const [a, b, c, d] = route.slice(start);
  const marks = async () =>
    (await Promise.all([a, b, c, d].map((cell) => labelOf(page, cell))))
      .map((label) => label.split(", ")[1])
      .join(" ");
  await finger.drag(a, b, c, d, c);
  expect(await marks()).toBe("track track track blank");
  await finger.drag(b, c, d);
  expect(await marks()).toBe("track track track track");
  await finger.drag(d, c, b, a);
  await finger.tap(c);
  await finger.tap(d, 2);
  expect(await marks()).toBe("blank blank track empty");
});

test("a maze's trail retreats under the finger, and a swipe runs to the next fork", async () => {
  const { page, finger, route, puzzle, solution } = await daily("maze");
  const head = async () => (await named(page, /you are here/).getAttribute("aria-label")).split(",")[0];
  await finger.drag(...route.slice(0, 8), route[6], route[5]);
  expect(await head()).toBe(route[5]);
  await finger.tap("a1");
  expect(await head()).toBe("a1");
  const goesRight = solution.answer[0] === "R";
  await finger.drag("h8", goesRight ? "k8" : "h11");
  const run = puzzle.board().pad().moves[goesRight ? "E" : "S"];
  expect(await head()).toBe(route[run.length]);
});

test("a pinch zooms a large board and marks nothing, and taps then land on the right cell", async () => {
  const { page, finger, stored, puzzle } = await open(stage.member("Ada"), "traintracks new", { size: "15" });
  const width = async () => (await cellCalled(page, "h8").boundingBox()).width;
  const [before, blanks] = [await width(), await named(page, /, blank/).count()];
  await finger.pinchOut("h7", "j10", "g7");
  expect(await width()).toBeGreaterThan(1.5 * before);
  expect(await named(page, /, blank/).count()).toBe(blanks);
  const cell = ["h8", "i8"].find((name) => puzzle.board().pad().key(parseCell(name)).move);
  await finger.tap(cell);
  await expect.poll(async () => (await stored()).moves).toEqual([`${cell} #`]);
});

test("moves made with no connection survive closing the page and restarting the server", async () => {
  const { page, finger, blanks, stored, link } = await daily("tango");
  // A closing page's last request outlives the browser's offline mode, so the line is cut inside the page.
  await page.addInitScript(() => {
    const connected = fetch;
    window.fetch = (...request) =>
      window.isCutOff ? Promise.reject(new TypeError()) : connected(...request);
  });
  await page.reload();
  await page.getByRole("grid").waitFor();
  await page.evaluate("window.isCutOff = true");
  for (const [cell] of blanks.slice(0, 3)) await finger.tap(cell);
  await page.getByText("3 moves not sent yet").waitFor();
  const context = page.context();
  await page.close();
  await stage.restart();
  expect((await stored()).moves).toEqual([]);
  await (await context.newPage()).goto(link);
  await expect
    .poll(async () => (await stored()).moves)
    .toEqual(blanks.slice(0, 3).map(([cell]) => `${cell} S`));
});

test("an expired link says how to get another, which sends the moves that were waiting", async () => {
  const ada = stage.member("Ada");
  const { page, finger, blanks, stored } = await open(ada, "tango daily");
  stage.pass(24 * 3600);
  await finger.tap(blanks[0][0]);
  await page.getByText(/expired.*\/resume/).waitFor();
  await page.goto(linkIn((await ada.command("tango daily", { date: "yesterday" })).message));
  await expect.poll(async () => (await stored()).moves).toHaveLength(1);
  expect(await (await visit(stage.web.publicUrl)).locator(".home").innerText()).toContain("/resume");
});

test("practice and a loaded code open from the list, where typed text stays text", async () => {
  const { page, press } = await daily("tango");
  async function start(title, fill) {
    await press("All puzzles");
    await page.getByRole("link", { name: title }).click();
    const form = page.getByRole("form", { name: title });
    await fill(form);
    await form.getByRole("button", { name: "Play" }).click();
  }
  await start("Practice", (form) => form.getByLabel("Maze").check());
  await page.getByRole("heading", { name: "Maze 15x15 practice" }).waitFor();
  await start("Play a code", (form) => form.getByLabel("Code or rows").fill("..MS/..../S.../S...:<img>"));
  expect(await page.getByRole("alert").innerText()).toMatch(/<img>/i);
  await page.getByLabel("Code or rows").fill("..MS/..../S.../S...:a2xb2,b1=b2,b3xc3,c2xc3");
  await page.getByRole("form", { name: "Play a code" }).getByRole("button").click();
  await page.getByRole("heading", { name: "Tango 4x4" }).waitFor();
});

test("a racer sees a rival's progress and finish as they happen", async () => {
  const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
  const { message: lobby } = await ada.command("tango race");
  await bob.press(lobby, "Join");
  await ada.press(lobby, "Start");
  const [adas, bobs] = await Promise.all(
    [ada, bob].map(async (player) => follow(linkIn((await player.press(lobby, "Open my board")).message))),
  );
  const changes = bobs.solution.move.split(", ");
  await bobs.finger.mark(changes.slice(0, 10).join(", "));
  await expect
    .poll(() => adas.page.locator(".racers li:not(.you) progress").evaluate((bar) => bar.value))
    .toBeCloseTo(10 / changes.length);
  stage.pass(61);
  await bobs.finger.mark(changes.slice(10).join(", "));
  await adas.page.locator(".racers").getByText("1:01").waitFor();
  await bobs.page.getByText("You win!").waitFor();
});

test("a daily is solved behind nginx, under a path prefix", async () => {
  const [direct, port, folder] = [stage.web, await freePort(), scratchFolder()];
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const manual = readFileSync("docs/deploying.md", "utf8");
  const [, sockets] = /### WebSockets.*?```nginx\n(.*?)```/s.exec(manual);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log access.log; ${temporary.join(" ")}
      server { listen 127.0.0.1:${port}; location /games/daily/ { proxy_pass http://127.0.0.1:${direct.port}/; ${sockets} } } }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env, stdio: "inherit" });
  onTestFinished(() => {
    nginx.kill();
    return stage.restart(() => Object.assign(stage, { web: direct }));
  });
  const publicUrl = `http://127.0.0.1:${port}/games/daily`;
  await stage.restart(() => Object.assign(stage, { web: { ...direct, publicUrl } }));
  await expect.poll(async () => (await fetch(`${publicUrl}/`)).status).toBe(200);

  const { page, solve, link } = await daily("takuzu");
  expect(link).toContain(`${publicUrl}/#`);
  stage.pass(95);
  await solve();
  await solved(page);
  // A socket is logged when it closes.
  await page.reload();
  const log = () => readFileSync(join(folder, "access.log"), "utf8");
  await expect.poll(log).toContain('/games/daily/api/live HTTP/1.1" 101');
  expect([log().includes("/games/daily/api/games/"), log().includes(link.slice(-20))]).toEqual([true, false]);
});
