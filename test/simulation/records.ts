// The database's rows, read plainly.
import { eq } from "drizzle-orm";
import { unpacked } from "../../src/db/packed-moves.ts";
import * as schema from "../../src/db/schema.ts";
import { db } from "./database.ts";

const tables = { ...schema };

export async function attemptWithId(id: string) {
  const [row] = await db.select().from(tables.attempts).where(eq(tables.attempts.id, id));
  return row && unpacked(row);
}

const READ = [
  "guilds",
  "members",
  "attempts",
  "appearances",
  "results",
  "standings",
  "bars",
  "races",
  "raceEntries",
  "challenges",
  "sharedBoards",
  "seats",
  "posts",
  "announcements",
  "news",
  "liveMessages",
  "moderationLog",
] as const;

export type Records = { [Name in (typeof READ)[number]]: (typeof tables)[Name]["$inferSelect"][] };

export function readRecords(): Promise<Records> {
  return db.transaction(async (tx) => {
    const records = {} as Records;
    for (const name of READ) records[name] = await tx.select().from(tables[name]);
    return { ...records, attempts: records.attempts.map(unpacked) };
  });
}
