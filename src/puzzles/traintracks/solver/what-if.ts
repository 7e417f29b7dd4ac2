import { settle } from "./basics.ts";
import { assume, type Claim, denial, isUndecided, openClaims } from "./claims.ts";
import { essentials } from "./essentials.ts";
import type { Position } from "./position.ts";
import { type Budget, copyCost } from "./search.ts";
import type { Deduction, Technique } from "./technique.ts";

/** The most deductions that a player is asked to follow from a supposition to the rule that it breaks. */
const LONGEST_CHAIN = 5;
/** How far to follow a supposition, counting deductions that turn out not to matter. */
const REACH = 30;
/** How many of the quickest failures are trimmed and compared. */
const SHORTLIST = 6;

/** Follows a claim on `trial`, which ends with a breach if the claim soon fails. */
function follow(position: Position, claim: Claim, trial: Position): Deduction[] {
  const log: Deduction[] = [];
  assume(trial.become(position), claim);
  settle(trial, log, REACH);
  return log;
}

/** The deductions that lead from a claim to a broken rule, if it soon comes to one. */
export function refutation(position: Position, claim: Claim): Deduction[] | undefined {
  const trial = position.trial();
  const log = follow(position, claim, trial);
  if (!trial.breach) return undefined;
  assume(trial.become(position), claim);
  return essentials(trial, log, ({ breach }) => breach !== undefined);
}

function quickFailures(position: Position, budget: Budget): Claim[] {
  const trial = position.trial();
  const failures: { claim: Claim; length: number }[] = [];
  for (const claim of openClaims(position).flatMap((open) => [open, denial(open)])) {
    const { length } = follow(position, claim, trial);
    budget.left -= copyCost(position) + trial.facts - position.facts;
    if (trial.breach) failures.push({ claim, length });
  }
  return failures.sort((a, b) => a.length - b.length).map(({ claim }) => claim);
}

/** A claim that leads by a short chain of basics to a broken rule is false. It gives up when out of budget. */
export const whatIf = (budget: Budget): Technique => ({
  name: "what if",
  level: "hard",
  sites(position) {
    const chains: { claim: Claim; length: number }[] = [];
    for (const claim of budget.left > 0 ? quickFailures(position, budget) : []) {
      if (chains.length === SHORTLIST) break;
      const length = refutation(position, claim)?.length ?? REACH;
      budget.left -= REACH * REACH;
      if (length <= LONGEST_CHAIN) chains.push({ claim, length });
    }
    return chains.sort((a, b) => a.length - b.length).map(({ claim }) => claim);
  },
  apply(position, claim) {
    if (!isUndecided(position, claim)) return false;
    const trial = position.trial();
    follow(position, claim, trial);
    if (trial.breach) assume(position, denial(claim));
    return trial.breach !== undefined;
  },
});
