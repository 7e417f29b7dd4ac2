// Tango and Takuzu: their steps, nudges, faults and mistakes.

import type { Sentence, TechniqueIn } from "../../../../messages/arguments.ts";
import { cellList, counted, lineName, list, numberWord, plural } from "../../../../messages/en/grammar.ts";
import { capitalised } from "../../../../messages/helpers.ts";
import { type Cell, cellName, type Line } from "../../../../shared/grid.ts";
import { type CellSymbol, OTHER } from "../symbols.ts";

type Cells = readonly Cell[];

/** Some cells, and the symbol that they hold or must hold. */
type Filled = { cells: Cells; symbol: CellSymbol };
export type OneFilled = { cell: Cell; symbol: CellSymbol };
export type Sign = { cells: Cells; same: boolean };

/** One link in a chain of reasoning: cells that are forced, and why. */
export type BinaryLink = Filled &
  (
    | { reason: "three alike" }
    | { reason: "sign"; same: boolean }
    /** The line has all that it may of the other symbol. */
    | { reason: "count"; line: Line }
    | { reason: "distinct lines"; twin: Line }
    | { reason: "equal pair"; avoids: "three alike" | "count" }
    /** The last of the other symbol is needed in one of the `blanks`. */
    | { reason: "impossible combination"; blanks: Cells }
  );

/** The line has `count` of the symbol left to place, yet each × pair needs one, as do the blanks of each trio. */
type Shortage = {
  line: Line;
  symbol: CellSymbol;
  count: number;
  trios: readonly Cells[];
  pairs: readonly Cells[];
};

/** The line needs `count` of the symbol, yet can only come to one of the `totals`. */
type Totals = { line: Line; symbol: CellSymbol; count: number; totals: readonly number[] };

/** Where a chain ends: a broken rule, or a line that cannot be finished. */
export type BinaryContradiction =
  | ({ rule: "three alike"; line: Line } & Filled)
  | ({ rule: "count"; line: Line; count: number } & Filled)
  | ({ rule: "sign" } & Sign)
  | { rule: "distinct lines"; line: Line; twin: Line }
  | { rule: "copies"; line: Line; twins: readonly Line[]; blanks: Cells }
  | ({ rule: "shortage" } & Shortage)
  | ({ rule: "totals" } & Totals);

type Argument = { chain: readonly BinaryLink[]; contradiction: BinaryContradiction };

const signName = (same: boolean): string => (same ? "=" : "×");

/** "c2 to e2". */
function span(cells: Cells): string {
  const names = cells.map(cellName);
  return `${names[0]} to ${names.at(-1)}`;
}

/** "a sun at c2", or "suns at c2 and d2". */
const symbolsAt = ({ cells, symbol }: Filled): string =>
  `${plural(cells.length, `a ${symbol}`, `${symbol}s`)} at ${cellList(cells)}`;

/** "c2 is a sun", or "c2 and d2 are suns". */
const cellsAre = ({ cells, symbol }: Filled): string =>
  `${cellList(cells)} ${plural(cells.length, `is a ${symbol}`, `are ${symbol}s`)}`;

/** "three suns together in c2 to e2". */
const together = ({ cells, symbol }: Filled): string =>
  `${counted(cells.length, symbol)} together in ${span(cells)}`;

const needsOneOther = ({ line, symbol }: { line: Line; symbol: CellSymbol }): string =>
  `${capitalised(lineName(line))} needs just one more ${OTHER[symbol]}`;

/** "at c2", "at c2 or d2", or "in c2 to e2". */
const somewhereIn = (cells: Cells): string =>
  cells.length > 2 ? `in ${span(cells)}` : `at ${list(cells.map(cellName), "or")}`;

function shortage({ line, symbol, count, trios, pairs }: Shortage): string {
  const inPairs = list(pairs.map((pair) => `one in the pair ${pair.map(cellName).join(" × ")}`));
  // A comma before the last "and" keeps it apart from an "or" among the places.
  const inTrios = trios
    .map((blanks, at) => `${at > 0 && at === trios.length - 1 ? "and " : ""}one ${somewhereIn(blanks)}`)
    .join(", ");
  const purpose = `to stop three ${OTHER[symbol]}s together`;
  const lack = `${lineName(line)} with only ${numberWord(count)} more ${plural(count, symbol)} to place, when it needs ${numberWord(trios.length + pairs.length)}`;
  if (pairs.length === 0) return `${lack} ${purpose}: ${inTrios}`;
  return trios.length === 0 ? `${lack}: ${inPairs}` : `${lack}: ${inPairs}, and ${inTrios} ${purpose}`;
}

function wrongTotals({ line, symbol, count, totals }: Totals): string {
  const [least] = totals;
  if (least === undefined) return `no way to fill ${lineName(line)} without three alike or a broken sign`;
  const amount = least > count ? `at least ${numberWord(least)}` : list(totals.map(numberWord), "or");
  return `${lineName(line)} with ${amount} ${symbol}s instead of ${numberWord(count)}, in every filling that obeys its signs and avoids three alike`;
}

/** Completes "that would leave …". */
function outcome(end: BinaryContradiction): string {
  switch (end.rule) {
    case "three alike":
      return together(end);
    case "count":
      return `${counted(end.cells.length, end.symbol)} in ${lineName(end.line)}, ${numberWord(end.cells.length - end.count)} too many`;
    case "sign":
      return `${cellList(end.cells)} ${end.same ? "different" : "alike"} despite their ${signName(end.same)} sign`;
    case "distinct lines":
      return `${lineName(end.line)} the same as ${lineName(end.twin)}`;
    case "copies":
      return `only ${counted(end.twins.length, "way")} to fill ${cellList(end.blanks)}, which would make ${lineName(end.line)} a copy of ${list(end.twins.map(lineName), "or")}`;
    case "shortage":
      return shortage(end);
    case "totals":
      return wrongTotals(end);
  }
}

/** A link's reason in a few words, for the brackets of a chain. */
function briefly(link: BinaryLink): string {
  const others = `${OTHER[link.symbol]}s`;
  switch (link.reason) {
    case "three alike":
      return `to stop three ${others}`;
    case "sign":
      return `by the ${signName(link.same)} sign`;
    case "count":
      return `${lineName(link.line)} has all its ${others}`;
    case "distinct lines":
      return `to differ from ${lineName(link.twin)}`;
    case "impossible combination":
      return `the last ${OTHER[link.symbol]} is needed ${somewhereIn(link.blanks)} to stop three ${link.symbol}s`;
    case "equal pair":
      return `joined by =, and two more ${others} would ${link.avoids === "count" ? "be too many" : "make three together"}`;
  }
}

const links = (chain: readonly BinaryLink[]): string =>
  chain.map((link) => `${symbolsAt(link)} (${briefly(link)})`).join(", then ");

type Nudged = Exclude<BinaryTechnique, "distinct lines"> | "guess" | "mistake";

/** What to look for in a line. None names a cell or a symbol. */
const NUDGES: Readonly<Record<Nudged, (line: string) => string>> = {
  sign: (line) => `Look along ${line} for a sign with only one side filled.`,
  pair: (line) => `Look along ${line} for two alike side by side. What can go next to them?`,
  gap: (line) => `Look along ${line} for a blank between two alike.`,
  count: (line) => `Count each symbol in ${line}. One of them is all there.`,
  "equal pair": (line) =>
    `Two blanks joined by = in ${line} must match. Which symbol would not fit there twice?`,
  "opposite pair": (line) =>
    `Two blanks joined by × hold one of each symbol. Count ${line} with that in mind.`,
  "impossible combination": (line) =>
    `In ${line}, one symbol has just one left to place. Where must it go to stop three alike?`,
  "framed pair": (line) =>
    `An = pair and the cells on both sides of it hold two of each symbol. Count ${line} with that in mind.`,
  "last two": (line) => `In ${line}, one symbol has just two left to place. Could the = pair take them both?`,
  "no double": (line) => `In ${line}, what would two alike side by side do to the = pair?`,
  elimination: (line) =>
    `Try a symbol in a blank of ${line}, and see whether that line can still be finished.`,
  "what if": (line) =>
    `Try a symbol in a blank of ${line}, and follow what it forces in other lines until a rule breaks.`,
  guess: (line) => `No short argument settles a cell here. Try a guess in ${line}.`,
  mistake: (line) => `At least one of your marks in ${line} is wrong.`,
};

export const reasoning = {
  // Steps. `cells` must hold `symbol`, so the argument is mostly about the other symbol, and so is `count`.
  "binary.sign": ({ cells, symbol, evidence, same }: Filled & { evidence: Cells; same: boolean }) =>
    `The ${signName(same)} sign makes ${cellList(cells)} ${same ? `the same as the ${symbol}` : `the opposite of the ${OTHER[symbol]}`} at ${cellList(evidence)}, so it is a ${symbol}.`,
  "binary.pair": (step: Filled & { evidence: Cells }) =>
    `The ${OTHER[step.symbol]}s at ${cellList(step.evidence)} cannot have a third next to them, so ${cellsAre(step)}.`,
  "binary.gap": (step: Filled & { evidence: Cells }) =>
    `A ${OTHER[step.symbol]} between those at ${cellList(step.evidence)} would make three together, so ${cellsAre(step)}.`,
  "binary.count": (step: Filled & { line: Line; count: number }) =>
    `${capitalised(lineName(step.line))} already has its ${counted(step.count, OTHER[step.symbol])}, so ${cellsAre(step)}.`,
  "binary.distinctLines": (step: Filled & { line: Line; twin: Line }) =>
    `${needsOneOther(step)}. At ${cellList(step.cells)} it would make the ${step.line.direction} a copy of ${lineName(step.twin)}, so ${cellsAre(step)}.`,
  "binary.distinctOddLines": (step: Filled & { line: Line; twin: Line }) =>
    `${capitalised(lineName(step.line))} has room for just one more ${OTHER[step.symbol]}. At ${cellList(step.cells)} it would make the ${step.line.direction} a copy of ${lineName(step.twin)}, so ${cellsAre(step)}.`,
  "binary.equalPairCount": (step: Filled & { line: Line }) =>
    `${needsOneOther(step)}, and the = pair would add two, so ${cellsAre(step)}.`,
  "binary.equalPairThree": (step: Filled & { evidence: Cells }) =>
    `As ${OTHER[step.symbol]}s, the = pair would make three together with ${cellList(step.evidence)}, so ${cellsAre(step)}.`,
  "binary.oppositePair": (step: Filled & { line: Line; count: number; pairs: readonly Cells[] }) => {
    const other = OTHER[step.symbol];
    const pairs = list(step.pairs.map((pair) => pair.map(cellName).join(" × ")));
    const hold = plural(step.pairs.length, `The pair ${pairs} holds`, `The pairs ${pairs} each hold`);
    return `${hold} one ${other}, whichever way round. That gives ${lineName(step.line)} its ${counted(step.count, other)}, so ${cellsAre(step)}.`;
  },
  "binary.impossibleCombination": (step: Filled & { line: Line; trio: Cells; blanks: Cells }) => {
    const where = step.blanks.length === 3 ? "one of them" : list(step.blanks.map(cellName), "or");
    return `${needsOneOther(step)}. To stop three ${step.symbol}s together in ${span(step.trio)}, it must go in ${where}, so ${cellsAre(step)}.`;
  },
  "binary.framedPair": (step: Filled & { line: Line; count: number; pair: Cells }) =>
    `The = pair at ${cellList(step.pair)} and the cells on both sides of it hold two ${OTHER[step.symbol]}s, whichever way round. That gives ${lineName(step.line)} its ${counted(step.count, OTHER[step.symbol])}, so ${cellsAre(step)}.`,
  "binary.lastTwo": (step: Filled & { line: Line; trio: Cells }) =>
    `${capitalised(lineName(step.line))} needs just two more ${OTHER[step.symbol]}s. If the = pair took both, ${span(step.trio)} would be three ${step.symbol}s together, so ${cellsAre(step)}.`,
  "binary.noDouble": (step: Filled & { line: Line; flank: Cells }) =>
    `A ${OTHER[step.symbol]} at ${cellList(step.cells)} would make two together, and leave ${lineName(step.line)} just one more. Then ${cellList(step.flank)} and the = pair would be three ${step.symbol}s, so ${cellsAre(step)}.`,
  "binary.whatIf": (step: Filled & Argument) => {
    const trial = capitalised(symbolsAt({ cells: step.cells, symbol: OTHER[step.symbol] }));
    const leads = step.chain.length > 0 ? `force ${links(step.chain)}, leaving` : "leave";
    return `${trial} would ${leads} ${outcome(step.contradiction)}. So ${cellsAre(step)}.`;
  },
  "binary.guess": ({ cell, symbol }: OneFilled) =>
    `No short argument settles a cell here, so this is a guess: a ${symbol} at ${cellName(cell)} leads to a solution.`,

  "binary.nudge": ({ technique, line }: { technique: Nudged; line: Line }) =>
    NUDGES[technique](lineName(line)),
  "binary.nudgeCompare": ({ line, twin }: { line: Line; twin: Line }) =>
    `Compare ${lineName(line)} with ${lineName(twin)}, which is finished. They must not end up the same.`,

  // Faults and mistakes. Here `cells` do hold `symbol`.
  "binary.threeAlike": (fault: Filled) => `There are ${together(fault)}.`,
  "binary.tooMany": ({ line, cells, symbol, count }: Filled & { line: Line; count: number }) =>
    `${capitalised(lineName(line))} has ${counted(cells.length, symbol)} (${cellList(cells)}), but should have ${numberWord(count)}.`,
  "binary.tooManyInOddLine": ({ line, cells, symbol, count }: Filled & { line: Line; count: number }) =>
    `${capitalised(lineName(line))} has ${counted(cells.length, symbol)} (${cellList(cells)}), but may have at most ${numberWord(count)}.`,
  "binary.signBroken": ({ cells, same }: Sign) =>
    `${cellList(cells)} are ${same ? "different, but the = sign says they match" : "alike, but the × sign says they differ"}.`,
  "binary.copiedLine": ({ line, twin }: { line: Line; twin: Line }) =>
    `${capitalised(lineName(line))} is a copy of ${lineName(twin)}, and no two ${line.direction}s may be the same.`,
  "binary.mistake": ({ cells, reason, more }: { cells: Cells; reason: Sentence; more: boolean }) =>
    `${cellList(cells)} ${plural(cells.length, "is", "are")} wrong. ${reason}${more ? " There is a mistake elsewhere too." : ""}`,
  /** The `known` links hold whatever the marked cell is. */
  "binary.leadsTo": (mark: OneFilled & Argument & { known: readonly BinaryLink[] }) => {
    const opening = mark.known.length > 0 ? `The board already forces ${links(mark.known)}. Now the` : "The";
    const leads = mark.chain.length > 0 ? `forces ${links(mark.chain)}, leaving` : "leaves";
    return `${opening} ${mark.symbol} at ${cellName(mark.cell)} ${leads} ${outcome(mark.contradiction)}.`;
  },
  "binary.firstMistake": ({ cell, symbol, early }: OneFilled & { early: boolean }) =>
    `The ${symbol} at ${cellName(cell)} is wrong${early ? ", and it was too early to deduce that cell" : ""}.`,
  "binary.goBack": ({ step }: { step: Sentence }) =>
    `Go back to the last correct position, where you could see this: ${step}`,
  "binary.goBackToSee": "Go back to your last correct position, and I'll show you the step to take there.",
  "binary.goBackAndGuess": "Go back to the last correct position, and try the other symbol there.",
  "binary.cluesContradict": ({ contradiction }: { contradiction: BinaryContradiction }) =>
    `Following the clues leaves ${outcome(contradiction)}.`,
  "binary.everyWayFails": "Every way of filling the remaining cells ends by breaking a rule.",
};

export const techniques = {
  "technique.sign": "sign",
  "technique.pair": "pair",
  "technique.gap": "gap",
  "technique.count": "count",
  "technique.distinct lines": "distinct lines",
  "technique.equal pair": "equal pair",
  "technique.opposite pair": "opposite pair",
  "technique.impossible combination": "impossible combination",
  "technique.framed pair": "framed pair",
  "technique.last two": "last two",
  "technique.no double": "no double",
  "technique.elimination": "elimination",
};

export type BinaryTechnique = TechniqueIn<typeof techniques> | "what if";
