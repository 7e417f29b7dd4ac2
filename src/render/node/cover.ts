import { type Canvas, createCanvas } from "@napi-rs/canvas";
import type { Translate } from "../../messages/message.ts";
import { solvedExample } from "../../puzzles/core/example.ts";
import type { Kind } from "../../puzzles/core/kind.ts";
import type { Size } from "../../shared/grid.ts";
import type { PainterOf } from "../draw/painter.ts";
import { tiling } from "./boards.ts";
import { drawCard } from "./card.ts";
import { font } from "./font.ts";
import { penOn } from "./sprites.ts";

const WIDTH = 720;
const HEIGHT = 360;
const MARGIN = 44;
const TEXT_ROOM = 350;
const TITLE_TYPE = 68;
const MIN_TITLE_TYPE = 36;
const CARD_REACH = 164;
const CARD_TILT = 0.14;

/** Stands in for a puzzle that must not be seen yet, so it is told only the kind. */
export interface Cover {
  readonly kind: Kind;
  readonly title: string;
  readonly caption: string;
}

/** The example from the kind's own rules, solved. */
function drawSpecimen(
  canvas: Canvas,
  painterOf: PainterOf,
  kind: Kind,
  middle: readonly [number, number],
  reach: number,
  tilt: number,
): void {
  const card = { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach };
  penOn(canvas).at(middle, () => drawCard(canvas, painterOf, solvedExample(kind), card), tilt);
}

function drawCover(painterOf: PainterOf, t: Translate, { kind, title, caption }: Cover): Canvas {
  const canvas = createCanvas(WIDTH, HEIGHT);
  const context = canvas.getContext("2d");
  const pen = penOn(canvas);
  pen.fillArea({ x: 0, y: 0, width: WIDTH, height: HEIGHT }, painterOf(kind.name).colour);

  const card = [WIDTH - 122, HEIGHT - 158] as const;
  for (const radius of [270, 370]) {
    pen.circle(radius, card).fill("sheen");
  }
  drawSpecimen(canvas, painterOf, kind, card, CARD_REACH, CARD_TILT);

  context.font = font(TITLE_TYPE, "bold");
  const fitting = Math.floor((TITLE_TYPE * TEXT_ROOM) / (context.measureText(title).width + 4));
  const size = Math.max(MIN_TITLE_TYPE, Math.min(TITLE_TYPE, fitting));
  const type = { colour: "white", align: "left", room: TEXT_ROOM } as const;
  pen.write(t("picture.cover.brand"), [MARGIN, 54], { ...type, size: 24, colour: "gold" });
  pen.write(title, [MARGIN, 168], { ...type, size });
  pen.write(caption, [MARGIN, 232], { ...type, size: 28, weight: "medium" });
  return canvas;
}

/** One above the other while that is no taller than wide, and then two abreast. */
export function drawCovers(painterOf: PainterOf, t: Translate, covers: readonly Cover[]): Canvas {
  const perRow = covers.length * HEIGHT > WIDTH ? 2 : 1;
  const { width, height, cornerOf } = tiling(covers.length, perRow, { width: WIDTH, height: HEIGHT });
  const canvas = createCanvas(width, height);
  for (const [index, cover] of covers.entries()) {
    const { x, y } = cornerOf(index);
    canvas.getContext("2d").drawImage(drawCover(painterOf, t, cover), x, y);
  }
  return canvas;
}

/** For a link to the static site: a stripe for each puzzle. It has no words, as the link's own go beside it. */
export function drawPreview(painterOf: PainterOf, kinds: readonly Kind[], { width, height }: Size): Canvas {
  const canvas = createCanvas(width, height);
  const stripe = width / kinds.length;
  for (const [at, { name }] of kinds.entries())
    penOn(canvas).fillArea({ x: Math.floor(at * stripe), y: 0, width, height }, painterOf(name).colour);
  const reach = Math.min(0.22 * height, 0.8 * stripe);
  for (const [at, kind] of kinds.entries()) {
    const side = at % 2 === 0 ? -1 : 1;
    const x = 1.15 * reach + (at * (width - 2.3 * reach)) / Math.max(1, kinds.length - 1);
    drawSpecimen(canvas, painterOf, kind, [x, height * (0.5 + 0.235 * side)], reach, (side * CARD_TILT) / 2);
  }
  return canvas;
}
