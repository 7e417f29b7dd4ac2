import { once } from "node:events";
import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** Listens on this machine only, and gives the port. Port 0 takes any free one. */
export async function listenOnLoopback(server: Server, port: number): Promise<number> {
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}

/** False for a site that has pointed its own name at this machine. */
export function isAddressedToLoopback(request: IncomingMessage): boolean {
  return LOOPBACK_HOST.test(request.headers.host ?? "");
}

/** The whole body, or nothing if it is longer than the limit. */
export async function readBody(request: IncomingMessage, limit: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  request.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
  });
  await once(request, "end");
  return size <= limit ? Buffer.concat(chunks) : undefined;
}

export async function closeServer(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections();
  await closed;
}

export function refuseUpgrade(stream: Duplex): void {
  stream.on("error", () => stream.destroy()).end("HTTP/1.1 403 Forbidden\r\n\r\n");
}
