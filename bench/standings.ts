import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { openDatabase } from "../src/db/open.ts";
import { dayTable, leaderboard, MEASURES, openGame } from "../src/game/index.ts";
import { KIND_NAMES } from "../src/kinds/index.ts";
import type { Guild } from "../src/playground/discord/index.ts";
import { addDays, utcDate } from "../src/shared/dates.ts";
import { systemClock } from "../src/shared/system-clock.ts";
import { type Measurement, milliseconds, percentile } from "./measurement.ts";
import { FIRST_ID, fillServer, type Shape, STRIKABLE } from "./support/crowded-server.ts";
import { type Environment, inEnvironment } from "./support/environment.ts";

const ASKINGS = 21;

/** Each is a million results in one server. */
const WIDE: Shape = { players: 10_000, days: 100, dailies: 1 };
const BUSY: Shape = { players: 3000, days: 84, dailies: 4 };
const LONG: Shape = { players: 400, days: 625, dailies: 4 };

const lastDays = (count: number) => `${addDays(utcDate(new Date()), 1 - count)} to today`;

/** The dates grow, so that each first asker waits for those that no earlier board has covered. */
const QUERIES = [
  ["leaderboard", { period: "all" }],
  ["leaderboard", { period: "month", puzzle: "tango" }],
  ["leaderboard", { when: "last week" }],
  ["leaderboard", { by: "streak" }],
  ["leaderboard", { period: "today", by: "time" }],
  ["leaderboard", { when: lastDays(7) }],
  ["leaderboard", { period: "all", by: "wins" }],
  ["leaderboard", { period: "all", by: "time" }],
  ["leaderboard", { when: lastDays(80) }],
  ["stats", {}],
  ["today", {}],
] as const;

function measurementOf(what: string, { players, days }: Shape, times: number[]) {
  const [first = Number.NaN] = times;
  const median = percentile(times, 0.5);
  return {
    work: `${what}, ${players} players for ${days} days`,
    ours: `${milliseconds(median)}, and ${milliseconds(first)} at first`,
    target: "under 100 ms",
    met: median < 100,
    median,
  };
}

/** Before each asking a moderator strikes or restores a result, which changes today's as a solve does. */
async function timeQueries(environment: Environment, guild: Guild, shape: Shape) {
  const seats = Array.from({ length: shape.players }, (_, n) =>
    environment.member(guild, String(FIRST_ID + BigInt(n))),
  );
  const askers = seats.filter((_, n) => n > STRIKABLE && n % 10 === 1).slice(0, ASKINGS);
  for (const { user } of askers) guild.nicknames.set(user, user.id);
  const roles = [guild.addRole("Moderators", { permissions: ["ModerateMembers"] })];

  const found = [];
  for (const [round, [command, options]] of QUERIES.entries()) {
    // One alone would meet the limit on a member's commands.
    const moderator = environment.member(guild);
    guild.join(moderator.user, { roles });
    const times = [];
    for (const [index, asker] of askers.entries()) {
      const result = { player: seats[index]?.user, date: "today", puzzle: KIND_NAMES[0] };
      const { text } = (await moderator.command(`moderate ${round % 2 ? "restore" : "strike"}`, result))
        .message;
      if (!/I struck|I restored/.test(text)) throw new Error(`A moderator failed: ${text}`);
      const { message, totalMs } = await asker.command(command, options);
      // Few have a win.
      const mayLackAsker = "by" in options && options.by === "wins";
      const isRight = message.text.includes(asker.user.id) || (mayLackAsker && message.text.includes("🥇"));
      if (!isRight) throw new Error(`The asker is missing from: ${message.text}`);
      times.push(totalMs);
    }
    found.push(measurementOf(`/${[command, ...Object.values(options)].join(" ")}`, shape, times));
  }
  return found;
}

const onPostgres = (shape: Shape) =>
  inEnvironment(async (environment) => {
    const guild = environment.discord.addGuild("Big");
    await environment.launch();
    await fillServer(environment.db, guild.id, shape);
    return timeQueries(environment, guild, shape);
  });

/** Without Discord, as a bot would begin by checking and backing up all of it. */
async function onEmbedded(shape: Shape) {
  const dataDir = mkdtempSync(join(tmpdir(), "dailygrid-"));
  const { db, close } = await openDatabase({ dataDir });
  const game = openGame(db, systemClock);
  const caller = { guildId: "1", playerId: String(FIRST_ID + 31n) };
  try {
    await fillServer(db, caller.guildId, shape);
    const found = [];
    for (const by of MEASURES) {
      const times = [];
      for (let asking = 0; asking < ASKINGS; asking++) {
        await db.execute(
          sql`update revisions set revision = ${`${by} ${asking}`} where period = ${`day ${utcDate(new Date())}`}`,
        );
        const start = performance.now();
        await leaderboard(game, caller, { period: "all", by, page: 1 });
        times.push(performance.now() - start);
      }
      found.push(measurementOf(`/leaderboard all ${by}, embedded`, shape, times));
    }
    const times = [];
    for (let asking = 0; asking < ASKINGS; asking++) {
      const start = performance.now();
      await dayTable(game, caller, {});
      times.push(performance.now() - start);
    }
    return [...found, measurementOf("/today, embedded", shape, times)];
  } finally {
    await Promise.all([game.close(), close()]);
    rmSync(dataDir, { recursive: true });
  }
}

export default async function standings(): Promise<Measurement[]> {
  const tenth = await onPostgres({ ...WIDE, players: WIDE.players / 10 });
  const wide = (await onPostgres(WIDE)).map((ours, index) => {
    const { median = Number.NaN } = tenth[index] ?? {};
    // A table of all players reads ten times the rows. A player's own results are as many as before.
    const maxGrowth = QUERIES[index]?.[0] === "stats" ? 1.5 : 10;
    const ratio = ours.median / median;
    return {
      ...ours,
      against: `${milliseconds(median)} with a tenth`,
      ratio,
      target: `${ours.target}, at most ${maxGrowth}x`,
      met: ours.met && ratio <= maxGrowth,
    };
  });
  return [...wide, ...(await onPostgres(BUSY)), ...(await onPostgres(LONG)), ...(await onEmbedded(BUSY))];
}
