import { createHash, randomUUID } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { PGlite } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/pglite";
import pLimit from "p-limit";
import type { Database } from "../../src/db/db.ts";
import { embeddedFolder } from "../../src/db/embedded/data-dir.ts";
import { migrations, tableNames } from "../../src/db/migrate.ts";
import { openDatabase } from "../../src/db/open.ts";
import { connectWithoutTimeouts } from "../../src/db/postgres.ts";
import * as schema from "../../src/db/schema.ts";
import { packageRoot } from "../../src/shared/package-root.ts";
import { planningOnce } from "./statements.ts";

// As the bot's own thread does, in `db/embedded/thread.ts`.
setFlagsFromString("--liftoff-only");

/** A Postgres on which tests may make databases. Without it they use PGlite. */
export const postgresUrl = process.env.TEST_DATABASE_URL || undefined;

/** Truncating would take ten times as long, as it makes each table's files afresh. */
const EMPTY_ALL = `with ${tableNames.map((name) => `no_${name} as (delete from ${name})`)} select`;

export interface TestDatabase extends Database {
  readonly url?: string;
  /** Empties every table. */
  reset(): Promise<void>;
}

/** Files that share a process take these over from each other. */
const spares: TestDatabase[] = [];

/** An empty, migrated database of the caller's own, until it closes it. Take one a file, and `reset` it between tests. */
export async function testDatabase(): Promise<TestDatabase> {
  if (postgresUrl) return disposableDatabase();
  const database = spares.pop() ?? withReset(await inMemory(planningOnce));
  async function close() {
    // With files made afresh, the order of the next user's rows owes nothing to this one.
    await database.db.execute(sql.raw(`truncate ${tableNames} restart identity`));
    spares.push(database);
  }
  return { ...database, close };
}

/** For a test that changes more than rows. It takes half a second to make. */
export async function disposableDatabase(): Promise<TestDatabase> {
  return withReset(
    await (postgresUrl ? onPostgres(postgresUrl) : inMemory((pglite) => pglite.query.bind(pglite))),
  );
}

const withReset = (database: Database): TestDatabase => ({
  ...database,
  reset: async () => void (await database.db.execute(sql.raw(EMPTY_ALL))),
});

/** The bot's own PGlite has a thread and waits for the disk. Most tests need neither, and this starts sooner. */
export const memoryPGlite = async () => PGlite.create({ loadDataDir: await packedTemplate() });

async function inMemory(runnerFor): Promise<Database> {
  const pglite = await memoryPGlite();
  const run = await runnerFor(pglite);
  const [connection, statements] = [pLimit(1), pLimit(1)];
  // Without a turn of the event loop, a run of queries would starve timers and the gateway.
  const query = (...request) => statements(() => setImmediate().then(() => run(...request)));

  async function transaction(work) {
    await query("begin");
    const result = await work({ query }).catch(async (error) => {
      await query("rollback");
      throw error;
    });
    await query("commit");
    return result;
  }
  const client = {
    query: (...request) => connection(query, ...request),
    transaction: (work) => connection(transaction, work),
  };
  return { db: drizzle({ client, schema }), close: () => connection(() => pglite.close()) };
}

/** Puts a migrated embedded database under `dataDir`, much sooner than a first start would. */
export async function prepareDataDir(dataDir: string): Promise<void> {
  cpSync(await template(), embeddedFolder(dataDir), { recursive: true });
}

/** A new database with no tables, on the Postgres at `serverUrl`. */
export async function blankDatabase(serverUrl: string) {
  const name = `dailygrid_test_${randomUUID().replaceAll("-", "")}`;
  const run = async (statement: string) => {
    const { db, close } = await connectWithoutTimeouts(serverUrl);
    await db.execute(sql.raw(statement)).finally(close);
  };
  await run(`create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, drop: () => run(`drop database ${name} with (force)`) };
}

async function onPostgres(serverUrl: string) {
  const { url, drop } = await blankDatabase(serverUrl);
  const { db, relay, close } = await openDatabase({ url, dataDir: "" });
  return { db, relay, url, close: () => close().then(drop) };
}

const CACHE = join(packageRoot, "node_modules/.cache/dailygrid");
const CACHE_KEY = createHash("sha256")
  .update(JSON.stringify(migrations))
  .update(readFileSync(join(packageRoot, "src/db/embedded/pglite.ts")))
  .update(readFileSync(join(packageRoot, "node_modules/@electric-sql/pglite/package.json")))
  .digest("hex");

/** Making a database takes PGlite seconds, so one is kept for as long as a new one would be the same. */
async function kept(name: string, make: (draft: string) => Promise<void>): Promise<string> {
  const folder = join(CACHE, `${name}-${CACHE_KEY}`);
  if (existsSync(folder)) return folder;
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(join(CACHE, "draft-"));
  await make(draft);
  // Another process may have been quicker.
  await rename(draft, folder).catch(() => rm(draft, { recursive: true }));
  return folder;
}

/** The folder that the bot's first start makes. */
const template = async () =>
  embeddedFolder(await kept("folder", async (dataDir) => (await openDatabase({ dataDir })).close()));

async function packedTemplate(): Promise<Blob> {
  const folder = await kept("packed", async (draft) => {
    await prepareDataDir(draft);
    const client = await PGlite.create(embeddedFolder(draft));
    const dump = await client.dumpDataDir("none").finally(() => client.close());
    await rm(embeddedFolder(draft), { recursive: true });
    await writeFile(join(draft, "database.tar"), Buffer.from(await dump.arrayBuffer()));
  });
  return new Blob([readFileSync(join(folder, "database.tar"))]);
}
