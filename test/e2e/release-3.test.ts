// What the third release stored and sent must work in every later one. Its fixture is never regenerated.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { importFrom } from "../../src/db/backup/import.ts";
import { inEnglish } from "../../src/kinds/parts/english.ts";
import { httpBackend } from "../../src/web/client/backend.ts";
import { answerTo, textOf, useStage } from "../support/stage.ts";

const stage = useStage({ web: true });

const folder = join(import.meta.dirname, "../fixtures/release-3");
const sent = JSON.parse(readFileSync(join(folder, "messages.json"), "utf8"));

let server;
let ada;
let board;
beforeEach(async () => {
  if (!server) {
    server = stage.discord.addGuild("Old hands", { id: sent.guildId, channel: { id: sent.channelId } });
    [ada] = Object.entries({ Ada: sent.playerId, Bob: sent.rivalId }).map(([name, id]) => {
      const user = stage.discord.addUser(name, { id });
      server.join(user);
      return user.in(server.channel);
    });
    board = httpBackend(`${stage.web.publicUrl}/`, sent.token);
  }
  stage.setTime("10:05");
  await stage.bot.stop();
  await stage.database.reset();
  await importFrom(stage.db, join(folder, "database.jsonl"));
  await stage.start();
});

// This Discord never saw the fixture's messages and interactions.
afterEach(async () => {
  await stage.restart();
  expect(stage.takeRefusals().filter((code) => ![10008, 10015, 50027].includes(code))).toEqual([]);
});

test("the old link opens each daily with its moves and its paid hint, and it can be finished", async () => {
  for (const [kind, { game, moves, hint, points }] of Object.entries(sent.boards)) {
    const state = await board.visit(game);
    expect(state).toMatchObject({ moves, points, hint: { message: hint } });
    expect(inEnglish(hint)).not.toMatch(/undefined|NaN/);
    expect(await textOf(ada.command(`${kind} submit`, { answer: answerTo(state) }))).toContain("points");
    expect((await board.visit(game)).result.solved).toBe(true);
  }
});

test("a shared board keeps whose move is whose, and a paused game its time", async () => {
  expect(await board.visit(sent.shared.game)).toMatchObject({
    moves: sent.shared.moves,
    moveAuthors: [0, 1, 0],
  });
  expect(await board.visit(sent.paused.game)).toMatchObject({
    moves: sent.paused.moves,
    level: "expert",
    elapsedSeconds: 30,
  });
});

test("results, champions and best runs carry on", async () => {
  const lastWeek = await textOf(ada.command("leaderboard", { when: "last week" }));
  expect(lastWeek).toMatch(/Bob\D+400.*Ada\D+200/s);
  expect(await textOf(ada.command("champions"))).toContain("Bob");
  expect(await board.bestRuns()).toEqual({ tango: 7 });
});

test("every old button is still understood", async () => {
  const anyMessage = (await ada.command("privacy policy")).message;
  for (const customId of sent.buttons) {
    const { message } = await ada.pressRaw(anyMessage, customId);
    expect(message.text, customId).not.toMatch(/expired|don't know|no longer stored|another player|Sorry/);
  }
});
