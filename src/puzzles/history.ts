// A game's one history: who made each move, when, and as part of which step. The server and the page both keep it here.

import { ok, orThrow, type Result } from "../shared/errors.ts";
import type { Board } from "./core/board.ts";
import type { Puzzle } from "./core/kind.ts";
import type { Move } from "./core/moves.ts";

export interface PlayedMove {
  readonly move: Move;
  /** When the hand moved, in seconds from first opening. */
  readonly time: number;
  /** Their seat at the board, whichever screen they used. */
  readonly author: number;
  /** Shared by the moves that one Undo takes back, such as those of a drag, and by the moves that undo and redo them. */
  readonly step: number;
  readonly undoes: boolean;
}

/** In order of time, so where two hands have touched one cell or one path, the later wins. */
export type History = readonly PlayedMove[];

/** The seat of a game's own player. */
export const OWNER = 0;
/** The author of a solution that is shown on a shared board. */
export const NOBODY = -1;

export const movesIn = (history: History): Move[] => history.map(({ move }) => move);

/** A history as it is stored and sent. A step's number is negative where it is undone. */
export interface StoredHistory {
  readonly moves: Move[];
  readonly moveTimes: number[];
  readonly moveSteps: number[];
  /** Left out where all are the owner's. */
  readonly moveAuthors?: number[] | undefined;
}

export const playedMove = (move: Move, time: number, signedStep: number, author = OWNER): PlayedMove => ({
  move,
  time,
  author,
  step: Math.abs(signedStep),
  undoes: signedStep < 0,
});

/** A move with no step is a step by itself. */
export const historyOf = ({ moves, moveTimes, moveSteps, moveAuthors }: StoredHistory): History =>
  moves.map((move, index) =>
    playedMove(move, moveTimes[index] ?? 0, moveSteps[index] ?? index + 1, moveAuthors?.[index]),
  );

export const asStored = (history: History): StoredHistory => ({
  moves: movesIn(history),
  moveTimes: history.map(({ time }) => time),
  moveSteps: history.map(({ step, undoes }) => (undoes ? -step : step)),
  moveAuthors: history.some(({ author }) => author !== OWNER)
    ? history.map(({ author }) => author)
    : undefined,
});

/** Moves made one after another on one screen. The first means the same on any board, and the rest follow from it. */
export type Stroke = readonly (PlayedMove & {
  /** For a move, such as an Undo, that depends on all that came before it. */
  readonly workOut?: (earlier: History) => PlayedMove;
})[];

const endOf = (stroke: Stroke): number => stroke.at(-1)?.time ?? 0;

/**
 * Puts each stroke at its place in time, however late it has come. The history ends at a move that solves the
 * puzzle, unless someone else has moved since. It fails if a stroke holds something that is no move.
 */
export function withStrokes(puzzle: Puzzle, history: History, strokes: readonly Stroke[]): Result<History> {
  const merged: PlayedMove[] = [];
  let board = puzzle.board();
  let kept = 0;

  const add = (played: PlayedMove, move = played.move) =>
    merged.push({ ...played, move, time: Math.max(played.time, merged.at(-1)?.time ?? 0) });

  function keepUntil(time: number): Move[] {
    const from = merged.length;
    for (let next = history[kept]; next && next.time <= time; next = history[++kept]) {
      // A stroke has come before it, so its path must be joined to that one's.
      const isParted = board.pathMove && merged.length === from && from > kept;
      add(next, isParted ? wayBetween(board, puzzle.board(movesIn(history.slice(0, kept + 1)))) : next.move);
    }
    return movesIn(merged.slice(from));
  }

  for (const stroke of strokes.toSorted((a, b) => endOf(a) - endOf(b))) {
    board = board.after(keepUntil(endOf(stroke)));
    const isOver = () =>
      board.solved && history.slice(kept).every(({ author }) => author === stroke[0]?.author);
    for (const sent of stroke) {
      if (isOver()) break;
      const played = sent.workOut?.(merged) ?? sent;
      const next = board.play(played.move);
      if (!next.ok) return next;
      add(played, wayBetween(board, next.value));
      board = next.value;
    }
    if (isOver()) return ok(merged);
  }
  keepUntil(Number.POSITIVE_INFINITY);
  return ok(merged);
}

/** A path is kept as the way from each position to the next, which is far shorter than the whole of it. */
const wayBetween = (from: Board, to: Board): Move | undefined =>
  to.pathMove && (orThrow(from.moveTo([to.pathMove()])) ?? "");
