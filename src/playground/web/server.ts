import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { OperatorError } from "../../shared/errors.ts";
import { parseJson } from "../../shared/json.ts";
import { closeServer, isAddressedToLoopback, listenOnLoopback, refuseUpgrade } from "../loopback.ts";
import type { Result, ServerMessage } from "../page/protocol.ts";
import { isForBoard, passSocketToBoard, passToBoard } from "./board-proxy.ts";
import { Files } from "./files.ts";
import { actionSchema, PageSession, type PlaygroundState } from "./session.ts";

const SAFETY_HEADERS = {
  "content-security-policy":
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'; " +
    "require-trusted-types-for 'script'",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-cache",
};

/** Room for the largest attachment, in base 64. */
const MAX_REQUEST_BYTES = 15 * 1024 * 1024;

const requestSchema = z.object({ requestId: z.int(), action: actionSchema });

/** Serves the chat page, and lets no other page near it. */
export class PageServer {
  url = "";
  readonly #files: Files;
  readonly #server = createServer((request, response) => this.#serve(request, response));
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_REQUEST_BYTES });
  readonly #sessions = new Map<WebSocket, PageSession>();
  #boardPort: number | undefined;
  #pendingRefresh: NodeJS.Immediate | undefined;

  private constructor(files: Files) {
    this.#files = files;
  }

  /** Takes the port at once, so that a clash is known before anything slow is started. */
  static async listen(port: number, pageFolder: string): Promise<PageServer> {
    const page = new PageServer(new Files(pageFolder));
    try {
      page.url = `http://127.0.0.1:${await listenOnLoopback(page.#server, port)}`;
    } catch (error) {
      const code = error instanceof Error && "code" in error ? error.code : undefined;
      if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
      const why = code === "EACCES" ? "is not open to you." : "is taken. Is the playground running already?";
      throw new OperatorError(`Port ${port} ${why} Choose another with --port.`);
    }
    return page;
  }

  /** Until this is called, pages load but keep trying to connect. */
  open(state: PlaygroundState, boardPort: number | undefined): void {
    this.#boardPort = boardPort;
    state.sample.discord.onMessage(() => this.#refreshSoon());
    state.sample.discord.onRoles(() => this.#refreshSoon());
    this.#server.on("upgrade", (request, stream, head) => {
      if (!isFromOwnPage(request)) refuseUpgrade(stream);
      else if (boardPort && isForBoard(request)) passSocketToBoard(boardPort, request, stream, head);
      else this.#sockets.handleUpgrade(request, stream, head, (socket) => this.#accept(socket, state));
    });
  }

  async close(): Promise<void> {
    for (const socket of this.#sockets.clients) socket.terminate();
    await closeServer(this.#server);
  }

  #serve(request: IncomingMessage, response: ServerResponse): void {
    const file = this.#files.at((request.url ?? "").replace(/\?.*/, ""));
    if (!isAddressedToLoopback(request)) response.writeHead(403).end();
    else if (this.#boardPort && isForBoard(request)) passToBoard(this.#boardPort, request, response);
    else if (request.method !== "GET" || !file) response.writeHead(404).end();
    else response.writeHead(200, { ...SAFETY_HEADERS, "content-type": file.type }).end(file.bytes);
  }

  #accept(socket: WebSocket, state: PlaygroundState): void {
    const session = new PageSession(state, this.#files);
    this.#sessions.set(socket, session);
    socket.on("close", () => {
      session.leaveActivity();
      this.#sessions.delete(socket);
    });
    socket.on("error", () => socket.terminate());
    socket.on("message", async (data) => {
      const request = parseJson(requestSchema, String(data));
      if (!request) return socket.close(1007, "Not a request");
      const result = await session.perform(request.action).catch(asResult);
      if (["nextDay", "playWeek", "leaveOrRejoin"].includes(request.action.type)) this.#refreshSoon();
      if (request.action.type === "look") send(socket, { view: session.view() });
      send(socket, { requestId: request.requestId, result });
    });
  }

  #refreshSoon(): void {
    this.#pendingRefresh ??= setImmediate(() => {
      this.#pendingRefresh = undefined;
      for (const [socket, session] of this.#sessions) send(socket, { view: session.view() });
    });
  }
}

/** Any site may open a WebSocket to any address, but the browser always says which site it is. */
function isFromOwnPage(request: IncomingMessage): boolean {
  return isAddressedToLoopback(request) && request.headers.origin === `http://${request.headers.host}`;
}

function asResult(error: unknown): Result {
  return { error: error instanceof Error ? error.message : String(error) };
}

function send(socket: WebSocket, notice: ServerMessage): void {
  socket.send(JSON.stringify(notice));
}
