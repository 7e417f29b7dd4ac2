// Writes a PNG from strips that were compressed separately, which no PNG library offers.
import { constants, crc32, deflateRawSync } from "node:zlib";
import type { Size } from "../puzzles/core/grid.ts";

/** Some whole rows of pixels, ready to go into any PNG of their width. */
export interface Strip {
  readonly chunk: Buffer;
  /** The length and checksum of its rows before compression. */
  readonly length: number;
  readonly checksum: Adler;
}

/** The two running sums of zlib's checksum, Adler-32, both counted from 0. */
interface Adler {
  readonly sum: number;
  readonly sumOfSums: number;
}

const ADLER_MODULUS = 65521;
const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];
const ZLIB_HEADER = [0x78, 0x01];
const EMPTY_LAST_BLOCK = [0x03, 0x00];
const UNFILTERED = 0;
const COMPRESSION_LEVEL = 3;

function chunk(type: string, data: Uint8Array): Buffer {
  // Not from Node's shared pool, where one cached strip would keep its neighbours alive.
  const bytes = Buffer.allocUnsafeSlow(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, "latin1");
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

let scratch = new Uint8Array(0);

/** Lays out opaque RGBA pixels as PNG rows, and sums them on the way. The rows last until the next call. */
function scanlines(rgba: Uint8Array, { width, height }: Size): { rows: Uint8Array; checksum: Adler } {
  const length = (1 + 3 * width) * height;
  if (scratch.length < length) scratch = new Uint8Array(length);
  const rows = scratch.subarray(0, length);
  let sum = 0;
  let sumOfSums = 0;
  for (let from = 0, to = 0; to < length; ) {
    rows[to++] = UNFILTERED;
    sumOfSums += sum;
    for (const end = from + 4 * width; from < end; from += 4) {
      const red = rgba[from] ?? 0;
      const green = rgba[from + 1] ?? 0;
      const blue = rgba[from + 2] ?? 0;
      rows[to++] = red;
      rows[to++] = green;
      rows[to++] = blue;
      sumOfSums += 3 * (sum + red) + 2 * green + blue;
      sum += red + green + blue;
    }
    sum %= ADLER_MODULUS;
    sumOfSums %= ADLER_MODULUS;
  }
  return { rows, checksum: { sum, sumOfSums } };
}

export function compressStrip(rgba: Uint8Array, size: Size): Strip {
  const { rows, checksum } = scanlines(rgba, size);
  // A sync flush ends on a whole byte and leaves the stream open, so any strip can follow any other.
  const data = deflateRawSync(rows, { level: COMPRESSION_LEVEL, finishFlush: constants.Z_SYNC_FLUSH });
  return { chunk: chunk("IDAT", data), length: rows.length, checksum };
}

function endOfStream(strips: readonly Strip[]): Buffer {
  let sum = 1;
  let sumOfSums = 0;
  for (const { length, checksum } of strips) {
    sumOfSums = (sumOfSums + length * sum + checksum.sumOfSums) % ADLER_MODULUS;
    sum = (sum + checksum.sum) % ADLER_MODULUS;
  }
  const bytes = Buffer.from([...EMPTY_LAST_BLOCK, 0, 0, 0, 0]);
  bytes.writeUInt16BE(sumOfSums, 2);
  bytes.writeUInt16BE(sum, 4);
  return bytes;
}

const START_OF_STREAM = chunk("IDAT", Buffer.from(ZLIB_HEADER));
const END_OF_FILE = chunk("IEND", Buffer.alloc(0));

export function joinStrips({ width, height }: Size, strips: readonly Strip[]): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, ...EIGHT_BIT_RGB]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", header),
    START_OF_STREAM,
    ...strips.map((strip) => strip.chunk),
    chunk("IDAT", endOfStream(strips)),
    END_OF_FILE,
  ]);
}
