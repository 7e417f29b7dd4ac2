// Deleting a player's data, and cancelling their board links.

import { markChampionDueFor } from "../../db/queries/champion-role.ts";
import { markDueFor } from "../../db/queries/live-messages.ts";
import { deletePlayer, findPlayer, lockPlayer } from "../../db/queries/players.ts";
import { reviseServersOf } from "../../db/queries/revisions.ts";
import { lockBoardsOf } from "../../db/queries/shared-boards.ts";
import { type Caller, inTransaction, withPlayerLock } from "../caller.ts";
import { publishOnCommit, TOPICS } from "../feed.ts";
import type { Game } from "../game.ts";
import { forfeitAllSeen } from "./forfeits.ts";
import { startLinkSeries } from "./links.ts";

/** Nothing but the cancellation is stored for someone who has not played. */
export function cancelLinks(game: Game, caller: Caller): Promise<void> {
  const { playerId } = caller;
  return inTransaction(game, caller, async (tx) => {
    if (await findPlayer(tx, playerId)) await lockPlayer(tx, playerId);
    await startLinkSeries(tx, playerId, game.clock.now());
  });
}

export function forgetPlayer(game: Game, caller: Caller): Promise<void> {
  const { playerId } = caller;
  return withPlayerLock(game, caller, async ({ tx, now }) => {
    await forfeitAllSeen(tx, playerId, now);
    await markChampionDueFor(tx, playerId, now);
    await startLinkSeries(tx, playerId, now);
    for (const id of await lockBoardsOf(tx, playerId)) publishOnCommit(tx, TOPICS.sharedBoard(id));
    await markDueFor(tx, playerId, now);
    await reviseServersOf(tx, [playerId]);
    await deletePlayer(tx, playerId);
    game.names.forget(playerId);
  });
}
