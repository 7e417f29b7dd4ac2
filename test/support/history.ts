// A server whose players have solved all four dailies every day, written straight into the tables.
import { sql } from "drizzle-orm";
import type { Db } from "../../src/db/db.ts";

const GUILD = "1".repeat(19);

/** Random hexadecimal digits, which compress about as well as codes and packed moves. */
const noise = (length: number) =>
  `left(md5(random()::text) || md5(random()::text) || md5(random()::text) || md5(random()::text), ${length})`;

const seed = (players: number, days: number) => [
  `insert into guilds (id) values ('${GUILD}')`,
  `insert into players (id) select 2000000000000000000 + n from generate_series(1, ${players}) n`,
  `insert into members (guild_id, player_id, name) select '${GUILD}', id, 'Member' from players`,
  `insert into attempts (id, player_id, kind, mode, date, code, level, packed_moves, touched_at, finished_at, outcome, award)
   select ${noise(16)}, id, kind, 'daily', day, repeat(md5(kind || day), 3), 'medium',
     decode(${noise(128)} || ${noise(128)} || ${noise(128)}, 'hex'), day, day, 'solved',
     '{"base": 150, "hintCost": 0, "wrongCost": 0, "streakBonus": 0, "points": 150}'
   from generate_series(current_date - ${days + 1}, current_date - 2, '1 day') day, players,
     unnest(array['tango', 'takuzu', 'traintracks', 'maze']) kind order by day`,
  `insert into appearances (attempt_id, guild_id) select id, '${GUILD}' from attempts where outcome = 'solved'`,
  `insert into results (attempt_id, player_id, kind, daily, date, day_ends_at, points, seconds)
   select id, player_id, kind, true, date, date + 1, 150, 30 + random() * 600 from attempts where outcome = 'solved'`,
  `insert into standings (guild_id, period, kind, player_id, points, dailies, timed_dailies, seconds)
   select '${GUILD}', period, board, player_id, sum(points), count(*), count(*), sum(seconds)
   from results,
     unnest(array['all', 'day ' || date, 'week ' || date_trunc('week', date)::date, 'month ' || date_trunc('month', date)::date]) period,
     unnest(array['all', kind]) board
   group by period, board, player_id order by max(date)`,
];

export async function addHistory(
  db: Db,
  { players, days }: { players: number; days: number },
): Promise<void> {
  for (const statement of ["select setseed(0)", ...seed(players, days)]) await db.execute(sql.raw(statement));
}
