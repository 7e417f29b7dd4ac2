// What a puzzle has to teach. Each keeps this in its `course.ts`, which no game loads.

import type { Message, Technique } from "../../messages/message.ts";
import type { Size } from "../../shared/grid.ts";
import type { Level } from "../core/kind.ts";
import type { Move } from "../core/moves.ts";
import type { Random } from "../core/random.ts";

export interface Lesson {
  readonly technique: Technique;
  /** That of the easiest puzzles which need it. */
  readonly level: Level;
  readonly message: Message;
  /** A small puzzle, and the move to a position in which this technique is the easiest step. */
  readonly example: readonly [code: string, position: Move];
  /** That of its drills. */
  readonly size: Size;
}

export interface Uses {
  readonly technique: Technique;
  /** One for each use. */
  readonly moves: readonly Move[];
}

export interface Course {
  /** From the easiest. */
  readonly lessons: readonly Lesson[];
  /** Every use of the easiest technique that gives a mark. A path has only the one that its hint gives. */
  easiest?(code: string, position: readonly Move[]): Uses | undefined;
  /** Another puzzle and position with the same reasoning, for a technique that few fresh puzzles need. */
  disguise?(example: Lesson["example"], random: Random): Lesson["example"];
  /** Makes the notes that a player would have by then, and without which the technique cannot be seen. */
  notes?(code: string, position: readonly Move[], technique: Technique): Move | undefined;
}
