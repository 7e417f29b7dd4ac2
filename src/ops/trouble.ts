import { DatabaseProblem } from "../db/problem.ts";
import { Refusal } from "../game/refusal.ts";
import { describeError, scrub } from "./redact.ts";

export const isForeseen = (error: unknown): error is Error =>
  error instanceof Refusal || error instanceof DatabaseProblem;

/** An error in words for the operator: the advice if it was foreseen, else its chain of causes. */
export function troubleText(error: unknown, secrets: readonly string[]): string {
  if (isForeseen(error)) return scrub(error.message, secrets);
  const messages = [];
  for (
    let link: ReturnType<typeof describeError> | undefined = describeError(error);
    link;
    link = link.cause
  ) {
    messages.push(link.message.replace(/\s+/g, " "));
  }
  return scrub(messages.join(": "), secrets);
}
