import { DateTime } from "luxon";
import { at, fill, lines, type Pen, roundedSquare, stroke, write } from "./shapes.ts";
import { theme } from "./theme.ts";

/** A player's recent days. Dates are written YYYY-MM-DD. */
export interface History {
  readonly today: string;
  /** How many dailies were solved on each date. */
  readonly days: ReadonlyMap<string, number>;
  /** The dates on which a freeze was spent. */
  readonly frozen: ReadonlySet<string>;
}

const WEEKS = 15;
const PITCH = 35;
const LEFT = 49;
const TOP = 28;
const KEY_Y = TOP + 7 * PITCH + 26;
export const CALENDAR_HEIGHT = KEY_Y + 12;

const TYPE = { size: 19, colour: theme.softInk, weight: "medium", align: "left" } as const;

function drawDay(pen: Pen, solved: number, frozen: boolean): void {
  roundedSquare(pen, 15, 7);
  if (frozen && solved === 0) {
    fill(pen, theme.paleBlue);
    lines(pen, "M0,-1 0,1 M-0.87,-0.5 0.87,0.5 M-0.87,0.5 0.87,-0.5", 9);
    stroke(pen, theme.deepBlue, 2.5);
  } else {
    fill(pen, theme.heat[Math.min(solved, theme.heat.length - 1)] ?? theme.paper);
  }
}

function drawKey(pen: Pen): void {
  write(pen, "Dailies solved", [LEFT + 2, KEY_Y], TYPE);
  for (let solved = 1; solved < theme.heat.length; solved++) {
    at(pen, [LEFT + (3.5 + solved) * PITCH, KEY_Y], () => {
      drawDay(pen, solved, false);
      write(pen, `${solved}`, [0, 0], { size: 18, colour: solved > 2 ? theme.white : theme.ink });
    });
  }
  at(pen, [LEFT + 10.5 * PITCH, KEY_Y], () => drawDay(pen, 0, true));
  write(pen, "Freeze used", [LEFT + 11.2 * PITCH, KEY_Y], TYPE);
}

/** A column for each week, from Monday down to Sunday, ending with today. */
export function drawCalendar(pen: Pen, { today, days, frozen }: History): void {
  const last = DateTime.fromISO(today, { zone: "utc", locale: "en-GB" });
  if (!last.isValid) throw new RangeError(`"${today}" is not a date such as 2026-03-14.`);
  const first = last.startOf("week").minus({ weeks: WEEKS - 1 });

  for (let index = 0, day = first; day <= last; index++, day = day.plus({ days: 1 })) {
    const [week, weekday] = [Math.floor(index / 7), index % 7];
    const [x, y] = [LEFT + (week + 0.5) * PITCH, TOP + (weekday + 0.5) * PITCH];
    const date = day.toISODate();
    if (week === 0 && weekday % 2 === 0) write(pen, day.toFormat("ccc"), [0, y], TYPE);
    if (weekday === 0 && day.day <= 7) write(pen, day.toFormat("LLL"), [x - 15, 8], TYPE);
    at(pen, [x, y], () => {
      drawDay(pen, days.get(date) ?? 0, frozen.has(date));
      if (date !== today) return;
      roundedSquare(pen, 15, 7);
      stroke(pen, theme.ink, 3);
    });
  }
  drawKey(pen);
}
