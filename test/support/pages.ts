// The page's own logic without a browser, on the stage's clock and a connection that a test can cut.

import { WebSocket } from "ws";
import { loadView } from "../../src/kinds/parts/views.ts";
import { httpBackend } from "../../src/web/client/backend.ts";
import { Hints } from "../../src/web/client/hints.ts";
import { Live } from "../../src/web/client/live.ts";
import { Session } from "../../src/web/client/session.ts";
import { storeIn } from "../../src/web/client/storage.ts";
import { SyncedGame } from "../../src/web/client/sync.ts";

export function browserStorage() {
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => Object.assign(items, { [key]: value }),
    removeItem: (key) => delete items[key],
  });
  return storeIn(() => items);
}

export const linkFields = (message) =>
  Object.fromEntries(
    new URLSearchParams(new URL(message.latest.buttons.find(({ url }) => url).url).hash.slice(1)),
  );

let loads = 0;

/** A browser that has the link in `message`. Its clock is `skew` milliseconds out. */
export function browserWith(stage, message, skew = 0, address = stage.web.publicUrl) {
  const { game: id, token } = linkFields(message);
  const browser = {
    store: browserStorage(),
    isOnline: true,
    afterAnswer() {},
    async open() {
      const now = () => stage.clock.now().getTime() + skew;
      const state = await backend.start(id);
      await loadView(state.kind);
      const game = new SyncedGame(backend, browser.store, `page${loads++}`, state, now);
      const session = new Session(game, browser.store);
      return {
        game,
        session,
        backend,
        live: new Live(game, backend),
        hints: new Hints(session, browser.store),
      };
    },
  };
  const backend = httpBackend(
    `${address}/`,
    token,
    async (...request) => {
      if (!browser.isOnline) throw new TypeError("There is no connection.");
      const response = await fetch(...request);
      await browser.afterAnswer();
      return response;
    },
    (url) => new WebSocket(url),
  );
  return browser;
}
