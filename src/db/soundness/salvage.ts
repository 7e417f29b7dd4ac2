// Carrying on with what is left of a damaged embedded database, for an owner who has no better backup.
import { cp, rm } from "node:fs/promises";
import { getTableName, sql } from "drizzle-orm";
import { type ForeignKey, getTableConfig } from "drizzle-orm/pg-core";
import { fileError } from "../backup/file.ts";
import { checkPlayable } from "../checks.ts";
import type { Db } from "../db.ts";
import { damageFile, embeddedFolder, lockDataDir, problemsFile } from "../embedded/data-dir.ts";
import { connectEmbedded, nameToKeep } from "../embedded/open.ts";
import { migrate, tableNames, tables } from "../migrate.ts";
import { inspectFiles } from "./files.ts";
import { carryOut, indexRepair } from "./mend.ts";
import { rebuildTotals } from "./totals.ts";

/** Gives the folder that holds a copy of the database as it was. */
export async function salvage(dataDir: string): Promise<string> {
  const unlock = await lockDataDir(dataDir);
  try {
    const kept = await keepCopy(dataDir);
    const { db, close } = await connectEmbedded(dataDir);
    await keepWhatIsLeft(db).finally(close);
    for (const file of [damageFile, problemsFile]) await rm(file(dataDir), { force: true });
    return kept;
  } finally {
    await unlock();
  }
}

async function keepCopy(dataDir: string): Promise<string> {
  const kept = nameToKeep(dataDir);
  await cp(embeddedFolder(dataDir), kept, { recursive: true }).catch(async (error: unknown) => {
    await rm(kept, { recursive: true, force: true });
    throw fileError("write", kept, error);
  });
  return kept;
}

async function keepWhatIsLeft(db: Db): Promise<void> {
  const { lost, indexes } = await inspectFiles(db, { deep: true });
  await db.execute(sql`set zero_damaged_pages = on`);
  // This writes each afresh, with its indexes, from the rows that can be read.
  for (const table of lost) await db.execute(sql`vacuum full ${sql.identifier(table)}`);
  await carryOut(indexes.map((index) => indexRepair(db, index)));
  await migrate(db);
  const parentsFirst = tableNames.flatMap((name) => tables.filter((table) => getTableName(table) === name));
  for (const key of parentsFirst.flatMap((table) => getTableConfig(table).foreignKeys)) {
    await settleOrphans(db, key);
  }
  await rebuildTotals(db);
  await checkPlayable(db);
}

/** A lost player or server comes back with default settings. Any other lost row counts as deleted. */
async function settleOrphans(db: Db, key: ForeignKey): Promise<void> {
  const { columns, foreignTable: parent, foreignColumns } = key.reference();
  const names = (of: typeof columns) => sql.raw(of.map(({ name }) => `"${name}"`).join());
  const [own, theirs] = [sql.join(columns, sql`, `), sql.join(foreignColumns, sql`, `)];
  const isOrphan = sql`(${own}) is not null and not exists (select from ${parent} where (${theirs}) = (${own}))`;
  const needsOnlyItsKey = getTableConfig(parent).columns.every(
    (column) => column.primary || column.hasDefault || !column.notNull,
  );
  if (needsOnlyItsKey) {
    await db.execute(
      sql`insert into ${parent} (${names(foreignColumns)}) select distinct ${own} from ${key.table} where ${isOrphan}`,
    );
  } else if (key.onDelete === "set null") {
    await db.execute(sql`update ${key.table} set ${names(columns)} = null where ${isOrphan}`);
  } else await db.execute(sql`delete from ${key.table} where ${isOrphan}`);
}
