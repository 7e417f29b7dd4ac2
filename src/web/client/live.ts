// The socket by which a page hears of changes at once. Without it the page asks for news, and is only slower.
import { signal } from "@preact/signals";
import { MINUTE, SECOND } from "../../shared/clock.ts";
import { type Cell, sameCell } from "../../shared/grid.ts";
import { parseJson } from "../../shared/json.ts";
import { type GameState, pushed } from "../protocol.ts";
import type { Backend, Socket } from "./backend.ts";
import { completed, type SyncedGame } from "./sync.ts";

/** It doubles with each failure, as a proxy that refuses one socket will refuse the next. */
const FIRST_RETRY = SECOND;
const POINT_EVERY = 100;

export class Live {
  /** Where the others have pointed, by seat, with the game's time then. */
  readonly pointers = signal<ReadonlyMap<number, { cell: Cell | null; time: number }>>(new Map());
  readonly #game: SyncedGame;
  readonly #backend: Backend;
  #socket: Socket | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #pointed: Cell | null = null;
  #pointing: ReturnType<typeof setTimeout> | undefined;

  constructor(game: SyncedGame, backend: Backend) {
    this.#game = game;
    this.#backend = backend;
  }

  /** It stays open, or keeps trying, until `close`. */
  open(): void {
    const game = this.#game;
    this.close();
    const socket = this.#backend.connect?.(game.state.peek().id);
    if (!socket) return;
    this.#socket = socket;
    let last: GameState | undefined;
    socket.onmessage = ({ data }) => {
      const news = parseJson(pushed, String(data));
      if (news?.type === "pointer")
        this.pointers.value = new Map(this.pointers.value).set(news.seat, {
          cell: news.cell,
          time: game.elapsedSeconds(),
        });
      else if (news?.type === "state") {
        last = completed(news.state, last);
        game.receive(last);
      } else {
        // Also when it is ready, for whatever happened while it was connecting.
        this.#failures = 0;
        game.isLive.value = true;
        game.changesHeard.value++;
        void game.sync();
      }
    };
    socket.onerror = () => {};
    socket.onclose = () => {
      this.close();
      // At random, or every page would come back to a restarted server at once.
      const wait = Math.min(MINUTE, FIRST_RETRY * 2 ** this.#failures++) * (0.5 + Math.random());
      this.#retry = setTimeout(() => this.open(), wait);
    };
  }

  close(): void {
    clearTimeout(this.#retry);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    this.#pointed = null;
    this.#game.isLive.value = false;
    this.pointers.value = new Map();
  }

  /** Only the last of several quick ones is sent. */
  point(cell: Cell): void {
    if (this.#pointed && sameCell(cell, this.#pointed)) return;
    this.#pointed = cell;
    if (this.#pointing) return;
    const send = () =>
      this.#game.isLive.peek() && this.#socket?.send(JSON.stringify({ cell: this.#pointed }));
    send();
    this.#pointing = setTimeout(() => {
      this.#pointing = undefined;
      if (this.#pointed !== cell) send();
    }, POINT_EVERY);
  }
}
