// What a daily's result says, on the pad and to the page.
import { expect, test } from "vitest";
import { spreadOf } from "../../src/game/scoring/spread.ts";
import { inEnglish } from "../../src/kinds/parts/english.ts";
import { browserWith } from "../support/pages.ts";
import { TODAY, useStage } from "../support/stage.ts";

const stage = useStage({ web: true });

const asTyped = (text) => text.replaceAll("\u00a0", " ");
const reopened = async (seat, options = {}) => (await seat.command("tango daily", options)).message;
const padOf = async (seat, options = {}) => asTyped((await reopened(seat, options)).text);
const pageOf = async (seat) => (await browserWith(stage, await reopened(seat)).open()).game;
const offered = ({ latest }) =>
  latest.buttons.filter(({ customId }) => customId?.startsWith("play:")).map(({ label }) => label);

async function openPad(seat, command = "tango daily", options = {}) {
  const { message } = await seat.command(command, options);
  return (await seat.press(message, "Use buttons here")).message;
}

async function finish(seat, pad, seconds) {
  stage.pass(seconds);
  return stage.type(seat, pad, (await stage.attempt(pad)).answer);
}

const solve = async (seat, seconds, kind = "tango") =>
  finish(seat, await openPad(seat, `${kind} daily`), seconds);

async function field(...times) {
  const seats = times.map((_, at) => stage.member(`P${at + 1}`));
  for (const [at, seat] of seats.entries()) await solve(seat, times[at]);
  return seats;
}

test("a result names the leaders and the neighbours, and follows the others until the day closes", async () => {
  const ada = stage.member("Ada");
  expect((await solve(ada, 75)).text).toContain("First to solve it here!");
  const page = await pageOf(ada);
  const seats = await field(20, 30, 40, 50, 60, 70, 80, 900);

  expect(await padOf(ada)).toContain(
    [
      "**7th of 9 here so far**",
      "🥇 P1 **0:20**",
      "🥈 P2 **0:30**",
      "🥉 P3 **0:40**",
      "`#6` P6 **1:10**",
      "`#7` **You** **1:15** 📍",
      "`#8` P7 **1:20**",
    ].join("\n"),
  );
  expect(await padOf(ada)).toMatch(/^0:20 [▁-█]+📍[▁-█]+ 3:00\+\n-# You were faster than 22%.* may change/mu);
  expect(await padOf(seats[0])).toContain("In the lead! 1st of 9 so far");
  expect(await padOf(seats.at(-1))).toContain("One of 9 solvers here so far");

  await page.sync();
  const { standing } = page.state.value.result;
  expect(standing.lines.map(({ rank, name, seconds }) => `${rank} ${name} ${seconds}`).join()).toBe(
    "1 P1 20,2 P2 30,3 P3 40,6 P6 70,7 Ada 75,8 P7 80",
  );
  expect(standing.spread.counts.reduce((sum, count) => sum + count)).toBe(9);
  expect(JSON.stringify(page.state.value)).not.toMatch(/\d{15}/);

  stage.setTime("2026-06-11T05:59");
  expect(await padOf(seats[0], { date: TODAY })).toContain("may change");
  stage.setTime("2026-06-11T06:00");
  const closed = await padOf(seats[0], { date: TODAY });
  expect(closed).toContain("You won! 1st of 9 that day");
  expect(closed).not.toContain("may change");
});

test("it says what put a quicker time lower, and keeps a name as text", async () => {
  const [ada, eve] = [stage.member("Ada"), stage.member("**@everyone**\u202e")];
  const pad = await openPad(eve);
  await eve.press(pad, "Hint (−23 pts)");
  await finish(eve, pad, 20);
  expect(asTyped((await solve(ada, 60)).text)).toContain(
    "🥈 \\*\\*@\u200beveryone\\*\\* **0:20** · 1 hint (−23 pts)",
  );
  const [, line] = (await pageOf(ada)).state.value.result.standing.lines;
  expect({ ...line, reasons: line.reasons.map((reason) => inEnglish(reason)) }).toEqual({
    ...{ line: 2, rank: 2, name: "**@everyone**", isYou: false },
    ...{ seconds: 20, points: 127, reasons: ["1 hint"] },
  });
});

test("the struck, the barred, the departed and the deleted are named by nobody", async () => {
  const [struck, barred, departed, deleted, ada] = await field(20, 30, 40, 50, 60);
  expect(await padOf(departed)).toContain("0:20 ●●─📍─●● 1:00");
  const moderator = stage.member("Mod", stage.guild, {
    manageServer: true,
    roles: [stage.guild.addRole("Mods", { permissions: ["ModerateMembers"] })],
  });
  await moderator.command("moderate strike", { player: struck.user, puzzle: "tango" });
  await moderator.command("moderate bar", { player: barred.user });
  stage.guild.leave(departed.user);
  await ada.command("leaderboard");
  stage.takeRefusals();
  const { message } = await deleted.command("privacy delete");
  await deleted.press(
    message,
    message.buttons.find(({ customId }) => customId.endsWith("yes")),
  );

  expect((await pageOf(ada)).state.value.result.standing.lines).toMatchObject([{ rank: 1, isYou: true }]);
  for (const seat of [struck, barred]) {
    const { standing, remarks } = (await pageOf(seat)).state.value.result;
    expect([standing, remarks[0].id]).toEqual([undefined, expect.stringMatching(/^sanction/)]);
  }
});

test("it compares with the usual time at that level, and cheers a best", async () => {
  const ada = stage.member("Ada");
  async function on(date, seconds) {
    stage.setTime(`${date}T10:00`);
    return (await solve(ada, seconds)).text;
  }
  expect(await on("2026-06-03", 80)).not.toContain("usual");
  expect(await on("2026-06-04", 100)).toContain("0:20 over your usual 1:20 at medium level");
  expect(await on("2026-06-09", 30)).not.toContain("usual");
  expect(await on("2026-06-10", 70)).not.toContain("best");
  expect(await on("2026-06-11", 65)).toMatch(/Personal best!.* 1:10.*0:15 quicker than your usual 1:20/s);
  expect((await pageOf(ada)).state.value.result.best.id).toBe("result.best");

  const practise = async (size) =>
    (await finish(ada, await openPad(ada, "tango new", { size, level: "medium" }), 45)).text;
  const practice = await practise("6x6");
  expect(practice).toContain("0:30 quicker than your usual 1:15");
  expect(practice).not.toContain("best");
  expect(await practise("8x8")).not.toContain("usual");
});

test("it leads to what is left, the server's own puzzles first, and says when those are done", async () => {
  await stage.setUp({ puzzles: "tango, maze" });
  const ada = stage.member("Ada");
  const first = await solve(ada, 60);
  expect(offered(first)).toEqual(["Next: Maze"]);
  expect(first.text).not.toContain("set is done");
  expect((await pageOf(ada)).state.value.result.next).toBe("maze");

  const second = await solve(ada, 70, "maze");
  expect(second.text).toContain("Today's set is done: 2\u00a0solved in 2:10.");
  expect(offered(second)).toEqual(["Next: Takuzu"]);

  const pad = await openPad(ada, "takuzu daily");
  for (const label of ["More", "Give up", /^Yes/])
    await ada.press(
      pad,
      pad.latest.buttons.find((button) => button.label?.match(label)),
    );
  expect(offered(pad)).toEqual(["Next: Train Tracks"]);
  for (const kind of ["traintracks", "queens", "zip"]) await solve(ada, 80, kind);
  const last = await solve(ada, 80, "sudoku");
  expect([last.text, offered(last)]).toEqual([expect.stringContaining("6\u00a0solved in 7:30"), []]);
  expect((await pageOf(ada)).state.value.result.next).toBeUndefined();
});

test("outside a server it names nobody, and says where to look", async () => {
  const [, ada] = await field(20, 30);
  const text = await padOf(ada.user.in(ada.user.dm));
  expect(text).toContain("in your server to see where you stand");
  expect(text).not.toContain("P1");
});

test("the emoji line has a key to its own symbols, on the pad and in a share", async () => {
  const ada = stage.member("Ada");
  const result = await solve(ada, 60);
  for (const { text } of [result, (await ada.press(result, "Share")).message])
    expect(asTyped(text)).toMatch(/⬜🟩\n.*-# Start to finish: 🟩 progress, ⬜ thinking$/s);
});

test("a spread is as small for thousands as for two, whoever left their board open all day", () => {
  expect(spreadOf([30, 30], 30)).toBeUndefined();
  expect(spreadOf([32, 30], 32)).toEqual({ from: 30, to: 32, hasSlower: false, counts: [1, 0, 1], own: 2 });
  const crowd = Array.from({ length: 3000 }, (_, at) => 21 + (at % 100));
  const { counts, ...ends } = spreadOf([...crowd, 40_000], 40_000);
  expect(ends).toEqual({ from: 21, to: 213, hasSlower: true, own: 19 });
  expect(counts).toEqual([...Array(10).fill(300), ...Array(9).fill(0), 1]);
});
