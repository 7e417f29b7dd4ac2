import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { backUpIfDue } from "../../src/db/backup/automatic.ts";
import { restore, restoreFile } from "../../src/db/backup/restore.ts";
import { openDatabase } from "../../src/db/open.ts";
import { postgresUrl, prepareDataDir } from "../support/database.ts";
import { addHistory } from "../support/history.ts";
import { scratchFolder } from "../support/scratch.ts";
import { contentsOf, fillEveryTable, garble, query, TRUSTING } from "./sample.ts";

async function withBackups() {
  const dataDir = scratchFolder();
  await prepareDataDir(dataDir);
  const { db, close } = await openDatabase({ dataDir });
  await fillEveryTable(db);
  const older = await backUpIfDue(db, dataDir, new Date("2026-03-01T00:00Z"), TRUSTING);
  const newer = await backUpIfDue(db, dataDir, new Date("2026-03-01T06:00Z"), TRUSTING);
  return { dataDir, older, newer, contents: await contentsOf(db).finally(close) };
}

describe.skipIf(postgresUrl)("restoring", () => {
  test("spares a sound database, keeps a damaged one, and passes over a backup that is cut short", async () => {
    const { dataDir, older, newer, contents } = await withBackups();
    await expect(restore(dataDir)).rejects.toThrow("is sound");

    await garble(dataDir, "attempts");
    writeFileSync(newer, readFileSync(newer).subarray(0, -40));
    const { file, skipped, kept } = await restore(dataDir);
    expect([file, skipped]).toEqual([older, [expect.stringContaining("incomplete")]]);
    expect(existsSync(join(kept, "PG_VERSION"))).toBe(true);
    const { db, close } = await openDatabase({ dataDir });
    expect(await contentsOf(db).finally(close)).toEqual(contents);
  });

  test("passes over a backup that was made after results were lost", async () => {
    const dataDir = scratchFolder();
    await prepareDataDir(dataDir);
    const { db, close } = await openDatabase({ dataDir });
    await addHistory(db, { players: 2, days: 2 });
    const good = await backUpIfDue(db, dataDir, new Date("2026-03-01T00:00Z"), TRUSTING);
    await query(db, "delete from results where kind = 'maze'");
    await backUpIfDue(db, dataDir, new Date("2026-03-01T06:00Z"), TRUSTING).finally(close);

    const skipped = [expect.stringMatching(/T06.* after results were lost/)];
    expect(await restore(dataDir)).toMatchObject({ file: good, skipped });
  });

  test("is asked for when only backups are left, and one that fails leaves no blank database", async () => {
    const { dataDir } = await withBackups();
    rmSync(join(dataDir, "database"), { recursive: true });
    const misfit = join(scratchFolder(), "misfit.jsonl");
    writeFileSync(
      misfit,
      '{"dailygrid":"export","migrations":1}\n{"table":"nothing","row":{}}\n{"rows":1}\n',
    );

    await expect(restoreFile(dataDir, misfit)).rejects.toThrow("is damaged");
    await expect(openDatabase({ dataDir })).rejects.toThrow(/there are backups.*admin restore/);
    expect(readdirSync(dataDir)).toEqual(["backups", "lock"]);
  });
});
