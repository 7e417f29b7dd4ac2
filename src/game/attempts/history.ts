// An attempt's history as its row holds it, and the ways to add to it.
import type { Attempt } from "../../db/db.ts";
import { folded } from "../../puzzles/authors.ts";
import type { Move } from "../../puzzles/core/moves.ts";
import {
  asStored,
  type History,
  historyOf,
  OWNER,
  playedMove,
  type StoredHistory,
} from "../../puzzles/history.ts";
import { type NumberedMove, type Receipt, receiveMoves, toTenth } from "../../puzzles/numbered-moves.ts";
import { moveToUndo, nextSteps } from "../../puzzles/undo.ts";
import { orRefuse, orThrow } from "../../shared/errors.ts";
import { shortHash } from "../../shared/ids.ts";
import { secondsOpen } from "../scoring/points.ts";
import type { AttemptState } from "./state.ts";

/** Past either limit the earlier moves are folded up, so that a game can go on for ever at a bounded cost. */
const MAX_MOVES = 2000;
const MAX_CHARACTERS = 100_000;
/** In seconds: how far behind the server's a page's clock may run. */
const CLOCK_SLACK = 1;
/** As much as the column can hold, which is nearly seven years. */
const MAX_TENTHS = 2 ** 31 - 1;

export const historyIn = ({ moves, moveTimes, moveSteps, moveAuthors }: StoredHistory): History =>
  historyOf({ moves, moveTimes: moveTimes.map((tenths) => tenths / 10), moveSteps, moveAuthors });

function columnsOf(history: History): StoredHistory {
  const stored = asStored(history);
  return {
    ...stored,
    moveTimes: stored.moveTimes.map((time) => Math.min(MAX_TENTHS, Math.round(time * 10))),
  };
}

export const elapsedSeconds = ({ attempt, now }: Pick<AttemptState, "attempt" | "now">): number =>
  secondsOpen({ firstOpenedAt: attempt.firstOpenedAt, finishedAt: attempt.pausedAt ?? now }) ?? 0;

/** A paid hint is stored as the hash of its position, and then the time at which it was bought. */
export const hintRecord = (state: AttemptState): string =>
  `${shortHash(state.board.position)} ${toTenth(elapsedSeconds(state))}`;

/** The places of the moves that came next after a hint. */
export function movesAfterHints({ attempt, puzzle }: Pick<AttemptState, "attempt" | "puzzle">): number[] {
  const unplaced = new Map(
    attempt.hints.map((record) => record.split(" ")).map(([hash, time = 0]) => [hash, Number(time)]),
  );
  const places: number[] = [];
  let board = puzzle.board();
  for (const [place, { move, time }] of historyIn(attempt).entries()) {
    if (unplaced.size === 0) break;
    const hash = shortHash(board.position);
    if (time >= (unplaced.get(hash) ?? 0) - CLOCK_SLACK && unplaced.delete(hash)) places.push(place);
    board = board.after([move]);
  }
  return places;
}

function withRoom({ attempt, puzzle }: AttemptState): History {
  const history = historyIn(attempt);
  const fits = history.length < MAX_MOVES && attempt.moves.join("").length < MAX_CHARACTERS;
  return fits ? history : folded(puzzle, history);
}

/** Made now, as a step by itself unless it `undoes` one. It refuses what is no move. */
export function addMove(
  state: AttemptState,
  move: Move,
  undoes?: number,
  author = state.attempt.seat,
): StoredHistory {
  orRefuse(state.board.play(move));
  const history = withRoom(state);
  const time = Math.max(toTenth(elapsedSeconds(state)), history.at(-1)?.time ?? 0);
  return columnsOf([...history, playedMove(move, time, undoes ? -undoes : history.length + 1, author)]);
}

/** Adds the one move that leads to the position which `target` gives from the start. */
export function addMoveTo(
  state: AttemptState,
  target: readonly Move[],
  author?: number,
): StoredHistory | undefined {
  const move = orThrow(state.board.moveTo(target));
  return move ? addMove(state, move, undefined, author) : undefined;
}

export const canUndo = (attempt: Attempt): boolean =>
  nextSteps(historyIn(attempt), attempt.seat ?? OWNER).toUndo !== undefined;

/** The move that takes back the player's latest step, on whichever screen it was made. */
export function nextUndo({ attempt, puzzle }: AttemptState): { move: Move; undoes: number } | undefined {
  const history = historyIn(attempt);
  const { toUndo } = nextSteps(history, attempt.seat ?? OWNER);
  return toUndo === undefined
    ? undefined
    : { move: moveToUndo(puzzle, history, [toUndo], attempt.seat), undoes: toUndo };
}

export const receiptsIn = ({ lastMoveIds }: Attempt): Receipt[] =>
  lastMoveIds.map((id) => {
    const [page = "", number, time = 0] = id.split(":");
    return [page, Number(number), Number(time)];
  });

/** A page's moves. It refuses them all if one is no move. */
export function addNumberedMoves(state: AttemptState, batch: readonly NumberedMove[]) {
  const held = { history: withRoom(state), receipts: receiptsIn(state.attempt), author: state.attempt.seat };
  const { history, receipts } = orRefuse(receiveMoves(state.puzzle, held, batch, elapsedSeconds(state)));
  return { ...columnsOf(history), lastMoveIds: receipts.map((receipt) => receipt.join(":")) };
}
