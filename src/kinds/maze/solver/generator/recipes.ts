import type { DailyLevel } from "../../../../puzzles/core/kind.ts";

/** How a level is built. Lengths and counts are for each cell of the maze's width plus its height. */
export interface Recipe {
  /** The length that the way aims for: 1 would be a beeline. */
  readonly steps: number;
  /** Turnings that look more promising than the way does, and grow to share the maze. */
  readonly tempting: number;
  /** Turnings that look less promising, and grow too. */
  readonly plain: number;
  /** Turnings that stay short, so that they add a fork and take no room from the others. */
  readonly stubs: number;
  /** The length of the decoy: one tempting turning that winds towards the goal. */
  readonly decoy: number;
  /** The detours that are accepted. They keep clear of the next level's, so that the step up is felt. */
  readonly detour: readonly [min: number, max: number];
  /** The least detour from the goal back to the start, so that working back does not give it all away. */
  readonly minDetourBack?: number;
}

export const RECIPES: Readonly<Record<DailyLevel, Recipe>> = {
  easy: { steps: 1.4, tempting: 0.1, plain: 0.24, stubs: 0, decoy: 0, detour: [0.1, 0.26] },
  medium: { steps: 1.9, tempting: 0.13, plain: 0.22, stubs: 0.16, decoy: 0.8, detour: [0.38, 0.6] },
  // A few plain turnings, or always heading away from the goal would be a sure way through.
  hard: {
    steps: 2.3,
    tempting: 0.23,
    plain: 0.08,
    stubs: 0.38,
    decoy: 1.2,
    detour: [0.74, 0.95],
    minDetourBack: 0.4,
  },
};

const TILT = 1.3;
const MAX_TILT = 3;

/** The recipe with its turnings shifted some notches towards tempting ones, or away if `notches` is below 0. */
export function tilted(recipe: Recipe, notches: number): Recipe {
  const tilt = Math.min(MAX_TILT, Math.max(1 / MAX_TILT, TILT ** notches));
  return { ...recipe, tempting: recipe.tempting * tilt, plain: recipe.plain / tilt };
}
