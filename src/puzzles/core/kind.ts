import type { Board, Move } from "./board.ts";
import type { Cell, Size } from "./grid.ts";
import type { Random } from "./random.ts";
import type { Result } from "./result.ts";
import type { Judgement, Verdict } from "./verdict.ts";

export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** A kind of puzzle. `Scene` is what its painter is given to draw. */
export interface Kind<Scene> {
  /** Its command, such as `traintracks`. */
  readonly name: string;
  readonly title: string;
  /** One of them, in a sentence: "maze", "Tango". */
  readonly noun: string;
  readonly emoji: string;
  /** The rules in a few plain sentences. */
  readonly rules: string;
  /** One sentence on what the pad's buttons do. */
  readonly padHelp: string;
  /** A small puzzle, its answer, and some typed moves. */
  readonly examples: { readonly code: string; readonly answer: string; readonly moves: string };
  readonly sizes: Sizes;
  /** What `parse` takes besides the code, such as the two ends of a walk. */
  readonly options: readonly { readonly name: string; readonly description: string }[];
  /** Every full grid of the usual size, as rows of 0 and 1, for kinds with few enough to collect. */
  readonly allGrids?: () => string[][];

  /** The levels that can be generated at a size, easiest first, or why the size will not do. */
  levelsAt(size: Size): Result<readonly Level[]>;
  generate(size: Size, level: Level, random: Random): Result<Puzzle<Scene>>;
  parse(text: string, options?: Readonly<Record<string, string | undefined>>): Result<Puzzle<Scene>>;
}

export interface Sizes {
  readonly usual: Size;
  /** Offered while a player types a size. */
  readonly suggested: readonly Size[];
  /** Whether `new` in a chat asks for a size rather than assuming the usual one. */
  readonly required: boolean;
  /** The longest side that still reads as a picture in a chat. */
  readonly longestInChat: number;
  /** The shortest side at which a practice puzzle earns points. */
  readonly shortestScoring: number;
  readonly daily: Readonly<Record<Level, Size>>;
}

/** A well-formed puzzle. It may still have no solution, or several. */
export interface Puzzle<Scene> {
  /** The puzzle as the product writes it; `parse` reads it back. */
  readonly code: string;
  readonly size: Size;

  /** Deduces, then searches within a fixed budget of work. */
  solve(): Verdict;
  /** Judges a typed answer by the rules, not against a known solution. */
  check(answer: string): Judgement;
  /**
   * The position after some moves. `tapped` is the cell that the player has just tapped: it may be on its
   * way to another value, so it is not yet held against them.
   */
  board(moves?: readonly Move[], tapped?: Cell): Board<Scene>;
  /** Whether solving this would give away the puzzle with that code, however turned, mirrored or inverted. */
  resembles(code: string): boolean;
}
