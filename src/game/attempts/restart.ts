import { message } from "../../messages/message.ts";
import type { Game } from "../game.ts";
import { withConsent } from "../together/proposals.ts";
import type { AttemptRequest } from "./decision.ts";
import { addMoveTo } from "./history.ts";
import { assertNotFlooding } from "./moves.ts";
import type { AttemptState } from "./state.ts";
import { updateProgress } from "./update.ts";

/** It is a move like any other, which Undo takes back. */
export function restart(game: Game, request: AttemptRequest, answering?: number): Promise<AttemptState> {
  assertNotFlooding(game, request);
  return updateProgress(game, request, (state) =>
    withConsent(state, { action: "restart", answering }, (proposer) => {
      const history = addMoveTo(state, [], proposer);
      return {
        columns: { ...history, screen: { ...state.attempt.screen, tapped: undefined } },
        notice: history && proposer === state.attempt.seat ? message("pad.restarted") : undefined,
      };
    }),
  );
}
