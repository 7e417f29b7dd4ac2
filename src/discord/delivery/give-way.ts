// Scheduled work shares a thread with players' taps, and they come first.
import { setTimeout as sleep } from "node:timers/promises";

/** Past this share of the time at work, taps begin to queue. */
const BUSY = 0.6;
const SAMPLE_MILLISECONDS = 250;
/** Short enough that posts still go out, however long the rush lasts. */
const PAUSE_MILLISECONDS = 100;

/** Gives a function that pauses if the process has been busy lately. It watches until `stopping` is aborted. */
export function givingWay(stopping: AbortSignal): () => Promise<void> {
  let mark = performance.eventLoopUtilization();
  let isBusy = false;
  const watch = setInterval(() => {
    isBusy = performance.eventLoopUtilization(mark).utilization > BUSY;
    mark = performance.eventLoopUtilization();
  }, SAMPLE_MILLISECONDS).unref();
  stopping.addEventListener("abort", () => clearInterval(watch));
  return async () => {
    if (isBusy) await sleep(PAUSE_MILLISECONDS);
  };
}
