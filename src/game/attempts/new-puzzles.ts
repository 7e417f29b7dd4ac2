// Where puzzles come from: fresh ones of a size that suits a chat, and each date's dailies.
import type { Daily } from "../../db/db.ts";
import { findDaily, storeDaily } from "../../db/queries/dailies.ts";
import { message } from "../../messages/message.ts";
import type { Kind, Level } from "../../puzzles/core/kind.ts";
import { levelOn } from "../../puzzles/daily.ts";
import { checkRequest, type PuzzleRequest, parseSize } from "../../puzzles/input/request.ts";
import { addDays } from "../../shared/dates.ts";
import { orRefuse, Refusal } from "../../shared/errors.ts";
import { type Size, square } from "../../shared/grid.ts";
import { shortHash } from "../../shared/ids.ts";
import { Queues } from "../../shared/queues.ts";
import type { Game } from "../game.ts";

export interface PuzzleChoice extends PuzzleRequest {
  readonly kind: Kind;
}

export function assertFitsInChat(kind: Kind, size: Size): void {
  const max = kind.sizes.longestInChat;
  if (Math.max(size.width, size.height) <= max) return;
  throw new Refusal(message("size.tooBigForChat", { size, max }));
}

export function choosePuzzle(kind: Kind, sizeText?: string, level?: Level): PuzzleChoice {
  const size = sizeText === undefined ? kind.sizes.usual : orRefuse(parseSize(sizeText));
  // The lower of the two limits is the one to name.
  if (kind.levelsAt(square(kind.sizes.longestInChat)).ok) assertFitsInChat(kind, size);
  return { kind, ...orRefuse(checkRequest(kind, size, level)) };
}

/** A puzzle that nobody can predict. */
export async function generatePuzzle(game: Game, askerId: string, { kind, size, level }: PuzzleChoice) {
  const seed = game.pools.newSeed(kind.name, askerId);
  return orRefuse(await game.pools.own.run(askerId, "generate", { kind: kind.name, size, level, seed }));
}

const DAYS_WITHOUT_REPEAT = 2000;
const TRIES_BEFORE_HALVING = 20;

const makers = new Queues();

/** That date's daily, made and stored at the first asking. */
export async function dailyFor(game: Game, kind: Kind, date: string): Promise<Daily> {
  // When a crowd asks at midnight, the first makes it and the rest find it.
  return (
    (await findDaily(game.db, kind.name, date)) ?? makers.run(kind.name, () => findOrMake(game, kind, date))
  );
}

async function findOrMake(game: Game, kind: Kind, date: string): Promise<Daily> {
  let daily = await findDaily(game.db, kind.name, date);
  // A small puzzle may have fewer solutions than there are days, and must then repeat one sooner.
  for (let tries = 0; !daily; tries++)
    daily = await tryToMake(
      game,
      kind,
      date,
      DAYS_WITHOUT_REPEAT >> Math.floor(tries / TRIES_BEFORE_HALVING),
    );
  return daily;
}

async function tryToMake(
  game: Game,
  kind: Kind,
  date: string,
  daysApart: number,
): Promise<Daily | undefined> {
  const level = levelOn(date);
  const seed = game.pools.newSeed(kind.name, date);
  const { code, solution } = orRefuse(
    await game.pools.own.run(date, "daily", { kind: kind.name, date, seed }),
  );
  const solutionHash = shortHash(JSON.stringify(solution.written));
  // Both ways, because the archive makes dailies out of order.
  const [first, last] = [addDays(date, -daysApart), addDays(date, daysApart)];
  return storeDaily(game.db, { kind: kind.name, date, level, code, solutionHash }, first, last);
}
