// When a page talks to the server: soon after a move, at once when it matters, and now and then for news.
import { effect } from "@preact/signals";
import { MINUTE } from "../../shared/clock.ts";
import { RETRY_AFTER } from "./backend.ts";
import { ASK_EVERY, SEND_AFTER, type SyncedGame } from "./sync.ts";

/** A place is followed closely at first, and less so on a page that has been left open. */
const waitForStandings = (shownFor: number): number =>
  Math.min(5 * MINUTE, Math.max(ASK_EVERY.otherwise, shownFor / 4));

/** Gives the way to stop, which sends whatever is left. */
export function keepInSync(game: SyncedGame): () => void {
  let timer: number | undefined;
  let oldestUnsentAt: number | undefined;
  let resultShownAt: number | undefined;
  const stopped = new AbortController();

  function delay(): number | undefined {
    const { racers, together, result } = game.state.value;
    const problem = game.problem.value;
    const isSolved = game.board.value.solved;
    if (game.unsent.value.length === 0) oldestUnsentAt = undefined;
    else oldestUnsentAt ??= Date.now();

    if (result?.standing) {
      resultShownAt ??= Date.now();
      const isFollowed = result.standing.isOpen && problem?.mayPass !== false;
      return isFollowed ? waitForStandings(Date.now() - resultShownAt) : undefined;
    }
    if (problem) return problem.mayPass ? RETRY_AFTER : ASK_EVERY.otherwise;
    if (oldestUnsentAt !== undefined) {
      const longest = racers ? SEND_AFTER.longestInRace : SEND_AFTER.longest;
      return isSolved || together ? 0 : Math.min(SEND_AFTER.pause, oldestUnsentAt + longest - Date.now());
    }
    const hasOthers = together ? !result : racers?.some(({ solved, gaveUp }) => !solved && !gaveUp);
    // Time alone settles a place, and no socket tells of that.
    const isTold = game.isLive.value && !racers?.some(({ mayBePassed }) => mayBePassed);
    if (hasOthers) return isTold ? ASK_EVERY.otherwise : ASK_EVERY.following;
    return result ? undefined : ASK_EVERY.otherwise;
  }

  function sync(): void {
    oldestUnsentAt = undefined;
    if (!document.hidden || game.unsent.value.length > 0) void game.sync();
  }

  // Every answer and every failure changes one of the signals that `delay` reads, and so sets the next timer.
  const stopWatching = effect(() => {
    clearTimeout(timer);
    const wait = delay();
    if (wait !== undefined) timer = window.setTimeout(sync, wait);
  });

  const { signal } = stopped;
  document.addEventListener("visibilitychange", sync, { signal });
  for (const event of ["online", "focus", "pagehide"]) window.addEventListener(event, sync, { signal });
  // Another tab's outbox has emptied, so the server has news.
  window.addEventListener(
    "storage",
    ({ key, newValue }) => key?.includes(game.state.value.id) && !newValue && sync(),
    { signal },
  );

  return () => {
    stopWatching();
    stopped.abort();
    clearTimeout(timer);
    if (game.unsent.value.length > 0) void game.sync();
  };
}
