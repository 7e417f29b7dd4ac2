import type { Screen } from "../../db/documents.ts";
import { type Message, message } from "../../messages/message.ts";
import type { Move } from "../../puzzles/core/moves.ts";
import type { NumberedMove } from "../../puzzles/numbered-moves.ts";
import type { PaidHints } from "../../puzzles/paid-hints.ts";
import { Refusal } from "../../shared/errors.ts";
import type { Caller } from "../caller.ts";
import type { Game } from "../game.ts";
import { isCovered, mayPause } from "./clock.ts";
import type { AttemptRequest } from "./decision.ts";
import { bringsAnswer } from "./effort.ts";
import { addMove, addNumberedMoves } from "./history.ts";
import { type Opened, openedOf } from "./open.ts";
import { type AttemptState, withResult } from "./state.ts";
import { fetchState, updateProgress, updateUnderLock } from "./update.ts";

/** A front end's own part of the screen. The hints are the game's. */
export type PadScreen = Omit<Screen, keyof PaidHints>;

/** What a front end asks of an attempt. */
export interface Change {
  readonly move?: Move | undefined;
  /** The step that it takes back. */
  readonly undoes?: number;
  /** Whether the move was read from text. */
  readonly isTyped?: boolean;
  readonly screen?: PadScreen;
  readonly notice?: Message;
}

export function assertNotFlooding(game: Game, { playerId }: Caller): void {
  if (!game.admitsMove(playerId)) throw new Refusal(message("flood.slowDown"));
}

/** The board of a game that has been opened, to be shown to its player at once. It starts the clock. */
export async function uncover(
  game: Game,
  caller: Caller,
  { attempt, notice }: Pick<Opened, "attempt" | "notice">,
): Promise<AttemptState> {
  // A request's id is left for the change that it goes on to make.
  const request = { ...caller, attemptId: attempt.id, id: undefined };
  return { ...(await updateUnderLock(game, request, () => ({}))), notice };
}

/** As `readAttempt`, except that the grid stays covered for someone who is new to the puzzle. */
export async function visitAttempt(game: Game, request: AttemptRequest): Promise<AttemptState | Opened> {
  assertNotFlooding(game, request);
  const state = await fetchState(game, request);
  const { attempt, now } = state;
  if (attempt.outcome) return withResult(game, request, state);
  if (!isCovered(attempt)) return state;
  const opened = await openedOf(game.db, attempt, now);
  return opened.isNewcomer ? opened : uncover(game, request, opened);
}

/** Once the clock is running it takes no lock, so a page can ask often. */
export async function readAttempt(game: Game, request: AttemptRequest): Promise<AttemptState> {
  const found = await visitAttempt(game, request);
  return "board" in found && !found.attempt.pausedAt ? found : uncover(game, request, found);
}

/** Any other change to the game ends a pause too, on whichever screen it is made. */
export function setPaused(game: Game, request: AttemptRequest, isPaused: boolean): Promise<AttemptState> {
  assertNotFlooding(game, request);
  return updateUnderLock(game, request, ({ attempt, now }) => {
    if (!isPaused) return {};
    if (!mayPause(attempt, now)) throw new Refusal(message("attempt.cannotPause"));
    return { columns: { pausedAt: now } };
  });
}

/** For a front end that holds no board of its own: `decide` is shown the attempt, and must change nothing itself. */
export async function changeAttempt(
  game: Game,
  request: AttemptRequest,
  decide: (state: AttemptState) => Change,
): Promise<AttemptState> {
  assertNotFlooding(game, request);
  return updateProgress(game, request, (state) => {
    const { move, undoes, isTyped, screen = state.attempt.screen, notice } = decide(state);
    const { hint, nudgeOnly, told } = state.attempt.screen;
    const history = move === undefined ? undefined : addMove(state, move, undoes);
    const pasted = Boolean(isTyped && move && bringsAnswer(state.board, state.board.after([move])));
    return { columns: { ...history, pasted, screen: { ...screen, hint, nudgeOnly, told } }, notice };
  });
}

/** For a front end that does. Its moves take their places by time among any made elsewhere meanwhile. */
export async function playMoves(
  game: Game,
  request: AttemptRequest,
  { moves }: { readonly moves: readonly NumberedMove[] },
): Promise<AttemptState> {
  assertNotFlooding(game, request);
  return updateProgress(game, request, (state) => ({
    columns: { ...addNumberedMoves(state, moves), screen: { ...state.attempt.screen, tapped: undefined } },
  }));
}
