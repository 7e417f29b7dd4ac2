import { hopping, phaseAt } from "../../../render/draw/celebration.ts";
import { createPainter, givenCells } from "../../../render/draw/painter.ts";
import { TURN } from "../../../render/draw/pen.ts";
import { icon } from "../../../render/draw/stamps.ts";
import type { BinaryScene } from "../../binary/play/board.ts";
import { symbolsAndSigns } from "../../binary/view/contents.ts";

const RAYS = 8;

/** Each leaves room for a sign on every side. */
const SCALE = 0.9;

const sun = icon((pen, phase: number) => {
  pen.context.scale(SCALE, SCALE);
  pen.context.rotate((phase * TURN) / 4);
  for (let ray = 0; ray < RAYS; ray++) {
    // Half a step round, so that no ray points at a sign.
    const angle = ((ray + 0.5) / RAYS) * TURN;
    pen.at([0, 0], () => pen.lines("M27,0 32,0"), angle);
    pen.stroke("deepAmber", 6.5);
  }
  pen.circle(18.5).fill("amber").stroke("deepAmber", 3.5);
});

const moon = icon((pen, phase: number) => {
  // A disc, with a bite taken out between its two horns.
  const [radius, hornAngle, biteCentre] = [27, 0.16 * TURN, 16];
  const horn = { x: radius * Math.cos(hornAngle) - biteCentre, y: radius * Math.sin(hornAngle) };
  const biteAngle = Math.atan2(horn.y, horn.x);
  pen.context.scale(SCALE, SCALE);
  pen.context.translate(2, -1);
  pen.context.rotate((0.1 * Math.sin(phase * TURN) - 0.1) * TURN);
  pen.context.beginPath();
  pen.context.arc(0, 0, radius, hornAngle, -hornAngle);
  pen.context.arc(biteCentre, 0, Math.hypot(horn.x, horn.y), -biteAngle, biteAngle, true);
  pen.context.closePath();
  pen.fill("blue");
  pen.stroke("deepBlue", 3.5);
});

export const painter = createPainter<BinaryScene<"tango">>({
  colour: "deepBlue",
  givens: givenCells,
  contents: symbolsAndSigns(({ box, cell, size, value }, { celebration }) => {
    // A day passes: the suns spin from left to right, and then the moons rock.
    const phase = phaseAt((cell.x / size.width) * 0.4 + (value === 1 ? 0 : 0.6), celebration);
    return (value === 1 ? sun : moon)(hopping(box, phase), phase);
  }),
});
