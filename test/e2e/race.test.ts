import { describe, expect, test } from "vitest";
import { races, results } from "../../src/db/schema.ts";
import { lobbyView } from "../../src/discord/views/race.ts";
import { postgresUrl } from "../support/database.ts";
import { textOf, useStage } from "../support/stage.ts";

const stage = useStage();

async function expectShown(message, pattern) {
  await stage.bot.idle();
  expect(message.latest.text).toMatch(pattern);
}

async function startedRace(beforeTheStart = async () => {}) {
  const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
  const { message: lobby } = await ada.command("tango race", { level: "easy" });
  const { message: bobs } = await bob.press(lobby, "Join");
  await expectShown(lobby, "Bob");
  await beforeTheStart();
  const start = await ada.press(lobby, "Start");
  await stage.bot.idle();
  expect([start.followUps.length, bobs.latest.files.length]).toEqual([1, 1]);
  return { ada, bob, lobby, adas: start.followUps[0], bobs: bobs.latest };
}

test("everyone gets the same puzzle privately, and the lobby shows progress and order across restarts", async () => {
  const { ada, bob, lobby, adas, bobs } = await startedRace(() => stage.restart());
  expect([lobby.ephemeral, adas.ephemeral, bobs.ephemeral]).toEqual([false, true, true]);
  expect(adas.files[0].bytes).toEqual(bobs.files[0].bytes);
  const { answer } = await stage.attempt(adas);

  await stage.type(ada, adas, answer.split("/").slice(0, 3).join("\n"));
  await stage.wait(2.999);
  await expectShown(lobby, /\n▱+ Ada\n▱+ Bob/);
  stage.pass(0.001);
  await expectShown(lobby, /▰+▱+ Ada\n▱+ Bob/);
  await stage.restart();
  stage.pass(37);
  await bob.press(bobs, "Hint (+30 s)");
  await bob.command("tango submit", { answer });
  stage.pass(50);
  await stage.type(ada, (await ada.press(lobby, "Open my board")).message, answer);

  await expectShown(
    lobby,
    /Bob wins by 20 seconds!\n🥇 Bob \*\*1:10\*\* · 0:40 \+ 30 s for 1 hint\n🥈 Ada \*\*1:30.*over/s,
  );
  expect(lobby.latest).toMatchObject({ files: [], buttons: [{ label: "Rematch" }], pings: { users: [] } });
  expect(await stage.db.$count(results)).toBe(0);
});

test("a place says so while it can change, and its lobby and its pad follow when it is settled", async () => {
  const { ada, bob, lobby, adas, bobs } = await startedRace();
  const { answer } = await stage.attempt(adas);
  await bob.press(bobs, "Hint (+30 s)");
  await stage.wait(40);
  await stage.type(bob, bobs, answer);
  await stage.wait(29.9);
  await expectShown(lobby, /^[^🏆]*🥇 Bob.*may still change/u);
  await expectShown(bobs, /^[^🏆]*1st of 2 so far/u);
  await stage.wait(0.1);
  await expectShown(lobby, /🏆 Bob wins!\n🥇 Bob.*1 hint\n/);
  await stage.wait(3);
  await expectShown(bobs, /You win!\nYou finished 1st of 2/);
  expect((await stage.type(ada, adas, answer)).text).toMatch(/Bob wins by 3 seconds!\nYou finished 2nd/);
  await stage.wait(3);
  await expectShown(bobs, "You win by 3 seconds!");
});

test("a rival whose own hints put them behind threatens nobody, and a review is not overwritten", async () => {
  const { ada, bob, adas, bobs } = await startedRace();
  const { answer } = await stage.attempt(adas);
  await ada.press(adas, "Hint (+30 s)");
  await bob.press(bobs, "Hint (+30 s)");
  await stage.wait(40);
  expect((await stage.type(bob, bobs, answer)).text).toContain("You win!");
  const { message: review } = await bob.press(bobs, "How to solve it");
  await stage.type(ada, adas, answer);
  await stage.wait(3);
  await expectShown(bobs, review.text);
});

test("the largest field fits one message, in German, with every place still open", () => {
  const race = {
    id: "race",
    kind: "traintracks",
    size: "8x8",
    level: "medium",
    state: "running",
    language: "de",
  };
  const attempt = { outcome: "solved", hints: Array(10) };
  const racers = Array(20).fill({ name: "W".repeat(32), attempt, seconds: 900, mayBePassed: true });
  expect(lobbyView({ race, racers }, false).content.length).toBeLessThanOrEqual(2000);
});

describe("Rematch", () => {
  async function finishedRace() {
    const race = await startedRace();
    const { answer } = await stage.attempt(race.adas);
    await stage.wait(30);
    await stage.type(race.ada, race.adas, answer);
    await stage.type(race.bob, race.bobs, answer);
    await stage.bot.idle();
    return race;
  }

  test("makes one lobby like the last, however many press it at once, for those who raced", async () => {
    const { ada, bob, lobby, adas } = await finishedRace();
    expect(await textOf(stage.member("Eve").press(lobby, "Rematch"))).toContain("for those who raced");
    const replies = await Promise.all([ada.press(adas, "Rematch"), bob.press(lobby, "Rematch")]);
    const hostIndex = replies.findIndex(({ message }) => !message.ephemeral);
    const [next, waiting] = [replies[hostIndex].message, replies[1 - hostIndex].message];
    await expectShown(next, /Rematch · 6x6 · Easy\nOn the start line: \w+ and \w+/i);
    await [ada, bob][hostIndex].press(next, "Start");
    await stage.bot.idle();
    expect([waiting.ephemeral, waiting.latest.files.length]).toEqual([true, 1]);
    expect((await bob.press(lobby, "Rematch")).message.files).toHaveLength(1);
    expect(new Set((await stage.db.select().from(races)).map(({ code }) => code)).size).toBe(2);
  });

  test("opens another after one has closed, outlives a racer's data, and says when the race is gone", async () => {
    const { ada, bob, lobby } = await finishedRace();
    await ada.press(lobby, "Rematch");
    await stage.wait(600);
    const { message: next } = await ada.press(lobby, "Rematch");
    await bob.press(lobby, "Rematch");
    await ada.pressRaw((await ada.command("privacy delete")).message, "forget:yes");
    await stage.bot.tick();
    expect(next.latest.text + lobby.latest.text).not.toContain("Ada");
    expect(await textOf(ada.press(lobby, "Rematch"))).toContain("for those who raced");
    await stage.tickAt("2026-07-11T12:00");
    expect(await textOf(bob.press(lobby, "Rematch"))).toContain("too old for a rematch");
  });
});

// PGlite has one connection, so there a slow statement looks like a stalled database.
test.runIf(postgresUrl)("a Join that had to be deferred still gets its board in private", async () => {
  const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
  const { message: lobby } = await ada.command("tango race");
  await stage.bot.idle();
  await stage.db.execute(`create function slowly() returns trigger language plpgsql set lock_timeout = 0
    as 'begin perform pg_advisory_xact_lock(1); return new; end'`);
  await stage.db.execute("create trigger slow after insert on race_entries execute function slowly()");
  let joining;
  await stage.db.transaction(async (tx) => {
    await tx.execute("select pg_advisory_xact_lock(1)");
    joining = bob.press(lobby, "Join");
    const waiting = `select 1 from pg_locks join pg_database on database = oid
      where not granted and datname = current_database()`;
    await expect.poll(() => tx.execute(waiting)).toHaveLength(1);
    await stage.untilDeferred();
  });
  const join = await joining.finally(() => stage.db.execute("drop function slowly cascade"));
  await ada.press(lobby, "Start");
  await stage.bot.idle();
  expect(join.message.latest.files).toHaveLength(1);
  expect([join.deferred, join.message.ephemeral, lobby.latest.files]).toEqual([true, true, []]);
});

test("only the host starts it, with company, and the next player takes over if they leave", async () => {
  const [ada, bob, cy] = ["Ada", "Bob", "Cy"].map((name) => stage.member(name));
  const { message: lobby } = await ada.command("maze race");
  expect(await textOf(ada.press(lobby, "Start"))).toContain("needs two");
  await bob.press(lobby, "Join");
  stage.pass(1);
  await cy.press(lobby, "Join");
  expect(await textOf(bob.press(lobby, "Start"))).toContain("Only the host");
  await ada.press(lobby, "Leave");
  expect(await textOf(bob.press(lobby, "Start"))).toContain("The race is on");
  expect(await textOf(ada.press(lobby, "Join", { stale: true }))).toContain("begun already");
  expect(await textOf(ada.pressRaw(lobby, lobby.buttons[0].customId.replace("join", "open")))).toContain(
    "aren't in that race",
  );
  await stage.restart();
});

test("its puzzle is kept from racers and onlookers while it runs", async () => {
  const { ada, adas } = await startedRace();
  const { code } = await stage.attempt(adas);
  expect(await textOf(ada.command("tango solve", { code }))).toContain("your race puzzle");
  expect(await textOf(ada.command("tango play", { code }))).toContain("6x6 race");
  expect(await textOf(stage.member("Eve").command("tango solve", { code }))).toContain("keep it to myself");
});

test("it ends by itself if abandoned, after its tokens have expired", async () => {
  const { lobby } = await startedRace();
  await stage.tickAt("10:11");
  expect(lobby.latest.text).toContain("The race is on");
  await stage.tickAt("10:16");
  expect(lobby.latest.text).toMatch(/did not finish.*did not finish.*over/s);
});

test("a lobby that nobody starts closes", async () => {
  const { message: lobby } = await stage.member("Ada").command("takuzu race");
  await stage.tickAt("10:10");
  expect(lobby.latest).toMatchObject({ text: expect.stringContaining("closed without a race"), buttons: [] });
});

test("a token that Discord has expired early does not leave the lobby stuck", async () => {
  const { ada, lobby, adas } = await startedRace();
  await stage.bot.tick();
  stage.discord.expireTokens();
  await stage.type(ada, adas, (await stage.attempt(adas)).answer);
  await expectShown(lobby, "🥇");
  expect(stage.takeRefusals()).toEqual([50027]);
});

test("an edit that overtakes the answer to Start does not spoil its token", async () => {
  const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
  const { message: lobby } = await ada.command("tango race");
  await bob.press(lobby, "Join");
  await expectShown(lobby, "Bob");
  const holding = stage.discord.hold("callback");
  const starting = ada.press(lobby, "Start");
  const answer = await holding;
  await stage.bot.tick();
  await answer.release();
  const start = await starting;
  await stage.bot.idle();
  expect(start.followUps).toHaveLength(1);
  expect([lobby.latest.text, stage.takeRefusals()]).toEqual([expect.stringContaining("The race is on"), []]);
});

test("a Join that comes before the lobby's message has been found still shows", async () => {
  const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
  const holding = stage.discord.hold("getReply");
  const { message: lobby } = await ada.command("tango race");
  const search = await holding;
  await bob.press(lobby, "Join");
  await search.release();
  await stage.bot.idle();
  expect(lobby.latest.text).toContain("Bob");
});

test("a lobby that nobody pressed closes, even if the next tick comes after its token has expired", async () => {
  const { message: lobby } = await stage.member("Ada").command("takuzu race");
  await stage.restart(() => stage.setTime("10:20"));
  expect(lobby.latest).toMatchObject({ text: expect.stringContaining("closed without a race"), buttons: [] });
});

test("a lobby that was deleted is tried once by each address, and then left alone", async () => {
  const { ada, bob, lobby, adas, bobs } = await startedRace();
  await stage.restart(() => lobby.delete());
  const { answer } = await stage.attempt(adas);
  await stage.type(ada, adas, answer);
  await stage.bot.idle();
  expect(stage.discord.refusals).toHaveLength(2);
  await stage.type(bob, bobs, answer);
  await stage.restart();
  expect(stage.takeRefusals()).toEqual([10008, 10008]);
});

describe("through a player's own install", () => {
  function guests() {
    const guild = stage.discord.addGuild("Elsewhere", { withBot: false });
    const seats = ["Ada", "Bob"].map((name) => stage.member(name, guild));
    for (const { user } of seats) user.hasInstalledApp = true;
    return { guild, seats };
  }

  test("a lobby that nobody else could see is refused", async () => {
    const { guild, seats } = guests();
    guild.channel.overwrite(guild.everyone, { deny: ["UseExternalApps"] });
    expect(await textOf(seats[0].command("tango race"))).toContain("Use External Apps");
    expect(await stage.db.$count(races)).toBe(0);
  });

  test("Refresh keeps a long race's message up to date", async () => {
    const [ada, bob] = guests().seats;
    const { message: lobby } = await ada.command("tango race", { level: "easy" });
    await bob.press(lobby, "Join");
    await ada.press(lobby, "Start");
    const boardOf = async (seat) => (await seat.press(lobby, "Open my board")).message;
    const [adas, bobs] = [await boardOf(ada), await boardOf(bob)];
    const { answer } = await stage.attempt(adas);
    await stage.wait(600);
    await stage.type(bob, bobs, answer.split("/").slice(0, 3).join("\n"));
    await stage.wait(600);
    await stage.type(ada, adas, answer);
    await stage.bot.tick();
    expect(lobby.latest.text).not.toContain("🥇");

    expect(await textOf(bob.press(lobby, "Refresh"))).toContain("🥇");
    await stage.type(bob, bobs, answer);
    await expectShown(lobby, /🥈.*over/s);
  });
});
