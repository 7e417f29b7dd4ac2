// An export is JSON, one value a line: a header, the rows, and a count that shows that none is missing.
// Later releases must read it.
import { z } from "zod";

export const header = z.object({
  dailygrid: z.literal("export"),
  /** How many migrations the database had had, which fixes the shape of the rows. */
  migrations: z.int().positive(),
});

const row = z.object({ table: z.string(), row: z.record(z.string(), z.unknown()) });
const footer = z.object({ rows: z.int() });

export const entry = z.union([row, footer]);

export const isCompressed = (file: string): boolean => /\.gz$/i.test(file);
