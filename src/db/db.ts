import type { SQL } from "drizzle-orm";
import { sql } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import { z } from "zod";
import { OperatorError } from "../shared/errors.ts";
import type * as schema from "./schema.ts";

/** Either driver, or a transaction on it. Inside a transaction, use only that: PGlite has one connection. */
export type Db = PgDatabase<PgQueryResultHKT, typeof schema>;

export interface Database {
  readonly db: Db;
  /** Absent where no other process can have the database open. */
  readonly relay?: Relay;
  close(): Promise<void>;
}

/** Carries short texts to every process that has the database open, the sender included. One may be lost. */
export interface Relay {
  send(text: string): Promise<unknown>;
  /** `onListening` is told as it begins and ceases to hear. Through a pooler it never begins. Gives the way to stop. */
  listen(hear: (text: string) => void, onListening: (isListening: boolean) => void): () => void;
}

export type Guild = typeof schema.guilds.$inferSelect;
export type Player = typeof schema.players.$inferSelect;
export type Daily = typeof schema.dailies.$inferSelect;
export type AttemptRow = typeof schema.attempts.$inferSelect;
/** A row becomes one through `unpacked`, which the type checker will not let a query forget. */
export type Attempt = Omit<AttemptRow, "packedMoves"> & {
  readonly packedMoves?: never;
  /** These two are set once a shared board has been laid over its seat's attempt. */
  readonly moveAuthors?: number[] | undefined;
  readonly seat?: number;
};
export type SharedBoard = typeof schema.sharedBoards.$inferSelect;
export type Solve = typeof schema.results.$inferSelect;
export type Post = typeof schema.posts.$inferSelect;
export type Announcement = typeof schema.announcements.$inferSelect;
export type NewsItem = typeof schema.news.$inferSelect;
export type LiveMessage = typeof schema.liveMessages.$inferSelect;
export type RoleHolder = typeof schema.roleHolders.$inferSelect;
export type Race = typeof schema.races.$inferSelect;
export type LogEntry = typeof schema.moderationLog.$inferSelect;
export type Challenge = typeof schema.challenges.$inferSelect;
export type PastedCode = typeof schema.pastedCodes.$inferSelect;

/** For a statement that always returns a row. */
export function only<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error("The database returned no row where one was certain.");
  return row;
}

const eitherDriversRows = z.union([
  z.array(z.unknown()),
  z.object({ rows: z.array(z.unknown()) }).transform(({ rows }) => rows),
]);

/** The checked rows of a raw statement, which the two drivers wrap differently. */
export async function rowsOf<Row>(db: Db, statement: SQL, row: z.ZodType<Row>): Promise<Row[]> {
  return eitherDriversRows.parse(await db.execute(statement)).map((each) => row.parse(each));
}

/** Its message never holds the database's password. */
export class DatabaseError extends OperatorError {
  override readonly name = "DatabaseError";
}

export class DatabaseInUse extends DatabaseError {}

/** The one failure for which a backup is the cure. */
export class DatabaseDamaged extends DatabaseError {}

/** Whether the database answers. It never throws, but waits for as long as the driver does. */
export const ping = (db: Db): Promise<boolean> =>
  db.execute(sql`select 1`).then(
    () => true,
    () => false,
  );

/** Keeps what `make` gives for as long as that database is in use. */
export function oncePerDatabase<Value>(make: (db: Db) => Value): (db: Db) => Value {
  const made = new WeakMap<Db, Value>();
  return (db) => {
    const value = made.get(db) ?? make(db);
    made.set(db, value);
    return value;
  };
}
