// Discord does not tell the bot who may enter a channel that it cannot view.
import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { guilds } from "../../src/db/schema.ts";
import { textOf, useStage } from "../support/stage.ts";

const stage = useStage();

const MONDAY = "2026-06-15T06:00";
const NOTICE = "Admins: a role is on hold";

const holders = (role) => stage.guild.holdersOf(role).map(({ name }) => name);
const labels = (message) => message.latest.buttons.map(({ label }) => label);
const latestPost = () => stage.guild.channel.messages.at(-1).latest;
const roleNamed = (name) => [...stage.guild.roles.values()].filter((role) => role.name === name);
const ping = (seat) => textOf(seat.press(latestPost(), "Ping on/off"));
const setUp = async (admin, options) =>
  (await admin.command("dailygrid setup", { channel: stage.guild.channel, ...options })).message;

/** Hidden from the bot too, unless it is let in. */
function privateChannel(role) {
  const staff = stage.guild.addChannel("staff");
  staff.overwrite(stage.guild.everyone, { deny: ["ViewChannel"] });
  if (role) staff.overwrite(role, { allow: ["ViewChannel"] });
  return staff;
}

describe("a ping role", () => {
  test.each([
    ["a hidden channel", () => {}, "may open channels that I can't see"],
    [
      "a private channel that the bot can view",
      (staff) => staff.allow("ViewChannel"),
      "opens a private channel",
    ],
  ])("that opens %s has no button until an admin confirms it", async (_, arrange, words) => {
    const [admin, eve, role] = [stage.admin(), stage.member("Eve"), stage.guild.addRole("Staff")];
    const staff = privateChannel(role);
    arrange(staff);
    expect((await setUp(admin, { role })).text).toContain(words);
    const reply = await setUp(admin, { button: true });
    expect(reply.text).toMatch(/Ping button:\*\* off.*Members can't take/s);
    expect(labels(latestPost())).not.toContain("Ping on/off");
    await eve.pressRaw(latestPost(), "ping");
    expect(staff.lets(eve.user, "ViewChannel")).toBe(false);

    expect(await textOf(admin.press(reply, "Confirm the ping role"))).toMatch(
      /confirmed.*Ping button:\*\* on/s,
    );
    expect(reply.latest.text).not.toContain("⚠️");
    await admin.command("dailygrid post");
    await ping(eve);
    expect(holders(role)).toEqual(["Eve"]);
  });

  test.each([
    ["a channel is hidden", (role) => privateChannel(role)],
    ["it is let into a channel that the bot can view", (role) => privateChannel(role).allow("ViewChannel")],
    [
      "a hidden channel has been picked in a command",
      (role) => stage.admin().command("dailygrid setup", { channel: privateChannel(role) }),
    ],
    [
      "a role has shut the bot out of a channel",
      () => {
        stage.guild.changeRole(stage.guild.botRole, { permissions: ["Administrator"] });
        privateChannel();
        stage.guild.changeRole(stage.guild.botRole, { permissions: ["ManageRoles"] });
      },
    ],
  ])("can only be dropped with an old button once %s", async (_, change) => {
    const [ada, role] = [stage.member("Ada"), stage.guild.addRole("Solvers")];
    await stage.setUp({ role });
    await ping(ada);
    await change(role);
    expect(await ping(stage.member("Eve"))).toContain("until an admin has confirmed it");
    expect(holders(role)).toEqual(["Ada"]);
    await ping(ada);
    expect(holders(role)).toEqual([]);
  });

  test("that was on offer before an upgrade is held, and the post tells admins until one has confirmed it", async () => {
    const [admin, role] = [stage.admin(), stage.guild.addRole("Staff")];
    await stage.setUp();
    await stage.db
      .update(guilds)
      .set({ roleId: role.id, pingButton: true })
      .where(eq(guilds.id, stage.guild.id));
    await admin.command("dailygrid post");
    await stage.restart(() => privateChannel(role));
    await stage.tickAt("10:02");
    expect(latestPost().text).toContain(NOTICE);

    const { message } = await admin.press(latestPost(), "Ping on/off");
    expect([message.ephemeral, holders(role)]).toEqual([true, []]);
    await admin.press(message, "Confirm the ping role");
    await stage.tickAt("10:04");
    expect(latestPost().text).not.toContain(NOTICE);
    await ping(stage.member("Eve"));
    expect(holders(role)).toEqual(["Eve"]);
  });
});

describe("a champion role", () => {
  test("is not given while a channel is hidden, and is given at once when confirmed", async () => {
    const [admin, champion] = [stage.admin(), stage.guild.addRole("Champion")];
    await stage.setUp({ champion });
    await stage.solveDaily(stage.member("Ada"));
    privateChannel(champion);
    for (const time of [MONDAY, "2026-06-15T09:00"]) await stage.tickAt(time);
    expect([holders(champion), latestPost().text]).toEqual([[], expect.stringContaining(NOTICE)]);
    await admin.press((await admin.command("dailygrid status")).message, "Confirm the champion role");
    expect(holders(champion)).toEqual(["Ada"]);
  });

  test("is not given during an outage, when a channel may have been hidden unheard", async () => {
    const champion = stage.guild.addRole("Champion");
    await stage.setUp({ champion });
    await stage.solveDaily(stage.member("Ada"));
    await stage.restart(() => stage.guild.startOutage());
    await stage.tickAt(MONDAY);
    expect(holders(champion)).toEqual([]);
    stage.guild.endOutage();
    await stage.member("Bob").command("help");
    await stage.tickAt("2026-06-15T06:01");
    expect(holders(champion)).toEqual(["Ada"]);
  });
});

describe("a confirmation", () => {
  test("takes someone who could give out the role", async () => {
    const champion = stage.guild.addRole("Champion");
    privateChannel(champion);
    const reply = await setUp(stage.admin(), { champion });
    const holding = (permissions, position) =>
      stage.member("Max", stage.guild, { roles: [stage.guild.addRole("Staff", { permissions, position })] });
    const manager = holding(["ManageGuild"], 50);
    for (const [seat, words] of [
      [holding(["ManageRoles"], 50), "Manage Server"],
      [manager, "Manage Roles"],
    ])
      for (const { customId } of reply.buttons)
        expect(await textOf(seat.pressRaw(latestPost(), customId))).toContain(words);
    const junior = holding(["ManageGuild", "ManageRoles"], 1);
    const { message } = await junior.command("dailygrid status");
    expect(await textOf(junior.press(message, "Confirm the champion role"))).toContain("yourself");

    const { message: status } = await manager.command("dailygrid status");
    expect([status.text, labels(status)]).toEqual([
      expect.stringMatching(/won't give.*Someone who has/s),
      [],
    ]);
  });

  test("holds for that role in that use, through other changes, and no longer", async () => {
    const [admin, first, second] = [stage.admin(), stage.guild.addRole("A"), stage.guild.addRole("B")];
    privateChannel();
    const asked = async (options) =>
      labels(await setUp(admin, options)).filter((each) => /^Confirm/.test(each));
    const old = await setUp(admin, { champion: first });
    const reply = await setUp(admin, { champion: second });
    expect(await textOf(admin.press(old, "Confirm the champion role"))).toContain("no longer applies");
    await admin.press(reply, "Confirm the champion role");
    privateChannel();
    expect(await asked({ champion: second, time: "8am" })).toEqual([]);
    expect(await asked({ champion: first, role: second })).toEqual([
      "Confirm the ping role",
      "Confirm the champion role",
    ]);
  });
});

describe("a role that the bot makes", () => {
  test("takes a doubtful one's place, has no permissions, and needs no confirmation", async () => {
    const [admin, eve, role] = [stage.admin(), stage.member("Eve"), stage.guild.addRole("Staff")];
    const staff = privateChannel(role);
    const reply = await setUp(admin, { role });
    await stage.solveDaily(eve);
    await stage.tickAt(MONDAY);
    for (const label of ["Make a ping role", "Make a champion role"]) await admin.press(reply.latest, label);
    expect([reply.latest.text.includes("⚠️"), labels(reply)]).toEqual([false, []]);
    await admin.command("dailygrid post");
    await ping(eve);
    expect(stage.guild.rolesOf(eve.user)).toMatchObject([
      { name: "Puzzle champion", permissions: 0n, mentionable: false },
      { name: "Daily puzzles", permissions: 0n, mentionable: true },
    ]);
    expect(latestPost().pings.roles).toEqual([roleNamed("Daily puzzles")[0].id]);
    expect(staff.lets(eve.user, "ViewChannel")).toBe(false);
  });

  test("is made once by two presses at once, and is still not given if it gains powers", async () => {
    const admins = [stage.admin(), stage.admin()];
    const replies = [await setUp(admins[0]), await setUp(admins[1])];
    await Promise.all(admins.map((admin, at) => admin.press(replies[at], "Make a ping role")));
    const [role, ...others] = roleNamed("Daily puzzles");
    expect(others).toEqual([]);
    await admins[0].command("dailygrid post");
    stage.guild.changeRole(role, { permissions: ["KickMembers"] });
    expect(await ping(stage.member("Eve"))).toContain("can't change that role");
  });

  test("cannot be made in a server that is full of roles", async () => {
    const admin = stage.admin();
    const reply = await setUp(admin);
    while (stage.guild.roles.size < 250) stage.guild.addRole("Colour");
    expect(await textOf(admin.press(reply, "Make a ping role"))).toContain("as many roles as Discord allows");
    expect(stage.takeRefusals()).toEqual([30005]);
  });
});
