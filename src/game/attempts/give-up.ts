import type { Game } from "../game.ts";
import { addMoveTo } from "./history.ts";
import { assertNotFlooding } from "./moves.ts";
import { type AttemptState, ownAttempt, poolFor } from "./state.ts";
import { type AttemptRequest, updateUnderLock } from "./update.ts";

/** The solution is shown by one last move, so that the player's own are kept. */
export async function giveUp(game: Game, request: AttemptRequest): Promise<AttemptState> {
  assertNotFlooding(game, request);
  const asked = await ownAttempt(game.db, request, request.attemptId);
  const { kind, code, options } = asked;
  const verdict = await poolFor(game, asked).run(request.playerId, "solve", { kind, code, options });
  return updateUnderLock(game, request, (state) => {
    const shown = "solution" in verdict ? addMoveTo(state, [verdict.solution.move]) : undefined;
    return { columns: { ...shown, screen: {}, moveSteps: [], outcome: "gave up", finishedAt: state.now } };
  });
}
