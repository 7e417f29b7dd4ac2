// An attempt is a puzzle's code and one player's moves. This turns the stored row into what a front end shows.
import type { Attempt, Db, Player } from "../../db/db.ts";
import { findAttempt } from "../../db/queries/attempts.ts";
import { entrantsOf } from "../../db/queries/races.ts";
import type { Seat, Table } from "../../db/queries/shared-boards.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import { type Message, message } from "../../messages/message.ts";
import type { Board, Hint } from "../../puzzles/core/board.ts";
import type { Kind, Options, Puzzle } from "../../puzzles/core/kind.ts";
import { hintToShow, type PaidHints } from "../../puzzles/paid-hints.ts";
import { orThrow, Refusal } from "../../shared/errors.ts";
import type { Caller } from "../caller.ts";
import { placeInChallenge } from "../challenges/times.ts";
import type { Game } from "../game.ts";
import { type Placed, placesOf } from "../races/place.ts";
import { type Moment, momentOf } from "./moment.ts";

export interface AttemptState {
  readonly attempt: Attempt;
  readonly kind: Kind;
  readonly puzzle: Puzzle;
  readonly board: Board;
  /** The hint that has been paid for, while it is still to be done. */
  readonly hint: Hint | undefined;
  readonly now: Date;
  readonly textBoards: boolean;
  /** Once it is finished. */
  readonly moment?: Moment;
  /** Where a solved challenge stands on its own board. */
  readonly challengePlace?: Message | undefined;
  /** Everyone in its race, once it is finished. */
  readonly race?: readonly Placed[];
  /** Where the attempt is a seat at a shared board. */
  readonly together?: (Table & { readonly seat: Seat }) | undefined;
  /** About what has just happened. */
  readonly notice?: Message;
}

export const puzzleOf = ({
  kind,
  code,
  options,
}: {
  kind: string;
  code: string;
  options?: Options;
}): Puzzle => orThrow(kindNamed(kind).decode(code, options));

/** Whether its puzzle may have come from a player, and so may be slow to solve. */
export const isFromOutside = ({ mode }: Pick<Attempt, "mode">): boolean =>
  mode === "loaded" || mode === "challenge";

export const poolFor = ({ pools }: Game, attempt: Attempt) =>
  isFromOutside(attempt) ? pools.outside : pools.own;

export const paidHintsIn = ({ screen: { hint, nudgeOnly, told } }: Attempt): PaidHints => ({
  hint,
  nudgeOnly,
  told,
});

export function attemptState(
  attempt: Attempt,
  { textBoards }: Pick<Player, "textBoards">,
  now: Date,
  puzzle = puzzleOf(attempt),
): AttemptState {
  const { tapped } = attempt.screen;
  const board = puzzle.board(attempt.moves, tapped);
  return {
    attempt,
    kind: kindNamed(attempt.kind),
    puzzle,
    board,
    hint: hintToShow(board, attempt.screen.hint),
    now,
    textBoards,
  };
}

/**
 * Adds what a finished game's result says. It may sort a large table, so call it outside a transaction: a solve
 * holds the row of the server's post, for which everyone else's solve waits.
 */
export async function withResult({ db }: Game, caller: Caller, bare: AttemptState): Promise<AttemptState> {
  const { attempt, puzzle, now } = bare;
  if (!attempt.outcome || bare.together) return bare;
  const state = { ...bare, moment: await momentOf(db, caller.guildId, attempt, puzzle.size, now) };
  if (attempt.challengeId) return { ...state, challengePlace: await placeInChallenge(db, attempt, now) };
  if (attempt.raceId) return { ...state, race: placesOf(await entrantsOf(db, attempt.raceId), now) };
  return state;
}

export function assertOwn(caller: Caller, ownerId: string | undefined): asserts ownerId is string {
  if (!ownerId) throw new Refusal(message("attempt.gone"));
  if (ownerId !== caller.playerId) throw new Refusal(message("attempt.notYours"));
}

export async function ownAttempt(db: Db, caller: Caller, id: string): Promise<Attempt> {
  const attempt = await findAttempt(db, id);
  assertOwn(caller, attempt?.playerId);
  return attempt;
}
