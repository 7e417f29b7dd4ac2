// The touch board as an Activity: the launch, and who gets in.
import { ChannelType, InteractionResponseType } from "discord.js";
import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { startBot } from "../../bin/bot.ts";
import { attempts } from "../../src/db/schema.ts";
import { createLog } from "../../src/ops/log.ts";
import { openTokens } from "../../src/web/server/tokens.ts";
import { useStage } from "../support/stage.ts";

const LAUNCH = InteractionResponseType.LaunchActivity;

const stage = useStage({ web: true });

beforeAll(() => {
  stage.discord.enableActivities();
  stage.web = { ...stage.web, clientSecret: stage.discord.application.clientSecret };
});
// Each test has an empty database, and so a new key for the tokens.
beforeEach(() => stage.restart());

async function signIn(instanceId, code, port = stage.web.port, headers = {}) {
  const body = JSON.stringify({ instanceId, code });
  const response = await fetch(`http://127.0.0.1:${port}/api/sign-in`, { method: "POST", headers, body });
  const { token, gameId, message } = await response.json();
  const bearer = token && (await (await openTokens(stage)).verify(token));
  return { status: response.status, refusal: message?.id, bearer, gameId, token };
}

async function pressPlay(seat) {
  await stage.setUp();
  return seat.press(stage.guild.channel.messages.at(-1), "Play Tango");
}

const linkIn = (message) => message.ephemeral && message.buttons[0].url?.startsWith(stage.web.publicUrl);

async function expectLinkAfter(launch) {
  await stage.bot.idle();
  expect(launch.followUps.map(linkIn)).toEqual([true]);
}

test("Play launches it and offers the link too, and another process opens that very game", async () => {
  const ada = stage.member("Ada");
  const launch = await pressPlay(ada);
  await expectLinkAfter(launch);

  const log = createLog({ level: "silent", secrets: [] });
  const { token, apiUrl } = stage.discord;
  const { db, clock } = stage;
  const other = await startBot({ token, apiUrl, db, clock, log, web: { ...stage.web, port: 0 } });
  onTestFinished(() => other.stop());
  const [{ id }] = await db.select().from(attempts);
  expect(await signIn(launch.activity.id, ada.user.authorize(), other.webPort)).toMatchObject({
    gameId: id,
    bearer: { playerId: ada.user.id, guildId: stage.guild.id, channelId: stage.guild.channel.id },
  });
});

test("the Entry Point command opens the home page, as does a launch of long ago", async () => {
  const ada = stage.member("Ada");
  const { activity } = await pressPlay(ada);
  const launch = await ada.command("launch");
  await expectLinkAfter(launch);
  expect(await signIn(activity.id, ada.user.authorize())).toMatchObject({ status: 200, gameId: undefined });
  await expectLinkAfter(await pressPlay(ada));
  stage.pass(11 * 60);
  expect(await signIn(activity.id, ada.user.authorize())).toMatchObject({ status: 200, gameId: undefined });
});

test("an open Activity can learn of each later Play, until its token is cancelled", async () => {
  const ada = stage.member("Ada");
  const { activity } = await pressPlay(ada);
  const post = stage.guild.channel.messages.at(-1);
  const { token, gameId } = await signIn(activity.id, ada.user.authorize());
  const headers = { authorization: `Bearer ${token}` };
  const latest = async () => (await fetch(`${stage.web.publicUrl}/api/launch`, { headers })).json();
  const launchedAt = stage.clock.now().getTime();
  expect(await latest()).toEqual({ gameId, kind: "tango", launchedAt });

  await ada.press(post, "Play Maze");
  const maze = (await stage.db.select().from(attempts)).find(({ kind }) => kind === "maze");
  expect(await latest()).toEqual({ gameId: maze.id, kind: "maze", launchedAt });
  await stage.wait(5);
  await ada.press(post, "Play Maze");
  expect(await latest()).toEqual({ gameId: maze.id, kind: "maze", launchedAt: launchedAt + 5000 });

  await ada.command("privacy cancel-links");
  expect((await latest()).message.id).toBe("link.cancelled");
  expect((await signIn(activity.id, ada.user.authorize())).bearer.playerId).toBe(ada.user.id);
});

describe("Play gives the link alone", () => {
  const threadIn = (parent) => stage.guild.addThread("Chat", stage.member("Bob").user, { parent });
  test.each([
    ["a thread", () => threadIn(stage.guild.channel)],
    ["a forum post", () => threadIn(stage.guild.addForum("puzzles"))],
    [
      "an announcement channel",
      () => stage.guild.addChannel("news", { type: ChannelType.GuildAnnouncement }),
    ],
  ])("in %s, as its first answer", async (_, place) => {
    const ada = stage.member("Ada").user.in(place());
    const { message: challenge } = await ada.command("tango challenge");
    for (const outcome of [await ada.press(challenge, "Play Tango"), await ada.command("launch")])
      expect([linkIn(outcome.message), outcome.responseType === LAUNCH]).toEqual([true, false]);
  });

  test("to a member who may not use Activities", async () => {
    stage.guild.channel.overwrite(stage.guild.everyone, { deny: ["UseEmbeddedActivities"] });
    expect(linkIn((await pressPlay(stage.member("Ada"))).message)).toBe(true);
  });

  test("when Discord refuses the launch", async () => {
    stage.discord.application.hasActivities = false;
    onTestFinished(() => void Object.assign(stage.discord.application, { hasActivities: true }));
    expect(linkIn((await pressPlay(stage.member("Ada"))).message)).toBe(true);
    expect(stage.takeRefusals()).toEqual([50234]);
  });
});

describe("no token is given", () => {
  const refused = (refusal, status = 403) => ({ status, refusal });

  test("for an instance that is forged, or has ended", async () => {
    const ada = stage.member("Ada");
    const { activity } = await ada.command("launch");
    const forged = activity.id.replace(stage.guild.id, stage.discord.addGuild("Rivals").id);
    expect(await signIn(forged, ada.user.authorize())).toEqual(refused("activity.notRunning"));
    expect(await signIn("../../../users/@me", "code")).toEqual(refused("web.badRequest", 400));
    activity.users.delete(ada.user);
    expect(await signIn(activity.id, ada.user.authorize())).toEqual(refused("activity.notRunning"));
    expect(stage.takeRefusals()).toHaveLength(2);
  });

  test("for the code of a user who is not in it, a made-up code or a spent one", async () => {
    const [ada, eve] = [stage.member("Ada"), stage.member("Eve")];
    const { activity } = await ada.command("launch");
    const spent = ada.user.authorize();
    expect((await signIn(activity.id, spent)).status).toBe(200);
    for (const code of [eve.user.authorize(), "made-up", spent])
      expect(await signIn(activity.id, code)).toEqual(refused("activity.notVerified"));
    expect(stage.takeRefusals()).toHaveLength(2);
  });

  test("with a wrong secret, which is logged without any secret or code", async () => {
    const ada = stage.member("Ada");
    const { activity } = await ada.command("launch");
    const { application } = stage.discord;
    const { clientSecret } = application;
    application.clientSecret = "reset";
    onTestFinished(() => void Object.assign(application, { clientSecret }));
    const code = ada.user.authorize();
    expect(await signIn(activity.id, code)).toEqual(refused("reply.apology", 500));
    const [logged] = stage.errors.splice(0);
    expect(logged).toContain("Discord refused DISCORD_CLIENT_SECRET");
    expect([clientSecret, code].filter((secret) => logged.includes(secret))).toEqual([]);
    expect(stage.takeRefusals()).toHaveLength(1);
  });
});

test("in a server that the bot has not joined, the player gets in but plays in no server", async () => {
  const guild = stage.discord.addGuild("Elsewhere", { withBot: false });
  const ada = stage.member("Ada", guild);
  ada.user.hasInstalledApp = true;
  const { activity } = await ada.command("launch");
  expect((await signIn(activity.id, ada.user.authorize())).bearer).toEqual({
    playerId: ada.user.id,
    linkSeries: "",
    instanceId: activity.id,
    seatName: "Ada",
  });
  expect(stage.takeRefusals()).toEqual([10004]);
});

test.each([
  ["one instance", () => "i-1", 20, 0.5],
  ["many instances", (count) => `i-${count}`, 60, 3],
])(
  "a flood of sign-ins to %s reaches Discord only up to the limit",
  async (_, instanceOf, burst, perSecond) => {
    const began = stage.clock.monotonic();
    const answers = await Promise.all(
      Array.from({ length: 150 }, (_, count) => signIn(instanceOf(count), "code")),
    );
    const asked = stage.takeRefusals().length;
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(150 - asked);
    expect(asked).toBeGreaterThanOrEqual(burst);
    expect(asked).toBeLessThanOrEqual(burst + (perSecond * (stage.clock.monotonic() - began)) / 1000);
  },
);

test("a flood of sign-ins from one address keeps nobody else out, even of the same Activity", async () => {
  const from = (address, instanceId) =>
    signIn(instanceId, "code", stage.web.port, { "x-forwarded-for": address });
  const flood = Array.from({ length: 250 }, (_, count) => from("192.0.2.1", `i-${count % 5}`));
  await Promise.all(flood);
  expect((await from("192.0.2.1", "i-1")).refusal).toBe("activity.busy");
  expect((await from("192.0.2.2", "i-1")).refusal).toBe("activity.notRunning");
  stage.takeRefusals();
});

test("behind a path prefix the frame keeps its query, and a phone's app may be its parent", async () => {
  const { web } = stage;
  onTestFinished(() => void Object.assign(stage, { web }));
  stage.web = { ...web, publicUrl: `${web.publicUrl}/puzzles` };
  await stage.restart();
  const query = "?instance_id=i-1&frame_id=2&platform=mobile";
  const { headers } = await fetch(stage.web.publicUrl + query, { redirect: "manual" });
  expect(headers.get("location")).toBe(`/puzzles/${query}`);
  expect(headers.get("content-security-policy")).toMatch(/frame-ancestors .*\*\.discordsays\.com file:/);
});

test("without the secret there is no sign-in, and the Entry Point command gives the link", async () => {
  stage.web = { ...stage.web, clientSecret: undefined };
  await stage.restart();
  expect((await signIn("i-1", "code")).refusal).toBe("activity.off");
  expect(linkIn((await stage.member("Ada").command("launch")).message)).toBe(true);
});
