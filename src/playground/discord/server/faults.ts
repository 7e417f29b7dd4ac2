import type { RouteName } from "./routes.ts";

/**
 * The first four strike before Discord acts on the request. The last two let it act, and then
 * keep that from the bot.
 */
export type FaultKind = "rateLimit" | "serverError" | "hang" | "reset" | "acceptThenHang" | "acceptThenFail";

export interface FaultOptions {
  /** How many requests it strikes. Once by default; `Infinity` lasts until it is lifted. */
  readonly times?: number;
  /** Only requests about this channel. */
  readonly channel?: { readonly id: string };
  /** For server errors. 502 by default. */
  readonly status?: number;
  /** For rate limits. A quarter of a second by default. */
  readonly retryAfterMs?: number;
  readonly global?: boolean;
}

export interface Fault extends FaultOptions {
  readonly route: RouteName;
  readonly kind: FaultKind;
  times: number;
}

export class Faults {
  readonly #waiting = new Set<Fault>();

  add(route: RouteName, kind: FaultKind, options: FaultOptions): () => void {
    const fault = { ...options, route, kind, times: options.times ?? 1 };
    this.#waiting.add(fault);
    return () => void this.#waiting.delete(fault);
  }

  take(route: string, channelId: string | undefined): Fault | undefined {
    for (const fault of this.#waiting) {
      if (fault.route !== route || (fault.channel && fault.channel.id !== channelId)) continue;
      if (--fault.times <= 0) this.#waiting.delete(fault);
      return fault;
    }
    return undefined;
  }
}
