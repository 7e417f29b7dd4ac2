// Sells hints. One has two stages for one price.
import { message } from "../../messages/message.ts";
import { askForHint, hintToShow, type PaidHints } from "../../puzzles/paid-hints.ts";
import type { Cell } from "../../shared/grid.ts";
import { shortHash } from "../../shared/ids.ts";
import type { Game } from "../game.ts";
import type { AttemptRequest } from "./decision.ts";
import { hintRecord } from "./history.ts";
import { assertNotFlooding, type PadScreen, readAttempt } from "./moves.ts";
import { type AttemptState, paidHintsIn, poolFor } from "./state.ts";
import { updateProgress } from "./update.ts";

/** Lets a front end bring a hint's cells into view. */
type ScreenFor = (state: AttemptState, cells: readonly Cell[]) => PadScreen;

const asItIs: ScreenFor = ({ attempt }) => attempt.screen;

export const hintIsPaidFor = ({ attempt, board }: AttemptState): boolean =>
  attempt.hints.some((record) => record.startsWith(shortHash(board.position)));

function screenWith(state: AttemptState, paid: PaidHints, screenFor: ScreenFor) {
  const shown = hintToShow(state.board, paid.hint);
  const cells = (paid.nudgeOnly ? shown?.nudge : shown)?.cells ?? [];
  return { ...screenFor(state, cells), ...paid };
}

export async function giveHint(
  game: Game,
  request: AttemptRequest,
  screenFor = asItIs,
): Promise<AttemptState> {
  const asked = await readAttempt(game, request);
  if (asked.attempt.outcome) return asked;
  const { kind, code, options, moves } = asked.attempt;
  const fresh = await poolFor(game, asked.attempt).run(request.playerId, "hint", {
    kind,
    code,
    options,
    moves,
  });
  return updateProgress(game, request, (state) => {
    const { attempt, board } = state;
    if (asked.board.position !== board.position) return { notice: message("hint.boardChanged") };
    const { paid, isNews, notice } = askForHint(board, paidHintsIn(attempt), fresh);
    const hints = isNews && !hintIsPaidFor(state) ? [...attempt.hints, hintRecord(state)] : attempt.hints;
    return { columns: { hints, screen: screenWith(state, paid, screenFor) }, notice };
  });
}

/** The second stage of the hint on show. It never buys another, however late or often it is pressed. */
export async function revealHint(
  game: Game,
  request: AttemptRequest,
  screenFor = asItIs,
): Promise<AttemptState> {
  assertNotFlooding(game, request);
  return updateProgress(game, request, (state) => ({
    columns: { screen: screenWith(state, { ...paidHintsIn(state.attempt), nudgeOnly: false }, screenFor) },
  }));
}
