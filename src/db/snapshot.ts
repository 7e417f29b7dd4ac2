// Two ways to read every table as it was at one instant.
import { sql } from "drizzle-orm";
import type { Db } from "./db.ts";
import { everyTable, tableNames } from "./tables.ts";

export interface View {
  readonly db: Db;
  /** The name under which a table's rows are to be read. */
  sourceOf(table: string): string;
}

export type Snapshot = <Value>(db: Db, read: (view: View) => Promise<Value>) => Promise<Value>;

export const inTransaction: Snapshot = (db, read) =>
  db.transaction(
    async (tx) => {
      // Lets play go on, but not a migration, whose effects a snapshot does not hide.
      await tx.execute(sql`lock table ${everyTable} in access share mode`);
      return read({ db: tx, sourceOf: (table) => table });
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );

const copyOf = (table: string) => `copy_of_${table}`;

/** For PGlite, whose one connection a long transaction would keep from the players. Copying is far quicker. */
export const fromCopies: Snapshot = async (db, read) => {
  await db.transaction(async (tx) => {
    for (const table of tableNames) {
      await tx.execute(
        sql`create temporary table ${sql.identifier(copyOf(table))} as table ${sql.identifier(table)}`,
      );
    }
  });
  return read({ db, sourceOf: copyOf }).finally(() => db.execute(sql`discard temporary`));
};
