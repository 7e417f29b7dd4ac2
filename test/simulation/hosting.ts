// The bot's processes, which can be stopped or killed at any step, and are then started again.
import { type Bot, startBot } from "../../bin/bot.ts";
import { createLog } from "../../src/ops/log.ts";
import type { LocalDiscord } from "../../src/playground/discord/index.ts";
import { MINUTE, SECOND } from "../../src/shared/clock.ts";
import type { Shards } from "../../src/shared/shards.ts";
import { systemClock } from "../../src/shared/system-clock.ts";
import { connect, isAnyJobDue } from "./database.ts";
import type { Network } from "./network.ts";
import type { Relays } from "./relay.ts";
import { type Outgoing, send } from "./sandbox/sockets.ts";
import { pools } from "./sandbox/threads.ts";
import { sleep } from "./sandbox/time.ts";
import type { Trace } from "./trace.ts";

/** What a process needs of the world. */
interface Outside {
  readonly discord: LocalDiscord;
  readonly network: Network;
  readonly relays: Relays;
  readonly trace: Trace;
  readonly logged: object[];
}

export const PUBLIC_URL = "http://127.0.0.1/";

/** A tick with no job due does only housekeeping, so those come once an hour and not each minute. */
function everyMinuteWithWork(tick: () => void) {
  let tickedAt = Date.now();
  const wait = () => setTimeout(strike, MINUTE - (Date.now() % MINUTE));
  let timer = wait();
  let isCancelled = false;
  async function strike() {
    timer = wait();
    const isWanted = Date.now() > tickedAt + 60 * MINUTE || (await isAnyJobDue());
    if (!isWanted || isCancelled) return;
    tickedAt = Date.now();
    tick();
  }
  return () => {
    isCancelled = true;
    clearTimeout(timer);
  };
}

export const clock = { ...systemClock, isReal: false, everyMinute: everyMinuteWithWork };

async function encoded({ method, headers, body }): Promise<Outgoing> {
  if (!(body instanceof FormData)) return { method, headers, body: body ?? undefined };
  const form = new Response(body);
  const type = form.headers.get("content-type");
  return {
    method,
    headers: { ...headers, "content-type": type },
    body: Buffer.from(await form.arrayBuffer()),
  };
}

/** One run of the program. Once it is dead it reaches neither the database nor Discord, and unwinds unheard. */
class Process {
  /** The statements and requests that it has left. */
  stepsLeft = Number.POSITIVE_INFINITY;
  onDeath = () => {};
  readonly #world: Outside;
  readonly #name: string;

  constructor(world: Outside, name: string) {
    this.#world = world;
    this.#name = name;
  }

  #step(): void {
    if (--this.stepsLeft > 0) return;
    this.onDeath();
    throw new Error("The process is dead.");
  }

  async #request({ pathname, search, port }: URL, init) {
    this.#step();
    const outgoing = await encoded(init);
    const label = `${this.#name} ${init.method} ${pathname.replace("/api/v10", "")}`;
    return this.#world.network.carry(
      label,
      () => send(Number(port), pathname + search, outgoing),
      init.signal,
    );
  }

  start(port: number, shards: Shards | undefined): Promise<Bot> {
    const { trace, discord, logged, relays } = this.#world;
    const db = connect((statement) => {
      this.#step();
      trace.count("statements");
      trace.absorb(statement);
    });
    const write = (line: string) => {
      if (this.stepsLeft <= 0) return;
      const entry = JSON.parse(line);
      trace.tell(`  ${this.#name} logs: ${entry.msg}: ${entry.error?.message}`);
      logged.push(entry);
    };
    return startBot({
      token: discord.token,
      apiUrl: discord.apiUrl,
      adaptRest: (options) => ({ ...options, makeRequest: (url, init) => this.#request(new URL(url), init) }),
      db,
      relay: relays.for(() => this.#step()),
      clock,
      pools,
      shards,
      log: createLog({ level: "warn", secrets: [] }, { write }),
      web: { publicUrl: PUBLIC_URL, host: "127.0.0.1", port },
    });
  }
}

/** A place where one process runs at a time. */
export class Host {
  readonly port: number;
  isUp = false;
  /** From when its process is doomed until the next one is up. */
  isFailing = false;
  readonly #world: Outside;
  readonly #shards: Shards | undefined;
  #starts = 0;
  #process: Process;
  #bot: Bot;

  constructor(world: Outside, index: number, count: number) {
    this.#world = world;
    this.port = 8000 + index;
    this.#shards = count > 1 ? { ids: [index], count } : undefined;
  }

  /** A start fails if Discord cannot be reached, and a supervisor then tries again. */
  async start(): Promise<void> {
    const name = `bot-${this.port}-${++this.#starts}`;
    this.#process = new Process(this.#world, name);
    try {
      this.#bot = await this.#process.start(this.port, this.#shards);
      this.isUp = true;
      this.#world.trace.tell(`${name} is up`);
    } catch (error) {
      if (this.#world.network.faultRate === 0 && this.#starts > 20) throw error;
      this.#world.trace.tell(`${name} could not start: ${error.message}`);
      await sleep(2 * SECOND);
      await this.start();
    }
  }

  async stop(): Promise<void> {
    this.isUp = false;
    await this.#bot.stop();
    this.#process.stepsLeft = 0;
  }

  /** In the middle of whatever it does next, or else after a minute. */
  async killAfter(steps: number): Promise<void> {
    this.#process.stepsLeft = steps;
    await new Promise<void>((resolve) => {
      this.#process.onDeath = resolve;
      setTimeout(resolve, MINUTE);
    });
    this.#process.stepsLeft = 0;
    this.#world.trace.tell(`The process at ${this.port} dies`);
    await this.stop();
  }
}
