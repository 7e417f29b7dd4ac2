// Why the embedded database failed, and what to do. Restoring loses play, so every other cause comes first.
import { resolve } from "node:path";
import { DatabaseDamaged, DatabaseError } from "../db.ts";
import { backupFolder, embeddedFolder, freeMegabytes, listBackups } from "./data-dir.ts";
import type { Failure } from "./protocol.ts";

/** Room for one more file of the journal, which in a database from the first release is 16 MB. */
const MIN_FREE_MEGABYTES = 20;
const NEW_DATABASE_MEGABYTES = 30;

const NOT_DAMAGE = "Nothing that was saved is lost.";

function diskFull(dataDir: string, wanted: number): DatabaseError {
  return new DatabaseError(
    `The disk that holds ${resolve(dataDir)} is full: it has ${freeMegabytes(dataDir)} MB free, and the embedded database needs ${wanted} MB. Free some space, or move DATA_DIR to a larger disk. ${NOT_DAMAGE}`,
  );
}

/** Throws if play is about to fail, or has, for want of room. */
export function checkSpace(dataDir: string): void {
  if (freeMegabytes(dataDir) < MIN_FREE_MEGABYTES) throw diskFull(dataDir, MIN_FREE_MEGABYTES);
}

/** A backup must not take the last of the room from the players. */
export function checkSpaceToBackUp(dataDir: string, freeAtFirst: number): void {
  if (freeMegabytes(backupFolder(dataDir)) > MIN_FREE_MEGABYTES) return;
  throw new DatabaseError(
    `The disk is too full for a backup: it has ${freeAtFirst} MB free, of which ${MIN_FREE_MEGABYTES} MB are kept for play. Free some space, or move the older files in ${backupFolder(dataDir)} to another disk. ${NOT_DAMAGE}`,
  );
}

export function checkSpaceToCreate(dataDir: string): void {
  const wanted = NEW_DATABASE_MEGABYTES + MIN_FREE_MEGABYTES;
  if (freeMegabytes(dataDir) < wanted) throw diskFull(dataDir, wanted);
}

/** Each is matched against the system's code and Postgres's last words. */
const CAUSES: readonly (readonly [RegExp, advice: string])[] = [
  [/ENOSPC|No space left/, "its disk is full, of data or of files. Free some space."],
  [/EDQUOT/, "this user's disk quota is full. Free some space, or raise the quota."],
  [/EFBIG/, "a file has reached this process's size limit. Raise the limit (ulimit -f)."],
  [/EACCES|EPERM|permissions/, "this user may not use all of its files. Give them to this user (chown -R)."],
  [/EROFS/, "its disk is read-only. Mount it for writing."],
  [/EIO/, "its disk reports an input/output error. Check the disk, and copy DATA_DIR to a sound one."],
  [/EMFILE|ENFILE/, "too many files are open. Raise the limit (ulimit -n)."],
  [
    /ENOMEM|out.of.memory|allocat\w+ (failed|memory)/i,
    "there is not enough memory. It needs a machine with 512 MB.",
  ],
  [
    /files are incompatible/,
    "another version of Postgres made it. Export it with the release that last used it, and import that.",
  ],
];

/** The cause, if it lies outside the database's files. */
function outsideCause(dataDir: string, { code, message }: Failure): DatabaseError | undefined {
  if (freeMegabytes(dataDir) < MIN_FREE_MEGABYTES) return diskFull(dataDir, MIN_FREE_MEGABYTES);
  const [, advice] = CAUSES.find(([pattern]) => pattern.test(`${code} ${message}`)) ?? [];
  return advice === undefined
    ? undefined
    : new DatabaseError(
        `Can't use the embedded database in ${embeddedFolder(dataDir)}: ${advice} ${NOT_DAMAGE}`,
      );
}

export function restoreAdvice(dataDir: string): string {
  return listBackups(dataDir).length > 0
    ? "With the bot stopped, `dailygrid admin restore` sets it aside and goes back to the newest backup."
    : `There is no backup in ${backupFolder(dataDir)}. If you have one elsewhere, run \`dailygrid admin restore <file>\`.`;
}

/** For a database that still opens. */
export const withDamageAdvice = (dataDir: string, damage: string): string =>
  `${damage} ${restoreAdvice(dataDir)} To carry on with what is left instead, stop the bot and run \`dailygrid admin salvage\`.`;

export const explainStop = (dataDir: string, failure: Failure): DatabaseError =>
  outsideCause(dataDir, failure) ??
  new DatabaseDamaged(
    `The embedded database in ${embeddedFolder(dataDir)} won't open or has crashed (${failure.message}). If that happens again, it is damaged. ${restoreAdvice(dataDir)}`,
  );

export const explainFailedCreation = (dataDir: string, failure: Failure): DatabaseError =>
  outsideCause(dataDir, failure) ??
  new DatabaseError(`Can't make the embedded database in ${embeddedFolder(dataDir)}: ${failure.message}.`);
