import { COOL, inCell, type Sketch } from "../../../scan/sketch.ts";
import { cellAt } from "../../../shared/grid.ts";
import type { QueensScene } from "../play/scene.ts";

const CROWN = [
  { x: -0.22, y: 0.2 },
  { x: -0.28, y: -0.16 },
  { x: -0.13, y: 0 },
  { x: 0, y: -0.24 },
  { x: 0.13, y: 0 },
  { x: 0.28, y: -0.16 },
  { x: 0.22, y: 0.2 },
  { x: -0.22, y: 0.2 },
];

export const sketch: Sketch<QueensScene> = {
  strokes: ({ size, cells }) =>
    cells.flatMap(({ mark }, at) =>
      mark === "queen"
        ? {
            points: CROWN.map((point) => inCell(cellAt(size, at), point)),
            colour: COOL,
            fill: COOL,
            width: 0.05,
          }
        : [],
    ),
};
