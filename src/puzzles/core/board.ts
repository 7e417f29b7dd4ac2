import type { Message } from "../../messages/message.ts";
import type { Result } from "../../shared/errors.ts";
import type { Cell, Side, Size } from "../../shared/grid.ts";
import type { KindName } from "./kind-name.ts";
import type { Move } from "./moves.ts";
import type { Fault, Step } from "./verdict.ts";

/** What a painter is given to draw. Only a puzzle's own folder looks further into it than this. */
export interface BaseScene {
  readonly kind: KindName;
  readonly size: Size;
}

/** A position in a puzzle. It never changes: a further move gives another board. */
export interface Board<Scene = BaseScene> extends BoardView<Scene> {
  /** The board after a move, or why that is no move here. */
  play(move: Move): Result<Board<Scene>>;
  /** The board after some moves. It passes over any that `play` would refuse. */
  after(moves: readonly Move[]): Board<Scene>;
  /** The one move that turns this board into the one that `moves` give from the start; none if they are alike. */
  moveTo(moves: readonly Move[]): Result<Move | undefined>;
}

/** What can be seen in a position. Each engine makes its own, from plain closures. */
export interface BoardView<Scene> {
  readonly solved: boolean;
  /** Equal for equal positions, whichever moves led there. Its hash is stored with a hint, so its form is fixed. */
  readonly position: string;

  /** Only where a player's marks are one path: the move that lays the whole of it, on any board. */
  pathMove?(): Move;

  scene(): Scene;
  /** What the player has put on the board. */
  marks(): readonly Mark[];
  /** On a solved board, where notes can be made: the names of all that are true of it. */
  trueNotes?(): readonly string[];
  /** The rules broken so far, judged without knowing the solution. */
  faults(): readonly Fault[];
  /** From 0 to 1, and safe to show to a rival. */
  progress(): number;
  pad(): Pad;
  /** A wrong cell if there is one, else the easiest deduction from here; none if solved or unsolvable. May search. */
  hint(): Hint | undefined;
  /** Whether a hint given earlier is still to be done here, is done, or is no longer true of this board. Never searches. */
  hintStatus(hint: Hint): "open" | "done" | "stale";

  /** The position as editable text, at most 4,000 characters. */
  form(): string;
  /** Reads an edited form, part of one, or typed moves. Gives no move if nothing would change. */
  read(text: string): Result<Move | undefined>;

  /** The board for a fixed-width font, with its coordinates. Every line is equally wide. */
  text(ink?: Ink): string;
  /** The board in words for a screen reader, at most 1,024 characters. */
  describe(): Message;
}

export interface Mark {
  /** Tells it from any other mark that the board could hold. */
  readonly name: string;
  readonly cell: Cell;
  /** True if it only helps the player to think, as a cross does, and the answer can do without it. */
  readonly isNote?: boolean;
}

export interface Hint extends Step {
  /** True when it points out a mistake, which its move takes back. */
  readonly corrects: boolean;
  /** The first of its two stages: where to look and which technique, without the answer. */
  readonly nudge: { readonly message: Message; readonly cells: readonly Cell[] };
  /** True when its move goes back to the last position that held no mistake. */
  readonly goesBack?: boolean;
  readonly wayBack?: WayBack;
  /** What the engine needs to tell later whether the hint still holds. */
  readonly basis?: string;
}

/** A hint that goes back, in two parts, for a front end that can show the board before and after. */
export interface WayBack {
  /** Takes the starting board to the position to go back to. */
  readonly position: Move;
  /** What is wrong, without what there is to see in that position. */
  readonly message: Message;
  /** How many right marks going back removes, where it can remove any. */
  readonly rightMarks?: number;
  /** What there is to see. */
  readonly next?: Hint;
}

/** Lets a terminal colour the parts of a text board. */
export type Ink = (text: string, role: "frame" | "clue" | "mark", cell?: Cell) => string;

/** What a kind's buttons show and do. */
export type Pad = CellPad | ArrowPad;

export interface CellPad {
  readonly type: "cells";
  key(cell: Cell): Key;
  /** An extra button that acts on the cell last tapped. */
  readonly tool?: Tool;
  /** Where a cell has too many values to tap through, their labels. A tap then picks the cell, for its key to `choose`. */
  readonly choices?: readonly string[];
  /** Whether a tap on any cell of a hint carries out all of it, for hints that mark many cells at once. */
  readonly takesHints?: boolean;
  /** The cells that belong together, where a pad can show only some. */
  readonly block?: Size;
}

export interface Tool extends Omit<Key, "label"> {
  readonly name: Message;
}

export interface ArrowPad {
  readonly type: "arrows";
  /** A way that is blocked has no move. */
  readonly moves: Readonly<Record<Side, Move | undefined>>;
}

export interface Key {
  /** Short text. A cell with no label and no emoji is blank, and its button shows its name. */
  readonly label?: string;
  /** A real Unicode emoji: Discord refuses any other character in that place. */
  readonly emoji?: string;
  /** Absent when the button is disabled, as on a given. */
  readonly move?: Move;
  /** The move that gives the cell one of its pad's `choices`, or clears it. None if nothing would change. */
  choose?(label: string | undefined): Move | undefined;
}

/** The marks that are no notes, by name. */
export const answerOn = (board: Board): Map<string, Cell> =>
  new Map(board.marks().flatMap(({ name, cell, isNote }) => (isNote ? [] : [[name, cell]])));

export function marksAdded(before: Board, after: Board): Mark[] {
  const had = new Set(before.marks().map(({ name }) => name));
  return after.marks().filter(({ name }) => !had.has(name));
}
