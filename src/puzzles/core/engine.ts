// The jobs that every engine does under the same names, and how they make a `Kind`.
import { ok, type Result } from "../../shared/errors.ts";
import type { Cell, Size } from "../../shared/grid.ts";
import { unlink } from "../input/link.ts";
import { checkRequest } from "../input/request.ts";
import type { Board, BoardView } from "./board.ts";
import type { Kind, KindInfo, Level, Options, Puzzle } from "./kind.ts";
import type { Move } from "./moves.ts";
import { forkRandom, type Random } from "./random.ts";
import type { Judgement, Solution, Verdict } from "./verdict.ts";

/**
 * `Clues` is the engine's own form of a puzzle and `PlainClues` the form that others see. `Marks` is what a
 * player has done to it. None of them is ever changed in place.
 */
export interface Engine<Clues, PlainClues, Marks, Scene> {
  // format/clues.ts
  sizeOf(clues: Clues): Size;
  fromPlain(plain: PlainClues): Result<Clues>;
  toPlain(clues: Clues): PlainClues;
  // format/code.ts
  encode(clues: Clues): string;
  optionsOf?(clues: Clues): Record<string, string>;
  decode(code: string, options: Options): Result<Clues>;
  /** Whether it is only half drawn, so that `decode` takes it for the editor and `parse` refuses it. */
  isDraft?(clues: Clues): boolean;
  // format/parse.ts
  parse(text: string, options: Options): Result<Clues>;
  // play/moves.ts
  startingMarks(clues: Clues): Marks;
  applyMoves(clues: Clues, marks: Marks, moves: readonly Move[]): Result<Marks>;
  moveBetween(clues: Clues, from: Marks, to: Marks): Move | undefined;
  // play/board.ts
  /** `history` gives the marks after each move so far, from the starting ones to these. */
  viewBoard(clues: Clues, marks: Marks, tapped: Cell | undefined, history: () => Marks[]): BoardView<Scene>;
  // play/check.ts
  check(clues: Clues, answer: string): Judgement;
  // solver/solve.ts
  solve(clues: Clues): Verdict;
  // solver/generate.ts
  levelsAt(size: Size): Result<readonly Level[]>;
  /** It is only asked for a level that `levelsAt` allows. */
  generate(
    size: Size,
    level: Level,
    random: Random,
    variation?: number,
  ): Result<{ clues: Clues; solution: Solution }>;
  // format/resembles.ts
  resembles(clues: Clues, other: Clues): boolean;
}

function createPuzzle<Clues, PlainClues, Marks, Scene>(
  engine: Engine<Clues, PlainClues, Marks, Scene>,
  clues: Clues,
): Puzzle<Scene, PlainClues> {
  const marksAfter = (moves: readonly Move[]) => engine.applyMoves(clues, engine.startingMarks(clues), moves);

  function createBoard(marks: Marks, played: readonly Move[], tapped?: Cell): Board<Scene> {
    return {
      ...engine.viewBoard(clues, marks, tapped, () => historyOf(played)),
      play(move) {
        const next = engine.applyMoves(clues, marks, [move]);
        return next.ok ? ok(createBoard(next.value, [...played, move])) : next;
      },
      after: (moves) => createBoard(applyLegal(marks, moves), [...played, ...moves]),
      moveTo(moves) {
        const target = marksAfter(moves);
        return target.ok ? ok(engine.moveBetween(clues, marks, target.value)) : target;
      },
    };
  }

  function applyLegal(marks: Marks, moves: readonly Move[]): Marks {
    const next = engine.applyMoves(clues, marks, moves);
    if (next.ok) return next.value;
    return moves.length === 1 ? marks : moves.reduce((sofar, move) => applyLegal(sofar, [move]), marks);
  }

  function historyOf(moves: readonly Move[]): Marks[] {
    let marks = engine.startingMarks(clues);
    const history = [marks];
    for (const move of moves) {
      marks = applyLegal(marks, [move]);
      history.push(marks);
    }
    return history;
  }

  return {
    code: engine.encode(clues),
    options: engine.optionsOf?.(clues) ?? {},
    size: engine.sizeOf(clues),
    clues: () => engine.toPlain(clues),
    solve: () => engine.solve(clues),
    check: (answer) => engine.check(clues, answer),
    replay(moves, tapped) {
      const marks = marksAfter(moves);
      return marks.ok ? ok(createBoard(marks.value, moves, tapped)) : marks;
    },
    board: (moves = [], tapped) => createBoard(applyLegal(engine.startingMarks(clues), moves), moves, tapped),
    resembles(code) {
      const other = engine.decode(code, {});
      return other.ok && engine.resembles(clues, other.value);
    },
  };
}

export function createKind<Clues, PlainClues, Marks, Scene>(
  info: KindInfo,
  engine: Engine<Clues, PlainClues, Marks, Scene>,
): Kind<Scene, PlainClues> {
  const asPuzzle = (clues: Result<Clues>) => (clues.ok ? ok(createPuzzle(engine, clues.value)) : clues);
  return {
    ...info,
    levelsAt: engine.levelsAt,
    generate(size, wanted, random, variation) {
      const request = checkRequest({ ...info, levelsAt: engine.levelsAt }, size, wanted);
      if (!request.ok) return request;
      const { level } = request.value;
      // Or else one seed would deal the same solution at every level.
      const made = engine.generate(size, level, forkRandom(random, level), variation);
      if (!made.ok) return made;
      return ok(
        Object.assign(createPuzzle(engine, made.value.clues), { level, solution: made.value.solution }),
      );
    },
    parse(text, options = {}) {
      const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
      // Most text is a code just as it was written, and needs no guessing at.
      const clues = engine.decode(text, given);
      const exact = clues.ok && !engine.isDraft?.(clues.value) && createPuzzle(engine, clues.value);
      if (exact && exact.code === text) return ok(exact);
      const linked = unlink(info, text);
      return asPuzzle(engine.parse(linked.code, { ...linked.options, ...given }));
    },
    decode: (code, options = {}) => asPuzzle(engine.decode(code, options)),
    fromClues: (plain) => asPuzzle(engine.fromPlain(plain)),
  };
}

/** Remembers slow work on a puzzle, such as its solution, for as long as the puzzle is in use. */
export function oncePerPuzzle<Clues extends object, Value>(
  work: (clues: Clues) => Value,
): (clues: Clues) => Value {
  const known = new WeakMap<Clues, { value: Value }>();
  return (clues) => {
    const entry = known.get(clues) ?? { value: work(clues) };
    known.set(clues, entry);
    return entry.value;
  };
}
