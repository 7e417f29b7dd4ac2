import { type FileHandle, open, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { DatabaseError, type Db, rowsOf } from "../db.ts";
import { flush } from "../embedded/flush.ts";
import { countApplied, migrations, tableNames } from "../migrate.ts";
import { runsOfPages } from "../pages.ts";
import { fileError, type header, isCompressed } from "./file.ts";
import { inTransaction, type Snapshot, type View } from "./snapshot.ts";

type Write = (lines: readonly string[]) => Promise<void>;

/** Of 8 kB each: a few hundred rows. */
const PAGES_PER_BATCH = 8;

interface Method {
  readonly snapshot?: Snapshot;
  /** May throw, to give the export up. */
  readonly beforeEachWrite?: () => void;
}

/** Writes every table, as it was at one instant, to a new file. Gives the number of rows. */
export async function exportTo(
  db: Db,
  file: string,
  { snapshot = inTransaction, beforeEachWrite }: Method = {},
): Promise<number> {
  await checkExportable(db);
  // It holds solutions and players' ids, so only its owner may read it.
  const output = await open(file, "wx", 0o600).catch((error: unknown) => {
    throw fileError("write", file, error);
  });
  try {
    const write = writerTo(output, isCompressed(file), beforeEachWrite);
    const rows = await snapshot(db, (view) => writeAll(view, write));
    await output.sync();
    flush(dirname(file));
    return rows;
  } catch (error) {
    await rm(file, { force: true });
    throw error instanceof Error && "syscall" in error ? fileError("write", file, error) : error;
  } finally {
    await output.close();
  }
}

/** Migrating here would change the very database that the operator meant to save first. */
async function checkExportable(db: Db): Promise<void> {
  const applied = await countApplied(db);
  if (applied === 0) throw new DatabaseError("This database holds no dailygrid tables. Check DATABASE_URL.");
  if (applied < migrations.length) {
    throw new DatabaseError(
      "This database belongs to an earlier release. Export it with that release, or start the bot once to migrate it.",
    );
  }
}

/** Gzip members laid end to end are one valid file, so each batch is compressed by itself. */
function writerTo(output: FileHandle, compressed: boolean, beforeEach?: () => void): Write {
  return async (lines) => {
    beforeEach?.();
    const text = lines.map((line) => `${line}\n`).join("");
    await output.appendFile(compressed ? await promisify(gzip)(text) : text);
  };
}

async function writeAll(view: View, write: Write): Promise<number> {
  const opening: z.infer<typeof header> = { dailygrid: "export", migrations: migrations.length };
  await write([JSON.stringify(opening)]);
  let rows = 0;
  for (const table of tableNames) rows += await writeTable(view, table, write);
  await write([JSON.stringify({ rows })]);
  return rows;
}

/** Goes by rows' places on disk, which needs no key and, unlike a cursor, no transaction. */
async function writeTable({ db, rowsBetween }: View, table: string, write: Write): Promise<number> {
  const startOf = (page: number) => sql`${`(${page},0)`}::text::tid`;
  let count = 0;
  for (const { first, last } of await runsOfPages(db, table, PAGES_PER_BATCH)) {
    const batch = rowsBetween(table, startOf(first), startOf(last + 1));
    const rows = await rowsOf(db, batch, z.object({ json: z.string() }));
    await write(rows.map(({ json }) => `{"table":"${table}","row":${json}}`));
    count += rows.length;
  }
  return count;
}
