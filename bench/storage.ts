// What a solved daily takes in Postgres, with its result, its standings and every index.

import { sql } from "drizzle-orm";
import pLimit from "p-limit";
import { z } from "zod";
import { only, rowsOf } from "../src/db/db.ts";
import { everyTable } from "../src/db/migrate.ts";
import { openDatabase } from "../src/db/open.ts";
import { packFinishedBefore } from "../src/db/packed-moves.ts";
import { changeAttempt, type Game, openDaily, openGame } from "../src/game/index.ts";
import { kinds } from "../src/kinds/parts/engines.ts";
import type { Kind } from "../src/puzzles/core/kind.ts";
import { seededRandom } from "../src/puzzles/core/random.ts";
import { DAY, SECOND } from "../src/shared/clock.ts";
import { systemClock } from "../src/shared/system-clock.ts";
import { startPostgres } from "../test/support/postgres.ts";
import type { Measurement } from "./measurement.ts";

const PLAYERS = 20;
const DAYS = 14;

const random = seededRandom("storage");
let now = Date.parse("2026-06-01T00:00Z");

/** One move for each cell that a step decides, a few seconds apart, as on the pad. */
async function solve(game: Game, playerId: string, kind: Kind): Promise<void> {
  const caller = { playerId, guildId: "1".repeat(19) };
  const { attempt, puzzle } = await openDaily(game, caller, kind);
  for (const move of puzzle.solve().steps.flatMap((step) => step.move.split(", "))) {
    // The time is the request's id too, and a repeated one would not count.
    now += 1 + random.below(SECOND / 2);
    const request = { ...caller, attemptId: attempt.id, id: String(now).padEnd(19, "0") };
    await changeAttempt(game, request, () => ({ move }));
  }
}

async function sizes({ db }: Game) {
  await db.execute(sql`vacuum full ${everyTable}`);
  const perSolve = sql`select
    avg(pg_column_size(moves) + pg_column_size(move_times) + pg_column_size(move_steps) + pg_column_size(recent_taps)
      + coalesce(pg_column_size(packed_moves), 0))::int as moves,
    ((select sum(pg_total_relation_size(relid)) from pg_stat_user_tables
      where relname in ('attempts', 'appearances', 'results', 'standings')) / count(*))::int as whole
    from attempts where outcome = 'solved'`;
  return only(await rowsOf(db, perSolve, z.object({ moves: z.number(), whole: z.number() })));
}

export default async function measure(): Promise<Measurement[]> {
  const postgres = await startPostgres();
  const { db, close } = await openDatabase({ url: postgres.url, dataDir: "" });
  const game = { ...openGame(db, { ...systemClock, now: () => new Date(now) }), admitsMove: () => true };
  try {
    const players = Array.from({ length: PLAYERS }, (_, index) => String(index).padStart(19, "2"));
    for (let day = 0; day < DAYS; day++, now += DAY - (now % DAY))
      for (const kind of kinds) await pLimit(8).map(players, (id) => solve(game, id, kind));
    const before = await sizes(game);
    while (await packFinishedBefore(db, new Date(now)));
    const after = await sizes(game);
    return (["moves", "whole"] as const).map((part) => ({
      work:
        part === "moves"
          ? "A finished daily's moves and their times"
          : "All that is stored for a solved daily",
      ours: `${after[part]} bytes`,
      against: `${before[part]} before packing`,
      ratio: after[part] / before[part],
      target: "smaller",
      met: after[part] < before[part],
    }));
  } finally {
    await Promise.all([game.close(), close()]);
    await postgres.remove();
  }
}
