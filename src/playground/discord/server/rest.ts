import type { IncomingMessage, ServerResponse } from "node:http";
import { DiscordError, refuse } from "../rules/errors.ts";
import { type Fault, Faults } from "./faults.ts";
import type { Journal } from "./journal.ts";
import { readPayload } from "./payload.ts";
import { type Backend, ROUTES } from "./routes.ts";

const MATCHERS = Object.entries(ROUTES).map(([name, [pattern, handle]]) => ({
  name,
  handle,
  /** An interaction's token is all the authority it needs, and is outside the global limit. */
  needsBotToken: !pattern.includes(":token"),
  regex: new RegExp(`^${pattern.replace(" ", " /api/v10").replaceAll(/:(\w+)/g, "(?<$1>[^/]+)")}$`),
}));

type Matcher = (typeof MATCHERS)[number];

interface Reply {
  readonly status: number;
  readonly body?: unknown;
  readonly headers?: Record<string, string>;
}

interface RestOptions {
  readonly token: string;
  readonly globalLimit: number;
}

export class Rest {
  readonly faults = new Faults();
  readonly #backend: Backend;
  readonly #journal: Journal;
  readonly #options: RestOptions;
  #second = { endsAt: 0, requests: 0 };

  constructor(backend: Backend, journal: Journal, options: RestOptions) {
    this.#backend = backend;
    this.#journal = journal;
    this.#options = options;
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const at = Date.now();
    const method = request.method ?? "GET";
    const [rawPath = "", search] = (request.url ?? "").split("?");
    const path = rawPath.replaceAll("%40", "@");
    const line = `${method} ${path}`;
    const matcher = MATCHERS.find(({ regex }) => regex.test(line));
    const route = matcher?.name ?? line;
    const params = matcher?.regex.exec(line)?.groups ?? {};

    const reply = await this.#reply(request, matcher, params, search).catch((error: unknown) => {
      if (!request.complete) return undefined;
      const known = error instanceof DiscordError;
      const { status, code, body } = known
        ? error
        : { status: 500, code: 0, body: { message: String(error) } };
      this.#journal.refusal({ route, status, code, message: known ? error.message : String(error) });
      return { status, body };
    });
    this.#journal.request({ route, method, path, status: reply?.status ?? 0, at });
    if (reply) write(response, reply);
  }

  /** Gives nothing when the request is to go unanswered. */
  async #reply(
    request: IncomingMessage,
    matcher: Matcher | undefined,
    params: Record<string, string>,
    search: string | undefined,
  ): Promise<Reply | undefined> {
    const payload = await readPayload(request);
    if (!matcher) return refuse("notFound");
    if (matcher.needsBotToken) {
      if (request.headers.authorization !== `Bot ${this.#options.token}`) refuse("unauthorized");
      const waitMs = this.#countAgainstGlobalLimit();
      if (waitMs > 0) {
        this.#journal.refusal({
          route: matcher.name,
          status: 429,
          code: 0,
          message: "Over the global limit",
        });
        return rateLimited(waitMs, true);
      }
    }
    const fault = this.faults.take(matcher.name, params.channel);
    if (fault?.kind === "reset") request.socket.resetAndDestroy();
    if (fault && !fault.kind.startsWith("accept")) return faultyReply(fault);
    const call = {
      ...payload,
      param: (name: string) => params[name] ?? "",
      query: new URLSearchParams(search),
    };
    const body: unknown = await matcher.handle(this.#backend, call);
    return fault ? faultyReply(fault) : { status: body === undefined ? 204 : 200, body };
  }

  /** How long the caller must wait, or 0 if the request may pass. */
  #countAgainstGlobalLimit(): number {
    const now = performance.now();
    if (now >= this.#second.endsAt) this.#second = { endsAt: now + 1000, requests: 0 };
    return ++this.#second.requests > this.#options.globalLimit ? this.#second.endsAt - now : 0;
  }
}

function faultyReply({ kind, status = 502, retryAfterMs = 250, global = false }: Fault): Reply | undefined {
  if (kind === "rateLimit") return rateLimited(retryAfterMs, global);
  if (kind === "serverError" || kind === "acceptThenFail")
    return { status, body: { code: 0, message: "Server error" } };
  return undefined;
}

function rateLimited(waitMs: number, global: boolean): Reply {
  const seconds = Math.ceil(waitMs) / 1000;
  const scope: Record<string, string> = global
    ? { "x-ratelimit-global": "true", "x-ratelimit-scope": "global" }
    : {
        "x-ratelimit-scope": "user",
        "x-ratelimit-remaining": "0",
        "x-ratelimit-reset-after": String(seconds),
      };
  return {
    status: 429,
    headers: { "retry-after": String(Math.ceil(seconds)), ...scope },
    body: { message: "You are being rate limited.", retry_after: seconds, global },
  };
}

function write(response: ServerResponse, { status, body, headers }: Reply): void {
  if (body === undefined) response.writeHead(status, headers).end();
  else
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}
