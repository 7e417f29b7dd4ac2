// Small slips, and the commands that only tell: each gets the sentence that fits.
import { expect, test } from "vitest";
import { KIND_NAMES } from "../../src/kinds/index.ts";
import { inEnglish } from "../../src/kinds/parts/english.ts";
import { textOf, useStage } from "../support/stage.ts";

const stage = useStage();

test("typing what is on the board already changes nothing", async () => {
  const ada = stage.member("Ada");
  const { message } = await ada.command("tango daily");
  const [givens] = (await stage.daily("tango")).code.split(":");
  expect((await stage.type(ada, message, givens)).text).toContain(inEnglish("pad.nothingChanged"));
});

test("an answer is not judged against the live daily with its symbols exchanged", async () => {
  const ada = stage.member("Ada");
  await ada.command("tango daily");
  const { code, answer } = await stage.daily("tango");
  const puzzle = code.replace(/[SM]/g, (symbol) => (symbol === "S" ? "M" : "S"));
  expect(await textOf(ada.command("tango submit", { answer, puzzle }))).toBe(inEnglish("submit.tooLikeLive"));
});

test("a lobby answers each press that comes before the start", async () => {
  const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
  const lobby = (await ada.command("tango race")).message;
  expect(lobby.text).toContain("On the start line: Ada");
  for (const [seat, label, id] of [
    [ada, "Start", "race.needsTwo"],
    [bob, "Leave", "race.notJoined"],
    [bob, "Join", "race.joined"],
    [bob, "Start", "race.onlyHost"],
    [bob, "Leave", "race.left"],
  ]) {
    stage.pass(1);
    expect(await textOf(seat.press(lobby, label))).toContain(inEnglish(id));
  }
});

test("a newcomer is shown every daily, their settings, and that they have no points", async () => {
  const ada = stage.member("Ada");
  const { message: help } = await ada.command("help");
  for (const [at, name] of KIND_NAMES.entries())
    expect(await textOf(ada.press(help, help.buttons[at]))).toContain(`</${name} daily:`);
  expect(await textOf(ada.command("settings", { text: true }))).toMatch(/zone:\*\* UTC.*boards:\*\* on/s);
  expect(await textOf(ada.command("stats"))).toContain(inEnglish("stats.none"));
});

test("setup refuses a puzzle that it does not know, and otherwise lists what it will do", async () => {
  expect(await textOf(stage.setUp({ puzzles: "chess" }))).toContain('a puzzle called "chess"');
  const channel = stage.guild.addChannel("puzzles");
  channel.deny("ReadMessageHistory");
  const lines = (await textOf(stage.setUp({ channel, time: "11:00" }))).split("\n");
  expect(lines).toEqual(
    expect.arrayContaining([
      `**Channel:** <#${channel.id}>`,
      "**Time:** 11:00 UTC",
      "**Ping:** nobody · **Thread:** off · **Preview:** on",
      "**Language:** English",
      `**Next post:** <t:${Date.parse("2026-06-10T11:00Z") / 1000}:F>`,
      expect.stringContaining(inEnglish("setup.noHistory")),
    ]),
  );
});

test("status says so when a post's day ended before Discord would take it", async () => {
  await stage.setUp({ time: "12:00" });
  const lift = stage.discord.inject("createMessage", "serverError", { times: Number.POSITIVE_INFINITY });
  await stage.tickAt("12:00").finally(lift);
  await stage.tickAt("2026-06-11T08:00");
  expect(await textOf(stage.admin().command("dailygrid status"))).toMatch(/10 June failed\. Its day ended/);
});

test("the next post names yesterday's best, and the old one's Play says that it has closed", async () => {
  await stage.setUp();
  await stage.solveDaily(stage.member("Ada"));
  await stage.tickAt("2026-06-11T10:00");
  const [first, second] = stage.guild.channel.messages.filter(({ ephemeral }) => !ephemeral);
  expect(second.text).toMatch(/Yesterday's winners: 🌞\sAda/);
  expect(await textOf(stage.member("Bob").press(first, "Play Tango"))).toMatch(/10 June, has closed/);
});
