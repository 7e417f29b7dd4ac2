import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { voidDays } from "../../src/db/schema.ts";
import { contentsOf, fillEveryTable } from "../db/sample.ts";
import { postgresUrl, prepareDataDir } from "../support/database.ts";
import { answerTo, attemptOf, openBoard, setStageOnPostgres } from "./stage.ts";

const NO_TOKEN = { DISCORD_TOKEN: "" };

describe.runIf(postgresUrl)("admin", () => {
  test("daily and void work beside a running bot, with no token", async () => {
    const { run, startBot, seat, db } = await setStageOnPostgres();
    await startBot();
    const ann = seat("Ann");
    await openBoard(ann);
    const attempt = await attemptOf(db, ann);

    const daily = ["admin", "daily", "Tango", "--date", attempt.date];
    const { code, solution } = JSON.parse((await run([...daily, "--json"], NO_TOKEN)).stdout);
    expect([code, solution.join("")]).toEqual([attempt.code, answerTo(attempt).replace(/\W/g, "")]);
    expect((await run(daily, NO_TOKEN)).stdout).toMatch(/^Tango #\d+.*Puzzle +Solution.*Code: /s);

    expect((await run(["admin", "void", "5 Jan 2026"], NO_TOKEN)).stdout).toMatch("2026-01-05 is void");
    expect(await db.select().from(voidDays)).toEqual([{ date: "2026-01-05" }]);
  });

  test("export and import carry everything from Postgres to embedded and back, and play goes on", async () => {
    const [from, to] = [await setStageOnPostgres(), await setStageOnPostgres()];
    const bot = await from.startBot();
    const ann = from.seat("Ann");
    const tap = await openBoard(ann);
    await tap();
    await bot.kill("SIGTERM");
    await fillEveryTable(from.db);

    await prepareDataDir(join(from.folder, "data"));
    const [embedded, target] = [{ DATABASE_URL: "" }, { DATABASE_URL: to.url }];
    const admin = (command, file, settings) =>
      from.run(["admin", command, file], { ...NO_TOKEN, ...settings });
    const done = { status: 0, stderr: "" };
    expect(await admin("export", "one.jsonl")).toMatchObject(done);
    expect(await admin("import", "one.jsonl", embedded)).toMatchObject(done);
    expect(await admin("export", "two.jsonl.gz", embedded)).toMatchObject(done);
    expect(await admin("import", "two.jsonl.gz", target)).toMatchObject(done);
    expect(await contentsOf(to.db)).toEqual(await contentsOf(from.db));

    expect(await admin("export", "one.jsonl")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching("exists"),
    });
    expect((await admin("import", "one.jsonl", target)).stderr).toMatch("already has data");

    await from.startBot(target);
    await tap();
    expect((await attemptOf(to.db, ann)).moves).toHaveLength(2);
  });
});
