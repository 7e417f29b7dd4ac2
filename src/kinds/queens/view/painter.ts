import { burst, hopping, phaseAt } from "../../../render/draw/celebration.ts";
import { grown, type Layout } from "../../../render/draw/layout.ts";
import { createPainter } from "../../../render/draw/painter.ts";
import { block, fadedIf, icon, type Stamp } from "../../../render/draw/stamps.ts";
import { tint } from "../../../render/draw/theme.ts";
import { type Area, cellAt } from "../../../shared/grid.ts";
import { letterOf } from "../format/clues.ts";
import type { QueensScene } from "../play/scene.ts";

const CROWN = "M-22,13 -27,-14 -12,-2 0,-21 12,-2 27,-14 22,13 -22,13";
const JEWELS = [
  [-27, -16],
  [0, -23],
  [27, -16],
] as const;

/** A queen that clashes changes shape as well as colour. */
const crown = icon((pen, look: "plain" | "clashing" | "solved") => {
  const colour = look === "clashing" ? "inverse" : look === "solved" ? "gold" : "ink";
  if (look === "clashing") pen.circle(40).fill("fault").stroke("inverse", 4);
  if (look === "solved") pen.circle(40).fill("solvedPaper");
  if (look !== "plain") pen.context.scale(0.82, 0.82);
  pen.lines(CROWN).fill(colour).stroke(colour, 3);
  for (const jewel of JEWELS) pen.circle(5, jewel).fill(colour);
  pen.rounded({ x: -23.5, y: 18.5, width: 47, height: 7.5 }, 3).fill(colour);
});

const cross = icon((pen) => {
  pen.cross(12).stroke("ink", 6.5);
});

const automaticCross = icon((pen) => {
  pen.cross(7).stroke("ink", 4);
});

const letter = icon((pen, region: number) => {
  pen.write(letterOf(region), [0, 0], { size: 80, colour: "ink" });
});

/** A letter's box, as a share of its cell. */
const LETTER_SPAN = 0.3;

/** Each cell's colour, with a hairline round it, and a heavy line wherever two regions meet. */
function ground({ size, cells }: QueensScene, { box, zoom, unit }: Layout, print: boolean): Stamp[] {
  const reach = Math.round((unit > 80 || print ? 3 : 2) * zoom);
  const sides = cells.flatMap(({ region }, at) => {
    const cell = cellAt(size, at);
    const area = box(cell);
    return [
      ...(cell.x > 0 ? [{ line: { ...area, width: 0 }, isBorder: cells[at - 1]?.region !== region }] : []),
      ...(cell.y > 0
        ? [{ line: { ...area, height: 0 }, isBorder: cells[at - size.width]?.region !== region }]
        : []),
    ];
  });
  const hairline = (line: Area) => ({ ...line, width: line.width || 1, height: line.height || 1 });
  return [
    ...(print ? [] : cells.map((cell, at) => block(box(cellAt(size, at)), tint(cell.tint)))),
    ...sides.flatMap(({ line, isBorder }) =>
      isBorder ? [] : block(hairline(line), print ? "line" : "cell"),
    ),
    ...sides.flatMap(({ line, isBorder }) => (isBorder ? block(grown(line, reach), "ink") : [])),
  ];
}

export const painter = createPainter<QueensScene>({
  colour: "plum",
  ground,
  contents(
    { size, cells },
    { box, unit },
    { solved, hideSceneFaults, celebration, print, bare, isPencilled },
  ) {
    const span = Math.round(LETTER_SPAN * unit);
    const inset = Math.round(unit / 40);
    // On paper no hint names a region, so letters are needed only to join up one that is in pieces.
    const showsLetters = print
      ? cells.filter(({ isLettered }) => isLettered).length > size.width
      : !solved && !bare;
    return cells.flatMap(({ region, isLettered, mark, isAttacked }, at) => {
      const cell = cellAt(size, at);
      const area = box(cell);
      const corner = { x: area.x + unit - span - inset, y: area.y + inset, width: span, height: span };
      const stamps = isLettered && showsLetters ? [letter(corner, region)] : [];
      if (mark === "blank") return isAttacked ? [...stamps, fadedIf(true, automaticCross(area))] : stamps;
      const look = solved ? "solved" : isAttacked && !hideSceneFaults ? "clashing" : "plain";
      // There is one in each row, so they are crowned in turn from the top.
      const phase = mark === "queen" ? phaseAt(cell.y / (size.height - 1), celebration) : 0;
      const own = mark === "cross" ? cross(area) : crown(hopping(area, phase), look);
      return [...burst(area, phase), fadedIf(isPencilled(cell), own), ...stamps];
    });
  },
});
