// The slow puzzle work, on a thread of its own. Plain data goes in and out.
import { expose } from "comlink";
import { courseOf, drillOf } from "../../../../kinds/parts/courses.ts";
import { kindNamed } from "../../../../kinds/parts/engines.ts";
import { recognise } from "../../../../kinds/parts/recognise.ts";
import type { KindName } from "../../../../puzzles/core/kind.ts";
import type { Move } from "../../../../puzzles/core/moves.ts";
import { seededRandom } from "../../../../puzzles/core/random.ts";
import { generateDaily } from "../../../../puzzles/daily.ts";
import type { PuzzleRequest } from "../../../../puzzles/input/request.ts";
import { type FinishedGame, ranked, stumblesIn } from "../../../../puzzles/learning/stumbles.ts";
import { ok, orThrow } from "../../../../shared/errors.ts";
import type { CodedPuzzle } from "../../../protocol.ts";

const decoded = ({ kind, code, options }: CodedPuzzle) => orThrow(kindNamed(kind).decode(code, options));

const jobs = {
  generate(
    kind: KindName,
    { size, level }: PuzzleRequest,
    seed = crypto.getRandomValues(new Uint32Array(4)).join(),
  ) {
    const made = kindNamed(kind).generate(size, level, seededRandom(seed));
    return made.ok ? ok({ kind, code: made.value.code, level, solution: made.value.solution }) : made;
  },
  parse({ kind, code, options }: CodedPuzzle) {
    const puzzle = kindNamed(kind).parse(code, options);
    return puzzle.ok ? ok({ kind, code: puzzle.value.code, options: puzzle.value.options }) : puzzle;
  },
  solve: (puzzle: CodedPuzzle) => decoded(puzzle).solve(),
  hint: (puzzle: CodedPuzzle, moves: readonly Move[]) => decoded(puzzle).board(moves).hint(),
  lessons: (kind: KindName) => courseOf(kind).lessons,
  drill: drillOf,
  stumbles: (games: readonly (CodedPuzzle & FinishedGame)[]) =>
    ranked(games.flatMap((game) => stumblesIn(decoded(game), game))),
  recognise,
};

export type PuzzleJobs = typeof jobs;

expose(jobs);

// A site keeps this script to deal its days after an update, and a later page asks it. So this message never changes.
addEventListener("message", ({ data }: MessageEvent<{ daily?: { kind: KindName; date: string } }>) => {
  if (!data.daily) return;
  const { kind, date } = data.daily;
  postMessage(orThrow(generateDaily(kindNamed(kind), date, seededRandom(`site ${kind} ${date}`))).code);
});
