// Who is at a shared board, and what each has filled in.
import type { Seat, Table } from "../../db/queries/shared-boards.ts";
import { type Authored, authorsOf, cellCounts } from "../../puzzles/authors.ts";
import type { Board } from "../../puzzles/core/board.ts";
import { after, MINUTE } from "../../shared/clock.ts";
import { historyIn } from "../attempts/history.ts";
import { puzzleOf } from "../attempts/state.ts";

export const MAX_PLAYERS = 12;
/** Most people go by closing the page. After this long without a move they hold neither a vote nor their place. */
const AWAY_AFTER = 10 * MINUTE;

export const isPresent = ({ hasLeft, touchedAt }: Seat, now: Date): boolean =>
  !hasLeft && now < after(touchedAt, AWAY_AFTER);

/** One player's part in the answer. There is no seat for someone who has deleted their data. */
interface Part {
  readonly number: number;
  readonly seat: Seat | undefined;
  readonly cells: number;
}

export interface Credits {
  readonly board: Board;
  readonly authored: readonly Authored[];
  /** The largest first. Whoever stayed and filled nothing has one too. */
  readonly parts: readonly Part[];
}

export function creditsOf({ board: stored, seats }: Table, puzzle = puzzleOf(stored)): Credits {
  const board = puzzle.board(stored.moves);
  const authored = authorsOf(puzzle, historyIn(stored), board);
  const counts = cellCounts(
    authored,
    seats.flatMap(({ number, hasLeft }) => (hasLeft ? [] : number)),
  );
  const parts = [...counts].map(([number, cells]) => ({
    number,
    cells,
    seat: seats.find((seat) => seat.number === number),
  }));
  return { board, authored, parts };
}
