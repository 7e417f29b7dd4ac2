import { mkdir, open } from "node:fs/promises";
import { resolve } from "node:path";
import { tryLock } from "fs-native-extensions";
import { checkWritable, lockFile } from "./folders.ts";
import { DatabaseInUse } from "./problem.ts";

/**
 * Claims the folder for this process, and gives the way to release it. The lock is the kernel's, so it
 * ends with its process however that dies, and does not rest on process ids, which containers repeat.
 */
export async function lockDataDir(dataDir: string): Promise<() => Promise<void>> {
  checkWritable(dataDir);
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const file = await open(lockFile(dataDir), "a");
  if (tryLock(file.fd)) return () => file.close();

  await file.close();
  throw new DatabaseInUse(
    `The embedded database in ${resolve(dataDir)} is locked: the bot or another dailygrid command is using it. Stop that first, or use Postgres (DATABASE_URL), which can be shared.`,
  );
}
