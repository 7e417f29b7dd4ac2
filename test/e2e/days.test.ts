// Dates, streaks and standings, on a clock that the tests set.
import { describe, expect, test } from "vitest";
import { attempts, results } from "../../src/db/schema.ts";
import { puzzleOf } from "../../src/game/index.ts";
import { voidDay } from "../../src/game/scoring/streaks.ts";
import { addDays } from "../../src/shared/dates.ts";
import { textOf, useStage } from "../support/stage.ts";

const stage = useStage();

const DAY = 24 * 3600;
const streakIn = ({ text }) => Number(/(\d+)-day streak/.exec(text)?.[1]);
const streakOf = async (seat) => streakIn((await seat.command("stats")).message);
const named = ({ text }) => [...text.matchAll(/^(?:[🥇🥈🥉]|`#\d+`) (\w+)/gmu)].map(([, name]) => name);
const names = (...seats) => seats.map(({ user }) => user.name);

async function solveOnDays(seat, days: number) {
  for (let day = 0; day < days; day++) {
    await stage.solveDaily(seat, "maze");
    stage.pass(DAY);
  }
}

describe("a streak", () => {
  test("grows by a day whatever is solved, and adds no points", async () => {
    const ada = stage.member("Ada");
    await solveOnDays(ada, 2);
    await stage.solveDaily(ada, "maze");
    expect((await stage.solveDaily(ada, "tango")).text).toMatch(/\+200 points.*3-day streak/);
  });

  test("breaks on a missed day, unless five days running have earned a freeze", async () => {
    const ada = stage.member("Ada");
    await solveOnDays(ada, 5);
    expect(await textOf(ada.command("stats"))).toMatch(/5-day streak.*1 freeze/);
    stage.pass(DAY);
    expect(streakIn(await stage.solveDaily(ada))).toBe(6);
    stage.pass(2 * DAY);
    expect(await streakOf(ada)).toBe(0);
    expect(await textOf(ada.command("leaderboard", { by: "streak", period: "all" }))).toContain("Nobody");
    expect(streakIn(await stage.solveDaily(ada))).toBe(1);
  });

  test("survives a solve up to six hours past midnight, if begun on its day", async () => {
    const [ada, bob, cy] = ["Ada", "Bob", "Cy"].map((name) => stage.member(name));
    stage.setTime("23:59");
    for (const seat of [ada, bob]) await seat.command("tango daily");
    const { answer } = await stage.daily("tango");
    stage.setTime("2026-06-11T05:59");
    expect(await textOf(ada.command("tango submit", { answer }))).toContain("+150 points");
    expect(await textOf(cy.command("tango submit", { answer, puzzle: "yesterday" }))).toContain("No points");
    expect(streakIn(await stage.solveDaily(ada))).toBe(2);
    expect(await textOf(bob.command("tango submit", { answer }))).toContain("No points");
  });

  test("holds when today's is solved while yesterday's is still in its grace", async () => {
    const ada = stage.member("Ada");
    await solveOnDays(ada, 3);
    stage.setTime("2026-06-13T23:50");
    const { message } = await ada.command("tango daily");
    stage.setTime("2026-06-14T00:10");
    expect(streakIn(await stage.solveDaily(ada, "maze"))).toBe(4);
    expect(streakIn(await stage.type(ada, message, (await stage.attempt(message)).answer))).toBe(5);
    stage.setTime("2026-06-15T08:00");
    expect(await textOf(ada.command("leaderboard", { by: "streak" }))).toContain("5-day streak");
  });

  test("cannot be mended through the archive", async () => {
    const ada = stage.member("Ada");
    await solveOnDays(ada, 1);
    stage.pass(DAY);
    const { message } = await ada.command("tango daily", { date: "yesterday" });
    expect((await stage.type(ada, message, (await stage.attempt(message)).answer)).text).toContain(
      "No points",
    );
    expect(streakIn(await stage.solveDaily(ada))).toBe(1);
  });

  test("is mended, on the leaderboard too, when the operator voids the day", async () => {
    const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
    await stage.solveDaily(bob, "maze");
    await solveOnDays(ada, 1);
    stage.pass(DAY);
    await stage.solveDaily(ada, "maze");
    await voidDay(stage, "2026-06-11");
    expect(await textOf(ada.command("leaderboard", { by: "streak" }))).toMatch(
      /2-day streak\n.*1-day streak/,
    );
    await stage.setUp();
    expect(stage.guild.channel.messages.at(-1).text).toContain("server\u00a0streak:\u00a02\u00a0days");
  });
});

describe("a change of zone", () => {
  test("to the west never reopens a date", async () => {
    stage.setTime("02:00");
    await stage.setUp({ timezone: "UTC" });
    await stage.setUp({ timezone: "America/Los_Angeles" });
    const ada = stage.member("Ada");
    expect(await textOf(ada.command("tango daily"))).toContain("#526");
    expect(await textOf(ada.command("tango daily", { date: "2026-06-09" }))).toContain("no points");
  });

  test("to the east cuts no day short, so breaks no streak", async () => {
    stage.setTime("2026-06-08T20:00");
    const ada = stage.member("Ada", await stage.serverIn("Pacific/Pago_Pago"));
    await stage.solveDaily(ada);
    stage.setTime("10:30");
    await stage.solveDaily(ada);
    await stage.setUp({ timezone: "Pacific/Kiritimati" }, ada.channel.guild);
    expect(await streakOf(ada)).toBe(2);
    const { message } = await ada.command("tango daily", { date: "2026-06-10" });
    await stage.type(ada, message, (await stage.attempt(message)).answer);
    expect((await stage.solveDaily(ada)).text).toMatch(/#527.*4-day streak/s);
  });

  test("of one's own moves the day in DMs, and never back", async () => {
    stage.setTime("20:00");
    const { user } = stage.member("Ada");
    const dm = user.in(user.dm);
    expect(await textOf(dm.command("tango daily"))).toContain("#526");
    await dm.command("settings", { timezone: "tokyo" });
    expect(await textOf(dm.command("tango daily"))).toContain("#527");
    await dm.command("settings", { timezone: "UTC" });
    expect(await textOf(dm.command("tango daily"))).toContain("#527");
    expect(await textOf(dm.command("tango daily", { date: "yesterday" }))).toContain("150 points");
  });
});

describe("two servers a day apart", () => {
  async function seats() {
    stage.setTime("00:00");
    const east = stage.member("Ada", await stage.serverIn("Pacific/Kiritimati"));
    return { east, west: stage.alsoIn(await stage.serverIn("Pacific/Pago_Pago"), east) };
  }

  test("share one attempt, one result and one streak day for a daily", async () => {
    const { east, west } = await seats();
    await stage.solveDaily(east);
    expect(await textOf(west.command("leaderboard"))).toContain("Nobody");
    stage.setTime("12:00");
    for (let opening = 0; opening < 2; opening++)
      expect(await textOf(west.command("tango daily"))).toMatch(/#526.*Solved in 1:00/s);
    await west.command("tango submit", { answer: (await stage.daily("tango")).answer });

    expect([await stage.db.$count(attempts), await stage.db.$count(results), await streakOf(west)]).toEqual([
      1, 1, 1,
    ]);
    for (const seat of [east, west])
      expect(await textOf(seat.command("leaderboard"))).toContain("**150\u00a0pts**");
  });

  test("charge hints taken where the daily has closed, when it is finished where it has not", async () => {
    const { east, west } = await seats();
    stage.setTime("20:00");
    const { message } = await east.command("tango daily", { date: "2026-06-10" });
    await east.press(message, "Hint (−23 pts)");
    expect((await stage.solveDaily(west)).text).toContain("+127 points");
    expect(await textOf(east.command("leaderboard"))).toContain("Nobody");
  });

  test("keep their own weeks and players", async () => {
    const { east, west } = await seats();
    stage.setTime("2026-06-14T12:00");
    const bob = stage.member("Bob", west.channel.guild);
    await stage.solveDaily(east);
    await stage.solveDaily(bob);
    const week = async (seat) => named((await seat.command("leaderboard", { period: "week" })).message);
    expect([await week(east), await week(west)]).toEqual([names(east), names(bob)]);
    stage.setTime("2026-06-15T12:00");
    expect([await week(east), await week(west)]).toEqual([names(east), []]);
  });
});

describe("the leaderboard", () => {
  test("breaks ties by time, shares ranks, puts the untimed last, pings nobody and holds no clock", async () => {
    const [ada, bob, cy, dee, idle] = ["Ada", "Bob", "Cy", "Dee", "Idle"].map((name) => stage.member(name));
    await idle.command("tango daily");
    await dee.command("tango submit", { answer: (await stage.daily("tango")).answer });
    for (const [seat, seconds] of [
      [cy, 90],
      [ada, 30],
      [bob, 30],
    ])
      await stage.solveDaily(seat, "tango", seconds);

    const { message } = await idle.command("leaderboard");
    expect(message.text.split("\n").slice(1, 5)).toEqual([
      "🥇 Ada **150\u00a0pts** · 0:30",
      "🥇 Bob **150\u00a0pts** · 0:30",
      `🥉 Cy **150\u00a0pts** · 1:30`,
      `\`#4\` Dee **150\u00a0pts** · 1\u00a0untimed`,
    ]);
    expect([named(message).length, message.pings.users]).toEqual([4, []]);
    stage.pass(3600);
    expect(await textOf(idle.command("leaderboard"))).toBe(message.text);
  });

  test("goes by period, puzzle and measure", async () => {
    const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
    for (const date of ["2026-05-29", "2026-06-05", "2026-06-08", "2026-06-10"]) {
      stage.setTime(`${date}T10:00`);
      await stage.solveDaily(ada, "tango", 100);
    }
    await stage.solveDaily(bob, "maze", 20);
    const board = async (options) => (await ada.command("leaderboard", options)).message;
    for (const [period, points] of [
      ["today", 150],
      ["week", 250],
      ["month", 450],
      ["all", 650],
    ]) {
      expect((await board({ period })).text).toContain(`Ada **${points}\u00a0pts**`);
    }
    expect(named(await board({ puzzle: "maze" }))).toEqual(names(bob));
    expect(named(await board({ by: "points" }))).toEqual(names(ada, bob));
    expect(named(await board({ by: "wins" }))).toEqual(names(ada, bob));
  });

  test("pages through 10,000 players, and always shows the asker's place", async () => {
    const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
    await stage.solveDaily(ada);
    await stage.db.execute(`
      with crowd as (insert into players (id) select (9e18::bigint + n)::text from generate_series(1, 9999) n returning id)
      insert into standings select '${stage.guild.id}', 'all', 'all', id, 1000000 + right(id, 4)::int, 5000, 5000, 9e7 from crowd`);
    for (let n = 9970n; n < 10_000n; n++)
      stage.guild.join(stage.discord.addUser("Someone", { id: String(9n * 10n ** 18n + n) }));
    const { message } = await ada.command("leaderboard", { period: "all" });
    expect(message.text).toMatch(/⋯\n`#10000`.*Page 1 of 1000/s);
    expect(await textOf(ada.press(message, "Next"))).toMatch(/`#11`.*`#20`.*⋯.*Page 2 of/s);

    const { message: copy } = await bob.press(message, "Next");
    expect([copy.ephemeral, copy.text.includes("Page 3"), message.latest.text.includes("Page 2")]).toEqual([
      true,
      true,
      true,
    ]);
  });
});

test("stats show best and median times, and treat a name as text", async () => {
  const ada = stage.member("Ada");
  for (const seconds of [40, 200, 70]) {
    await stage.solveDaily(ada, "tango", seconds);
    stage.pass(DAY);
  }
  stage.guild.nicknames.set(ada.user, "@everyone **Countess**");
  const { message } = await stage.member("Bob").command("stats", { player: ada.user });
  expect(message.files[0].alt).toContain(
    "Tango: 3 solved; medium, best 0:40, median 2:00; hard, best 1:10, median 1:10.",
  );
  const [summary] = message.text.split("\n");
  expect(summary).toBe(
    "**@\u200beveryone \\*\\*Countess\\*\\*** · 🔥 3-day streak · ❄️ 0 freezes · 500 points",
  );
  expect(await textOf(ada.command("stats"))).toBe(summary);
  expect(message.pings).toEqual({ users: [], roles: [], everyone: false });
});

test.each([
  ["queens", "7788999"],
  ["zip", "6677888"],
  ["sudoku", "6666699"],
])("a week of %s dailies grows", async (kind, sides) => {
  const ada = stage.member("Ada");
  const week = [];
  for (const day of [...sides].keys()) {
    const { message } = await ada.command(`${kind} daily`, { date: addDays("2026-06-01", day) });
    week.push(await stage.attempt(message));
  }
  expect(week.map((daily) => puzzleOf(daily).size.width).join("")).toBe(sides);
});
