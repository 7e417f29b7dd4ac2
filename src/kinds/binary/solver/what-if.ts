// Why a value cannot go in a cell: what it would lead to.

import { bit, count, lowest } from "../../../puzzles/core/bits.ts";
import { tentatively } from "../../../puzzles/reasoning/logic.ts";
import { splitByDependence } from "../../../puzzles/reasoning/records.ts";
import { nearestRefutations, refute } from "../../../puzzles/reasoning/refute.ts";
import { easiestToRefute, failingFacts } from "../../../puzzles/reasoning/what-if.ts";
import { cellAt } from "../../../shared/grid.ts";
import { opposite, VALUES } from "../format/clues.ts";
import type { Value } from "../variant.ts";
import { singles } from "./bits.ts";
import { type Deduction, difficulty, type Fact, RECORDS, type Refutation, variableOf } from "./deduction.ts";
import { elimination, refuteInLine } from "./elimination.ts";
import { logicOf } from "./logic.ts";
import type { Position } from "./position.ts";
import { propagate, propagateUntilBroken, TECHNIQUE_SETS } from "./propagate.ts";

/** A longer chain is more than a player can follow in one sentence. */
const MAX_LINKS = 8;
/** The most links that still read as one thought. */
export const MAX_SHORT_LINKS = 4;
/** A large grid may have hundreds of failures, so only this many, the quickest, are followed with reasons. */
const MAX_FOLLOWED = 8;

/** The values that the basic rules, which have nothing to give as it is, would follow to a broken one. */
export function failuresIn(position: Position): Fact[] {
  const rows = position.lines.filter(({ direction }) => direction === "row");
  const facts = rows.flatMap((line) =>
    singles(line.blanks).flatMap((cells) => VALUES.map((value) => ({ line, cells, value }))),
  );
  const isLarge = position.hasLongLines;
  const filled = () => rows.reduce((sum, row) => sum + count(row.zeros | row.ones), 0);
  const failures = tentatively(position, () => {
    // This only spares each trial from looking at every line.
    propagate(position, TECHNIQUE_SETS.easy);
    return failingFacts(
      logicOf(position),
      facts,
      () => propagateUntilBroken(position, TECHNIQUE_SETS.easy) && (isLarge ? filled() : 0),
    );
  });
  return isLarge ? failures.slice(0, MAX_FOLLOWED) : failures;
}

/** The last resort before search: the value that, once tried, breaks a rule soonest. */
export function whatIf(position: Position): Deduction | undefined {
  const logic = logicOf(position);
  const best = easiestToRefute(failuresIn(position), (fact) => refute(logic, fact), MAX_LINKS);
  if (!best) return undefined;
  const { line, cells, value } = best.fact;
  // The easiest step at each turn may wander, so a more direct way to the same conclusion is worth a look.
  const direct = shortRefutation(position, line.at * position.size.width + lowest(cells), value);
  const refutation = direct && difficulty(direct) < difficulty(best.refutation) ? direct : best.refutation;
  return { technique: "what if", line, cells, value: opposite(value), evidence: 0, refutation };
}

/** The simplest argument against a value in a blank cell, within one of its lines or by the nearest rule to break. */
export function shortRefutation(position: Position, index: number, value: Value): Refutation | undefined {
  const { x, y } = cellAt(position.size, index);
  const inItsLines = position.linesThrough(index).flatMap((line) => {
    const cell = bit(line.direction === "row" ? x : y);
    return elimination.rulesOut(line, value) & cell ? refuteInLine(line, cell, value) : [];
  });
  const across = tentatively(position, () => {
    position.set(index, value);
    return nearestRefutations(logicOf(position), MAX_SHORT_LINKS);
  });
  return [...inItsLines, ...across.filter(({ chain }) => chain.length <= MAX_SHORT_LINKS)]
    .map(({ chain, end }) => {
      const { independent, dependent } = splitByDependence(RECORDS, chain, [variableOf({ x, y })]);
      return { chain: [...independent, ...dependent], end, independent: independent.length };
    })
    .sort((a, b) => difficulty(a) - difficulty(b))[0];
}
