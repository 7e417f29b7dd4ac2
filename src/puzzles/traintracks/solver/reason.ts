import type { Track } from "../clues.ts";
import { assume, holdsIn, isUndecided, openClaims } from "./claims.ts";
import { deduceOnce, TECHNIQUES } from "./deduce.ts";
import type { Position } from "./position.ts";
import type { Budget } from "./search.ts";
import type { Deduction, Technique } from "./technique.ts";
import { whatIf } from "./what-if.ts";

/** Takes a fact from a solution that search has found, next to a loose end if it can. */
const guess = (solution: Track): Technique => ({
  name: "guess",
  level: "hard",
  sites: (position) =>
    openClaims(position)
      .filter((claim) => holdsIn(solution, claim))
      .reverse(),
  apply(position, claim) {
    if (!isUndecided(position, claim)) return false;
    assume(position, claim);
    return true;
  },
});

/** Carries a position on as a person would, by the easiest deduction each time. It guesses only if given a solution. */
export function* reason(position: Position, budget: Budget, solution?: Track): Generator<Deduction> {
  const techniques = [...TECHNIQUES, whatIf(budget), ...(solution ? [guess(solution)] : [])];
  for (let next = deduceOnce(position, techniques); next; next = deduceOnce(position, techniques)) yield next;
}
