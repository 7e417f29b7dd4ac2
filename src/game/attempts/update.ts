// Stores a change to an attempt. Most take one statement; a solve, or a clash with another writer, takes the lock.
import { LRUCache } from "lru-cache";
import { type Attempt, oncePerDatabase } from "../../db/db.ts";
import {
  findAttemptWithPlayer,
  lockAttempt,
  type Progress,
  saveProgress,
  updateAttempt,
} from "../../db/queries/attempts.ts";
import { Refusal } from "../../shared/errors.ts";
import { inTransaction, playerTransactionIn } from "../caller.ts";
import type { Game } from "../game.ts";
import { hasWanderedOff, notePlaying } from "../guilds/playing-now.ts";
import { recordSolve } from "../scoring/results.ts";
import { fetchSeat, takeTurn } from "../together/turns.ts";
import { isCovered, startClock } from "./clock.ts";
import { type AttemptRequest, type Decide, decided, isRepeat } from "./decision.ts";
import { type AttemptState, assertOwn, attemptState, withResult } from "./state.ts";

const MAX_ATTEMPTS_REMEMBERED = 1000;

/** Attempts in play, by id, with their rows' versions. It only saves reads: the database checks every write. */
const lastSeenIn = oncePerDatabase(
  () => new LRUCache<string, { state: AttemptState; version: string }>({ max: MAX_ATTEMPTS_REMEMBERED }),
);

const isKnownSeat = ({ db }: Game, { attemptId }: AttemptRequest): boolean =>
  lastSeenIn(db).get(attemptId)?.state.attempt.mode === "together";

/** Stores what `decide` makes of the attempt as it stands, and scores it if that solves it. */
export async function updateUnderLock(
  game: Game,
  request: AttemptRequest,
  decide: Decide,
): Promise<AttemptState> {
  if (isKnownSeat(game, request)) return takeTurn(game, request, decide);
  lastSeenIn(game.db).delete(request.attemptId);
  const state = await inTransaction(game, request, async (tx) => {
    const row = await lockAttempt(tx, request.attemptId);
    assertOwn(request, row?.player.id);
    if (row.attempt.mode === "together") return undefined;
    const { player } = row;
    const now = game.clock.now();
    if (row.attempt.outcome) return attemptState(row.attempt, player, now);

    const attempt = await startClock(tx, row.attempt, now);
    const before = attemptState(attempt, player, now);
    if (isRepeat(attempt, request)) return before;
    const { changes, notice, after } = decided(before, request, decide);
    if (!after.board.solved || after.attempt.outcome) {
      await updateAttempt(tx, attempt, changes);
      await notePlaying(tx, attempt, now);
      return { ...after, notice };
    }
    const locked = await playerTransactionIn(tx, request, player, now);
    return attemptState(await recordSolve(locked, attempt, changes, after.board), player, now, after.puzzle);
  });
  if (!state) return takeTurn(game, request, decide);
  game.events.emit("attemptChanged", state.attempt);
  return withResult(game, request, state);
}

/** The attempt as the database has it now. It is remembered, so that the next change need not read it again. */
async function fetchAttempt(game: Game, request: AttemptRequest) {
  const row = await findAttemptWithPlayer(game.db, request.attemptId);
  assertOwn(request, row?.player.id);
  const { attempt, player, version } = row;
  const seen = { state: attemptState(attempt, player, game.clock.now()), version };
  if (!attempt.outcome) lastSeenIn(game.db).set(attempt.id, seen);
  return seen;
}

/** As `fetchAttempt`, with a shared board laid over a seat at it. */
export async function fetchState(game: Game, request: AttemptRequest): Promise<AttemptState> {
  const own = isKnownSeat(game, request) ? undefined : (await fetchAttempt(game, request)).state;
  return own && own.attempt.mode !== "together" ? own : (await fetchSeat(game, request)).state;
}

/**
 * Decides on the attempt as this process last saw it, and writes on condition that the row is still the same.
 * Anything else that it might conclude could rest on a stale copy, so then it gives nothing.
 */
async function updateIfUnchanged(
  game: Game,
  request: AttemptRequest,
  decide: Decide<Partial<Progress>>,
): Promise<AttemptState | undefined> {
  const { state, version } =
    lastSeenIn(game.db).get(request.attemptId) ?? (await fetchAttempt(game, request));
  assertOwn(request, state.attempt.playerId);
  if (state.attempt.mode === "together" || state.attempt.pausedAt) return undefined;
  if (state.attempt.outcome || isCovered(state.attempt) || isRepeat(state.attempt, request)) return undefined;
  const now = game.clock.now();
  if (hasWanderedOff(state.attempt, now)) return undefined;
  const { after, notice } = decided({ ...state, now }, request, decide);
  if (after.board.solved) return undefined;

  request.signal?.throwIfAborted();
  const saved = await saveProgress(game.db, game.clock, after.attempt, version);
  if (!saved) return undefined;
  const stored = { ...after, textBoards: saved.textBoards };
  lastSeenIn(game.db).set(request.attemptId, { state: stored, version: saved.version });
  game.events.emit("attemptChanged", stored.attempt);
  return { ...stored, notice };
}

/** As `updateUnderLock`, for a change that leaves the outcome to the board. */
export async function updateProgress(
  game: Game,
  request: AttemptRequest,
  decide: Decide<Partial<Progress & Pick<Attempt, "pasted">>>,
): Promise<AttemptState> {
  const updated = await updateIfUnchanged(game, request, decide).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
  });
  return updated ?? updateUnderLock(game, request, decide);
}
