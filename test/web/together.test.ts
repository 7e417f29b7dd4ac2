// A shared board on several pages: the page's own code, over real sockets.
import { once } from "node:events";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { authorsOf } from "../../src/puzzles/authors.ts";
import { cellName } from "../../src/shared/grid.ts";
import { httpBackend } from "../../src/web/client/backend.ts";
import { linkFields } from "../support/pages.ts";
import { answerTo, useStage } from "../support/stage.ts";
import { hostBoard, pageOn, soon } from "../support/together.ts";

const stage = useStage({ web: true });

async function twoPages(options = {}) {
  const members = [stage.member("Ada"), stage.member("Ben")];
  const board = await hostBoard(stage, members[0]);
  const messages = [board.own, await board.join(members[1])];
  return {
    ...board,
    members,
    messages,
    ada: await pageOn(stage, messages[0]),
    ben: await pageOn(stage, messages[1], options),
  };
}

const makersOn = ({ game }) =>
  Object.fromEntries(
    authorsOf(game.puzzle, game.history.value, game.board.value).map(({ cell, author }) => [
      cellName(cell),
      author,
    ]),
  );
const cellOf = (change: string) => change.split(" ")[0];
const flipped = (change: string) => change.replace(/[SM]/, (symbol) => (symbol === "S" ? "M" : "S"));

async function socket(first?: unknown) {
  const opened = new WebSocket(`${stage.web.publicUrl.replace("http", "ws")}/api/live`);
  onTestFinished(() => opened.terminate());
  const heard = [];
  opened.on("message", (data) => heard.push(JSON.parse(String(data))));
  const closed = once(opened, "close");
  await once(opened, "open");
  if (first) opened.send(typeof first === "string" ? first : JSON.stringify(first));
  return { opened, heard, closed };
}

async function readySocket(message) {
  const { game, token } = linkFields(message);
  const opened = await socket({ game, token });
  await soon(() => expect(opened.heard).toEqual([{ type: "ready" }]));
  return opened;
}

describe("pages", () => {
  test("see each other's marks, pointers, calls and hints without asking", async () => {
    const { ada, ben, changes } = await twoPages();
    ben.browser.isOnline = false;
    await ada.play(changes[0]);
    ada.live.point({ x: 2, y: 3 });
    await ada.game.act("call", { cell: { x: 1, y: 1 } });
    await ada.hints.ask();
    await ada.hints.ask();
    await soon(() => {
      expect(makersOn(ben)).toEqual({ [cellOf(changes[0])]: 0 });
      expect(ben.live.pointers.value.get(0).cell).toEqual({ x: 2, y: 3 });
      expect(ben.game.state.value.together.call).toMatchObject({ seat: 0, cell: { x: 1, y: 1 } });
      expect([ben.hints.shown.value, ben.hints.isNudging.value]).toEqual([ada.hints.shown.value, false]);
    });
    expect([ada.hints.isOwn.value, ben.hints.isOwn.value]).toEqual([true, false]);
    ada.live.close();
    await soon(() => expect(ben.live.pointers.value.get(0).cell).toBeNull());
  });

  test("are sent only the moves that they lack, and no id of anyone", async () => {
    const { ada, changes, messages, members } = await twoPages();
    const { heard } = await readySocket(messages[1]);
    for (const [index, change] of changes.slice(0, 3).entries()) {
      await ada.play(change);
      await soon(() => expect(heard).toHaveLength(index + 2));
    }
    expect(heard.at(-1).state).toMatchObject({ movesFrom: 2, moves: [changes[2]] });
    expect(JSON.stringify(heard)).not.toMatch(
      new RegExp(`${members[0].user.id}|${linkFields(messages[0]).game}`),
    );
  });

  test("undo only their own, and an Undo gives a cell back to whoever had it", async () => {
    const { ada, ben, changes, puzzle } = await twoPages();
    await ada.play(changes[0], changes[1]);
    await ben.game.sync();
    await ben.play(flipped(changes[0]), changes[2]);
    // Naming another's step takes back nothing of it.
    const { step } = ada.game.history.value[1];
    await ben.backend.send(ben.game.state.value.id, {
      moves: [{ page: "x", number: 1, move: "", step: -step, intent: { to: "undo" } }],
    });
    await ben.game.sync();
    for (let times = 0; times < 3; times++) ben.session.undo();
    await ben.game.sync();
    await soon(() => expect(ada.position()).toBe(puzzle.board(changes.slice(0, 2)).position));
    expect(Object.values(makersOn(ada))).toEqual([0, 0]);
  });

  test("that come back online overwrite nothing newer, even with a whole solution", async () => {
    const { ada, ben, changes, puzzle, stored } = await twoPages({ isLive: false });
    ben.browser.isOnline = false;
    await ben.play(...changes);
    await ada.play(flipped(changes[0]));
    ben.browser.isOnline = true;
    await ben.game.sync();
    const expected = puzzle.board([...changes, flipped(changes[0])]).position;
    await soon(() => expect([ada.position(), ben.position()]).toEqual([expected, expected]));
    expect([(await stored()).outcome, ben.session.isOver.value]).toEqual([null, false]);

    ada.session.undo();
    await ada.game.sync();
    expect(ada.game.state.value.result).toMatchObject({ solved: true, award: null });
    expect(new Set(Object.values(makersOn(ada)))).toEqual(new Set([1]));
  });

  test("keep a pushed board when an older answer comes after it", async () => {
    const { ada, ben, changes, puzzle } = await twoPages();
    ben.browser.afterAnswer = async () => {
      await ada.play(changes[1]);
      await soon(() => expect(ben.game.moves.value).toHaveLength(2));
    };
    await ben.play(changes[0]);
    expect([ben.position(), ben.game.unsent.value]).toEqual([puzzle.board(changes.slice(0, 2)).position, []]);
  });

  test("twelve at once lose no move, and end the game once", async () => {
    const members = Array.from({ length: 12 }, (_, index) => stage.member(`P${index}`));
    const { own, join, changes, stored } = await hostBoard(stage, members[0]);
    const pages = [];
    for (const member of members)
      pages.push(await pageOn(stage, member === members[0] ? own : await join(member)));
    await Promise.all(
      pages.map(async ({ session, game }, seat) => {
        for (const change of changes.filter((_, index) => index % 12 === seat)) {
          session.play([change]);
          await game.sync();
        }
      }),
    );
    const { moves, outcome } = await stored();
    expect([moves.filter(Boolean).sort(), outcome]).toEqual([changes.toSorted(), "solved"]);
    await soon(() =>
      expect(pages.map(({ game }) => game.state.value.result?.solved)).toEqual(Array(12).fill(true)),
    );
  });

  test("go on to one new board by Again, whose invitation is posted", async () => {
    const { ada, ben, changes } = await twoPages();
    await ada.play(...changes);
    const again = ({ backend, game }) =>
      backend.open({ type: "again", kind: "tango", game: game.state.value.id });
    const first = await again(ada);
    await soon(() => expect(ben.game.state.value.together.hasNext).toBe(true));
    expect(await again(ben)).toMatchObject({
      code: first.code,
      together: { players: [{ name: "Ada" }, { name: "Ben" }] },
    });
    await stage.bot.idle();
    expect(stage.guild.channel.messages.filter(({ ephemeral }) => !ephemeral).at(-1).text).toMatch(
      /At the board.*Ada.*Ben/,
    );
  });
});

describe("a socket", () => {
  test("is closed unheard if it shows no token, a false one, or another's game", async () => {
    const { messages } = await twoPages();
    const { game, token } = linkFields(messages[0]);
    const stranger = linkFields((await stage.member("Cleo").command("tango new")).message);
    const refused = await Promise.all(
      [
        "hello",
        { game },
        { game, token: `${token}x` },
        { game, token: stranger.token },
        "x".repeat(3000),
        undefined,
      ].map(socket),
    );
    await Promise.all(refused.slice(0, -1).map(({ closed }) => closed));
    stage.pass(10);
    await refused.at(-1).closed;
    expect(refused.flatMap(({ heard }) => heard)).toEqual([]);
  });

  test.each([
    ["cancels their links", ({ members }) => members[1].command("privacy cancel-links")],
    ["leaves", ({ members, invitation }) => members[1].press(invitation, "Leave")],
    ["outlasts their link", () => [stage.suspend(24 * 3600), stage.pass(30)]],
  ])("is cut off when its player %s", async (_, cut) => {
    const table = await twoPages({ isLive: false });
    const { closed, heard } = await readySocket(table.messages[1]);
    await cut(table);
    await closed;
    expect(heard).toHaveLength(1);
    await table.ben.game.sync();
    expect(table.ben.game.problem.value.mayPass).toBe(false);
  });

  test("is closed for a pointer off the board or a flood, and a ninth closes its player's first", async () => {
    const { messages } = await twoPages({ isLive: false });
    const sockets = [];
    for (let count = 0; count < 9; count++) sockets.push(await readySocket(messages[1]));
    sockets[1].opened.send(JSON.stringify({ cell: { x: 6, y: 0 } }));
    const watcher = await readySocket(messages[0]);
    for (let count = 0; count < 300; count++)
      sockets[2].opened.send(JSON.stringify({ cell: { x: 1, y: 0 } }));
    await Promise.all(sockets.slice(0, 3).map(({ closed }) => closed));
    await soon(() => expect(watcher.heard.filter(({ cell }) => cell)).toHaveLength(40));
    expect(sockets.slice(3).map(({ opened }) => opened.readyState)).toEqual(Array(6).fill(WebSocket.OPEN));
  });

  test("tells a racer of a rival's move, and a solver of a new result", async () => {
    const [ada, ben] = [stage.member("Ada"), stage.member("Ben")];
    const lobby = (await ada.command("tango race")).message;
    const joined = (await ben.press(lobby, "Join")).message;
    const started = await ada.press(lobby, "Start");
    await stage.bot.idle();
    const [watching, racing] = [
      await pageOn(stage, joined),
      await pageOn(stage, started.followUps[0], { isLive: false }),
    ];
    await racing.play(racing.game.puzzle.solve().steps[0].move);
    await soon(() =>
      expect(watching.game.state.value.racers.find(({ isYou }) => !isYou).progress).toBeGreaterThan(0),
    );

    const daily = (await ada.command("tango daily")).message;
    stage.pass(60);
    const answer = answerTo(await stage.daily("tango"));
    await ada.command("tango submit", { answer });
    const solver = await pageOn(stage, daily);
    await ben.command("tango submit", { answer });
    await soon(() => expect(solver.game.state.value.result.standing.lines).toHaveLength(2));
  });
});

describe("in an Activity", () => {
  beforeAll(() => {
    stage.discord.enableActivities();
    stage.web = { ...stage.web, clientSecret: stage.discord.application.clientSecret };
    return stage.restart();
  });

  async function inActivity(member, launch?) {
    const { activity } = launch ?? (await member.command("launch"));
    const body = JSON.stringify({ instanceId: activity.id, code: member.user.authorize() });
    const session = await (
      await fetch(`${stage.web.publicUrl}/api/sign-in`, { method: "POST", body })
    ).json();
    return { ...session, backend: httpBackend(`${stage.web.publicUrl}/`, session.token) };
  }

  test("a board begun there is posted, and offered to that instance alone", async () => {
    const ada = await inActivity(stage.member("Ada"));
    await ada.backend.open({ type: "together", kind: "sudoku" });
    const ben = await inActivity(stage.member("Ben"));
    expect(ben.offer).toMatchObject({ kind: "sudoku", size: { width: 9 }, players: [{ name: "Ada" }] });
    const joining = { type: "join", kind: "sudoku", board: ben.offer.board };
    await ben.backend.open(joining);
    await stage.bot.idle();
    expect(stage.guild.channel.messages.find(({ ephemeral }) => !ephemeral).text).toMatch(
      /Sudoku 9x9 together.*Ada.*Ben/s,
    );

    const cleo = await inActivity(stage.member("Cleo").user.in(stage.guild.addChannel("other")));
    expect(cleo.offer).toBeUndefined();
    await expect(cleo.backend.open(joining)).rejects.toMatchObject({ reason: { id: "together.over" } });
    await expect(ada.backend.open({ type: "together", kind: "maze" })).rejects.toMatchObject({
      reason: { id: "together.onePath" },
    });
  });

  test("Join opens the board there, and the rest of the instance are then offered it", async () => {
    const { invitation, id } = await hostBoard(stage, stage.member("Ada"));
    const member = stage.member("Ben");
    const ben = await inActivity(member, await member.press(invitation, "Join"));
    await ben.backend.visit(ben.gameId);
    expect((await inActivity(stage.member("Cleo"))).offer.board).toBe(id);
  });
});
