import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { migrate } from "../../src/db/migrate.ts";
import { posts } from "../../src/db/schema.ts";
import { query } from "../db/sample.ts";
import { postgresUrl } from "../support/database.ts";
import { eventually } from "../support/processes.ts";
import { attemptOf, openBoard, postCounts, schedulePosts, setStageOnPostgres } from "./stage.ts";

describe.runIf(postgresUrl)("SIGTERM", () => {
  test("lets a tap in flight finish, even if it comes twice", async () => {
    const { startBot, seat, db } = await setStageOnPostgres();
    const bot = await startBot();
    const ann = seat("Ann");
    const tap = await openBoard(ann);

    const [tapped, ended] = await db.transaction(async (tx) => {
      await tx.execute(sql`lock table attempts`);
      const tapping = tap();
      await eventually(async () =>
        expect(await query(db, "select from pg_locks where not granted")).not.toEqual([]),
      );
      void bot.kill("SIGTERM");
      await bot.prints(/Stopping/);
      return [tapping, bot.kill("SIGTERM")];
    });
    expect((await tapped).type).toBe("update");
    expect((await ended).status).toBe(0);
    expect((await attemptOf(db, ann)).moves).toHaveLength(1);
  });

  test("lets a post in flight be recorded", async () => {
    const { start, discord, guild, db } = await setStageOnPostgres();
    await migrate(db);
    await schedulePosts(db, [guild]);
    const bot = start(["bot"]);
    discord.onPost(() => Promise.race([bot.kill("SIGTERM"), sleep(1000)]));

    expect((await bot.ended).status).toBe(0);
    expect(await db.select().from(posts)).toMatchObject([{ state: "sent" }]);
    expect(postCounts([guild])).toEqual([1]);
  });

  test("ends the process within ten seconds though Discord never answers", async () => {
    const { start, discord, guild, db } = await setStageOnPostgres();
    await migrate(db);
    await schedulePosts(db, [guild]);
    discord.inject("createMessage", "acceptThenHang", { times: Number.POSITIVE_INFINITY });
    const bot = start(["bot"]);
    await eventually(() => expect(postCounts([guild])).toEqual([1]));

    const asked = Date.now();
    const { stdout } = await bot.kill("SIGTERM");
    expect(Date.now() - asked).toBeLessThan(10_000);
    expect(stdout).toMatch("Gave up waiting");
  });
});
