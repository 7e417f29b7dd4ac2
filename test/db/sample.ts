import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { getTableColumns, getTableName, is, sql } from "drizzle-orm";
import { PgTable } from "drizzle-orm/pg-core";
import { onTestFinished } from "vitest";
import { z } from "zod";
import { rowsOf } from "../../src/db/db.ts";
import { migrations, tableNames } from "../../src/db/migrate.ts";
import { openDatabase } from "../../src/db/open.ts";
import * as schema from "../../src/db/schema.ts";

const tables = Object.values(schema).filter((value) => is(value, PgTable));

const AWKWARD = 'a "quoted", {braced} back\\slash\r\n\u2028é🧩';
const VALUES = {
  bytea: Uint8Array.of(0, 92, 255),
  text: AWKWARD,
  "text[]": [AWKWARD, "", "NULL"],
  integer: -7,
  "integer[]": [0, -7],
  boolean: true,
  date: "2026-03-29",
  "timestamp with time zone": new Date("2026-03-29T00:59:59.999Z"),
  jsonb: { text: AWKWARD, list: [1.5, null] },
};

/** One row in every table, with every column filled. Keys of one type are equal, so references hold. */
export async function fillEveryTable(db) {
  for (const name of tableNames) {
    const table = tables.find((each) => getTableName(each) === name);
    const columns = Object.entries(getTableColumns(table));
    await db
      .insert(table)
      .values(Object.fromEntries(columns.map(([key, column]) => [key, sampleOf(column)])));
  }
}

function sampleOf(column) {
  if (column.getSQLType() in VALUES) return VALUES[column.getSQLType()];
  throw new Error(`Add a sample of ${column.getSQLType()}.`);
}

/** Every table's rows, in an order that does not depend on the database. */
export async function contentsOf(db) {
  const contents = {};
  for (const table of tables) {
    contents[getTableName(table)] = (await db.select().from(table)).map((row) => JSON.stringify(row)).sort();
  }
  return contents;
}

/** For a backup that nothing checks. */
export const TRUSTING = { vouch: async () => {} };

export const query = (db, text) => rowsOf(db, sql.raw(text), z.looseObject({}));

/** Plays a later release, with one more migration, until the test ends. */
export function addMigration(...statements) {
  migrations.push({ sql: statements, hash: "later", folderMillis: Date.now(), bps: true });
  onTestFinished(() => void migrations.pop());
}

/** Overwrites a table's file in an embedded database that is closed. */
export async function garble(dataDir, table) {
  const { db, close } = await openDatabase({ dataDir });
  const [{ path }] = await query(db, `select pg_relation_filepath('${table}') as path`).finally(close);
  writeFileSync(join(dataDir, "database", path), Buffer.alloc(8192, "garbled"));
}
