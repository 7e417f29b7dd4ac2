import type { SQL } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "./db.ts";

const eitherDriversRows = z.union([
  z.array(z.unknown()),
  z.object({ rows: z.array(z.unknown()) }).transform(({ rows }) => rows),
]);

/** The checked rows of a raw statement, which the two drivers wrap differently. */
export async function rowsOf<Row>(db: Db, statement: SQL, row: z.ZodType<Row>): Promise<Row[]> {
  return eitherDriversRows.parse(await db.execute(statement)).map((each) => row.parse(each));
}
