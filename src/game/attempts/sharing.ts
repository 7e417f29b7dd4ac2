// Notes where a result has been shared.
import type { Attempt } from "../../db/db.ts";
import { updateAttempt } from "../../db/queries/attempts.ts";
import { message } from "../../messages/message.ts";
import { Refusal } from "../../shared/errors.ts";
import { withPlayerLock } from "../caller.ts";
import type { Game } from "../game.ts";
import { assertMayShare } from "../moderation/sanctions.ts";
import type { AttemptRequest } from "./decision.ts";
import { assertNotFlooding } from "./moves.ts";
import { ownAttempt } from "./state.ts";

/** Each result can be shared once in a channel. */
export function share(game: Game, request: AttemptRequest, channelId: string): Promise<Attempt> {
  assertNotFlooding(game, request);
  return withPlayerLock(game, request, async ({ tx }) => {
    const attempt = await ownAttempt(tx, request, request.attemptId);
    const { sharedIn = [] } = attempt.screen;
    if (attempt.mode === "together") throw new Refusal(message("share.nowhere"));
    if (attempt.outcome !== "solved") throw new Refusal(message("share.notSolved"));
    await assertMayShare(tx, request.guildId, attempt);
    if (sharedIn.includes(channelId)) throw new Refusal(message("share.already"));
    return updateAttempt(tx, attempt, { screen: { sharedIn: [...sharedIn, channelId] } });
  });
}

/** For a share that did not arrive. */
export async function unshare(game: Game, request: AttemptRequest, channelId: string): Promise<void> {
  await withPlayerLock(game, request, async ({ tx }) => {
    const attempt = await ownAttempt(tx, request, request.attemptId);
    const sharedIn = attempt.screen.sharedIn?.filter((id) => id !== channelId);
    await updateAttempt(tx, attempt, { screen: { sharedIn } });
  });
}
