import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import {
  GatewayCloseCodes as Close,
  GatewayOpcodes,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from "discord-api-types/v10";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { parseJson } from "../../../shared/json.ts";
import type { GuildMembers } from "../model/members.ts";
import { shardOf } from "../model/snowflakes.ts";
import type { World } from "../model/world.ts";
import type { RequestLog } from "./request-log.ts";

const MAX_REPLAYED_EVENTS = 1000;

/** One shard's stream of events. It outlives its socket, so that it can be resumed. */
class Session {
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
    if (this.#recent.push(frame) > MAX_REPLAYED_EVENTS) this.#recent.shift();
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

const HEARTBEAT_MS = 41_250;
const IDENTIFY_GAP_MS = 5000;
const DAY_MS = 86_400_000;
const MAX_DAILY_IDENTIFIES = 1000;
const ADVISED_GUILDS_PER_SHARD = 1000;
const MAX_GUILDS_PER_SHARD = 2500;
const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const FINAL_CLOSES = [1000, 1001];

const identify = z.object({
  token: z.string(),
  intents: z.int().min(0),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const frame = z.discriminatedUnion("op", [
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
  z.object({ op: z.literal(Op.Identify), d: identify }),
  z.object({ op: z.literal(Op.Resume), d: resume }),
]);

export interface GatewayOptions {
  /** The number of shards to advise. By default, one for each thousand guilds. */
  readonly shards?: number;
  /** If given, only this many shards may identify in any five seconds. Otherwise nobody has to wait. */
  readonly maxConcurrency?: number;
}

export class Gateway {
  url = "";
  /** Identifies in the current day. Set it to try a bot near the limit of 1,000. */
  identifies = 0;
  resumes = 0;
  readonly #world: World;
  readonly #log: RequestLog;
  readonly #options: GatewayOptions & { readonly token: string };
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: 4096 });
  readonly #sessions = new Set<Session>();
  readonly #lastIdentify = new Map<number, number>();
  #dayEndsAt: number;
  #repeats = 0;

  constructor(world: World, log: RequestLog, options: GatewayOptions & { token: string }) {
    this.#world = world;
    this.#log = log;
    this.#options = options;
    this.#dayEndsAt = world.clock.now().getTime() + DAY_MS;
    world.on("dispatch", (event, data, guild) => this.#dispatch(event, data, guild));
  }

  /** The shards that are connected now. */
  get shards(): number[] {
    return [...this.#sessions].filter(({ socket }) => socket).map(({ shard: [id] }) => id);
  }

  /** Cuts every connection. Events wait for the resume, unless the sessions are to be lost too. */
  drop({ resumable = true } = {}): void {
    for (const socket of this.#server.clients) socket.terminate();
    for (const session of this.#sessions) session.socket = undefined;
    if (!resumable) this.#sessions.clear();
  }

  askToReconnect(): void {
    for (const socket of this.#server.clients) send(socket, Op.Reconnect, null);
  }

  /** Delivers each of the next interactions twice. */
  repeatInteractions(count = 1): void {
    this.#repeats = count;
  }

  /** The answer to GET /gateway/bot. */
  describe() {
    const resetAfter = this.#turnDay();
    const advised = Math.max(1, Math.ceil(this.#world.botGuilds.length / ADVISED_GUILDS_PER_SHARD));
    return {
      url: this.url,
      shards: this.#options.shards ?? advised,
      session_start_limit: {
        total: MAX_DAILY_IDENTIFIES,
        remaining: Math.max(0, MAX_DAILY_IDENTIFIES - this.identifies),
        reset_after: resetAfter,
        max_concurrency: this.#options.maxConcurrency ?? 16,
      },
    };
  }

  accept(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      socket.on("error", () => socket.terminate());
      socket.on("message", (data) => this.#receive(socket, parseJson(frame, String(data))));
      socket.on("close", (code) => {
        const session = this.#sessionOn(socket);
        if (!session) return;
        session.socket = undefined;
        if (FINAL_CLOSES.includes(code)) this.#sessions.delete(session);
      });
      if (!/[?&]v=10(&|$)/.test(request.url ?? "")) {
        this.#refuse(socket, Close.InvalidAPIVersion);
        return;
      }
      send(socket, Op.Hello, { heartbeat_interval: HEARTBEAT_MS });
    });
  }

  #dispatch(event: string, data: object, guild: GuildMembers | undefined): void {
    const isInteraction = event === "INTERACTION_CREATE";
    const twice = isInteraction && this.#repeats > 0;
    if (twice) this.#repeats--;
    for (const session of this.#sessions) {
      if (!session.covers(guild?.id) || !(isInteraction || session.intents & Intent.Guilds)) continue;
      session.dispatch(event, data);
      if (twice) session.dispatch(event, data);
    }
  }

  #receive(socket: WebSocket, received: z.output<typeof frame> | undefined): void {
    const session = this.#sessionOn(socket);
    if (!received) this.#refuse(socket, Close.DecodeError);
    else if (received.op === Op.Heartbeat) send(socket, Op.HeartbeatAck, null);
    else if (received.op === Op.Identify || received.op === Op.Resume) {
      if (session) this.#refuse(socket, Close.AlreadyAuthenticated);
      else if (received.d.token !== this.#options.token) this.#refuse(socket, Close.AuthenticationFailed);
      else if (received.op === Op.Identify) this.#identify(socket, received.d);
      else this.#resume(socket, received.d);
    } else if (!session) this.#refuse(socket, Close.NotAuthenticated);
  }

  #identify(socket: WebSocket, { intents, shard }: z.output<typeof identify>): void {
    const session = new Session(socket, shard, intents);
    const [id, count] = shard;
    this.#turnDay();
    if (++this.identifies > MAX_DAILY_IDENTIFIES) {
      this.#refuse(socket, Close.AuthenticationFailed);
      return;
    }
    if (intents & PRIVILEGED) {
      this.#refuse(socket, Close.DisallowedIntents);
      return;
    }
    if (id < 0 || id >= count) {
      this.#refuse(socket, Close.InvalidShard);
      return;
    }
    const guilds = this.#world.botGuilds.filter((guild) => session.covers(guild.id));
    if (guilds.length > MAX_GUILDS_PER_SHARD) {
      this.#refuse(socket, Close.ShardingRequired);
      return;
    }
    if (!this.#takeIdentifyTurn(id)) {
      send(socket, Op.InvalidSession, false);
      return;
    }

    for (const old of this.#sessions) if (!old.socket && old.shard[0] === id) this.#sessions.delete(old);
    this.#sessions.add(session);
    session.dispatch("READY", {
      v: 10,
      user: this.#world.bot,
      application: { id: this.#world.bot.id, flags: 0 },
      guilds: guilds.map((guild) => ({ id: guild.id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard,
    });
    if (!(intents & Intent.Guilds)) return;
    for (const guild of guilds) {
      session.dispatch("GUILD_CREATE", guild.available ? guild : { id: guild.id, unavailable: true });
    }
  }

  #resume(socket: WebSocket, { session_id, seq }: z.output<typeof resume>): void {
    const session = [...this.#sessions].find(({ id }) => id === session_id);
    if (session?.resume(socket, seq)) this.resumes++;
    else send(socket, Op.InvalidSession, false);
  }

  #takeIdentifyTurn(shardId: number): boolean {
    const { maxConcurrency } = this.#options;
    if (!maxConcurrency) return true;
    const bucket = shardId % maxConcurrency;
    const now = this.#world.clock.monotonic();
    if (now - (this.#lastIdentify.get(bucket) ?? Number.NEGATIVE_INFINITY) < IDENTIFY_GAP_MS) return false;
    this.#lastIdentify.set(bucket, now);
    return true;
  }

  /** Starts the count afresh if its day is over, and gives the time that is left of the day. */
  #turnDay(): number {
    const now = this.#world.clock.now().getTime();
    if (now >= this.#dayEndsAt) {
      this.#dayEndsAt = now + DAY_MS;
      this.identifies = 0;
    }
    return this.#dayEndsAt - now;
  }

  #sessionOn(socket: WebSocket): Session | undefined {
    return [...this.#sessions].find((session) => session.socket === socket);
  }

  #refuse(socket: WebSocket, code: Close): void {
    this.#log.addRefusal({ route: "gateway", status: 0, code, message: Close[code] });
    socket.close(code, Close[code]);
  }
}

function send(socket: WebSocket, op: Op, d: unknown): void {
  socket.send(JSON.stringify({ op, d, s: null, t: null }));
}
