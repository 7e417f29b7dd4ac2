// A puzzle is as hard as the techniques that it needs.

import type { Level } from "../core/kind.ts";

export interface GradedStep {
  readonly technique: string;
  readonly level: Level;
}

/** An expert puzzle has this many hard steps, and more on a large board. */
const several = (cellCount: number): number => Math.max(4, cellCount / 20);

/** Each step was the easiest left. More than `maxMedium` medium ones are a hard day's work too. */
export function levelOfSteps(
  steps: readonly GradedStep[],
  cellCount: number,
  maxMedium = Number.POSITIVE_INFINITY,
): Level {
  const at = (wanted: Level) => steps.filter(({ level }) => level === wanted);
  const [medium, hard] = [at("medium"), at("hard")];
  const isVaried = hard.some(({ technique }) => technique !== hard[0]?.technique);
  if (at("expert").length > 0 || (isVaried && hard.length >= several(cellCount))) return "expert";
  if (hard.length > 0 || medium.length > maxMedium) return "hard";
  return medium.length > 0 ? "medium" : "easy";
}

/** A new expert puzzle turns on more than one step, and is no slog of suppositions. */
export function isFairExpert(steps: readonly GradedStep[], cellCount: number): boolean {
  const suppositions = steps.filter(({ level }) => level === "expert").length;
  const hard = steps.filter(({ level }) => level === "hard").length;
  return (
    levelOfSteps(steps, cellCount) === "expert" &&
    suppositions + hard > 1 &&
    suppositions <= several(cellCount)
  );
}
