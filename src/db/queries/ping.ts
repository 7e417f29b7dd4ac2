import { sql } from "drizzle-orm";
import type { Db } from "../db.ts";

/** Whether the database answers. It never throws, but waits for as long as the driver does. */
export const ping = (db: Db): Promise<boolean> =>
  db.execute(sql`select 1`).then(
    () => true,
    () => false,
  );
