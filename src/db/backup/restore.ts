// Replacing the embedded database with a backup, in one step that deletes nothing.
import { existsSync } from "node:fs";
import { DatabaseDamaged, DatabaseError, type Db } from "../db.ts";
import { backupFolder, embeddedFolder, knownDamage, listBackups, lockDataDir } from "../embedded/data-dir.ts";
import { connectEmbedded, replaceEmbedded } from "../embedded/open.ts";
import { carryOut, migrateEmbedded, repairsToFiles, repairsToRows } from "../soundness/mend.ts";
import { compareTotals } from "../soundness/totals.ts";
import { checkWhole, UnusableFile } from "./file.ts";
import { importFrom } from "./import.ts";

export interface Restored {
  readonly file: string;
  readonly rows: number;
  /** Why each newer backup was passed over. */
  readonly skipped: readonly string[];
  /** Where the database that it replaced now is. */
  readonly kept: string | undefined;
}

/** The parts that were made again, so that no backup was needed. */
export interface Mended {
  readonly mended: readonly string[];
}

export async function restoreFile(dataDir: string, file: string): Promise<Restored> {
  await checkWhole(file);
  const unlock = await lockDataDir(dataDir);
  return { ...(await load(dataDir, file).finally(unlock)), skipped: [] };
}

/** Mends the database if that loses nothing. If it is past mending, or gone, restores the newest good backup. */
export async function restore(dataDir: string): Promise<Restored | Mended> {
  const exists = existsSync(embeddedFolder(dataDir));
  if (!exists && listBackups(dataDir).length === 0) {
    throw new DatabaseError(
      `There is no backup in ${backupFolder(dataDir)}. Set DATA_DIR as the bot has it, or name a file.`,
    );
  }
  const unlock = await lockDataDir(dataDir);
  try {
    const mended = exists ? await mend(dataDir) : undefined;
    if (!mended) return await loadNewestGood(dataDir);
    if (mended.length > 0) return { mended };
    throw new DatabaseError(
      `The database in ${embeddedFolder(dataDir)} is sound, and restoring would lose the play since the backup. To go back anyway, name the file: \`dailygrid admin restore ${listBackups(dataDir)[0] ?? "<file>"}\`.`,
    );
  } finally {
    await unlock();
  }
}

/** Gives nothing if it is past mending. Throws if something else, such as a full disk, keeps it from telling. */
async function mend(dataDir: string): Promise<string[] | undefined> {
  if (knownDamage(dataDir)) return undefined;
  try {
    const { db, close } = await connectEmbedded(dataDir);
    try {
      await migrateEmbedded(db, dataDir);
      const files = await carryOut(await repairsToFiles(db, { deep: true }));
      return [...files, ...(await carryOut(await repairsToRows(db)))];
    } finally {
      await close();
    }
  } catch (error) {
    if (error instanceof DatabaseDamaged) return undefined;
    throw error;
  }
}

async function load(dataDir: string, file: string, check?: (db: Db) => Promise<void>) {
  let rows = 0;
  const kept = await replaceEmbedded(dataDir, async (db) => {
    rows = await importFrom(db, file);
    await check?.(db);
  });
  return { file, rows, kept };
}

async function loadNewestGood(dataDir: string): Promise<Restored> {
  const skipped = [];
  for (const file of listBackups(dataDir)) {
    try {
      await checkWhole(file);
      return { ...(await load(dataDir, file, (db) => checkNothingLost(db, file))), skipped };
    } catch (error) {
      if (!(error instanceof UnusableFile)) throw error;
      skipped.push(error.message);
    }
  }
  throw new DatabaseError(
    [
      `The database is damaged or gone, and there is no good backup in ${backupFolder(dataDir)}.`,
      ...skipped.slice(0, 1),
      "If you have one elsewhere, name it. To carry on with what is left of the database, run `dailygrid admin salvage`.",
    ].join(" "),
  );
}

/** Earlier releases went on backing up a database that had lost rows. */
async function checkNothingLost(db: Db, file: string): Promise<void> {
  if ((await compareTotals(db)) === "surplus")
    throw new UnusableFile(`${file} was made after results were lost.`);
}
