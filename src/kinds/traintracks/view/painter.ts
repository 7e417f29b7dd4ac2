import { type Layout, MIN_MARGIN } from "../../../render/draw/layout.ts";
import { type ContentOptions, createPainter, givenCells } from "../../../render/draw/painter.ts";
import { fadedIf, icon, type Stamp } from "../../../render/draw/stamps.ts";
import { type Cell, cellAt, type Side } from "../../../shared/grid.ts";
import type { TracksScene } from "../play/board.ts";
import { pieceName, track, train } from "./rails.ts";

type Count = TracksScene["rows"][number];

const STATION_SPAN = 38;
/** How much further out a side's lettering stands when A or B is on that side. */
const STATION_GAP = 26;
/** The size of a count, its distance from the board, and the margins that hold the counts and the names. */
const ROOMY = { span: 46, distance: 30, countMargin: 64, nameMargin: 44 };
const COMPACT = { span: 40, distance: 25, countMargin: 46, nameMargin: 34 };

const noTrack = icon((pen) => {
  pen.cross(10).stroke("softInk", 5);
});

const closedSide = icon((pen) => {
  pen.circle(48).fill("inverse");
  pen.cross(24).stroke("rust", 15);
});

const station = icon((pen, name: string) => {
  pen.circle(45).fill("ink").stroke("inverse", 7);
  pen.write(name, [0, -1], { size: 58, colour: "inverse" });
});

/** Bare while short, in a disc when met, and in a solid square when overrun. */
const count = icon((pen, wanted: number, state: Count["state"]) => {
  if (state === "met") {
    pen.circle(46).fill("successWash").stroke("success", 5);
  } else if (state === "over") {
    pen.roundedSquare(47, 16).fill("fault");
  }
  const colour = ({ short: "ink", met: "successInk", over: "inverse" } as const)[state];
  pen.write(`${wanted}`, [0, 0], { size: wanted < 10 ? 66 : 56, colour });
});

const gapOn = ({ ends }: TracksScene, side: Side): number =>
  ends.some((end) => end.side === side) ? STATION_GAP : 0;

function marks({ size, cells }: TracksScene, { box }: Layout, { isPencilled }: ContentOptions): Stamp[] {
  return cells.flatMap(({ mark, rails, given }, index) => {
    if (mark === "blank" && rails.length === 0) return [];
    const cell = cellAt(size, index);
    const stamp = mark === "empty" ? noTrack(box(cell)) : track(box(cell), pieceName(rails), given);
    return fadedIf(isPencilled(cell), stamp);
  });
}

function counts(scene: TracksScene, { onSide, unit, zoom }: Layout, options: ContentOptions): Stamp[] {
  const { span, distance } = options.compact ? COMPACT : ROOMY;
  const beside = (cell: Cell, side: Side, { wanted, state }: Count) =>
    count(
      onSide(cell, side, Math.min(span * zoom, unit), (distance + gapOn(scene, side)) * zoom),
      wanted,
      options.print || (state === "over" && options.hideSceneFaults) ? "short" : state,
    );
  return [
    ...scene.columns.map((column, x) => beside({ x, y: 0 }, "N", column)),
    ...scene.rows.map((row, y) => beside({ x: scene.size.width - 1, y }, "E", row)),
  ];
}

export const painter = createPainter<TracksScene>({
  colour: "pine",
  plan(scene, compact) {
    const { countMargin, nameMargin } = compact ? COMPACT : ROOMY;
    // Where room is short, a station stands in place of a name instead of pushing all the names out.
    const gap = (side: Side) => (compact ? 0 : gapOn(scene, side));
    return {
      minUnit: 40,
      margins: {
        N: countMargin + gapOn(scene, "N"),
        E: countMargin + gapOn(scene, "E"),
        S: nameMargin + gap("S"),
        // On a screen, as wide as the right, so that the board is in the middle.
        W: compact ? countMargin + gapOn(scene, "E") : nameMargin + gap("W"),
      },
      // The top and right belong to the counts, as in a newspaper.
      axes: {
        columnsOn: "S",
        compact,
        gaps: { columns: gap("S"), rows: gap("W") },
        taken: compact ? scene.ends : [],
      },
    };
  },
  printedMargins(scene) {
    const counted = (side: Side) => COMPACT.countMargin + gapOn(scene, side);
    const bare = (side: Side) => (gapOn(scene, side) > 0 ? COMPACT.nameMargin : MIN_MARGIN);
    return { N: counted("N"), E: counted("E"), S: bare("S"), W: bare("W") };
  },
  givens: givenCells,
  contents(scene, layout, options) {
    const { onSide, unit, zoom } = layout;
    const cellOf = (index: number) => cellAt(scene.size, index);
    const stationSpan = Math.min(STATION_SPAN * zoom, unit * 1.2);
    return [
      ...counts(scene, layout, options),
      ...marks(scene, layout, options),
      ...scene.cells.flatMap(({ closed }, index) =>
        closed.map((side) => closedSide(onSide(cellOf(index), side, unit * 0.3))),
      ),
      ...train(scene, layout, options.celebration),
      ...scene.ends.map(({ cell, side }, index) =>
        station(onSide(cell, side, stationSpan, stationSpan * 0.36), index === 0 ? "A" : "B"),
      ),
    ];
  },
});
