// The most that one player can have the bot store. Each check runs under their lock, before one more is added, and
// drops at most one: what an earlier release let them store beyond the limit stays until it expires.
import type { Attempt, Db, PastedCode } from "../../db/db.ts";
import {
  countGames,
  countPastedCodes,
  countRaces,
  dropOldestPastedCode,
  dropSpareGame,
} from "../../db/queries/holdings.ts";
import { findPastedCode } from "../../db/queries/pasted-codes.ts";
import { message } from "../../messages/message.ts";
import { Refusal } from "../../shared/errors.ts";

/** Of each sort. All of them expire after 30 days, so it takes 34 a day to get there. */
const MAX_HELD = 1000;

/** Nobody else sees these, and a practice puzzle's points are kept apart from it. */
const PRIVATE_MODES: readonly Attempt["mode"][] = ["practice", "loaded"];

/** The calendar limits dailies, and a race's games are counted as it is joined. */
export async function makeRoomForGame(tx: Db, playerId: string, mode: Attempt["mode"]): Promise<void> {
  if (mode === "challenge" && (await countGames(tx, playerId, [mode])) >= MAX_HELD)
    throw new Refusal(message("held.challenges", { max: MAX_HELD }));
  if (mode === "together" && (await countGames(tx, playerId, [mode])) >= MAX_HELD)
    throw new Refusal(message("held.seats", { max: MAX_HELD }));
  if (!PRIVATE_MODES.includes(mode) || (await countGames(tx, playerId, PRIVATE_MODES)) < MAX_HELD) return;
  if (!(await dropSpareGame(tx, playerId, PRIVATE_MODES)))
    throw new Refusal(message("held.games", { max: MAX_HELD }));
}

export async function makeRoomForCode(tx: Db, { id, playerId }: PastedCode): Promise<void> {
  if ((await countPastedCodes(tx, playerId)) >= MAX_HELD && !(await findPastedCode(tx, id)))
    await dropOldestPastedCode(tx, playerId);
}

/** Other players have places in a race, so none is dropped. */
export async function assertRoomForRace(tx: Db, playerId: string): Promise<void> {
  if ((await countRaces(tx, playerId)) >= MAX_HELD)
    throw new Refusal(message("held.races", { max: MAX_HELD }));
}
