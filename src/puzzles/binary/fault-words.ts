// Broken rules and dead ends, in words.
import type { Fault } from "../core/verdict.ts";
import { capitalised, listOf, numberWord } from "../core/words.ts";
import { count } from "./bits.ts";
import { opposite } from "./clues.ts";
import { lineName, many, type Nouns, names, some, span } from "./phrases.ts";
import type { Breach, Impasse } from "./reasons.ts";

function shortage(nouns: Nouns, end: Extract<Impasse, { rule: "shortage" }>): string {
  const { line, value, left, trios, oppositePairs } = end;
  const room = `${lineName(line)} with only ${numberWord(left)} more ${left === 1 ? nouns[value] : many(nouns, value)} to place`;
  const stretches = trios.map((trio) => span(line, trio));
  const needs = [
    ...oppositePairs.map((pair) => `one for the × between ${names(line, pair)}`),
    ...(trios.length > 0
      ? [
          `one in ${trios.length > 1 ? "each of " : ""}${listOf(stretches)} to stop three ${many(nouns, opposite(value))} together`,
        ]
      : []),
  ];
  return `${room}, when it needs ${listOf(needs)}`;
}

function totals(nouns: Nouns, { line, value, totals }: Extract<Impasse, { rule: "totals" }>): string {
  const [least] = totals;
  if (least === undefined) return `no way to fill ${lineName(line)} without three alike or a broken sign`;
  const amount = least > line.half ? `at least ${numberWord(least)}` : listOf(totals.map(numberWord), "or");
  return `${lineName(line)} with ${amount} ${many(nouns, value)} instead of ${numberWord(line.half)}, in every filling that obeys its signs and avoids three alike`;
}

/** Completes "that would leave …". */
export function troubleIn(nouns: Nouns, end: Breach | Impasse): string {
  const { line, cells } = end;
  switch (end.rule) {
    case "three alike":
      return `${some(nouns, end.value, count(cells))} together in ${span(line, cells)}`;
    case "count":
      return `${some(nouns, end.value, count(cells))} in ${lineName(line)}`;
    case "sign":
      return `${names(line, cells)} ${end.same ? "different despite their =" : "alike despite their ×"} sign`;
    case "distinct lines":
      return `${lineName(line)} a copy of ${lineName(end.twin)}`;
    case "copies":
      return `no way to finish ${lineName(line)} but as a copy of ${listOf(end.twins.map(lineName), "or")}`;
    case "shortage":
      return shortage(nouns, end);
    case "totals":
      return totals(nouns, end);
  }
}

function sentenceFor(nouns: Nouns, breach: Breach): string {
  const { line, cells } = breach;
  switch (breach.rule) {
    case "three alike":
      return `There are ${troubleIn(nouns, breach)}.`;
    case "count":
      return `${capitalised(lineName(line))} has ${some(nouns, breach.value, count(cells))} (${names(line, cells)}), but should have ${numberWord(line.half)}.`;
    case "sign":
      return `${names(line, cells)} are ${breach.same ? "different, but the = sign says they match" : "alike, but the × sign says they differ"}.`;
    case "distinct lines":
      return `${capitalised(lineName(line))} is a copy of ${lineName(breach.twin)}, and no two ${line.direction}s may be the same.`;
  }
}

export function faultFor(nouns: Nouns, breach: Breach): Fault {
  const twinCells = breach.rule === "distinct lines" ? breach.twin.cells(breach.cells) : [];
  return {
    rule: breach.rule,
    text: sentenceFor(nouns, breach),
    cells: [...twinCells, ...breach.line.cells(breach.cells)],
  };
}
