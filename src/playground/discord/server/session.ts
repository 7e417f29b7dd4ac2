import { randomUUID } from "node:crypto";
import { GatewayOpcodes } from "discord-api-types/v10";
import type { WebSocket } from "ws";
import { shardOf } from "../model/snowflakes.ts";

const REPLAYABLE_EVENTS = 1000;

/** One shard's stream of events. It outlives its socket, so that it can be resumed. */
export class Session {
  readonly id = randomUUID();
  readonly shard: readonly [id: number, count: number];
  readonly intents: number;
  socket: WebSocket | undefined;
  #sequence = 0;
  readonly #recent: string[] = [];

  constructor(socket: WebSocket, shard: readonly [number, number], intents: number) {
    this.socket = socket;
    this.shard = shard;
    this.intents = intents;
  }

  /** Whatever belongs to no guild goes to shard 0. */
  covers(guildId: string | undefined): boolean {
    const [id, count] = this.shard;
    return id === (guildId ? shardOf(guildId, count) : 0);
  }

  dispatch(event: string, data: object): void {
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: ++this.#sequence, d: data });
    if (this.#recent.push(frame) > REPLAYABLE_EVENTS) this.#recent.shift();
    this.socket?.send(frame);
  }

  /** Replays what came after `lastSeen`. False if that is no longer possible. */
  resume(socket: WebSocket, lastSeen: number): boolean {
    const missed = this.#sequence - lastSeen;
    if (missed < 0 || missed > this.#recent.length) return false;
    this.socket?.terminate();
    this.socket = socket;
    for (const frame of this.#recent.slice(this.#recent.length - missed)) socket.send(frame);
    this.dispatch("RESUMED", {});
    return true;
  }
}
