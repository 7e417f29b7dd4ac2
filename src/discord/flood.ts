import { LRUCache } from "lru-cache";

interface Allowance {
  readonly burst: number;
  readonly perSecond: number;
}

export const COMMANDS: Allowance = { burst: 40, perSecond: 1 };
/** Two thumbs manage about ten taps a second. */
export const TAPS: Allowance = { burst: 300, perSecond: 15 };

/** A token bucket for each player. The function that it gives says whether one more request may pass. */
export function floodGate({ burst, perSecond }: Allowance): (playerId: string) => boolean {
  const buckets = new LRUCache<string, { tokens: number; at: number }>({ max: 10_000 });
  return (playerId) => {
    const at = performance.now();
    const bucket = buckets.get(playerId) ?? { tokens: burst, at };
    const tokens = Math.min(burst, bucket.tokens + ((at - bucket.at) / 1000) * perSecond);
    buckets.set(playerId, { tokens: tokens >= 1 ? tokens - 1 : tokens, at });
    return tokens >= 1;
  };
}
