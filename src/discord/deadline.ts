// Discord drops an interaction that has no response within 3 seconds.
import { setTimeout as sleep } from "node:timers/promises";
import type { Db } from "../db/db.ts";
import { ping } from "../db/queries/ping.ts";
import type { Responder } from "./responder.ts";

const WORRY_AFTER = 1100;
const PING_WAIT = 700;

export const APOLOGY =
  "Sorry, I couldn't do that just now. Your earlier moves and points are safe. Please try again in a moment.";

/**
 * Gives a function that watches one interaction, and in turn gives the function that stops watching.
 * Work that is merely slow is deferred. If the database is not answering, the player is told so instead.
 */
export function deadlineWatcher(db: Db): (respond: Responder) => () => void {
  let pinging: Promise<boolean> | undefined;
  const databaseAnswers = () => {
    pinging ??= ping(db).finally(() => {
      pinging = undefined;
    });
    return pinging;
  };

  return (respond) => {
    const timer = setTimeout(
      async () => {
        if (!respond.isUnanswered) return;
        const waited = sleep(PING_WAIT, false);
        const isMerelySlow = await Promise.race([databaseAnswers(), waited]);
        await waited;
        if (isMerelySlow) respond.defer();
        else if (respond.isUnanswered) respond.refuse(APOLOGY);
      },
      Math.max(0, WORRY_AFTER - respond.age),
    );
    return () => clearTimeout(timer);
  };
}
