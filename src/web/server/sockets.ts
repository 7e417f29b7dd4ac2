// The WebSockets by which pages are told of changes: who may have one, and for how long. Moves never come this way.
// A page whose socket is closed, for whatever reason, asks for news instead.
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import * as games from "../../game/index.ts";
import type { Log } from "../../ops/log.ts";
import { type Cancel, SECOND } from "../../shared/clock.ts";
import { Refusal } from "../../shared/errors.ts";
import { isInside } from "../../shared/grid.ts";
import { parseJson } from "../../shared/json.ts";
import { type Allowance, rateLimiter } from "../../shared/queues.ts";
import { greeting, LIVE_PATH, type Pushed, pointing } from "../protocol.ts";
import { createRooms } from "./rooms.ts";
import type { Tokens } from "./tokens.ts";

/** In one process. */
const MAX_SOCKETS = 5000;
/** Cloudflare's quick tunnel carries 200 requests at once, and a socket is one that never ends. */
const MAX_THROUGH_QUICK_TUNNEL = 100;
const MAX_FOR_PLAYER = 8;
/** Of those that have yet to show a token. The oldest makes way, so a flood must outrun an honest page's first message. */
const MAX_STRANGERS = 500;
const GREETING_DEADLINE = 10 * SECOND;
const MAX_MESSAGE_BYTES = 2048;
/** For a player's pointers. Any more are dropped. */
const POINTER_ALLOWANCE: Allowance = { burst: 40, perSecond: 15 };
/** For all that one socket sends. Any more close it. */
const MESSAGE_ALLOWANCE: Allowance = { burst: 200, perSecond: 30 };
const MAX_UNREAD_BYTES = 1024 * 1024;
/** Within the minute after which nginx drops a silent connection. */
const HEARTBEAT = 30 * SECOND;

export interface Sockets {
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void;
  closeAll(): void;
}

export function createSockets(game: games.Game, tokens: Tokens, log: Log): Sockets {
  const { clock, feed } = game;
  const server = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const watch = createRooms(game, log);
  const admitsPointer = rateLimiter(clock, POINTER_ALLOWANCE);
  const admitsMessage = rateLimiter(clock, MESSAGE_ALLOWANCE);
  const strangers = new Set<WebSocket>();
  const byPlayer = new Map<string, Set<WebSocket>>();
  let opened = 0;

  function closeAll(): void {
    for (const socket of server.clients) socket.terminate();
  }
  feed.onLost(closeAll);

  function untilClosed(socket: WebSocket, cancel: Cancel): void {
    if (socket.readyState === socket.CLOSED) cancel();
    else socket.once("close", cancel);
  }

  /** The oldest is likeliest to be a dead one. */
  function addWithin(limit: number, sockets: Set<WebSocket>, socket: WebSocket): void {
    const [oldest] = sockets.add(socket);
    if (!oldest || sockets.size <= limit) return;
    sockets.delete(oldest);
    oldest.terminate();
  }

  /** Cuts off a dead page, and one whose link has expired or been cancelled. */
  function keepChecking(socket: WebSocket, token: string, playerId: string): void {
    const check = () => tokens.verify(token).catch(() => socket.terminate());
    let hasAnswered = true;
    let cancel = clock.setTimer(HEARTBEAT, function beat() {
      if (!hasAnswered) return socket.terminate();
      hasAnswered = false;
      socket.ping();
      cancel = clock.setTimer(HEARTBEAT, beat);
      void check();
    });
    socket.on("pong", () => {
      hasAnswered = true;
    });
    untilClosed(socket, () => cancel());
    // At once, or it could be sent one more move while the database was asked. A newer link's page connects again.
    untilClosed(
      socket,
      feed.follow(games.TOPICS.links(playerId), () => socket.terminate()),
    );
  }

  function relayPointers(socket: WebSocket, { attempt, puzzle, together }: games.AttemptState): void {
    if (!together) return;
    const topic = games.TOPICS.sharedBoard(together.board.id);
    const seat = together.seat.number;
    socket.on("message", (data) => {
      const { cell } = parseJson(pointing, String(data)) ?? {};
      if (cell === undefined || (cell && !isInside(puzzle.size, cell))) socket.terminate();
      else if (admitsPointer(attempt.playerId)) feed.publish(topic, { seat, cell });
    });
    untilClosed(socket, () => feed.publish(topic, { seat, cell: null }));
  }

  async function admit(socket: WebSocket, text: string): Promise<void> {
    const asked = parseJson(greeting, text);
    if (!asked) return socket.terminate();
    const bearer = await tokens.verify(asked.token);
    const { playerId } = bearer;
    keepChecking(socket, asked.token, playerId);
    const state = await games.visitAttempt(game, { ...bearer, attemptId: asked.game });
    if (!("board" in state)) return socket.terminate();

    strangers.delete(socket);
    const own = byPlayer.get(playerId) ?? new Set();
    byPlayer.set(playerId, own);
    addWithin(MAX_FOR_PLAYER, own, socket);
    untilClosed(socket, () => own.delete(socket) && own.size === 0 && byPlayer.delete(playerId));

    const turnAway = () => socket.terminate();
    const send = (pushed: Pushed) =>
      socket.bufferedAmount > MAX_UNREAD_BYTES ? turnAway() : socket.send(JSON.stringify(pushed));
    untilClosed(socket, await watch({ bearer, state, send, turnAway }));
    relayPointers(socket, state);
    send({ type: "ready" });
  }

  function receive(socket: WebSocket): void {
    const key = String(opened++);
    addWithin(MAX_STRANGERS, strangers, socket);
    untilClosed(
      socket,
      clock.setTimer(GREETING_DEADLINE, () => strangers.has(socket) && socket.terminate()),
    );
    untilClosed(socket, () => strangers.delete(socket));
    socket.on("error", () => socket.terminate());
    for (const frame of ["message", "ping", "pong"])
      socket.on(frame, () => admitsMessage(key) || socket.terminate());
    socket.once("message", (data) =>
      admit(socket, String(data)).catch((error: unknown) => {
        if (!(error instanceof Refusal)) log.warn({ error }, "Could not open a socket");
        socket.terminate();
      }),
    );
  }

  return {
    closeAll,
    upgrade(request, stream, head) {
      const limit = request.headers.host?.endsWith(".trycloudflare.com")
        ? MAX_THROUGH_QUICK_TUNNEL
        : MAX_SOCKETS;
      if (request.url?.endsWith(`/${LIVE_PATH}`) && feed.isLive && server.clients.size < limit)
        return server.handleUpgrade(request, stream, head, receive);
      stream.on("error", () => {});
      stream.end("HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\n", () => stream.destroy());
    },
  };
}
