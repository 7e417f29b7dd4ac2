// What only shows with several connections at once. On PGlite they simply take turns.

import { json } from "node:stream/consumers";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { storeDaily } from "../../src/db/queries/dailies.ts";
import { attempts, results, standings } from "../../src/db/schema.ts";
import { changeFor } from "../../src/discord/pad/presses.ts";
import { dailyFor } from "../../src/game/attempts/new-puzzles.ts";
import { openDaily } from "../../src/game/attempts/open.ts";
import { puzzleOf } from "../../src/game/attempts/state.ts";
import { submit } from "../../src/game/attempts/submit.ts";
import {
  changeAttempt,
  exportPlayer,
  giveUp,
  openGame,
  packFinishedGames,
  playMoves,
  readAttempt,
} from "../../src/game/index.ts";
import { maze } from "../../src/kinds/maze/index.ts";
import { TEXTURES } from "../../src/kinds/maze/solver/generator/textures.ts";
import { kinds } from "../../src/kinds/parts/engines.ts";
import { seededRandom } from "../../src/puzzles/core/random.ts";
import { generateDaily } from "../../src/puzzles/daily.ts";
import { MINUTE } from "../../src/shared/clock.ts";
import { addDays } from "../../src/shared/dates.ts";
import { sizeName } from "../../src/shared/grid.ts";
import { testClock } from "../support/clock.ts";
import { testDatabase } from "../support/database.ts";
import { answerTo, TODAY } from "../support/stage.ts";

const [tango, takuzu, traintracks] = kinds;

let database;
let game;
beforeAll(async () => {
  database = await testDatabase();
  game = openGame(database.db, testClock(new Date(`${TODAY}T10:00Z`)));
});
beforeEach(async () => {
  await database.reset();
  // Long enough for a player to be allowed a burst of moves again.
  game.clock.jump(MINUTE);
});
afterAll(() => Promise.all([game.close(), database.close()]));

const atOnce = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

test("a daily asked for many times at once is one daily", async () => {
  const made = await atOnce(8, () => dailyFor(game, tango, TODAY));
  expect(new Set(made.map(({ code }) => code)).size).toBe(1);
});

test("the week goes from easy to hard, and each daily is what the solver says it is", async () => {
  const week = await atOnce(7, (day) => dailyFor(game, takuzu, addDays("2026-06-08", day)));
  expect(week.map(({ level }) => level).join(" ")).toBe("easy easy medium medium hard hard hard");
  expect(week.map((daily) => sizeName(puzzleOf(daily).size)).join(" ")).toBe("6x6 6x6 8x8 8x8 8x8 8x8 8x8");
  for (const daily of week)
    expect(puzzleOf(daily).solve()).toMatchObject({ status: "unique", level: daily.level });
});

test("the week's mazes take the textures in turn", () => {
  const generate = vi.fn(maze.generate);
  for (let day = 0; day < 7; day++)
    generateDaily({ ...maze, generate }, addDays("2026-06-08", day), seededRandom("week"));
  const variations = generate.mock.calls.map(([, , , number]) => number % Object.keys(TEXTURES).length);
  expect(new Set(variations).size).toBe(7);
});

test("a solution that a nearby daily has is not stored again", async () => {
  const daily = await dailyFor(game, tango, TODAY);
  const again = { ...daily, date: "2026-06-11" };
  expect(await storeDaily(game.db, again, "2026-01-01", "2026-12-31")).toBeUndefined();
  expect(await storeDaily(game.db, again, "2026-06-11", "2026-12-31")).toEqual(again);
});

test("one answer from several servers at once is one result, shown once in each", async () => {
  const answer = answerTo(await dailyFor(game, tango, TODAY));
  await atOnce(12, (index) => submit(game, { playerId: "1", guildId: String(index % 3) }, tango, answer));
  expect(await game.db.$count(results)).toBe(1);
  expect((await game.db.select().from(standings)).map(({ points }) => points)).toEqual(
    Array(3 * 8).fill(150),
  );
});

test("nothing counts once the player has been told that it failed", async () => {
  const answer = answerTo(await dailyFor(game, tango, TODAY));
  await expect(submit(game, { playerId: "1", signal: AbortSignal.abort() }, tango, answer)).rejects.toThrow(
    "aborted",
  );
  expect(await game.db.$count(results)).toBe(0);
});

test("taps from several processes at once are all kept", async () => {
  const caller = { playerId: "1" };
  const { attempt, puzzle } = await openDaily(game, caller, traintracks);
  const board = puzzle.board();
  const cell = [1, 2, 3, 4, 5, 6].map((x) => ({ x, y: 3 })).find((free) => board.pad().key(free).move);
  await atOnce(9, (index) =>
    changeAttempt(game, { ...caller, attemptId: attempt.id, id: String(index) }, (state) =>
      changeFor(state, { type: "cell", cell }),
    ),
  );
  const { moves } = (await openDaily(game, caller, traintracks)).attempt;
  expect(moves.map((move) => move.at(-1)).join("")).toBe("#x.#x.#x.");
});

async function openTakuzu() {
  const { attempt, puzzle } = await openDaily(game, { playerId: "1" }, takuzu);
  const moves = puzzle.solve().steps.map(({ move }) => move);
  const send = (page, batch) =>
    playMoves(
      game,
      { playerId: "1", attemptId: attempt.id },
      { moves: batch.map((move, index) => ({ page, number: index + 1, move })) },
    );
  return { start: attempt.moves, moves, send };
}

test("a batch of moves is played once", async () => {
  const { moves, send } = await openTakuzu();
  const first = await send("a", moves.slice(0, 2));
  expect(first.attempt.moves).toEqual(moves.slice(0, 2));
  expect((await send("a", moves.slice(0, 2))).attempt.moves).toEqual(moves.slice(0, 2));
  expect((await send("b", moves.slice(2))).attempt.award.points).toBe(150);
});

test("a batch with a move that is none is refused whole", async () => {
  const { start, moves, send } = await openTakuzu();
  await expect(send("a", [moves[0], "junk"])).rejects.toMatchObject({
    reason: { id: "move.illegal" },
  });
  expect((await openTakuzu()).start).toEqual(start);
});

test("the game tells of each change, and slows a flood, whichever front end it comes from", async () => {
  const { moves, send } = await openTakuzu();
  const told = [];
  game.events.once("attemptChanged", (attempt) => told.push(attempt.moves));
  await send("a", [moves[0]]);
  expect(told).toEqual([[moves[0]]]);
  const flood = await Promise.allSettled(
    Array.from({ length: 400 }, () => playMoves(game, { playerId: "2", attemptId: "none", id: "" }, {})),
  );
  expect([flood[0], flood.at(-1)].map(({ reason }) => reason.reason.id)).toEqual([
    "attempt.gone",
    "flood.slowDown",
  ]);
});

test("an hour after a game ends its moves are packed, and it reads as it did", async () => {
  let now = Date.parse(`${TODAY}T10:00Z`);
  const timed = { ...game, admitsMove: () => true, clock: { ...game.clock, now: () => new Date(now) } };
  const caller = { playerId: "1", guildId: "2" };
  const requests = [];
  for (const kind of kinds) {
    const { attempt, puzzle } = await openDaily(timed, caller, kind);
    const request = { ...caller, attemptId: attempt.id };
    requests.push(request);
    const moves = puzzle.solve().steps.map(({ move }) => move);
    // The Tango is left unfinished, and the Takuzu given up.
    for (const move of [tango, takuzu].includes(kind) ? moves.slice(0, 3) : moves) {
      now += 700 * move.length;
      await changeAttempt(timed, request, () => ({ move }));
    }
    if (kind === takuzu) await giveUp(timed, request);
  }
  const packedKinds = async () =>
    (await game.db.select().from(attempts))
      .filter(({ packedMoves, moves }) => packedMoves && moves.length === 0)
      .map(({ kind }) => kind)
      .sort();
  const seen = async () => ({
    read: await Promise.all(requests.map(async (request) => (await readAttempt(timed, request)).attempt)),
    exported: (await json(exportPlayer(timed, "1"))).attempts,
  });

  const before = await seen();
  await packFinishedGames(timed);
  expect(await packedKinds()).toEqual([]);
  now += 3_601_000;
  await packFinishedGames(timed);
  expect(await packedKinds()).toEqual(kinds.flatMap((kind) => (kind === tango ? [] : kind.name)).sort());
  expect(await seen()).toEqual(before);
});

test("a process that remembers a game still sees what another has played on it", async () => {
  const other = { ...game, db: Object.create(game.db) };
  const { attempt, puzzle } = await openDaily(game, { playerId: "1" }, tango);
  const request = { playerId: "1", attemptId: attempt.id };
  const moves = puzzle
    .solve()
    .steps.map(({ move }) => move)
    .slice(0, 6);
  for (const [index, move] of moves.entries())
    await changeAttempt(index % 3 ? game : other, request, () => ({ move }));
  expect((await readAttempt(game, request)).attempt.moves).toEqual(moves);
  await expect(changeAttempt(game, { ...request, playerId: "2" }, () => ({}))).rejects.toMatchObject({
    reason: { id: "attempt.notYours" },
  });
});
