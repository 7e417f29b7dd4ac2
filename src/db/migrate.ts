// Drizzle's migration files and its record of them, applied here because its own runner
// takes no lock, accepts a database from a newer release and cannot stop part of the way.
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { z } from "zod";
import { packageRoot } from "../package-root.ts";
import { type Db, only } from "./db.ts";
import { DatabaseProblem } from "./problem.ts";
import { rowsOf } from "./rows.ts";

export const migrations = readMigrationFiles({ migrationsFolder: join(packageRoot, "drizzle") });

const RECORD = "drizzle.__drizzle_migrations";
const record = sql.raw(RECORD);

/** How many migrations a database has had: none if it is new. */
export async function countApplied(db: Db): Promise<number> {
  const probe = sql`select to_regclass(${RECORD}) is not null as found`;
  if (!only(await rowsOf(db, probe, z.object({ found: z.boolean() }))).found) return 0;

  const count = sql`select count(*)::int as applied from ${record}`;
  const { applied } = only(await rowsOf(db, count, z.object({ applied: z.number() })));
  if (applied > migrations.length) {
    throw new DatabaseProblem(
      "This database was last used by a newer release of dailygrid. Upgrade, or restore a backup made by this release.",
    );
  }
  return applied;
}

/** Makes other processes that would change the schema wait until this transaction ends. */
export async function lockSchema(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('dailygrid schema'))`);
}

/** Applies what is missing of the first `count` migrations, all or nothing. */
export function migrate(db: Db, count = migrations.length): Promise<void> {
  return db.transaction(async (tx) => {
    await lockSchema(tx);
    const applied = await countApplied(tx);
    if (applied === 0) {
      await tx.execute(sql`create schema if not exists drizzle`);
      await tx.execute(
        sql`create table if not exists ${record} (id serial primary key, hash text not null, created_at bigint)`,
      );
    }
    for (const { sql: statements, hash, folderMillis } of migrations.slice(applied, count)) {
      for (const statement of statements) await tx.execute(sql.raw(statement));
      await tx.execute(sql`insert into ${record} (hash, created_at) values (${hash}, ${folderMillis})`);
    }
  });
}

/** For a database whose tables have all been dropped. */
export async function forgetMigrations(tx: Db): Promise<void> {
  await tx.execute(sql`delete from ${record}`);
}
