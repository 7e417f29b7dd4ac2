import { hopping, phaseAt } from "../../../render/draw/celebration.ts";
import { createPainter, givenCells } from "../../../render/draw/painter.ts";
import { fadedIf, icon } from "../../../render/draw/stamps.ts";
import { cellAt } from "../../../shared/grid.ts";
import type { LatinScene } from "../play.ts";

const numeral = icon((pen, digit: number, given: boolean) => {
  pen.write(String(digit), [0, 0], { size: 60, colour: given ? "ink" : "deepBlue" });
});

export const painter = createPainter<LatinScene>({
  colour: "deepBlue",
  givens: givenCells,
  contents: ({ size, cells }, { box }, { celebration, isPencilled }) =>
    cells.flatMap(({ digit, given }, at) => {
      const cell = cellAt(size, at);
      const area = hopping(box(cell), phaseAt(cell.y / size.height, celebration));
      return digit ? fadedIf(isPencilled(cell), numeral(area, digit, given)) : [];
    }),
});
