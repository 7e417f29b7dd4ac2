// What this browser remembers of a player for longer than it keeps their games: their times, and their best runs.

import * as z from "zod/mini";
import { KIND_NAMES } from "../../../kinds/index.ts";
import { LEVELS } from "../../../puzzles/core/kind.ts";
import { type Solve, SPAN } from "../../../puzzles/learning/times.ts";
import { type BestRuns, bestRuns, type Run } from "../../protocol.ts";
import type { Store } from "../storage.ts";

const [SOLVES, RUNS] = ["dailygrid:solves", "dailygrid:runs"];

const solves = z.array(
  z.object({
    kind: z.enum(KIND_NAMES),
    level: z.enum(LEVELS),
    size: z.object({ width: z.number(), height: z.number() }),
    at: z.number(),
    seconds: z.number(),
  }),
);

export const solvesIn = (store: Store): Solve[] => store.read(SOLVES, solves) ?? [];

export const noteSolve = (store: Store, solve: Solve): void =>
  void store.write(SOLVES, [...solvesIn(store).filter(({ at }) => at > solve.at - SPAN), solve]);

export function bestRunsAfter(store: Store, run?: Run): BestRuns {
  const before = store.read(RUNS, bestRuns) ?? {};
  if (!run) return before;
  const best = { ...before, [run.kind]: Math.max(run.score, before[run.kind] ?? 0) };
  store.write(RUNS, best);
  return best;
}
