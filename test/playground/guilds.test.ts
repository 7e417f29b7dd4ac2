import { once } from "node:events";
import { ChannelFlags, SnowflakeUtil } from "discord.js";
import { describe, expect, it } from "vitest";
import { connect, file, scene } from "./harness.ts";

const refused = (request: Promise<unknown>) => request.then(undefined, ({ code }) => code);

describe("a forum", () => {
  async function forumScene() {
    const all = await scene();
    const forum = all.guild.addForum("puzzles");
    const start = async (more = {}) =>
      (await all.client.channels.fetch(forum.id, { force: true })).threads.create({
        name: "Monday",
        message: { content: "Daily", files: [file("a.png")] },
        ...more,
      });
    return { ...all, forum, start };
  }

  it("makes a thread for every request, whose first message has its id", async () => {
    const { forum, start, client } = await forumScene();
    const [first] = [await start(), await start()];
    expect(forum.threads).toHaveLength(2);
    expect(await first.fetchStarterMessage()).toMatchObject({ id: first.id, content: "Daily" });
    expect(first.ownerId).toBe(client.user.id);
    const plainPost = client.rest.post(`/channels/${forum.id}/messages`, { body: { content: "Hi" } });
    expect(await refused(plainPost)).toBe(50008);
    forum.deny("SendMessages");
    expect(await refused(start())).toBe(50013);
  });

  it("is not mistaken for a thread that was made in the same millisecond", async () => {
    const { forum, start, clock } = await forumScene();
    clock.now = () => new Date(SnowflakeUtil.timestampFrom(forum.id));
    // No file, which would take that millisecond's first id.
    const startBare = () => start({ message: { content: "Daily" } });
    const ids = [forum.id, (await startBare()).id, (await startBare()).id];
    expect(new Set(ids).size).toBe(3);
  });

  it("holds to its tags", async () => {
    const { forum, start } = await forumScene();
    const [daily, staff] = [forum.addTag("Daily"), forum.addTag("Staff", { moderated: true })];
    forum.change({ requiresTag: true });
    expect(await refused(start())).toBe(40067);
    expect(await refused(start({ appliedTags: [forum.id] }))).toBe(10087);
    expect(await refused(start({ appliedTags: [staff.id] }))).toBe(50013);
    const thread = await start({ appliedTags: [daily.id] });
    expect(thread.appliedTags).toEqual([daily.id]);
    expect(thread.parent.flags.has(ChannelFlags.RequireTag)).toBe(true);
  });

  it("lists its active and its archived threads apart", async () => {
    const { forum, start } = await forumScene();
    const [old, fresh] = [await start(), await start()];
    forum.threads[0].change({ archived: true });
    const { threads } = fresh.parent;
    expect([...(await threads.fetchActive()).threads.keys()]).toEqual([fresh.id]);
    expect([...(await threads.fetchArchived()).threads.keys()]).toEqual([old.id]);
    forum.deny("ReadMessageHistory");
    expect(await refused(threads.fetchArchived())).toBe(50013);
  });
});

describe("a thread", () => {
  it("takes no edit while archived, and reopens for a message unless it is locked", async () => {
    const { guild, ada, client } = await scene();
    const thread = guild.addThread("Talk", ada);
    const channel = await client.channels.fetch(thread.id);
    const sent = await channel.send("One");
    thread.change({ archived: true });
    expect(await refused(sent.edit("Two"))).toBe(50083);
    await channel.send("Three");
    expect(thread.archived).toBe(false);
    thread.change({ archived: true, locked: true });
    expect(await refused(channel.send("Four"))).toBe(160005);
    expect(await refused(channel.setArchived(false))).toBe(160005);
    guild.channel.allow("ManageThreads");
    await channel.setArchived(false);
    expect((await sent.edit("Five")).content).toBe("Five");
  });

  it("is hidden if private, until the bot is let in", async () => {
    const { discord, guild, ada, client } = await scene();
    const thread = guild.addThread("Secret", ada, { isPrivate: true });
    expect(await refused(client.channels.fetch(thread.id))).toBe(50001);
    thread.members.add(discord.bot);
    expect((await client.channels.fetch(thread.id)).name).toBe("Secret");
  });
});

it("a role is given out only with Manage Roles, from above, and to a member", async () => {
  const { discord, guild, ada, client } = await scene();
  const role = guild.addRole("Champion");
  const route = (user = ada, { id } = role) => `/guilds/${guild.id}/members/${user.id}/roles/${id}` as const;
  await client.rest.put(route());
  expect(guild.holdersOf(role)).toEqual([ada]);
  await client.rest.delete(route());
  expect(guild.holdersOf(role)).toEqual([]);

  expect(await refused(client.rest.put(route(discord.addUser("Stranger"))))).toBe(10007);
  expect(await refused(client.rest.put(route(ada, guild.addRole("High", { position: 9 }))))).toBe(50013);
  expect(await refused(client.rest.put(route(ada, guild.addRole("App", { managed: true }))))).toBe(50013);
  guild.changeRole(guild.botRole, { permissions: [] });
  expect(await refused(client.rest.put(route()))).toBe(50013);
  guild.deleteRole(role);
  expect(await refused(client.rest.put(route()))).toBe(10011);
});

it("a role is made only with Manage Roles, and with no permission that the bot lacks", async () => {
  const { guild, client } = await scene();
  const { roles } = client.guilds.cache.get(guild.id);
  expect((await roles.create({ name: "Usual" })).permissions.bitfield).toBe(guild.everyone.permissions);
  expect((await roles.create({ name: "Bare", permissions: [] })).permissions.bitfield).toBe(0n);
  expect(await refused(roles.create({ permissions: ["BanMembers"] }))).toBe(50013);
  guild.changeRole(guild.botRole, { permissions: [] });
  expect(await refused(roles.create({ permissions: [] }))).toBe(50013);
});

it("a channel that the bot cannot view is obfuscated on the gateway and left out by REST, until it can", async () => {
  const { discord, guild, client } = await scene();
  const [role, staff] = [guild.addRole("Staff"), guild.addChannel("staff")];
  staff.overwrite(role, { allow: ["ViewChannel"] });
  staff.overwrite(guild.everyone, { deny: ["ViewChannel"] });
  const seenBy = ({ channels }) => {
    const { name, flags, permissionOverwrites } = channels.cache.get(staff.id);
    return [name, flags.has(ChannelFlags.ChannelObfuscated), [...permissionOverwrites.cache.keys()]];
  };
  const listed = async () => (await client.rest.get(`/guilds/${guild.id}/channels`)).map(({ name }) => name);
  const newcomer = await connect(discord);
  expect(await listed()).toEqual(["general"]);
  for (const each of [client, newcomer]) expect(seenBy(each)).toEqual(["___hidden___", true, [guild.id]]);

  guild.setRole(discord.bot, role, true);
  await once(client, "channelUpdate");
  expect(seenBy(client)).toEqual(["staff", false, [role.id, guild.id]]);
  expect(await listed()).toEqual(["general", "staff"]);
});
