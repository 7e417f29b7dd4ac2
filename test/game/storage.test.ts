// What only shows with several connections at once. On PGlite they simply take turns.
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { storeDaily } from "../../src/db/queries/dailies.ts";
import { results, standings } from "../../src/db/schema.ts";
import { dailyFor } from "../../src/game/dailies.ts";
import { addDays } from "../../src/game/dates.ts";
import { openDaily } from "../../src/game/opening.ts";
import { puzzleOf } from "../../src/game/play.ts";
import { act } from "../../src/game/playing.ts";
import { submit } from "../../src/game/submissions.ts";
import { openWorkshop } from "../../src/game/workshop.ts";
import { sizeName } from "../../src/puzzles/core/grid.ts";
import { takuzu, tango, traintracks } from "../../src/puzzles/index.ts";
import { testDatabase } from "../support/database.ts";
import { answerTo, TODAY } from "../support/stage.ts";

let database;
let game;
beforeAll(async () => {
  database = await testDatabase();
  game = { db: database.db, clock: { now: () => new Date(`${TODAY}T10:00Z`) }, workshop: openWorkshop() };
});
beforeEach(() => database.reset());
afterAll(() => Promise.all([game.workshop.close(), database.close()]));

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
    Array(3 * 8).fill(152),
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
  const visit = { playerId: "1" };
  const { attempt, board } = await openDaily(game, visit, traintracks);
  const cell = [1, 2, 3, 4, 5, 6].map((x) => ({ x, y: 3 })).find((free) => board.pad().key(free).move);
  await atOnce(9, (index) =>
    act(game, { ...visit, attemptId: attempt.id, id: String(index) }, { type: "cell", cell }),
  );
  const { moves } = (await openDaily(game, visit, traintracks)).attempt;
  expect(moves.map((move) => move.at(-1)).join("")).toBe("#x.#x.#x.");
});
