import { ShardClientUtil } from "discord.js";
import { describe, expect, test } from "vitest";
import { startBot } from "../../bin/bot.ts";
import { markChampionDue } from "../../src/db/queries/champion-role.ts";
import { roleHolders } from "../../src/db/schema.ts";
import { endHandover, nextChampionJob } from "../../src/game/index.ts";
import { createLog } from "../../src/ops/log.ts";
import { textOf, useStage } from "../support/stage.ts";

const stage = useStage();

/** The week's last dailies can be finished until six on Monday. */
const MONDAY = "2026-06-15T06:00";
const NEXT_MONDAY = "2026-06-22T06:00";

const status = () => textOf(stage.admin().command("dailygrid status"));
const setUp = (options) => textOf(stage.setUp(options));
const holders = (role) => stage.guild.holdersOf(role).map(({ name }) => name);
const roleChanges = () =>
  stage.discord.requests
    .filter(({ route, path }) => /^(give|take)Role/.test(route) && path.includes(stage.guild.id))
    .map(({ method }) => method);

/** Each makes a role that the bot will not give out, with words from the reason. */
const UNFIT = [
  ["is an app's", (guild) => guild.addRole("App", { managed: true }), "belongs to an app"],
  ["can ban", (guild) => guild.addRole("Mod", { permissions: ["BanMembers"] }), "moderator's powers"],
  [
    "moderates one channel",
    (guild) => {
      const role = guild.addRole("Helper");
      guild.addChannel("help").overwrite(role, { allow: ["ManageMessages"] });
      return role;
    },
    "moderator's powers",
  ],
  ["is above the bot", (guild) => guild.addRole("High", { position: 5 }), "not below mine"],
  ["is above the admin", (guild) => guild.addRole("Top", { position: 500 }), "yourself"],
  [
    "the bot may not manage",
    (guild) => {
      guild.changeRole(guild.botRole, { permissions: [] });
      return guild.addRole("Plain");
    },
    "lack the Manage Roles",
  ],
] as const;

describe("the champion role", () => {
  /** Monday's post and the role both ask after the winner, and on Postgres neither waits for the other's answer. */
  const kindsOfRefusal = () => [...new Set(stage.takeRefusals())];

  /** Ada beats Bob on time. */
  async function playedWeek() {
    const champion = stage.guild.addRole("Champion");
    await setUp({ champion, puzzles: "tango" });
    const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
    await stage.solveDaily(ada, "tango", 60);
    await stage.solveDaily(bob, "tango", 90);
    return { champion, ada, bob };
  }

  test("passes to each week's winner once the week is settled, and only once", async () => {
    const { champion, bob } = await playedWeek();
    await stage.tickAt("2026-06-15T05:59");
    expect(holders(champion)).toEqual([]);
    await stage.tickAt(MONDAY);
    expect(holders(champion)).toEqual(["Ada"]);
    await stage.restart();
    await setUp({ time: "8am" });
    await stage.solveDaily(bob);
    expect(roleChanges()).toEqual(["PUT"]);
    await stage.tickAt(NEXT_MONDAY);
    expect(holders(champion)).toEqual(["Bob"]);
    await stage.tickAt("2026-06-29T06:00");
    expect([holders(champion), roleChanges()]).toEqual([[], ["PUT", "DELETE", "PUT", "DELETE"]]);
  });

  test("is given once by two processes", async () => {
    const { champion } = await playedWeek();
    const log = createLog({ level: "error", secrets: [] }, { write: (line) => stage.errors.push(line) });
    const other = await startBot({ ...stage.credentials, db: stage.db, clock: stage.clock, log });
    await other.tick();
    stage.setTime(MONDAY);
    await Promise.all([stage.bot.tick(), other.tick()]).finally(() => other.stop());
    expect([holders(champion), roleChanges()]).toEqual([["Ada"], ["PUT"]]);
  });

  test("is taken back even if Discord never said that it had been given", async () => {
    const { champion } = await playedWeek();
    const lift = stage.discord.inject("giveRole", "acceptThenFail", { times: Number.POSITIVE_INFINITY });
    await stage.tickAt(MONDAY);
    lift();
    expect(holders(champion)).toEqual(["Ada"]);
    await stage.restart(() => stage.setTime(NEXT_MONDAY));
    expect(holders(champion)).toEqual([]);
  });

  test.each([
    ["strike", "restore"],
    ["bar", "unbar"],
  ])("follows a moderator's %s, and its undoing", async (action, undoing) => {
    const { champion, ada } = await playedWeek();
    await stage.tickAt(MONDAY);
    const roles = [stage.guild.addRole("Mod", { permissions: ["ModerateMembers"] })];
    const moderator = stage.member("Mod", stage.guild, { roles });
    await moderator.command(`moderate ${action}`, { player: ada.user });
    await stage.bot.tick();
    expect(holders(champion)).toEqual(["Bob"]);
    await moderator.command(`moderate ${undoing}`, { player: ada.user });
    await stage.bot.tick();
    expect(holders(champion)).toEqual(["Ada"]);
  });

  test("is looked at again if that is asked for in mid-handover, but never by two at once", async () => {
    await playedWeek();
    stage.setTime(MONDAY);
    const job = await nextChampionJob(stage);
    await markChampionDue(stage.db, stage.guild.id, stage.clock.now());
    expect(await nextChampionJob(stage)).toBeUndefined();
    await endHandover(stage, job, "done");
    expect(await nextChampionJob(stage)).toMatchObject({ sunday: "2026-06-14" });
  });

  test("passes over a winner who has left", async () => {
    const { champion, ada } = await playedWeek();
    stage.guild.leave(ada.user);
    await stage.tickAt(MONDAY);
    expect(holders(champion)).toEqual(["Bob"]);
    expect(kindsOfRefusal()).toEqual([10007]);
  });

  test("passes over one who left just after they were last seen", async () => {
    const { champion, ada, bob } = await playedWeek();
    stage.setTime(MONDAY);
    await bob.command("champions");
    stage.guild.leave(ada.user);
    // The first tick learns that she has gone, and the next gives the role to the runner-up.
    for (const time of [MONDAY, "2026-06-15T06:01"]) await stage.tickAt(time);
    expect(holders(champion)).toEqual(["Bob"]);
    expect(stage.takeRefusals()).toEqual([10007]);
  });

  test("goes back to a winner who returns", async () => {
    const { champion, ada } = await playedWeek();
    stage.guild.leave(ada.user);
    await stage.tickAt(MONDAY);
    stage.guild.join(ada.user);
    await ada.command("tango daily");
    await stage.bot.tick();
    expect([holders(champion), kindsOfRefusal()]).toEqual([["Ada"], [10007]]);
  });

  test.each([
    ["when they next use the bot", 60, (ada) => ada.command("help")],
    ["within the hour if they say nothing", 3600, () => {}],
  ])("goes back to a holder who left and rejoined unnoticed, %s", async (_, seconds, act) => {
    const { champion, ada } = await playedWeek();
    await stage.tickAt(MONDAY);
    stage.guild.leave(ada.user);
    stage.guild.join(ada.user);
    await act(ada);
    await stage.wait(seconds);
    await stage.bot.tick();
    expect(holders(champion)).toEqual(["Ada"]);
    await stage.tickAt("2026-06-15T08:30");
    expect(roleChanges()).toEqual(["PUT", "PUT"]);
  });

  test("is left to the process that hears about its server", async () => {
    await playedWeek();
    stage.setTime(MONDAY);
    const own = ShardClientUtil.shardIdForGuildId(stage.guild.id, 3);
    const jobOn = (ids) => nextChampionJob(stage, { shards: { ids, count: 3 } });
    expect(await jobOn([0, 1, 2].filter((id) => id !== own))).toBeUndefined();
    expect(await jobOn([own])).toMatchObject({ guild: { id: stage.guild.id } });
  });

  test("follows a daily that is finished further west, after its week has been settled here", async () => {
    const { champion, ada, bob } = await playedWeek();
    const west = stage.alsoIn(await stage.serverIn("America/Los_Angeles"), bob);
    stage.setTime("2026-06-14T23:00");
    await bob.command("tango daily");
    await stage.tickAt(MONDAY);
    expect(holders(champion)).toEqual(["Ada"]);
    await stage.solveDaily(west);
    await stage.bot.tick();
    expect(holders(champion)).toEqual(["Bob"]);
    expect(await textOf(ada.command("champions"))).toContain("\nBob **");
  });

  test("is not given once a channel has granted it a moderator's power", async () => {
    const { champion } = await playedWeek();
    stage.guild.addChannel("help").overwrite(champion, { allow: ["ManageMessages"] });
    await stage.tickAt(MONDAY);
    expect(await status()).toMatch(/can't pass on the champion role.*moderator's powers/);
    expect(holders(champion)).toEqual([]);
  });

  test("leaves a player who deletes their data, and then keeps nothing of them", async () => {
    const { champion, ada, bob } = await playedWeek();
    await stage.tickAt(MONDAY);
    const { message: exported } = await ada.command("privacy export");
    expect(JSON.parse(exported.files[0].bytes).championRoles).toMatchObject([{ roleId: champion.id }]);
    await ada.press((await ada.command("privacy delete")).message, "Delete everything");
    await stage.bot.tick();
    expect(holders(champion)).toEqual(["Bob"]);
    expect(await stage.db.select().from(roleHolders)).toMatchObject([{ playerId: bob.user.id }]);
  });

  test("can be swapped for another, and turned off", async () => {
    const { champion } = await playedWeek();
    await stage.tickAt(MONDAY);
    const victor = stage.guild.addRole("Victor");
    expect(await setUp({ champion: victor })).toContain(`**Champion role:** <@&${victor.id}>`);
    expect([holders(champion), holders(victor)]).toEqual([[], ["Ada"]]);
    expect(await setUp({ champion: stage.guild.everyone })).not.toContain("Champion role");
    expect(holders(victor)).toEqual([]);
  });

  test.each(UNFIT)("cannot be one that %s", async (_, make, words) => {
    expect(await setUp({ champion: make(stage.guild) })).toMatch(new RegExp(`Nothing was saved.*${words}`));
    expect(await status()).toContain("no daily post yet");
  });

  test("cannot be the ping role, or be chosen without Manage Roles", async () => {
    const role = stage.guild.addRole("Solvers");
    await setUp({ role });
    expect(await setUp({ champion: role })).toContain("different roles");
    const roles = [stage.guild.addRole("Manager", { permissions: ["ManageGuild"], position: 50 })];
    const manager = stage.member("Max", stage.guild, { roles });
    const champion = stage.guild.addRole("Champion");
    stage.guild.channel.overwrite(manager.user, { allow: ["ManageRoles"] });
    expect(await textOf(manager.command("dailygrid setup", { champion }))).toContain("yourself");
  });

  test.each([
    ["its rank", { position: 5 }, "not below mine"],
    ["its harmlessness", { permissions: ["Administrator"] }, "moderator's powers"],
  ])("waits, and status says why, while %s is lost", async (_, change, words) => {
    const { champion } = await playedWeek();
    stage.guild.changeRole(champion, change);
    expect(await status()).toMatch(new RegExp(`can't pass on the champion role.*${words}`));
    for (const time of [MONDAY, "2026-06-15T06:30"]) await stage.tickAt(time);
    expect(holders(champion)).toEqual([]);
    stage.guild.changeRole(champion, { position: 1, permissions: [] });
    await stage.tickAt("2026-06-15T07:00");
    expect(holders(champion)).toEqual(["Ada"]);
    expect(await status()).not.toContain("⚠️");
  });

  test("is reported by status when the permission is lost, or the role deleted", async () => {
    const { champion } = await playedWeek();
    stage.guild.changeRole(stage.guild.botRole, { permissions: [] });
    expect(await status()).toMatch(/champion role.*lack the Manage Roles/);
    stage.guild.deleteRole(champion);
    await stage.tickAt(MONDAY);
    expect(await status()).toMatch(/champion role.*has been deleted/);
  });
});

describe("the ping role", () => {
  const latestPost = () => stage.guild.channel.messages.at(-1);
  const hasButton = () => latestPost().buttons.some(({ label }) => label === "Ping on/off");

  test("is taken and dropped with a button on the post", async () => {
    const role = stage.guild.addRole("Solvers");
    await setUp({ role, puzzles: "all" });
    const ada = stage.member("Ada");
    const { message } = await ada.press(latestPost(), "Ping on/off");
    expect(message).toMatchObject({ ephemeral: true, text: expect.stringContaining("You now have") });
    expect(holders(role)).toEqual(["Ada"]);
    await ada.press(latestPost(), "Ping on/off");
    expect(holders(role)).toEqual([]);
  });

  test.each(UNFIT)("still pings, but has no button, if it is one that %s", async (_, make, words) => {
    const role = make(stage.guild);
    expect(await setUp({ role })).toMatch(new RegExp(`no button.*${words}`));
    expect([latestPost().pings.roles, hasButton()]).toEqual([[role.id], false]);
    expect(await setUp({ button: true })).toMatch(new RegExp(`Nothing was saved.*${words}`));
  });

  test("is not given by an old button once it has powers, is closed or is deleted", async () => {
    const role = stage.guild.addRole("Solvers");
    await setUp({ role });
    const press = () => textOf(stage.member("Eve").press(latestPost(), "Ping on/off"));
    stage.guild.changeRole(role, { permissions: ["KickMembers"] });
    expect(await press()).toContain("can't change that role");
    expect(await status()).toMatch(/can't take or drop.*moderator's powers/);
    stage.guild.changeRole(role, { permissions: [] });
    await setUp({ button: false });
    await setUp({ role });
    expect(await press()).toContain("no longer lets");
    expect(holders(role)).toEqual([]);
    stage.guild.deleteRole(role);
    expect(await status()).toContain("The ping role has been deleted");
  });
});
