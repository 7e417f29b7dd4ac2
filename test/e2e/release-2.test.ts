// What the second release stored and sent must work in every later one. Its fixture is never regenerated.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inEnglish } from "../../src/kinds/parts/english.ts";
import { loadLanguage } from "../../src/kinds/parts/languages.ts";
import { useRelease } from "../support/releases.ts";
import { answerTo, textOf, useStage } from "../support/stage.ts";

const stage = useStage({ web: true });

let server;
let ada;
let bob;
const { sent, stored } = useRelease(stage, "release-2", {
  refusals: [10008, 10011, 10015, 50027],
  gather(guild) {
    server = guild;
    const roles = [server.addRole("Mods", { permissions: ["ModerateMembers"] })];
    [ada, bob] = Object.entries({ Ada: sent.playerId, Bob: sent.rivalId }).map(([name, id]) => {
      const user = stage.discord.addUser(name, { id });
      server.join(user, { manageServer: true, roles });
      return user.in(server.channel);
    });
  },
});

async function gameAt(game: string, token: string) {
  const headers = { authorization: `Bearer ${token}` };
  return (await fetch(`${stage.web.publicUrl}/api/games/${game}`, { headers })).json();
}

test("each old link opens its game with its moves and its paid hint, and the game can be finished", async () => {
  for (const [kind, { game, token, moves, hint, points }] of Object.entries(sent.boards)) {
    const state = await gameAt(game, token);
    expect(state).toMatchObject({ moves, points, hint: { message: hint } });
    expect(inEnglish(hint)).not.toMatch(/undefined|NaN/);
    expect(await textOf(ada.command(`${kind} submit`, { answer: answerTo(state) }))).toContain("points");
    expect((await gameAt(game, token)).result.solved).toBe(true);
  }
});

test("a finished game's packed moves are all there", async () => {
  const { moves, moveTimes } = await gameAt(sent.finished.game, sent.boards.tango.token);
  expect([moves, moveTimes.length]).toEqual([sent.finished.moves, moves.length]);
});

test("strikes, bars, champions and languages carry on", async () => {
  const lastWeek = () => textOf(ada.command("leaderboard", { when: "last week" }));
  expect((await lastWeek()).match(/Ada|Bob|Cy/g)).toEqual(["Ada"]);
  expect(await textOf(ada.command("champions"))).toContain("Ada");
  await ada.command("moderate restore", { player: bob.user, date: "2026-06-05" });
  expect((await lastWeek()).match(/Ada|Bob|Cy/g)).toEqual(["Bob", "Ada"]);
  expect(await textOf(bob.command("settings"))).toContain((await loadLanguage("fr"))("settings.noReminder"));
  await stage.tickAt("2026-06-11T10:00");
  expect(server.channel.messages.at(-1).text).toContain("Donnerstag");
  expect(await textOf(ada.command("dailygrid setup", { time: "8am" }))).toContain("announce:True");
});

test("an old result keeps its streak's bonus, and counts for wins and pace", async () => {
  const board = async (options) =>
    (await textOf(ada.command("leaderboard", { when: "5 June", ...options }))).replaceAll("\u00a0", " ");
  expect(await textOf(ada.command("tango daily", { date: "2026-06-05" }))).toMatch(
    /\+202 points.*200 for the hard daily \+ 2 for your streak/s,
  );
  // This server reads German.
  expect(await board({ puzzle: "tango" })).toContain("🥇 Ada **3:20** · Serienbonus (+2 Pkt.)");
  expect(await board({ by: "wins" })).toMatch(/🥇 Ada \*\*1 Sieg/);
  await ada.command("moderate restore", { player: bob.user, date: "2026-06-05" });
  expect(await board({ by: "time" })).toMatch(/🥇 Bob \*\*1:30\*\* · 38 % schneller\n🥈 Ada/);
});

test("its post, lobby and challenge go on being edited", async () => {
  const rows = readFileSync(stored, "utf8").trim().split("\n").map(JSON.parse);
  const paths = ["posts", "races", "challenges"].map((name) => {
    const { row } = rows.find(({ table }) => table === name);
    return `/api/v10/channels/${row.channel_id}/messages/${row.message_id}`;
  });
  stage.setTime("10:30");
  stage.discord.requests.length = 0;
  await ada.pressRaw((await ada.command("privacy delete")).message, "forget:yes");
  await stage.bot.tick();
  const edited = stage.discord.requests
    .filter(({ route }) => route === "editMessage")
    .map(({ path }) => path);
  expect(edited.sort()).toEqual(paths.sort());
});

test("every old button is still understood", async () => {
  const anyMessage = (await ada.command("privacy policy")).message;
  for (const customId of sent.buttons) {
    const outcome = await ada.pressRaw(anyMessage, customId);
    const said = outcome.type === "modal" ? outcome.modal.title : outcome.message.text;
    expect(said, customId).not.toMatch(/expired|don't know|no longer stored|another player|Sorry/);
  }
});
