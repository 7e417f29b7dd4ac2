import { eq } from "drizzle-orm";
import type { Db, Lookup } from "../db.ts";
import { lookups } from "../schema.ts";

export async function saveLookup(db: Db, lookup: Lookup): Promise<void> {
  await db
    .insert(lookups)
    .values(lookup)
    .onConflictDoUpdate({ target: lookups.id, set: { cleared: lookup.cleared } });
}

export async function findLookup(db: Db, id: string): Promise<Lookup | undefined> {
  const [lookup] = await db.select().from(lookups).where(eq(lookups.id, id));
  return lookup;
}
