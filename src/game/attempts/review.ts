// The reasoning that a player is shown once their attempt is over.
import { LRUCache } from "lru-cache";
import { message } from "../../messages/message.ts";
import type { Step } from "../../puzzles/core/verdict.ts";
import { Refusal } from "../../shared/errors.ts";
import type { Game } from "../game.ts";
import { type AttemptState, poolFor } from "./state.ts";

/** Saves solving again at each turn of the page, and for each player of a daily. */
const solved = new LRUCache<string, readonly Step[]>({
  maxSize: 10_000,
  sizeCalculation: (steps) => steps.length + 20,
});

/** The steps that solve a finished attempt's puzzle. */
export async function reasoningOf(game: Game, { attempt }: AttemptState): Promise<readonly Step[]> {
  const { kind, code, options, playerId, outcome } = attempt;
  if (!outcome) throw new Refusal(message("review.notFinished"));
  const key = JSON.stringify([kind, code, options]);
  const steps =
    solved.get(key) ?? (await poolFor(game, attempt).run(playerId, "solve", { kind, code, options })).steps;
  solved.set(key, steps);
  return steps;
}
