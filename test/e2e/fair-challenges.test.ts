// A challenge's board stays fair through deletions, and a moderator can strike a time from it.
import { describe, expect, test } from "vitest";
import { forfeits } from "../../src/db/schema.ts";
import { kindNamed } from "../../src/kinds/parts/engines.ts";
import { seededRandom } from "../../src/puzzles/core/random.ts";
import { orThrow } from "../../src/shared/errors.ts";
import { buttonCalled, textOf, useStage } from "../support/stage.ts";

const stage = useStage();

const tango = kindNamed("tango");
const { code } = orThrow(tango.generate(tango.sizes.usual, "easy", seededRandom("fair")));

const members = (...names: string[]) => names.map((name) => stage.member(name));
const moderator = (guild = stage.guild) =>
  stage.member("Mo", guild, { roles: [guild.addRole("Mods", { permissions: ["ModerateMembers"] })] });
const post = async (seat, options = { code }) => (await seat.command("tango challenge", options)).message;
const play = async (seat, message) =>
  (await seat.press(message.latest, buttonCalled(message, /^Play/))).message;
const deleteData = async (seat) =>
  seat.pressRaw((await seat.command("privacy delete")).message, "forget:yes");

async function finish(seat, board, seconds = 60) {
  await stage.wait(seconds);
  return stage.type(seat, board, (await stage.attempt(board)).answer);
}

const solve = async (seat, message, seconds = 60) => finish(seat, await play(seat, message), seconds);

async function namesOn(message) {
  await stage.bot.idle();
  return message.latest.text.match(/\w+(?= \*\*\d+:\d\d\*\*)/g) ?? [];
}

describe("a player who deletes their data", () => {
  async function comesBackTo(message, seat) {
    const board = await play(seat, message);
    expect(board.text).toContain("had this puzzle before");
    await finish(seat, board, 20);
    expect(await namesOn(message)).toEqual([]);
  }

  test.each([
    ["opened", play],
    ["solved", solve],
    ["had a hint on", async (seat, message) => seat.press(await play(seat, message), "Hint (+30 s)")],
    [
      "gave up",
      async (seat, message) => {
        const board = await play(seat, message);
        await seat.pressRaw(board, `pad:${(await stage.attempt(board)).id}:give-up`);
      },
    ],
    ["had the bot solve", (seat) => seat.command("tango solve", { code })],
  ])("sets no time on a challenge that they %s", async (_, see) => {
    const [ada, eve] = members("Ada", "Eve");
    const message = await post(ada);
    await see(eve, message);
    await deleteData(eve);
    await stage.tickAt("2026-07-09T10:00");
    await comesBackTo(message, eve);
  });

  test("nor on their own puzzle, posted again by a friend", async () => {
    const [ada, eve] = members("Ada", "Eve");
    await post(eve);
    await deleteData(eve);
    await comesBackTo(await post(ada), eve);
  });

  test("nor on the puzzle of a race that they left by deleting", async () => {
    const [ada, eve] = members("Ada", "Eve");
    const { message: lobby } = await ada.command("tango race", { level: "easy" });
    await eve.press(lobby, "Join");
    await ada.press(lobby, "Start");
    await deleteData(eve);
    const board = (await ada.press(lobby, "Open my board")).message;
    const { code } = await stage.attempt(board);
    expect(await textOf(eve.press(lobby, "Open my board"))).toContain("aren't in that race");
    expect(await textOf(eve.command("tango solve", { code }))).toContain("keep it to myself");
    await finish(ada, board);
    await stage.bot.idle();
    await comesBackTo(await post(ada, { code }), eve);
  });

  test("nor on an old daily that is set as a challenge", async () => {
    const [ada, eve] = members("Ada", "Eve");
    await stage.solveDaily(eve);
    await stage.tickAt("2026-06-15T10:00");
    const message = await post(ada, { code: (await stage.daily("tango")).code });
    await deleteData(eve);
    await comesBackTo(message, eve);
  });

  test("competes on one that they had not seen, and leaves nothing after 30 days", async () => {
    const [ada, eve] = members("Ada", "Eve");
    const message = await post(ada);
    await eve.command("tango new", { size: "4x4" });
    await deleteData(eve);
    await solve(eve, message);
    expect([await namesOn(message), await stage.db.$count(forfeits)]).toEqual([["Eve"], 1]);
    await stage.tickAt("2026-07-10T10:05");
    expect(await stage.db.$count(forfeits)).toBe(0);
  });
});

describe("a moderator", () => {
  async function wonByEve(title = "*Mine*") {
    const [ada, ben, eve] = members("Ada", "Ben", "Eve");
    const message = await post(ada, { code, title });
    await solve(ben, message, 90);
    await solve(eve, message, 20);
    return { ada, eve, message, mo: moderator(), player: eve.user };
  }

  test("strikes a time by naming the player, and restores it, and both are logged", async () => {
    const { eve, message, mo, player } = await wonByEve();
    const { message: done } = await mo.command("moderate strike", { player });
    expect(done.text).toContain("I struck **Tango 6x6 challenge · \\*Mine\\* · 0:20** by Eve");
    expect(await namesOn(message)).toEqual(["Ben"]);
    const result = await play(eve, message);
    expect(result.text).toContain("A moderator has struck this result");
    expect(await textOf(eve.press(result, "Share"))).toContain("can't be shared");
    expect(await textOf(mo.command("moderate strike", { player }))).toContain("struck already");
    const other = moderator(stage.discord.addGuild("Other"));
    const { message: theirs } = await other.command("moderate log");
    expect(await textOf(other.pressRaw(theirs, done.buttons[0].customId))).toContain("no time on such");

    await mo.command("moderate restore", { player });
    expect(await namesOn(message)).toEqual(["Eve", "Ben"]);
    expect(await textOf(mo.command("moderate log"))).toMatch(
      /Mo restored .*Mine.* by Eve.*Mo struck .*Mine/s,
    );
    await stage.tickAt("2026-07-11T10:00");
    expect(await textOf(mo.command("moderate log"))).toContain(
      "Mo struck **Tango challenge (closed)** by Eve",
    );
  });

  test("is offered times beside the latest dailies, and finds earlier ones by their titles", async () => {
    const { eve, message, mo, player } = await wonByEve(`Monday's ${"long ".repeat(12)}teaser`);
    for (const seat of members("A", "B", "C", "D", "E"))
      await solve(eve, await post(seat, { size: "4x4" }), 30);
    await stage.solveDaily(eve);
    const { message: choice } = await mo.command("moderate strike", { player });
    expect(choice.buttons.map(({ label }) => label)).toEqual([
      "Strike Tango #526",
      ...Array(5).fill("Strike Tango 4x4 challenge · 0:30"),
    ]);
    expect(await textOf(mo.press(choice, choice.buttons[1]))).toContain("I struck **Tango 4x4 challenge");

    const suggested = await mo.autocomplete("moderate strike", "challenge", "TEASER", { player });
    expect(suggested.map(({ name }) => name)).toEqual([
      "Tango 6x6 challenge · Monday's long long long… · 0:20",
    ]);
    await mo.command("moderate strike", { player, challenge: suggested[0].value });
    expect(await namesOn(message)).toEqual(["Ben"]);
    await mo.command("moderate restore", { player, challenge: "monday" });
    expect(await namesOn(message)).toEqual(["Eve", "Ben"]);
    expect(await textOf(mo.command("moderate strike", { player, challenge: "chess" }))).toContain(
      "no time on such",
    );
  });
});
