import { mkdir, open } from "node:fs/promises";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";
import { DatabaseProblem } from "./problem.ts";

/**
 * Claims a folder for this process, and returns the way to give it back. The lock is the kernel's,
 * so it ends with its process however that dies, and holds between containers that share a volume.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const file = await openLockFile(folder);
  if (tryLock(file.fd)) return () => file.close();

  await file.close();
  throw new DatabaseProblem(
    `The embedded database in ${folder} is in use by another dailygrid process. Stop that first, or use Postgres (DATABASE_URL), which can be shared.`,
  );
}

async function openLockFile(folder: string) {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return await open(join(folder, "lock"), "a");
  } catch (cause) {
    throw new DatabaseProblem(
      `Can't write to ${folder}. Set DATA_DIR to a folder that this user may write to.`,
      {
        cause,
      },
    );
  }
}
