// Mending what can be made again without loss: an index, or the totals. Any other damage throws `DatabaseDamaged`.
import { getTableName, sql } from "drizzle-orm";
import { list } from "../../messages/en/grammar.ts";
import { checkPlayable, failedTo } from "../checks.ts";
import { DatabaseDamaged, type Db } from "../db.ts";
import { restoreAdvice } from "../embedded/causes.ts";
import { migrate } from "../migrate.ts";
import { standings } from "../schema.ts";
import { type Inspection, inspectFiles } from "./files.ts";
import { compareTotals, correctTotals, rebuildTotals } from "./totals.ts";

/** Something that can be made again. */
export interface Repair {
  /** Such as "the index results_player". */
  readonly part: string;
  run(): Promise<unknown>;
}

const TOTALS_TABLE = getTableName(standings);

export const indexRepair = (db: Db, index: string): Repair => ({
  part: `the index ${index}`,
  // Postgres gave the name, quoted if need be.
  run: () => db.execute(sql`reindex index ${sql.raw(index)}`),
});

const TOTALS = "the leaderboards' totals";

export async function repairsToFiles(db: Db, inspection: Inspection): Promise<Repair[]> {
  const { lost, indexes } = await inspectFiles(db, inspection).catch(failedTo("check its files"));
  const forGood = lost.filter((table) => table !== TOTALS_TABLE);
  if (forGood.length > 0) {
    throw new DatabaseDamaged(`The database is damaged: rows are missing from ${list(forGood, "and")}.`);
  }
  return [
    ...indexes.map((index) => indexRepair(db, index)),
    ...lost.map(() => ({ part: TOTALS, run: () => rebuildTotals(db) })),
  ];
}

/** For a database whose files are whole. */
export async function repairsToRows(db: Db, signal?: AbortSignal): Promise<Repair[]> {
  await checkPlayable(db);
  const balance = await compareTotals(db, signal).catch(failedTo("add up the results"));
  if (balance === "surplus") {
    throw new DatabaseDamaged("The database is damaged: results that the leaderboards count are missing.");
  }
  return balance === "short" ? [{ part: TOTALS, run: () => correctTotals(db) }] : [];
}

/** Gives the parts that it made again. */
export async function carryOut(repairs: readonly Repair[]): Promise<string[]> {
  for (const { part, run } of repairs) await run().catch(failedTo(`rebuild ${part}`));
  return repairs.map(({ part }) => part);
}

/** Damage can fail a migration, or make the database look like some other program's, so a failure is looked into. */
export async function migrateEmbedded(db: Db, dataDir: string): Promise<void> {
  const mendAndRetry = async (failure: unknown) => {
    const repairs = await repairsToFiles(db, { deep: true });
    if (repairs.length === 0) throw failure;
    await carryOut(repairs);
    await migrate(db);
  };
  try {
    await migrate(db).catch(mendAndRetry);
  } catch (error) {
    if (!(error instanceof DatabaseDamaged)) throw error;
    throw new DatabaseDamaged(`${error.message} ${restoreAdvice(dataDir)}`);
  }
}
