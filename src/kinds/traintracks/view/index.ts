import { message } from "../../../messages/message.ts";
import { solvedExample } from "../../../puzzles/core/example.ts";
import { indexOf, type Line, sameCell } from "../../../shared/grid.ts";
import type { Count, PuzzleView } from "../../../touch/view.ts";
import { traintracks } from "../index.ts";
import type { TracksScene } from "../play/board.ts";
import { gestures } from "./gestures.ts";
import { painter } from "./painter.ts";

/** The example is too large to show beside the rules. */
const SMALL_PUZZLE = "22-3332-3341-12NW";

const countsOf = (lines: TracksScene["rows"], direction: Line["direction"]): Count[] =>
  lines.map(({ wanted, state }, at) => ({
    numbers: [wanted],
    state,
    description: message("cell.count", { line: { direction, at }, wanted, state }),
  }));

export const view: PuzzleView<TracksScene> = {
  kind: traintracks,
  painter,
  gestures,
  cellStates: ({ cells }) => cells.map(({ mark, rails }) => (mark === "blank" ? "" : mark + rails.join(""))),
  describeCell({ size, cells, ends }, cell) {
    const { mark = "blank", given = false, rails = [] } = cells[indexOf(size, cell)] ?? {};
    const end = ends.findIndex((each) => sameCell(each.cell, cell));
    return message("cell.track", { cell, mark, given, rails, end: (["A", "B"] as const)[end] });
  },
  lessons: () => [{ caption: message("rule.track"), scene: solvedExample(traintracks, SMALL_PUZZLE) }],
  isFull: ({ rows }) => rows.every(({ state }) => state !== "short"),
  counts: ({ columns, rows }) => ({ columns: countsOf(columns, "column"), rows: countsOf(rows, "row") }),
  clueMargin: 1.2,
  // A count is met or over as a plain matter of fact.
  alwaysPaintsFaults: true,
  // The train must have time to run from A to B.
  celebration: 3000,
};
