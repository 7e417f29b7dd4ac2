import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dailyAward } from "../../src/game/scoring/points.ts";
import { streakOf } from "../../src/game/scoring/streaks.ts";
import {
  changeZone,
  closesAt,
  GRACE,
  instantAt,
  isOpen,
  liveUntil,
  todayIn,
} from "../../src/game/time/calendar.ts";
import { addDays } from "../../src/shared/dates.ts";

test.each([
  ["easy", 0, 0, 100],
  ["medium", 1, 1, 112],
  ["hard", 2, 0, 140],
  ["easy", 5, 9, 10],
  ["medium", 99, 99, 15],
])("a %s daily with %i hints and %i wrong answers earns %i", (level, hints, wrong, points) => {
  expect(dailyAward(level, hints, wrong).points).toBe(points);
});

// A character a day: # solved, . missed, v void.
test.each([
  ["", 0, 0],
  ["####.", 0, 0],
  ["#####.", 5, 0],
  ["#####..", 0, 0],
  ["#####.####.", 0, 0],
  ["###############", 15, 2],
  ["###############..#", 16, 0],
  ["###v##", 5, 1],
  ["#####vvv", 5, 1],
])("the days %j make a streak of %i with %i freezes", (days, length, freezes) => {
  const dates = (mark) =>
    new Set([...days].flatMap((day, index) => (day === mark ? addDays("2026-02-20", index) : [])));
  expect(streakOf(dates("#"), dates("v"), addDays("2026-02-20", days.length - 1))).toMatchObject({
    length,
    freezes,
  });
});

describe("a calendar", () => {
  test.each([
    ["America/New_York", "2026-03-08", 150, "2026-03-08T07:30Z"],
    ["America/New_York", "2026-11-01", 90, "2026-11-01T05:30Z"],
    ["America/Santiago", "2026-09-06", 0, "2026-09-06T04:00Z"],
    ["Pacific/Kiritimati", "2026-01-01", 0, "2025-12-31T10:00Z"],
  ])("in %s puts %s, minute %i, at %s", (zone, date, minutes, instant) => {
    expect(instantAt({ zone }, date, minutes)).toEqual(new Date(instant));
  });

  test("never reopens a date, skips one, or holds one beyond its life, however its zone changes", () => {
    const zone = fc.constantFrom(
      "UTC",
      "UTC-12",
      "Pacific/Kiritimati",
      "Pacific/Pago_Pago",
      "America/Santiago",
      "Asia/Kathmandu",
    );
    const dates = Array.from({ length: 16 }, (_, days) => addDays("2026-09-01", days));
    const property = fc.property(
      fc.array(fc.tuple(zone, fc.integer({ min: 0, max: 1400 })), { maxLength: 8 }),
      (changes) => {
        let calendar = { zone: "UTC" };
        let now = new Date("2026-09-04T10:30Z");
        for (const [next, minutes] of changes) {
          now = new Date(now.getTime() + minutes * 60_000);
          const changed = changeZone(calendar, next, now);
          for (const date of dates) {
            const hadClosed = date < todayIn(calendar, now) && !isOpen(calendar, date, now);
            expect(isOpen(changed, date, now)).toBe(!hadClosed && date <= todayIn(changed, now));
            expect(closesAt(changed, date).getTime() + GRACE).toBeLessThanOrEqual(liveUntil(date).getTime());
          }
          calendar = changed;
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
