import { sql } from "drizzle-orm";
import { z } from "zod";
import { DatabaseError, type Db, rowsOf } from "../db.ts";
import {
  countApplied,
  everyTable,
  forgetMigrations,
  lockSchema,
  migrate,
  migrations,
  tableNames,
} from "../migrate.ts";
import { type Batch, readExportRows, readExportVersion, UnusableFile } from "./file.ts";

/**
 * Loads an export into an empty database, all or nothing, and gives the number of rows.
 * The rows go into the tables as they were when exported, and later migrations then carry them forward.
 */
export async function importFrom(db: Db, file: string): Promise<number> {
  const version = await readExportVersion(file);
  if (version > migrations.length) {
    throw new DatabaseError(`${file} was made by a newer release of dailygrid. Upgrade, then import it.`);
  }
  return db.transaction(async (tx) => {
    await lockSchema(tx);
    if ((await countApplied(tx)) > 0) await dropEmptyTables(tx);
    await migrate(tx, version);
    let count = 0;
    for await (const batch of readExportRows(file)) {
      await insert(tx, batch, file);
      count += batch.rows.length;
    }
    await migrate(tx);
    return count;
  });
}

async function dropEmptyTables(tx: Db): Promise<void> {
  await migrate(tx);
  await tx.execute(sql`lock table ${everyTable}`);
  for (const table of tableNames) {
    const found = await rowsOf(tx, sql`select 1 from ${sql.identifier(table)} limit 1`, z.unknown());
    if (found.length > 0) {
      throw new DatabaseError(
        `This database already has data (in ${table}), so nothing was imported. Set DATABASE_URL or DATA_DIR to a new, empty one, or replace an embedded one with \`dailygrid admin restore <file>\`.`,
      );
    }
  }
  await tx.execute(sql`drop table ${everyTable}`);
  await forgetMigrations(tx);
}

/** Postgres's classes for a bad value, a broken constraint and an unknown table. */
const misfit = z.object({ cause: z.object({ code: z.string().regex(/^(22|23|42P01)/) }) });

async function insert(tx: Db, { table, rows }: Batch, file: string): Promise<void> {
  const name = sql.identifier(table);
  try {
    await tx.execute(
      sql`insert into ${name} select * from json_populate_recordset(null::${name}, ${JSON.stringify(rows)}::text::json)`,
    );
  } catch (error) {
    const known = misfit.safeParse(error);
    if (!known.success) throw error;
    throw new UnusableFile(
      `${file} is damaged: its rows do not fit ${JSON.stringify(table)} (SQLSTATE ${known.data.cause.code}).`,
    );
  }
}
