// A daily's result on the page, among two solvers and among thousands.
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { TODAY } from "../support/stage.ts";
import { useBoards } from "./boards.ts";
import { DEVICE, inspect } from "./inspect.ts";

const { stage, open } = useBoards();

const MARKUP = "<b>WWWWWWWWWWWWWWWWWWWWWWWWW</b>";

async function solveOnPad(seat, seconds, { hints = 0, kind = "tango" } = {}) {
  const { message } = await seat.command(`${kind} daily`);
  await seat.press(message, "Use buttons here");
  if (hints) await seat.press(message, "Hint (−23 pts)");
  stage.pass(seconds);
  await stage.type(seat, message, (await stage.attempt(message)).answer);
}

async function solveOnPage(seat, seconds, prepare = async (_page) => {}) {
  const { page, solve } = await open(seat, "tango daily", {}, DEVICE);
  await prepare(page);
  stage.pass(seconds);
  await solve();
  await page.locator(".standing").waitFor();
  return page;
}

const linesOn = (page) => page.locator(".solvers li").allTextContents();

test("a result follows those who finish later, less often as it is left open, until the day closes", async () => {
  const page = await solveOnPage(stage.member("Ada"), 66, (opened) => opened.clock.install());
  await page.getByRole("heading", { name: "First to solve it here!" }).waitFor();
  await solveOnPad(stage.member("Ben"), 50);
  await solveOnPad(stage.member(MARKUP), 20, { hints: 1 });
  await page.clock.fastForward("00:10");
  await expect
    .poll(() => linesOn(page))
    .toEqual(["1Ben150 pts0:50", "2You150 pts1:06", `3${MARKUP}1 hint · 127 pts0:20`]);
  await inspect(page, "result-of-three");

  let asked = 0;
  page.on("request", (request) => request.url().includes("/api/") && asked++);
  const askAfter = async (time) => {
    const answered = page.waitForResponse(/api\/games/);
    await page.clock.fastForward(time);
    await answered;
  };
  await askAfter("20:00");
  await page.clock.runFor("03:00");
  expect(asked).toBe(1);

  await page.route(/api\/games/, (route) => route.fulfill({ status: 502 }), { times: 1 });
  await askAfter("05:00");
  await page.clock.runFor("03:00");
  expect(asked).toBe(2);

  stage.setTime("2026-06-11T06:00");
  await askAfter("05:00");
  await page.getByRole("heading", { name: "2nd of 3 here that day" }).waitFor();
  await page.clock.runFor("10:00");
  expect(asked).toBe(3);
});

test("a best that ends the day's set, among 3,000, leaves its buttons on the smallest screen", async () => {
  await stage.setUp({ puzzles: "tango, maze" });
  const ada = stage.member("Ada");
  for (const date of ["2026-05-28", "2026-06-03", "2026-06-04"]) {
    stage.setTime(`${date}T10:00`);
    await solveOnPad(ada, 80);
  }
  stage.setTime("10:00");
  await solveOnPad(ada, 45, { kind: "maze" });
  const crowd = sql`from generate_series(1, 2999) n`;
  const id = sql`(1e17::bigint + n)::text`;
  const seconds = sql`round(80 * exp(0.28 * ln(n / (3000.0 - n))))`;
  await stage.db.execute(sql`insert into players (id) select ${id} ${crowd}`);
  await stage.db.execute(sql`insert into members (guild_id, player_id, name, checked_at)
    select ${stage.guild.id}, ${id}, case when n <> 2 then 'Solver ' || n end, 'infinity' ${crowd}`);
  await stage.db.execute(sql`insert into standings
    select ${stage.guild.id}, ${`day ${TODAY}`}, 'tango', ${id}, 150, 1, 1, ${seconds} ${crowd}`);

  const page = await solveOnPage(ada, 61);
  await expect.poll(() => linesOn(page)).toHaveLength(6);
  expect(await page.locator(".result").innerText()).toMatch(
    /Personal best.*0:19 quicker.*set is done.* of 3,000 here so far.*A member.*faster than 7\d%.*Next: Takuzu/s,
  );
  await inspect(page, "result-of-thousands");
});
