// The totals can be made again from the results, whatever has happened since. Otherwise a sound database would be called damaged.
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { importFrom } from "../../src/db/backup/import.ts";
import { migrations } from "../../src/db/migrate.ts";
import { compareTotals, correctTotals, rebuildTotals } from "../../src/db/soundness/totals.ts";
import { contentsOf, query } from "../db/sample.ts";
import { useStage } from "../support/stage.ts";

const stage = useStage();

async function expectTotalsToBeDerived() {
  await stage.bot.idle();
  const { standings } = await contentsOf(stage.db);
  expect([standings.length > 0, await compareTotals(stage.db)]).toEqual([true, "even"]);
  await query(stage.db, "delete from standings where kind = 'tango' and period like 'week%'");
  expect(await compareTotals(stage.db)).toBe("short");
  for (const mend of [correctTotals, rebuildTotals]) {
    await mend(stage.db);
    expect((await contentsOf(stage.db)).standings).toEqual(standings);
  }
}

async function practise(seat) {
  const { message } = await seat.command("tango new");
  await stage.type(seat, message, (await stage.attempt(message)).answer);
}

test("through strikes, bars, practice, deleted players, pruning and removed servers", async () => {
  const [other, doomed] = [stage.discord.addGuild("Elsewhere"), stage.discord.addGuild("Doomed")];
  const [ada, bob, cy, di] = ["Ada", "Bob", "Cy", "Di"].map((name) => stage.member(name));
  const roles = [stage.guild.addRole("Mods", { permissions: ["ModerateMembers"] })];
  const mo = stage.member("Mo", stage.guild, { roles });
  for (const seat of [ada, bob, cy, di]) await stage.solveDaily(seat);
  for (const seat of [ada, ada, stage.alsoIn(other, ada), stage.alsoIn(doomed, ada), bob])
    await practise(seat);
  for (const guild of [other, doomed]) await stage.alsoIn(guild, bob).command("tango daily");
  await mo.command("moderate strike", { player: bob.user, puzzle: "tango" });
  await mo.command("moderate bar", { player: cy.user });
  await di.press((await di.command("privacy delete")).message, "Delete everything");
  await stage.restart(() => doomed.remove());
  expect(await query(stage.db, "select from appearances where struck")).toHaveLength(1);
  await expectTotalsToBeDerived();

  // Half way through pruning that server.
  await query(stage.db, `delete from standings where guild_id = '${doomed.id}'`);
  expect(await compareTotals(stage.db)).toBe("even");

  await stage.tickAt("2026-07-11T10:00");
  expect(await query(stage.db, "select from attempts where mode = 'practice'")).toEqual([]);
  expect(await query(stage.db, "select from guilds")).toHaveLength(2);
  await practise(ada);
  await expectTotalsToBeDerived();

  // As earlier releases left it, and then migrated.
  await query(stage.db, "update results set practice_guild_id = null");
  const backfill = migrations
    .flatMap((each) => each.sql)
    .filter((text) => text.includes('SET "practice_guild_id"'));
  for (const statement of backfill) await stage.db.execute(sql.raw(statement));
  await expectTotalsToBeDerived();

  await query(stage.db, "delete from results where daily");
  expect(await compareTotals(stage.db)).toBe("surplus");
});

test.each(["release-1", "release-2", "release-3"])("in what %s stored", async (release) => {
  await stage.database.reset();
  await importFrom(stage.db, join(import.meta.dirname, "../fixtures", release, "database.jsonl"));
  await expectTotalsToBeDerived();
});
