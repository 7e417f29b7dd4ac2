// A shared board whose two players are served by two processes.
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { systemClock } from "../../src/shared/system-clock.ts";
import { postgresUrl } from "../support/database.ts";
import { browserWith } from "../support/pages.ts";
import { canStartPgBouncer, startPgBouncer } from "../support/pgbouncer.ts";
import { freePort } from "../support/postgres.ts";
import { eventually } from "../support/processes.ts";
import { setStageOnPostgres } from "./stage.ts";

test.runIf(postgresUrl && canStartPgBouncer)(
  "a mark is pushed across processes, again after LISTEN is cut, and is asked for behind a pooler",
  async () => {
    const { db, url, startBot, seat } = await setStageOnPostgres({ maxConcurrency: 16 });
    const pooler = await startPgBouncer(url);
    onTestFinished(pooler.remove);
    const ports = [await freePort(), await freePort(), await freePort()];
    const addressOf = (port) => `http://127.0.0.1:${port}`;
    await Promise.all(
      ports.map((port, shard) =>
        startBot({
          SHARD_IDS: String(shard),
          SHARD_COUNT: "3",
          WEB_PORT: String(port),
          PUBLIC_URL: addressOf(port),
          ...(shard === 2 && { DATABASE_URL: pooler.url }),
        }),
      ),
    );
    const { message: invitation } = await seat("Host").command("tango together");
    const pages = [];
    for (const port of ports) {
      const { message } = await seat(`At ${port}`).press(invitation, "Join");
      const page = await browserWith({ clock: systemClock }, message, 0, addressOf(port)).open();
      onTestFinished(() => page.live.close());
      page.live.open();
      pages.push(page);
    }
    const [first, second, pooled] = pages;
    const changes = first.game.puzzle.solve().solution.move.split(", ");
    async function play({ session, game }) {
      session.play([changes.pop()]);
      await game.sync();
    }
    const bothAreLive = () =>
      eventually(() => expect([first, second].map(({ game }) => game.isLive.value)).toEqual([true, true]));
    const secondHas = (count) => eventually(() => expect(second.game.moves.value).toHaveLength(count));

    await bothAreLive();
    await play(first);
    await secondHas(1);
    first.live.point({ x: 1, y: 2 });
    await eventually(() => expect(second.live.pointers.value.get(1).cell).toEqual({ x: 1, y: 2 }));

    // A process that cannot listen still tells the others.
    await play(pooled);
    await secondHas(2);
    expect([pooled.game.isLive.value, pooled.game.moves.value.length]).toEqual([false, 2]);

    const heard = pages.map(({ game }) => game.changesHeard.value);
    await db.execute(
      sql`select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and query like 'listen %'`,
    );
    await eventually(() =>
      expect([first, second].map(({ game }, at) => game.changesHeard.value > heard[at])).toEqual([
        true,
        true,
      ]),
    );
    await bothAreLive();
    await second.game.sync();
    await play(first);
    await secondHas(3);
  },
);
