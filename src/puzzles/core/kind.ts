import type { Level } from "../../messages/arguments.ts";
import type { Message } from "../../messages/message.ts";
import type { Result } from "../../shared/errors.ts";
import type { Cell, Size } from "../../shared/grid.ts";
import type { BaseScene, Board } from "./board.ts";
import type { KindName } from "./kind-name.ts";
import type { Move } from "./moves.ts";
import type { Random } from "./random.ts";
import type { Judgement, Solution, Verdict } from "./verdict.ts";

export type { KindName, Level };

export const DAILY_LEVELS = ["easy", "medium", "hard"] as const satisfies Level[];
export type DailyLevel = (typeof DAILY_LEVELS)[number];

export const LEVELS = [...DAILY_LEVELS, "expert"] as const satisfies Level[];

/** What a code cannot hold, such as the two ends of a walk. */
export type Options = Readonly<Record<string, string | undefined>>;

/** The facts about a kind of puzzle. Its title and rules are in the catalogue, under its name. */
export interface KindInfo {
  /** Its folder and its command. */
  readonly name: KindName;
  readonly emoji: string;
  /** A small puzzle, its answer, and some typed moves. */
  readonly examples: { readonly code: string; readonly answer: string; readonly moves: string };
  readonly sizes: Sizes;
  readonly options: readonly { readonly name: string; readonly description: Message }[];
  /** Whether a player may type a route, such as `R2 D`, whose letters differ by language. */
  readonly takesRoutes?: boolean;
  /** The least that a mark can take someone who knows the answer, if they need not tap each cell. */
  readonly secondsPerMark?: number;
  /** Kinds of one family take these of each other's clues, and would reason from them to much the same answer. */
  readonly family?: { readonly sharedClues: readonly string[] };
  /** Every full grid of the usual size, as rows of 0 and 1, for kinds with few enough to collect. */
  readonly allGrids?: () => string[][];
}

/** A kind of puzzle. `Scene` is what its painter is given to draw, and `Clues` is a puzzle as plain data. */
export interface Kind<Scene = BaseScene, Clues = unknown> extends KindInfo {
  /** The levels that can be generated at a size, easiest first, or why the size will not do. */
  levelsAt(size: Size): Result<readonly Level[]>;
  /** Where a kind has several styles, consecutive values of `variation` give different ones. */
  generate(size: Size, level: Level, random: Random, variation?: number): Result<Generated<Scene, Clues>>;
  /** Reads what a person typed or pasted, guessing at titles, wrappers and alphabets. */
  parse(text: string, options?: Options): Result<Puzzle<Scene, Clues>>;
  /** Reads a code that the product wrote, and nothing else. */
  decode(code: string, options?: Options): Result<Puzzle<Scene, Clues>>;
  fromClues(clues: Clues): Result<Puzzle<Scene, Clues>>;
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
  readonly daily: Readonly<Record<DailyLevel, Size>>;
  /** Saturday's and Sunday's, if they differ from the other hard dailies. */
  readonly weekend?: Size;
  /** For a board that friends solve together, if the usual one is too small to share. */
  readonly together?: Size;
}

/** A well-formed puzzle. It may still have no solution, or several. */
export interface Puzzle<Scene = BaseScene, Clues = unknown> {
  /** The puzzle as the product writes it; `decode` reads it back. */
  readonly code: string;
  /** What `decode` needs beside the code to give this very puzzle. It is usually empty. */
  readonly options: Readonly<Record<string, string>>;
  readonly size: Size;

  clues(): Clues;
  /** Deduces, then searches within a fixed budget of work. */
  solve(): Verdict;
  /** Judges a typed answer by the rules, not against a known solution. */
  check(answer: string): Judgement;
  /**
   * The position after some moves, or why one of them is no move. `tapped` is the cell that the player has just
   * tapped: it may be on its way to another value, so it is not yet held against them.
   */
  replay(moves: readonly Move[], tapped?: Cell): Result<Board<Scene>>;
  /** As `replay`, but it passes over any move that `play` would refuse. */
  board(moves?: readonly Move[], tapped?: Cell): Board<Scene>;
  /** Whether solving this would give away the puzzle with that code, however turned, mirrored or inverted. */
  resembles(code: string): boolean;
}

/** A generator knows these already, so nobody need solve its puzzle to learn them. */
export interface Generated<Scene = BaseScene, Clues = unknown> extends Puzzle<Scene, Clues> {
  readonly level: Level;
  readonly solution: Solution;
}
