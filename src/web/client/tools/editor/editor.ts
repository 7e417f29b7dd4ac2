// The puzzle being edited, with a drag under way, undo and redo. Nothing here needs a browser.
import { batch, computed, signal } from "@preact/signals";
import { editorOf } from "../../../../kinds/parts/editors.ts";
import { viewOf } from "../../../../kinds/parts/views.ts";
import { message } from "../../../../messages/message.ts";
import type { BaseScene } from "../../../../puzzles/core/board.ts";
import type { KindName, Puzzle } from "../../../../puzzles/core/kind.ts";
import type { Move } from "../../../../puzzles/core/moves.ts";
import { orThrow } from "../../../../shared/errors.ts";
import type { Cell } from "../../../../shared/grid.ts";
import type { Brush, ClueDraft } from "../../../../touch/editor.ts";
import type { Gestures } from "../../../../touch/gestures.ts";
import { gesturesFor, type Surface } from "../../surface.ts";

/** For the player's own marks, which a picture may show beside the clues. */
const MARKS: Brush = {
  name: "marks",
  label: message("editor.brush.marks"),
  tip: message("editor.tip.marks"),
};

const MAX_UNDOS = 500;

export interface Sheet {
  readonly kind: KindName;
  readonly puzzle: Puzzle;
  /** The player's own, one cell to a move, so that a cell which becomes a given spoils none of the others. */
  readonly marks: readonly Move[];
  /** Names the picture that it was read from. */
  readonly picture?: string;
}

export const blankSheet = (kind: KindName): Sheet => ({
  kind,
  puzzle: orThrow(editorOf(kind).blank(viewOf(kind).kind.sizes.usual)),
  marks: [],
});

export const marksIn = (move: Move): Move[] => move.split(",").flatMap((change) => change.trim() || []);

/** The marks that still fit the clues, as one move. */
export function marksAsMove({ puzzle, marks }: Sheet): Move | undefined {
  return orThrow(puzzle.board().moveTo(marks.filter((mark) => puzzle.replay([mark]).ok)));
}

export function sceneOf({ kind, puzzle, marks }: Sheet): BaseScene {
  const scene = puzzle.board(marks).scene();
  return editorOf(kind).shown?.(scene) ?? scene;
}

const stateOf = ({ kind, puzzle, marks, picture }: Sheet) =>
  JSON.stringify([kind, puzzle.code, puzzle.options, marks, picture]);

export class Editor implements Surface {
  readonly sheet;
  readonly undos = signal<readonly Sheet[]>([]);
  readonly redos = signal<readonly Sheet[]>([]);
  readonly draft = signal<readonly (Move | Puzzle)[]>([]);
  readonly cursor = signal<Cell>({ x: 0, y: 0 });
  readonly isOver = signal(false);

  readonly #drafted = computed((): Sheet => {
    const [sheet, edits] = [this.sheet.value, this.draft.value];
    return {
      ...sheet,
      puzzle: edits.findLast((edit) => typeof edit !== "string") ?? sheet.puzzle,
      marks: [...sheet.marks, ...edits.filter((edit) => typeof edit === "string").flatMap(marksIn)],
    };
  });
  readonly board = computed(() => this.#drafted.value.puzzle.board(this.#drafted.value.marks));
  readonly scene = computed(() => sceneOf(this.#drafted.value));

  /** By its name. */
  readonly chosenBrush = signal<string | undefined>(undefined);
  readonly brushes = computed(() => {
    const { kind, marks, picture } = this.sheet.value;
    const { brushes, takesMarks } = editorOf(kind);
    return takesMarks && (picture || marks.length > 0) ? [...brushes, MARKS] : brushes;
  });
  readonly brush = computed(
    () =>
      this.brushes.value.find(({ name }) => name === this.chosenBrush.value) ??
      editorOf(this.sheet.value.kind).brushes[0],
  );

  /** Those of whichever brush is in hand. */
  readonly gestures: Gestures = {
    tap: (...tap) => this.#inHand().tap(...tap),
    tapMargin: (...tap) => this.#inHand().tapMargin?.(...tap),
    drag: (...start) => this.#inHand().drag?.(...start),
    arrow: (...key) => this.#inHand().arrow?.(...key),
    key: (...key) => this.#inHand().key?.(...key),
    enter: (...key) => this.#inHand().enter?.(...key),
  };

  constructor(sheet: Sheet) {
    this.sheet = signal(sheet);
  }

  commitDraft(): void {
    this.change(this.#drafted.value);
  }

  /** As one undo step. */
  change(to: Sheet): void {
    const from = this.sheet.value;
    if (stateOf(to) === stateOf(from)) this.draft.value = [];
    else this.#show(to, [...this.undos.value.slice(1 - MAX_UNDOS), from], []);
  }

  undo(): void {
    const earlier = this.undos.value.at(-1);
    if (earlier) this.#show(earlier, this.undos.value.slice(0, -1), [...this.redos.value, this.sheet.value]);
  }

  redo(): void {
    const later = this.redos.value.at(-1);
    if (later) this.#show(later, [...this.undos.value, this.sheet.value], this.redos.value.slice(0, -1));
  }

  #inHand(): Gestures {
    const brush = this.brush.value;
    if (brush === MARKS) return gesturesFor(this);
    const { kind, puzzle } = this.sheet.value;
    const draft: ClueDraft = {
      size: puzzle.size,
      clues: () => this.#drafted.value.puzzle.clues(),
      push: (edited) => {
        if (edited?.ok) this.draft.value = [...this.draft.value, edited.value];
      },
    };
    return editorOf(kind).gestures(draft, brush.name);
  }

  #show(sheet: Sheet, undos: readonly Sheet[], redos: readonly Sheet[]): void {
    const { x, y } = this.cursor.value;
    const { width, height } = sheet.puzzle.size;
    batch(() => {
      this.draft.value = [];
      this.sheet.value = sheet;
      this.undos.value = undos;
      this.redos.value = redos;
      if (x >= width || y >= height) this.cursor.value = { x: 0, y: 0 };
    });
  }
}
