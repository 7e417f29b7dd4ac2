// "Look here". It is stored, unlike a pointer, so that it reaches the pad and a page that has no socket.
import type { Seat } from "../../db/queries/shared-boards.ts";
import { message } from "../../messages/message.ts";
import { Refusal } from "../../shared/errors.ts";
import { type Cell, isInside } from "../../shared/grid.ts";
import type { AttemptRequest } from "../attempts/decision.ts";
import { elapsedSeconds } from "../attempts/history.ts";
import { assertNotFlooding } from "../attempts/moves.ts";
import type { AttemptState } from "../attempts/state.ts";
import type { Game } from "../game.ts";
import { takeTurn } from "./turns.ts";

/** In seconds. */
const SHOWS_FOR = 12;

export function callTo(game: Game, request: AttemptRequest, cell: Cell): Promise<AttemptState> {
  assertNotFlooding(game, request);
  return takeTurn(game, request, (state) => {
    if (!isInside(state.puzzle.size, cell)) throw new Refusal(message("web.badRequest"));
    return { columns: { screen: { ...state.attempt.screen, call: { cell, time: elapsedSeconds(state) } } } };
  });
}

/** The latest, while it lasts. `lapsesAt` is in the game's seconds. */
export function callOn(state: AttemptState): { seat: Seat; cell: Cell; lapsesAt: number } | undefined {
  const calls = (state.together?.seats ?? []).flatMap((seat) =>
    seat.call ? { seat, cell: seat.call.cell, lapsesAt: seat.call.time + SHOWS_FOR } : [],
  );
  const [latest] = calls.sort((a, b) => b.lapsesAt - a.lapsesAt);
  return latest && elapsedSeconds(state) < latest.lapsesAt ? latest : undefined;
}
