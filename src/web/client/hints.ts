// The hint on the page: which one shows, at which stage, and what its buttons do.
import { computed, signal } from "@preact/signals";
import type { Hint } from "../../puzzles/core/board.ts";
import type { Move } from "../../puzzles/core/moves.ts";
import { correctionFor, hintAfterMoves, hintToShow } from "../../puzzles/paid-hints.ts";
import type { Session } from "./session.ts";

export class Hints {
  readonly #session: Session;
  /** The moves of the hints that the player has opened here, and has gone back for. The server may not know yet. */
  readonly #revealed = signal<readonly (Move | undefined)[]>([]);
  readonly #obeyed = signal<Move | undefined>(undefined);
  readonly #timesAsked = signal(0);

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

  readonly #showing = computed(() =>
    [this.shown.value?.move, this.isNudging.value, this.#timesAsked.value].join(),
  );
  readonly #shownAt = computed(() => this.#showing.value && this.#session.board.peek().position);
  /** Once the player moves, the marks that its reasoning tries would hide their own. */
  readonly showsTrial = computed(() => this.#shownAt.value === this.#session.board.value.position);

  constructor(session: Session) {
    this.#session = session;
    session.game.board.subscribe((board) => {
      const paid = this.#paid.peek();
      if (hintAfterMoves(board, paid) !== paid) this.#obeyed.value = paid?.move;
    });
  }

  /** Shows the second stage of the hint on show, or else asks for another. */
  async ask(): Promise<void> {
    if (this.isNudging.value) {
      this.#revealed.value = [this.#paid.value?.move, this.#paid.value?.wayBack?.next?.move];
      return;
    }
    await this.#session.game.hint();
    this.#revealed.value = [];
    this.#obeyed.value = undefined;
    this.#timesAsked.value++;
  }

  /** Takes back the mistake that a hint points out. */
  correct(hint: Hint): void {
    const move = correctionFor(this.#session.game.board.value, hint);
    if (move) this.#session.play([move]);
  }
}
