// What members and admins can ask about the play in a server: /today, a rivalry, the last four weeks and the export.
import { parse } from "csv-parse/sync";
import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { todayView } from "../../src/discord/views/today.ts";
import { KIND_NAMES } from "../../src/kinds/index.ts";
import { loadLanguage } from "../../src/kinds/parts/languages.ts";
import { TODAY, textOf, useStage } from "../support/stage.ts";

const stage = useStage();

const daysAgo = (days: number) => new Date(Date.parse(TODAY) - days * 86_400_000).toISOString().slice(0, 10);
const linesOf = ({ text }) => text.replaceAll("\u00a0", " ").split("\n");
const labelsOf = ({ buttons }) => buttons.map(({ label }) => label);

function moderator() {
  const roles = [stage.guild.addRole("Mods", { permissions: ["ModerateMembers"] })];
  return stage.member("Mo", stage.guild, { roles, manageServer: true });
}

/** Puts dailies straight on the tables of their days, each as [seat, days ago, puzzle, points, seconds]. */
async function played(...solves) {
  const rows = solves.map(([{ user }, ago, kind = "tango", points = 150, seconds = 60]) => ({
    id: user.id,
    name: user.name,
    date: daysAgo(ago),
    kind,
    points,
    seconds,
  }));
  const given = sql`json_to_recordset(${JSON.stringify(rows)}::text::json)
    as given (id text, name text, date text, kind text, points int, seconds int)`;
  const guildId = stage.guild.id;
  for (const statement of [
    sql`insert into guilds (id) values (${guildId}) on conflict do nothing`,
    sql`insert into players (id) select distinct id from ${given} on conflict do nothing`,
    sql`insert into members select distinct ${guildId}, id, name from ${given} on conflict do nothing`,
    sql`insert into standings select ${guildId}, 'day ' || date, board, id, sum(points), count(*), count(seconds), coalesce(sum(seconds), 0)
      from ${given}, unnest(array[kind, 'all']) as board group by date, board, id`,
  ])
    await stage.db.execute(statement);
}

describe("/today", () => {
  test("invites the first player, and then shows who solved what, with what ranked them", async () => {
    await stage.setUp({ puzzles: "tango, takuzu" });
    const [ada, bob, cy] = ["Ada", "Bob", "Cy"].map((name) => stage.member(name));
    const { message: empty } = await cy.command("today");
    expect([empty.text, labelsOf(empty)]).toEqual([
      expect.stringContaining("Pick one and be the first!"),
      ["Play Tango", "Play Takuzu"],
    ]);

    await stage.solveDaily(ada, "tango", 90);
    const { message: board } = await bob.command("tango daily");
    await bob.press(board, "Hint (−23 pts)");
    await stage.solveDaily(bob, "tango", 40);
    await stage.solveDaily(bob, "maze", 50);
    await cy.command("takuzu daily");
    const { message } = await cy.command("today");
    expect(linesOf(message)).toEqual([
      "### Today's results",
      expect.stringContaining("1 playing now"),
      "🌞 **Tango** · solved by 2",
      "🥇 Ada **1:30**",
      "🥈 Bob **0:40** · 1 hint (−23 pts)",
      "",
      "🧭 **Maze** · solved by 1",
      "🥇 Bob **0:50**",
      "",
      "Nobody has solved Takuzu yet. Be the first!",
      "-# Most points first, then quickest.",
    ]);
    expect(message.ephemeral).toBe(false);
    expect(await textOf(ada.press(message, "Play Takuzu"))).toContain("Takuzu #526");
  });

  test("pages through a crowd, with the asker's own line, and without the barred or departed", async () => {
    const seats = Array.from({ length: 14 }, (_, n) => stage.member(`P${n}`));
    await played(...seats.flatMap((seat, n) => KIND_NAMES.map((kind) => [seat, 0, kind, 150, 60 + n])));
    stage.guild.leave(seats[0].user);
    await moderator().command("moderate bar", { player: seats[1].user });
    const asker = seats[13];
    const { message } = await asker.command("today");
    expect(linesOf(message).slice(1, 3)).toEqual(["🌞 **Tango** · solved by 12", "🥇 P2 **1:02**"]);
    expect(linesOf(message).filter((line) => line === "`#12` P13 **1:13**")).toHaveLength(KIND_NAMES.length);
    expect(linesOf(message).length).toBeLessThanOrEqual(26);

    const seeAll = message.buttons.find(({ label }) => label === "See all 12");
    const { message: copy } = await seats[2].press(message, seeAll);
    expect([copy.ephemeral, copy.text.match(/P\d+/g).length]).toEqual([true, 10]);
    await asker.press(message, seeAll);
    expect((await textOf(asker.press(message, "Next"))).match(/P\d+/g)).toEqual(["P12", "P13"]);
    stage.setTime("2026-06-11T10:00");
    const { message: later } = await asker.press(message, "All puzzles");
    expect([linesOf(later)[0], labelsOf(later).join()]).toEqual([
      "### Wednesday 10 June 2026",
      expect.not.stringContaining("Play"),
    ]);
    expect(stage.takeRefusals()).toEqual([10007, 10007]);
  });

  test("fits one message with eight puzzles, the longest names and German", async () => {
    const solve = { award: { base: 200, points: 20, streakBonus: 0 }, hints: 12, wrongAnswers: 10 };
    const line = (rank) => ({ playerId: `${rank}`, name: "_".repeat(32), rank, meanSeconds: 36_000, solve });
    const daily = { kind: "traintracks", solvers: 3000, lines: [line(1)], own: line(3000) };
    const table = { date: TODAY, isToday: true, playing: 3000, dailies: Array(8).fill(daily) };
    const { content } = todayView(await loadLanguage("de"), table, "3000");
    expect(content.length).toBeLessThanOrEqual(2000);
    expect(content.match(/#3000/g)).toHaveLength(8);
  });
});

describe("a record against another player", () => {
  const against = async (seat, { user }) =>
    linesOf((await seat.command("stats", { player: user })).message).slice(1);

  test("goes by points and then time, on the dailies that both solved", async () => {
    const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
    const duel = (ago, kind, hers, his) => [
      [ada, ago, kind, ...hers],
      [bob, ago, kind, ...his],
    ];
    await played(
      ...duel(9, "tango", [150, 90], [127, 20]),
      ...duel(4, "tango", [150, 30], [150, 31]),
      ...duel(3, "tango", [150, 500], [150, null]),
      ...duel(2, "maze", [150, 30], [150, 30]),
      ...duel(1, "maze", [150, 31], [150, 30]),
      ...duel(0, "maze", [127, 10], [150, null]),
      [ada, 0, "tango"],
      [bob, 0, "takuzu"],
    );
    expect((await against(bob, ada)).slice(0, -1)).toEqual([
      "⚔️ **Ada leads Bob 3–2.** One win would level it!",
      "Bob has won 2, lost 3, tied 1:",
      "🌞 Tango · won 0, lost 3",
      "🧭 Maze · won 2, lost 0, tied 1",
      "🕒 Last 5 dailies · won 2, lost 2, tied 1",
    ]);
  });

  test("is only of this server, and leaves out the struck, the barred and the departed", async () => {
    const [ada, bob, mo] = [stage.member("Ada"), stage.member("Bob"), moderator()];
    await stage.solveDaily(ada, "tango", 40);
    await stage.solveDaily(bob, "tango", 50);
    const none = [expect.stringContaining("No daily counts here for both Ada and Bob")];
    for (const [action, undo] of [
      ["strike", "restore"],
      ["bar", "unbar"],
    ]) {
      await mo.command(`moderate ${action}`, { player: bob.user });
      expect(await against(ada, bob)).toEqual(none);
      await mo.command(`moderate ${undo}`, { player: bob.user });
    }
    expect((await against(ada, bob))[0]).toContain("Ada leads Bob 1–0");
    const other = stage.discord.addGuild("Other");
    expect(await against(stage.alsoIn(other, ada), stage.alsoIn(other, bob))).toEqual(none);

    expect(await against(ada, ada)).toEqual([]);
    const askElsewhere = [expect.stringContaining("a server that you are both in")];
    expect(await against(ada.user.in(ada.user.dm), bob)).toEqual(askElsewhere);
    stage.guild.leave(bob.user);
    expect(await against(ada, bob)).toEqual(askElsewhere);
    expect(await textOf(ada.command("stats", { player: stage.discord.bot }))).toContain("Bots don't play");
  });
});

test("status shows players and solves by day, and how many came back", async () => {
  await stage.setUp();
  const mo = moderator();
  expect(await textOf(mo.command("dailygrid status"))).toContain("Nobody has solved a daily here");
  const [ada, bob, cy, dee, eve] = ["Ada", "Bob", "Cy", "Dee", "Eve"].map((name) => stage.member(name));
  await played([ada, 28], [dee, 27], [dee, 14], [ada, 13], [bob, 7], [cy, 7], [eve, 7]);
  await played([ada, 6], [ada, 0], [ada, 0, "maze"], [dee, 0], [eve, 0]);
  await mo.command("moderate bar", { player: eve.user });
  const { text } = (await mo.command("dailygrid status")).message;
  expect(text).toMatch(/UTC.*\*\*4 players\*\* solved \*\*9 dailies\*\*.*\*\*1 of 3 came back\*\* \(33%\)/s);
  const [heading, ...days] = /```\n(.*)\n```/s.exec(text)[1].split("\n");
  expect([heading, days.length, days[0], days[1], days.at(-1)]).toEqual([
    "       Players Solves",
    28,
    "14 May       1      1 █",
    "15 May       0      0",
    "10 Jun       2      3 ██",
  ]);
});

describe("an export", () => {
  async function exported(admin, options = {}) {
    const { message } = await admin.command("dailygrid export", options);
    expect(message.ephemeral).toBe(true);
    const bytes = message.files[0]?.bytes;
    return { text: message.text, bytes, rows: parse(bytes ?? "", { bom: true, columns: true }) };
  }

  test("has a row for each of the server's results, and says which do not count", async () => {
    await stage.setUp({ timezone: "Europe/Berlin" });
    const mo = moderator();
    const [zoe, bob, cy, dee, eve] = ['Zoë 🧩, "Z"', "Bob", "Cy", "Dee", "Eve"].map((name) =>
      stage.member(name),
    );
    stage.setTime("2026-06-09T10:00");
    await stage.solveDaily(cy, "tango", 40);
    await mo.command("moderate strike", { player: cy.user });
    stage.setTime("10:00");
    await zoe.press((await zoe.command("tango daily")).message, "Hint (−23 pts)");
    for (const seat of [zoe, bob, dee, eve]) await stage.solveDaily(seat, "tango", 60);
    await stage.solveDaily(stage.alsoIn(stage.discord.addGuild("Other"), bob), "maze");
    const { message: practice } = await bob.command("tango new");
    stage.pass(70);
    await stage.type(bob, practice, (await stage.attempt(practice)).answer);
    await mo.command("moderate bar", { player: dee.user });
    await eve.press((await eve.command("privacy delete")).message, "Delete everything");

    const { bytes, rows, text } = await exported(mo);
    expect(text).toContain("5 results, from 9 Jun 2026 to 10 Jun 2026");
    expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(rows.map(({ player, mode, place, status }) => [player, mode, place, status])).toEqual([
      ["Cy", "daily", "", "struck"],
      ["Bob", "daily", "1", "counts"],
      ['Zoë 🧩, "Z"', "daily", "2", "counts"],
      ["Dee", "daily", "", "barred"],
      ["Bob", "practice", "", "counts"],
    ]);
    expect(rows[2]).toMatchObject({
      date: TODAY,
      puzzle: "tango",
      level: "medium",
      player_id: `<@${zoe.user.id}>`,
      points: "127",
      seconds: "60",
      hints: "1",
      wrong_answers: "0",
      finished: "2026-06-10 12:01:00",
    });
    expect((await exported(mo, { when: "1 June to yesterday" })).rows).toHaveLength(1);
    expect((await exported(mo, { when: "last month" })).text).toContain("no results");
    expect((await exported(mo, { when: "soonish" })).text).toContain("soonish");
  });

  test("keeps a name that looks like a formula as text", async () => {
    const ada = stage.member("Ada");
    await stage.solveDaily(ada);
    const admin = stage.admin();
    for (const name of [..."=+-@\t＝＋－＠"].map((sign) => `${sign}SUM(A1)`).concat("x;=1+1")) {
      await stage.db.execute(sql`update members set name = ${name} where player_id = ${ada.user.id}`);
      expect((await exported(admin)).rows[0].player).toBe(name.startsWith("x") ? "x;'=1+1" : `'${name}`);
    }
  });

  test("past its limit, names the dates that would fit", async () => {
    const [ada, admin] = [stage.member("Ada"), stage.admin()];
    await played([ada, 0], [ada, 1], [ada, 2], [ada, 3]);
    await stage.db.execute(sql`update standings set dailies = 15000`);
    const { text, bytes } = await exported(admin);
    expect([text, bytes]).toEqual([
      expect.stringMatching(/30,000 results.*2026-06-09 to 2026-06-10/),
      undefined,
    ]);
    expect((await exported(admin, { when: "2026-06-09 to 2026-06-10" })).text).not.toContain("30,000");
    await stage.db.execute(sql`update standings set dailies = 30001`);
    expect((await exported(admin)).text).toContain("10 Jun 2026 alone");
  });
});
