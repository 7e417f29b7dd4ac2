import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import type * as schema from "./schema.ts";

/** Either driver, or a transaction on it. Inside a transaction, use only that: PGlite has one connection. */
export type Db = PgDatabase<PgQueryResultHKT, typeof schema>;

export type Guild = typeof schema.guilds.$inferSelect;
export type Player = typeof schema.players.$inferSelect;
export type Daily = typeof schema.dailies.$inferSelect;
export type Attempt = typeof schema.attempts.$inferSelect;
export type Solve = typeof schema.results.$inferSelect;
export type Post = typeof schema.posts.$inferSelect;
export type Race = typeof schema.races.$inferSelect;
export type Lookup = typeof schema.lookups.$inferSelect;

/** For a statement that always returns a row. */
export function only<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error("The database returned no row where one was certain.");
  return row;
}
