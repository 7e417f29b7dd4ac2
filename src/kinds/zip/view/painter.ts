import { hopping, phaseAt } from "../../../render/draw/celebration.ts";
import { grown, type Layout } from "../../../render/draw/layout.ts";
import { createPainter } from "../../../render/draw/painter.ts";
import { icon, type Stamp } from "../../../render/draw/stamps.ts";
import type { Colour } from "../../../render/draw/theme.ts";
import {
  type Area,
  type Cell,
  indexOf,
  isInside,
  neighbour,
  type Side,
  sameCell,
} from "../../../shared/grid.ts";
import { bar, capsule, dots, stretches, wallBars } from "../../walking/view/lines.ts";
import type { ZipScene } from "../play/board.ts";
import { sparks } from "./sparks.ts";

/** The path changes colour under each number, so that which part is which can be seen where they run side by side. */
const RAMP = ["ramp0", "ramp1", "ramp2", "ramp3", "ramp4", "ramp5"] as const satisfies Colour[];

/** As shares of a cell: how far each line reaches to either side. */
const REACH = { path: 0.25, printed: 0.11, note: 0.09, wall: 0.065 };

const wash = icon((pen) => {
  pen.roundedSquare(50, 0).fill("rampWash");
});

/** `ring` is the colour of the path, once that has reached it. */
const disc = icon((pen, number: number, ring: Colour | undefined, print: boolean) => {
  if (ring) pen.circle(39).fill(ring);
  if (print) pen.circle(31).fill("cell").stroke("ink", 4);
  else pen.circle(31).fill("ink");
  pen.write(String(number), [0, 0], {
    size: number < 10 ? 42 : number < 100 ? 35 : 26,
    colour: print ? "ink" : "inverse",
  });
});

const tip = icon((pen, colour: Colour) => {
  pen.circle(33).fill(colour);
  pen.circle(12).fill("white");
});

const barred = icon((pen) => {
  pen.cross(26).stroke("cell", 34).cross(26).stroke("fault", 16);
});

function notes({ notes: noted, trail, size }: ZipScene, { box, unit }: Layout): Stamp[] {
  const reach = Math.round(unit * REACH.note);
  const steps = new Map(trail.map((cell, step) => [indexOf(size, cell), step]));
  return noted.flatMap(({ cells, sign }) => {
    if (cells.every((cell) => steps.has(indexOf(size, cell)))) return [];
    const [one, other] = cells;
    const at = (share: number): Area => ({
      x: one.x + (other.x - one.x) * share + 0.5,
      y: one.y + (other.y - one.y) * share + 0.5,
      width: 0,
      height: 0,
    });
    if (sign === "x") return barred(grown(box(at(0.5)), 2 * reach));
    if (sign === "~")
      return [0, 0.25, 0.5, 0.75, 1].map((share) => capsule(grown(box(at(share)), reach), "violet"));
    return stretches(cells).map((stretch) => bar(box(stretch), reach, "ramp1"));
  });
}

export const painter = createPainter<ZipScene>({
  colour: "berry",
  printedCell: { min: 5, roomy: 8, max: 18, answer: 4.5 },
  contents(scene, layout, { celebration, print, isPencilled }) {
    const { size, numbers, trail } = scene;
    const { box, unit } = layout;
    const reach = Math.round(unit * (print ? REACH.printed : REACH.path));
    const numbered = new Set(numbers.map((cell) => indexOf(size, cell)));
    const isNumbered = (cell: Cell) => numbered.has(indexOf(size, cell));
    const colourOf = (leg: number): Colour =>
      print
        ? "paleViolet"
        : (RAMP[Math.round((leg * (RAMP.length - 1)) / Math.max(1, numbers.length - 2))] ?? "ramp5");

    // An explanation's tried links say for themselves that they are tried.
    const pencilled = scene.notes.length > 0 ? -1 : trail.findIndex(isPencilled);
    const firm = pencilled < 0 ? trail : trail.slice(0, Math.max(1, pencilled));
    const reached = trail.flatMap((cell, step) => (isNumbered(cell) ? step : []));
    const legs = reached.flatMap((step, leg) =>
      stretches(firm.slice(step, (reached[leg + 1] ?? trail.length) + 1)).map((stretch) =>
        bar(box(stretch), reach, colourOf(leg)),
      ),
    );
    const rings = new Map(trail.filter(isNumbered).map((cell, leg) => [indexOf(size, cell), colourOf(leg)]));
    const latest = colourOf(reached.length - 1);
    const head = trail.at(-1);
    const isInnerWall = (cell: Cell, side: Side) =>
      scene.hasWall(cell, side) && isInside(size, neighbour(cell, side));

    const popAt = (cell: Cell) =>
      phaseAt(trail.findIndex((each) => sameCell(each, cell)) / trail.length, celebration);

    return [
      ...(print ? [] : firm.map((cell) => wash(box(cell)))),
      ...notes(scene, layout),
      ...legs,
      ...dots(trail, firm.length).map((dot) => capsule(grown(box(dot), Math.round(reach * 0.7)), latest)),
      ...(head && !print && !isNumbered(head) ? [tip(box(head), latest)] : []),
      ...wallBars(size, isInnerWall, layout, Math.round(unit * REACH.wall)),
      ...numbers.map((cell, index) =>
        disc(
          hopping(box(cell), popAt(cell)),
          index + 1,
          print ? undefined : rings.get(indexOf(size, cell)),
          print,
        ),
      ),
      ...sparks(trail, layout, celebration),
    ];
  },
});
