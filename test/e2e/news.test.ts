// The bot's announcements, as the members of a server read them.
import { MessageFlags } from "discord.js";
import { describe, expect, test } from "vitest";
import { announcements, attempts, news, players, results } from "../../src/db/schema.ts";
import { IDS } from "../../src/discord/custom-ids.ts";
import { pruneOldData } from "../../src/game/index.ts";
import { PRACTICE_AWARD } from "../../src/game/scoring/points.ts";
import { addDays } from "../../src/shared/dates.ts";
import { buttonCalled, TODAY, textOf, useStage } from "../support/stage.ts";

const stage = useStage();

const isSilent = (message) => (message.toJSON().flags & MessageFlags.SuppressNotifications) !== 0;
const newsIn = (channel = stage.guild.channel) => channel.messages.filter(isSilent);
/** Each announcement's lines, without the dare. */
const told = (channel?) =>
  newsIn(channel).map(({ content }) =>
    content
      .replaceAll("**", "")
      .split("\n")
      .filter((line) => !line.startsWith("-#")),
  );
const saying = (pattern: RegExp) => expect.stringMatching(pattern);

async function wait(seconds: number) {
  await stage.wait(seconds);
  await stage.bot.tick();
}

/** No tick follows, so the solve itself must have woken the bot. */
async function solve(seat, seconds: number, kind = "tango", { hint = false } = {}) {
  const { message } = await seat.command(`${kind} daily`);
  const { answer } = await stage.attempt(message);
  if (hint) await seat.press(message, buttonCalled(message, /^Hint/));
  await stage.wait(seconds);
  await stage.bot.idle();
  await stage.type(seat, message, answer);
  for (let second = 0; second < 2; second++) await stage.wait(1);
  await stage.bot.idle();
}

async function friends(options = {}) {
  await stage.setUp({ announce: true, puzzles: "tango, takuzu", ...options });
  return ["Ada", "Ben", "Cleo"].map((name) => stage.member(name));
}

/** Clean medium Tangos on each of the days before today. */
async function hasSolved({ user: { id: playerId } }, times: number[]) {
  await stage.db.insert(players).values({ id: playerId }).onConflictDoNothing();
  const rows = times.map((seconds, at) => {
    const date = addDays(TODAY, -1 - at);
    const [id, touchedAt] = [`${playerId} ${date}`, new Date(date)];
    const daily = { id, playerId, date, kind: "tango", mode: "daily", level: "medium", code: "", touchedAt };
    const result = { attemptId: id, daily: true, dayEndsAt: touchedAt, points: 150, seconds };
    return { ...daily, ...result, outcome: "solved", award: PRACTICE_AWARD };
  });
  await stage.db.insert(attempts).values(rows);
  await stage.db.insert(results).values(rows);
}

function moderator() {
  const roles = [stage.guild.addRole("Mods", { permissions: ["ModerateMembers"] })];
  const seat = stage.member("Mod", stage.guild, { roles });
  return async (action: string, { user }, options = {}) => {
    await seat.command(`moderate ${action}`, { player: user, ...options });
    await wait(2);
  };
}

test("they are on for a new setup, stay as they were when it is run again, and can be turned off", async () => {
  const [admin, ada] = [stage.admin(), stage.member("Ada")];
  await ada.command("tango daily");
  const setup = (options) => textOf(admin.command("dailygrid setup", options));
  expect(await setup({ channel: stage.guild.channel })).toContain("**Announcements:** on");
  expect(await setup({ announce: false })).toContain("announce:True");
  expect(await setup({ time: "8am" })).toContain("**Announcements:** off");
  await solve(ada, 40);
  expect(told()).toEqual([]);
});

test("the first solve and each new leader are told within seconds, with a Play button and no ping", async () => {
  const [ada, ben, cleo] = await friends();
  await solve(ada, 20, "tango", { hint: true });
  expect(newsIn()[0].content).toContain("any time beats that");
  await solve(ben, 70);
  await solve(stage.member("Dev"), 90);
  await solve(stage.member("@everyone *hi*"), 62);
  await solve(cleo, 62);
  expect(told()).toEqual([
    [saying(/^🏁 .*Ada.*/)],
    [saying(/^🥇 .*Ben.* 1:10, 23 points ahead of Ada, who lost points for 1 hint\.$/)],
    [saying(/@\u200beveryone \\\*hi\\\*.* 1:02, 8 seconds ahead of Ben\.$/)],
    [saying(/Cleo matches @\u200beveryone .* 1:02\. They share the lead!$/)],
  ]);
  for (const { pings } of newsIn()) expect(pings).toEqual({ users: [], roles: [], everyone: false });
  const { message } = await stage.member("Eve").press(newsIn()[0], "Play Tango");
  expect(message.ephemeral).toBe(true);
  expect(message.text).toContain("Tango");
});

test("a milestone has a line that names its player, and their next puzzle joins in the same words", async () => {
  const [ada, ben, cleo] = await friends();
  await hasSolved(ada, [50, 60, 70, 80, 90, 99]);
  await hasSolved(ben, [95, 96, 97]);
  await hasSolved(cleo, [30, 30]);
  await solve(ada, 40);
  await solve(ada, 200, "takuzu");
  await solve(ben, 80);
  await solve(cleo, 45);
  expect(told()).toEqual([
    [
      saying(/Ada.* A personal best at the medium level, too!$/),
      saying(/^🏁 (?!.*streak).*Takuzu/),
      saying(/^🔥 (?=.*Ada).*7 days/),
    ],
    [saying(/^⚡ .*Ben.* medium Tango.* 1:20, down from 1:35\.$/), saying(/^🔥 (?=.*Cleo).*3 days/)],
  ]);
  const [tango, takuzu] = told()[0];
  expect(tango).toContain(takuzu.replace("Takuzu", "Tango").replace("3:20", "0:40"));
  expect(newsIn()[0].buttons.map(({ label }) => label)).toEqual(["Play Tango", "Play Takuzu"]);
});

test("a crowd's news is gathered, an overtaken leader is passed over, and a day has eight messages", async () => {
  await friends();
  const crowd = Array.from({ length: 12 }, (_, at) => stage.member(`P${at}`));
  for (const [at, seat] of crowd.slice(0, 6).entries()) await solve(seat, 100 - at);
  expect(told()).toHaveLength(5);
  await solve(crowd[6], 15);
  expect(told()).toHaveLength(5);
  await wait(150);
  expect(told().slice(5)).toEqual([[saying(/P6.* 0:15, a full 1:20 ahead of P5/)]]);

  // The last two are for leaders.
  await wait(3600);
  await hasSolved(crowd[7], [90, 90, 90]);
  await solve(crowd[7], 80);
  expect(told()).toHaveLength(6);
  for (const [at, seat] of crowd.slice(8, 11).entries()) {
    await solve(seat, 100 - at, "takuzu");
    await wait(3600);
  }
  expect(told().slice(6)).toEqual([[saying(/P8/)], [saying(/P9/)]]);
  expect(await stage.db.$count(news)).toBe(8);
});

test("after a day's third message, streaks and bests are gathered for two hours", async () => {
  const [ada, ben, cleo] = await friends();
  const dev = stage.member("Dev");
  for (const seat of [ada, ben, cleo, dev]) await hasSolved(seat, [10, 10]);
  await solve(stage.member("Eve"), 30);
  for (const seat of [ada, ben, cleo, dev]) await solve(seat, 90);
  expect(told()).toHaveLength(3);
  await wait(7200 - 180);
  expect(told().slice(3)).toEqual([["🔥 Cleo and Dev each reach a streak of 3 days!"]]);
});

test.each([
  ["under the post", () => [{ thread: true }, stage.guild.channel]],
  ["in a forum", () => ((forum) => [{ channel: forum }, forum])(stage.guild.addForum("puzzles"))],
])("they go to the day's thread %s, in the server's language", async (_, place) => {
  const [options, parent] = place();
  const [ada] = await friends({ ...options, language: "de" });
  await solve(ada, 40);
  expect(newsIn(parent.threads[0]).map(({ buttons }) => buttons[0].label)).toEqual(["Tango spielen"]);
  expect(told()).toEqual([]);
});

describe("what is not told", () => {
  test("before the post nothing is, and after it only what the post does not show", async () => {
    const [ada, ben] = await friends({ time: "11:00" });
    await hasSolved(ben, [30, 30]);
    await solve(ada, 40);
    await solve(ben, 90);
    await stage.tickAt("11:00");
    expect(told()).toEqual([]);
    await wait(60);
    expect(told()).toEqual([[saying(/^🔥 .*Ben/)]]);
  });

  test("a puzzle that is not posted, a day that has closed, or anything while posts are stopped", async () => {
    const [ada, ben] = await friends();
    await solve(ada, 40, "maze");
    await stage.tickAt("23:59");
    await solve(ada, 120);
    await stage.tickAt(`${addDays(TODAY, 1)}T09:00`);
    await stage.admin().command("dailygrid stop");
    await solve(ben, 40);
    expect(told()).toEqual([]);
    expect(await stage.db.$count(news)).toBe(0);
  });

  test("news that an outage has delayed", async () => {
    const [ada] = await friends();
    await stage.solveDaily(ada);
    await stage.restart(() => stage.suspend(11 * 60));
    expect(told()).toEqual([]);
    expect(await stage.db.$count(news)).toBe(0);
  });

  test("a leader whom Discord says has left is not named", async () => {
    const [ada, ben] = await friends();
    await solve(ada, 90);
    stage.guild.leave(ada.user);
    await wait(600);
    await solve(ben, 70);
    await wait(2);
    expect(told()).toEqual([[saying(/^🏁 (?!.*Ada).*Ben/)]]);
    expect(stage.takeRefusals()).toEqual([10007]);
  });
});

test("a result is news in a second server when it gets there", async () => {
  const [ada] = await friends();
  const other = stage.discord.addGuild("Other");
  await stage.setUp({ announce: true }, other);
  await solve(ada, 40);
  await wait(3600);
  await stage.alsoIn(other, ada).command("tango daily");
  await wait(2);
  expect([told(), told(other.channel)]).toEqual([[[saying(/Ada/)]], [[saying(/Ada/)]]]);
});

test("a strike, a bar and a deletion take a name out, and undoing one posts nothing anew", async () => {
  const [ada, ben, cleo] = await friends();
  const moderate = moderator();
  await solve(ada, 90);
  await solve(ada, 90, "takuzu");
  await solve(ben, 80);
  await solve(cleo, 70);
  const before = told();

  await moderate("strike", ada, { puzzle: "tango" });
  expect(told()).toEqual([[saying(/Takuzu/)], [saying(/Ben.* 1:20\.$/)], before[2]]);
  await moderate("restore", ada, { puzzle: "tango" });
  expect(told()).toEqual(before);

  await moderate("bar", ben);
  expect(told()).toEqual([before[0], [saying(/Cleo.* 1:10\.$/)]]);
  await moderate("unbar", ben);
  expect(told()).toEqual([before[0], before[2]]);

  const exported = JSON.parse((await ben.command("privacy export")).message.files[0].bytes.toString());
  expect(exported.news).toMatchObject([{ lead: "lead", kind: "tango" }]);
  expect(JSON.stringify(exported.news)).not.toContain(ada.user.id);
  for (const seat of [ada, ben])
    await seat.press((await seat.command("privacy delete")).message, IDS.forget.write("yes"));
  await wait(2);
  expect(told()).toEqual([[saying(/Cleo.* 1:10\.$/)]]);

  stage.suspend(31 * 24 * 3600);
  await pruneOldData(stage);
  expect([await stage.db.$count(announcements), await stage.db.$count(news)]).toEqual([0, 0]);
});

test("a departure takes a name out of an older day's too, once the bot has learnt of it", async () => {
  const [ada, ben] = await friends();
  await solve(ada, 40);
  stage.guild.leave(ada.user);
  stage.suspend(3 * 24 * 3600);
  await ben.command("leaderboard", { period: "all" });
  await wait(2);
  expect(told()).toEqual([]);
  expect(stage.takeRefusals()).toContain(10007);
});

test("one that had no answer is never sent again, but is found, so that a name can still be taken out", async () => {
  const [ada] = await friends();
  const lift = stage.discord.inject("createMessage", "acceptThenFail", { times: Number.POSITIVE_INFINITY });
  await solve(ada, 40);
  lift();
  stage.discord.forgetNonces();
  for (let minute = 0; minute < 2; minute++) await wait(60);
  expect(told()).toHaveLength(1);
  await moderator()("bar", ada);
  expect(told()).toEqual([]);
});

test("where the bot may not write, it tries once an hour", async () => {
  const [ada, ben, cleo] = await friends();
  stage.guild.channel.deny("SendMessages");
  for (const [at, seat] of [ada, ben, cleo].entries()) await solve(seat, 100 - at);
  await wait(60);
  expect(stage.takeRefusals()).toEqual([50013]);
  stage.guild.channel.deny();
  await wait(3400);
  expect(told()).toEqual([[saying(/Cleo.* ahead of Ben/)]]);
});
