// What a page is told of the others at a shared board. It gives their names, and never an id.
import * as games from "../../game/index.ts";
import type { Launch, Together } from "../protocol.ts";
import type { Bearer } from "./tokens.ts";

const nameAt = ({ name }: games.Seat) => name?.replace(/\p{Bidi_Control}/gu, "");

export function togetherOf(state: games.AttemptState): Together | undefined {
  if (!state.together) return undefined;
  const { board, seats, seat } = state.together;
  const call = games.callOn(state);
  return {
    version: board.version,
    seat: seat.number,
    players: seats.map((each) => ({
      seat: each.number,
      name: nameAt(each),
      hasLeft: each.hasLeft,
      isPresent: games.isPresent(each, state.now),
    })),
    proposal: games.proposalOn(state),
    call: call && { ...call, seat: call.seat.number },
    hasNext: board.nextId !== null,
  };
}

export async function offerOf(game: games.Game, bearer: Bearer): Promise<Launch["offer"]> {
  const table = await games.offerTo(game, bearer);
  if (!table) return undefined;
  const { board, seats } = table;
  const others = seats.filter(({ hasLeft, playerId }) => !hasLeft && playerId !== bearer.playerId);
  const players = others.map((seat) => ({ seat: seat.number, name: nameAt(seat) }));
  return players.length > 0
    ? { board: board.id, kind: board.kind, size: games.puzzleOf(board).size, players }
    : undefined;
}
