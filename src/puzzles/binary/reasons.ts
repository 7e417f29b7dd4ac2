// Why a cell must be what it is, as data. wording.ts turns these into sentences.
import type { Bits } from "./bits.ts";
import type { Value } from "./clues.ts";
import type { Line } from "./line.ts";

/** Some cells of one line. */
export interface Part {
  readonly line: Line;
  readonly cells: Bits;
}

/** A rule that the filled cells break. */
export type Breach = Part &
  (
    | { readonly rule: "three alike" | "count"; readonly value: Value }
    | { readonly rule: "sign"; readonly same: boolean }
    | { readonly rule: "distinct lines"; readonly twin: Line }
  );

/** Why a line that breaks no rule yet cannot be finished. Its cells are those that the argument rests on. */
export type Impasse = Part &
  (
    | {
        /** More stretches each need one of a value than the line has left. */
        readonly rule: "shortage";
        readonly value: Value;
        readonly left: number;
        readonly trios: readonly Bits[];
        readonly oppositePairs: readonly Bits[];
      }
    /** Every way to finish it is taken. */
    | { readonly rule: "copies"; readonly twins: readonly Line[] }
    /** Its signs and the rule of three allow only these totals of a value, and half is not among them. */
    | { readonly rule: "totals"; readonly value: Value; readonly totals: readonly number[] }
  );

/** What follows from the wrong value, and where it ends. */
export interface Refutation {
  readonly chain: readonly Deduction[];
  readonly end: Breach | Impasse;
}

type Reason =
  | { readonly technique: "pair" | "gap" | "count" }
  | { readonly technique: "sign"; readonly same: boolean }
  | { readonly technique: "distinct lines"; readonly twin: Line }
  | { readonly technique: "equal pair"; readonly avoids: "three alike" | "count" }
  | { readonly technique: "opposite pair"; readonly pairs: readonly Bits[] }
  | { readonly technique: "impossible combination"; readonly trio: Bits; readonly homes: Bits }
  | { readonly technique: "elimination" | "what if"; readonly refutation: Refutation };

/** The cells that it decides, their value, and the cells of the same line that it argues from. */
export type Deduction = Part & { readonly value: Value; readonly evidence: Bits } & Reason;

export interface Technique {
  readonly name: Reason["technique"];
  /** Cells that cannot hold a value. It is called in the generator's inner loop, and may include filled cells. */
  bars(line: Line, value: Value): Bits;
  /** One step's worth of the blank cells that `bars` found, and why. They get the other value unless it says. */
  explain(
    line: Line,
    value: Value,
    barred: Bits,
  ): Pick<Deduction, "cells" | "evidence"> & { value?: Value } & Reason;
}
