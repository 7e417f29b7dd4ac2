// Reads and changes a shared board as one of its seats. The board is laid over the seat's own attempt, so that
// moves, hints, the pad and the page treat it as any other game.
import type { Attempt, SharedBoard } from "../../db/db.ts";
import { findSeated, findTable, finishSeats, saveTurn, type Table } from "../../db/queries/shared-boards.ts";
import { message } from "../../messages/message.ts";
import { OWNER } from "../../puzzles/history.ts";
import { Refusal } from "../../shared/errors.ts";
import { type AttemptRequest, type Decide, decided, isRepeat } from "../attempts/decision.ts";
import { type AttemptState, assertOwn, attemptState, paidHintsIn } from "../attempts/state.ts";
import { inTransaction } from "../caller.ts";
import { TOPICS } from "../feed.ts";
import type { Game } from "../game.ts";

/** Each failure is someone else's success, so a full table needs twelve at worst. */
const MAX_TRIES = 40;

/** It refuses whoever has no seat there, or has left it. */
function laidOver(own: Attempt, table: Table): Pick<AttemptState, "attempt" | "together"> {
  const seat = table.seats.find(({ attemptId }) => attemptId === own.id);
  if (!seat) throw new Refusal(message("attempt.gone"));
  const { moves, moveTimes, moveSteps, moveAuthors, hints, hint, startedAt, outcome, finishedAt } =
    table.board;
  if (seat.hasLeft && !outcome) throw new Refusal(message("together.hasLeft"));
  const attempt = {
    ...own,
    ...{ moves, moveTimes, moveSteps, moveAuthors, hints, outcome, finishedAt },
    seat: seat.number,
    lastMoveIds: seat.lastMoveIds,
    screen: { ...own.screen, hint: hint.hint, nudgeOnly: hint.nudgeOnly, told: hint.told },
    // There is one clock, though a newcomer is still given the rules first.
    firstOpenedAt: own.firstOpenedAt || outcome ? startedAt : null,
  };
  return { attempt, together: { board: table.board, seats: table.seats, seat } };
}

export async function fetchSeat({ db, clock }: Game, request: AttemptRequest) {
  const row = await findSeated(db, request.attemptId);
  assertOwn(request, row?.attempt.playerId);
  const { attempt, together } = laidOver(row.attempt, row);
  return { row, state: { ...attemptState(attempt, row, clock.now()), together } };
}

/** Reads the board once for all who are watching it. What it gives brings any seat's earlier state up to date. */
export async function readForWatchers(
  { db, clock }: Game,
  boardId: string,
): Promise<(earlier: AttemptState) => AttemptState> {
  const table = await findTable(db, boardId);
  let common: AttemptState | undefined;
  return (earlier) => {
    if (!table) throw new Refusal(message("attempt.gone"));
    const own = laidOver(earlier.attempt, table);
    common ??= attemptState(own.attempt, earlier, clock.now(), earlier.puzzle);
    return { ...common, ...own };
  };
}

function boardAfter(board: SharedBoard, { attempt, now, ...after }: AttemptState): SharedBoard {
  const { moves, moveTimes, moveSteps, moveAuthors = moves.map(() => OWNER), hints } = attempt;
  const outcome = attempt.outcome ?? (after.board.solved ? "solved" : null);
  return {
    ...board,
    ...{ moves, moveTimes, moveSteps, moveAuthors, hints, hint: paidHintsIn(attempt) },
    version: board.version + 1,
    startedAt: attempt.firstOpenedAt,
    ...(outcome && { outcome, finishedAt: now, hint: {}, proposal: null }),
  };
}

/** Stores what `decide` makes of the board, on condition that nobody else has changed it meanwhile. It takes no lock. */
export async function takeTurn(game: Game, request: AttemptRequest, decide: Decide): Promise<AttemptState> {
  const { db, clock, feed, events } = game;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const { row, state } = await fetchSeat(game, request);
    if (state.attempt.outcome || isRepeat(state.attempt, request)) return state;
    const { now } = state;
    const started = { ...state, attempt: { ...state.attempt, firstOpenedAt: row.board.startedAt ?? now } };
    const { after, notice, proposal = row.board.proposal } = decided(started, request, decide);

    const board = boardAfter({ ...row.board, proposal }, after);
    const { hint: _hint, nudgeOnly: _nudgeOnly, told: _told, ...screen } = after.attempt.screen;
    const own = {
      ...after.attempt,
      screen: board.outcome ? {} : screen,
      firstOpenedAt: row.attempt.firstOpenedAt ?? now,
    };
    request.signal?.throwIfAborted();
    const isSaved = board.outcome
      ? await inTransaction(game, request, async (tx) => {
          const isFirst = await saveTurn(tx, clock, board, own, row.board.version);
          if (isFirst) await finishSeats(tx, board);
          return isFirst;
        })
      : await saveTurn(db, clock, board, own, row.board.version);
    if (!isSaved) continue;

    feed.publish(TOPICS.sharedBoard(board.id));
    events.emit("sharedBoardChanged", board);
    const { lastMoveIds } = own;
    const seats = row.seats.map((seat) =>
      seat.attemptId === own.id
        ? { ...seat, lastMoveIds, touchedAt: now, call: own.screen.call ?? null }
        : seat,
    );
    const stored = laidOver(own, { board, seats });
    return { ...after, ...stored, notice, ...(board.outcome && { hint: undefined }) };
  }
  throw new Refusal(message("pool.busy"));
}
