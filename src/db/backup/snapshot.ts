// Two ways to read every table as it was at one instant, while play goes on.
import { type SQL, sql } from "drizzle-orm";
import type { Db } from "../db.ts";
import { everyTable, tableNames } from "../migrate.ts";

export interface View {
  readonly db: Db;
  /** Selects, as `json`, the rows that lay between two places in a table's file. */
  rowsBetween(table: string, start: SQL, end: SQL): SQL;
}

export type Snapshot = <Value>(db: Db, read: (view: View) => Promise<Value>) => Promise<Value>;

const rowsNow: View["rowsBetween"] = (table, start, end) =>
  sql`select row_to_json(t)::text as json from ${sql.identifier(table)} t where ctid >= ${start} and ctid < ${end}`;

export const inTransaction: Snapshot = (db, read) =>
  db.transaction(
    async (tx) => {
      // Lets play go on, but not a migration, whose effects a snapshot does not hide.
      await tx.execute(sql`lock table ${everyTable} in access share mode`);
      return read({ db: tx, rowsBetween: rowsNow });
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );

/** The first change to a place in a file notes what was there before: a row, or nothing. */
const START_NOTING = [
  sql`create schema snapshot`,
  sql`create table snapshot.changed (source text, place tid, was text, primary key (source, place))`,
  sql`create function snapshot.note() returns trigger language plpgsql as $$ begin
    if tg_op <> 'INSERT' then
      insert into snapshot.changed values (tg_table_name, old.ctid, row_to_json(old)) on conflict do nothing;
    end if;
    if tg_op <> 'DELETE' then
      insert into snapshot.changed values (tg_table_name, new.ctid, null) on conflict do nothing;
    end if;
    return null;
  end $$`,
  ...tableNames.map(
    (table) => sql`create trigger snapshot after insert or update or delete on ${sql.identifier(table)}
      for each row execute function snapshot.note()`,
  ),
];

const rowsThen: View["rowsBetween"] = (table, start, end) => {
  const changed = sql`snapshot.changed where source = ${table} and place >= ${start} and place < ${end}`;
  return sql`${rowsNow(table, start, end)} and ctid not in (select place from ${changed})
    union all select was from ${changed} and was is not null`;
};

/** Also clears up after a backup that was killed. */
export async function stopNoting(db: Db): Promise<void> {
  await db.execute(sql`drop schema if exists snapshot cascade`);
}

/**
 * For PGlite, whose one connection a long transaction would keep from the players. It copies only the rows that
 * change meanwhile. Nothing may vacuum until it is done, as that can shorten a file.
 */
export const byNotingChanges: Snapshot = async (db, read) => {
  await db.transaction(async (tx) => {
    await stopNoting(tx);
    for (const statement of START_NOTING) await tx.execute(statement);
  });
  return read({ db, rowsBetween: rowsThen }).finally(() => stopNoting(db));
};
