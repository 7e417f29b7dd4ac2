// A claim that leads by a short chain of basics to a broken rule is false.

import type { Budget } from "../../../puzzles/core/solve.ts";
import type { Refutation } from "../../../puzzles/reasoning/logic.ts";
import { refute } from "../../../puzzles/reasoning/refute.ts";
import { easiestToRefute, failingFacts } from "../../../puzzles/reasoning/what-if.ts";
import { assume, type Claim, denial, isUndecided, openClaims } from "./claims.ts";
import type { Deduction, Technique } from "./deduction.ts";
import { logicOf, MAX_FOLLOWED } from "./logic.ts";
import type { BrokenRule, Position } from "./position.ts";
import { copyCost } from "./search.ts";

/** The most deductions that a player is asked to follow from a supposition to the rule that it breaks. */
const MAX_LINKS = 5;
/** How many of the quickest failures are trimmed and compared. */
const MAX_COMPARED = 6;

export const refuteClaim = (
  position: Position,
  claim: Claim,
): Refutation<Deduction, BrokenRule> | undefined => refute(logicOf(position.trial()), claim);

/** It gives up when out of budget. */
export const whatIf = (budget: Budget): Technique => ({
  name: "what if",
  level: "expert",
  targets(position) {
    if (budget.left <= 0) return [];
    const trial = position.trial();
    const logic = logicOf(trial);
    const claims = openClaims(position).flatMap((open) => [open, denial(open)]);
    const failures = failingFacts(logic, claims, () => {
      const { length } = logic.follow();
      budget.left -= copyCost(position) + trial.facts - position.facts;
      return trial.broken && length;
    });
    function refuteAtACost(claim: Claim) {
      budget.left -= MAX_FOLLOWED * MAX_FOLLOWED;
      return refute(logic, claim);
    }
    const best = easiestToRefute(failures, refuteAtACost, MAX_LINKS, MAX_COMPARED);
    return best ? [best.fact] : [];
  },
  apply(position, claim) {
    if (!isUndecided(position, claim)) return false;
    const trial = position.trial();
    assume(trial, claim);
    logicOf(trial).follow();
    if (trial.broken) assume(position, denial(claim));
    return trial.broken !== undefined;
  },
});
