// What a player sees of a position, and what its buttons do.

import { message } from "../../../messages/message.ts";
import type { BoardView, Key, Tool } from "../../../puzzles/core/board.ts";
import { numberedForm } from "../../../puzzles/input/form.ts";
import { type Cell, indexOf, isInside, type Side, type Size } from "../../../shared/grid.ts";
import { type Clues, sum, toPlain } from "../format/clues.ts";
import { parseMove, symbolOf } from "../format/parse-marks.ts";
import { eachOf, glyphOf, isPiece, sideNames, without } from "../format/sides.ts";
import { describe, text } from "../format/text.ts";
import { boardFaults } from "./broken-rules.ts";
import { hint } from "./hint.ts";
import { hintStatus } from "./hint-status.ts";
import { railsShown, solutionIn, waysToJoin } from "./join.ts";
import { BLANK, isTrackAt, type Mark, type Marks, markAt, markMove, trackIn, trackMove } from "./moves.ts";

/** A Train Tracks board, ready to draw. */
export interface TracksScene {
  readonly kind: "traintracks";
  readonly size: Size;
  /** In reading order. */
  readonly cells: readonly TracksSceneCell[];
  readonly columns: readonly Count[];
  readonly rows: readonly Count[];
  /** A, then B: the cell, and the side on which the track leaves the board. */
  readonly ends: readonly { readonly cell: Cell; readonly side: Side }[];
}

export interface TracksSceneCell {
  readonly mark: "blank" | "track" | "empty";
  readonly given: boolean;
  /** The sides known to carry rails: none, one, or a whole piece's two. */
  readonly rails: readonly Side[];
  /** The rails that the player laid by hand, as `markMove` takes them. A given has none, and the rest join themselves. */
  readonly laid: readonly Side[];
  /** The sides that an explanation has ruled out. */
  readonly closed: readonly Side[];
}

export interface Count {
  readonly wanted: number;
  readonly state: "short" | "met" | "over";
}

interface State {
  readonly clues: Clues;
  readonly marks: Marks;
  /** The marks as they are drawn: with the rails that join themselves, and with no crosses once solved. */
  readonly shown: Marks;
  readonly solved: boolean;
  readonly tapped: number | undefined;
}

export function viewBoard(
  clues: Clues,
  marks: Marks,
  tappedCell: Cell | undefined,
  history: () => Marks[],
): BoardView<TracksScene> {
  const { layout } = clues;
  const solution = solutionIn(clues, marks);
  const solved = solution !== undefined;
  const rails = solution ?? railsShown(clues, marks);
  const shown = marks.map((mark, cell) =>
    solved && mark.state === "empty" ? BLANK : { ...mark, rails: rails[cell] ?? 0 },
  );
  const tapped =
    tappedCell && isInside(layout.size, tappedCell) ? indexOf(layout.size, tappedCell) : undefined;
  const state = { clues, marks, shown, solved, tapped };
  return {
    solved,
    position: marks.map(positionSymbol).join(""),
    scene: () => sceneOf(state),
    marks: () =>
      marks.flatMap(({ given, state, rails }, cell) =>
        given || state === "blank"
          ? []
          : [state, ...sideNames(rails)].map((part) => ({
              name: `${cell} ${part}`,
              cell: layout.cellAt(cell),
              isNote: part !== "track",
            })),
      ),
    trueNotes: () =>
      shown.flatMap(({ state, rails }, cell) =>
        (state === "track" ? sideNames(rails) : ["empty"]).map((part) => `${cell} ${part}`),
      ),
    faults: () => (solved ? [] : boardFaults(clues, marks, tapped)),
    progress: () => (solved ? 1 : progressOf(state)),
    pad: () => ({
      type: "cells",
      key: (cell) => keyAt(state, indexOf(layout.size, cell)),
      tool: joinTool(state),
    }),
    hint: () => (solved ? undefined : hint(clues, marks, history)),
    hintStatus: (given) => (solved ? "done" : hintStatus(clues, marks, shown, given)),
    form: () =>
      numberedForm(layout.rowsOfCells().map((row) => row.map((cell) => symbolOf(markAt(marks, cell))))),
    read: (typed) => parseMove(clues, marks, typed),
    text: (ink) => text(clues, shown, ink),
    describe: () => describe(clues, shown, solved),
  };
}

/** The form's symbol, and then whatever that cannot show. */
function positionSymbol(mark: Mark): string {
  const { rails, closed } = mark;
  return symbolOf(mark) + (closed || (rails && !isPiece(rails)) ? `(${rails},${closed})` : "");
}

function sceneOf(state: State): TracksScene {
  const { layout } = state.clues;
  // Nothing is ticked off on a blank puzzle, though its givens may fill a line.
  const isBegun = state.solved || state.marks.some((mark) => !mark.given && mark.state !== "blank");
  const counts = layout.lines.map((line) => countOf(state, line, isBegun));
  return {
    kind: "traintracks",
    size: layout.size,
    cells: layout.cells.map((cell) => sceneCell(state, cell)),
    columns: counts.slice(0, layout.width),
    rows: counts.slice(layout.width),
    ends: toPlain(state.clues).ends,
  };
}

function countOf({ clues, marks }: State, line: number, isBegun: boolean): Count {
  const wanted = clues.counts[line] ?? 0;
  const placed = trackIn(clues, marks, line).length;
  if (placed > wanted) return { wanted, state: "over" };
  return { wanted, state: placed === wanted && isBegun ? "met" : "short" };
}

function sceneCell({ clues: { layout }, marks, shown, solved }: State, cell: number): TracksSceneCell {
  const { state, given, rails, closed } = markAt(shown, cell);
  const isDecided = (each: number) =>
    isPiece(markAt(shown, each).rails) || markAt(shown, each).state === "empty";
  const telling = eachOf(without(closed, layout.border(cell))).filter(
    (side) => !solved && !isDecided(cell) && !isDecided(layout.next(cell, side)),
  );
  return {
    mark: state,
    given,
    rails: sideNames(rails),
    laid: given ? [] : sideNames(markAt(marks, cell).rails),
    closed: telling.flatMap(sideNames),
  };
}

function progressOf({ clues, marks }: State): number {
  const given = 2 * clues.givens.length;
  const placed = sum(clues.counts.map((count, line) => Math.min(count, trackIn(clues, marks, line).length)));
  // Only a solved board gets all the way.
  return Math.max(0, placed - given) / (Math.max(0, sum(clues.counts) - given) + 1);
}

const NEXT_MARK = { blank: "track", track: "empty", empty: "blank" } as const;

function keyAt({ clues, marks, shown, solved }: State, cell: number): Key {
  const { state, given } = markAt(marks, cell);
  const label = { blank: undefined, empty: "×", track: glyphOf(markAt(shown, cell).rails) }[state];
  return {
    ...(label ? { label } : state === "track" && { emoji: "🛤️" }),
    ...(!given && !solved && { move: markMove(clues.layout.cellAt(cell), NEXT_MARK[state]) }),
  };
}

/** Steps the tapped cell through the pieces that it could be, and then back to plain track. */
function joinTool({ clues, marks, shown, solved, tapped }: State): Tool {
  const idle = { name: message("tracks.joinTool") };
  if (solved || tapped === undefined || !isTrackAt(marks, tapped)) return idle;
  const { given, rails } = markAt(marks, tapped);
  if (given) return idle;
  const ways = waysToJoin(clues, marks, tapped);
  if (!rails && (ways.length === 0 || isPiece(markAt(shown, tapped).rails))) return idle;
  return { ...idle, move: trackMove(clues.layout, tapped, ways[ways.indexOf(rails) + 1]) };
}
