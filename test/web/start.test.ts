// The clock starts when the clues first go to a player, and a race's ending leads into the next.
import { describe, expect, test } from "vitest";
import { attempts, races } from "../../src/db/schema.ts";
import { httpBackend } from "../../src/web/client/backend.ts";
import { linkFields } from "../support/pages.ts";
import { answerTo, spoiled, textOf, useStage } from "../support/stage.ts";

const stage = useStage({ web: true });

function pageOf(message) {
  const { game: id, token } = linkFields(message);
  const backend = httpBackend(`${stage.web.publicUrl}/`, token);
  const stored = async () => (await stage.db.select().from(attempts)).find((attempt) => attempt.id === id);
  return { id, backend, stored, visit: () => backend.visit(id), start: () => backend.start(id) };
}

const open = async (seat, command = "tango daily", options = {}) => {
  const { message } = await seat.command(command, options);
  return { message, ...pageOf(message) };
};

describe("a pause", () => {
  test("is refused wherever a time is ranked", async () => {
    const ada = stage.member("Ada");
    const daily = await open(ada);
    const challenge = pageOf(
      (await ada.press((await ada.command("tango challenge")).message, "Play Tango")).message,
    );
    for (const { id, backend, start } of [daily, challenge]) {
      expect((await start()).clock).toBeUndefined();
      await expect(backend.act(id, "pause")).rejects.toMatchObject({ reason: { id: "attempt.cannotPause" } });
    }
  });

  test("holds however often it is asked for, and ends when the pad shows the board", async () => {
    const ada = stage.member("Ada");
    const { id, backend, start, message } = await open(ada, "tango daily", { date: "2026-01-01" });
    await start();
    stage.pass(20);
    for (const _ of [1, 2]) {
      await backend.act(id, "pause");
      stage.pass(600);
    }
    expect(await backend.load(id)).toMatchObject({ clock: "paused", elapsedSeconds: 20 });
    await ada.press(message, "Use buttons here");
    stage.pass(5);
    expect(await backend.load(id)).toMatchObject({ clock: "running", elapsedSeconds: 25 });
  });
});

test("the home screen has no picture of a game whose clock has not started, and lists today for a day that is none", async () => {
  const { backend, start } = await open(stage.member("Ada"), "tango new");
  expect(JSON.stringify(await backend.home())).not.toContain("code");
  const { code } = await start();
  expect((await backend.home()).unfinished).toMatchObject([{ position: { code } }]);
  for (const day of ["2026-02-30", "2999-01-01", "2024-12-31", "x", "2026-06"])
    expect((await backend.home(day)).date).toBe("2026-06-10");
});

describe("the clock", () => {
  test("waits while a newcomer reads, and Start on two devices starts it once", async () => {
    const ada = stage.member("Ada");
    const game = await open(ada);
    expect(game.message.text).toMatch(/suns.*clock starts when/s);
    stage.pass(90);
    const headers = { authorization: `Bearer ${linkFields(game.message).token}` };
    const sent = await (await fetch(`${stage.web.publicUrl}/api/games/${game.id}`, { headers })).json();
    expect(sent).toEqual({
      ...{ id: game.id, kind: "tango", mode: "daily", level: "medium", number: 526 },
      ...{ size: { width: 6, height: 6 }, points: 150, isCovered: true },
    });
    expect(await game.backend.open({ type: "daily", kind: "tango" })).toEqual(sent);
    expect((await game.backend.home()).dailies).toContainEqual(
      expect.objectContaining({ kind: "tango", state: "new" }),
    );
    expect(await textOf(ada.command("resume"))).toContain("not started");

    expect(await Promise.all([game.start(), game.start()])).toMatchObject(
      Array(2).fill({ elapsedSeconds: 0 }),
    );
    stage.pass(40);
    expect(await game.start()).toMatchObject({ elapsedSeconds: 40 });
    expect((await open(ada)).message.text).toContain("The clock is running");
    const { answer } = await stage.daily("tango");
    expect(await textOf(ada.command("tango submit", { answer }))).toContain("Solved in 0:40");
  });

  test("of a regular starts with the page's first answer, and of that puzzle alone", async () => {
    const ada = stage.member("Ada");
    await (await open(ada, "tango new")).start();
    const [tango, maze] = [await open(ada), await open(ada, "maze daily")];
    expect(tango.message.text).not.toContain("suns");
    stage.pass(30);
    expect(await tango.visit()).toMatchObject({ code: (await tango.stored()).code, elapsedSeconds: 0 });
    expect(await maze.visit()).toMatchObject({ isCovered: true });
  });

  const padPress =
    (control) =>
    (seat, { message, id }) =>
      seat.pressRaw(message, `pad:${id}:${control}`);
  test.each([
    ...["back", "more", "type", "undo", "hint"].map((control) => [`the pad's ${control}`, padPress(control)]),
    ["a page's hint", (_, { backend, id }) => backend.act(id, "hint")],
    ["a page's empty batch", (_, { backend, id }) => backend.send(id, { moves: [] })],
    ["an answer to it", (seat, { id }) => seat.command("tango submit", { answer: "S", puzzle: id })],
  ])("starts with %s", async (_, peek) => {
    const ada = stage.member("Ada");
    const game = await open(ada, "tango new", { size: "4x4" });
    stage.pass(30);
    await peek(ada, game);
    expect((await game.stored()).firstOpenedAt).toEqual(stage.clock.now());
  });

  test("keeps an unseen grid from the export, and from the verdict on a stray answer", async () => {
    const ada = stage.member("Ada");
    const game = await open(ada, "tango new", { size: "4x4" });
    const stored = await game.stored();
    expect(String((await ada.command("privacy export")).message.files[0].bytes)).not.toContain(stored.code);
    expect(await textOf(ada.command("tango submit", { answer: spoiled(answerTo(stored)) }))).not.toContain(
      "4x4",
    );
    expect(await game.stored()).toMatchObject({ firstOpenedAt: null, wrongAnswers: [] });
  });

  test("never starts for a daily that is only submitted, and one unseen is no forfeit", async () => {
    const ada = stage.member("Ada");
    await open(ada);
    await ada.pressRaw((await ada.command("privacy delete")).message, "forget:yes");
    const game = await open(ada);
    await ada.command("tango submit", { answer: (await stage.daily("tango")).answer });
    expect((await game.visit()).result).toMatchObject({ seconds: null, award: { points: 150 } });
  });

  test("may start in the grace of a day on which Play was pressed, and scores nothing after it", async () => {
    stage.setTime("23:59");
    const [ada, bob] = [await open(stage.member("Ada")), await open(stage.member("Bob"))];
    stage.setTime("2026-06-11T00:05");
    expect(await ada.start()).toMatchObject({ points: 150, elapsedSeconds: 0 });
    stage.setTime("2026-06-11T06:00");
    expect([(await bob.visit()).points, (await bob.start()).points]).toEqual([0, 0]);
  });

  test("does not start with the post's How to play, or a challenge's Play", async () => {
    await stage.setUp({ puzzles: "tango maze" });
    await stage.admin().command("dailygrid post");
    await stage.bot.idle();
    const ada = stage.member("Ada");
    const post = stage.guild.channel.messages.findLast(({ text }) => text.startsWith("## "));
    const { message: rules } = await ada.press(post, "How to play");
    expect(rules).toMatchObject({
      ephemeral: true,
      buttons: [{ label: "Play Tango" }, { label: "Play Maze" }],
    });
    expect(rules.text).toMatch(/quickest solve with no hints.*suns/s);
    const { message: challenge } = await ada.command("maze challenge", { size: "5x5" });
    await ada.press(challenge, "Play Maze");
    expect(await stage.db.select().from(attempts)).toMatchObject([
      { mode: "challenge", firstOpenedAt: null },
    ]);
  });
});

describe("a rematch from the page", () => {
  async function raced(guild = stage.guild) {
    const [ada, bob] = ["Ada", "Bob"].map((name) => stage.member(name, guild));
    for (const { user } of [ada, bob]) user.hasInstalledApp = true;
    const { message: lobby } = await ada.command("tango race", { size: "4x4" });
    expect(await textOf(bob.press(lobby, "Join"))).toContain("suns");
    await ada.press(lobby, "Start");
    const pages = [];
    for (const seat of [ada, bob]) {
      const page = pageOf((await seat.press(lobby, "Open my board")).message);
      stage.pass(20);
      await seat.command("tango submit", { answer: answerTo(await page.stored()) });
      pages.push({ ...page, rematch: (action?) => page.backend.rematch(page.id, action) });
    }
    await stage.bot.idle();
    return { ada, bob, lobby, adas: pages[0], bobs: pages[1] };
  }
  const lobbiesIn = ({ channel }) =>
    channel.messages.filter(({ text }) => text.includes("On the start line"));

  test("posts one lobby, and its Start gives every entrant their board", async () => {
    const { bob, lobby, adas, bobs } = await raced();
    expect((await bobs.visit()).racers).toMatchObject([
      { name: "Ada", won: { margin: 20 } },
      { isYou: true },
    ]);
    await Promise.all([adas.rematch("join"), adas.rematch("join")]);
    await expect(adas.rematch("start")).rejects.toMatchObject({ reason: { id: "race.needsTwo" } });
    expect(await bobs.rematch()).toMatchObject({ entrants: [{ name: "Ada" }], isHost: false });
    const { message: waiting } = await bob.press(lobby, "Rematch");
    await stage.bot.idle();
    expect(lobbiesIn(stage.guild).map(({ text }) => text)).toEqual([expect.stringContaining("Ada and Bob")]);

    const { gameId } = await adas.rematch("start");
    expect(await adas.backend.visit(gameId)).toMatchObject({ mode: "race", size: { width: 4 } });
    expect(await bobs.rematch()).toMatchObject({ gameId: linkFields(waiting).game });
    expect(await adas.rematch("start")).toMatchObject({ gameId });
    expect(await stage.db.$count(races)).toBe(2);
  });

  test("where the bot cannot post, gets its lobby from the next press in Discord", async () => {
    const guild = stage.discord.addGuild("Elsewhere", { withBot: false });
    const { bob, lobby, adas } = await raced(guild);
    await adas.rematch("join");
    expect(lobbiesIn(guild)).toEqual([]);
    await bob.press(lobby, "Rematch");
    expect(lobbiesIn(guild)).toHaveLength(1);
    expect((await adas.rematch("start")).gameId).toBeDefined();
  });
});
