// Opens the built bot's embedded database, says what it finds, and makes moves until the power goes.
import { deepEqual } from "node:assert";
import { existsSync, writeSync } from "node:fs";
import { eq, sql } from "drizzle-orm";
import { migrate } from "../../../dist/src/db/migrate.js";
import { connectForMaintenance } from "../../../dist/src/db/open.js";
import { attempts, players } from "../../../dist/src/db/schema.js";
import { repairsToFiles, repairsToRows } from "../../../dist/src/db/soundness/mend.js";
import { vacuum } from "../../../dist/src/ops/maintenance.js";
import { cutAfter, operations } from "./wiring.js";

const { dataDir, cut } = JSON.parse(process.argv[2]);
const IDS = ["ann", "bob", "cy"];
const MOVES_IN_A_BURST = 8;

const say = (event) => writeSync(process.stdout.fd, `${JSON.stringify(event)}\n`);

async function during(phase, work) {
  say({ phase });
  const before = operations();
  if (phase === cut.phase) cutAfter(cut.after);
  const result = await work();
  say({ phase, took: operations() - before });
  // It was shorter than the last time.
  if (phase === cut.phase) process.kill(process.pid, "SIGKILL");
  return result;
}

const isNew = !existsSync(`${dataDir}/database`);
const { db, close } = await during(isNew ? "creation" : "recovery", () => connectForMaintenance({ dataDir }));
await during("migration", () => migrate(db));
deepEqual([...(await repairsToFiles(db, { deep: true })), ...(await repairsToRows(db))], []);
say({ found: await db.select({ id: attempts.id, moves: attempts.moves }).from(attempts) });

async function move(id) {
  const count = await db.transaction(async (tx) => {
    const [attempt] = await tx.select().from(attempts).where(eq(attempts.id, id));
    const moves = [...(attempt?.moves ?? []), String(attempt?.moves.length ?? 0)];
    // A long code fills the journal's files, so that cuts fall among new and recycled ones too.
    const code = sql`(select string_agg(md5(${moves.length}::text || n), '') from generate_series(1, 400) n)`;
    const fields = { moves, code, touchedAt: new Date() };
    if (attempt) await tx.update(attempts).set(fields).where(eq(attempts.id, id));
    else {
      await tx.insert(players).values({ id });
      await tx.insert(attempts).values({ id, playerId: id, kind: "tango", mode: "practice", ...fields });
    }
    return moves.length;
  });
  say({ acknowledged: id, count });
}

const burst = () =>
  Promise.all(
    IDS.map(async (id) => {
      for (let made = 0; made < MOVES_IN_A_BURST; made++) await move(id);
    }),
  );

await burst();
await during("checkpoint", () => vacuum(db));
await during("play", burst);
await during("shutdown", close);
