// What lies under DATA_DIR.
import { accessSync, constants, existsSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { DatabaseProblem } from "./problem.ts";

export const embeddedFolder = (dataDir: string): string => resolve(dataDir, "database");

export const backupFolder = (dataDir: string): string => resolve(dataDir, "backups");

export const lockFile = (dataDir: string): string => resolve(dataDir, "lock");

/** Throws unless the folder can be written to, or made. */
export function checkWritable(dataDir: string): void {
  let nearest = resolve(dataDir);
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  try {
    // The closing slash fails a plain file.
    accessSync(nearest + sep, constants.W_OK);
  } catch {
    throw new DatabaseProblem(
      `Can't write to ${resolve(dataDir)}. Set DATA_DIR to a folder that this user may write to.`,
    );
  }
}
