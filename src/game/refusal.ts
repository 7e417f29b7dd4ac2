import type { Result } from "../puzzles/core/result.ts";

/** A request that cannot be met, for a reason worth telling. Its message is plain text, fit to show. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

export function orRefuse<T>(result: Result<T>): T {
  if (!result.ok) throw new Refusal(result.error);
  return result.value;
}
