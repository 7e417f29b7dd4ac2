import { NOBODY } from "../../puzzles/history.ts";
import type { Game } from "../game.ts";
import { withConsent } from "../together/proposals.ts";
import type { AttemptRequest } from "./decision.ts";
import { addMoveTo } from "./history.ts";
import { assertNotFlooding } from "./moves.ts";
import { type AttemptState, ownAttempt, poolFor } from "./state.ts";
import { updateUnderLock } from "./update.ts";

/** The solution is shown by one last move, so that the player's own are kept. */
export async function giveUp(game: Game, request: AttemptRequest, answering?: number): Promise<AttemptState> {
  assertNotFlooding(game, request);
  const asked = await ownAttempt(game.db, request, request.attemptId);
  const { kind, code, options } = asked;
  const verdict = await poolFor(game, asked).run(request.playerId, "solve", { kind, code, options });
  return updateUnderLock(game, request, (state) =>
    withConsent(state, { action: "give up", answering }, () => {
      const { together, now } = state;
      const shown =
        "solution" in verdict ? addMoveTo(state, [verdict.solution.move], together && NOBODY) : undefined;
      // Only a shared board still needs its steps, to tell whose marks stood.
      return {
        columns: {
          ...shown,
          ...(!together && { moveSteps: [] }),
          screen: {},
          outcome: "gave up",
          finishedAt: now,
        },
      };
    }),
  );
}
