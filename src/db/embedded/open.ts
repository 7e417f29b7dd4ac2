// Opening and making the embedded database. Two processes on one would corrupt it, hence the lock.
import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { type Database, DatabaseError, type Db } from "../db.ts";
import { checkSpaceToCreate, explainFailedCreation, explainStop } from "./causes.ts";
import { backupFolder, embeddedFolder, listBackups, lockDataDir, problemsFile } from "./data-dir.ts";
import { flush } from "./flush.ts";
import type { Failure } from "./protocol.ts";
import { connectInThread, createInThread } from "./thread.ts";

/** Opens the database under `dataDir`, or makes it. */
export async function openEmbedded(dataDir: string): Promise<Database> {
  const unlock = await lockDataDir(dataDir);
  try {
    if (!existsSync(embeddedFolder(dataDir))) {
      checkNoBackups(dataDir);
      await replaceEmbedded(dataDir);
    }
    const { db, close } = await connectEmbedded(dataDir);
    return { db, close: () => close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}

/** A blank database would hide the loss, and its own backups would in time push the real ones out. */
export function checkNoBackups(dataDir: string): void {
  if (listBackups(dataDir).length === 0) return;
  throw new DatabaseError(
    `There is no database in ${embeddedFolder(dataDir)}, but there are backups of one. Put that folder back if you have it, or else run \`dailygrid admin restore\`. To start afresh, move ${backupFolder(dataDir)} away.`,
  );
}

/** For whoever holds the lock. */
export const connectEmbedded = (dataDir: string): Promise<Database> =>
  connectInThread(embeddedFolder(dataDir), (failure) => explainStop(dataDir, failure));

/**
 * Makes a database, for whoever holds the lock. It gets its name only when it is whole, filled and on the disk.
 * If there was one already, this gives the folder in which that is kept.
 */
export async function replaceEmbedded(
  dataDir: string,
  fill?: (db: Db) => Promise<unknown>,
): Promise<string | undefined> {
  const folder = embeddedFolder(dataDir);
  const draft = `${folder}.new`;
  const discardDraft = () => rm(draft, { recursive: true, force: true });
  const explain = (failure: Failure) => explainFailedCreation(dataDir, failure);

  await discardDraft();
  checkSpaceToCreate(dataDir);
  try {
    await createInThread(draft, explain);
    if (fill) {
      const { db, close } = await connectInThread(draft, explain);
      await fill(db).finally(close);
    }
  } catch (error) {
    await discardDraft();
    throw error;
  }
  const kept = existsSync(folder) ? nameToKeep(dataDir) : undefined;
  if (kept) await rename(folder, kept);
  await rename(draft, folder);
  await rm(problemsFile(dataDir), { force: true });
  flush(dataDir);
  return kept;
}

/** Where a database that is being replaced can be set aside. */
export function nameToKeep(dataDir: string): string {
  const stem = `${embeddedFolder(dataDir)}.old`;
  let number = 1;
  while (existsSync(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}
