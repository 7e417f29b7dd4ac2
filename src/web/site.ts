// What a static site remembers of itself, between one run of `dailygrid site` and the next.
import * as z from "zod/mini";

export const SITE_FILE = "site.json";

/**
 * A visitor's browser makes each daily from its date. Generators change, so an update leaves the old release's script in
 * place to deal the days that it had begun.
 */
const edition = z.object({
  script: z.string().check(z.regex(/^assets\/[\w.-]+\.js$/)),
  kinds: z.readonly(z.array(z.string())),
  /** The newest has none. */
  lastDate: z.optional(z.string()),
});
export type Edition = z.infer<typeof edition>;

export const site = z.object({
  title: z.optional(z.string()),
  url: z.optional(z.string()),
  /** The oldest first. */
  editions: z.array(edition),
});
export type Site = z.infer<typeof site>;

/** A puzzle that a later release added has its past days from that release. */
export const editionFor = (editions: readonly Edition[], kind: string, date: string): Edition | undefined =>
  editions.find(({ kinds, lastDate = date }) => date <= lastDate && kinds.includes(kind));
