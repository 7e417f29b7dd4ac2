import { type FileHandle, open, rm } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "./db.ts";
import { type header, isCompressed, ROWS_PER_BATCH } from "./export-format.ts";
import { countApplied, migrations } from "./migrate.ts";
import { DatabaseProblem, fileProblem } from "./problem.ts";
import { rowsOf } from "./rows.ts";
import { tableNames } from "./tables.ts";

type Write = (lines: readonly string[]) => Promise<void>;

/** Writes every table, as it was at one instant, to a new file. Gives the number of rows. */
export async function exportTo(db: Db, file: string): Promise<number> {
  await checkExportable(db);
  // It holds solutions and players' ids, so only its owner may read it.
  const output = await open(file, "wx", 0o600).catch((error: unknown) => {
    throw fileProblem("write", file, error);
  });
  try {
    const rows = await writeSnapshot(db, writerTo(output, isCompressed(file)));
    await output.sync();
    return rows;
  } catch (error) {
    await rm(file, { force: true });
    throw error;
  } finally {
    await output.close();
  }
}

/** Migrating here would change the very database that the operator meant to save first. */
async function checkExportable(db: Db): Promise<void> {
  const applied = await countApplied(db);
  if (applied === 0)
    throw new DatabaseProblem("This database holds no dailygrid tables. Check DATABASE_URL.");
  if (applied < migrations.length) {
    throw new DatabaseProblem(
      "This database belongs to an earlier release. Export it with that release, or start the bot once to migrate it.",
    );
  }
}

/** Gzip members laid end to end are one valid file, so each batch is compressed by itself. */
function writerTo(output: FileHandle, compressed: boolean): Write {
  return async (lines) => {
    const text = `${lines.join("\n")}\n`;
    await output.appendFile(compressed ? await promisify(gzip)(text) : text);
  };
}

function writeSnapshot(db: Db, write: Write): Promise<number> {
  return db.transaction(
    async (tx) => {
      await tx.execute(sql`set local time zone 'UTC'`);
      const opening: z.infer<typeof header> = { dailygrid: "export", migrations: migrations.length };
      await write([JSON.stringify(opening)]);
      let rows = 0;
      for (const table of tableNames) rows += await writeTable(tx, table, write);
      await write([JSON.stringify({ rows })]);
      return rows;
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );
}

const fetched = z.object({ json: z.string() });

async function writeTable(tx: Db, table: string, write: Write): Promise<number> {
  await tx.execute(
    sql`declare export no scroll cursor for select row_to_json(t)::text as json from ${sql.identifier(table)} t`,
  );
  let count = 0;
  for (;;) {
    const rows = await rowsOf(tx, sql.raw(`fetch ${ROWS_PER_BATCH} from export`), fetched);
    if (rows.length === 0) break;
    await write(rows.map(({ json }) => `{"table":"${table}","row":${json}}`));
    count += rows.length;
  }
  await tx.execute(sql`close export`);
  return count;
}
