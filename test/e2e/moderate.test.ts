// Reviewing, striking and barring, and times that no person could make.
import { describe, expect, test } from "vitest";
import { moderationLog, standings } from "../../src/db/schema.ts";
import { textOf, useStage } from "../support/stage.ts";
import { isSolved, marksFor, Thumb } from "../support/thumbs.ts";

const stage = useStage();

function moderator(name = "Mo", guild = stage.guild) {
  return stage.member(name, guild, { roles: [guild.addRole("Mods", { permissions: ["ModerateMembers"] })] });
}

const act = (seat, action: string, { user }, options = {}) =>
  seat.command(`moderate ${action}`, { player: user, ...options });
const board = (seat, options = {}) => textOf(seat.command("leaderboard", options));
const posts = () => stage.guild.channel.messages.filter(({ text }) => text.includes("Puzzles for"));
const tables = async () => (await stage.db.select().from(standings)).map((row) => JSON.stringify(row)).sort();
const deleteData = async (seat) =>
  seat.press((await seat.command("privacy delete")).message, "Delete everything");

/** Eve alone solves on Saturday, and beats Ada on Sunday. Monday's post is out. */
async function weekWonByEve() {
  stage.setTime("2026-06-13T10:00");
  await stage.setUp();
  const [eve, ada] = [stage.member("Eve"), stage.member("Ada")];
  await stage.solveDaily(eve);
  await stage.tickAt("2026-06-14T10:00");
  await stage.solveDaily(eve, "tango", 20);
  await stage.solveDaily(ada);
  await stage.tickAt("2026-06-15T10:00");
  expect(posts()[2].text).toMatch(/streak:\s2\sdays.*👑 Congratulations, \*\*Eve.*🌞\sEve\s\*\*0:20/s);
  return { eve, ada, mo: moderator() };
}

describe("strike and bar", () => {
  test.each([
    ["strike", "restore", [{ date: "saturday" }, { date: "#530", puzzle: "tango" }]],
    ["bar", "unbar", [{}]],
  ])(
    "%s changes the boards, posts, crown and server streak, and %s undoes it",
    async (action, undo, choices) => {
      const { eve, ada, mo } = await weekWonByEve();
      const before = {
        tables: await tables(),
        stats: await textOf(eve.command("stats")),
        post: posts()[2].text,
      };

      for (const options of choices)
        expect((await act(mo, action, eve, options)).message.ephemeral).toBe(true);
      await stage.tickAt("2026-06-15T10:02");
      expect(posts()[2].latest.text).toMatch(
        /streak:\s1\sday.*👑 Congratulations, \*\*Ada.*🌞\sAda\s\*\*1:00/s,
      );
      expect(posts()[0].latest.text).toContain("no solvers");
      for (const options of [
        { when: "last week" },
        { when: "yesterday", puzzle: "tango" },
        { period: "all" },
        { by: "streak" },
      ])
        expect(await board(ada, options)).toMatch(/^##[^\n]*\n🥇 Ada(?!.*Eve)/s);
      expect(await textOf(ada.command("champions"))).toContain("Ada **200");
      expect(await textOf(eve.command("stats"))).toBe(before.stats);

      for (const options of choices) await act(mo, undo, eve, options);
      await stage.tickAt("2026-06-15T10:04");
      expect([await tables(), posts()[2].latest.text]).toEqual([before.tables, before.post]);
    },
  );

  test.each([
    ["strike", /struck this result/, /struck your Tango #526/],
    ["bar", /barred you/, /barred you/],
  ])("%s holds in this server alone, and only the player is told", async (action, onResult, onBoard) => {
    const eve = stage.member("Eve");
    const other = stage.discord.addGuild("Elsewhere");
    const elsewhere = stage.alsoIn(other, eve);
    await stage.solveDaily(eve);
    await elsewhere.command("tango daily");
    await act(moderator(), action, eve);

    expect(await textOf(eve.command("tango daily"))).toMatch(onResult);
    expect(await board(eve)).toMatch(/Nobody is on this board\.$/);
    await stage.bot.idle();
    expect(eve.messages.at(-1)).toMatchObject({ ephemeral: true, text: expect.stringMatching(onBoard) });
    expect(await board(elsewhere)).toContain("🥇 Eve **150");
    expect(await textOf(moderator("Max", other).command("moderate log"))).toContain("Nobody has");
  });

  test("a strike takes one result, once, and asks which if there are several", async () => {
    const [eve, mo] = [stage.member("Eve"), moderator()];
    expect(await textOf(act(mo, "strike", eve))).toContain("no such daily result");
    await stage.solveDaily(eve);
    await stage.solveDaily(eve, "maze");
    const { message: choice } = await act(mo, "strike", eve);
    const answers = await Promise.all([1, 2].map(() => textOf(mo.press(choice, "Strike Maze #526"))));
    expect(answers.sort()).toEqual([
      expect.stringContaining("I struck **Maze #526** by Eve"),
      "That result is struck already.",
    ]);
    expect(await board(mo)).toContain("Eve **150\u00a0pts**");
    expect(await textOf(act(mo, "restore", eve))).toContain("restored **Maze #526**");
    expect(await textOf(act(mo, "restore", eve))).toContain("no such struck result");
    expect(await mo.autocomplete("moderate strike", "date", "", { player: eve.user })).toMatchObject([
      { value: "2026-06-10" },
    ]);
  });

  test("deleting one's data lifts no bar, and leaves no id in the log", async () => {
    const [eve, mo] = [stage.member("Eve"), moderator()];
    await act(mo, "bar", eve);
    const { files } = (await eve.command("privacy export")).message;
    expect(JSON.parse(files[0].bytes.toString()).moderationReceived).toMatchObject([{ action: "bar" }]);
    expect(files[0].bytes.toString()).not.toContain(mo.user.id);
    await deleteData(eve);
    expect(await textOf(mo.command("moderate log"))).toContain(
      "Mo barred someone who has deleted their data.",
    );
    expect((await stage.solveDaily(eve)).text).toContain("barred you");
    await act(mo, "unbar", eve);
    expect(await board(mo)).toContain("🥇 Eve");
  });

  test("the log says who did what, the latest first, a page at a time", async () => {
    const [eve, mo, max] = [stage.member("Eve"), moderator(), moderator("Max")];
    await stage.solveDaily(eve);
    await act(max, "strike", eve);
    for (let round = 0; round < 5; round++) for (const action of ["bar", "unbar"]) await act(mo, action, eve);
    const { message } = await mo.command("moderate log");
    expect(message.text).toMatch(/^## Moderation log\n.*Mo lifted the bar on Eve\.\n.*Mo barred Eve\./);
    expect(await textOf(mo.press(message, "Earlier"))).toMatch(
      /log\n.*Max struck \*\*Tango #526\*\* by Eve\.\n-# [^\n]*not by whom[^\n]*$/,
    );
  });

  test("the bot checks the permission itself, for commands, buttons and suggestions", async () => {
    const [eve, mo] = [stage.member("Eve"), moderator()];
    await stage.solveDaily(eve);
    const { message: review } = await act(mo, "review", eve);
    stage.guild.openCommands.add("moderate");
    stage.guild.join(mo.user, { manageServer: true });
    for (const action of ["review", "strike", "restore", "bar", "unbar"])
      expect(await textOf(act(mo, action, eve))).toContain("Moderate Members");
    expect(await textOf(mo.command("moderate log"))).toContain("Moderate Members");
    expect(await textOf(mo.press(review, "Strike Tango #526"))).toContain("Moderate Members");
    expect(await mo.autocomplete("moderate strike", "date", "", { player: eve.user })).toEqual([]);
    expect(await stage.db.$count(moderationLog)).toBe(0);
  });
});

describe("review", () => {
  test("tells a paste, and keeps a live daily's moves from a moderator who has not finished it", async () => {
    const [eve, mo] = [stage.member("Eve"), moderator()];
    await stage.solveDaily(eve, "tango", 1);
    await eve.command("maze daily");
    await eve.command("maze submit", { answer: (await stage.daily("maze")).answer });
    const { message } = await act(mo, "review", eve, { puzzle: "tango" });
    expect(message.text).toMatch(/0:01, which is too quick.*0 hints.*Pasted.*one move.*would spoil/s);
    expect(message.files).toEqual([]);
    expect((await mo.pressRaw(message, `replay:${eve.user.id}:tango:2026-06-10:1:1`)).message.files).toEqual(
      [],
    );

    await stage.solveDaily(mo);
    expect((await act(mo, "review", eve, { puzzle: "tango" })).message.files).toHaveLength(1);
    expect((await mo.press(message, "Maze #526")).message).toMatchObject({
      files: [],
      text: expect.stringContaining("Pasted"),
    });
    stage.setTime("2026-06-11T18:00");
    expect((await act(mo, "review", eve, { puzzle: "maze" })).message.files).toHaveLength(1);
  });

  test("replays a played game, move by move, with its times", async () => {
    const [ada, mo] = [stage.member("Ada"), moderator()];
    const { message: pad } = await ada.command("tango daily");
    const thumb = new Thumb(ada, pad);
    const marks = marksFor(await stage.attempt(pad));
    for (const move of marks) {
      stage.pass(2);
      if (!isSolved(pad)) await thumb.mark(move);
    }
    await stage.solveDaily(mo);
    const { message: first } = await act(mo, "review", ada);
    expect(first.text).toMatch(/Played.*Move 1 of \d+, at 0:02/s);
    expect(first.text).toContain(`largest entered ${Math.round(100 / marks.length)}%`);
    const turn = async (emoji) =>
      (
        await mo.press(
          first,
          first.latest.buttons.find((button) => button.emoji === emoji),
        )
      ).message;
    expect((await turn("⏩")).text).toContain("Move 11 of");
    const last = await turn("⏭️");
    expect(last.text).toMatch(/Time:\*\* (\S+).*Move (\d+) of \2, at \1/s);
    expect([first.files[0].alt, last.files[0].alt]).toEqual([
      expect.stringMatching(/\d+ blank cells/),
      expect.stringContaining("no blank cells"),
    ]);
  });
});

describe("a result", () => {
  test.each(["tango", "takuzu", "traintracks", "maze"])(
    "of a %s in two seconds scores, but has no time and loses a tie",
    async (kind) => {
      const [eve, ada] = [stage.member("Eve"), stage.member("Ada")];
      expect((await stage.solveDaily(eve, kind, 2)).text).toMatch(/Solved\n.*\+150 points.*gets no time/s);
      expect((await stage.solveDaily(ada, kind, 15)).text).toContain("Solved in 0:15");
      expect(await board(eve)).toMatch(
        /🥇 Ada \*\*150\spts\*\* · 0:15\n🥈 Eve \*\*150\spts\*\* · 1\suntimed$/m,
      );
      expect((await eve.command("stats")).message.files[0].alt).not.toContain("best");
    },
  );

  test("is compared with the others once five have a time", async () => {
    for (const seconds of [90, 80, 70, 60])
      expect((await stage.solveDaily(stage.member("Someone"), "tango", seconds)).text).not.toContain(
        "faster",
      );
    const ada = stage.member("Ada");
    expect((await stage.solveDaily(ada, "tango", 50)).text).toContain("faster than 80% here today");
    expect((await stage.solveDaily(stage.member("Slow"), "tango", 99)).text).not.toContain("faster");
    stage.setTime("2026-06-12T10:00");
    expect(await textOf(ada.command("tango daily", { date: "10 June" }))).toContain(
      "faster than 83% here that day",
    );
  });

  test("has the rank that the day's leaderboard gives it, through ties, hints and impossible times", async () => {
    const seats = [];
    for (const [index, seconds] of [60, 2, 40, 60, 2, 20].entries()) {
      const seat = stage.member(`P${index}`);
      if (seconds === 20) await seat.press((await seat.command("tango daily")).message, "Hint (−23 pts)");
      await stage.solveDaily(seat, "tango", seconds);
      seats.push(seat);
    }
    const ranks = [];
    for (const seat of seats) ranks.push(/(\S+) \*\*You/.exec(await textOf(seat.command("tango daily")))[1]);
    expect(ranks.join(" ")).toBe("🥈 `#4` 🥇 🥈 `#4` `#6`");
    expect(await board(seats[0])).toMatch(/🥇 P2.*🥈 P0.*🥈 P3.*`#4` P1.*`#4` P4.*`#6` P5/s);
  });

  test("in a race says its place, which an impossible time does not win", async () => {
    const [eve, ada] = [stage.member("Eve"), stage.member("Ada")];
    const { message: lobby } = await eve.command("tango race");
    await ada.press(lobby, "Join");
    await eve.press(lobby, "Start");
    const finish = async (seat) => {
      const { message } = await seat.press(lobby, "Open my board");
      return (await stage.type(seat, message, (await stage.attempt(message)).answer)).text;
    };
    expect(await finish(eve)).toContain("You are 1st of 2 so far.");
    stage.pass(60);
    expect(await finish(ada)).toContain("You finished 1st of 2.");
    await stage.bot.idle();
    expect(lobby.latest.text).toMatch(/🥇 Ada \*\*1:00\*\*\n🥈 Eve \*\*no time/);
  });
});
