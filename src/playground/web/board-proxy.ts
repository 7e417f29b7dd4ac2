import { type IncomingMessage, type ServerResponse, request as send } from "node:http";
import { connect } from "node:net";
import { type Duplex, pipeline } from "node:stream";

/**
 * The bot's own web page is served under the chat page's address. The Embedded App SDK listens only to a
 * parent of its own origin, or Discord's.
 */
export const BOARD_PATH = "/board";

export const isForBoard = ({ url = "" }: IncomingMessage): boolean => url.startsWith(`${BOARD_PATH}/`);

export function passToBoard(port: number, request: IncomingMessage, response: ServerResponse): void {
  const { method, headers, url: path } = request;
  const onward = send({ host: "127.0.0.1", port, method, headers, path }, (answer) => {
    pipeline(answer, response.writeHead(answer.statusCode ?? 502, answer.headers), () => {});
  });
  request.pipe(onward).on("error", () => response.destroy());
}

export function passSocketToBoard(
  port: number,
  { url, headers }: IncomingMessage,
  stream: Duplex,
  head: Buffer,
): void {
  const onward = connect({ host: "127.0.0.1", port });
  const fields = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  onward.write(`GET ${url} HTTP/1.1\r\n${fields.join("")}\r\n`);
  onward.write(head);
  pipeline(stream, onward, stream, () => {});
}
