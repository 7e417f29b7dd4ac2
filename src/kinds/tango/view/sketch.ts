import { arc, COOL, MIDDLE, WARM } from "../../../scan/sketch.ts";
import { binarySketch } from "../../binary/view/sketch.ts";

const RAYS = 8;

/** A disc, less a bite that meets it at both horns. */
const crescent = [
  ...arc(MIDDLE, 0.26, 0.26, 0.06, 0.74),
  ...arc({ x: 0.13, y: -0.094 }, 0.22, 0.22, 0.63, 0.17),
];

const rays = Array.from({ length: RAYS }, (_, ray) => {
  const angle = (2 * Math.PI * (ray + 0.5)) / RAYS;
  const points = [0.25, 0.3].map((reach) => ({ x: reach * Math.cos(angle), y: reach * Math.sin(angle) }));
  return { points, colour: WARM, width: 0.06 };
});

export const sketch = binarySketch([
  [{ points: crescent, colour: COOL, width: 0.035, fill: "#4f8df5" }],
  [...rays, { points: arc(MIDDLE, 0.165, 0.165), colour: WARM, width: 0.035, fill: "#ffb627" }],
]);
