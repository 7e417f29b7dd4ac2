// What the first release stored and sent must work in every later one. Its fixture is never regenerated.
import { beforeEach, expect, test } from "vitest";
import { standings } from "../../src/db/schema.ts";
import { useRelease } from "../support/releases.ts";
import { textOf, useStage } from "../support/stage.ts";

const stage = useStage();

let server;
let ada;
let anyMessage;
const { sent } = useRelease(stage, "release-1", {
  refusals: [10008, 10015],
  gather(guild) {
    server = guild;
    const user = stage.discord.addUser("Ada", { id: sent.playerId });
    server.join(user);
    ada = user.in(server.channel);
  },
});

beforeEach(async () => {
  server.join(ada.user, { manageServer: true });
  anyMessage = (await ada.command("privacy policy")).message;
});

const press = async (customId: string) => (await ada.pressRaw(anyMessage, customId)).message;

test.each(Object.entries(sent.boards))(
  "a %s in progress is as it was left, and can be finished",
  async (_, old) => {
    const board = await press(old.buttons.find((id) => id.endsWith(":more")).replace(":more", ":back"));
    expect(board.buttons.map(({ label, emoji }) => emoji ?? label)).toEqual(
      expect.arrayContaining(
        old.marks
          // Where its hint is of a mistake, that button now takes the mistake back.
          .filter((label) => label !== "Hint again")
          // That release showed a cell marked as track by the sign that types it.
          .map((label) => (label === "#" ? "🛤️" : label)),
      ),
    );
    expect(board.text).toContain("💡");
    const { moves, answer } = await stage.attempt(board);
    expect(moves).toEqual(old.moves);
    // That release would have added 14 for her streak.
    expect((await stage.type(ada, board, answer)).text).toContain(`+${old.points - 14} points`);
  },
);

test("old totals learn what practice earned, and an old result can be struck and restored", async () => {
  const tables = () =>
    stage.db.select().from(standings).orderBy(standings.period, standings.kind, standings.playerId);
  const before = await tables();
  const practised = before.filter(({ practicePoints }) => practicePoints > 0);
  expect(practised.map(({ period, practicePoints }) => `${period.split(" ")[0]} ${practicePoints}`)).toEqual(
    ["all", "day", "month", "week"].flatMap((period) => [`${period} 10`, `${period} 10`]),
  );

  server.join(ada.user, { roles: [server.addRole("Mods", { permissions: ["ModerateMembers"] })] });
  const result = { player: ada.user, date: "yesterday" };
  expect(await textOf(ada.command("moderate review", result))).toMatch(/Pasted.*Move 1 of 1/s);
  await ada.command("moderate strike", result);
  expect(await tables()).not.toEqual(before);
  await ada.command("moderate restore", result);
  expect(await tables()).toEqual(before);
});

test("every old button is still understood", async () => {
  for (const customId of [
    ...Object.values(sent.boards).flatMap(({ buttons }) => buttons),
    ...sent.otherButtons,
  ]) {
    const outcome = await ada.pressRaw(anyMessage, customId);
    const said = outcome.type === "modal" ? outcome.modal.title : outcome.message.text;
    expect(said, customId).not.toMatch(/expired|don't know|no longer stored|another player|Sorry/);
  }
});

test("points, the streak and settings are all there, and the post carries on", async () => {
  expect(await textOf(ada.command("stats"))).toContain("6-day streak · ❄️ 1 freeze · 1,002 points");
  expect(await textOf(ada.command("leaderboard", { period: "all" }))).toContain("**1,002\u00a0pts**");
  expect(await textOf(ada.command("settings"))).toMatch(/20:00.*Europe\/Berlin.*on/s);
  expect(await textOf(ada.command("dailygrid status"))).toMatch(
    /08:30 Europe\/London.*Tango, Takuzu, Train Tracks and Maze/s,
  );
  await stage.tickAt("10:06");
  expect(server.channel.messages.filter(({ embeds }) => embeds.length > 0)).toEqual([]);
  await stage.tickAt("2026-06-11T07:30");
  expect(server.channel.messages.at(-1).text).toContain("Puzzles for Thursday 11 June");
});
