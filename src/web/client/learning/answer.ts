// A player's marks in one drill, until they are checked.

import { batch, computed, signal } from "@preact/signals";
import { viewOf } from "../../../kinds/parts/views.ts";
import type { Board } from "../../../puzzles/core/board.ts";
import type { Puzzle } from "../../../puzzles/core/kind.ts";
import type { Move } from "../../../puzzles/core/moves.ts";
import { judgeDrill, type Outcome } from "../../../puzzles/learning/answers.ts";
import type { Drill } from "../../../puzzles/learning/drills.ts";
import { orThrow } from "../../../shared/errors.ts";
import type { Surface } from "../surface.ts";

export class Answer implements Surface {
  readonly drill: Drill;
  readonly start: Board;
  readonly #puzzle: Puzzle;
  readonly moves = signal<readonly Move[]>([]);
  readonly draft = signal<readonly Move[]>([]);
  readonly outcome = signal<Outcome | undefined>(undefined);
  /** Whether the player has asked to be shown the step. */
  readonly isShown = signal(false);
  readonly board = computed(() => this.start.after([...this.moves.value, ...this.draft.value]));
  readonly scene = computed(() => this.board.value.scene());
  readonly isOver = computed(() => ["right", "wrong"].includes(this.outcome.value?.is ?? ""));

  constructor(drill: Drill) {
    this.drill = drill;
    this.#puzzle = orThrow(viewOf(drill.kind).kind.decode(drill.code));
    this.start = this.#puzzle.board(drill.position);
  }

  /** The marks that came with the position stay as they are. */
  commitDraft(): void {
    const [moves, marks] = [this.draft.value, this.board.value.marks()];
    const keepsAll = this.start.marks().every(({ name }) => marks.some((mark) => mark.name === name));
    batch(() => {
      this.draft.value = [];
      if (!keepsAll || moves.length === 0 || this.isOver.value) return;
      this.moves.value = [...this.moves.value, ...moves];
      this.outcome.value = undefined;
    });
  }

  check(): Outcome {
    const outcome = judgeDrill(this.#puzzle, this.drill, this.moves.value);
    this.outcome.value = outcome;
    return outcome;
  }

  clear(isShown = false): void {
    batch(() => {
      this.moves.value = [];
      this.outcome.value = undefined;
      this.isShown.value = isShown;
    });
  }
}
