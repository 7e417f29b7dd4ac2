// The touch board's web server: the page's files, its routes, and the headers and limits around them.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { type MessageId, message } from "../../messages/message.ts";
import type { Log } from "../../ops/log.ts";
import type { WebSettings } from "../../ops/settings.ts";
import type { TunnelState } from "../../ops/tunnel/driver.ts";
import { OperatorError, Refusal } from "../../shared/errors.ts";
import { CLIENT_FOLDER, LEGAL_PAGES, PAGE_POLICY } from "../page.ts";
import { MAX_BODY_BYTES } from "../protocol.ts";
import { createApi, type InDiscord } from "./api.ts";
import { createSignIn, type SignInOptions } from "./sign-in.ts";
import type { Sockets } from "./sockets.ts";
import { createSpoilerGuard } from "./spoilers.ts";
import { createAddressEcho, isLocal, type Proxied, visitorKeys } from "./visitors.ts";

/** On a phone, an Activity's parent is a page of the app's own: from discordsays.com on Android, and a file on iOS. */
const DISCORD_ORIGINS = [
  "https://discord.com",
  "https://*.discord.com",
  "https://discordapp.com",
  "https://*.discordapp.com",
  "https://*.discordsays.com",
  "file:",
];

/** Any other refusal is 422. */
const STATUSES: Partial<Record<MessageId, ContentfulStatusCode>> = {
  "web.badRequest": 400,
  "link.invalid": 401,
  "link.expired": 401,
  "link.cancelled": 401,
  "activity.notRunning": 403,
  "activity.notVerified": 403,
  "attempt.notYours": 403,
  "together.hasLeft": 403,
  "attempt.gone": 404,
  "web.tooLarge": 413,
  "flood.slowDown": 429,
  "activity.busy": 429,
  "pool.busy": 503,
};

export interface WebOptions extends SignInOptions, Proxied, InDiscord {
  readonly log: Log;
  readonly tunnelState?: (() => TunnelState) | undefined;
  /** Who may show the page in a frame, besides Discord. */
  readonly frameAncestors?: readonly string[];
}

function contentSecurityPolicy(frameAncestors: readonly string[]): string {
  const ancestors = [...DISCORD_ORIGINS, ...frameAncestors].join(" ");
  return `${PAGE_POLICY}; frame-ancestors ${ancestors}`;
}

/** Node holds a sender to the length that it declares. */
const isKnownToFit = ({ req }: Context): boolean =>
  req.method === "GET" || Number(req.header("content-length")) <= MAX_BODY_BYTES;

export function createWebApp({
  game,
  tokens,
  log,
  postShare,
  actOnRematch,
  announceSeating,
  publicUrl,
  proxy,
  tunnelState,
  frameAncestors = [],
  applicationId,
  identify,
}: WebOptions): Hono {
  const policy = contentSecurityPolicy(frameAncestors);
  const prefix = publicUrl ? new URL(publicUrl).pathname.replace(/\/+$/, "") : "";
  const withoutPrefix = (path: string) => (path.startsWith(`${prefix}/`) ? path.slice(prefix.length) : path);
  // A proxy may pass the prefix on or take it off.
  const app = new Hono({ getPath: (request) => withoutPrefix(new URL(request.url).pathname) });

  app.use(async (context, next) => {
    // The bundler puts a hash in each asset's name.
    const isAsset = context.req.path.startsWith("/assets/");
    // Only a worker heeds a script's policy, and a first load has a dozen scripts to send it with.
    context.header("content-security-policy", isAsset ? "default-src 'self'" : policy);
    if (!isAsset) context.header("referrer-policy", "no-referrer");
    context.header("x-content-type-options", "nosniff");
    context.header("cache-control", isAsset ? "public, max-age=31536000, immutable" : "no-store");
    await next();
  });
  const limitBody = bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError() {
      throw new Refusal(message("web.tooLarge", { max: MAX_BODY_BYTES }));
    },
  });
  // The limit opens a web stream even to read a header, which is a tenth of the cost of a move.
  app.use((context, next) => (isKnownToFit(context) ? next() : limitBody(context, next)));
  const visitorOf = visitorKeys({ publicUrl, proxy });
  app.route("/api", createSignIn({ game, tokens, applicationId, identify }, visitorOf));
  app.route("/api", createSpoilerGuard(game, tokens, visitorOf));
  app.route("/api", createAddressEcho({ publicUrl, proxy }));
  // For `doctor`. A problem can name the host's own account.
  app.get("/api/tunnel", (context) =>
    tunnelState && isLocal(context) ? context.json(tunnelState()) : context.notFound(),
  );
  app.route("/api", createApi(game, tokens, { postShare, actOnRematch, announceSeating }));
  // The page's own addresses are relative, so they need the closing slash. An Activity needs its query.
  if (prefix) app.get(prefix, (context) => context.redirect(`${prefix}/${new URL(context.req.url).search}`));
  for (const page of LEGAL_PAGES) {
    app.get(`/${page}`, serveStatic({ path: join(CLIENT_FOLDER, `${page}.html`) }));
    app.get(`/${page}/`, (context) => context.redirect(`../${page}`));
  }
  app.get("*", serveStatic({ root: CLIENT_FOLDER, precompressed: true }));

  app.notFound((context) => context.text("Not found", 404, { "cache-control": "no-store" }));
  app.onError((error, context) => {
    if (error instanceof Refusal)
      return context.json({ message: error.reason }, STATUSES[error.reason.id] ?? 422);
    log.error({ error }, "A request from the board failed");
    return context.json({ message: message("reply.apology") }, 500);
  });
  return app;
}

export interface WebServer {
  readonly port: number;
  close(): Promise<void>;
}

export function assertClientIsBuilt(): void {
  if (existsSync(join(CLIENT_FOLDER, "index.html"))) return;
  throw new OperatorError("The board's page has not been built. Run `npm run build` first.");
}

export async function serveWeb(
  app: Hono,
  address: Pick<WebSettings, "host" | "port">,
  sockets?: Sockets,
): Promise<WebServer> {
  const server = createServer(
    { requestTimeout: 30_000 },
    getRequestListener(app.fetch, { overrideGlobalObjects: false }),
  );
  if (sockets) server.on("upgrade", sockets.upgrade);
  await once(server.listen(address), "listening").catch((error: Error) => {
    throw new OperatorError(`Can't serve the board (${error.message}). Change WEB_PORT or WEB_HOST.`);
  });
  const bound = server.address();
  return {
    port: typeof bound === "object" && bound ? bound.port : address.port,
    async close() {
      server.close().closeAllConnections();
      sockets?.closeAll();
      await once(server, "close");
    },
  };
}
