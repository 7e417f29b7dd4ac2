import { getTableName, is, sql } from "drizzle-orm";
import { getTableConfig, PgTable } from "drizzle-orm/pg-core";
import * as schema from "./schema.ts";

function withParents(table: PgTable): PgTable[] {
  const parents = getTableConfig(table).foreignKeys.map((key) => key.reference().foreignTable);
  return [...parents.filter((parent) => parent !== table).flatMap(withParents), table];
}

const tables = Object.values(schema).filter((value) => is(value, PgTable));

/** Every table's name, each after those that it refers to. */
export const tableNames: readonly string[] = [...new Set(tables.flatMap(withParents).map(getTableName))];

/** For a statement that takes a list of tables. */
export const everyTable = sql.join(tableNames.map(sql.identifier), sql`, `);
