// Where games are kept, as the page sees it.
import * as z from "zod/mini";
import { type Message, message } from "../../messages/message.ts";
import { Refusal } from "../../shared/errors.ts";
import {
  type Acts,
  type Batch,
  type BestRuns,
  bestRuns,
  type CodedPuzzle,
  type GameState,
  gameState,
  type Home,
  home,
  LIVE_PATH,
  type OpenedGame,
  type Opening,
  openedGame,
  type Progress,
  progress,
  type Rematch,
  type RematchAction,
  type Run,
  refusal,
  rematch,
} from "../protocol.ts";

/** Programs without the DOM's types import this file too. */
declare const navigator: { readonly onLine: boolean };
declare const WebSocket: new (url: string) => Socket;

/** As much of a WebSocket as the page uses. */
export interface Socket {
  onopen: (() => void) | null;
  onmessage: ((event: { data: unknown }) => void) | null;
  onerror: (() => void) | null;
  onclose: (() => void) | null;
  send(text: string): void;
  close(): void;
}

const TIMEOUT = 10_000;

/** Where there are no dailies, there is no calendar. */
export type Listing = Home | Pick<Home, "unfinished">;

/** Each method fails with a `Refusal`, which is an `Unreachable` if trying again may help. */
export interface Backend {
  /** Of today, unless `date` is an earlier day. */
  home(date?: string): Promise<Listing>;
  /** Like `visit`, it starts the clock, unless the player is new to that puzzle and it stays covered. */
  open(opening: Opening): Promise<OpenedGame>;
  visit(id: string): Promise<OpenedGame>;
  start(id: string): Promise<GameState>;
  /** For a game that has started. `revision` is the one whose moves the page has already. */
  load(id: string, revision?: string): Promise<GameState>;
  send(id: string, batch: Batch, revision?: string): Promise<GameState>;
  act<Name extends keyof Acts>(id: string, name: Name, body?: Acts[Name]): Promise<GameState>;
  /** These two are absent where a game has nobody else in it. */
  leave?(id: string): Promise<unknown>;
  connect?(id: string): Socket;
  share(id: string): Promise<unknown>;
  /** How the rematch of a race stands, after the player's press if there is one. */
  rematch(id: string, action?: RematchAction): Promise<Rematch>;
  progress(): Promise<Progress>;
  /** After this run, if there is one. */
  bestRuns(run?: Run): Promise<BestRuns>;
  /** Refuses a puzzle whose answer would give away one that is still being played. */
  checkSpoilers(puzzle: CodedPuzzle): Promise<unknown>;
}

export class Unreachable extends Refusal {}

/** How long to wait before trying again. */
export const RETRY_AFTER = 2000;

export const reasonOf = (error: unknown): Message =>
  error instanceof Refusal ? error.reason : message("reply.apology");

/** A promise that all will be well once the connection is back, unless it may never be. */
export const unlessMoved = (reason: Message, promise: Message): Message =>
  reason.id === "page.moved" ? reason : promise;

/** A quick tunnel's address ends with its program. Cloudflare then answers 530, until the name too is gone. */
const mayHaveMoved = (base: string, response: Response | undefined): boolean =>
  new URL(base).hostname.endsWith(".trycloudflare.com") &&
  (response ? response.status === 530 : navigator.onLine);

/** `base` is the address of the page. */
export function httpBackend(
  base: string,
  token: string,
  fetcher = fetch,
  openSocket = (url: string) => new WebSocket(url),
): Backend {
  async function request<Answer>(
    schema: z.ZodMiniType<Answer>,
    path: string,
    body?: object,
  ): Promise<Answer> {
    const response = await fetcher(new URL(`api/${path}`, base), {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${token}`, ...(body && { "content-type": "application/json" }) },
      body: body && JSON.stringify(body),
      // So that the last moves go out even as the page closes.
      keepalive: body !== undefined,
      signal: AbortSignal.timeout(TIMEOUT),
    }).catch(() => undefined);
    const json = await response?.json().catch(() => undefined);
    const answer = schema.safeParse(json);
    if (response?.ok && answer.success) return answer.data;

    // Whatever is not our server's own word comes from a proxy or a captive portal on the way.
    const reason = refusal.safeParse(json).data?.message;
    if (!response || !reason)
      throw new Unreachable(
        mayHaveMoved(base, response) ? message("page.moved") : message("page.unreachable"),
      );
    throw response.status === 429 || response.status >= 500 ? new Unreachable(reason) : new Refusal(reason);
  }

  const game = (id: string) => `games/${encodeURIComponent(id)}`;
  const since = (revision?: string) => (revision ? `?revision=${revision}` : "");
  return {
    home: (date = "") => request(home, `home${date && `?${new URLSearchParams({ date })}`}`),
    open: (opening) => request(openedGame, "games", opening),
    visit: (id) => request(openedGame, game(id)),
    start: (id) => request(gameState, `${game(id)}/start`, {}),
    load: (id, revision) => request(gameState, game(id) + since(revision)),
    send: (id, batch, revision) => request(gameState, `${game(id)}/moves${since(revision)}`, batch),
    act: (id, name, body) => request(gameState, `${game(id)}/${name}`, body ?? {}),
    leave: (id) => request(z.object({}), `${game(id)}/leave`, {}),
    connect(id) {
      const socket = openSocket(new URL(LIVE_PATH, base).href.replace(/^http/, "ws"));
      socket.onopen = () => socket.send(JSON.stringify({ token, game: id }));
      return socket;
    },
    share: (id) => request(z.object({}), `${game(id)}/share`, {}),
    rematch: (id, action) => request(rematch, `${game(id)}/rematch`, action && { action }),
    progress: () => request(progress, "progress"),
    bestRuns: (run) => request(bestRuns, "runs", run),
    checkSpoilers: (puzzle) => request(z.object({}), "spoilers", puzzle),
  };
}
