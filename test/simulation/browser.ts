// A phone or a laptop that runs the page's own code. Its clock is wrong, and its storage outlives a reload.

import { WebSocket } from "ws";
import { KIND_NAMES } from "../../src/kinds/index.ts";
import { loadView } from "../../src/kinds/parts/views.ts";
import type { Message } from "../../src/playground/discord/index.ts";
import type { Random } from "../../src/puzzles/core/random.ts";
import { MINUTE } from "../../src/shared/clock.ts";
import { type Backend, httpBackend } from "../../src/web/client/backend.ts";
import { Session } from "../../src/web/client/session.ts";
import { SyncedGame } from "../../src/web/client/sync.ts";
import { browserStorage, linkFields } from "../support/pages.ts";
import { type Host, PUBLIC_URL } from "./hosting.ts";
import type { Network } from "./network.ts";
import { send } from "./sandbox/sockets.ts";
import { sleep } from "./sandbox/time.ts";

// Reading a file in the middle of a week would take real time.
await Promise.all(KIND_NAMES.map(loadView));

/** What a browser needs of the world. */
export interface Internet {
  readonly random: Random;
  readonly network: Network;
  readonly hosts: readonly Host[];
}

export class Browser {
  readonly name: string;
  isOnline = true;
  /** By game. */
  readonly tabs = new Map<string, { session: Session; backend: Backend }>();
  readonly #world: Internet;
  readonly #store = browserStorage();
  readonly #skew: number;
  readonly #sockets = new Set<WebSocket>();
  #loads = 0;

  constructor(world: Internet, name: string) {
    this.#world = world;
    this.name = name;
    this.#skew = world.random.below(20 * MINUTE) - 10 * MINUTE;
  }

  /** Any process may be given any request. */
  readonly #fetch = async ({ pathname, search }: URL, { method, headers, body, signal }) => {
    if (!this.isOnline) throw new TypeError("There is no connection.");
    const { network, hosts, random } = this.#world;
    const deliver = async () => {
      const { port } = random.pick(hosts.filter(({ isUp }) => isUp));
      return send(port, pathname + search, { method, headers, body });
    };
    return network.carry(`${this.name} ${method} ${pathname} ${body ?? ""}`, deliver, signal);
  };

  /** What it is sent comes late but in order, and so races the answers to its requests. */
  readonly #openSocket = () => {
    const { hosts, random, network } = this.#world;
    const real = new WebSocket(`ws://127.0.0.1:${this.isOnline ? random.pick(hosts).port : 9}/api/live`);
    this.#sockets.add(real);
    const socket = { send: (text) => real.send(text), close: () => real.terminate() };
    let arrived = Promise.resolve();
    for (const type of ["open", "message", "error", "close"])
      real.addEventListener(type, (event) => {
        if (type === "close") this.#sockets.delete(real);
        const delay = sleep(random.below(network.jitter + 50));
        arrived = arrived.then(() => delay).then(() => socket[`on${type}`]?.(event));
      });
    return socket;
  };

  dropSockets(): void {
    for (const socket of this.#sockets) socket.terminate();
  }

  /** Follows the link in a message, in place of any tab that has that game. Gives nothing if it does not load. */
  async open(message: Message, readRules = async () => {}) {
    const { game: id, token } = linkFields(message);
    const backend = httpBackend(PUBLIC_URL, token, this.#fetch, this.#openSocket);
    let state = await backend.visit(id).catch(() => undefined);
    if (state?.isCovered) {
      await readRules();
      state = await backend.start(id).catch(() => undefined);
    }
    if (!state) return undefined;
    const page = `${this.name}-${++this.#loads}`;
    const game = new SyncedGame(backend, this.#store, page, state, () => Date.now() + this.#skew);
    this.tabs.set(id, { session: new Session(game, this.#store), backend });
    return this.tabs.get(id);
  }
}
