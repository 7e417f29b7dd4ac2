// The service worker at the bot's address. When the server cannot be reached, it answers from the page's own copies.

/** The page's types leave out a service worker's. */
interface FetchEvent extends Event {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}

const isFetch = (event: Event): event is FetchEvent => "respondWith" in event;

async function liveOrCopy(request: Request): Promise<Response> {
  const live = await fetch(request).catch(() => Response.error());
  // A proxy answers for a bot that is down.
  if (live.type !== "error" && live.status < 500) return live;
  return (await caches.match(request, { ignoreSearch: true, ignoreVary: true })) ?? live;
}

addEventListener("fetch", (event) => {
  if (isFetch(event) && !event.request.url.startsWith(new URL("api/", location.href).href))
    event.respondWith(liveOrCopy(event.request));
});
