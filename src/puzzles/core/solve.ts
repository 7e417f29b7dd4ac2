// How every solver reaches a verdict: deduce first, then search within a budget.
import type { Level } from "../../messages/arguments.ts";
import type { Cell } from "../../shared/grid.ts";
import type { Fault, Solution, Step, Verdict } from "./verdict.ts";

/** Work left. It is counted, not timed, so that a puzzle gets the same answer on every machine. */
export interface Budget {
  left: number;
}

/** What a search found. */
export interface Findings<Answer> {
  readonly answers: readonly Answer[];
  /** False if the budget ran out first. */
  readonly settled: boolean;
}

export const soleAnswer = <Answer>({ answers, settled }: Findings<Answer>): Answer | undefined =>
  settled && answers.length === 1 ? answers[0] : undefined;

/** How far deduction got, and the ways to go further. `Answer` is an engine's own form of a full solution. */
export interface Progress<Answer> {
  /** Explaining takes longer than solving, so a solved puzzle waits until its steps are read. */
  steps(): readonly Step[];
  /** The rule that the steps led to breaking, if they did. */
  readonly contradiction?: Fault | undefined;
  /** Where the steps led, if they finished the puzzle. */
  readonly finished?: { readonly answer: Answer; readonly level: Level | undefined } | undefined;
  /** Looks for two answers. */
  search(): Findings<Answer>;
  /** The steps that guess their way on to the only answer. An engine whose `steps` guess already has none. */
  guess?(answer: Answer): readonly Step[];
  /** Why there is no solution, when only a search shows it. */
  exhausted(): Fault;
  solutionOf(answer: Answer): Solution;
  differences(one: Answer, other: Answer): readonly Cell[];
}

export function solvedVerdict(
  status: "unique" | "solved",
  solution: Solution,
  level: Level | undefined,
  explain: () => readonly Step[],
): Verdict {
  let steps: readonly Step[] | undefined;
  return {
    status,
    get steps() {
      steps ??= explain();
      return steps;
    },
    solution,
    level,
  };
}

export function verdictOf<Answer>(progress: Progress<Answer>): Verdict {
  const { contradiction, finished, solutionOf } = progress;
  if (finished && !contradiction)
    return solvedVerdict("unique", solutionOf(finished.answer), finished.level, progress.steps);

  const steps = progress.steps();
  if (contradiction) return { status: "none", steps, contradiction };
  const { answers, settled } = progress.search();
  const [one, other] = answers;
  if (one && other) {
    const differences = progress.differences(one, other);
    return { status: "multiple", steps, solution: solutionOf(one), other: solutionOf(other), differences };
  }
  if (!settled) return { status: "unsettled", steps };
  if (!one) return { status: "none", steps, contradiction: progress.exhausted() };
  return { status: "unique", steps: [...steps, ...(progress.guess?.(one) ?? [])], solution: solutionOf(one) };
}
