import { message } from "../../messages/message.ts";
import { DAILY_LEVELS, type Level } from "../../puzzles/core/kind.ts";
import type { Random } from "../../puzzles/core/random.ts";
import { verdictOf } from "../../puzzles/core/solve.ts";
import type { Fault, Solution, Step, Verdict } from "../../puzzles/core/verdict.ts";
import { cellAt, cellName } from "../../shared/grid.ts";
import { DIGITS, encode, type Grid, rowsOf, SIDE, SIZE, symbolOf } from "./format.ts";

const CELLS = [...Array(SIDE * SIDE).keys()];

/** With one technique, only the number of blanks can tell the levels apart. */
const BLANKS: Readonly<Record<Level, number>> = { easy: 8, medium: 9, hard: 10, expert: 10 };

export const blanksIn = (grid: Grid): number => grid.filter((digit) => !digit).length;

const levelOf = (clues: Grid): Level =>
  DAILY_LEVELS.find((level) => blanksIn(clues) <= BLANKS[level]) ?? "hard";

/** The other cells of its row and its column. */
function peersOf(at: number): number[] {
  const { x, y } = cellAt(SIZE, at);
  return CELLS.filter(
    (other) => other !== at && (cellAt(SIZE, other).x === x || cellAt(SIZE, other).y === y),
  );
}

const digitsLeft = (grid: Grid, at: number) =>
  DIGITS.filter((digit) => peersOf(at).every((peer) => grid[peer] !== digit));

export const moveBetween = (from: Grid, to: Grid): string | undefined =>
  to
    .flatMap((digit, at) => (digit === from[at] ? [] : `${cellName(cellAt(SIZE, at))} ${symbolOf(digit)}`))
    .join(", ") || undefined;

export const faultsIn = (grid: Grid): Fault[] =>
  CELLS.filter((at) => grid[at] && peersOf(at).some((peer) => grid[peer] === grid[at])).map((at) => {
    const cell = cellAt(SIZE, at);
    return { rule: "repeat", message: message("latin.repeated", { cell }), cells: [cell] };
  });

function place(grid: Grid, at: number, digit: number, technique: "last digit" | "guess"): Step {
  const cell = cellAt(SIZE, at);
  const isGuess = technique === "guess";
  return {
    technique,
    message: isGuess ? message("latin.guess", { cell, digit }) : message("latin.lastDigit", { cell, digit }),
    cells: [cell],
    evidence: peersOf(at).flatMap((peer) => (grid[peer] ? cellAt(SIZE, peer) : [])),
    move: `${cellName(cell)} ${digit}`,
    effort: isGuess ? 3 : 1,
  };
}

/** Fills each cell that has one digit left. When there is none, it goes on only if it has an `answer` to guess from. */
export function deduce(clues: Grid, answer?: Grid): { steps: Step[]; grid: Grid } {
  const forced = CELLS.find((at) => !clues[at] && digitsLeft(clues, at).length === 1);
  const at = forced ?? clues.indexOf(0);
  const digit = forced === undefined ? answer?.[at] : digitsLeft(clues, at)[0];
  if (!digit) return { steps: [], grid: clues };
  const { steps, grid } = deduce(clues.with(at, digit), answer);
  return { steps: [place(clues, at, digit, forced === undefined ? "guess" : "last digit"), ...steps], grid };
}

/** Every way to finish a grid. A larger puzzle would search with `backtrack`, within a budget. */
export function* answersTo(grid: Grid): Generator<Grid, undefined> {
  const at = grid.indexOf(0);
  if (faultsIn(grid).length > 0) return;
  if (at < 0) yield grid;
  else for (const digit of digitsLeft(grid, at)) yield* answersTo(grid.with(at, digit));
}

const solutionOf = (clues: Grid, grid: Grid): Solution => ({
  move: moveBetween(clues, grid) ?? "",
  answer: encode(grid),
  written: { solution: rowsOf(grid) },
});

export function solve(clues: Grid): Verdict {
  const { steps, grid } = deduce(clues);
  return verdictOf<Grid>({
    steps: () => steps,
    contradiction: faultsIn(grid)[0],
    finished: grid.includes(0) ? undefined : { answer: grid, level: levelOf(clues) },
    search() {
      const [one, other] = answersTo(grid);
      return { answers: [one, other].filter((answer) => answer !== undefined), settled: true };
    },
    guess: (answer) => deduce(grid, answer).steps,
    exhausted: () => ({ rule: "repeat", message: message("latin.noWay"), cells: [] }),
    solutionOf: (answer) => solutionOf(clues, answer),
    differences: (one, other) => CELLS.flatMap((at) => (one[at] === other[at] ? [] : cellAt(SIZE, at))),
  });
}

/** Shuffles a full grid, and then blanks cells for as long as deduction can fill them again. */
export function generate(level: Level, random: Random): { clues: Grid; solution: Solution } {
  const shifts = random.shuffle([...DIGITS]);
  const digits = random.shuffle([...DIGITS]);
  const full = random
    .shuffle([...DIGITS])
    .flatMap((row) => shifts.map((shift) => digits[(row + shift) % SIDE] ?? 0));
  const clues = random.shuffle([...CELLS]).reduce((sofar, at) => {
    const fewer = sofar.with(at, 0);
    return blanksIn(fewer) > BLANKS[level] || deduce(fewer).grid.includes(0) ? sofar : fewer;
  }, full);
  return levelOf(clues) === level ? { clues, solution: solutionOf(clues, full) } : generate(level, random);
}
