// Puts deductions into words.
import { capitalised, cellList, counted, listOf, numberWord, plural } from "../../core/words.ts";
import { countSides, eachOf, opposite, type Sides, without } from "../sides.ts";
import { areaAround, looseEndsIn } from "../solver/areas.ts";
import { assume, type Claim, cellOf, denial, isPositive, sideOf } from "../solver/claims.ts";
import { dependentPair, soleLooseEnd } from "../solver/counting.ts";
import type { Position } from "../solver/position.ts";
import type { TechniqueName } from "../solver/technique.ts";
import { refutation } from "../solver/what-if.ts";
import { describeBreach, itsPieces } from "./contradiction.ts";
import { newEmpties, newTrack, type Passage, passagesOf } from "./passages.ts";

interface Telling {
  readonly text: string;
  readonly evidence: readonly number[];
}

/** The most cells that a sentence names one by one. */
const MOST_NAMED = 6;

export const named = ({ layout }: Position, cells: readonly number[]): string =>
  cellList(cells.map(layout.place), cells.length > MOST_NAMED + 1 ? MOST_NAMED : undefined);

const are = (position: Position, cells: readonly number[]): string =>
  `${named(position, cells)} ${plural(cells.length, "is", "are")}`;

const theyAre = (cells: readonly number[]): string => plural(cells.length, "it is", "they are");

const anyOf = ({ layout }: Position, cells: readonly number[]): string =>
  listOf(cells.map(layout.name), "or");

const lineTitle = ({ layout }: Position, line: number): string => capitalised(layout.lineName(line));

const pairAt = ({ layout }: Position, cell: number, side: Sides): [number, number] => {
  const other = layout.next(cell, side);
  return other < cell ? [other, cell] : [cell, other];
};

function statement(position: Position, claim: Claim): string {
  const cell = cellOf(claim);
  if (!sideOf(claim)) return `${position.layout.name(cell)} is ${isPositive(claim) ? "track" : "empty"}`;
  const between = named(position, pairAt(position, cell, sideOf(claim)));
  return `the track ${isPositive(claim) ? "runs" : "does not run"} between ${between}`;
}

/** The cells that a loose end was led through, in order. */
function ledThrough({ before, after, sites: [start] }: Passage): number[] {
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

/** The loose end at the site, and the one that it was kept apart from. */
const keptApart = ({ before, after, sites: [cell] }: Passage): [number, number] =>
  pairAt(before, cell, without(before.undecided(cell), after.undecided(cell)));

const cannotJoin = (passage: Passage): string =>
  `The track cannot join ${named(passage.before, keptApart(passage))}`;

const WORDING: Readonly<Record<TechniqueName, (passage: Passage) => Telling>> = {
  "only way"(passage) {
    const { before, sites } = passage;
    const cells = ledThrough(passage);
    const way = cells.length === 1 ? `on to ${named(before, cells)}` : `through ${named(before, cells)}`;
    return { text: `The track at ${named(before, sites)} can only go ${way}.`, evidence: sites };
  },

  "two sides"({ before, sites }) {
    const [cell] = sites;
    const joined = eachOf(before.undecided(cell)).map((side) => before.layout.next(cell, side));
    const text = `The track at ${named(before, sites)} has only two open sides, so it runs to ${named(before, joined)}.`;
    return { text, evidence: sites };
  },

  "full line"(passage) {
    const { before, sites } = passage;
    const { layout, clues } = before;
    const empties = newEmpties(passage);
    const count = clues.counts[sites[0]] ?? 0;
    const lines = capitalised(layout.lineName(...sites));
    const held = count === 0 ? "has a count of 0" : `already has ${itsPieces(count)}`;
    const premise = sites.length > 1 ? "have all their pieces" : held;
    const rest = sites.length > 1 ? "their other cells are" : "the rest of it is";
    return {
      text: `${lines} ${premise}, so ${empties.length > 4 ? rest : are(before, empties)} empty.`,
      evidence: sites.flatMap((line) => layout.cellsOf(line)).filter((cell) => before.isTrack(cell)),
    };
  },

  "fill line"(passage) {
    const {
      before,
      sites: [line],
    } = passage;
    const track = newTrack(passage);
    const more = track.length === before.clues.counts[line] ? "" : " more";
    const need = `needs ${numberWord(track.length)}${more} ${plural(track.length, "piece")}`;
    return {
      text: `${lineTitle(before, line)} ${need} and has just ${counted(track.length, "cell")} free, so ${are(before, track)} track.`,
      evidence: before.layout.cellsOf(line),
    };
  },

  "dead end"({ before, sites }) {
    const first = sites.filter((cell) => countSides(before.undecided(cell)) < 2);
    const then = sites.filter((cell) => !first.includes(cell));
    const knockOn =
      then.length > 0 ? ` Then so ${plural(then.length, "is", "are")} ${named(before, then)}.` : "";
    const text = `Track at ${anyOf(before, first)} would be a dead end, so ${theyAre(first)} empty.${knockOn}`;
    return { text, evidence: [] };
  },

  "no loop"(passage) {
    const {
      before,
      sites: [cell],
    } = passage;
    return {
      text: `${cannotJoin(passage)}: that would close a loop.`,
      evidence: stretchAt(before, cell),
    };
  },

  "no early finish"(passage) {
    const { before } = passage;
    const unused = counted(before.piecesAstray, "piece");
    return {
      text: `${cannotJoin(passage)}: A would reach B with ${unused} left over.`,
      evidence: keptApart(passage).flatMap((cell) => stretchAt(before, cell)),
    };
  },

  "straight on"(passage) {
    const {
      before,
      sites: [line],
    } = passage;
    const from = before.layout.name(soleLooseEnd(before, line) ?? 0);
    return {
      text: `${lineTitle(before, line)} needs one more piece, and no free cell lets track cross straight over. So it carries on from ${from} to ${named(before, newTrack(passage))}.`,
      evidence: before.layout.cellsOf(line),
    };
  },

  "last piece"(passage) {
    const {
      before,
      sites: [line],
    } = passage;
    const empties = newEmpties(passage);
    const where = empties.length > MOST_NAMED ? `any of ${named(before, empties)}` : anyOf(before, empties);
    const pieces = before.clues.counts[line] === 1 ? "one piece" : "one more piece";
    const kind = line < before.layout.width ? "column" : "row";
    return {
      text: `${lineTitle(before, line)} takes only ${pieces}. One at ${where} would need a second in that ${kind}, so ${theyAre(empties)} empty.`,
      evidence: before.layout.cellsOf(line),
    };
  },

  "last gap"(passage) {
    const {
      before,
      sites: [line],
    } = passage;
    const track = named(before, newTrack(passage));
    const dependant = before.layout.name(dependentPair(before, line)?.cell ?? 0);
    return {
      text: `${lineTitle(before, line)} can spare only one free cell. An empty ${track} would leave ${dependant} empty too, as a dead end, so ${track} is track.`,
      evidence: before.layout.cellsOf(line),
    };
  },

  "cut off"(passage) {
    const { before, after, sites } = passage;
    const area = areaAround(before, sites[0]).sort((a, b) => a - b);
    const text = after.breach
      ? `Nothing more can get into or out of ${named(before, area)}.`
      : `No loose end can reach ${named(before, area)}, so ${theyAre(area)} empty.`;
    return { text, evidence: area };
  },

  parity({ before, sites: [gap] }) {
    const [cell, side] = [cellOf(gap), sideOf(gap)];
    const near = areaAround(before, cell, side);
    const far = areaAround(before, before.layout.next(cell, side), opposite(side));
    const area = far.length < near.length ? far : near;
    const looseEnds = looseEndsIn(before, area).sort((a, b) => a - b);
    const pair = named(before, pairAt(before, cell, side));
    const opening = `The area around ${named(before, area.slice(0, 1))} has one gap, between ${pair}.`;
    return { text: `${opening} ${parityArgument(before, looseEnds)}`, evidence: area };
  },

  "what if"({ before, sites: [claim] }) {
    const supposed = before.trial();
    assume(supposed, claim);
    const chain = passagesOf(supposed, refutation(before, claim) ?? []);
    const end = chain.at(-1)?.after ?? supposed;
    const breach = end.breach && describeBreach(end, end.breach);
    const sentences = [
      `Suppose ${statement(before, claim)}.`,
      ...chain.map((passage) => tell(passage).text),
      `But then ${breach?.clause}.`,
      `So ${statement(before, denial(claim))}.`,
    ];
    const supposedCells = [...newTrack({ before, after: end }), ...(breach?.cells ?? [])];
    return { text: sentences.join(" "), evidence: supposedCells };
  },

  guess({ before, sites: [claim] }) {
    const text = `No short argument goes further, so this is a guess: ${statement(before, claim)}. A search shows that it works out.`;
    return { text, evidence: [] };
  },
};

function parityArgument(position: Position, looseEnds: readonly number[]): string {
  if (looseEnds.length === 0) return "Track that went in could not come out, so none does.";
  const where = named(position, looseEnds);
  if (looseEnds.length === 1) return `Its one loose end, at ${where}, must leave that way.`;
  const outcome = looseEnds.length % 2 === 1 ? "the odd one must leave" : "none leaves";
  return `Its loose ends at ${where} join in pairs, so ${outcome} that way.`;
}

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

export const tell = (passage: Passage): Telling => WORDING[passage.technique](passage);
