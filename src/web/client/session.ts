// What a page adds to a game while it is played: a drag under way, steps to undo, and the pencil.
import { batch, computed, signal } from "@preact/signals";
import * as z from "zod/mini";
import type { Move } from "../../puzzles/core/moves.ts";
import type { Intent } from "../../puzzles/intents.ts";
import { moveToRedo, moveToUndo, nextSteps } from "../../puzzles/undo.ts";
import { orThrow } from "../../shared/errors.ts";
import { type Cell, sameCell } from "../../shared/grid.ts";
import { changedCells } from "./cells.ts";
import type { Store } from "./storage.ts";
import type { SyncedGame } from "./sync.ts";

/** Taps on one cell that come this close together are one choice, and one undo step. */
const QUICK_TAP = 700;

/** The steps made in pencil. Earlier releases kept the moves that came before it. */
const keptPencil = z.union([z.object({ steps: z.array(z.number()) }), z.array(z.string())]);

/** At random, as other screens are making steps too, and above the server's, which count up from 1. */
const newStep = (): number => 2 ** 30 + Math.floor(Math.random() * 2 ** 30);

export class Session {
  readonly game: SyncedGame;
  /** The moves of a drag, which count only when the finger lifts. */
  readonly draft = signal<readonly Move[]>([]);
  #draftTimes: number[] = [];
  readonly board = computed(() => {
    const board = this.game.board.value;
    return this.draft.value.length > 0 ? board.after(this.draft.value) : board;
  });
  readonly scene = computed(() => this.board.value.scene());
  readonly isOver = computed(
    () => this.game.board.value.solved || this.game.state.value.result !== undefined,
  );
  readonly #start = computed(() => this.game.puzzle.board().position);
  readonly isAtStart = computed(() => this.game.board.value.position === this.#start.value);

  readonly steps = computed(() => nextSteps(this.game.history.value, this.game.author));
  #lastTap: { cell: Cell; at: number; step: number; before: string } | undefined;

  /** The steps made since the pencil was picked up. */
  readonly pencil = signal<readonly number[] | undefined>(undefined);
  readonly #rubbingOut = computed(
    () =>
      this.pencil.value &&
      moveToUndo(this.game.puzzle, this.game.history.value, this.pencil.value, this.game.author),
  );
  readonly #sceneInInk = computed(() => {
    const move = this.#rubbingOut.value;
    return move === undefined ? undefined : this.game.board.value.after([move]).scene();
  });
  readonly pencilled = computed(() => {
    const inked = this.#sceneInInk.value;
    return inked && !this.isOver.value ? changedCells(inked, this.scene.value) : [];
  });

  readonly #store: Store;
  readonly #pencilKey: string;

  constructor(game: SyncedGame, store: Store) {
    this.game = game;
    this.#store = store;
    this.#pencilKey = `dailygrid:checkpoint:${game.state.value.id}`;
    const kept = store.read(this.#pencilKey, keptPencil);
    this.pencil.value = Array.isArray(kept)
      ? game.history.value.slice(kept.length).map(({ step }) => step)
      : kept?.steps;
    this.draft.subscribe((moves) => {
      this.#draftTimes = moves.map((_, index) => this.#draftTimes[index] ?? game.elapsedSeconds());
    });
  }

  commitDraft(tapped?: Cell): void {
    const [moves, times] = [this.draft.value, this.#draftTimes];
    this.#draftTimes = [];
    batch(() => {
      this.draft.value = [];
      if (moves.length > 0) this.play(moves, times, tapped);
    });
  }

  /** As one undo step. */
  play(moves: readonly Move[], times?: readonly number[], tapped?: Cell): void {
    const board = this.game.board.value;
    const { position } = board.after(moves);
    if (this.isOver.value || position === board.position) return;
    const [last, at] = [this.#lastTap, Date.now()];
    const isSameChoice =
      tapped &&
      last &&
      sameCell(tapped, last.cell) &&
      at - last.at < QUICK_TAP &&
      last.step === this.steps.value.toUndo;
    const { step, before } = isSameChoice ? last : { step: newStep(), before: board.position };
    this.#lastTap = tapped && { cell: tapped, at, step, before };
    batch(() => {
      if (this.pencil.value) this.#setPencil([...this.pencil.value, step]);
      // Tapping all the way round leaves nothing to undo.
      this.game.play(position === before ? -step : step, moves, { times });
    });
  }

  restart(): void {
    // A failure shows as the game's problem.
    if (this.game.state.value.together) this.game.act("restart").catch(() => {});
    else this.play([orThrow(this.game.board.value.moveTo([])) ?? ""]);
  }

  undo(): void {
    const { puzzle, history } = this.game;
    const { toUndo } = this.steps.value;
    if (toUndo !== undefined)
      this.#retrace(-toUndo, moveToUndo(puzzle, history.value, [toUndo], this.game.author), { to: "undo" });
  }

  redo(): void {
    const { puzzle, history } = this.game;
    const { toRedo } = this.steps.value;
    if (toRedo !== undefined)
      this.#retrace(toRedo, moveToRedo(puzzle, history.value, toRedo, this.game.author), { to: "redo" });
  }

  pickUpPencil(): void {
    this.#setPencil([]);
  }

  keep(): void {
    this.#setPencil(undefined);
  }

  /** Marks made on another screen were not in pencil, and stay. */
  rubOut(): void {
    const [move, steps] = [this.#rubbingOut.value, this.pencil.value];
    this.keep();
    if (move && steps) this.#retrace(newStep(), move, { to: "rub out", steps });
  }

  #setPencil(steps: readonly number[] | undefined): void {
    // A tap in pencil must not join one in ink.
    if (!steps || !this.pencil.value) this.#lastTap = undefined;
    this.pencil.value = steps;
    this.#store.write(this.#pencilKey, steps && { steps });
  }

  #retrace(step: number, move: Move, intent: Intent): void {
    if (this.isOver.value) return;
    this.#lastTap = undefined;
    batch(() => {
      this.draft.value = [];
      this.game.play(step, [move], { intent });
    });
  }
}
