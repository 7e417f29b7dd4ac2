import { type Cell, cellAt, type Side } from "../../puzzles/core/grid.ts";
import type { Count, TracksScene, TracksSceneCell } from "../../puzzles/traintracks/scene.ts";
import type { Layout } from "../layout.ts";
import { givenCells, type Painter } from "../painter.ts";
import { icon, type Stamp } from "../picture.ts";
import { circle, cross, fill, roundedSquare, stroke, write } from "../shapes.ts";
import { theme } from "../theme.ts";
import { pieceName, track } from "./rails.ts";

const STATION_SPAN = 38;
/** How much further out a side's lettering stands when A or B is on that side. */
const STATION_GAP = 26;
const COUNT_SPAN = 46;
const COUNT_DISTANCE = 30;

const noTrack = icon((pen) => {
  cross(pen, 10);
  stroke(pen, theme.softInk, 5);
});

const closedSide = icon((pen) => {
  circle(pen, 48);
  fill(pen, theme.white);
  cross(pen, 24);
  stroke(pen, theme.rust, 15);
});

const station = icon((pen, name: string) => {
  circle(pen, 45);
  fill(pen, theme.ink);
  stroke(pen, theme.white, 7);
  write(pen, name, [0, -1], { size: 58, colour: theme.white });
});

/** Bare while short, in a disc when met, and in a solid square when overrun. */
const count = icon((pen, wanted: number, state: Count["state"]) => {
  if (state === "met") {
    circle(pen, 46);
    fill(pen, theme.successWash);
    stroke(pen, theme.success, 5);
  } else if (state === "over") {
    roundedSquare(pen, 47, 16);
    fill(pen, theme.fault);
  }
  const colour = { short: theme.ink, met: theme.solvedPaper, over: theme.white }[state];
  write(pen, `${wanted}`, [0, 0], { size: wanted < 10 ? 66 : 56, colour });
});

const gapOn = ({ ends }: TracksScene, side: Side): number =>
  ends.some((end) => end.side === side) ? STATION_GAP : 0;

function contents({ mark, rails, given }: TracksSceneCell, cell: Cell, { box }: Layout): Stamp[] {
  if (mark === "empty") return [noTrack(box(cell))];
  return mark === "track" || rails.length > 0 ? [track(box(cell), pieceName(rails), given)] : [];
}

function counts(scene: TracksScene, { onSide, unit, zoom }: Layout): Stamp[] {
  const span = Math.min(COUNT_SPAN * zoom, unit);
  const beside = (cell: Cell, side: Side, { wanted, state }: Count) =>
    count(onSide(cell, side, span, (COUNT_DISTANCE + gapOn(scene, side)) * zoom), wanted, state);
  return [
    ...scene.columns.map((column, x) => beside({ x, y: 0 }, "N", column)),
    ...scene.rows.map((row, y) => beside({ x: scene.size.width - 1, y }, "E", row)),
  ];
}

export const traintracks: Painter<TracksScene> = {
  colour: theme.success,
  ruled: true,
  plan(scene) {
    const gap = (side: Side) => gapOn(scene, side);
    return {
      smallestUnit: 40,
      margins: { N: 64 + gap("N"), E: 64 + gap("E"), S: 44 + gap("S"), W: 44 + gap("W") },
      // The top and right belong to the counts, as in a newspaper.
      axes: { columnsOn: "S", gaps: { columns: gap("S"), rows: gap("W") } },
    };
  },
  givens: givenCells,
  figures(scene, layout) {
    const { onSide, unit, zoom } = layout;
    const cellOf = (index: number) => cellAt(scene.size, index);
    const stationSpan = Math.min(STATION_SPAN * zoom, unit * 1.2);
    return [
      ...counts(scene, layout),
      ...scene.cells.flatMap((cell, index) => contents(cell, cellOf(index), layout)),
      ...scene.cells.flatMap(({ closed }, index) =>
        closed.map((side) => closedSide(onSide(cellOf(index), side, unit * 0.3))),
      ),
      ...scene.ends.map(({ cell, side }, index) =>
        station(onSide(cell, side, stationSpan, stationSpan * 0.36), index === 0 ? "A" : "B"),
      ),
    ];
  },
};
