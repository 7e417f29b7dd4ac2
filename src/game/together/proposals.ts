// Restart and Give up undo other people's work, so on a shared board they need a second player's yes.
import type { Proposal } from "../../db/documents.ts";
import { message } from "../../messages/message.ts";
import type { AttemptRequest, Decision } from "../attempts/decision.ts";
import { elapsedSeconds } from "../attempts/history.ts";
import { assertNotFlooding } from "../attempts/moves.ts";
import type { AttemptState } from "../attempts/state.ts";
import type { Game } from "../game.ts";
import { isPresent } from "./table.ts";
import { takeTurn } from "./turns.ts";

/** In seconds. */
const OPEN_FOR = 120;
const REFUSAL_SHOWS_FOR = 10;

/** The one to show, which may have just been refused. */
export function proposalOn(state: AttemptState): Proposal | undefined {
  const { board, seats = [] } = state.together ?? {};
  const proposal = board?.proposal;
  const stands = proposal && seats.some(({ number, hasLeft }) => number === proposal.seat && !hasLeft);
  return stands && elapsedSeconds(state) < proposal.lapsesAt ? proposal : undefined;
}

export function openProposalOn(state: AttemptState): Proposal | undefined {
  const proposal = proposalOn(state);
  return proposal?.refusedBy === undefined ? proposal : undefined;
}

export const hasCompany = ({ together, now }: AttemptState): boolean =>
  together?.seats.some((seat) => seat.number !== together.seat.number && isPresent(seat, now)) ?? false;

/**
 * What `carryOut` decides, if the player is alone or another has asked for the same. Otherwise it asks the others.
 * `answering` is the proposal that the player was shown. `carryOut` is told whose idea it was.
 */
export function withConsent<Columns>(
  state: AttemptState,
  { action, answering }: { action: Proposal["action"]; answering: number | undefined },
  carryOut: (proposer: number | undefined) => Decision<Columns>,
): Decision<Columns> {
  if (!state.together) return carryOut(undefined);
  const { board, seat } = state.together;
  const open = openProposalOn(state);
  const same = open?.action === action ? open : undefined;
  if (answering !== undefined && same?.id !== answering) return { notice: message("together.tooLate") };
  if (same && same.seat !== seat.number) return { ...carryOut(same.seat), proposal: null };
  if (!hasCompany(state)) return { ...carryOut(seat.number), proposal: null };
  return {
    proposal: same ?? {
      id: board.version,
      action,
      seat: seat.number,
      lapsesAt: elapsedSeconds(state) + OPEN_FOR,
    },
  };
}

/** Anyone's no ends a proposal. Its own maker's leaves no trace. */
export function sayNo(game: Game, request: AttemptRequest, answering: number): Promise<AttemptState> {
  assertNotFlooding(game, request);
  return takeTurn(game, request, (state) => {
    const [open, refusedBy] = [openProposalOn(state), state.attempt.seat];
    if (open?.id !== answering) return {};
    if (open.seat === refusedBy) return { proposal: null };
    return { proposal: { ...open, refusedBy, lapsesAt: elapsedSeconds(state) + REFUSAL_SHOWS_FOR } };
  });
}
