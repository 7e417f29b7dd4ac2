// The timed run: drills that get harder, until the time or the lives are gone.

import { MINUTE } from "../../shared/clock.ts";
import type { Lesson } from "./course.ts";

export const RUN_TIME = 3 * MINUTE;
export const MAX_MISTAKES = 3;

/** A good player gets about this far, and there meets the hardest technique. */
const ROUNDS_TO_TOP = 20;
/** How many of the techniques reached so far are mixed, the hardest of them. */
const MIXED = 3;

/** Those that a round, counted from 0, may ask for. */
export function lessonsInRound(lessons: readonly Lesson[], round: number): readonly Lesson[] {
  const reached = 1 + Math.floor((Math.min(round, ROUNDS_TO_TOP) * (lessons.length - 1)) / ROUNDS_TO_TOP);
  return lessons.slice(Math.max(0, reached - MIXED), reached);
}
