import { sql } from "drizzle-orm";
import type { Db } from "./db.ts";

/** What Postgres does in the background and PGlite does not: reuse dead rows' space and trim the journal. */
export async function vacuum(db: Db): Promise<void> {
  await db.execute(sql`vacuum (analyze)`);
  await db.execute(sql`checkpoint`);
}
