// Turns the solver's deductions into steps, whose messages hold plain facts in place of bits and lines.

import { type ArgsOf, type Message, message } from "../../../messages/message.ts";
import { type Bits, count as countOf } from "../../../puzzles/core/bits.ts";
import { type Frame, type Step, type Trial, tried } from "../../../puzzles/core/verdict.ts";
import type { Line as PlainLine } from "../../../shared/grid.ts";
import { type Cell, cellName, sameCell } from "../../../shared/grid.ts";
import { opposite } from "../format/clues.ts";
import { encodeMove } from "../play/moves.ts";
import type { Value, Variant } from "../variant.ts";
import type { BinaryContradiction, BinaryLink } from "../words/en/reasoning.ts";
import { union } from "./bits.ts";
import {
  type DeadEnd,
  type Deduction,
  difficulty,
  type Ending,
  evidenceOf,
  type Refutation,
} from "./deduction.ts";
import type { Line } from "./line.ts";
import type { LineCells, Violation } from "./violations.ts";

export const plainLine = ({ direction, at }: Line): PlainLine => ({ direction, at });

export function contradictionOf({ symbols }: Variant, end: Violation | DeadEnd): BinaryContradiction {
  const line = plainLine(end.line);
  const cellsOf = (bits: Bits) => end.line.cells(bits);
  switch (end.rule) {
    case "three alike":
      return { rule: end.rule, line, cells: cellsOf(end.cells), symbol: symbols[end.value] };
    case "count":
      return {
        rule: end.rule,
        line,
        cells: cellsOf(end.cells),
        symbol: symbols[end.value],
        count: end.line.half,
      };
    case "sign":
      return { rule: end.rule, cells: cellsOf(end.cells), same: end.same };
    case "distinct lines":
      return { rule: end.rule, line, twin: plainLine(end.twin) };
    case "copies":
      return {
        rule: end.rule,
        line,
        twins: end.twins.map(plainLine),
        blanks: cellsOf(end.line.all & ~end.cells),
      };
    case "shortage":
      return {
        rule: end.rule,
        line,
        symbol: symbols[end.value],
        count: end.left,
        trios: end.trioBlanks.map(cellsOf),
        pairs: end.oppositePairs.map(cellsOf),
      };
    case "totals":
      return { rule: end.rule, line, symbol: symbols[end.value], count: end.line.half, totals: end.totals };
  }
}

export function linkOf({ symbols }: Variant, link: Deduction): BinaryLink {
  const forced = { cells: link.line.cells(link.cells), symbol: symbols[link.value] };
  switch (link.technique) {
    case "sign":
      return { ...forced, reason: "sign", same: link.same };
    case "count":
      return { ...forced, reason: "count", line: plainLine(link.line) };
    case "distinct lines":
      return { ...forced, reason: "distinct lines", twin: plainLine(link.twin) };
    case "equal pair":
      return { ...forced, reason: "equal pair", avoids: link.avoids };
    case "impossible combination":
      return { ...forced, reason: "impossible combination", blanks: link.line.cells(link.homes) };
    default:
      return { ...forced, reason: "three alike" };
  }
}

function stepMessage(variant: Variant, step: Deduction): Message {
  const cellsOf = (bits: Bits) => step.line.cells(bits);
  const decided = { cells: cellsOf(step.cells), symbol: variant.symbols[step.value] };
  const line = plainLine(step.line);
  const evidence = cellsOf(step.evidence);
  const count = step.line.half;
  switch (step.technique) {
    case "sign":
      return message("binary.sign", { ...decided, evidence, same: step.same });
    case "pair":
      return message("binary.pair", { ...decided, evidence });
    case "gap":
      return message("binary.gap", { ...decided, evidence });
    case "count":
      return message("binary.count", { ...decided, line, count });
    case "distinct lines":
      return message(step.line.length % 2 === 0 ? "binary.distinctLines" : "binary.distinctOddLines", {
        ...decided,
        line,
        twin: plainLine(step.twin),
      });
    case "equal pair":
      return step.avoids === "count"
        ? message("binary.equalPairCount", { ...decided, line })
        : message("binary.equalPairThree", { ...decided, evidence });
    case "opposite pair":
      return message("binary.oppositePair", { ...decided, line, count, pairs: step.pairs.map(cellsOf) });
    case "impossible combination":
      return message("binary.impossibleCombination", {
        ...decided,
        line,
        trio: cellsOf(step.trio),
        blanks: cellsOf(step.homes),
      });
    case "framed pair":
      return message("binary.framedPair", { ...decided, line, count, pair: cellsOf(step.pair) });
    case "last two":
      return message("binary.lastTwo", { ...decided, line, trio: cellsOf(step.trio) });
    case "no double":
      return message("binary.noDouble", {
        ...decided,
        line,
        flank: cellsOf(step.flank),
      });
    case "elimination":
    case "what if": {
      const chain = step.refutation.chain.map((link) => linkOf(variant, link));
      return message("binary.whatIf", {
        ...decided,
        chain,
        contradiction: contradictionOf(variant, step.refutation.end),
      });
    }
  }
}

/** Above any argument, as a guess is where a solver is most stuck. */
const GUESS_EFFORT = 20;

function effortOf(step: Deduction): number {
  switch (step.technique) {
    case "sign":
    case "pair":
    case "gap":
    case "count":
    case "distinct lines":
      return 1;
    case "equal pair":
    case "opposite pair":
    case "impossible combination":
      return 2;
    case "framed pair":
    case "last two":
    case "no double":
      return 3;
    case "elimination":
      return 3 + difficulty(step.refutation);
    case "what if":
      return 6 + difficulty(step.refutation);
  }
}

/** Each cell once, in the order first met. */
export function cellsIn(parts: readonly LineCells[]): Cell[] {
  const cells = parts.flatMap(({ line, cells }) => line.cells(cells));
  return [...new Map(cells.map((cell) => [cellName(cell), cell])).values()];
}

function trialLink(variant: Variant, { line, cells }: LineCells, value: Value): Trial["links"][number] {
  return { cells: line.cells(cells), move: encodeMove(variant, line.cells(cells), value) };
}

function brokenBy(end: Refutation["end"]): Cell[] {
  const { line } = end;
  if (end.rule === "shortage") return line.cells(union([...end.trioBlanks, ...end.oppositePairs]));
  return cellsIn(evidenceOf(end.rule === "copies" ? { ...end, cells: line.all } : end));
}

export const trialOf = (variant: Variant, { chain, end }: Refutation): Trial => ({
  links: chain.map((link) => trialLink(variant, link, link.value)),
  broken: brokenBy(end),
});

/** For a step that argues from what the other value would do: that value, and what follows from it. */
function trialAgainst(variant: Variant, step: Deduction): Trial | undefined {
  const { line, cells, evidence } = step;
  const supposed = trialLink(variant, step, opposite(step.value));
  switch (step.technique) {
    case "equal pair":
      return { links: [supposed], broken: line.cells(cells | evidence) };
    case "last two":
      return {
        links: [supposed, trialLink(variant, { line, cells: step.blanks }, step.value)],
        broken: line.cells(step.trio),
      };
    case "no double":
      return {
        links: [
          supposed,
          ...[step.flank, step.pair].map((cells) => trialLink(variant, { line, cells }, step.value)),
        ],
        broken: line.cells(step.flank | step.pair),
      };
    case "distinct lines":
      return {
        links: [supposed, ...(step.rest ? [trialLink(variant, { line, cells: step.rest }, step.value)] : [])],
        broken: [...line.cells(line.all), ...step.twin.cells(line.all)],
      };
    case "elimination":
    case "what if": {
      const { links, broken } = trialOf(variant, step.refutation);
      return { links: [supposed, ...links], broken };
    }
    default:
      return undefined;
  }
}

const frameMessage = (
  { symbols }: Variant,
  says: ArgsOf<"binary.frame">["says"],
  { line, cells }: LineCells,
  value: Value,
): Message =>
  message("binary.frame", { says, direction: line.direction, count: countOf(cells), symbol: symbols[value] });

/** The whole line, where a sentence will call it "this row". */
function shownWith(argument: Deduction | Ending): Cell[] {
  const reason = "rule" in argument ? argument.rule : argument.technique;
  const isLocal = ["sign", "pair", "gap", "three alike"].includes(reason);
  return cellsIn([...evidenceOf(argument), ...(isLocal ? [] : [{ ...argument, cells: argument.line.all }])]);
}

/** Each link of a refutation, and then the rule that breaks. */
export function framesOf(variant: Variant, { chain, end }: Refutation): Frame[] {
  const links = chain.map((link) => ({
    ...trialLink(variant, link, link.value),
    message: frameMessage(variant, linkOf(variant, link).reason, link, link.value),
    evidence: shownWith(link),
  }));
  const why = frameMessage(variant, `breaks ${end.rule}`, end, "value" in end ? end.value : 0);
  return tried([...links, { message: why, cells: [], evidence: shownWith(end), broken: brokenBy(end) }]);
}

function framesAgainst(variant: Variant, step: Deduction, refutation: Refutation): Frame[] {
  const wrong = opposite(step.value);
  const supposed = trialLink(variant, step, wrong);
  return [
    { ...supposed, message: frameMessage(variant, "suppose", step, wrong), isTried: true },
    ...framesOf(variant, refutation),
    { cells: supposed.cells, message: frameMessage(variant, "conclude", step, step.value) },
  ];
}

export function explain(variant: Variant, deduction: Deduction): Step {
  const cells = deduction.line.cells(deduction.cells);
  const trial = trialAgainst(variant, deduction);
  return {
    technique: deduction.technique,
    message: stepMessage(variant, deduction),
    cells,
    evidence: cellsIn(evidenceOf(deduction)).filter((cell) => !cells.some((own) => sameCell(own, cell))),
    move: encodeMove(variant, cells, deduction.value),
    effort: effortOf(deduction),
    ...(trial && { trial }),
    ...("refutation" in deduction && { frames: framesAgainst(variant, deduction, deduction.refutation) }),
  };
}

export const guessStep = (variant: Variant, cell: Cell, value: Value): Step => ({
  technique: "guess",
  message: message("binary.guess", { cell, symbol: variant.symbols[value] }),
  cells: [cell],
  evidence: [],
  move: encodeMove(variant, [cell], value),
  effort: GUESS_EFFORT,
});
