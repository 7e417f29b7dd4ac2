// An export is JSON, one value a line: a header, the rows, and a count that shows that none is missing.
// Later releases must read it.

import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { z } from "zod";
import { parseJson } from "../../shared/json.ts";
import { DatabaseError } from "../db.ts";

export const header = z.object({
  dailygrid: z.literal("export"),
  /** How many migrations the database had had, which fixes the shape of the rows. */
  migrations: z.int().positive(),
});

const row = z.object({ table: z.string(), row: z.record(z.string(), z.unknown()) });
const footer = z.object({ rows: z.int() });

const entry = z.union([row, footer]);

export const isCompressed = (file: string): boolean => /\.gz$/i.test(file);

/** The fault lies with the file, so another may do. */
export class UnusableFile extends DatabaseError {}

const REASONS = new Map<unknown, string>([
  ["EEXIST", "It exists already, and is never overwritten. Choose another name."],
  ["ENOENT", "There is no such file or folder."],
  ["EISDIR", "It is a folder."],
  ["EACCES", "This user is not allowed to."],
  ["ENOSPC", "The disk is full."],
  ["EDQUOT", "This user's disk quota is full."],
  ["Z_BUF_ERROR", "It is incomplete. Copy or export it again."],
  ["Z_DATA_ERROR", "It is damaged."],
]);

export function fileError(verb: "read" | "write", file: string, cause: unknown): DatabaseError {
  const code = cause instanceof Error && "code" in cause ? cause.code : undefined;
  return new UnusableFile(`Can't ${verb} ${file}. ${REASONS.get(code) ?? String(cause)}`, { cause });
}

const ROWS_PER_BATCH = 500;
const GZIP_SIGNATURE = Buffer.from([0x1f, 0x8b]);

export interface Batch {
  readonly table: string;
  readonly rows: readonly object[];
}

/** Tells a compressed file by its first bytes, since files get renamed. */
async function openText(file: string): Promise<AsyncIterable<string>> {
  const input = await open(file);
  const { buffer } = await input.read(Buffer.alloc(GZIP_SIGNATURE.length)).finally(() => input.close());
  const bytes = createReadStream(file);
  const text = buffer.equals(GZIP_SIGNATURE) ? pipeline(bytes, createGunzip(), () => {}) : bytes;
  return text.setEncoding("utf8");
}

/** Not readline, which in later Nodes also breaks at U+2028, a character that a row may hold. */
async function* linesOf(file: string): AsyncGenerator<string> {
  let unfinished = "";
  try {
    for await (const chunk of await openText(file)) {
      const lines = chunk.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      yield* lines;
    }
  } catch (error) {
    throw fileError("read", file, error);
  }
  yield unfinished;
}

/** How many migrations the exported database had had. */
export async function readExportVersion(file: string): Promise<number> {
  for await (const line of linesOf(file)) {
    const opening = parseJson(header, line.trim());
    if (opening) return opening.migrations;
    break;
  }
  throw new UnusableFile(`${file} is not an export. Give a file made by \`dailygrid admin export\`.`);
}

/** The rows in their order. It throws, at the latest after the last, unless the file is whole. */
export async function* readExportRows(file: string): AsyncGenerator<Batch> {
  let batch: { table: string; rows: object[] } | undefined;
  let [lineNumber, count] = [0, 0];
  let promised: number | undefined;
  for await (const line of linesOf(file)) {
    if (++lineNumber === 1 || line.trim() === "") continue;
    const value = parseJson(entry, line.trim());
    if (!value || promised !== undefined) throw new UnusableFile(`${file} is damaged at line ${lineNumber}.`);
    if ("rows" in value) {
      promised = value.rows;
      continue;
    }
    if (batch?.table !== value.table || batch.rows.length === ROWS_PER_BATCH) {
      if (batch) yield batch;
      batch = { table: value.table, rows: [] };
    }
    batch.rows.push(value.row);
    count++;
  }
  if (count !== promised) throw new UnusableFile(`${file} is incomplete. Copy or export it again.`);
  if (batch) yield batch;
}

/** Throws unless the file is an export with nothing missing. */
export async function checkWhole(file: string): Promise<void> {
  await readExportVersion(file);
  for await (const _ of readExportRows(file));
}
