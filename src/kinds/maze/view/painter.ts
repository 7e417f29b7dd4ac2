import { message } from "../../../messages/message.ts";
import { burst, hopping, phaseAt } from "../../../render/draw/celebration.ts";
import { plainMargins } from "../../../render/draw/coordinates.ts";
import { grown, squareAround } from "../../../render/draw/layout.ts";
import { createPainter } from "../../../render/draw/painter.ts";
import { icon } from "../../../render/draw/stamps.ts";
import type { Colour } from "../../../render/draw/theme.ts";
import { type Cell, type Size, sameCell } from "../../../shared/grid.ts";
import { bar, capsule, dots, pointOn, stretches, wallBars } from "../../walking/view/lines.ts";
import type { MazeScene } from "../play/board.ts";

/** On a large maze the markers outgrow their cells, so that they can be found. */
const MIN_MARKER_SPAN = 18;

/** The share of a celebration that the run takes. */
const LAP = 0.65;

const startRing = icon((pen, colour: Colour) => {
  pen.circle(22).fill("inverse").stroke(colour, 13);
});

const player = icon((pen) => {
  pen.circle(37).fill("violet");
  for (const x of [-13, 13]) {
    pen.circle(6.5, [x, -7]).fill("inverse");
  }
  pen.arc(17, Math.PI * 0.22, Math.PI * 0.78, [0, 3]).stroke("inverse", 5.5);
});

const flag = icon((pen) => {
  pen.lines("M-19,-31 31,-12 -19,7").fill("fault").stroke("fault", 6);
  pen.lines("M-21,-32 -21,32").stroke("ink", 8);
});

const prize = icon((pen) => {
  pen.context.translate(0, 3);
  pen.star(42).fill("gold").stroke("deepAmber", 6);
});

function minUnit({ width, height }: Size): number {
  const longest = Math.max(width, height);
  return longest <= 60 ? 20 : longest <= 250 ? 12 : longest <= 500 ? 6 : 4;
}

export const painter = createPainter<MazeScene>({
  colour: "violet",
  ruled: false,
  plan: ({ size }, compact) => ({
    minUnit: minUnit(size),
    margins: plainMargins(compact),
    axes: { columnsOn: "N", fromZero: true, compact },
  }),
  // A passage needs less room than a cell that is written in.
  printedCell: { min: 1.6, roomy: 4.5, max: 14, answer: 2 },
  printedRules: () => message("booklet.mazeRules"),
  contents(scene, layout, { solved, celebration, print, isPencilled }) {
    const { box, unit, zoom } = layout;
    const here = scene.trail.at(-1) ?? scene.start;
    const arrived = sameCell(here, scene.goal);
    const colour = solved ? "amber" : arrived && !print ? "violet" : "paleViolet";
    const reach = Math.min(14, Math.round(unit / 5.5));
    const markerSpan = Math.max(unit, MIN_MARKER_SPAN * zoom);
    const marker = (cell: Cell) => {
      const { x, y } = box(cell);
      return squareAround(x + unit / 2, y + unit / 2, markerSpan);
    };
    const trial = scene.trail.findIndex(isPencilled);
    const firm = trial < 0 ? scene.trail : scene.trail.slice(0, trial);
    const goal = flag(marker(scene.goal));
    // A lap of honour: the walker runs the whole way again, and the prize bursts as they reach it.
    const phase = phaseAt(1, celebration);
    const runner =
      celebration > 0 ? pointOn(scene.trail, (celebration / LAP) * (scene.trail.length - 1)) : [];
    const won = [
      ...burst(grown(marker(here), markerSpan / 2), phase),
      prize(hopping(marker(here), phase)),
      ...runner.map((point) => player(grown(box(point), 0.7 * markerSpan))),
    ];
    const markers = print ? [goal] : arrived ? won : [goal, player(marker(here))];
    return [
      ...stretches(firm).map((stretch) => bar(box(stretch), reach, colour)),
      ...dots(scene.trail, firm.length).map((dot) => capsule(grown(box(dot), reach * 0.8), colour)),
      ...wallBars(scene.size, scene.hasWall, layout, Math.min(5, Math.max(1, Math.round(unit / 13)))),
      startRing(marker(scene.start), solved ? "deepAmber" : "violet"),
      ...markers,
    ];
  },
});
