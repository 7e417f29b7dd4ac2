// The techniques, as the shared reasoning takes them. A position does its own bookkeeping, which no deduction
// records, so what an argument rests on is found by replaying it.

import type { Level } from "../../../puzzles/core/kind.ts";
import { type GradedStep, levelOfSteps } from "../../../puzzles/reasoning/levels.ts";
import { type Logic, type Refutation, tentatively } from "../../../puzzles/reasoning/logic.ts";
import { refute } from "../../../puzzles/reasoning/refute.ts";
import { neededFor, trimByReplay } from "../../../puzzles/reasoning/replay.ts";
import { easiestToRefute, failingFacts } from "../../../puzzles/reasoning/what-if.ts";
import type { Place } from "../../walking/walls.ts";
import type { Clues } from "../format/clues.ts";
import { type Link, type Objection, Position } from "./position.ts";
import { crossing, cutOff, deadEnd, type Violation, violationIn } from "./violations.ts";

/**
 * Every technique, from the easiest. A `what if` is only hard, as a path has few hard steps without one.
 * The easy ones all find a cell with no exit to spare, and differ in why.
 */
export const TECHNIQUES = {
  "two exits": "easy",
  "no loop": "easy",
  "number order": "easy",
  "no early finish": "easy",
  "dead end": "medium",
  "cut off": "medium",
  bottleneck: "hard",
  crossing: "hard",
  "what if": "hard",
} as const satisfies Record<Objection, Level> & Record<string, Level>;

export type ZipTechnique = keyof typeof TECHNIQUES;

/** The most forced cells that a player is asked to follow from a supposition to the rule that it breaks. */
const MAX_LINKS = 8;
/** How far to follow a supposition, counting cells that turn out not to matter. */
const MAX_FOLLOWED = 40;
/** How many of the quickest failures are trimmed and compared. */
const MAX_COMPARED = 6;

/** That a link is part of the path, or that it is not. */
export interface Claim {
  readonly link: Link;
  readonly isLaid: boolean;
}

export const denial = ({ link, isLaid }: Claim): Claim => ({ link, isLaid: !isLaid });

export type Deduction =
  /** It has no exit to spare. */
  | { readonly forced: Place }
  | { readonly refuted: Claim; readonly refutation: Refutation<Deduction, Violation> }
  | { readonly guessed: Claim };

export type ZipLogic = Logic<Claim, Deduction, Violation>;

export function logicOf(position: Position): ZipLogic {
  const logic: ZipLogic = {
    checkpoint: () => position.checkpoint(),
    assume: ({ link, isLaid }) => (isLaid ? position.lay(link[0], link[1]) : position.bar(link[0], link[1])),
    violations() {
      const violation = violationIn(position);
      return violation ? [violation] : [];
    },
    deductions: () => position.forcedCells().map((forced) => ({ forced })),
    apply(deduction) {
      if ("forced" in deduction) return position.force(deduction.forced) ? deduction : undefined;
      const claim = "guessed" in deduction ? deduction.guessed : denial(deduction.refuted);
      const made = position.isOpen(...claim.link) ? asItStands(deduction) : undefined;
      if (made) logic.assume(claim);
      return made;
    },
    follow() {
      const chain: Deduction[] = [];
      for (
        let wave = logic.deductions();
        wave.length > 0 && chain.length < MAX_FOLLOWED;
        wave = logic.deductions()
      )
        for (const deduction of wave) if (logic.apply(deduction)) chain.push(deduction);
      return chain;
    },
    trim: (refutation) => trimByReplay(logic, refutation),
  };

  /** With less known than when it was found, a refutation may end otherwise. It counts only if its technique is the same. */
  function asItStands(deduction: Deduction): Deduction | undefined {
    if (!("refuted" in deduction)) return deduction;
    return tentatively(logic, () => {
      logic.assume(deduction.refuted);
      const chain = deduction.refutation.chain.filter(logic.apply);
      const end = violationIn(position);
      const { refuted, refutation } = deduction;
      const holds = end && techniqueOf(refuted, { chain, end }) === techniqueOf(refuted, refutation);
      return holds ? { refuted, refutation: { chain, end } } : undefined;
    });
  }
  return logic;
}

/** The technique that refutes a claim in this way. */
export function techniqueOf(
  { isLaid }: Claim,
  { chain, end }: Refutation<Deduction, Violation>,
): ZipTechnique {
  if (chain.length > 0) return "what if";
  if (end.type === "crossing") return "crossing";
  if (end.type === "stranded") return "dead end";
  return isLaid ? "cut off" : "bottleneck";
}

/** Where the path from 1 has got to. */
export const headOf = (position: Position): Place => position.farEnd(position.clues.start);

/** The nearest to the head come first, since that is where a player is looking. */
function openLinks(position: Position): Link[] {
  const { width } = position.clues.walls.size;
  const head = headOf(position);
  const away = (cell: Place) =>
    Math.abs((cell % width) - (head % width)) + Math.abs(Math.floor(cell / width) - Math.floor(head / width));
  const links: Link[] = [];
  for (let cell = 0; cell < position.cellCount; cell++)
    for (const other of position.exits(cell)) if (away(cell) < away(other)) links.push([cell, other]);
  return links.sort((a, b) => away(a[0]) - away(b[0]));
}

/** The claim that is easiest to refute, in a position where no cell is forced. */
function easiestRefuted(position: Position): Deduction | undefined {
  const logic = logicOf(position);
  const links = openLinks(position);
  const laid = links.map((link) => ({ link, isLaid: true }));
  const barred = laid.map(denial);
  const undo = position.checkpoint();
  // Barring one link can only cut something off: every cell has an exit to spare, and nothing new could cross.
  for (const [claims, look] of [
    [laid, deadEnd],
    [laid, cutOff],
    [barred, cutOff],
    [laid, crossing],
  ] as const) {
    for (const refuted of claims) {
      logic.assume(refuted);
      const end = look(position);
      undo();
      if (end) return { refuted, refutation: { chain: [], end } };
    }
  }

  const failing = failingFacts(logic, [...laid, ...barred], () => {
    const { length } = logic.follow();
    return violationIn(position) && length;
  });
  const best = easiestToRefute(failing.slice(0, MAX_COMPARED), (claim) => refute(logic, claim), MAX_LINKS);
  return best && { refuted: best.fact, refutation: best.refutation };
}

/**
 * Yields the easiest deduction again and again, and makes it when resumed, until the path is whole or cannot be.
 * When there is none it stops, unless `solution` gives it a path to guess from.
 */
export function* deduce(
  position: Position,
  solution: () => readonly Place[] | undefined = () => undefined,
): Generator<Deduction> {
  const logic = logicOf(position);
  while (position.linksLeft > 0) {
    const wave = logic.deductions();
    if (wave.length === 0 && violationIn(position)) return;
    const next = wave.length > 0 ? wave : [easiestRefuted(position) ?? guess(position, solution())];
    for (const deduction of next) {
      if (!deduction) return;
      if ("forced" in deduction && !position.isForced(deduction.forced)) continue;
      yield deduction;
      logic.apply(deduction);
    }
  }
}

/** The deductions that are not simply forced. If they finish the puzzle, those that played no part are left out. */
export function turningPoints(
  position: Position,
  deductions: readonly Deduction[],
  areComplete: boolean,
): readonly Deduction[] {
  const all = deductions.filter((deduction) => !("forced" in deduction));
  if (!areComplete) return all;
  const logic = logicOf(position);
  function apply(deduction: Deduction): Deduction | undefined {
    const made = logic.apply(deduction);
    position.settle();
    return made;
  }
  return tentatively(position, () => {
    position.settle();
    return neededFor({ ...logic, apply }, all, () => position.linksLeft === 0).flatMap(
      (needed) => apply(needed) ?? [],
    );
  });
}

function guess(position: Position, solution: readonly Place[] | undefined): Deduction | undefined {
  const head = headOf(position);
  const next = solution?.[solution.indexOf(head) + 1];
  return next === undefined ? undefined : { guessed: { link: [head, next], isLaid: true } };
}

export function graded(deduction: Deduction): GradedStep {
  const technique =
    "refuted" in deduction ? techniqueOf(deduction.refuted, deduction.refutation) : "two exits";
  return { technique, level: TECHNIQUES[technique] };
}

/** The level of a puzzle that these deductions solve. Only those that play a part can make it an expert one. */
export function levelOf(clues: Clues, deductions: readonly Deduction[]): Level | undefined {
  if (deductions.some((deduction) => "guessed" in deduction)) return undefined;
  const levelBy = (some: readonly Deduction[]) => levelOfSteps(some.map(graded), clues.walls.cellCount);
  const level = levelBy(deductions);
  if (level !== "expert") return level;
  return levelBy(turningPoints(new Position(clues), deductions, true)) === level ? level : "hard";
}
