// A drill is a real position in which one technique is the easiest step.

import { message, type Technique } from "../../messages/message.ts";
import { fail, ok, orThrow, type Result } from "../../shared/errors.ts";
import { type Cell, sameCell } from "../../shared/grid.ts";
import { type Board, type Hint, marksAdded } from "../core/board.ts";
import type { Kind, KindName, Puzzle } from "../core/kind.ts";
import type { Move } from "../core/moves.ts";
import { seededRandom } from "../core/random.ts";
import type { Course, Lesson, Uses } from "./course.ts";

/** Plain data, so it can come from a worker. */
export interface Drill {
  readonly kind: KindName;
  readonly code: string;
  readonly technique: Technique;
  /** The moves that lead to it, and any that make notes. */
  readonly position: readonly Move[];
  /** The names of the marks that follow by the technique. */
  readonly right: readonly string[];
  /** The cells of one use of it. */
  readonly cells: readonly Cell[];
  readonly hint: Hint;
  /** Makes it again, and quickly. A lesson's example has none. */
  readonly seed?: string;
}

/** The rarest technique is needed by about one puzzle in a few hundred. */
const MAX_PUZZLES = 10_000;
/** Nobody should wait for more, if the lesson's example can be disguised. */
const MAX_PUZZLES_BEFORE_DISGUISE = 40;
/** An explanation skips easier steps that play no part. So many of those are taken, to leave none. */
const MAX_EASIER_STEPS = 12;

function easiestIn({ easiest }: Course, puzzle: Puzzle, position: readonly Move[]): Uses | undefined {
  if (easiest) return easiest(puzzle.code, position);
  const hint = puzzle.board(position).hint();
  return hint && { technique: hint.technique, moves: [hint.move] };
}

/** The same board as far as text can hold it, so that a drill loses nothing by being written down. */
function asWritten(puzzle: Puzzle, board: Board): Move[] {
  const move = board.marks().length > 0 ? orThrow(puzzle.board().read(board.form())) : undefined;
  return move ? [move] : [];
}

/** The drill at this position, or at the first after it that has no easier step. */
function drillFrom(
  kind: Kind,
  course: Course,
  puzzle: Puzzle,
  start: Board,
  technique: Technique,
): Drill | undefined {
  let position = asWritten(puzzle, start);
  for (let taken = 0; taken <= MAX_EASIER_STEPS; taken++) {
    const board = puzzle.board(position);
    const uses = board.solved ? undefined : easiestIn(course, puzzle, position);
    if (!uses) return undefined;
    if (uses.technique !== technique) {
      position = asWritten(puzzle, board.after(uses.moves));
      continue;
    }
    const hint = board.hint();
    if (hint?.technique !== technique) return undefined;
    const made = [...uses.moves, hint.move].map((move) => marksAdded(board, board.after([move])));
    const notes = course.notes?.(puzzle.code, position, technique);
    // A hint may go on past the technique, to a mark that is more worth having.
    const direct = made.slice(0, -1).map((marks) => marks.map(({ cell }) => cell));
    const lit = hint.cells.filter((cell) => direct.flat().some((each) => sameCell(each, cell)));
    return {
      kind: kind.name,
      code: puzzle.code,
      technique,
      position: notes ? [...position, notes] : position,
      right: [...new Set(made.flat().map(({ name }) => name))],
      cells: lit.length > 0 ? lit : (direct[0] ?? []),
      hint,
    };
  }
  return undefined;
}

function drillAt(kind: Kind, course: Course, [code, position]: Lesson["example"], technique: Technique) {
  const puzzle = orThrow(kind.decode(code));
  return drillFrom(kind, course, puzzle, puzzle.board([position]), technique);
}

export function makeDrill(kind: Kind, course: Course, lesson: Lesson, seed: string): Result<Drill> {
  const { technique, size, level } = lesson;
  for (let tries = 0; tries < MAX_PUZZLES; tries++) {
    const own = tries === 0 ? seed : `${seed}-${tries}`;
    const random = seededRandom(own);
    if (course.disguise && tries >= MAX_PUZZLES_BEFORE_DISGUISE) {
      const drill = drillAt(kind, course, course.disguise(lesson.example, random), technique);
      if (drill) return ok({ ...drill, seed });
      continue;
    }
    const puzzle = orThrow(kind.generate(size, level, random));
    const { steps } = puzzle.solve();
    for (const at of random.shuffle(
      [...steps.keys()].filter((each) => steps[each]?.technique === technique),
    )) {
      const before = puzzle.board(steps.slice(0, at).map(({ move }) => move));
      const drill = drillFrom(kind, course, puzzle, before, technique);
      if (drill) return ok({ ...drill, seed: own });
    }
  }
  return fail(message("learn.noDrill"));
}

export function exampleOf(kind: Kind, course: Course, { technique, example }: Lesson): Drill {
  // A lesson shows only the notes that its argument is about.
  const drill = drillAt(kind, { ...course, notes: undefined }, example, technique);
  if (!drill) throw new Error(`The example of "${technique}" does not need it.`);
  return drill;
}
