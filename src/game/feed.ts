// Tells whoever is watching, in any process, that something has changed. It says only what, and the database says how.
// Word may be lost, so whoever follows a topic must also look now and then.
import { EventEmitter } from "node:events";
import { z } from "zod";
import type { Db, Relay } from "../db/db.ts";
import type { Cancel } from "../shared/clock.ts";
import { newId } from "../shared/ids.ts";
import { parseJson } from "../shared/json.ts";

export const TOPICS = {
  sharedBoard: (id: string) => `board ${id}`,
  race: (id: string) => `race ${id}`,
  rematch: (series: string) => `rematch ${series}`,
  standings: (guildId: string, kind: string, date: string) => `standings ${guildId} ${kind} ${date}`,
  links: (playerId: string) => `links ${playerId}`,
};

/** Where a player of a shared board is pointing, which is never stored. */
const pointer = z.object({ seat: z.number(), cell: z.object({ x: z.number(), y: z.number() }).nullable() });
export type Pointer = z.infer<typeof pointer>;

const item = z.object({ topic: z.string(), pointer: pointer.optional() });
const packet = z.object({ from: z.string(), items: z.array(item) });
type Item = z.infer<typeof item>;

/** Postgres carries 8,000 bytes at a time. */
const MAX_ITEMS_IN_PACKET = 60;
/** While the database is away. */
const MAX_ITEMS_WAITING = 5000;

export class Feed {
  /** Whether it would hear of a change that any process makes. */
  isLive: boolean;
  readonly #id = newId();
  readonly #relay: Relay | undefined;
  readonly #topics = new EventEmitter<Record<string, [Pointer | undefined]>>().setMaxListeners(0);
  readonly #status = new EventEmitter<{ lost: [] }>();
  readonly #waiting: Item[] = [];
  #sending: Promise<void> | undefined;
  readonly #stopListening: Cancel | undefined;

  constructor(relay: Relay | undefined) {
    this.#relay = relay;
    this.isLive = !relay;
    this.#stopListening = relay?.listen(
      (text) => this.#hear(text),
      (isListening) => {
        this.isLive = isListening;
        if (!isListening) this.#status.emit("lost");
      },
    );
  }

  /** For a change that has been committed. */
  publish(topic: string, pointer?: Pointer): void {
    this.#topics.emit(topic, pointer);
    if (!this.#relay || this.#waiting.length >= MAX_ITEMS_WAITING) return;
    this.#waiting.push({ topic, pointer });
    this.#sending ??= this.#send(this.#relay);
  }

  follow(topic: string, listener: (pointer: Pointer | undefined) => void): Cancel {
    this.#topics.on(topic, listener);
    return () => void this.#topics.off(topic, listener);
  }

  onLost(listener: () => void): void {
    this.#status.on("lost", listener);
  }

  async close(): Promise<void> {
    this.#stopListening?.();
    await this.#sending;
  }

  /** Never inside the change's own transaction: Postgres commits those that notify one at a time. */
  async #send(relay: Relay): Promise<void> {
    while (this.#waiting.length > 0) {
      const items = this.#waiting.splice(0, MAX_ITEMS_IN_PACKET);
      await relay.send(JSON.stringify({ from: this.#id, items })).catch(() => {});
    }
    this.#sending = undefined;
  }

  #hear(text: string): void {
    const heard = parseJson(packet, text);
    if (!heard || heard.from === this.#id) return;
    for (const { topic, pointer } of heard.items) this.#topics.emit(topic, pointer);
  }
}

const owed = new WeakMap<Db, Set<string>>();

/** Inside `inTransaction`, which publishes it if it commits. */
export function publishOnCommit(tx: Db, topic: string): void {
  owed.set(tx, (owed.get(tx) ?? new Set<string>()).add(topic));
}

export const topicsOwedBy = (tx: Db): Iterable<string> => owed.get(tx) ?? [];
