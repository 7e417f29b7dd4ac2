// The hint on the page: which one shows, at which stage, and what its buttons do.
import { computed, signal } from "@preact/signals";
import * as z from "zod/mini";
import { type Message, message } from "../../messages/message.ts";
import type { Board, Hint } from "../../puzzles/core/board.ts";
import type { Move } from "../../puzzles/core/moves.ts";
import { correctionFor, hintAfterMoves, hintToShow } from "../../puzzles/paid-hints.ts";
import { Unreachable } from "./backend.ts";
import type { Session } from "./session.ts";
import type { Store } from "./storage.ts";

const REVEALED = "dailygrid:revealed";
const keptRevealed = z.object({ game: z.string(), moves: z.array(z.string()) });

export class Hints {
  readonly #session: Session;
  readonly #store: Store;
  /** The moves of the hints whose second stage the player has opened here. It needs no request, so works offline. */
  readonly #revealed = signal<readonly Move[]>([]);
  /** The move of the hint that the player has gone back for. The server may not know yet. */
  readonly #obeyed = signal<Move | undefined>(undefined);
  readonly #timesAsked = signal(0);
  readonly #asked = signal<Move | undefined>(undefined);
  readonly #answer = signal<{ notice: Message | undefined; position: string } | undefined>(undefined);
  /** Why the last press gave no new hint. It holds only until the next move. */
  readonly notice = computed(() => {
    const answer = this.#answer.value;
    return answer?.position === this.#session.board.value.position ? answer.notice : undefined;
  });

  readonly #paid = computed((): Hint | undefined => {
    const { hint } = this.#session.game.state.value;
    return hint && hint.move === this.#obeyed.value ? hint.wayBack?.next : hint;
  });
  readonly shown = computed(() => {
    const { isOver, board } = this.#session;
    return isOver.value ? undefined : hintToShow(board.value, this.#paid.value);
  });
  readonly isNudging = computed(() => {
    const hint = this.shown.value;
    const { nudgeOnly = false } = this.#session.game.state.value;
    return hint !== undefined && nudgeOnly && !this.#revealed.value.includes(hint.move);
  });

  /** Whether this player has asked for what shows, as on a shared board another may have. */
  readonly isOwn = computed(() => {
    const move = this.shown.value?.move ?? "";
    const isAsked = this.isNudging.value ? move === this.#asked.value : this.#revealed.value.includes(move);
    return isAsked || !this.#session.game.state.value.together;
  });

  readonly #showing = computed(() =>
    [this.shown.value?.move, this.isNudging.value, this.#timesAsked.value].join(),
  );
  readonly #shownAt = computed(() => this.#showing.value && this.#session.board.peek().position);
  readonly #stepped = signal<{ showing: string; to: number; position: string } | undefined>(undefined);
  readonly #ownStep = computed(() =>
    this.#stepped.value?.showing === this.#showing.value ? this.#stepped.value : undefined,
  );
  /** Which link of its argument shows. */
  readonly link = computed(() =>
    Math.min(this.#ownStep.value?.to ?? 0, (this.shown.value?.frames?.length ?? 1) - 1),
  );
  /** Once the player moves, the marks that its reasoning tries would hide their own. */
  readonly showsTrial = computed(
    () => (this.#ownStep.value?.position ?? this.#shownAt.value) === this.#session.board.value.position,
  );

  constructor(session: Session, store: Store) {
    this.#session = session;
    this.#store = store;
    const kept = store.read(REVEALED, keptRevealed);
    if (kept?.game === session.game.state.value.id) this.#revealed.value = kept.moves;
    let before = session.game.board.value;
    session.game.board.subscribe((board) => {
      if (this.#followsLink(before, board)) this.stepTo(this.link.value + 1);
      before = board;
      const paid = this.#paid.peek();
      if (hintAfterMoves(board, paid) !== paid) this.#obeyed.value = paid?.move;
    });
  }

  /** Whether the player has just made the last of the marks that the link on show finds. */
  #followsLink(before: Board, after: Board): boolean {
    const { move, isTried } = this.shown.value?.frames?.[this.link.value] ?? {};
    if (!move || isTried || this.isNudging.value) return false;
    const holds = (board: Board) => board.after([move]).position === board.position;
    return holds(after) && !holds(before);
  }

  /** Shows the second stage of the hint on show, or else asks for another. */
  async ask(): Promise<void> {
    const { game } = this.#session;
    const [paid, before] = [this.#paid.value, this.shown.value];
    if (paid && this.isNudging.value) {
      const moves = [paid, paid.wayBack?.next].flatMap((hint) => hint?.move ?? []);
      this.#revealed.value = moves;
      this.#store.write(REVEALED, { game: game.state.value.id, moves });
      if (game.state.value.together) await game.act("reveal").catch(() => {});
      return;
    }
    const { position } = game.board.value;
    const notice = await game.act("hint").then(
      () => {
        this.#obeyed.value = undefined;
        this.#timesAsked.value++;
        this.#asked.value = this.shown.value?.move;
        if (!this.shown.value) return game.state.value.notice;
        return this.shown.value.move === before?.move ? message("hint.stillOpen") : undefined;
      },
      (error: unknown) => (error instanceof Unreachable ? message("page.hintOffline") : undefined),
    );
    this.#answer.value = { notice, position };
  }

  stepTo(to: number): void {
    this.#stepped.value = { showing: this.#showing.value, to, position: this.#session.board.value.position };
  }

  /** Takes back the mistake that a hint points out. */
  correct(hint: Hint): void {
    const move = correctionFor(this.#session.game.board.value, hint);
    if (move) this.#session.play([move]);
  }
}
