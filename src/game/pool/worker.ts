// The slow puzzle work, run on worker threads by pool.ts. Plain data goes in and out.

import { kindNamed } from "../../kinds/parts/engines.ts";
import type { Hint } from "../../puzzles/core/board.ts";
import type { Generated, Level, Puzzle } from "../../puzzles/core/kind.ts";
import type { Move } from "../../puzzles/core/moves.ts";
import { seededRandom } from "../../puzzles/core/random.ts";
import type { Judgement, Solution, Verdict } from "../../puzzles/core/verdict.ts";
import { generateDaily } from "../../puzzles/daily.ts";
import { type FinishedGame, ranked, type Stumble, stumblesIn } from "../../puzzles/learning/stumbles.ts";
import { ok, orThrow, type Result } from "../../shared/errors.ts";
import type { Size } from "../../shared/grid.ts";

export { drillOf } from "../../kinds/parts/courses.ts";
export { recognise } from "../../kinds/parts/recognise.ts";

interface Coded {
  readonly kind: string;
  readonly code: string;
  readonly options?: Readonly<Record<string, string>>;
}

interface PuzzleRequest {
  readonly kind: string;
  readonly size: Size;
  readonly level: Level;
  readonly seed: string;
}

const decode = ({ kind, code, options }: Coded) => orThrow(kindNamed(kind).decode(code, options));

/** Returns once the thread has loaded. */
export function wake(): void {}

const asData = (made: Result<Generated>): Result<{ code: string; solution: Solution }> =>
  made.ok ? ok({ code: made.value.code, solution: made.value.solution }) : made;

export const generate = ({ kind, size, level, seed }: PuzzleRequest) =>
  asData(kindNamed(kind).generate(size, level, seededRandom(seed)));

export const daily = ({ kind, date, seed }: { kind: string; date: string; seed: string }) =>
  asData(generateDaily(kindNamed(kind), date, seededRandom(seed)));

export const solve = (coded: Coded): Verdict => decode(coded).solve();

export const hint = (game: Coded & { readonly moves: readonly Move[] }): Hint | undefined =>
  decode(game).board(game.moves).hint();

export const stumbles = (games: readonly (Coded & FinishedGame)[]): Stumble[] =>
  ranked(games.flatMap((game) => stumblesIn(decode(game), game)));

export const sizes = (puzzles: readonly Coded[]): Size[] => puzzles.map((coded) => decode(coded).size);

export const judge = (asked: { puzzles: readonly Coded[]; answer: string }): Judgement[] =>
  asked.puzzles.map((coded) => decode(coded).check(asked.answer));

/** A puzzle as another kind of its family, if that kind can have such clues. */
function sameGridAs(name: string, puzzle: Puzzle): Puzzle | undefined {
  const kind = kindNamed(name);
  const clues = Object.entries(puzzle.clues() ?? {}).filter(([clue]) =>
    kind.family?.sharedClues.includes(clue),
  );
  const other = kind.fromClues(Object.fromEntries(clues));
  return other.ok ? other.value : undefined;
}

type Inspected = Coded & { readonly guarded: readonly Coded[] };

/** The codes of the `guarded` puzzles that solving this one would give away. */
export function spoils(coded: Inspected, puzzle = decode(coded)): string[] {
  return coded.guarded
    .filter(({ kind, code }) => (kind === coded.kind ? puzzle : sameGridAs(kind, puzzle))?.resembles(code))
    .map(({ code }) => code);
}

export function inspect(coded: Inspected): { verdict: Verdict; spoils: string[] } {
  const puzzle = decode(coded);
  return { spoils: spoils(coded, puzzle), verdict: puzzle.solve() };
}
