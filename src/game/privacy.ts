import { attemptsOf } from "../db/queries/attempts.ts";
import { deletePlayer } from "../db/queries/players.ts";
import { everythingAbout } from "../db/queries/privacy.ts";
import { earliestLiveDate } from "./calendar.ts";
import { forfeit } from "./forfeits.ts";
import type { Game } from "./game.ts";
import { takeTurn, type Visit } from "./visit.ts";

export async function exportPlayer({ db, clock }: Game, playerId: string): Promise<string> {
  return JSON.stringify(
    { playerId, exportedAt: clock.now(), ...(await everythingAbout(db, playerId)) },
    null,
    1,
  );
}

export function forgetPlayer(game: Game, visit: Visit): Promise<void> {
  const { playerId } = visit;
  return takeTurn(game, visit, async ({ tx, now }) => {
    for (const { kind, date } of await attemptsOf(tx, playerId)) {
      if (date && date >= earliestLiveDate(now)) await forfeit(tx, { playerId, kind, date });
    }
    await deletePlayer(tx, playerId);
  });
}
