// Draws a layout first, and then reshapes a path through it until numbering its spots along the path makes a puzzle.

import { message } from "../../../messages/message.ts";
import { DAILY_LEVELS, LEVELS, type Level } from "../../../puzzles/core/kind.ts";
import type { Random } from "../../../puzzles/core/random.ts";
import { soleAnswer } from "../../../puzzles/core/solve.ts";
import type { Solution } from "../../../puzzles/core/verdict.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import type { Size } from "../../../shared/grid.ts";
import type { Place } from "../../walking/walls.ts";
import { type Clues, cluesOf } from "../format/clues.ts";
import { drawLayout, type Layout, pickStyle } from "./layout.ts";
import { deduce, graded, levelOf } from "./logic.ts";
import { Paths } from "./paths.ts";
import { Position } from "./position.ts";
import { search } from "./search.ts";
import { solutionOf } from "./solve.ts";

const [MIN_SIDE, MAX_SIDE] = [5, 8];
/** How many paths are tried in one layout, and how many layouts in one style. */
const PATHS_TRIED = 100;
const LAYOUTS_TRIED = 60;
/** A layout that gives a puzzle of the wrong level is promising, so its first few earn it more paths. */
const NEAR_MISSES = 6;
const MORE_PATHS = 60;
/** In forks. A puzzle that takes more to prove is too open to be deduced. */
const MAX_FORKS = 40;
/** The longest "what if" that a new puzzle may need. */
const MAX_LINKS = 4;
/** More arguments than these make a puzzle a slog. */
const MAX_REFUTATIONS = { medium: 6, hard: 16, expert: 24 };
/** The share of the numbers that may stand just after the one before. A row of 1, 2, 3, 4 asks nothing. */
const MAX_TOUCHING = 0.3;
/** How often a change that adds one rerouting is kept. */
const UPHILL = 0.2;

export const levelsAt = (size: Size): Result<readonly Level[]> =>
  [size.width, size.height].every((side) => side >= MIN_SIDE && side <= MAX_SIDE)
    ? ok(size.width * size.height < 36 ? DAILY_LEVELS : LEVELS)
    : fail(message("zip.cannotMakeSize", { size, min: MIN_SIDE, max: MAX_SIDE }));

/** The level of a puzzle, if it is fit to give. It stops at a step that is harder than is `wanted`. */
function grade(clues: Clues, wanted: Level): Level | undefined {
  const position = new Position(clues);
  position.settle();
  if (position.linksLeft === 0) return "easy";
  if (wanted === "easy" || !soleAnswer(search(position, 2, { left: MAX_FORKS * position.cellCount })))
    return undefined;
  const refutations = [];
  for (const deduction of deduce(position)) {
    if (!("refuted" in deduction)) continue;
    if (wanted === "medium" && graded(deduction).level === "hard") return "hard";
    if (
      deduction.refutation.chain.length > MAX_LINKS ||
      refutations.push(deduction) > MAX_REFUTATIONS[wanted]
    )
      return undefined;
  }
  return position.linksLeft === 0 ? levelOf(clues, refutations) : undefined;
}

/** Keeps each change that leaves a path about as few reroutings as before, or fewer. One with none is worth grading. */
function puzzleIn(layout: Layout, level: Level, random: Random): { clues: Clues; path: Place[] } | undefined {
  const paths = new Paths(layout);
  const graded = new Set<string>();
  let kept = [random.pick(layout.spots)];
  let keptCount = layout.walls.cellCount;
  for (let patience = PATHS_TRIED; patience > 0; patience--) {
    const path = paths.reshaped(kept, random);
    if (!path) return undefined;
    const limit = keptCount + Number(random.chance(UPHILL));
    const count = paths.reroutings(path, limit);
    if (count > limit) continue;
    [kept, keptCount] = [path, count];
    if (count > 0) continue;
    const numbers = path.filter((place) => layout.spots.includes(place));
    const touching = numbers.filter(
      (place, at) => at > 0 && path[path.indexOf(place) - 1] === numbers[at - 1],
    );
    if (touching.length > MAX_TOUCHING * numbers.length) continue;
    // The same puzzle may come round again, from either end.
    const order = String.fromCharCode(...numbers);
    if (graded.has(order)) continue;
    graded.add(order).add(String.fromCharCode(...numbers.toReversed()));
    const clues = cluesOf(layout.walls, numbers);
    const found = grade(clues, level);
    if (found === level) return { clues, path };
    if (found && found !== "easy" && graded.size < 2 * NEAR_MISSES) patience += MORE_PATHS;
  }
  return undefined;
}

/** Odd variations have walls. */
export function generate(
  size: Size,
  level: Level,
  random: Random,
  variation = random.below(2),
): Result<{ clues: Clues; solution: Solution }> {
  for (;;) {
    const style = pickStyle(size, variation % 2 === 1, random);
    for (let layouts = 0; layouts < LAYOUTS_TRIED; layouts++) {
      const layout = drawLayout(size, style, random);
      const made = layout && puzzleIn(layout, level, random);
      if (made) return ok({ clues: made.clues, solution: solutionOf(made.clues, made.path) });
    }
  }
}
