import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { PGlite, type PGliteOptions } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { backupFolder, embeddedFolder } from "./folders.ts";
import { lockDataDir } from "./lock.ts";
import type { Database } from "./open.ts";
import { DatabaseProblem } from "./problem.ts";
import * as schema from "./schema.ts";

/** PGlite works on the main thread, so a run of queries would starve timers and the gateway. */
class YieldingPGlite extends PGlite {
  override async _runExclusiveQuery<Result>(query: () => Promise<Result>): Promise<Result> {
    return super._runExclusiveQuery(() => setImmediate().then(query));
  }
}

export async function startPGlite(options: PGliteOptions): Promise<Database> {
  const client = new YieldingPGlite(options);
  await client.waitReady;
  return { db: drizzle(client, { schema }), close: () => client.close() };
}

/** Opens the database under `dataDir`, or makes it. Two processes on one would corrupt it, hence the lock. */
export async function openEmbedded(dataDir: string): Promise<Database> {
  const unlock = await lockDataDir(dataDir);
  try {
    const folder = embeddedFolder(dataDir);
    if (!existsSync(folder)) await create(folder);
    const { db, close } = await reopen(dataDir);
    return { db, close: () => close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}

/** A half-made database never opens, so it gets its name only when it is whole. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await startPGlite({ dataDir: draft })).close();
  await rename(draft, folder);
}

async function reopen(dataDir: string): Promise<Database> {
  const folder = embeddedFolder(dataDir);
  try {
    // Without this file PGlite would quietly start afresh.
    if (!existsSync(join(folder, "PG_VERSION"))) throw new Error("PG_VERSION is missing.");
    return await startPGlite({ dataDir: folder });
  } catch (cause) {
    throw new DatabaseProblem(
      `The embedded database in ${folder} won't open. Move that folder away, then restore the newest file in ${backupFolder(dataDir)} with \`dailygrid admin import <file>\`.`,
      { cause },
    );
  }
}
