// Work that this process has put off, by key. It is lost if the process ends, so nothing may depend on it alone.
import type { Log } from "../../ops/log.ts";
import type { Cancel, Clock } from "../../shared/clock.ts";
import { Refusal } from "../../shared/errors.ts";

export class Timers {
  readonly #clock: Clock;
  readonly #log: Log;
  readonly #pending = new Map<string, Cancel>();
  readonly #running = new Set<Promise<unknown>>();

  constructor(clock: Clock, log: Log) {
    this.#clock = clock;
    this.#log = log;
  }

  /** In place of any work under that key. `isWanted` turns false once this has been replaced or cancelled in its turn. */
  set(key: string, wait: number, work: (isWanted: () => boolean) => Promise<void>): void {
    this.cancel(key);
    const isWanted = () => this.#pending.get(key) === cancel;
    const cancel = this.#clock.setTimer(wait, () => {
      const running = work(isWanted)
        // A refusal says that the game has been deleted or left.
        .catch(
          (error: unknown) =>
            error instanceof Refusal || this.#log.warn({ error }, "Could not update a game's message"),
        )
        .finally(() => {
          if (isWanted()) this.#pending.delete(key);
          this.#running.delete(running);
        });
      this.#running.add(running);
    });
    this.#pending.set(key, cancel);
  }

  cancel(key: string): void {
    this.#pending.get(key)?.();
    this.#pending.delete(key);
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  stop(): Promise<void> {
    for (const key of this.#pending.keys()) this.cancel(key);
    return this.idle();
  }
}
