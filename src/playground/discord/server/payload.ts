import type { IncomingMessage } from "node:http";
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
  const form = await new Response(body, { headers: { "content-type": type } }).formData().catch(() => {
    throw invalidField([], "CONTENT_TYPE_INVALID", "Expected JSON or multipart form data");
  });
  const uploads: Upload[] = [];
  for (const [field, file] of form) {
    const index = /^files\[(\d+)]$/.exec(field)?.[1];
    if (index && typeof file !== "string") {
      uploads.push({ index, name: file.name, bytes: Buffer.from(await file.arrayBuffer()) });
    }
  }
  return { json: parseJson(String(form.get("payload_json") ?? "{}")), uploads };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse("invalidJson");
  }
}
