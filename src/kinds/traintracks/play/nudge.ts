// The first stage of a hint: where to look and what for, without the answer.

import { type ArgsOf, message } from "../../../messages/message.ts";
import type { Hint } from "../../../puzzles/core/board.ts";
import type { Layout } from "../format/layout.ts";
import { cellOf } from "../solver/claims.ts";
import type { Group } from "../solver/deduction.ts";
import { areaBehind } from "../solver/explain-technique.ts";

type Nudge = NonNullable<Hint["nudge"]>;
type Sought = ArgsOf<"tracks.nudgeBlock">["sought"];

/** The stretch of one axis that holds these places, widened to a half of the board or to both. */
function halvesHolding(places: readonly number[], length: number): [first: number, last: number] {
  const half = Math.ceil(length / 2);
  if (Math.max(...places) < half) return [0, Math.min(length - 1, Math.max(1, half - 1))];
  return [Math.min(...places) < length - half ? 0 : Math.min(length - 2, length - half), length - 1];
}

/** Lights the quarter of the board that holds the cells, or as many quarters as it takes. */
export function nudgeNear(layout: Layout, cells: readonly number[], sought: Sought): Nudge {
  const places = cells.map(layout.cellAt);
  const [left, right] = halvesHolding(
    places.map(({ x }) => x),
    layout.size.width,
  );
  const [top, bottom] = halvesHolding(
    places.map(({ y }) => y),
    layout.size.height,
  );
  return {
    message: message("tracks.nudgeBlock", {
      sought,
      from: { x: left, y: top },
      to: { x: right, y: bottom },
    }),
    cells: layout.cells
      .map(layout.cellAt)
      .filter(({ x, y }) => x >= left && x <= right && y >= top && y <= bottom),
  };
}

export function nudgeFor({ technique, targets: [target], before }: Group): Nudge {
  const { layout } = before;
  switch (technique) {
    case "full line":
    case "fill line":
    case "straight on":
    case "last piece":
    case "last gap":
      return {
        message: message("tracks.nudgeLine", { sought: technique, line: layout.lineAt(target) }),
        cells: layout.cellsOf(target).map(layout.cellAt),
      };
    case "parity":
      return nudgeNear(layout, areaBehind(before, target), technique);
    case "what if":
    case "guess":
      return nudgeNear(layout, [cellOf(target)], technique);
    default:
      return nudgeNear(layout, [target], technique);
  }
}
