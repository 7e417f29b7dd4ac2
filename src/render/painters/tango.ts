import { icon } from "../picture.ts";
import { at, circle, fill, lines, stroke, TURN } from "../shapes.ts";
import { theme } from "../theme.ts";
import { binaryPainter } from "./binary.ts";

const RAYS = 8;

const sun = icon((pen) => {
  for (let ray = 0; ray < RAYS; ray++) {
    // Half a step round, so that no ray points at a sign.
    const angle = ((ray + 0.5) / RAYS) * TURN;
    at(pen, [0, 0], () => lines(pen, "M27,0 32,0"), angle);
    stroke(pen, theme.deepAmber, 6.5);
  }
  circle(pen, 18.5);
  fill(pen, theme.amber);
  stroke(pen, theme.deepAmber, 3.5);
});

const moon = icon((pen) => {
  // A disc, with a bite taken out between its two horns.
  const [radius, hornAngle, biteCentre] = [27, 0.16 * TURN, 16];
  const horn = { x: radius * Math.cos(hornAngle) - biteCentre, y: radius * Math.sin(hornAngle) };
  const biteAngle = Math.atan2(horn.y, horn.x);
  pen.translate(2, -1);
  pen.rotate(-0.1 * TURN);
  pen.beginPath();
  pen.arc(0, 0, radius, hornAngle, -hornAngle);
  pen.arc(biteCentre, 0, Math.hypot(horn.x, horn.y), -biteAngle, biteAngle, true);
  pen.closePath();
  fill(pen, theme.blue);
  stroke(pen, theme.deepBlue, 3.5);
});

export const tango = binaryPainter<"tango">(theme.deepBlue, (box, value) => (value === 1 ? sun : moon)(box));
