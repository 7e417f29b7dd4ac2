// Play without a connection: a reload brings the game back, and moves go out from whichever screen is open.
import { effect } from "@preact/signals";
import * as z from "zod/mini";
import { message } from "../../messages/message.ts";
import { SECOND } from "../../shared/clock.ts";
import { gameState, type OpenedGame } from "../protocol.ts";
import { gameId } from "./address.ts";
import { type Backend, RETRY_AFTER, Unreachable, unlessMoved } from "./backend.ts";
import { emptyOutbox, gamesWithUnsentMoves } from "./outbox.ts";
import { store, tabStore } from "./preferences.ts";
import type { SyncedGame } from "./sync.ts";
import { trustedScript } from "./trusted-scripts.ts";

const LAST_SEEN = "dailygrid:last-seen";
const lastSeen = z.object({ state: gameState, at: z.number() });

/** Keeps the server's last word on the game in play. Gives the way to stop. */
export const remember = (game: SyncedGame): (() => void) =>
  game.state.subscribe((state) =>
    tabStore.write(LAST_SEEN, { state: { ...state, elapsedSeconds: game.elapsedSeconds() }, at: Date.now() }),
  );

export async function loadOrRecall(backend: Backend, id: string): Promise<OpenedGame> {
  try {
    return await backend.visit(id);
  } catch (error) {
    const seen = tabStore.read(LAST_SEEN, lastSeen);
    if (!(error instanceof Unreachable) || seen?.state.id !== id) throw error;
    if (seen.state.clock === "paused") return seen.state;
    const elapsedSeconds = seen.state.elapsedSeconds + Math.max(0, Date.now() - seen.at) / SECOND;
    return { ...seen.state, elapsedSeconds };
  }
}

/** Sends the moves of every game but the one on the screen, which sends its own. It fails if it is worth trying again. */
export async function sendUnsentMoves(backend: Backend): Promise<void> {
  for (const id of gamesWithUnsentMoves(store).filter((each) => each !== gameId.peek())) {
    // Any other refusal is of a game that this link cannot play, and its moves wait for one that can.
    await emptyOutbox(backend, store, id).catch((error: unknown) => {
      if (error instanceof Unreachable)
        throw new Unreachable(unlessMoved(error.reason, message("page.movesWaiting")));
    });
  }
}

/** Gives the way to stop. */
export const keepSending = (backend: Backend): (() => void) =>
  effect(() => {
    let timer: number | undefined;
    let isWanted = true;
    const send = () =>
      sendUnsentMoves(backend).catch(() => {
        if (isWanted) timer = window.setTimeout(send, RETRY_AFTER);
      });
    // Leaving a game hands its moves over.
    void gameId.value;
    void send();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  });

/** Copies each of the page's files as it is used, for `workers/reload.ts` to serve. Over plain http nothing can. */
export async function keepPageFiles(): Promise<void> {
  await navigator.serviceWorker.register(trustedScript("reload.js"));
  const page = new URL("./", location.href).href;
  // This script's name changes with each release.
  const name = import.meta.url;
  const cache = await caches.open(name);
  await cache.add(page);
  new PerformanceObserver((loaded) => {
    for (const { name: file } of loaded.getEntries().filter((each) => each.name.startsWith(`${page}assets/`)))
      cache
        .match(file)
        .then((copy) => (copy ? undefined : cache.add(file)))
        .catch(() => {});
  }).observe({ type: "resource", buffered: true });
  for (const other of await caches.keys())
    if (other !== name && other.startsWith(`${page}assets/`)) await caches.delete(other);
}
