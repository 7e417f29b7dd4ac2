import { afterAll, beforeAll, expect, test } from "vitest";
import { attempts, players, results } from "../../src/db/schema.ts";
import { ownRecordBefore, personalBest } from "../../src/game/scoring/own-record.ts";
import { PRACTICE_AWARD, secondsTaken } from "../../src/game/scoring/points.ts";
import { after, SECOND } from "../../src/shared/clock.ts";
import { addDays } from "../../src/shared/dates.ts";
import { square } from "../../src/shared/grid.ts";
import { testDatabase } from "../support/database.ts";

let database;
beforeAll(async () => {
  database = await testDatabase();
});
afterAll(() => database.close());

let made = 0;

/** One player's dailies on days running, each a time or a time with what else is so of it. */
async function played(...solves) {
  const playerId = `player ${++made}`;
  await database.db.insert(players).values({ id: playerId });
  const rows = solves.map((solve, day) => {
    const { seconds, ...rest } = typeof solve === "number" ? { seconds: solve } : solve;
    const date = addDays("2026-01-01", day);
    const firstOpenedAt = new Date(date);
    const finishedAt = after(firstOpenedAt, seconds * SECOND);
    const daily = { kind: "tango", mode: "daily", level: "easy", code: "", date, award: PRACTICE_AWARD };
    const times = { firstOpenedAt, finishedAt, touchedAt: finishedAt };
    return { id: `${playerId} ${date}`, playerId, outcome: "solved", ...daily, ...times, ...rest };
  });
  const stored = await database.db.insert(attempts).values(rows).returning();
  const scored = stored.filter(({ award }) => award);
  await database.db.insert(results).values(
    scored.map((attempt) => ({
      ...attempt,
      attemptId: attempt.id,
      daily: true,
      dayEndsAt: attempt.finishedAt,
      points: 100,
      seconds: secondsTaken(attempt),
    })),
  );
  return stored;
}

const HINT = { hints: ["paid"] };

test.each([
  ["beats three", [60, 50, 70, 49], 50],
  ["has too few to beat", [60, 50, 10], undefined],
  ["only equals the best", [60, 50, 70, 50], undefined],
  ["took a hint", [60, 50, 70, { seconds: 9, ...HINT }], undefined],
  ["follows a wrong answer", [60, 50, 70, { seconds: 9, wrongAnswers: ["x"] }], undefined],
  ["is too quick to hold a time", [60, 50, 70, { seconds: 1, tooQuick: true }], undefined],
  ["came after its day", [60, 50, 70, { seconds: 9, award: null }], undefined],
  ["beats the latest, but not one of long ago", [30, ...Array(20).fill(60), 40], undefined],
  ["is slower than one with a hint", [60, 50, 70, { seconds: 9, ...HINT }, 40], 50],
  ["is slower than one after its day", [60, 50, 70, { seconds: 9, award: null }, 40], 50],
  ["is slower than another level", [60, 50, 70, { seconds: 9, level: "hard" }, 40], 50],
  ["is slower than another puzzle", [60, 50, 70, { seconds: 9, kind: "maze" }, 40], 50],
])("a personal best, for a daily that %s", async (_, solves, previous) => {
  const best = await personalBest(database.db, (await played(...solves)).at(-1));
  expect(best?.previous).toBe(previous);
});

test("a best stays one after it has been beaten", async () => {
  const [, , , best] = await played(60, 50, 70, 40, 30);
  expect(await personalBest(database.db, best)).toEqual({ seconds: 40, previous: 50 });
});

test("a usual time is the median of the latest fifteen, with hints or without", async () => {
  const solves = [...Array(20).fill(600), ...Array(8).fill({ seconds: 80, ...HINT }), 90];
  const last = (await played(...solves)).at(-1);
  expect((await ownRecordBefore(database.db, last, square(6), last.date)).usual).toBe(80);
});

test("a Sudoku is compared only with dailies of its own size", async () => {
  // From a Thursday, so that Saturdays and Sundays are the third and fourth of each week.
  const isWeekend = (day) => [2, 3].includes(day % 7);
  const solves = Array.from({ length: 21 }, (_, day) => ({
    kind: "sudoku",
    level: "hard",
    seconds: isWeekend(day) ? 600 : 60,
  }));
  const last = (await played(...solves)).at(-1);
  const usualAt = async (side) => (await ownRecordBefore(database.db, last, square(side), last.date)).usual;
  expect([await usualAt(6), await usualAt(9), await usualAt(4)]).toEqual([60, 600, undefined]);
});
