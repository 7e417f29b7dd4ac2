// Scheduled work shares a thread with players' taps, and they come first.
import { setTimeout as sleep } from "node:timers/promises";

/** Past this share of the time at work, taps begin to queue. */
const BUSY = 0.75;
const SAMPLE_MILLISECONDS = 250;
/** Short enough that posts still go out, ten a second, however long the rush lasts. */
const PAUSE_MILLISECONDS = 100;

/** Gives a function that pauses if the process has been busy lately. */
export function givingWay(): () => Promise<void> {
  let mark = performance.eventLoopUtilization();
  let isBusy = false;
  return async () => {
    const { active, idle, utilization } = performance.eventLoopUtilization(mark);
    if (active + idle >= SAMPLE_MILLISECONDS) {
      isBusy = utilization > BUSY;
      mark = performance.eventLoopUtilization();
    }
    if (isBusy) await sleep(PAUSE_MILLISECONDS);
  };
}
