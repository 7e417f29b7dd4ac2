import { type Canvas, createCanvas } from "@napi-rs/canvas";
import { CALENDAR_HEIGHT, drawCalendar, type History } from "./calendar.ts";
import { at, fill, type Pen, rounded, write } from "./shapes.ts";
import { theme } from "./theme.ts";
import { drawableName } from "./user-text.ts";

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
    readonly best?: string;
    readonly median?: string;
  }[];
}

const WIDTH = 660;
const MARGIN = 24;
const INNER = WIDTH - 2 * MARGIN;
const GAP = 14;
const HEADING = 92;
const TILE_HEIGHT = 104;
const PADDING = 20;
const ROW_HEIGHT = 44;
/** The right edge of each column of figures. */
const COLUMNS = [310, 450, INNER - PADDING];

const figure = (value: number): string => value.toLocaleString("en-GB");

function panel(pen: Pen, width: number, height: number, colour: string = theme.cell): void {
  rounded(pen, { x: 0, y: 0, width, height }, 16);
  fill(pen, colour);
}

function drawTotals(pen: Pen, card: StatsCard): void {
  const tiles = [
    { caption: "Streak", value: card.streak, colour: theme.rust },
    { caption: "Longest", value: card.longestStreak, colour: theme.ink },
    { caption: "Freezes", value: card.freezes, colour: theme.deepBlue },
    { caption: "Points", value: card.points, colour: theme.success },
  ];
  const width = (INNER + GAP) / tiles.length - GAP;
  for (const [index, { caption, value, colour }] of tiles.entries()) {
    const text = figure(value);
    const size = Math.min(44, Math.floor((1.38 * width) / text.length));
    at(pen, [index * (width + GAP), 0], () => {
      panel(pen, width, TILE_HEIGHT);
      write(pen, text, [width / 2, 39], { size, colour });
      write(pen, caption, [width / 2, 80], { size: 21, colour: theme.softInk, weight: "medium" });
    });
  }
}

const tableHeight = ({ puzzles }: StatsCard): number => (puzzles.length + 1) * ROW_HEIGHT + PADDING;

function drawTimes(pen: Pen, card: StatsCard): void {
  const rows = card.puzzles.map(({ title, solved, best, median }) => [
    title,
    figure(solved),
    best ?? "–",
    median ?? "–",
  ]);
  panel(pen, INNER, tableHeight(card));
  for (const [index, [title = "", ...figures]] of [
    ["Puzzle", "Solved", "Best", "Median"],
    ...rows,
  ].entries()) {
    const y = PADDING / 2 + (index + 0.5) * ROW_HEIGHT;
    const heading = index === 0;
    const type = { size: heading ? 21 : 24, colour: heading ? theme.softInk : theme.ink };
    write(pen, title, [PADDING, y], {
      ...type,
      weight: heading ? "medium" : "bold",
      align: "left",
      room: 200,
    });
    for (const [column, x] of COLUMNS.entries()) {
      write(pen, figures[column] ?? "", [x, y], { ...type, weight: "medium", align: "right", room: 128 });
    }
    if (heading) continue;
    pen.fillStyle = theme.given;
    pen.fillRect(PADDING, y - ROW_HEIGHT / 2, INNER - 2 * PADDING, 2);
  }
}

export function drawStats(card: StatsCard): Canvas {
  const calendarTop = HEADING + TILE_HEIGHT + GAP;
  const calendarHeight = CALENDAR_HEIGHT + 2 * PADDING;
  const timesTop = calendarTop + calendarHeight + GAP;
  const height = timesTop + (card.puzzles.length > 0 ? tableHeight(card) : -GAP) + MARGIN;
  const canvas = createCanvas(WIDTH, height);
  const pen = canvas.getContext("2d");
  pen.fillStyle = theme.paper;
  pen.fillRect(0, 0, WIDTH, height);

  const name = drawableName(card.name) ?? "Puzzle stats";
  write(pen, name, [MARGIN + 4, 50], { size: 40, colour: theme.ink, align: "left", room: INNER - 8 });
  at(pen, [MARGIN, HEADING], () => drawTotals(pen, card));
  at(pen, [MARGIN, calendarTop], () => {
    panel(pen, INNER, calendarHeight);
    pen.translate(PADDING, PADDING);
    drawCalendar(pen, card);
  });
  if (card.puzzles.length > 0) at(pen, [MARGIN, timesTop], () => drawTimes(pen, card));
  return canvas;
}
