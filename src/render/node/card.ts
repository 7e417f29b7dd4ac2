import type { Canvas } from "@napi-rs/canvas";
import type { BaseScene } from "../../puzzles/core/board.ts";
import type { Area } from "../../shared/grid.ts";
import { fittedToPixels } from "../draw/canvas.ts";
import type { PainterOf } from "../draw/painter.ts";
import { scenePicture } from "../draw/picture.ts";
import { paintStamps } from "../draw/vector.ts";
import { penOn } from "./sprites.ts";

/** A board without its coordinates, on a card that fills an area of a canvas. */
export function drawCard(canvas: Canvas, painterOf: PainterOf, scene: BaseScene, card: Area): void {
  const [context, pen] = [canvas.getContext("2d"), penOn(canvas)];
  const { width, height, stamps } = scenePicture(
    painterOf(scene.kind),
    scene,
    {},
    { paper: false, compact: true, bare: true },
  );
  const scale = 0.95 * Math.min(card.width / width, card.height / height);
  pen.rounded(card, card.width / 24).fill("cell");
  const corner = [
    card.x + (card.width - width * scale) / 2,
    card.y + (card.height - height * scale) / 2,
  ] as const;
  pen.at([Math.round(corner[0]), Math.round(corner[1])], () =>
    paintStamps(context, pen, fittedToPixels(stamps, scale)),
  );
}
