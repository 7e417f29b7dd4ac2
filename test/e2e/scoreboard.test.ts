// The daily post as the day's scoreboard. No test here ticks unless a post must go out.
import { expect, onTestFinished, test } from "vitest";
import { startBot } from "../../bin/bot.ts";
import { reserveSlot } from "../../src/db/queries/jobs.ts";
import { guilds, liveMessages } from "../../src/db/schema.ts";
import { REQUESTS } from "../../src/discord/delivery/sender.ts";
import { createLog } from "../../src/ops/log.ts";
import { SECOND } from "../../src/shared/clock.ts";
import { buttonCalled, threads, useStage } from "../support/stage.ts";

const stage = useStage();

const posts = (guild = stage.guild) => guild.channel.messages.filter(({ text }) => text.startsWith("## "));
const linesOf = (post) => post.latest.content.replaceAll("\u00a0", " ").split("\n");
const members = (...names: string[]) => names.map((name) => stage.member(name));

/** Second by second, as the bot's timers would see them. */
async function passSeconds(seconds: number) {
  for (let second = 0; second < seconds; second++) await stage.wait(1);
  await stage.bot.idle();
}

/** What the latest post says under its heading and closing time, ten seconds from now. */
async function soon(post = posts().at(-1)) {
  await passSeconds(10);
  return linesOf(post).slice(2);
}

async function submit(seat, kind = "tango", date?: string) {
  await seat.command(`${kind} submit`, { answer: (await stage.daily(kind, date)).answer });
}

test("invites the first player, then shows each puzzle's leaders with what ranked them", async () => {
  await stage.setUp();
  expect(linesOf(posts()[0]).slice(1)).toEqual([
    `-# #526 · medium · 150 points a puzzle · Closes <t:${Date.parse("2026-06-11") / 1000}:R>`,
    "👋 No solvers yet. Be the first!",
  ]);
  const [ada, bob, cy, di, ed] = members("Ada", "Bob", "Cy", "Di", "Edwina *the* Extremely Long-Named");
  await stage.solveDaily(ada, "tango", 40);
  await stage.solveDaily(cy, "tango", 40);
  const { message: board } = await bob.command("tango daily");
  await bob.press(board, buttonCalled(board, /^Hint/));
  await stage.wait(30);
  await submit(bob);
  await stage.solveDaily(di, "takuzu", 90);
  expect(await soon()).toEqual([
    "✅ 4 solvers",
    "🌞 **Tango** · solved by 3",
    expect.stringMatching(/^🥇 (Ada, Cy|Cy, Ada) \*\*0:40\*\*$/),
    "🥉 Bob **0:30** · 1 hint (−23 pts)",
    "🧭 **Maze** · be the first!",
    "-# Also solved: 🔢 Takuzu 🥇 Di **1:30**",
  ]);
  await stage.solveDaily(ed, "maze", 50);
  expect(await soon()).toContain("🥇 Edwina \\*the\\* Extremel… **0:50**");
});

test("gives each puzzle one line when there are many", async () => {
  await stage.setUp({ puzzles: "tango, takuzu, maze" });
  await stage.solveDaily(stage.member("Ada"), "maze", 40);
  await stage.solveDaily(stage.member("Maximiliane von Hohenberg-Wüster"), "maze", 30);
  expect(await soon()).toEqual([
    "✅ 2 solvers",
    "🌞 **Tango** · be the first!",
    "🔢 **Takuzu** · be the first!",
    "🧭 **Maze** 🥇 Maximiliane v… **0:30** ✅ 2",
  ]);
});

test("merges the solves that come just after an edit, whichever process made it, and uploads nothing", async () => {
  await stage.setUp();
  const [post] = posts();
  await submit(stage.member("Ada"));
  const log = createLog({ level: "error", secrets: [] }, { write: (line) => stage.errors.push(line) });
  // Its first tick makes the edit, and it is gone before the next.
  const other = await startBot({
    ...stage.credentials,
    db: stage.db,
    clock: stage.clock,
    log,
    pools: threads,
  });
  await other.tick().finally(() => other.stop());
  expect(post.latest.text).toContain("1 solver");

  await submit(stage.member("Bob"));
  await passSeconds(2);
  await submit(stage.member("Cy"));
  await passSeconds(8);
  expect(post.latest).toMatchObject({
    text: expect.stringContaining("3 solvers"),
    version: 3,
    files: post.files,
  });
});

test("counts those who are playing, until they finish, give up or wander off", async () => {
  await stage.setUp();
  const [ada, bob, cy] = members("Ada", "Bob", "Cy");
  const boards = [];
  for (const seat of [ada, bob, cy]) boards.push((await seat.command("tango daily")).message);
  await ada.command("maze daily");
  await stage.member("Di").command("tango new");
  await stage.member("Ed", stage.discord.addGuild("Elsewhere")).command("tango daily");
  expect((await soon()).slice(1)).toEqual(["🟢 3 playing now"]);

  for (const label of ["More", "Give up", "Yes, give up"]) await bob.press(boards[1], label);
  expect(await soon()).toContain("🟢 2 playing now");
  await stage.tickAt("10:05");
  expect((await soon()).join()).not.toContain("playing");
  await cy.press(boards[2], buttonCalled(boards[2], /^[a-f]\d$/));
  expect(await soon()).toContain("🟢 1 playing now");
  await submit(cy);
  expect((await soon())[0]).toBe("✅ 1 solver");
});

test("stops counting a newcomer who is barred, or deletes their data, in the middle of a game", async () => {
  await stage.setUp();
  const [ada, bob] = members("Ada", "Bob");
  for (const seat of [ada, bob]) await seat.command("tango daily");
  expect(await soon()).toContain("🟢 2 playing now");
  const roles = [stage.guild.addRole("Mods", { permissions: ["ModerateMembers"] })];
  await stage.member("Mo", stage.guild, { roles }).command("moderate bar", { player: ada.user });
  expect(await soon()).toContain("🟢 1 playing now");
  await bob.press((await bob.command("privacy delete")).message, "Delete everything");
  expect((await soon()).join()).not.toContain("playing");
});

test("is a final result once the day closes, and the morning's post follows yesterday's winners", async () => {
  await stage.setUp({ time: "00:05" });
  const [ada, bob] = members("Ada", "Bob");
  await stage.solveDaily(ada, "tango", 200);
  stage.setTime("23:59");
  const { message: board } = await bob.command("tango daily");
  expect((await soon())[0]).toBe("✅ 1 solver · 🟢 1 playing now");
  await passSeconds(51);
  expect(linesOf(posts()[0]).slice(1)).toEqual([
    "-# #526 · medium · 150 points a puzzle · 🔥 server streak: 1 day",
    "🏁 Final result · 1 solver",
    "🌞 **Tango** · solved by 1",
    "🥇 Ada **3:20**",
  ]);

  await stage.admin().command("dailygrid post");
  expect(linesOf(posts()[1])[2]).toBe("Yesterday's winners: 🌞 Ada **3:20**");
  await stage.type(bob, board, (await stage.daily("tango")).answer);
  expect((await soon())[0]).toBe("Yesterday's winners: 🌞 Bob **1:01**");
  await bob.press((await bob.command("privacy delete")).message, "Delete everything");
  expect((await soon())[0]).toBe("Yesterday's winners: 🌞 Ada **3:20**");
  expect(posts()[0].latest.text).not.toContain("Bob");
});

test("begins with the solves that came before it, and drops a leader who has left", async () => {
  await stage.setUp({ time: "11:00", puzzles: "maze" });
  const [ada, bob] = members("Ada", "Bob");
  await stage.solveDaily(ada, "maze", 30);
  await stage.tickAt("11:00");
  expect(posts()[0].text).toContain("🥇 Ada **0:30**");
  stage.guild.leave(ada.user);
  await stage.solveDaily(bob, "maze", 400);
  expect(await soon()).toEqual(["✅ 1 solver", "🧭 **Maze** · solved by 1", "🥇 Bob **6:40**"]);
  stage.takeRefusals();
});

test("follows a new language and new puzzles in all its parts", async () => {
  await stage.setUp();
  await stage.setUp({ language: "de", puzzles: "takuzu" });
  await passSeconds(10);
  const { text, buttons, files } = posts()[0].latest;
  expect(text).toMatch(/^## Rätsel/);
  expect(text).toContain("pro Rätsel");
  expect(buttons[0].label).toBe("Takuzu spielen");
  expect(files.map(({ alt }) => alt)).toEqual([expect.stringMatching(/Takuzu.*Spielen/i)]);
});

test("is put off while another process fills Discord's limit, and then edited once", async () => {
  await stage.setUp();
  const [post] = posts();
  await stage.bot.tick();
  await submit(stage.member("Ada"));
  await reserveSlot(stage.db, stage.clock, REQUESTS, 25 * SECOND);
  await stage.bot.tick();
  expect(post.latest).toBe(post);
  await passSeconds(10);
  await stage.tickAt("10:01");
  expect(post.latest).toMatchObject({
    text: expect.stringContaining("1 solver"),
    version: 2,
    files: post.files,
  });
});

test("a post that comes due waits for no scoreboard, and each of those then has its turn", async () => {
  const servers = (count: number) => Array.from({ length: count }, () => stage.discord.addGuild("Server"));
  const [early, late] = [servers(16), servers(40)];
  const row =
    (time: string) =>
    ({ id, channel }) => ({
      id,
      channelId: channel.id,
      kinds: ["tango"],
      nextPostAt: new Date(`2026-06-10T${time}Z`),
    });
  await stage.db.insert(guilds).values([...early.map(row("10:00")), ...late.map(row("10:00:05"))]);
  await stage.bot.tick();
  await stage.db.update(liveMessages).set({ shown: null, dueAt: stage.clock.now() });
  const before = stage.discord.requests.length;
  // Their time comes as the first of the edits arrives.
  const ticked = new Promise((resolve) => {
    const stop = stage.discord.onMessage(() => {
      stop();
      stage.suspend(5);
      resolve(stage.bot.tick());
    });
    onTestFinished(stop);
  });
  await stage.bot.tick();
  await ticked;

  const routes = stage.discord.requests.slice(before).map(({ route }) => route);
  const [first, last] = [routes.indexOf("createMessage"), routes.lastIndexOf("createMessage")];
  // Only the edits that were already under way may go between them.
  expect(last - first + 1).toBeLessThanOrEqual(late.length + 3);
  expect(routes.slice(last + 1).length).toBeGreaterThanOrEqual(4);
  expect(early.map((guild) => posts(guild)[0].latest.version)).toEqual(early.map(() => 2));
});
