import type { IncomingMessage } from "node:http";
import { Busboy } from "@fastify/busboy";
import { readBody } from "../../loopback.ts";
import { invalidField, refuse } from "../rules/errors.ts";
import type { Upload } from "../rules/message-body.ts";

const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

export interface Payload {
  readonly json: unknown;
  readonly uploads: readonly Upload[];
}

/** Reads a JSON body, or a multipart one made of `payload_json` and `files[n]`. */
export async function readPayload(request: IncomingMessage): Promise<Payload> {
  const body = (await readBody(request, MAX_REQUEST_BYTES)) ?? refuse("tooLarge");
  const type = request.headers["content-type"] ?? "";
  if (body.length === 0) return { json: {}, uploads: [] };
  if (type.startsWith("application/json")) return { json: parseJson(body.toString()), uploads: [] };
  const { text, uploads } = await readParts(body, type).catch(() => {
    throw invalidField([], "CONTENT_TYPE_INVALID", "Expected JSON or multipart form data");
  });
  return { json: parseJson(text), uploads };
}

function readParts(body: Buffer, type: string): Promise<{ text: string; uploads: Upload[] }> {
  return new Promise((resolve, reject) => {
    const parts = { text: "{}", uploads: [] as Upload[] };
    const parser = new Busboy({ headers: { "content-type": type } });
    parser.on("field", (field, value) => {
      if (field === "payload_json") parts.text = value;
    });
    parser.on("file", (field, stream, name) => {
      const index = /^files\[(\d+)]$/.exec(field)?.[1];
      const chunks: Buffer[] = [];
      stream.on("data", (chunk: Buffer) => chunks.push(chunk)).on("error", reject);
      if (index) stream.on("end", () => parts.uploads.push({ index, name, bytes: Buffer.concat(chunks) }));
    });
    parser.on("finish", () => resolve(parts));
    parser.on("error", reject);
    parser.end(body);
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse("invalidJson");
  }
}
