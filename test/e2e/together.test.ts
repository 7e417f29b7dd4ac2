// A shared board in Discord: its invitation, and the pad.
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { attempts, results, seats, sharedBoards } from "../../src/db/schema.ts";
import { KIND_NAMES } from "../../src/kinds/index.ts";
import { kindNamed } from "../../src/kinds/parts/engines.ts";
import { canBeShared } from "../../src/puzzles/authors.ts";
import { sizeName } from "../../src/shared/grid.ts";
import { buttonCalled, textOf, useStage } from "../support/stage.ts";
import { hostBoard } from "../support/together.ts";

const stage = useStage();

const words = (message) => message.latest.text.replaceAll("\u00a0", " ");
const blanksOn = (pad) =>
  pad.latest.buttons.filter(({ label, disabled }) => /^[a-d]\d$/.test(label) && !disabled);
const more = async (member, pad, ...labels: string[]) => {
  for (const label of ["More", ...labels]) await member.press(pad.latest, label);
};

async function twoAtBoard() {
  const [ada, ben] = [stage.member("Ada"), stage.member("Ben")];
  const board = await hostBoard(stage, ada);
  return { ...board, ada, ben, adaPad: board.own, benPad: await board.join(ben) };
}

test.each(KIND_NAMES.filter((name) => canBeShared(kindNamed(name))))(
  "two solve a %s of a size worth sharing, and the invitation ends as its picture",
  async (kind) => {
    const [ada, ben] = [stage.member("Ada"), stage.member("Ben")];
    const { invitation, own, puzzle, solution, join } = await hostBoard(stage, ada, `${kind} together`, {});
    const sizes = { tango: "10x10", takuzu: "14x14", traintracks: "12x12", queens: "11x11", sudoku: "9x9" };
    expect(sizeName(puzzle.size)).toBe(sizes[kind]);
    expect([invitation.ephemeral, own.ephemeral, invitation.files]).toEqual([false, true, []]);

    const pad = await join(ben);
    await stage.bot.idle();
    expect(words(invitation)).toContain("At the board: 🔵 Ada and 🟠 Ben");
    stage.pass(75);
    const ending = await stage.type(ben, pad, solution.answer);
    await stage.bot.idle();
    for (const message of [invitation, ending])
      expect(words(message)).toMatch(/Solved together in 1:15\n🟠 Ben · \d+ cells\n🔵 Ada · 0 cells/);
    expect(invitation.latest.files).toHaveLength(1);
    expect(invitation.latest.buttons.map(({ label }) => label)).toEqual(["Again"]);
    expect(await stage.db.select().from(results)).toEqual([]);
    expect(await textOf(ada.command("resume"))).not.toContain("together");
  },
);

test("a puzzle that is one path has no such command", () => {
  expect(KIND_NAMES.filter((name) => !canBeShared(kindNamed(name))).sort()).toEqual(["maze", "zip"]);
  return expect(stage.member("Ada").command("maze together")).rejects.toThrow();
});

describe("the pad", () => {
  test("shows another's mark unasked, and Undo takes back only its own player's", async () => {
    const { ada, ben, adaPad, benPad, stored, puzzle, invitation } = await twoAtBoard();
    const [first, second] = blanksOn(adaPad);
    await ada.press(adaPad, first);
    await stage.wait(3);
    await stage.bot.idle();
    expect(blanksOn(benPad)[0].label).toBe(second.label);
    expect(buttonCalled(benPad, /Undo/).disabled).toBe(true);
    expect(words(invitation)).toContain("▰▱");

    await ben.press(benPad.latest, blanksOn(benPad)[0]);
    await ada.press(adaPad.latest, "Undo");
    const { moves, moveAuthors } = await stored();
    expect(moveAuthors).toEqual([0, 1, 0]);
    expect(puzzle.board(moves).position).toBe(puzzle.board([`${second.label} S`]).position);
  });

  test("does not change a mark that it may not have shown, until it is pressed again", async () => {
    const { ada, ben, adaPad, benPad, stored } = await twoAtBoard();
    const [stale] = blanksOn(benPad);
    stage.pass(1);
    await ada.press(adaPad, blanksOn(adaPad)[0]);
    expect(await textOf(ben.press(benPad, stale))).toContain(`Someone else has marked ${stale.label}`);
    expect((await stored()).moves).toEqual([`${stale.label} S`]);
    await ben.pressRaw(benPad.latest, stale.customId);
    expect((await stored()).moves).toEqual([`${stale.label} S`, `${stale.label} M`]);
  });

  test("shows a hint to all, and counts it once", async () => {
    const { ada, ben, adaPad, benPad, stored } = await twoAtBoard();
    await ada.press(adaPad, "Free hint");
    await ben.press(benPad, "Free hint");
    await ben.press(benPad.latest, "Show me");
    await stage.wait(3);
    await stage.bot.idle();
    expect(words(adaPad)).toContain("💡");
    expect((await stored()).hints).toHaveLength(1);
  });

  test("is refused to anyone but its own player", async () => {
    const { adaPad } = await twoAtBoard();
    const cleo = stage.member("Cleo");
    const { message } = await cleo.command("tango new");
    expect(await textOf(cleo.pressRaw(message, blanksOn(adaPad)[0].customId))).toContain(
      "another player's game",
    );
  });

  test("takes a whole answer by submit too", async () => {
    const { ben, solution, stored } = await twoAtBoard();
    expect(await textOf(ben.command("tango submit", { answer: solution.answer }))).toContain(
      "Solved together",
    );
    expect(await stored()).toMatchObject({ outcome: "solved", moveAuthors: [1] });
  });
});

describe("a second player's yes", () => {
  test("is needed to restart, and whoever asked can undo it", async () => {
    const { ada, ben, adaPad, benPad, stored, puzzle } = await twoAtBoard();
    const position = async () => puzzle.board((await stored()).moves).position;
    await ben.press(benPad, blanksOn(benPad)[0]);
    const marked = await position();
    for (let times = 0; times < 2; times++) await more(ada, adaPad, "Restart", "Yes, restart");
    expect([words(adaPad), await position()]).toEqual([
      expect.stringContaining("one more player's yes"),
      marked,
    ]);

    await stage.wait(3);
    await stage.bot.idle();
    expect(words(benPad)).toContain("Ada wants to clear the board");
    await ben.press(benPad.latest, "Answer");
    await ben.press(benPad.latest, "Yes, restart");
    expect(await position()).toBe(puzzle.board().position);
    await ada.pressRaw(adaPad.latest, buttonCalled(adaPad, /Undo/).customId);
    expect(await position()).toBe(marked);
  });

  test("counts for nothing after a no, or once the question has run out", async () => {
    const { ada, ben, adaPad, benPad, stored, join } = await twoAtBoard();
    const cleo = stage.member("Cleo");
    const cleoPad = await join(cleo);
    await more(ada, adaPad, "Give up", "Yes, give up");
    await more(ben, benPad);
    await more(cleo, cleoPad, "Play on");
    const lateYes = buttonCalled(benPad, /Yes/).customId;
    expect(await textOf(ben.pressRaw(benPad.latest, lateYes))).toMatch(
      /has been settled.*Cleo wants to play on/s,
    );

    await more(ada, adaPad, "Give up", "Yes, give up");
    expect(await textOf(ben.pressRaw(benPad.latest, lateYes))).toContain("has been settled");
    await ben.press(benPad.latest, "Answer");
    await stage.wait(121);
    await ben.press(benPad.latest, "Yes, give up");
    expect((await stored()).outcome).toBeNull();
  });

  test.each([
    ["has left", ({ ben, invitation }) => ben.press(invitation, "Leave")],
    ["has been away for ten minutes", () => stage.suspend(600)],
  ])("is not needed from someone who %s", async (_, go) => {
    const table = await twoAtBoard();
    await go(table);
    await more(table.ada, table.adaPad, "Give up", "Yes, give up");
    await stage.bot.idle();
    expect(words(table.invitation)).toMatch(/was given up.*Ada · 0 cells/s);
  });
});

describe("coming and going", () => {
  test("whoever leaves can neither see nor touch it, and comes back to their own seat", async () => {
    const { ben, benPad, invitation, join, stored } = await twoAtBoard();
    await ben.press(benPad, blanksOn(benPad)[0]);
    await ben.press(invitation, "Leave");
    await stage.bot.idle();
    expect(words(invitation)).not.toContain("Ben");
    expect(await textOf(ben.press(benPad.latest, blanksOn(benPad)[0]))).toContain("no longer at this board");
    expect(await textOf(ben.command("resume"))).not.toContain("together");

    await ben.press(await join(ben), "Undo");
    expect((await stored()).moveAuthors).toEqual([1, 1]);
    expect(await textOf(ben.command("resume"))).toContain("Tango 6x6 together");
  });

  test("twelve fit, and a thirteenth takes the place and the colour of whoever has been away longest", async () => {
    const members = Array.from({ length: 13 }, (_, index) => stage.member(`P${index}`));
    const { invitation, join, own } = await hostBoard(stage, members[0]);
    const late = await Promise.all(members.slice(1).map(join));
    const refused = late.findIndex(({ text }) => text.includes("is full"));
    expect(late.filter(({ text }) => text.includes("is full"))).toHaveLength(1);

    stage.suspend(600);
    await members[0].press(own, blanksOn(own)[0]);
    expect((await join(members[refused + 1])).files).toHaveLength(1);
    await stage.bot.idle();
    const colours = words(invitation).match(/\S+(?= P\d)/g);
    expect([colours.length, new Set(colours).size]).toEqual([12, 12]);
    expect(words(invitation)).toContain("🔵 P0");
  });

  test("deleting one's data takes the name, leaves the marks, and gives the seat to nobody else", async () => {
    const { ada, ben, adaPad, benPad, invitation, changes, solution, join, stored } = await twoAtBoard();
    await stage.type(ada, adaPad, changes.slice(0, 5).join(", "));
    await ben.pressRaw(benPad.latest, blanksOn(benPad).at(-1).customId);
    const { files } = (await ada.command("privacy export")).message;
    const text = files[0].name.endsWith(".gz") ? gunzipSync(files[0].bytes) : files[0].bytes;
    expect(JSON.parse(text).seats).toMatchObject([{ name: "Ada", moves: [(await stored()).moves[0]] }]);
    expect(String(text)).not.toContain(ben.user.id);

    const asking = (await ada.command("privacy delete")).message;
    await ada.press(
      asking,
      asking.buttons.find(({ customId }) => customId === "forget:yes"),
    );
    const pad = await join(stage.member("Cleo"));
    expect(buttonCalled(pad, /Undo/).disabled).toBe(true);
    await stage.type(ben, benPad.latest, solution.answer);
    await stage.bot.idle();
    expect(words(invitation)).toMatch(/Ben · \d+ cells\n🔵 Someone · \d cells\n🟢 Cleo/);
    const kept = await Promise.all(
      [seats, sharedBoards, attempts].map((table) => stage.db.select().from(table)),
    );
    expect(JSON.stringify(kept)).not.toMatch(new RegExp(`"Ada"|${ada.user.id}`));
  });

  test("after thirty days it is gone, with its seats", async () => {
    const { ben, invitation } = await twoAtBoard();
    await stage.tickAt("2026-07-11T10:00");
    expect(await textOf(ben.press(invitation, "Join"))).toContain("too old");
    expect(await stage.db.select().from(attempts)).toEqual([]);
  });
});

test("however many press Again, one new board is posted and all come to it", async () => {
  const { ada, ben, adaPad, invitation, solution } = await twoAtBoard();
  const ending = await stage.type(ada, adaPad, solution.answer);
  await stage.bot.idle();
  await Promise.all([ada.press(ending, "Again"), ben.press(invitation.latest, "Again")]);
  await stage.member("Cleo").press(invitation.latest, "Again");
  await stage.bot.idle();
  const posted = stage.guild.channel.messages.filter(({ ephemeral }) => !ephemeral);
  expect(posted).toHaveLength(2);
  expect(words(posted[1])).toMatch(/Tango 6x6 together.*(Ada.*Ben|Ben.*Ada).*Cleo/s);
});

test("in a server without the bot, names are kept and each Join keeps the invitation true", async () => {
  const guild = stage.discord.addGuild("Elsewhere", { withBot: false });
  const [ada, ben] = ["Ada", "**Ben** @everyone"].map((name) => stage.member(name, guild));
  for (const { user } of [ada, ben]) user.hasInstalledApp = true;
  const { invitation, solution } = await hostBoard(stage, ada);
  stage.suspend(20 * 60);
  const joining = await ben.press(invitation, "Join");
  await stage.bot.idle();
  await stage.type(ben, joining.followUps[0], solution.answer);
  await stage.bot.idle();
  expect(words(invitation)).toContain("🟠 \\*\\*Ben\\*\\* @\u200beveryone ·");
});
