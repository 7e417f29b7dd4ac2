// A player's card: totals, a calendar of recent days, and times.
import { createCanvas } from "@napi-rs/canvas";
import { DateTime } from "luxon";
import { capitalised } from "../../messages/helpers.ts";
import type { Translate } from "../../messages/message.ts";
import { DAILY_LEVELS, type Level } from "../../puzzles/core/kind.ts";
import type { Pen } from "../draw/pen.ts";
import type { Colour } from "../draw/theme.ts";
import { drawableName } from "./font.ts";
import { penOn } from "./sprites.ts";

/** A player's recent days. Dates are written YYYY-MM-DD. */
interface History {
  readonly today: string;
  /** How many dailies were solved on each date. */
  readonly days: ReadonlyMap<string, number>;
  /** The dates on which a freeze was spent. */
  readonly frozen: ReadonlySet<string>;
}

export interface StatsCard extends History {
  /** As the player wrote it. */
  readonly name: string;
  readonly streak: number;
  readonly longestStreak: number;
  readonly freezes: number;
  readonly points: number;
  readonly puzzles: readonly {
    readonly title: string;
    readonly solved: number;
    readonly times: readonly { readonly level: Level; readonly best: string; readonly median: string }[];
  }[];
}

const WEEKS = 15;
const PITCH = 35;
const LEFT = 49;
const TOP = 28;
const KEY_Y = TOP + 7 * PITCH + 26;
const CALENDAR_HEIGHT = KEY_Y + 12;

const HEAT = ["heat0", "heat1", "heat2", "heat3", "heat4"] as const;
const TYPE = { size: 19, colour: "softInk", weight: "medium", align: "left" } as const;

function drawDay(pen: Pen, solved: number, frozen: boolean): void {
  pen.roundedSquare(15, 7);
  if (frozen && solved === 0) {
    pen.fill("paleBlue");
    pen.lines("M0,-1 0,1 M-0.87,-0.5 0.87,0.5 M-0.87,0.5 0.87,-0.5", 9).stroke("deepBlue", 2.5);
  } else {
    pen.fill(HEAT[Math.min(solved, HEAT.length - 1)] ?? "paper");
  }
}

/** `most` is the most that were solved in a day. The darkest shade stands for any number from its own up. */
function drawKey(t: Translate, pen: Pen, most: number): void {
  pen.write(t("picture.stats.dailiesSolved"), [LEFT + 2, KEY_Y], TYPE);
  for (let solved = 1; solved < HEAT.length; solved++) {
    const orMore = solved === HEAT.length - 1 && most > solved ? "+" : "";
    pen.at([LEFT + (3.5 + solved) * PITCH, KEY_Y], () => {
      drawDay(pen, solved, false);
      pen.write(t("picture.number", { value: solved }) + orMore, [0, 0], {
        size: 18,
        colour: solved > 2 ? "white" : "ink",
      });
    });
  }
  pen.at([LEFT + 10.5 * PITCH, KEY_Y], () => drawDay(pen, 0, true));
  pen.write(t("picture.stats.freezeUsed"), [LEFT + 11.2 * PITCH, KEY_Y], TYPE);
}

/** A column for each week, from Monday down to Sunday, ending with today. */
function drawCalendar(t: Translate, pen: Pen, { today, days, frozen }: History): void {
  const last = DateTime.fromISO(today, { zone: "utc" });
  if (!last.isValid) throw new RangeError(`"${today}" is not a date such as 2026-03-14.`);
  const first = last.startOf("week").minus({ weeks: WEEKS - 1 });

  for (let index = 0, day = first; day <= last; index++, day = day.plus({ days: 1 })) {
    const [week, weekday] = [Math.floor(index / 7), index % 7];
    const [x, y] = [LEFT + (week + 0.5) * PITCH, TOP + (weekday + 0.5) * PITCH];
    const date = day.toISODate();
    if (week === 0 && weekday % 2 === 0) pen.write(t("picture.stats.weekday", { date }), [0, y], TYPE);
    if (weekday === 0 && day.day <= 7) pen.write(t("picture.stats.month", { date }), [x - 15, 8], TYPE);
    pen.at([x, y], () => {
      drawDay(pen, days.get(date) ?? 0, frozen.has(date));
      if (date !== today) return;
      pen.roundedSquare(15, 7).stroke("ink", 3);
    });
  }
  drawKey(t, pen, Math.max(...days.values()));
}

const WIDTH = 660;
const MARGIN = 24;
const INNER = WIDTH - 2 * MARGIN;
const GAP = 14;
const HEADING = 92;
const TILE_HEIGHT = 104;
const PADDING = 20;
const ROW_HEIGHT = 41;
const BEST_WIDTH = 42;
/** The right edge of each column of numbers. */
const COLUMNS = [232, 352, 472, INNER - PADDING];

function panel(pen: Pen, width: number, height: number, colour: Colour = "cell"): void {
  pen.rounded({ x: 0, y: 0, width, height }, 16).fill(colour);
}

function drawTotals(t: Translate, pen: Pen, card: StatsCard): void {
  const tiles = [
    { caption: t("picture.stats.streak"), value: card.streak, colour: "rust" },
    { caption: t("picture.stats.longest"), value: card.longestStreak, colour: "ink" },
    { caption: t("picture.stats.freezes"), value: card.freezes, colour: "deepBlue" },
    { caption: t("picture.stats.points"), value: card.points, colour: "success" },
  ] as const;
  const width = (INNER + GAP) / tiles.length - GAP;
  for (const [index, { caption, value, colour }] of tiles.entries()) {
    const text = t("picture.number", { value });
    const size = Math.min(44, Math.floor((1.38 * width) / text.length));
    pen.at([index * (width + GAP), 0], () => {
      panel(pen, width, TILE_HEIGHT);
      pen.write(text, [width / 2, 39], { size, colour });
      pen.write(caption, [width / 2, 80], { size: 21, colour: "softInk", weight: "medium" });
    });
  }
}

const tableHeight = ({ puzzles }: StatsCard): number => (puzzles.length + 1) * ROW_HEIGHT + 2 * PADDING;

function drawTimes(t: Translate, pen: Pen, card: StatsCard): void {
  const height = tableHeight(card);
  const [solvedX = 0, ...levelXs] = COLUMNS;
  const figure = { size: 23, colour: "ink", weight: "medium", align: "right", room: 104 } as const;
  const small = { ...figure, size: 18, colour: "softInk" } as const;
  const heading = { ...small, size: 21 };
  panel(pen, INNER, height);
  pen.write(t("picture.stats.puzzle"), [PADDING, ROW_HEIGHT / 2 + 4], { ...heading, align: "left" });
  pen.write(t("picture.stats.solved"), [solvedX, ROW_HEIGHT / 2 + 4], heading);
  for (const [column, level] of DAILY_LEVELS.entries())
    pen.write(capitalised(t("level.name", { level })), [levelXs[column] ?? 0, ROW_HEIGHT / 2 + 4], heading);

  for (const [index, { title, solved, times }] of card.puzzles.entries()) {
    const y = (index + 1.5) * ROW_HEIGHT;
    pen.fillArea({ x: PADDING, y: y - ROW_HEIGHT / 2, width: INNER - 2 * PADDING, height: 2 }, "given");
    pen.write(title, [PADDING, y], { ...figure, weight: "bold", align: "left", room: 150 });
    pen.write(t("picture.number", { value: solved }), [solvedX, y], figure);
    for (const [column, level] of DAILY_LEVELS.entries()) {
      const [x, own] = [levelXs[column] ?? 0, times.find((each) => each.level === level)];
      pen.write(own?.median ?? "–", [x - BEST_WIDTH - 5, y], { ...figure, room: 60 });
      if (own) pen.write(own.best, [x - BEST_WIDTH, y + 2], { ...small, align: "left", room: BEST_WIDTH });
    }
  }
  pen.write(t("picture.stats.times"), [INNER - PADDING, height - PADDING], {
    ...small,
    room: INNER - 2 * PADDING,
  });
}

export async function renderStats(t: Translate, card: StatsCard): Promise<Buffer> {
  const calendarTop = HEADING + TILE_HEIGHT + GAP;
  const calendarHeight = CALENDAR_HEIGHT + 2 * PADDING;
  const timesTop = calendarTop + calendarHeight + GAP;
  const height = timesTop + (card.puzzles.length > 0 ? tableHeight(card) : -GAP) + MARGIN;
  const canvas = createCanvas(WIDTH, height);
  const pen = penOn(canvas);
  pen.fillArea({ x: 0, y: 0, width: WIDTH, height }, "paper");

  const name = drawableName(card.name) ?? t("picture.stats.heading");
  pen.write(name, [MARGIN + 4, 50], { size: 40, colour: "ink", align: "left", room: INNER - 8 });
  pen.at([MARGIN, HEADING], () => drawTotals(t, pen, card));
  pen.at([MARGIN, calendarTop], () => {
    panel(pen, INNER, calendarHeight);
    pen.context.translate(PADDING, PADDING);
    drawCalendar(t, pen, card);
  });
  if (card.puzzles.length > 0) pen.at([MARGIN, timesTop], () => drawTimes(t, pen, card));
  return canvas.encode("png");
}
