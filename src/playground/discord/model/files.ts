import { createHmac, randomBytes } from "node:crypto";
import { imageSize } from "image-size";
import { LRUCache } from "lru-cache";
import { type Clock, HOUR, SECOND } from "../../../shared/clock.ts";
import type { MessageFile } from "./contents.ts";

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_FILE_BYTES_WITH_NITRO = 500 * 1024 * 1024;
const ADDRESS_LIFE = 24 * HOUR;
/** Past this the files least lately used are forgotten, so that a long run cannot fill the memory. */
const MAX_BYTES_HOSTED = 64 * 1024 * 1024;
const PATH = "/attachments/";
const COPIES_PATH = "/external/";

/** A file that a player attaches to a message or a command. */
export class Attachment {
  readonly name: string;
  readonly bytes: Buffer;
  /** Replaces fields of what the bot is told, such as `size` or `url`, to see that it does not rely on them. */
  readonly claims: object;

  constructor(name: string, bytes: Buffer, claims: object = {}) {
    this.name = name;
    this.bytes = bytes;
    this.claims = claims;
  }
}

/** A picture on another site, as Discord found it when a player linked to it. Nothing is fetched from that site. */
export class LinkedPicture {
  readonly url: string;
  readonly bytes: Buffer;

  constructor(url: string, bytes: Buffer) {
    this.url = url;
    this.bytes = bytes;
  }
}

/** Discord measures a picture, and says nothing of the kind about another file. */
function pictureFields(bytes: Buffer) {
  try {
    const { width, height, type } = imageSize(bytes);
    return { width, height, content_type: `image/${type === "jpg" ? "jpeg" : type}` };
  } catch {
    return {};
  }
}

export function attachmentJson({ id, name, bytes, alt, claims, signedUrl }: MessageFile) {
  const url = signedUrl();
  const fields = { id, filename: name, description: alt, size: bytes.length, url, proxy_url: url };
  return { ...fields, ...pictureFields(bytes), ...claims };
}

/** Serves every file, at addresses that are signed and expire. Each time it is handed out, an address is fresh. */
export class FileHost {
  /** Known once the server listens. */
  origin = "";
  readonly #clock: Clock;
  readonly #nextId: () => string;
  readonly #key = randomBytes(32);
  readonly #files = new LRUCache<string, Buffer>({
    maxSize: MAX_BYTES_HOSTED,
    sizeCalculation: (bytes) => bytes.length + 1,
  });

  constructor(clock: Clock, nextId: () => string) {
    this.#clock = clock;
    this.#nextId = nextId;
  }

  add(file: { name: string; bytes: Buffer; alt?: string | undefined; claims?: object }): MessageFile {
    const { bytes, alt, claims } = file;
    const id = this.#nextId();
    const name = file.name.replaceAll(/[^\w.-]/g, "_");
    const path = `${PATH}${id}/${name}`;
    const signedUrl = () => {
      this.#files.set(path, bytes);
      const now = this.#clock.now().getTime();
      const [is, ex] = [inHex(now), inHex(now + ADDRESS_LIFE)];
      return `${this.origin}${path}?${new URLSearchParams({ ex, is, hm: this.#signature(path, ex) })}`;
    };
    return { id, name, url: this.origin + path, bytes, alt, claims, signedUrl };
  }

  /** The embed that a link unfolds into. Its `url` is still the other site's, and `proxy_url` is Discord's copy. */
  embedOf({ url, bytes }: LinkedPicture) {
    const path = `${COPIES_PATH}${this.#signature(url, "")}`;
    this.#files.set(path, bytes);
    return { type: "image", url, thumbnail: { url, proxy_url: this.origin + path, ...pictureFields(bytes) } };
  }

  serves(url: string): boolean {
    return this.holds(url) || url.startsWith(this.origin + COPIES_PATH);
  }

  holds(url: string): boolean {
    return url.startsWith(this.origin + PATH);
  }

  /** Nothing if an attachment's address is unsigned or has expired. */
  fetch(url: string): Buffer | undefined {
    const { pathname, searchParams } = new URL(url);
    if (pathname.startsWith(COPIES_PATH)) return this.#files.get(pathname);
    const ex = searchParams.get("ex") ?? "";
    const isLive = Number.parseInt(ex, 16) * SECOND > this.#clock.now().getTime();
    return isLive && searchParams.get("hm") === this.#signature(pathname, ex)
      ? this.#files.get(pathname)
      : undefined;
  }

  #signature(path: string, expiry: string): string {
    return createHmac("sha256", this.#key).update(`${path} ${expiry}`).digest("hex");
  }
}

const inHex = (milliseconds: number) => Math.floor(milliseconds / SECOND).toString(16);
