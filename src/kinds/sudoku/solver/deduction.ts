// One use of a technique, and the record of what it rests on.

import { type Bits, lowest } from "../../../puzzles/core/bits.ts";
import type { Level } from "../../../puzzles/core/kind.ts";
import type { GradedStep } from "../../../puzzles/reasoning/levels.ts";
import type { Refutation as AnyRefutation } from "../../../puzzles/reasoning/logic.ts";
import type { Records } from "../../../puzzles/reasoning/records.ts";
import type { House } from "./shape.ts";

/** Easiest first, and in the order of Sukaku Explainer's ratings. They are the same at every size. */
export const TECHNIQUE_LEVELS = {
  "last blank": "easy",
  "hidden single": "easy",
  "naked single": "medium",
  pointing: "medium",
  claiming: "medium",
  "naked pair": "hard",
  "x-wing": "hard",
  "hidden pair": "hard",
  "naked triple": "hard",
  swordfish: "hard",
  "hidden triple": "hard",
  "xy-wing": "hard",
  "what if": "expert",
} as const satisfies Record<string, Level>;

export type SudokuTechnique = keyof typeof TECHNIQUE_LEVELS;

export const graded = (technique: SudokuTechnique): GradedStep => ({
  technique,
  level: TECHNIQUE_LEVELS[technique],
});

const RANKED = Object.keys(TECHNIQUE_LEVELS);

export const rankOf = (technique: SudokuTechnique): number => RANKED.indexOf(technique);

/** A digit in a cell, as one number. */
export type Candidate = number;

export const candidateOf = (cell: number, digit: number): Candidate => 16 * cell + digit;
export const cellOf = (candidate: Candidate): number => candidate >> 4;
export const digitOf = (candidate: Candidate): number => candidate & 15;

export function candidatesOf(cells: readonly number[], digits: Bits): Candidate[] {
  const all = [];
  for (let left = digits; left; left &= left - 1)
    for (const cell of cells) all.push(candidateOf(cell, lowest(left)));
  return all;
}

interface Argument {
  /** The candidates that had to be gone. */
  readonly restsOn: readonly Candidate[];
  /** The candidates that it takes away. */
  readonly removes: readonly Candidate[];
}

/** Places a digit. */
export interface Single extends Argument {
  readonly technique: "last blank" | "hidden single" | "naked single";
  readonly placed: Candidate;
  readonly house: House;
}

/** Some `digits` must go in some `cells` of these `houses`, which keeps them out of others. */
export interface Pattern extends Argument {
  readonly technique: Exclude<SudokuTechnique, Single["technique"] | "what if">;
  readonly cells: readonly number[];
  readonly digits: Bits;
  readonly houses: readonly House[];
  /** The other houses in which those cells lie. */
  readonly crossing?: readonly House[];
}

/** Rules out one candidate, because placing it would lead to a dead end. */
export interface WhatIf extends Argument {
  readonly technique: "what if";
  readonly supposed: Candidate;
  readonly refutation: Refutation;
}

export type Elimination = Pattern | WhatIf;
export type Deduction = Single | Elimination;

/** A cell with no digit left, or a house with no place for a digit. */
export type DeadEnd = Pick<Argument, "restsOn"> &
  ({ readonly cell: number } | { readonly house: House; readonly digit: number });

export type Refutation = AnyRefutation<Single, DeadEnd>;

export const recordsOf = <Link extends Deduction>(): Records<Link, Pick<Argument, "restsOn">> => ({
  restsOn: ({ restsOn }) => restsOn,
  decides: ({ removes }) => removes,
  narrowed: (link, removes) => ({ ...link, removes }),
});
