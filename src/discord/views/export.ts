// A player's export, in files that Discord will take: as it is, or else compressed, or else in parts.
import { pipeline } from "node:stream";
import { createGzip } from "node:zlib";
import type { Translate } from "../../messages/message.ts";
import type { View } from "../view.ts";

/** Under Discord's smallest upload limit. */
const MAX_FILE_BYTES = 8_000_000;
const NAME = "dailygrid.json";

const withFile = (content: string, name: string, chunks: readonly Buffer[]): View => ({
  content,
  files: [{ name, data: Buffer.concat(chunks) }],
});

async function* compressedViews(t: Translate, json: AsyncIterable<Buffer | string>): AsyncGenerator<View> {
  // A failure on the way is thrown by the loop.
  const compressed: AsyncIterable<Buffer> = pipeline(json, createGzip(), () => {});
  let [chunks, bytes, number]: [Buffer[], number, number] = [[], 0, 1];
  const part = (isLast: boolean) =>
    withFile(
      t("privacy.exportedPart", { number, isLast }),
      `${NAME}.gz.${String(number).padStart(3, "0")}`,
      chunks,
    );
  for await (const chunk of compressed) {
    if (bytes + chunk.length > MAX_FILE_BYTES) {
      yield part(false);
      [chunks, bytes, number] = [[], 0, number + 1];
    }
    chunks.push(chunk);
    bytes += chunk.length;
  }
  yield number === 1 ? withFile(t("privacy.exported"), `${NAME}.gz`, chunks) : part(true);
}

/** Each is made only when it is asked for, so that one file at a time is in memory. */
export async function* exportViews(t: Translate, json: AsyncGenerator<string, void>): AsyncGenerator<View> {
  const start: Buffer[] = [];
  for (let bytes = 0; bytes <= MAX_FILE_BYTES; ) {
    const next = await json.next();
    if (next.done) return yield withFile(t("privacy.exported"), NAME, start);
    const chunk = Buffer.from(next.value);
    start.push(chunk);
    bytes += chunk.length;
  }
  async function* whole() {
    yield* start.splice(0);
    yield* json;
  }
  yield* compressedViews(t, whole());
}
