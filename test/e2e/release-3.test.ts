// What the third release stored and sent must work in every later one. Its fixture is never regenerated.
import { expect, test } from "vitest";
import { inEnglish } from "../../src/kinds/parts/english.ts";
import { httpBackend } from "../../src/web/client/backend.ts";
import { useRelease } from "../support/releases.ts";
import { answerTo, textOf, useStage } from "../support/stage.ts";

const stage = useStage({ web: true });

let ada;
let board;
const { sent } = useRelease(stage, "release-3", {
  refusals: [10008, 10015, 50027],
  gather(server) {
    const user = stage.discord.addUser("Ada", { id: sent.playerId });
    server.join(user);
    server.join(stage.discord.addUser("Bob", { id: sent.rivalId }));
    ada = user.in(server.channel);
    board = httpBackend(`${stage.web.publicUrl}/`, sent.token);
  },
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
