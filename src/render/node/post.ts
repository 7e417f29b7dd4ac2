// The daily post's picture. A phone has room for two grids that can be read, so of more than two, one is large each day.
import { type Canvas, createCanvas } from "@napi-rs/canvas";
import type { BaseScene } from "../../puzzles/core/board.ts";
import type { Area } from "../../shared/grid.ts";
import { grown } from "../draw/layout.ts";
import type { PainterOf } from "../draw/painter.ts";
import type { Pen, TextStyle } from "../draw/pen.ts";
import { tint } from "../draw/theme.ts";
import { tiling } from "./boards.ts";
import { drawCard } from "./card.ts";
import { penOn } from "./sprites.ts";

export interface PostPicture {
  /** The daily's number, which picks the colour and the large grid. */
  readonly number: number;
  /** The day of the week, of the month, and then the level. */
  readonly heading: readonly [string, string, string];
  readonly grids: readonly { readonly scene: BaseScene; readonly title: string }[];
}

const WIDTH = 1080;
const LARGE = 720;
/** The small grids share the room under the large one, in one row or two. */
const SMALL = { room: 570, title: 54, mostAbreast: 4 };
const GAP = 14;
/** Not seven, so that next Monday differs too. */
const DAY_TINTS = [0, 1, 2, 3, 4, 5, 8, 7, 11];

/** Shrinks the type, where a word would otherwise be cut. */
function writeWithin(
  pen: Pen,
  text: string,
  at: readonly [number, number],
  room: number,
  style: TextStyle,
): void {
  const size = Math.min(
    style.size,
    Math.floor((style.size * room) / (pen.widthOf(text, style.size, "bold") + 1)),
  );
  pen.write(text, at, { ...style, size });
}

/** Where each grid lies, in the order given, with the middle of its title. */
function postLayout(count: number): { height: number; places: { grid: Area; title: Area }[] } {
  const large = count === 2 ? 2 : 1;
  const others = count - large;
  const rowCount = Math.max(1, Math.ceil(others / SMALL.mostAbreast));
  const perRow = Math.max(1, Math.ceil(others / rowCount));
  const side = Math.min(LARGE / 2, WIDTH / perRow, SMALL.room / rowCount - SMALL.title);
  const tile = { width: WIDTH / perRow, height: side + SMALL.title };
  const rows = tiling(others, perRow, tile);
  const places = Array.from({ length: count }, (_, index) => {
    if (index < large) {
      const [y, besideWidth] = [index * (LARGE - GAP), WIDTH - LARGE];
      const grid = { x: index === 0 ? besideWidth : 0, y, width: LARGE, height: LARGE };
      const title = { x: index === 0 ? 0 : LARGE, y: y + LARGE - 150, width: besideWidth, height: 110 };
      return { grid: grown(grid, -GAP), title };
    }
    const { x, y } = rows.cornerOf(index - large);
    const grid = {
      x: x + (tile.width - side) / 2,
      y: LARGE + y + SMALL.title,
      width: side,
      height: side,
    };
    return {
      grid: grown(grid, -GAP / 2),
      title: { x, y: LARGE + y, width: tile.width, height: SMALL.title },
    };
  });
  return { height: large * (LARGE - GAP) + GAP + rows.height, places };
}

export function drawPost(painterOf: PainterOf, { number, heading, grids }: PostPicture): Canvas {
  const first = number % grids.length;
  const ordered = [...grids.slice(first), ...grids.slice(0, first)];
  const { height, places } = postLayout(grids.length);
  const canvas = createCanvas(WIDTH, height);
  const pen = penOn(canvas);
  pen.fillArea({ x: 0, y: 0, width: WIDTH, height }, tint(DAY_TINTS[number % DAY_TINTS.length] ?? 0));

  const [middle, room] = [(WIDTH - LARGE) / 2 + GAP / 2, WIDTH - LARGE - 3 * GAP];
  const [weekday, day, level] = heading;
  writeWithin(pen, weekday, [middle, 84], room, { size: 60, colour: "ink" });
  pen.write(day, [middle, 226], { size: 220, colour: "ink" });
  writeWithin(pen, level, [middle, 364], room, { size: 50, colour: "ink", weight: "medium" });

  for (const [index, { scene, title }] of ordered.entries()) {
    const place = places[index];
    if (!place) continue;
    drawCard(canvas, painterOf, scene, place.grid);
    const { x, y, width, height } = place.title;
    const isLarge = height > SMALL.title;
    if (isLarge) pen.rounded(grown(place.title, -GAP), height / 2).fill(painterOf(scene.kind).colour);
    writeWithin(
      pen,
      title,
      [x + width / 2, y + height / 2 + (isLarge ? 0 : GAP / 2)],
      width - (isLarge ? 5 : 1) * GAP,
      {
        size: isLarge ? 52 : 42,
        colour: isLarge ? "white" : "ink",
      },
    );
  }
  return canvas;
}
