import { sql } from "drizzle-orm";
import { type Measurement, milliseconds, percentile } from "./measurement.ts";
import { type Arena, inArena } from "./support/arena.ts";

const DAYS = 100;
const ASKINGS = 21;
const FIRST_ID = 10n ** 18n;

const QUERIES = [
  ["leaderboard", { period: "all" }],
  ["leaderboard", { period: "today", by: "time" }],
  ["leaderboard", { period: "month", puzzle: "tango" }],
  ["leaderboard", { period: "week", by: "streak" }],
  ["stats", {}],
] as const;

/** Each player solves one daily a day. Rows are written in random order, as live updates would leave them. */
const seed = (guildId: string, players: number) => [
  `insert into guilds (id) values ('${guildId}')`,
  `insert into players (id, streak, streak_safe_through)
   select ${FIRST_ID} + n, 1 + n % 100, current_date + 1 from generate_series(0, ${players - 1}) n`,
  `insert into results
   select id || ago, id, (array['tango', 'takuzu', 'traintracks', 'maze'])[1 + floor(random() * 4)], true,
     (now() at time zone 'utc')::date - ago, now(), 100 + random() * 120, 30 + random() * 600
   from generate_series(${DAYS - 1}, 0, -1) ago, players order by ago desc`,
  `insert into standings
   select '${guildId}', period, board, player_id, sum(points), count(*), count(*), sum(seconds)
   from results,
     unnest(array['all', 'day ' || date, 'week ' || date_trunc('week', date)::date, 'month ' || date_trunc('month', date)::date]) period,
     unnest(array['all', kind]) board
   group by period, board, player_id order by max(date), random()`,
  "vacuum analyze",
];

async function medians(arena: Arena, players: number): Promise<number[]> {
  const guild = arena.discord.addGuild("Big");
  await arena.launch();
  for (const statement of seed(guild.id, players)) await arena.db.execute(sql.raw(statement));
  const askers = Array.from({ length: ASKINGS }, (_, n) =>
    arena.member(guild, String(FIRST_ID + BigInt(n * 37))),
  );
  const found = [];
  for (const [command, options] of QUERIES) {
    const times = [];
    for (const asker of askers) {
      const { message, totalMs } = await asker.command(command, options);
      if (!message.text.includes(asker.user.id))
        throw new Error(`The asker is missing from: ${message.text}`);
      times.push(totalMs);
    }
    found.push(percentile(times, 0.5));
  }
  return found;
}

export default async function standings(): Promise<Measurement[]> {
  const small = await inArena((arena) => medians(arena, 1000));
  const large = await inArena((arena) => medians(arena, 10_000));
  return QUERIES.map(([command, options], index) => {
    // A leaderboard reads ten times the rows. A player's own results are as many as before.
    const mostGrowth = command === "leaderboard" ? 10 : 1.5;
    const ratio = large[index] / small[index];
    return {
      work: `/${[command, ...Object.values(options)].join(" ")}, 1,000,000 results and 10,000 players`,
      ours: milliseconds(large[index]),
      against: `${milliseconds(small[index])} with a tenth`,
      ratio,
      target: `under 100 ms, at most ${mostGrowth}x`,
      met: large[index] < 100 && ratio <= mostGrowth,
    };
  });
}
