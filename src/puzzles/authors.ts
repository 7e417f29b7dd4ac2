// Who made which mark on a board that several players share. It is all read from the history.

import { orThrow } from "../shared/errors.ts";
import { type Cell, cellName } from "../shared/grid.ts";
import type { Board } from "./core/board.ts";
import type { Kind, Puzzle } from "./core/kind.ts";
import { cellOfChange, changesIn, type Move } from "./core/moves.ts";
import { type History, movesIn, NOBODY, playedMove } from "./history.ts";
import { standingIn } from "./undo.ts";

/** One path has room for only one hand. */
export const canBeShared = ({ decode, examples }: Kind<unknown>): boolean =>
  orThrow(decode(examples.code)).board().pathMove === undefined;

export interface Authored {
  readonly cell: Cell;
  readonly author: number;
  /** In the game's seconds. */
  readonly time: number;
  readonly isNote: boolean;
}

/** The names of the marks that each change makes. A game has a few hundred changes, and asks at every move. */
const marksMade = new WeakMap<Puzzle, Map<Move, string[]>>();

/** Each marked cell of the board that the history gives. An Undo that uncovers a mark gives it back to its maker. */
export function authorsOf(puzzle: Puzzle, history: History, board: Board): Authored[] {
  const known = marksMade.get(puzzle) ?? new Map<Move, string[]>();
  marksMade.set(puzzle, known);
  const makers = new Map<string, { author: number; time: number }>();
  for (const played of history.filter(standingIn(history)))
    for (const change of changesIn(played.move)) {
      const names =
        known.get(change) ??
        puzzle
          .board([change])
          .marks()
          .map(({ name }) => name);
      known.set(change, names);
      for (const name of names) makers.set(name, played);
    }
  const byCell = new Map<string, Authored>();
  for (const { name, cell, isNote = false } of board.marks()) {
    const { author = NOBODY, time = 0 } = makers.get(name) ?? {};
    // A cell goes by its answer, if it holds notes too.
    if (author !== NOBODY && byCell.get(cellName(cell))?.isNote !== false)
      byCell.set(cellName(cell), { cell, author, time, isNote });
  }
  return [...byCell.values()];
}

/** How many cells of the answer each author has filled, the most first. Those who `stayed` are listed even with none. */
export function cellCounts(authored: readonly Authored[], stayed: readonly number[]): Map<number, number> {
  const counts = new Map(stayed.map((author) => [author, 0]));
  for (const { author, isNote } of authored) if (!isNote) counts.set(author, (counts.get(author) ?? 0) + 1);
  return new Map([...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || a - b));
}

/** The cell that each author last touched, and when. */
export const lastTouches = (history: History): Map<number, { cell: Cell; time: number }> =>
  new Map(
    [...new Map(history.map((played) => [played.author, played])).values()].flatMap(
      ({ author, move, time }) => {
        const cell = cellOfChange(changesIn(move).at(-1) ?? "");
        return cell ? [[author, { cell, time }]] : [];
      },
    ),
  );

/** A history that gives the same board in one move for each author, and keeps every mark its maker's. */
export function folded(puzzle: Puzzle, history: History): History {
  const board = puzzle.board(movesIn(history));
  const whole = orThrow(puzzle.board().moveTo(movesIn(history))) ?? "";
  const { time = 0, author: last } = history.at(-1) ?? {};
  if (board.pathMove) return whole ? [playedMove(whole, time, 1)] : [];
  const authors = new Map(
    authorsOf(puzzle, history, board).map(({ cell, author }) => [cellName(cell), author]),
  );
  const byAuthor = new Map<number | undefined, Move[]>();
  for (const change of changesIn(whole)) {
    const cell = cellOfChange(change);
    const author = (cell && authors.get(cellName(cell))) ?? last;
    byAuthor.set(author, [...(byAuthor.get(author) ?? []), change]);
  }
  return [...byAuthor].map(([author, changes]) => playedMove(changes.join(", "), time, 1, author));
}
