// The boards by wins and by pace, ranges of dates, and lines that say what ranked them.
import { expect, test } from "vitest";
import { buttonCalled, textOf, useStage } from "../support/stage.ts";

const stage = useStage();

const UNKNOWN_MEMBER = 10007;

const read = ({ text }) => text.replaceAll("\u00a0", " ");
const placed = (message) => read(message).match(/^(?:🥇|🥈|🥉|`#\d+`) .*/gm) ?? [];
const ask = async (seat, options) => (await seat.command("leaderboard", options)).message;
const lines = async (seat, options) => placed(await ask(seat, options));
const members = (...names) => names.map((name) => stage.member(name));

/** Each of `solves` is a player, their seconds, and a puzzle if it is not Tango. */
async function play(date: string, ...solves) {
  stage.setTime(`${date}T10:00`);
  for (const [seat, seconds, kind] of solves) await stage.solveDaily(seat, kind, seconds);
}

async function solveWithHint(seat, seconds: number) {
  const { message } = await seat.command("tango daily");
  await seat.pressRaw(message, buttonCalled(message, /Hint/).customId);
  stage.pass(seconds);
  await stage.type(seat, message, (await stage.attempt(message)).answer);
}

test("the quickest clean solve wins whatever the streaks, and a quicker time below it says why", async () => {
  const [ada, bob, cy, dee] = members("Ada", "Bob", "Cy", "Dee");
  await play("2026-06-09", [ada, 60]);
  await play("2026-06-10", [ada, 25], [bob, 12]);
  await solveWithHint(cy, 9);
  await dee.command("tango submit", { answer: (await stage.daily("tango")).answer });
  expect(await lines(ada, { period: "today", puzzle: "tango" })).toEqual([
    "🥇 Bob **0:12**",
    "🥈 Ada **0:25**",
    "🥉 Dee **no time**",
    "`#4` Cy **0:09** · 1 hint (−23 pts)",
  ]);
  expect(await lines(ada, { period: "month" })).toEqual([
    "🥇 Ada **250 pts** · avg 0:42",
    "🥈 Bob **150 pts** · 0:12",
    "🥉 Dee **150 pts** · 1 untimed",
    "`#4` Cy **127 pts** · 0:09",
  ]);
  const pace = await ask(cy, { period: "today", by: "time" });
  expect(placed(pace)).toEqual(["🥇 Bob **0:12** · 35% quicker", "🥈 Ada **0:25** · 35% slower"]);
  expect(read(pace)).toMatch(/needs 1 more solve to be ranked.*it takes 1 to/s);
  expect(await textOf(cy.press(pace, "Streak"))).toMatch(/Streaks.*\n🥇 Ada 🔥 2-day/);
});

test("wins and pace are as if a struck, barred, departed or deleted player had not played", async () => {
  const [ada, bob, cy, eve] = members("Ada", "Bob", "Cy", "Eve");
  const mo = stage.member("Mo", stage.guild, {
    roles: [stage.guild.addRole("Mods", { permissions: ["ModerateMembers"] })],
  });
  await play("2026-06-08", [ada, 20], [bob, 40], [cy, 80]);
  await play("2026-06-09", [bob, 100], [cy, 100]);
  await play("2026-06-10", [ada, 30], [bob, 60], [cy, 90]);
  const boards = async () => [
    await lines(mo, { by: "wins" }),
    await lines(mo, { by: "time", period: "all" }),
  ];
  const without = await boards();
  expect(without).toEqual([
    ["🥇 Ada **2 wins** · 2 solves", "🥈 Bob **1 win** · 3 solves", "🥈 Cy **1 win** · 3 solves"],
    ["🥇 Ada **50% quicker** · 2 solves", "🥈 Bob **on par** · 3 solves", "🥉 Cy **44% slower** · 3 solves"],
  ]);

  await stage.solveDaily(eve, "tango", 10);
  const withEve = await boards();
  expect(withEve[0]).toContain("🥇 Eve **1 win** · 1 solve");
  expect(withEve[1]).toEqual([
    "🥇 Ada **42% quicker** · 2 solves",
    "🥈 Bob **10% slower** · 3 solves",
    "🥉 Cy **59% slower** · 3 solves",
  ]);
  expect(read(await ask(eve, { by: "time" }))).toMatch(/needs 1 more solve to be ranked.*it takes 2 to/s);

  const moderate = (action) => () => mo.command(`moderate ${action}`, { player: eve.user });
  for (const [remove, undo] of [
    [moderate("strike"), moderate("restore")],
    [moderate("bar"), moderate("unbar")],
    [() => stage.guild.leave(eve.user), () => stage.guild.join(eve.user)],
  ]) {
    await remove();
    stage.pass(300);
    expect(await boards()).toEqual(without);
    await undo();
    stage.pass(300);
    expect(await boards()).toEqual(withEve);
  }
  await eve.press((await eve.command("privacy delete")).message, "Delete everything");
  expect(await boards()).toEqual(without);
  expect(stage.takeRefusals()).toEqual([UNKNOWN_MEMBER]);
});

test("a puzzle that the server does not post raises nobody's bar, and one played alone changes no pace", async () => {
  await stage.setUp({ puzzles: "tango" });
  const [ada, bob] = members("Ada", "Bob");
  await play("2026-06-10", [ada, 20], [bob, 60], [bob, 30, "maze"], [bob, 30, "takuzu"]);
  expect(await lines(ada, { by: "time" })).toEqual([
    "🥇 Ada **50% quicker** · 1 solve",
    "🥈 Bob **50% slower** · 3 solves",
  ]);
});

test("a range is a tournament, which its buttons keep", async () => {
  const [ada, bob] = members("Ada", "Bob");
  await play("2026-06-04", [ada, 20]);
  await play("2026-06-05", [ada, 50], [bob, 30]);
  await play("2026-06-09", [ada, 50], [bob, 40, "maze"]);
  await play("2026-06-10", [ada, 20]);
  const board = await ask(ada, { when: "5 June to 9 June" });
  expect(read(board)).toMatch(
    /^## 5 – 9 Jun 2026 · all puzzles\n🥇 Bob \*\*300 pts\*\* · avg 0:35\n🥈 Ada \*\*300/,
  );
  expect(placed((await ada.press(board, "Wins")).message)).toEqual([
    "🥇 Bob **2 wins** · 2 solves",
    "🥈 Ada **1 win** · 2 solves",
  ]);
  expect(await lines(ada, { when: "5-9 June", puzzle: "maze" })).toEqual(["🥇 Bob **100 pts** · 0:40"]);

  const running = await ask(ada, { when: "monday to sunday" });
  expect(placed(running)).toEqual(await lines(ada, { period: "week" }));
  expect(read(running)).toContain("the last day is Sunday 14 June");
  expect(read(await ask(ada, { when: "15-21 June", by: "time" }))).toContain("starts on Monday 15 June");
  const [{ name, value }] = await ada.autocomplete("leaderboard", "when", "9 jun - 5 jun");
  for (const when of [name, value]) expect(placed(await ask(ada, { when }))).toEqual(placed(board));
});

test("a range has pages", async () => {
  const ada = stage.member("Ada");
  await stage.solveDaily(ada);
  for (let n = 1n; n <= 12n; n++)
    stage.guild.join(stage.discord.addUser("Someone", { id: String(9n * 10n ** 18n + n) }));
  await stage.db.execute(`
    with crowd as (insert into players (id) select (9e18::bigint + n)::text from generate_series(1, 12) n returning id)
    insert into standings select '${stage.guild.id}', 'day 2026-06-05', 'tango', id, 200, 1, 1, right(id, 2)::int from crowd`);
  const board = await ask(ada, { when: "1 June to today" });
  expect(read(board)).toMatch(/⋯\n`#13` Ada.*Page 1 of 2/s);
  expect(await textOf(ada.press(board, "Next"))).toMatch(/^## 1 – 10 Jun 2026.*\n`#11`/);
});
