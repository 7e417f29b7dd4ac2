// Members' own puzzles: posting one, its board of times, and playing what someone has shared.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { attempts, challenges, liveMessages, results } from "../../src/db/schema.ts";
import { Responder } from "../../src/discord/responder.ts";
import { kindNamed, kinds } from "../../src/kinds/parts/engines.ts";
import { renderBoard } from "../../src/kinds/parts/pictures.ts";
import { Attachment } from "../../src/playground/discord/index.ts";
import { seededRandom } from "../../src/puzzles/core/random.ts";
import { orThrow } from "../../src/shared/errors.ts";
import { sizeName } from "../../src/shared/grid.ts";
import { buttonCalled, textOf, useStage } from "../support/stage.ts";

const stage = useStage();

const tango = kindNamed("tango");
const own = orThrow(tango.generate(tango.sizes.usual, "easy", seededRandom("challenge")));
const { code } = own;

/** Waits, too, for the bot to learn which message it is, as a test may then leap past its token's life. */
async function post(seat, options = { code }) {
  const { message } = await seat.command("tango challenge", options);
  await stage.bot.idle();
  return message;
}

const play = async (seat, message) =>
  (await seat.press(message.latest, buttonCalled(message, /^Play/))).message;
const labelsOf = (message) => message.latest.buttons.map(({ label }) => label);
const timesOn = (message) => message.latest.text.split("\n").filter((line) => /\*\*\d+:\d\d\*\*/.test(line));
const members = (...names: string[]) => names.map((name) => stage.member(name));

async function finish(seat, board, seconds: number) {
  await stage.wait(seconds);
  return stage.type(seat, board, (await stage.attempt(board)).answer);
}

const solve = async (seat, message, seconds = 60) => finish(seat, await play(seat, message), seconds);

/** Waits until no post is behind its board. */
async function settled() {
  await stage.bot.idle();
  const isBehind = ({ dueAt }) => dueAt && dueAt <= stage.clock.now();
  expect((await stage.db.select().from(liveMessages)).filter(isBehind)).toEqual([]);
}

describe("posting", () => {
  test.each(kinds.map(({ name }) => name))("a fresh %s can be won by whoever posted it", async (name) => {
    const ada = stage.member("Ada");
    const size = sizeName(kindNamed(name).sizes.suggested[0]);
    const { message } = await ada.command(`${name} challenge`, { size, level: "easy" });
    expect([message.ephemeral, message.files]).toEqual([false, []]);
    expect(message.text).toContain(`${size} challenge\neasy · posted by Ada`);
    expect((await solve(ada, message, 75)).text).toContain("1st of 1");
    await settled();
    expect(timesOn(message)).toEqual(["🥇 Ada **1:15**"]);
    expect(await stage.db.$count(results)).toBe(0);
  });

  test("a title stays text, on one line, and pings nobody", async () => {
    const ada = stage.member("Ada");
    const title = `@everyone <@${ada.user.id}>\n# **big**\0 [a](https://a.example)`;
    const message = await post(ada, { code, title });
    const [heading, facts] = message.text.split("\n");
    expect(heading.replaceAll("\u200b", "|")).toBe(
      `### 🌞 @|everyone \\<@|${ada.user.id}> # \\*\\*big\\*\\*\ufffd \\[a](https:|//a.example)`,
    );
    expect(facts).toBe("Tango 6x6 challenge · easy · set by Ada");
    expect(message.pings).toEqual({ everyone: false, roles: [], users: [] });
  });

  test.each(["discord.gg/a", "Discord.com/invite/a", "discordapp.com/invite/a"])(
    "the title %s is no invitation",
    async (title) => {
      const { text } = await post(stage.member("Ada"), { code, title });
      expect(text).toContain(title.replace(/discord/i, "$&\u200b"));
    },
  );

  test("a picture is shown to its author first, and a double press posts it once", async () => {
    const [ada, ben] = members("Ada", "Ben");
    const picture = new Attachment("puzzle.png", await renderBoard(own.board()));
    const reading = await post(ada, { picture, title: "From the train" });
    expect([reading.ephemeral, labelsOf(reading)]).toEqual([true, ["Post the challenge", "Correct it"]]);
    expect(ben.messages).toEqual([]);

    await Promise.all([1, 2].map(() => ada.press(reading, "Post the challenge")));
    expect(ben.messages.map(({ text }) => text)).toEqual([expect.stringContaining("From the train")]);
    expect((await stage.attempt(await play(ben, ben.messages[0]))).code).toBe(code);
  });

  test("a link from the editor brings its puzzle, with a maze's own ends", async () => {
    const [ada, ben] = members("Ada", "Ben");
    const maze = { code: kindNamed("maze").examples.code, to: "1,1" };
    const link = `<https://puzzles.example/#${new URLSearchParams({ ...maze, play: "maze" })}>`;
    const { message } = await ada.command("maze challenge", { code: link });
    const attempt = await stage.attempt(await play(ben, message));
    expect(attempt).toMatchObject({ code: maze.code, options: { to: "1,1" }, mode: "challenge" });
  });

  test("a code with several solutions is shown to its author alone, who mends it there", async () => {
    const [ada, ben] = members("Ada", "Ben");
    const reading = await post(ada, { code: "S...../....../....../....../....../......", title: "Mended" });
    expect(reading.text).toMatch(/more than one solution.*must have exactly one/s);
    expect([labelsOf(reading), ben.messages]).toEqual([["Correct it"], []]);
    const id = reading.buttons[0].customId.split(":")[1];
    expect(await textOf(ada.pressRaw(reading, `post-challenge:${id}`))).toContain("exactly one solution");

    const { modal } = await ada.press(reading, "Correct it");
    const { message } = await ada.submit(modal, { grid: own.board().form(), signs: code.split(":")[1] });
    expect(await textOf(ada.press(message, "Post the challenge"))).toContain("Mended");
  });

  test("the live daily is refused, even once its author has solved it", async () => {
    const [ada, ben] = members("Ada", "Ben");
    await stage.solveDaily(ada);
    const daily = await stage.daily("tango");
    for (const seat of [ada, ben])
      expect((await post(seat, { code: daily.code })).text).toContain("live daily");
    expect(await stage.db.$count(challenges)).toBe(0);
  });

  test.each([
    [{ code, size: "8x8" }, "Leave them out"],
    [{ code: own.solution.answer }, "finished already"],
    [{ size: "7x7" }, "7x7"],
  ])("%j is refused in private", async (options, cause) => {
    const message = await post(stage.member("Ada"), options);
    expect([message.text, message.ephemeral]).toEqual([expect.stringContaining(cause), true]);
  });

  test("a refusal that comes after the reply was deferred in public is still private", async () => {
    const [ada, ben] = members("Ada", "Ben");
    const { inPublic } = Responder.prototype;
    const slowly = vi.spyOn(Responder.prototype, "inPublic").mockImplementation(function () {
      inPublic.call(this);
      this.defer();
    });
    onTestFinished(() => slowly.mockRestore());
    expect((await post(ada, { code: own.solution.answer })).text).toContain("finished already");
    expect(ben.messages).toEqual([]);
  });

  test("five are allowed in 24 hours, however quickly they are sent", async () => {
    const ada = stage.member("Ada");
    await post(ada);
    await stage.wait(3 * 3600);
    const sent = await Promise.all([1, 2, 3, 4, 5].map(() => post(ada, { size: "4x4", level: "easy" })));
    expect(sent.filter(({ ephemeral }) => ephemeral).map(({ text }) => text)).toEqual([
      "You can post 5 challenges in 24 hours. You can post your next within 21 hours.",
    ]);
    await stage.wait(21 * 3600);
    expect((await post(ada)).ephemeral).toBe(false);
  });

  test("a DM with the bot has nobody to challenge", async () => {
    const { user } = stage.member("Ada");
    expect((await post(user.in(user.dm))).text).toContain("needs other players");
  });
});

describe("the board of times", () => {
  test("ranks first tries, charges for hints, shares a tie and stays small", async () => {
    const message = await post(stage.member("Ada"));
    const [ben, ...others] = members("Ben", "Cleo", "Dev", "Eve", "Fay", "Gus");
    const [board] = await Promise.all([play(ben, message), play(ben, message)]);
    await ben.press(board, "Hint (+30 s)");
    await finish(ben, board, 50);
    for (const [index, seconds] of [70, 90, 90, 100].entries()) await solve(others[index], message, seconds);
    expect((await solve(others[4], message, 110)).text).toContain("6th of 6");
    expect((await play(ben, message)).text).toMatch(/Solved in 1:20.*2nd of 6/s);

    await settled();
    expect(timesOn(message)).toEqual([
      "🥇 Cleo **1:10**",
      "🥈 Ben **1:20** · 0:50 + 30 s for 1 hint",
      "🥉 Dev **1:30**",
      "🥉 Eve **1:30**",
      "`#5` Fay **1:40**",
    ]);
    expect(message.latest.text).toContain("1 more player has solved it.");
    expect(await stage.db.$count(attempts)).toBe(6);
  });

  test("leaves off the author, and whoever had the puzzle solved or has played it", async () => {
    const [ada, ben, cleo] = members("Ada", "Ben", "Cleo");
    await solve(cleo, await post(ada));
    await stage.wait(60);
    const again = await post(ada);
    await ben.command("tango solve", { code });
    for (const seat of [ada, ben, cleo]) {
      const board = await play(seat, again);
      expect(board.text).toContain(seat === ada ? "You set this puzzle" : "had this puzzle before");
      await finish(seat, board, 60);
    }
    await settled();
    expect(again.latest.text).toContain("Nobody has set a time");
  });

  test("holds no time that is quicker than a person could make", async () => {
    const message = await post(stage.member("Ada"));
    expect((await solve(stage.member("Ben"), message, 1)).text).toContain("it gets no time");
    await settled();
    expect(message.latest.text).toContain("Nobody has set a time");
  });

  test("drops a player while they are barred, who cannot post either", async () => {
    const [ada, ben] = members("Ada", "Ben");
    const roles = [stage.guild.addRole("Moderators", { permissions: ["ModerateMembers"] })];
    const mo = stage.member("Mo", stage.guild, { roles });
    const message = await post(ada);
    await solve(ben, message);
    async function timesAfter(action: string) {
      await mo.command(`moderate ${action}`, { player: ben.user });
      await settled();
      return timesOn(message);
    }
    expect(await timesAfter("bar")).toEqual([]);
    expect((await post(ben, { level: "easy" })).text).toContain("barred");
    expect((await play(ben, message)).text).toContain("A moderator has barred you");
    expect(await timesAfter("unbar")).toEqual(["🥇 Ben **1:00**"]);
  });

  test("shows a solve that comes while the last one's edit is on its way", async () => {
    const [ada, ben, cleo] = members("Ada", "Ben", "Cleo");
    const message = await post(ada);
    const boards = [await play(ben, message), await play(cleo, message)];
    const { answer } = await stage.attempt(boards[0]);
    await stage.wait(60);
    const holding = stage.discord.hold("editReply");
    await stage.type(ben, boards[0], answer);
    const edit = await holding;
    await stage.type(cleo, boards[1], answer);
    await edit.release();
    await settled();
    expect(timesOn(message)).toEqual(["🥇 Ben **1:00**", "🥇 Cleo **1:00**"]);
  });

  test("drops a player who is found to have left, until they return", async () => {
    const [ada, ben] = members("Ada", "Ben");
    const message = await post(ada);
    await solve(ben, message);
    await stage.solveDaily(ben);
    await settled();
    stage.guild.leave(ben.user);
    await ada.command("leaderboard");
    await stage.bot.idle();
    await stage.bot.tick();
    expect(timesOn(message)).toEqual([]);
    stage.guild.join(ben.user);
    await ben.command("maze daily");
    await stage.bot.idle();
    await stage.bot.tick();
    expect([timesOn(message), stage.takeRefusals()]).toEqual([["🥇 Ben **1:00**"], [10007]]);
  });

  test("keeps the answer from a player whose clock is running, until they give up", async () => {
    const [ada, ben] = members("Ada", "Ben");
    const message = await post(ada);
    const board = await play(ben, message);
    const { id } = await stage.attempt(board);
    await stage.wait(60);
    expect((await stage.attempt(await play(ben, await post(ada)))).id).toBe(id);
    expect((await ben.press(board, "More")).message.text).not.toContain(code);

    const { message: withheld } = await ben.command("tango solve", { code });
    expect(withheld.text).toContain("a challenge that you haven't finished");
    await ben.press(withheld, "Give up and show me");
    expect((await play(ben, message)).text).toContain("You gave up");
  });

  test("is kept up days later, and catches up after a restart", async () => {
    const [ada, ben, cleo] = members("Ada", "Ben", "Cleo");
    const message = await post(ada);
    await stage.wait(2 * 86_400);
    await solve(ben, message);
    await settled();
    expect(timesOn(message)).toHaveLength(1);

    const board = await play(cleo, message);
    const mend = stage.discord.inject("editMessage", "serverError", { times: Number.POSITIVE_INFINITY });
    await finish(cleo, board, 40);
    await stage.restart(mend);
    expect(timesOn(message)).toHaveLength(1);
    await stage.wait(60);
    await stage.bot.tick();
    expect(timesOn(message)).toEqual(["🥇 Cleo **0:40**", "🥈 Ben **1:00**"]);
  });

  test("a deleted post is tried once at each address, and its games go on", async () => {
    const [ada, ben, cleo] = members("Ada", "Ben", "Cleo");
    const message = await post(ada);
    const boards = [await play(ben, message), await play(cleo, message)];
    message.delete();
    await finish(ben, boards[0], 60);
    await settled();
    expect(stage.takeRefusals()).toEqual([10008, 10008]);
    expect((await finish(cleo, boards[1], 60)).text).toContain("2nd of 2");
    await settled();
  });

  test("closes after 30 days, and is then pruned", async () => {
    const message = await post(stage.member("Ada"));
    await stage.wait(30 * 86_400 + 1);
    expect((await play(stage.member("Ben"), message)).text).toContain("has closed");
    await stage.bot.tick();
    expect(await stage.db.$count(challenges)).toBe(0);
  });
});

describe("where only the players have installed the app", () => {
  function guests() {
    const guild = stage.discord.addGuild("Elsewhere", { withBot: false });
    const seats = ["Ada", "Ben", "Cleo"].map((name) => stage.member(name, guild));
    for (const { user } of seats) user.hasInstalledApp = true;
    return { guild, seats };
  }

  test("a post that nobody else could see is refused", async () => {
    const { guild, seats } = guests();
    guild.channel.overwrite(guild.everyone, { deny: ["UseExternalApps"] });
    expect((await post(seats[0])).text).toContain("Use External Apps");
  });

  test("a press of Play lets the post show that time, and Refresh shows a slower one", async () => {
    const [ada, ben, cleo] = guests().seats;
    const message = await post(ada);
    const boardOf = async (seat) => {
      await play(seat, message);
      await stage.bot.idle();
      expect(seat.messages.at(-1).ephemeral).toBe(true);
      return seat.messages.at(-1);
    };
    await stage.wait(3600);
    await finish(ben, await boardOf(ben), 300);
    await settled();
    expect(timesOn(message)).toEqual([`🥇 <@${ben.user.id}> **5:00**`]);

    await finish(cleo, await boardOf(cleo), 1200);
    await settled();
    expect(timesOn(message)).toHaveLength(1);
    await ada.press(message.latest, "Refresh");
    expect(timesOn(message)).toHaveLength(2);
  });
});

test("an author's export has their challenges, and deleting closes them but spares others' games", async () => {
  const [ada, ben] = members("Ada", "Ben");
  const message = await post(ada, { code, title: "Mine" });
  await post(ada, { level: "easy" });
  const board = await play(ben, message);
  const held = JSON.parse((await ada.command("privacy export")).message.files[0].bytes);
  expect(held.challenges.map((each) => [each.title, each.code, each.token])).toEqual(
    expect.arrayContaining([
      ["Mine", code, undefined],
      [null, null, undefined],
    ]),
  );

  const { message: question } = await ada.command("privacy delete");
  await ada.pressRaw(question, "forget:yes");
  expect(await stage.db.$count(challenges)).toBe(0);
  expect((await play(ben, message)).text).toContain("deleted it");
  expect((await finish(ben, board, 60)).text).toContain("Challenges score no points");
});

describe("a shared result", () => {
  const share = async (seat, result) => (await seat.press(result, "Share")).message;

  test.each([
    ["new", { level: "easy" }],
    ["play", { code }],
  ])("from %s lets others play its puzzle, once and for no points", async (command, options) => {
    const [ada, ben] = members("Ada", "Ben");
    const result = await finish(ada, (await ada.command(`tango ${command}`, options)).message, 60);
    const shared = await share(ada, result);
    const [board] = await Promise.all([play(ben, shared), play(ben, shared)]);
    expect((await stage.attempt(board)).code).toBe((await stage.attempt(result)).code);
    expect(await stage.db.$count(attempts)).toBe(2);
    expect((await stage.attempt(await finish(ben, board, 60))).award).toBeNull();
    expect((await play(ada, shared)).text).toContain("Solved in 1:00");
  });

  test("of a challenge leads to its board in its own server, and to the puzzle alone elsewhere", async () => {
    const [ada, ben, cleo] = members("Ada", "Ben", "Cleo");
    const result = await solve(ben, await post(ada));
    expect((await solve(cleo, await share(ben, result))).text).toContain("1st of 2");

    const other = stage.discord.addGuild("Other");
    const away = stage.alsoIn(other, ben);
    const { id, answer } = await stage.attempt(result);
    const { message: reopened } = await away.pressRaw((await away.command("help")).message, `resume:${id}`);
    const board = await play(stage.member("Dev", other), await share(away, reopened));
    expect(await stage.attempt(board)).toMatchObject({ mode: "loaded", challengeId: null, answer });
    await settled();
  });
});
