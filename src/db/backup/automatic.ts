// The embedded database's own backups. They are exports, so they restore onto either driver and into any later release.
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Db } from "../db.ts";
import { checkSpaceToBackUp } from "../embedded/causes.ts";
import { backupFolder, freeMegabytes, listBackups, makeFolder } from "../embedded/data-dir.ts";
import { flush } from "../embedded/flush.ts";
import { exportTo } from "./export.ts";
import { byNotingChanges } from "./snapshot.ts";

const HOURS_APART = 6;
const MAX_BACKUPS = 28;

/** Named for the start of its part of the day, in UTC. */
function nameAt(now: Date): string {
  const start = new Date(now);
  start.setUTCHours(now.getUTCHours() - (now.getUTCHours() % HOURS_APART));
  return `${start.toISOString().slice(0, "2025-01-01T00".length)}.jsonl.gz`;
}

/** What the caller has to say about a backup in progress. Each may throw, and then it leaves nothing behind. */
interface Oversight {
  /** Called once it is written, and before it takes the place of an older one. */
  vouch(): Promise<unknown>;
  readonly signal?: AbortSignal;
}

/** Makes this part of the day's backup, unless it exists, and then drops the oldest. Gives the file made. */
export async function backUpIfDue(
  db: Db,
  dataDir: string,
  now: Date,
  { vouch, signal }: Oversight,
): Promise<string | undefined> {
  const folder = backupFolder(dataDir);
  const [draft, file] = [join(folder, ".unfinished.gz"), join(folder, nameAt(now))];
  const earlier = listBackups(dataDir);
  if (earlier.includes(file)) return undefined;

  await makeFolder(folder);
  await rm(draft, { force: true });
  const freeAtFirst = freeMegabytes(folder);
  const checkMayGoOn = () => {
    signal?.throwIfAborted();
    checkSpaceToBackUp(dataDir, freeAtFirst);
  };
  checkMayGoOn();
  try {
    await exportTo(db, draft, { snapshot: byNotingChanges, beforeEachWrite: checkMayGoOn });
    await vouch();
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  flush(folder);
  for (const old of earlier.slice(MAX_BACKUPS - 1)) await rm(old);
  return file;
}
