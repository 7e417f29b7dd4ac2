import { arc, COOL, MIDDLE, WARM } from "../../../scan/sketch.ts";
import { binarySketch } from "../../binary/view/sketch.ts";

const nought = arc(MIDDLE, 0.16, 0.26);
const one = [
  { x: -0.11, y: -0.16 },
  { x: 0.04, y: -0.26 },
  { x: 0.04, y: 0.26 },
];

export const sketch = binarySketch([
  [{ points: nought, colour: WARM, width: 0.09 }],
  [{ points: one, colour: COOL, width: 0.09 }],
]);
