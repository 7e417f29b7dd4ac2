// Past tables, their winners, and who counts on them.
import { describe, expect, onTestFinished, test } from "vitest";
import { textOf, useStage } from "../support/stage.ts";

const stage = useStage();

const UNKNOWN_MEMBER = 10007;
const board = (seat, options = {}) => textOf(seat.command("leaderboard", options));
const latestPost = () => stage.guild.channel.messages.findLast(({ text }) => text.includes("Puzzles for"));
const lookups = () => stage.discord.requests.filter(({ route }) => route === "getMember").length;

async function solveOn(date: string, seat, kind = "tango", seconds = 60) {
  stage.setTime(`${date}T10:00`);
  await stage.solveDaily(seat, kind, seconds);
}

async function practise(seat) {
  const { message } = await seat.command("tango new");
  stage.pass(60);
  await stage.type(seat, message, (await stage.attempt(message)).answer);
}

describe("the past", () => {
  test("any day, week or month can be shown, typed or picked, and stepped through", async () => {
    const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
    await solveOn("2026-05-29", bob);
    await solveOn("2026-06-05", ada);
    stage.setTime("10:00");
    expect(await board(ada, { when: "last week" })).toBe(
      "## Week of 1 Jun 2026 · all puzzles\n🥇 Ada **200\u00a0pts** · 1:00",
    );
    expect(await board(bob, { when: "May" })).toMatch(/^## May 2026.*\n🥇 Bob/);
    expect(await board(ada, { when: "friday" })).toMatch(/^## Friday 5 June 2026.*\n🥇 Ada/);
    expect(await board(bob, { when: "30 May", period: "week" })).toMatch(/^## Week of 25 May 2026.*\n🥇 Bob/);
    expect(await board(ada, { when: "next week" })).toContain("still in the future");
    for (const when of ["whenever", "2025"])
      expect(await board(ada, { when })).toContain(`can't read "${when}"`);

    const choices = await ada.autocomplete("leaderboard", "when", "");
    expect(choices.slice(0, 3).map(({ name }) => name)).toEqual(["Last week", "Yesterday", "Last month"]);
    for (const { name, value } of await ada.autocomplete("leaderboard", "when", "25 may"))
      expect(await board(bob, { when: name })).toBe(await board(bob, { when: value }));

    const { message } = await ada.command("leaderboard");
    expect(await textOf(ada.press(message, "Earlier"))).toContain("Ada **200");
    expect(await textOf(ada.press(message, "Earlier"))).toContain("Bob **200");
    await ada.press(message, "Later");
    expect(await textOf(ada.press(message, "Later"))).toContain("## This week");
  });

  test("/champions lists the weeks and months that have ended, with their ties", async () => {
    const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
    expect(await textOf(ada.command("champions"))).toContain("no champion");
    await solveOn("2026-05-15", bob);
    for (const seat of [ada, bob]) await solveOn("2026-06-05", seat);
    await solveOn("2026-06-10", ada);
    const { message } = await ada.command("champions");
    expect(message.text.split("\n").slice(1)).toEqual([
      "-# Week of 1 Jun 2026",
      "Ada and Bob **200\u00a0pts** · 1:00",
      "-# Week of 11 May 2026",
      "Bob **200\u00a0pts** · 1:00",
    ]);
    expect(await textOf(ada.press(message, "Months"))).toMatch(
      /champions\n-# May 2026\nBob \*\*200\spts\*\* · 1:00$/,
    );
  });

  test("/champions pages back", async () => {
    const ada = stage.member("Ada");
    await stage.solveDaily(ada);
    await stage.db.execute(`insert into standings
      select '${stage.guild.id}', 'week ' || (date '2026-06-08' - 7 * n), 'all', '${ada.user.id}', n, 1, 0, 0
      from generate_series(1, 9) n`);
    const { message } = await ada.command("champions");
    expect(message.text.split("\n")).toHaveLength(17);
    expect(await textOf(ada.press(message, "Earlier"))).toMatch(
      /champions\n-# Week of 6 Apr 2026\nAda \*\*9\spts/,
    );
  });
});

describe("a member who has left", () => {
  test("drops off the board, and is back on it when they return", async () => {
    const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
    await stage.solveDaily(ada, "tango", 30);
    await stage.solveDaily(bob);
    const expectLeader = async (name) => expect(await board(bob)).toContain(`🥇 ${name}`);
    stage.guild.leave(ada.user);
    await expectLeader("Bob");
    const asked = lookups();
    await expectLeader("Bob");
    expect(lookups()).toBe(asked);

    stage.guild.join(ada.user);
    stage.pass(300);
    await expectLeader("Ada");
    stage.guild.leave(ada.user);
    stage.pass(300);
    await expectLeader("Bob");
    stage.guild.join(ada.user);
    expect(await board(ada)).toContain("🥇 Ada");
    expect(stage.takeRefusals()).toEqual([UNKNOWN_MEMBER, UNKNOWN_MEMBER]);
  });

  test("is taken off a board that went out before Discord had answered", async () => {
    const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
    await stage.solveDaily(ada);
    stage.guild.leave(ada.user);
    const holding = stage.discord.hold("getMember");
    const asking = bob.command("leaderboard");
    const lookup = await holding;
    stage.pass(0.6);
    const { message } = await asking;
    expect(message.text).toContain("Ada");
    await lookup.release();
    await stage.bot.idle();
    expect(message.latest.text).not.toContain("Ada");
    expect(stage.takeRefusals()).toEqual([UNKNOWN_MEMBER]);
  });

  test("is not taken for one because Discord fails", async () => {
    await stage.solveDaily(stage.member("Ada"));
    onTestFinished(stage.discord.inject("getMember", "serverError", { times: Number.POSITIVE_INFINITY }));
    expect(await board(stage.member("Bob"))).toContain("🥇 Ada");
    await stage.restart();
    expect(await board(stage.member("Cy"))).toContain("🥇 Ada");
  });

  test("loses the crown on a post that is already out, and has it back on returning", async () => {
    await stage.setUp();
    const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
    await solveOn("2026-06-14", ada);
    await solveOn("2026-06-14", bob, "tango", 90);
    await stage.tickAt("2026-06-15T10:00");
    expect(latestPost().text).toContain("👑 Congratulations, **Ada**");
    stage.guild.leave(ada.user);
    stage.setTime("2026-06-15T11:00");
    await bob.command("champions");
    await stage.tickAt("2026-06-15T11:00");
    expect(latestPost().latest.text).toContain("👑 Congratulations, **Bob**");
    stage.guild.join(ada.user);
    await ada.command("tango daily");
    await stage.tickAt("2026-06-15T11:02");
    expect(latestPost().latest.text).toContain("👑 Congratulations, **Ada**");
    expect(stage.takeRefusals()).toEqual([UNKNOWN_MEMBER]);
  });

  test("is not crowned, and takes no podium", async () => {
    stage.setTime("2026-06-14T10:00");
    await stage.setUp();
    const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
    await stage.solveDaily(ada, "tango", 30);
    await stage.solveDaily(bob);
    stage.guild.leave(ada.user);
    await stage.tickAt("2026-06-15T10:00");
    expect(latestPost().text).toMatch(/👑 Congratulations, \*\*Bob.*winners: 🌞\sBob/s);
    expect(latestPost().text + (await textOf(bob.command("champions")))).not.toContain("Ada");
    expect(stage.takeRefusals()).toEqual([UNKNOWN_MEMBER]);
  });
});

describe("nothing misleads:", () => {
  test("practice takes no podium or crown, and breaks no tie for a day", async () => {
    stage.setTime("2026-06-14T10:00");
    await stage.setUp();
    const [ada, bob, cy] = ["Ada", "Bob", "Cy"].map((name) => stage.member(name));
    await practise(cy);
    expect(await board(cy, { period: "today" })).toContain("▫️ Cy 10 points from practice");
    await stage.solveDaily(ada, "tango", 30);
    await practise(bob);
    expect((await stage.solveDaily(bob)).text).toContain("🥈 **You**");
    await stage.tickAt("2026-06-15T10:00");
    expect(latestPost().text).toMatch(/winners: 🌞\sAda\s\*\*0:30\*\*$/m);
    expect(await board(bob, { when: "yesterday" })).toContain("🥈 Bob **200\u00a0pts** · 1:00");
    await practise(cy);
    await stage.tickAt("2026-06-22T10:00");
    expect(latestPost().text).not.toContain("👑");
  });

  test("a streak is not put under one puzzle's name, and the time board counts only what was timed", async () => {
    const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
    await stage.solveDaily(ada, "maze");
    await stage.solveDaily(stage.member("Cy"));
    for (const seat of [ada, bob])
      await seat.command("tango submit", { answer: (await stage.daily("tango")).answer });
    const streaks = await board(ada, { by: "streak", puzzle: "takuzu" });
    expect(streaks).toMatch(/^## Streaks · all puzzles\n🥇 Ada/);
    const times = await board(bob, { by: "time" });
    expect(times).toMatch(/Ada \*\*on\spar\*\* · 1\ssolve\n.*needs 1 more solve.*it takes 1 to/s);
    expect(times).not.toContain("Bob");
  });

  test("only someone who has never solved a daily is asked to", async () => {
    const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
    await stage.solveDaily(ada);
    await stage.solveDaily(bob, "maze");
    for (const puzzle of ["maze", "takuzu"]) {
      expect(await board(ada, { puzzle })).not.toMatch(/One solved daily|Solve a daily/);
      expect(await board(stage.member("New"), { puzzle })).toMatch(/One solved daily|Solve a daily/);
    }
  });
});
