// What stands in for a signed-in player's server: on the static site, and on the bot's address without a link.
import { isStandalone } from "../address.ts";
import { type Backend, httpBackend } from "../backend.ts";
import { store } from "../preferences.ts";
import { trustedScript } from "../trusted-scripts.ts";
import { localBackend } from "./local-games.ts";
import { dealDaily } from "./site-dailies.ts";

export function backendWithoutPlayer(): Backend {
  if (!isStandalone) return localBackend(store, httpBackend(location.href, "").checkSpoilers);
  // Over plain http or in a sandboxed frame there are no service workers, and the site simply needs its connection.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register(trustedScript("offline.js")))
    .catch(() => {});
  return localBackend(store, async () => {}, dealDaily);
}
