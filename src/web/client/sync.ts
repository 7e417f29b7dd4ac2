// One game, as the server has it plus the moves that it has not had yet. Nothing here needs a browser.
import { batch, computed, signal } from "@preact/signals";
import { viewOf } from "../../kinds/parts/views.ts";
import type { Message } from "../../messages/message.ts";
import type { Puzzle } from "../../puzzles/core/kind.ts";
import type { Move } from "../../puzzles/core/moves.ts";
import { asStored, type History, historyOf, movesIn, OWNER } from "../../puzzles/history.ts";
import type { Intent } from "../../puzzles/intents.ts";
import { isReceived, type NumberedMove, receiveMoves, toTenth } from "../../puzzles/numbered-moves.ts";
import { SECOND } from "../../shared/clock.ts";
import { orThrow } from "../../shared/errors.ts";
import { type Acts, type GameState, MAX_MOVES_PER_BATCH } from "../protocol.ts";
import { type Backend, reasonOf, Unreachable } from "./backend.ts";
import { firstBatch, outboxOf } from "./outbox.ts";
import type { Store } from "./storage.ts";

/** Moves go out when the player pauses this long, or when the oldest has waited the longest. Rivals watch a race. */
export const SEND_AFTER = { pause: 1500, longest: 8000, longestInRace: 1500 };

/** With nothing to send, a page asks for news this often. It follows others closely only if it has no socket. */
export const ASK_EVERY = { following: 1500, otherwise: 10_000 };

const historyIn = ({
  moves = [],
  moveTimes = [],
  moveSteps = [],
  moveAuthors,
}: Partial<GameState>): History => historyOf({ moves, moveTimes, moveSteps, moveAuthors });

/** With the moves that the server left out, since the page had them in `known`. */
export function completed(news: GameState, known: GameState | undefined): GameState {
  const kept = historyIn(known ?? {}).slice(0, news.moves && (news.movesFrom ?? 0));
  return { ...news, ...asStored([...kept, ...historyIn(news)]), movesFrom: undefined };
}

export class SyncedGame {
  readonly puzzle: Puzzle;
  /** The server's last word, with its whole history. */
  readonly state;
  readonly unsent = signal<readonly NumberedMove[]>([]);
  /** Why the last request failed. */
  readonly problem = signal<{ readonly reason: Message; readonly mayPass: boolean } | undefined>(undefined);
  /** As the server will have it, once it has the unsent moves. */
  readonly history = signal<History>([]);
  readonly moves = computed(() => movesIn(this.history.value));
  readonly board = computed(() => this.puzzle.board(this.moves.value));

  /** The player's seat. */
  readonly author: number;
  /** Whether a socket would tell of any change, and how often it has told the page to ask. */
  readonly isLive = signal(false);
  readonly changesHeard = signal(0);

  readonly #backend: Backend;
  readonly #outbox;
  readonly #page: string;
  readonly #now: () => number;
  #lastRequest: Promise<unknown> = Promise.resolve();
  #played = 0;
  /** When the game began, by the browser's clock. */
  #openedAt = 0;

  /**
   * The puzzle's view must have been loaded. `page` is new at each load: moves that earlier pages left unsent are
   * taken up, and keep their own numbers.
   */
  constructor(backend: Backend, store: Store, page: string, state: GameState, now = Date.now) {
    this.#backend = backend;
    this.#outbox = outboxOf(store, state.id);
    this.#page = page;
    this.#now = now;
    this.puzzle = orThrow(viewOf(state.kind).kind.decode(state.code, state.options));
    this.state = signal(state);
    this.author = state.together?.seat ?? OWNER;
    this.#openedAt = now() - state.elapsedSeconds * SECOND;
    this.unsent.value = this.#outbox.read().filter((move) => this.#with([], [move]).ok);
    this.history.value = this.#onTopOf(state, this.unsent.value);
    this.receive(state);
  }

  elapsedSeconds(): number {
    const { clock, elapsedSeconds } = this.state.peek();
    if (clock === "paused") return elapsedSeconds;
    return Math.max(0, this.#now() - this.#openedAt) / SECOND;
  }

  /** Plays moves as one step, or as the undoing of one if `step` is negative. Without a time, a move is made now. */
  play(
    step: number,
    moves: readonly Move[],
    { times = [], intent }: { times?: readonly number[]; intent?: Intent } = {},
  ): void {
    if (this.state.value.result) return;
    // Whatever the clock says, a move comes after all that was on the screen.
    const earliest = this.history.value.at(-1)?.time ?? 0;
    const timed = moves.map(
      (move, index) => [move, Math.max(earliest, toTenth(times[index] ?? this.elapsedSeconds()))] as const,
    );
    const numbered: NumberedMove[] = [];
    for (const [index, [first, time]] of timed.entries()) {
      if (index % MAX_MOVES_PER_BATCH > 0) continue;
      const board = this.board.value;
      const move = (board.pathMove && board.after(moves.slice(0, index + 1)).pathMove?.()) ?? first;
      const rest = timed.slice(index + 1, index + MAX_MOVES_PER_BATCH);
      const number = ++this.#played;
      numbered.push({ page: this.#page, number, move, time, step, intent, ...(rest.length > 0 && { rest }) });
    }
    const played = this.#with(this.history.value, numbered);
    if (!played.ok) return;
    batch(() => {
      this.history.value = played.value.history;
      this.unsent.value = [...this.unsent.value, ...numbered, ...this.#solution(step)];
    });
    this.#outbox.write(this.#page, this.unsent.value);
  }

  /** A solve counts whole, whatever another screen has done to its cells unseen. */
  #solution(step: number): NumberedMove[] {
    if (!this.board.value.solved) return [];
    const move = orThrow(this.puzzle.board().moveTo(this.moves.value)) ?? "";
    const time = this.history.value.at(-1)?.time;
    return [{ page: this.#page, number: ++this.#played, move, time, step, intent: { to: "solve" } }];
  }

  #with(history: History, moves: readonly NumberedMove[]) {
    const now = Math.max(this.elapsedSeconds(), history.at(-1)?.time ?? 0);
    return receiveMoves(this.puzzle, { history, receipts: [], author: this.author }, moves, now);
  }

  /** Sends what is unsent, or else asks for news. It never fails: see `problem`. */
  async sync(): Promise<void> {
    const isSending = this.unsent.value.length > 0;
    await this.#request(isSending ? undefined : ({ id, revision }) => this.#backend.load(id, revision)).catch(
      () => {},
    );
  }

  act<Name extends keyof Acts>(name: Name, body?: Acts[Name]): Promise<void> {
    return this.#request(({ id }) => this.#backend.act(id, name, body));
  }

  /** Sends what is unsent, and then asks. One at a time, so that an old answer never overtakes a newer one. */
  #request(ask?: (state: GameState) => Promise<GameState>): Promise<void> {
    const request = this.#lastRequest.then(async () => {
      try {
        await this.#sendAll();
        if (ask) await this.#hear(ask);
        this.problem.value = undefined;
      } catch (error) {
        this.problem.value = { reason: reasonOf(error), mayPass: error instanceof Unreachable };
        throw error;
      }
    });
    this.#lastRequest = request.catch(() => {});
    return request;
  }

  async #sendAll(): Promise<void> {
    const waiting = new Set(this.unsent.value);
    while (this.unsent.value.some((move) => waiting.has(move)))
      await this.#hear(({ id, revision }) =>
        this.#backend.send(id, { moves: firstBatch(this.unsent.value) }, revision),
      );
  }

  /** The server read its clock at some moment between the asking and the answer, so a slow one moves ours no further. */
  async #hear(ask: (known: GameState) => Promise<GameState>): Promise<void> {
    const [known, askedAt] = [this.state.value, this.#now()];
    const news = await ask(known);
    const elapsed = news.elapsedSeconds * SECOND;
    this.#openedAt = Math.min(this.#now() - elapsed, Math.max(askedAt - elapsed, this.#openedAt));
    this.receive(completed(news, known));
  }

  /** Takes a whole state, unless a newer one has come by the other way. */
  receive(news: GameState): void {
    const known = this.state.value;
    if ((news.together?.version ?? 0) < (known.together?.version ?? 0)) {
      this.state.value = { ...known, notice: news.notice };
      return;
    }
    const receipts = news.result ? undefined : news.stored;
    const unsent = this.unsent.value.filter((move) => receipts && !isReceived(receipts, move));
    batch(() => {
      this.state.value = news;
      if (news.revision === known.revision && unsent.length === this.unsent.value.length) return;
      this.unsent.value = unsent;
      this.history.value = this.#onTopOf(news, unsent);
    });
    this.#outbox.clearReceived(receipts);
  }

  #onTopOf(state: GameState, unsent: readonly NumberedMove[]): History {
    return orThrow(this.#with(historyIn(state), unsent)).history;
  }
}
