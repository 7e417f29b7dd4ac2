// Postgres's LISTEN and NOTIFY between the bot's processes. It keeps order, takes time, and can be cut.
import type { Relay } from "../../src/db/db.ts";
import { sleep } from "./sandbox/time.ts";

export class Relays {
  readonly #listeners = new Set<{
    hear(text: string): void;
    onListening(is: boolean): void;
    isCut?: boolean;
  }>();

  /** `step` is run ahead of each statement, and throws in a dead process. */
  for(step: () => void): Relay {
    return {
      send: async (text) => {
        await sleep(Math.random() * 8);
        step();
        for (const { hear, isCut } of this.#listeners) if (!isCut) hear(text);
      },
      listen: (hear, onListening) => {
        const listener = { hear, onListening };
        this.#listeners.add(listener);
        onListening(true);
        return () => void this.#listeners.delete(listener);
      },
    };
  }

  async cutFor(milliseconds: number): Promise<void> {
    const listeners = [...this.#listeners].filter(({ isCut }) => !isCut);
    for (const isCut of [true, false]) {
      for (const listener of listeners) Object.assign(listener, { isCut }).onListening(!isCut);
      if (isCut) await sleep(milliseconds);
    }
  }
}
