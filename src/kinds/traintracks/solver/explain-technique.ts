// The facts that each technique argues from, as a message and the cells to look at.

import { type Message, message } from "../../../messages/message.ts";
import type { Markup, Trial } from "../../../puzzles/core/verdict.ts";
import type { Cell } from "../../../shared/grid.ts";
import { sum } from "../format/clues.ts";
import { countSides, eachOf, opposite, type Sides, without } from "../format/sides.ts";
import type { Statement } from "../words/en/reasoning.ts";
import { linksFor } from "./changes.ts";
import { assume, type Claim, cellOf, claim, denial, isPositive, sideOf } from "./claims.ts";
import { type Group, groupsOf, newEmpties, newTrack, type TechniqueName } from "./deduction.ts";
import type { Position } from "./position.ts";
import { areaAround, looseEndsIn } from "./techniques/areas.ts";
import { dependentPair, sidesToBlanks, soleLooseEnd } from "./techniques/counting.ts";
import { contradictionOf, lineCount } from "./violations.ts";
import { refuteClaim } from "./what-if.ts";

export interface Explanation {
  readonly message: Message;
  readonly evidence: readonly number[];
  readonly trial?: Trial | undefined;
  readonly markup?: Markup;
}

const EFFORTS: Partial<Record<TechniqueName, number>> = {
  "straight on": 2,
  "last piece": 2,
  "last gap": 3,
  "cut off": 3,
  parity: 4,
  "what if": 5,
  guess: 12,
};

/** A supposition is the harder for each deduction that it has to be followed through. */
export const effortOf = ({ technique, before, targets: [made] }: Group): number =>
  (EFFORTS[technique] ?? 1) + (technique === "what if" ? (refuteClaim(before, made)?.chain.length ?? 0) : 0);

/** How many plain statements a technique takes to tell, where that is more than one. */
const STATEMENTS: Partial<Record<TechniqueName, number>> = {
  "straight on": 3,
  "last piece": 2,
  "last gap": 3,
  guess: 2,
  parity: 3,
  "what if": 4,
};

export const statementsIn = (groups: readonly Group[]): number =>
  sum(groups.map(({ technique }) => STATEMENTS[technique] ?? 1));

export const explanationOf = (group: Group): Explanation => EXPLANATIONS[group.technique](group);

const cellsAt = ({ layout }: Position, cells: readonly number[]): Cell[] => cells.map(layout.cellAt);

const inReadingOrder = (cells: readonly number[]): number[] => cells.toSorted((a, b) => a - b);

const pairAt = ({ layout }: Position, cell: number, side: Sides): number[] =>
  inReadingOrder([cell, layout.next(cell, side)]);

function statementOf(position: Position, made: Claim): Statement {
  const [cell, side, holds] = [cellOf(made), sideOf(made), isPositive(made)];
  if (!side) return { about: "cell", cell: position.layout.cellAt(cell), holds };
  return { about: "rail", cells: cellsAt(position, pairAt(position, cell, side)), holds };
}

/** The cells that a loose end was led through, in order. */
function ledThrough({ before, after, targets: [start] }: Group): number[] {
  const cells: number[] = [];
  let cell = start;
  let ahead = without(after.rails(cell), before.rails(cell));
  while (ahead) {
    cell = before.layout.next(cell, ahead);
    cells.push(cell);
    ahead = without(after.rails(cell), before.rails(cell) | opposite(ahead));
  }
  return cells;
}

/** The loose end at the target, and the one that it was kept apart from. */
const keptApart = ({ before, after, targets: [cell] }: Group): number[] =>
  pairAt(before, cell, without(before.undecided(cell), after.undecided(cell)));

/** Every cell that rails join to this one. */
function stretchAt(position: Position, start: number): number[] {
  const { layout } = position;
  const stretch = new Set([start]);
  for (const cell of stretch) {
    for (const side of eachOf(without(position.rails(cell), layout.border(cell))))
      stretch.add(layout.next(cell, side));
  }
  return [...stretch];
}

/** Makes some claims in turn, of which the last breaks a rule at those cells. */
function trialOf(start: Position, claims: readonly Claim[], broken: readonly number[]): Trial {
  let after = start;
  const changes = claims.map((made) => {
    const before = after;
    after = before.trial();
    assume(after, made);
    return { before, after };
  });
  return { links: linksFor(changes), broken: cellsAt(start, broken) };
}

/** The join that a group ruled out, made after all. */
const joinTried = ({ before, after, targets: [cell] }: Group, broken: readonly number[]): Trial =>
  trialOf(before, [claim(cell, without(before.undecided(cell), after.undecided(cell)))], broken);

/** A piece in the first cell that was ruled out, with the second that it needs if there is no choice of one. */
function pieceTried({ before, after, targets: [line] }: Group): Trial {
  const [cell = 0] = newEmpties({ before, after });
  const sides = sidesToBlanks(before, cell, line);
  const second = countSides(sides) === 1 ? [claim(cell, sides)] : [];
  return trialOf(before, [claim(cell), ...second], before.layout.cellsOf(line));
}

/** The smaller side of a gap. Either gives the same answer, unless the position is already lost. */
export function areaBehind(position: Position, gap: Claim): number[] {
  const [cell, side] = [cellOf(gap), sideOf(gap)];
  const near = areaAround(position, cell, side);
  const far = areaAround(position, position.layout.next(cell, side), opposite(side));
  const isOdd = (cells: readonly number[]) => looseEndsIn(position, cells).length % 2 === 1;
  return inReadingOrder(far.length < near.length && isOdd(far) === isOdd(near) ? far : near);
}

/** What comes of a claim that `what if` has ruled out. */
export function supposing(before: Position, made: Claim) {
  const refutation = refuteClaim(before, made);
  if (!refutation) throw new Error("A supposition was ruled out, but breaks no rule.");
  const supposed = before.trial();
  assume(supposed, made);
  const chain = groupsOf(supposed, refutation.chain);
  return { supposed, chain, ...contradictionOf(chain.at(-1)?.after ?? supposed, refutation.end) };
}

const EXPLANATIONS: Readonly<Record<TechniqueName, (group: Group) => Explanation>> = {
  "only way"(group) {
    const { before, targets } = group;
    const facts = { cell: before.layout.cellAt(targets[0]), cells: cellsAt(before, ledThrough(group)) };
    return { message: message("tracks.onlyWay", facts), evidence: targets };
  },

  "two sides"({ before, targets: [cell] }) {
    const joined = eachOf(before.undecided(cell)).map((side) => before.layout.next(cell, side));
    const facts = { cell: before.layout.cellAt(cell), cells: cellsAt(before, joined) };
    return { message: message("tracks.twoSides", facts), evidence: [cell] };
  },

  "full line"(group) {
    const { before, targets } = group;
    const { layout, clues } = before;
    const cells = cellsAt(before, newEmpties(group));
    return {
      message:
        targets.length > 1
          ? message("tracks.fullLines", { lines: targets.map(layout.lineAt), cells })
          : message("tracks.fullLine", { ...lineCount(clues, targets[0]), cells }),
      evidence: targets.flatMap((line) => layout.cellsOf(line)).filter((cell) => before.isTrack(cell)),
    };
  },

  "fill line"({ before, after, targets: [line] }) {
    const facts = { ...lineCount(before.clues, line), cells: cellsAt(before, newTrack({ before, after })) };
    return { message: message("tracks.fillLine", facts), evidence: before.layout.cellsOf(line) };
  },

  "dead end"({ before, targets }) {
    const first = targets.filter((cell) => countSides(before.undecided(cell)) < 2);
    const later = targets.filter((cell) => !first.includes(cell));
    const facts = { cells: cellsAt(before, first), later: cellsAt(before, later) };
    return { message: message("tracks.deadEnd", facts), evidence: [] };
  },

  "no loop"(group) {
    const { before, targets } = group;
    const facts = { cells: cellsAt(before, keptApart(group)) };
    const evidence = stretchAt(before, targets[0]);
    return { message: message("tracks.noLoop", facts), evidence, trial: joinTried(group, evidence) };
  },

  "no early finish"(group) {
    const { before } = group;
    const pair = keptApart(group);
    const evidence = pair.flatMap((cell) => stretchAt(before, cell));
    return {
      message: message("tracks.noEarlyFinish", {
        cells: cellsAt(before, pair),
        count: before.piecesUnjoined,
      }),
      evidence,
      trial: joinTried(group, evidence),
    };
  },

  "straight on"({ before, after, targets: [line] }) {
    const { layout } = before;
    const facts = {
      line: layout.lineAt(line),
      cell: layout.cellAt(soleLooseEnd(before, line) ?? 0),
      cells: cellsAt(before, newTrack({ before, after })),
    };
    return { message: message("tracks.straightOn", facts), evidence: layout.cellsOf(line) };
  },

  "last piece"(group) {
    const { before, after, targets } = group;
    const [line] = targets;
    const facts = { ...lineCount(before.clues, line), cells: cellsAt(before, newEmpties({ before, after })) };
    return {
      message: message("tracks.lastPiece", facts),
      evidence: before.layout.cellsOf(line),
      trial: pieceTried(group),
    };
  },

  "last gap"({ before, targets: [line] }) {
    const { layout } = before;
    const { cell = 0, side = 0 } = dependentPair(before, line) ?? {};
    const facts = {
      line: layout.lineAt(line),
      cell: layout.cellAt(layout.next(cell, side)),
      neighbour: layout.cellAt(cell),
      needed: before.piecesLeft(line),
    };
    const evidence = layout.cellsOf(line);
    const emptied = [layout.next(cell, side), cell].map((each) => denial(claim(each)));
    return { message: message("tracks.lastGap", facts), evidence, trial: trialOf(before, emptied, evidence) };
  },

  "cut off"({ before, targets: [cell] }) {
    const area = inReadingOrder(areaAround(before, cell));
    const id = area.some((each) => before.isTrack(each)) ? "tracks.sealed" : "tracks.cutOff";
    return { message: message(id, { cells: cellsAt(before, area) }), evidence: area };
  },

  parity({ before, targets: [gap] }) {
    const area = areaBehind(before, gap);
    const pair = pairAt(before, cellOf(gap), sideOf(gap));
    const facts = {
      area: cellsAt(before, area),
      gap: cellsAt(before, pair),
      looseEnds: cellsAt(before, looseEndsIn(before, area)),
    };
    const outside = cellsAt(
      before,
      pair.filter((cell) => !area.includes(cell)),
    );
    const markup = { outlined: facts.area, gap: facts.gap, numbered: [...facts.looseEnds, ...outside] };
    return { message: message("tracks.parity", facts), evidence: area, markup };
  },

  "what if"({ before, targets: [made] }) {
    const { supposed, chain, contradiction, cells } = supposing(before, made);
    const steps = chain.map((group) => explanationOf(group).message);
    return {
      message: message("tracks.whatIf", { supposed: statementOf(before, made), steps, contradiction }),
      evidence: [
        ...chain.flatMap((group) => explanationOf(group).evidence).filter((cell) => before.isTrack(cell)),
        ...cells,
      ],
      trial: { links: linksFor([{ before, after: supposed }, ...chain]), broken: cellsAt(before, cells) },
    };
  },

  guess: ({ before, targets: [made] }) => ({
    message: message("tracks.guess", { statement: statementOf(before, made) }),
    evidence: [],
  }),
};
