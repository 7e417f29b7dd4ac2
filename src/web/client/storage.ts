// What the browser keeps between visits.
import type * as z from "zod/mini";

export interface Store {
  keys(): string[];
  /** Nothing if it is absent, or not of that shape. */
  read<Value>(key: string, schema: z.ZodMiniType<Value>): Value | undefined;
  /** `undefined` removes it. */
  write(key: string, value: unknown): void;
}

/** A browser may refuse storage, in a frame or when full. */
function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

interface WebStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** What the browser refuses to keep lasts as long as the page. */
export function storeIn(storage: () => WebStorage): Store {
  const refused = new Map<string, string>();
  return {
    keys: () => [...new Set([...(attempt(() => Object.keys(storage())) ?? []), ...refused.keys()])],
    read: (key, schema) =>
      attempt(() => schema.parse(JSON.parse(refused.get(key) ?? storage().getItem(key) ?? ""))),
    write(key, value) {
      refused.delete(key);
      try {
        if (value === undefined) storage().removeItem(key);
        else storage().setItem(key, JSON.stringify(value));
      } catch {
        if (value !== undefined) refused.set(key, JSON.stringify(value));
      }
    },
  };
}
