// Settings, reminders, privacy, help, and the places where commands work.
import { getTableColumns, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import * as schema from "../../src/db/schema.ts";
import { kinds } from "../../src/library/index.ts";
import { textOf, useStage } from "../support/stage.ts";

const stage = useStage();

describe("a reminder", () => {
  test("is opt-in, comes once at the player's own time, and only if nothing is solved", async () => {
    const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
    await stage.solveDaily(bob);
    await ada.command("settings", { reminder: "8pm", timezone: "Europe/Berlin" });
    await stage.tickAt("17:59");
    expect(ada.user.dm.messages).toEqual([]);
    await stage.tickAt("18:00");
    await ada.command("settings", { reminder: "21:00" });
    await stage.tickAt("19:00");
    expect([ada.user.dm.messages.length, bob.user.dm.messages.length]).toEqual([1, 0]);
    expect(await textOf(ada.user.in(ada.user.dm).press(ada.user.dm.messages[0], "Tango"))).toContain(
      "Tango #526",
    );

    stage.setTime("2026-06-11T10:00");
    await stage.solveDaily(ada, "maze");
    await stage.tickAt("2026-06-11T19:00");
    await stage.tickAt("2026-06-12T19:00");
    expect(ada.user.dm.messages.map(({ text }) => text.includes("1-day streak"))).toEqual([false, true]);
    await ada.command("settings", { reminder: "off" });
    await stage.tickAt("2026-06-13T19:00");
    expect(ada.user.dm.messages).toHaveLength(2);
  });

  test("switches itself off when DMs are closed", async () => {
    const ada = stage.member("Ada");
    ada.user.acceptsDms = false;
    await ada.command("settings", { reminder: "11" });
    await stage.tickAt("11:00");
    await stage.tickAt("2026-06-11T11:00");
    expect(stage.takeRefusals()).toEqual([50007]);
    expect(await textOf(ada.command("settings"))).toContain("**Reminder:** off");
  });
});

describe("privacy", () => {
  async function tablesNaming(id: string) {
    const found = [];
    for (const [name, table] of Object.entries(schema)) {
      const anyColumn = sql`concat(${sql.join(Object.values(getTableColumns(table)), sql`, `)})`;
      if (await stage.db.$count(table, sql`${anyColumn} like ${`%${id}%`}`)) found.push(name);
    }
    return found.sort();
  }

  async function busyPlayer() {
    const ada = stage.member("Ada");
    await stage.solveDaily(ada);
    await ada.command("settings", { timezone: "Europe/London" });
    await ada.command("maze solve", { code: kinds[3].examples.code });
    await ada.command("maze race");
    return ada;
  }

  async function deleteData(seat) {
    expect(
      await textOf(seat.press((await seat.command("privacy delete")).message, "Delete everything")),
    ).toContain("has been deleted");
  }

  test("export gives every table that names the player, and nobody else's rows", async () => {
    const [ada, bob] = [await busyPlayer(), await busyPlayer()];
    const { message } = await ada.command("privacy export");
    const json = message.files[0].bytes.toString();
    expect(message.ephemeral).toBe(true);
    expect(await tablesNaming(ada.user.id)).toEqual([
      "attempts",
      "members",
      "pastedCodes",
      "players",
      "raceEntries",
      "races",
      "results",
      "standings",
    ]);
    expect(JSON.parse(json)).toMatchObject({
      player: { calendar: { zone: "Europe/London" } },
      attempts: [{ outcome: "solved" }],
      appearances: [{ guildId: stage.guild.id }],
      results: [{ points: 150 }],
      standings: Array(8).fill({ points: 150 }),
      lookups: [{ kind: "maze" }],
      racesJoined: [{}],
      racesHosted: [{}],
    });
    expect(json).not.toContain(bob.user.id);
  });

  test("delete asks first, then leaves the player's id nowhere", async () => {
    const ada = await busyPlayer();
    await ada.press((await ada.command("privacy delete")).message, "Keep my data");
    expect(await tablesNaming(ada.user.id)).toContain("results");
    await deleteData(ada);
    expect(await tablesNaming(ada.user.id)).toEqual([]);
  });

  test("giving up, deleting and submitting regains no points, and the hash goes when the daily closes", async () => {
    const ada = stage.member("Ada");
    const { message } = await ada.command("tango daily");
    for (const label of ["More", "Give up", "Yes, give up"]) await ada.press(message, label);
    await deleteData(ada);
    expect(
      await textOf(ada.command("tango submit", { answer: (await stage.daily("tango")).answer })),
    ).toContain("No points");
    expect((await stage.solveDaily(ada, "maze")).text).toContain("+150 points");
    await stage.tickAt("2026-06-11T17:59");
    expect(await stage.db.$count(schema.forfeits)).toBe(1);
    await stage.tickAt("2026-06-11T18:00");
    expect(await stage.db.$count(schema.forfeits)).toBe(0);
  });

  test("idle practice games are pruned after 30 days, and their points and the dailies stay", async () => {
    const ada = stage.member("Ada");
    const { message: daily } = await ada.command("tango daily");
    const { message: practice } = await ada.command("tango new");
    await stage.type(ada, practice, (await stage.attempt(practice)).answer);
    await stage.tickAt("2026-07-11T10:00");
    expect(await textOf(ada.press(practice, "Share"))).toContain("no longer stored");
    expect(await textOf(ada.press(daily, "More"))).toContain("Tango #526");
    expect(await textOf(ada.command("leaderboard", { period: "all" }))).toContain("**10\u00a0pts**");
  });

  test("the policy can be read from the bot", async () => {
    expect(await textOf(stage.member("Ada").command("privacy policy"))).toContain("/privacy delete");
  });
});

test("help is three lines of real commands, with a page for each subject and each puzzle", async () => {
  const ada = stage.member("Ada");
  const { message } = await ada.command("help");
  const pages = [message.text];
  expect(message.text.split("\n")).toHaveLength(3);
  for (const subject of ["Points", "With friends", "More"])
    pages.push(await textOf(ada.press(message, subject)));
  expect(pages[1]).toMatch(/100, 150 or 200.*15%.*freeze/s);
  expect(pages.join()).not.toContain("`/");
  const mentioned = [...pages.join().matchAll(/<\/([a-z -]+):\d+>/g)].map(([, path]) => path);
  expect(mentioned).toContain("tango together");
  expect(ada.commands.map(({ path }) => path).concat("dailygrid setup")).toEqual(
    expect.arrayContaining(mentioned),
  );
  for (const { title } of kinds) {
    const { message: page } = await ada.press(message, title);
    expect([page.text.includes("💡"), page.files.length]).toEqual([true, 1]);
  }
});

test("a player's own installation works in DMs, group chats and servers without the bot", async () => {
  const foreign = stage.discord.addGuild("Foreign", { withBot: false });
  const ada = stage.member("Ada", foreign);
  ada.user.hasInstalledApp = true;
  const places = [ada, ada.user.in(ada.user.dm), ada.user.in(stage.discord.addGroupChat(ada.user))];
  for (const [index, seat] of places.entries()) {
    expect((await stage.solveDaily(seat, kinds[index].name)).text).toContain("+150 points");
    expect(seat.commands.map(({ path }) => path)).not.toContain("leaderboard");
  }
  expect(await textOf(places[2].command("stats"))).toContain("450 points");
  expect(await textOf(places[1].command("tango race"))).toContain("needs rivals");
  expect(await stage.db.$count(schema.guilds)).toBe(0);
});
