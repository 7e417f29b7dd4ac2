import { message } from "../../../messages/message.ts";
import { phaseAt } from "../../../render/draw/celebration.ts";
import type { Layout } from "../../../render/draw/layout.ts";
import { type ContentOptions, createPainter, givenCells, plainPlan } from "../../../render/draw/painter.ts";
import { TURN } from "../../../render/draw/pen.ts";
import { icon, type Stamp } from "../../../render/draw/stamps.ts";
import type { Cell, Side } from "../../../shared/grid.ts";
import type { Count } from "../../../touch/view.ts";
import type { BinaryClues } from "../../binary/format/clues.ts";
import type { BinaryScene } from "../../binary/play/board.ts";
import { symbolsAndSigns } from "../../binary/view/contents.ts";
import { countsOf, isCounted } from "./counts.ts";

type Scene = BinaryScene<"takuzu">;

const COLOURS = ["ember", "deepBlue"] as const;

/** `flip` is how far it has turned over, as the flaps of a departure board do. */
const digit = icon((pen, value: 0 | 1, given: boolean, print: boolean, flip: number) => {
  const colour = print ? "ink" : COLOURS[value];
  pen.context.scale(1, Math.max(0.05, Math.abs(Math.cos(flip * TURN))));
  const isTurned = flip > 0.25 && flip < 0.75;
  if (isTurned) pen.roundedSquare(46, 10).fill(colour);
  pen.write(`${value}`, [0, 0], {
    size: 64,
    colour: isTurned ? "inverse" : colour,
    weight: given ? "bold" : "medium",
  });
});

/** The two numbers stand in line with their row or column, so that they are not read as one. */
const tally = icon((pen, zeros: number, ones: number, state: Count["state"], isUpright: boolean) => {
  if (state === "met") return void pen.tick(15).stroke("success", 8);
  if (state === "over")
    pen.at(
      [0, 0],
      () => pen.rounded({ x: -49, y: -27, width: 98, height: 54 }, 12).fill("fault"),
      isUpright ? TURN / 4 : 0,
    );
  for (const value of [0, 1] as const) {
    const [count, along] = value === 0 ? [zeros, -25] : [ones, 25];
    const colour = state === "over" ? "inverse" : COLOURS[value];
    pen.write(`${count}`, isUpright ? [0, along] : [along, 0], { size: count < 10 ? 48 : 36, colour });
  }
});

const TALLY = { span: 40, distance: 24, margin: 45 };

function tallies(scene: Scene, { onSide, zoom }: Layout, { hideSceneFaults }: ContentOptions): Stamp[] {
  const { columns = [], rows = [] } = countsOf(scene) ?? {};
  const beside = (cell: Cell, side: Side, { numbers: [zeros = 0, ones = 0], state }: Count) =>
    tally(
      onSide(cell, side, TALLY.span * zoom, TALLY.distance * zoom),
      zeros,
      ones,
      state === "over" && hideSceneFaults ? "short" : state,
      side === "N",
    );
  return [
    ...columns.map((count, x) => beside({ x, y: 0 }, "N", count)),
    ...rows.map((count, y) => beside({ x: scene.size.width - 1, y }, "E", count)),
  ];
}

const symbols = symbolsAndSigns(({ box, cell, size, value, given }, { print, celebration }) =>
  digit(box, value, given, print, phaseAt((cell.y + cell.x / size.width) / size.height, celebration)),
);

export const painter = createPainter<Scene, BinaryClues>({
  colour: "ember",
  givens: givenCells,
  // Only a screen has the counts, which take the top and the right as a newspaper's do.
  plan: ({ size }, compact) =>
    compact && isCounted(size)
      ? {
          minUnit: 44,
          margins: { N: TALLY.margin, E: TALLY.margin, S: 30, W: TALLY.margin },
          axes: { columnsOn: "S", compact },
        }
      : plainPlan(compact),
  contents: (scene, layout, options) => [
    ...symbols(scene, layout, options),
    ...(options.compact && !options.bare ? tallies(scene, layout, options) : []),
  ],
  printedRules: ({ size }, { distinct }) =>
    message("booklet.takuzuRules", {
      repeats: distinct === false,
      odd: (size.width % 2) + (size.height % 2) > 0,
    }),
});
