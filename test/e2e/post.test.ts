import { eq } from "drizzle-orm";
import { imageSize } from "image-size";
import { DateTime } from "luxon";
import { describe, expect, test } from "vitest";
import { guilds, standings } from "../../src/db/schema.ts";
import { puzzleOf } from "../../src/game/attempts/state.ts";
import { countOverduePosts } from "../../src/game/guilds/posts.ts";
import { renderPost } from "../../src/kinds/parts/pictures.ts";
import { stalling } from "../support/network.ts";
import { textOf, useStage } from "../support/stage.ts";

const stage = useStage();

const posts = (guild = stage.guild) =>
  guild.channel.messages.filter(({ text }) => text.startsWith("## Puzzles for"));
const postedDays = (guild = stage.guild) => posts(guild).map(({ text }) => Number(/\d+/.exec(text)[0]));
const status = () => textOf(stage.admin().command("dailygrid status"));

describe("setup", () => {
  test("posts at once if the time has passed: one quiet message, with Tango and a maze", async () => {
    expect(await textOf(stage.setUp())).toMatch(/09:00 UTC.*Tango and Maze.*was sent/s);
    const [post, ...others] = posts();
    expect(others).toEqual([]);
    expect(post.content).toContain("#526 · medium · 150 points a puzzle");
    expect(post.files).toMatchObject([{ alt: expect.stringContaining("Tango and Maze") }]);
    expect(post.pings).toEqual({ users: [], roles: [], everyone: false });

    const { message: board } = await stage.member("Ada").press(post, "Play Maze");
    expect(board.ephemeral).toBe(true);
    const grids = [
      {
        scene: puzzleOf(await stage.daily("tango"))
          .board()
          .scene(),
        title: "Tango",
      },
      {
        scene: puzzleOf(await stage.attempt(board))
          .board()
          .scene(),
        title: "Maze",
      },
    ];
    const picture = await renderPost({ number: 526, heading: ["Wednesday", "10", "medium"], grids });
    expect(post.files[0].bytes.equals(picture)).toBe(true);
    expect(post.latest).toBe(post);
  });

  test("posts at once on an American evening, even if someone has played on UTC", async () => {
    stage.setTime("01:00");
    await stage.member("Ada").command("tango daily");
    await stage.setUp({ timezone: "Los Angeles" });
    await stage.tickAt("16:00");
    expect(postedDays()).toEqual([10]);
  });

  test("otherwise waits for the time, then posts once a day", async () => {
    await stage.setUp({ time: "9am", timezone: "new york" });
    await stage.tickAt("12:59");
    expect(postedDays()).toEqual([]);
    for (const time of ["13:00", "13:01", "23:59", "2026-06-11T12:59"]) await stage.tickAt(time);
    expect(postedDays()).toEqual([10]);
    await stage.tickAt("2026-06-11T13:00");
    expect(postedDays()).toEqual([10, 11]);
  });

  test("names a missing permission, and saves nothing", async () => {
    stage.guild.channel.deny("AttachFiles", "EmbedLinks");
    expect(await textOf(stage.setUp())).toContain("Embed Links and Attach Files");
    expect(await status()).toContain("no daily post yet");
    stage.guild.channel.deny("CreatePublicThreads");
    expect(await textOf(stage.setUp({ thread: true }))).toContain("Create Public Threads");
  });

  test("keeps the options that were not given, and warns of a short day", async () => {
    const role = stage.guild.addRole("Solvers");
    const all = {
      time: "21.30",
      timezone: "Europe/London",
      puzzles: "Train Tracks & takuzu",
      role,
      thread: true,
      preview: false,
    };
    expect(await textOf(stage.setUp(all))).toContain("under 12 hours");
    const reply = await textOf(stage.setUp({ time: "12" }));
    expect(reply).toMatch(
      /12:00 Europe\/London.*Takuzu and Train Tracks.*<@&\d+>.*Thread:\*\* on.*Preview:\*\* off/s,
    );
    expect(reply).not.toContain("under 12 hours");
    expect(await textOf(stage.setUp({ role: stage.guild.everyone }))).toContain("**Ping:** nobody");
  });

  test("refuses what it cannot read, and suggests zones and puzzles", async () => {
    expect(await textOf(stage.setUp({ time: "25:00" }))).toContain("09:00");
    expect(await textOf(stage.setUp({ timezone: "Mars" }))).toContain("Europe/London");
    expect(await textOf(stage.setUp({ puzzles: "chess" }))).toContain("chess");
    const admin = stage.admin();
    expect((await admin.autocomplete("dailygrid setup", "timezone", "lond"))[0].value).toBe("Europe/London");
    expect((await admin.autocomplete("dailygrid setup", "puzzles", "maze, tak"))[1].value).toBe(
      "takuzu, maze",
    );
  });

  test("checks Manage Server itself, even where the command has been opened to all", async () => {
    stage.guild.openCommands.add("dailygrid");
    const eve = stage.member("Eve");
    expect(await textOf(eve.command("dailygrid setup", { channel: stage.guild.channel }))).toContain(
      "Manage Server",
    );
    for (const name of ["status", "post", "stop"])
      expect(await textOf(eve.command(`dailygrid ${name}`))).toContain("Manage Server");
  });

  test("can ping a role, open a thread and cover the grids", async () => {
    const role = stage.guild.addRole("Solvers");
    await stage.setUp({ role, thread: true, preview: false, puzzles: "all" });
    const [post] = posts();
    expect(post.pings).toEqual({ users: [], roles: [role.id], everyone: false });
    expect(post.thread.name).toBe("Puzzles, Wednesday 10 June");
    expect(post.files.map(({ alt }) => alt)).toEqual([expect.stringMatching(/^A cover/)]);

    await stage.solveDaily(stage.member("Ada"));
    await stage.tickAt("10:30");
    expect(post.latest.text).toContain("1 solver");
    expect(post.latest.pings).toEqual(post.pings);
  });
});

describe("a post goes out exactly once", () => {
  test("through a restart, and changes of time, zone and channel", async () => {
    await stage.setUp();
    await stage.restart();
    stage.discord.forgetNonces();
    for (const change of [
      { time: "11:00" },
      { timezone: "Europe/Berlin" },
      { timezone: "Pacific/Pago_Pago" },
      { timezone: "UTC" },
    ]) {
      await stage.setUp(change);
      stage.pass(3600);
      await stage.bot.tick();
    }
    const other = stage.guild.addChannel("other");
    await stage.setUp({ channel: other });
    expect([postedDays(), other.messages]).toEqual([[10], []]);
  });

  test.each([
    ["America/New_York", "02:30", "2026-03-07T06:00", [7, 8, 9]],
    ["America/New_York", "01:30", "2026-10-31T04:30", [31, 1, 2]],
    ["America/Santiago", "00:00", "2026-09-05T04:00", [5, 6, 7]],
    ["America/Santiago", "23:30", "2026-04-03T12:00", [3, 4, 5]],
  ])("in %s at %s when the clocks change", async (timezone, time, start, days) => {
    stage.setTime(start);
    await stage.setUp({ timezone, time, puzzles: "maze" });
    for (let halfHours = 0; halfHours < 135; halfHours++) {
      stage.pass(1800);
      // Each half hour of the night, in which both the post and the change fall, and now and then by day.
      const { hour } = DateTime.fromJSDate(stage.clock.now(), { zone: timezone });
      if (hour >= 22 || hour < 4 || halfHours % 12 === 2) await stage.bot.tick();
    }
    expect(postedDays()).toEqual(days);
  });

  test("late after downtime, without the days that were missed", async () => {
    await stage.setUp();
    await stage.restart(() => stage.setTime("2026-06-13T22:00"));
    expect(postedDays()).toEqual([10, 13]);
    await stage.restart(() => stage.setTime("2026-06-15T08:00"));
    expect(postedDays()).toEqual([10, 13]);
  });

  test.each(["rateLimit", "serverError", "reset", "acceptThenFail", "acceptThenHang"])(
    "through a %s",
    async (fault) => {
      await stage.setUp({ time: "11:00" });
      stage.discord.inject("createMessage", fault);
      const ticking = stage.tickAt("11:00");
      if (fault === "acceptThenHang") await stalling(stage.discord).then(() => stage.pass(10));
      await ticking;
      await stage.tickAt("11:01");
      expect(postedDays()).toEqual([10]);
      expect(await status()).toContain("was sent");
    },
  );

  test("when Discord took it without saying so, and has since forgotten the nonce", async () => {
    await stage.setUp({ time: "11:00" });
    const lift = stage.discord.inject("createMessage", "acceptThenFail", { times: Number.POSITIVE_INFINITY });
    await stage.tickAt("11:00");
    lift();
    expect(await status()).toMatch(/waiting to be sent.*did not answer/);
    stage.setTime("12:00");
    expect(await countOverduePosts(stage)).toBe(1);
    await stage.bot.tick();
    expect(postedDays()).toEqual([10]);
    expect(await countOverduePosts(stage)).toBe(0);
  });

  test("but again when an admin asks, and not at all once stopped", async () => {
    await stage.setUp();
    const admin = stage.admin();
    const again = await admin.command("dailygrid post");
    expect(again.message.text).toContain("was sent");
    expect(postedDays()).toEqual([10, 10]);
    await admin.command("dailygrid stop");
    await stage.tickAt("2026-06-11T10:00");
    expect(postedDays()).toEqual([10, 10]);
    expect(await status()).toContain("posting is stopped");
    await stage.setUp();
    expect(postedDays()).toEqual([10, 10, 11]);
  });
});

describe("a failure is recorded, shown, and not hammered", () => {
  test.each([
    ["a lost permission", (channel) => channel.deny("SendMessages"), 50013, "missing a permission"],
    ["a hidden channel", (channel) => channel.deny("ViewChannel"), 50001, "can't see the channel"],
    ["a deleted channel", (channel) => channel.delete(), 10003, "no longer exists"],
  ])("for %s, while other servers get theirs", async (_, breakChannel, code, words) => {
    const channel = stage.guild.addChannel("puzzles");
    const healthy = stage.discord.addGuild("Healthy");
    await stage.setUp({ channel, time: "11:00" });
    await stage.setUp({ time: "11:00" }, healthy);
    breakChannel(channel);
    for (const time of ["11:00", "11:01", "12:00", "23:00"]) await stage.tickAt(time);
    expect(stage.takeRefusals()).toEqual([code]);
    expect(await status()).toMatch(new RegExp(`failed.*${words}`));
    expect(postedDays(healthy)).toEqual([10]);
    await stage.setUp();
    expect(postedDays()).toEqual([10]);
  });

  test("for a deleted post", async () => {
    await stage.setUp();
    posts()[0].delete();
    for (const name of ["Ada", "Bob"]) {
      await stage.solveDaily(stage.member(name));
      await stage.bot.tick();
    }
    expect(stage.takeRefusals()).toEqual([10008]);
    expect(await status()).toContain("The post was deleted");
  });
});

describe("the post's news", () => {
  test("has yesterday's winner and the group streak, and on Monday last week's winner", async () => {
    stage.setTime("2026-06-13T10:00");
    await stage.setUp();
    const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
    await stage.solveDaily(ada);
    await stage.solveDaily(ada, "maze");
    await stage.tickAt("2026-06-14T10:00");
    await stage.solveDaily(bob);
    expect(posts()[1].text).not.toContain("👑");
    await stage.tickAt("2026-06-15T10:00");
    const monday = posts()[2];
    expect(monday.text).toContain("👑 Congratulations, **Ada**! You won last week, with 400 points.");
    expect(monday.text).toMatch(/Yesterday's winners: 🌞\sBob\s\*\*1:00\*\*\n/);
    expect(monday.text).toContain("server\u00a0streak:\u00a02\u00a0days");
    expect(monday.pings.users).toEqual([]);
    await stage.tickAt("2026-06-16T10:00");
    expect(posts()[3].text).not.toMatch(/streak|Yesterday/);
  });

  test("Play on a closed post says so and offers today's", async () => {
    await stage.setUp();
    stage.setTime("2026-06-11T00:01");
    const ada = stage.member("Ada");
    const { message } = await ada.press(posts()[0], "Play Tango");
    expect(message.text).toContain("has closed");
    expect(await textOf(ada.press(message, "Play today's"))).toContain("Tango #527");
    expect(await textOf(ada.press(message, "Open it for no points"))).toMatch(/Tango #526.*no points/);
  });
});

describe("a server's data", () => {
  async function rowsLeft(days: number) {
    stage.pass(days * 24 * 3600);
    await stage.bot.tick();
    return [await stage.db.$count(guilds, eq(guilds.id, stage.guild.id)), await stage.db.$count(standings)];
  }

  /** The gateway keeps its order, so a later reply shows that an earlier event has arrived. */
  async function settle() {
    await stage.member("Passer-by", stage.discord.addGuild("Elsewhere")).command("settings");
    await stage.bot.tick();
  }

  test.each([
    ["while the bot is running", () => stage.guild.remove()],
    ["while the bot is away", () => stage.restart(() => stage.guild.remove())],
  ])("goes 30 days after a removal %s", async (_, remove) => {
    await stage.setUp();
    await stage.solveDaily(stage.member("Ada"));
    await stage.bot.tick();
    await remove();
    await settle();
    expect(await rowsLeft(29)).toEqual([1, 8]);
    expect(await rowsLeft(1)).toEqual([0, 0]);
  });

  test("stays through an outage, and if the bot is invited back", async () => {
    await stage.solveDaily(stage.member("Ada"));
    stage.guild.startOutage();
    await settle();
    expect(await rowsLeft(40)).toEqual([1, 8]);
    stage.guild.endOutage();
    stage.guild.remove();
    await settle();
    stage.guild.addBot();
    await settle();
    expect(await rowsLeft(40)).toEqual([1, 8]);
  });
});

test.each([true, false])(
  "all the puzzles, with preview %s, make a post for one phone screen",
  async (preview) => {
    await stage.setUp({ puzzles: "all", preview, role: stage.guild.addRole("Puzzlers") });
    await stage.solveDaily(stage.member("Ada"));
    await stage.tickAt("2026-06-11T09:00");
    const { content, embeds, files, rows } = stage.guild.channel.messages.findLast(
      ({ ephemeral }) => !ephemeral,
    );
    const { width, height } = imageSize(files[0].bytes);
    expect([content.split("\n").length, embeds.length, files.length, rows.length]).toEqual([4, 0, 1, 2]);
    expect(height / width).toBeLessThan(1.2);
  },
);
