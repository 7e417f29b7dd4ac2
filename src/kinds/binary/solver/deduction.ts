// Why a cell must be what it is, as data. explain.ts turns these into messages.

import { type Bits, bit, count } from "../../../puzzles/core/bits.ts";
import type { Records, Variable } from "../../../puzzles/reasoning/records.ts";
import type { Cell } from "../../../shared/grid.ts";
import { opposite, VALUES } from "../format/clues.ts";
import type { Value } from "../variant.ts";
import { union } from "./bits.ts";
import type { Line } from "./line.ts";
import type { LineCells, Violation } from "./violations.ts";

/** Why a line that breaks no rule yet cannot be finished. Its cells are those that the argument rests on. */
export type DeadEnd = LineCells &
  (
    | {
        /** More stretches each need one of a value than the line has left. */
        readonly rule: "shortage";
        readonly value: Value;
        readonly left: number;
        /** The blanks of each three together that lacks the value. */
        readonly trioBlanks: readonly Bits[];
        readonly oppositePairs: readonly Bits[];
      }
    /** Every way to finish it is taken. */
    | { readonly rule: "copies"; readonly twins: readonly Line[] }
    /** Its signs and the rule of three allow only these totals of a value, and half is not among them. */
    | { readonly rule: "totals"; readonly value: Value; readonly totals: readonly number[] }
  );

export type Ending = Violation | DeadEnd;

/** What follows from the wrong value, and where it ends. */
export interface Refutation {
  readonly chain: readonly Deduction[];
  readonly end: Ending;
  /** How many of the first links hold whatever the value is. */
  readonly independent?: number;
}

/** That some cells of a line hold a value. */
export type Fact = LineCells & { readonly value: Value };

type Reason =
  | { readonly technique: "pair" | "gap" | "count" }
  | { readonly technique: "sign"; readonly same: boolean }
  /** `rest` is the line's other blanks. */
  | { readonly technique: "distinct lines"; readonly twin: Line; readonly rest: Bits }
  | { readonly technique: "equal pair"; readonly avoids: "three alike" | "count" }
  | { readonly technique: "opposite pair"; readonly pairs: readonly Bits[] }
  | { readonly technique: "impossible combination"; readonly trio: Bits; readonly homes: Bits }
  | { readonly technique: "framed pair"; readonly pair: Bits }
  | { readonly technique: "last two"; readonly trio: Bits; readonly blanks: Bits }
  /** `flank` lies between the `pair` and the double that is ruled out. */
  | { readonly technique: "no double"; readonly pair: Bits; readonly flank: Bits }
  | { readonly technique: "elimination" | "what if"; readonly refutation: Refutation };

/** The cells that it decides, their value, and the cells of the same line that it argues from. */
export type Deduction = Fact & { readonly evidence: Bits } & Reason;

export interface Technique {
  readonly name: Reason["technique"];
  /** Cells that cannot hold a value. It is called in the generator's inner loop, and may include filled cells. */
  rulesOut(line: Line, value: Value): Bits;
  /** One step's worth of the blank cells that `rulesOut` found, and why. They get the other value unless it says. */
  explain(
    line: Line,
    value: Value,
    ruledOut: Bits,
  ): Pick<Deduction, "cells" | "evidence"> & { value?: Value } & Reason;
}

/** What a technique makes of the cells of a line that cannot hold a value, if there are any. */
function deductionIn(line: Line, technique: Technique, value: Value): Deduction | undefined {
  const ruledOut = technique.rulesOut(line, value) & line.blanks;
  return ruledOut ? { line, value: opposite(value), ...technique.explain(line, value, ruledOut) } : undefined;
}

/** Every step that one of the basic techniques gives in a line. */
export function allDeductionsIn(line: Line, technique: Technique, value: Value): Deduction[] {
  const steps: Deduction[] = [];
  for (let ruledOut = technique.rulesOut(line, value) & line.blanks; ruledOut; ) {
    const step = { line, value: opposite(value), ...technique.explain(line, value, ruledOut) };
    steps.push(step);
    ruledOut &= ~step.cells;
  }
  return steps;
}

/** The first of the techniques that applies, in the fullest line where it does, as that is the easiest to see. */
export function easiestDeduction(
  lines: readonly Line[],
  techniques: readonly Technique[],
): Deduction | undefined {
  for (const technique of techniques) {
    let best: { line: Line; value: Value } | undefined;
    for (const line of lines) {
      if (!line.blanks || (best && count(line.blanks) >= count(best.line.blanks))) continue;
      const value = VALUES.find((candidate) => technique.rulesOut(line, candidate) & line.blanks);
      if (value !== undefined) best = { line, value };
    }
    if (best) return deductionIn(best.line, technique, best.value);
  }
  return undefined;
}

const LINK_WEIGHTS: Partial<Record<Technique["name"], number>> = {
  "equal pair": 1.5,
  "impossible combination": 2,
};
/** Totals are the least concrete ending, so the last resort. */
const END_WEIGHTS: Partial<Record<Ending["rule"], number>> = {
  shortage: 1,
  copies: 3,
  totals: 10,
};

/** Roughly how much a player must hold in mind. */
export const difficulty = ({ chain, end, independent = 0 }: Refutation): number =>
  chain.reduce(
    (sum, { technique }) => sum + (LINK_WEIGHTS[technique] ?? 1),
    independent + (END_WEIGHTS[end.rule] ?? 0),
  );

/** The lines that an argument compares with its own. */
function twinsIn(argument: Deduction | Ending): LineCells[] {
  const twins = "twins" in argument ? argument.twins : "twin" in argument ? [argument.twin] : [];
  return twins.map((line) => ({ line, cells: line.all }));
}

/** The cells that a deduction, or the end of a refutation, argues from. */
export function evidenceOf(argument: Deduction | Ending): LineCells[] {
  const own = { line: argument.line, cells: "evidence" in argument ? argument.evidence : argument.cells };
  if (!("refutation" in argument)) return [own, ...twinsIn(argument)];
  const { chain, end } = argument.refutation;
  return [own, ...[...chain, end].flatMap(evidenceOf)];
}

/** Longer than any line. */
const STRIDE = 32;

export const variableOf = ({ x, y }: Cell): Variable => y * STRIDE + x;

const variablesIn = ({ line, cells }: LineCells): Variable[] => line.cells(cells).map(variableOf);

export const RECORDS: Records<Deduction, Ending> = {
  restsOn: (argument) => evidenceOf(argument).flatMap(variablesIn),
  decides: variablesIn,
  narrowed(deduction, variables) {
    const placeOf = (variable: Variable) =>
      deduction.line.direction === "row" ? variable % STRIDE : Math.floor(variable / STRIDE);
    return { ...deduction, cells: union(variables.map(placeOf).map(bit)) };
  },
};
