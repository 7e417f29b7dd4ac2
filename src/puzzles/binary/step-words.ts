// Deductions, in words.
import { type Cell, cellName } from "../core/grid.ts";
import type { Step } from "../core/verdict.ts";
import { capitalised, listOf } from "../core/words.ts";
import { count } from "./bits.ts";
import { opposite, type Value } from "./clues.ts";
import { troubleIn } from "./fault-words.ts";
import { writeMove } from "./notation.ts";
import {
  cellsAre,
  lineName,
  many,
  type Nouns,
  names,
  one,
  signName,
  some,
  span,
  valuesAt,
} from "./phrases.ts";
import type { Deduction, Refutation } from "./reasons.ts";
import { groundsOf } from "./refutation.ts";
import type { Variant } from "./variant.ts";

/** A link's reason in a few words, for the brackets of a chain. */
function briefly(nouns: Nouns, link: Deduction): string {
  const barred = many(nouns, opposite(link.value));
  switch (link.technique) {
    case "sign":
      return `by the ${signName(link.same)} sign`;
    case "count":
      return `${lineName(link.line)} has all its ${barred}`;
    case "distinct lines":
      return `to differ from ${lineName(link.twin)}`;
    case "equal pair":
      return `the = pair would make ${link.avoids === "count" ? "too many" : "three"} ${barred}`;
    default:
      return `to stop three ${barred}`;
  }
}

/** What the wrong value would lead to. */
function story(nouns: Nouns, { line, cells, value }: Deduction, { chain, end }: Refutation): string {
  const trial = capitalised(valuesAt(nouns, opposite(value), line, cells));
  const trouble = troubleIn(nouns, end);
  if (chain.length === 0) return `${trial} would leave ${trouble}.`;
  const links = chain.map(
    (link) => `${valuesAt(nouns, link.value, link.line, link.cells)} (${briefly(nouns, link)})`,
  );
  return `${trial} would force ${links.join(", then ")}, leaving ${trouble}.`;
}

function sentenceFor(nouns: Nouns, step: Deduction): string {
  const { line, cells, value, evidence } = step;
  const barred = opposite(value);
  const where = capitalised(lineName(line));
  const outcome = cellsAre(nouns, value, line, cells);
  const needsOne = `${where} needs just one more ${nouns[barred]}`;
  switch (step.technique) {
    case "sign":
      return `The ${signName(step.same)} sign makes ${names(line, cells)} ${step.same ? "the same as" : "the opposite of"} the ${nouns[step.same ? value : barred]} at ${names(line, evidence)}, so it is ${one(nouns, value)}.`;
    case "pair":
      return `The ${many(nouns, barred)} at ${names(line, evidence)} cannot have a third next to them, so ${outcome}.`;
    case "gap":
      return `${capitalised(one(nouns, barred))} between those at ${names(line, evidence)} would make three together, so ${outcome}.`;
    case "count":
      return `${where} already has its ${some(nouns, barred, line.half)}, so ${outcome}.`;
    case "distinct lines":
      return `${needsOne}. At ${names(line, cells)} it would make the ${line.direction} a copy of ${lineName(step.twin)}, so ${outcome}.`;
    case "equal pair":
      return step.avoids === "count"
        ? `${needsOne}, and the = pair would add two, so ${outcome}.`
        : `As ${many(nouns, barred)}, the = pair would make three together with ${names(line, evidence)}, so ${outcome}.`;
    case "opposite pair": {
      const signs = listOf(step.pairs.map((pair) => line.cells(pair).map(cellName).join(" × ")));
      const [hold, them] = step.pairs.length === 1 ? ["The pair", "holds"] : ["The pairs", "each hold"];
      return `${hold} ${signs} ${them} one ${nouns[barred]}, whichever way round. That gives ${lineName(line)} its ${some(nouns, barred, line.half)}, so ${outcome}.`;
    }
    case "impossible combination": {
      const homes = listOf(line.cells(step.homes).map(cellName), "or");
      const home = count(step.homes) === 3 ? "one of them" : homes;
      return `${needsOne}. To stop three ${many(nouns, value)} together in ${span(line, step.trio)}, it must go in ${home}, so ${outcome}.`;
    }
    case "elimination":
    case "what if":
      return `${story(nouns, step, step.refutation)} So ${outcome}.`;
  }
}

export function stepFor(variant: Variant, deduction: Deduction): Step {
  const cells = deduction.line.cells(deduction.cells);
  const evidence = new Map(
    groundsOf(deduction).flatMap((part) => part.line.cells(part.cells).map((cell) => [cellName(cell), cell])),
  );
  for (const cell of cells) evidence.delete(cellName(cell));
  return {
    technique: deduction.technique,
    text: sentenceFor(variant.nouns, deduction),
    cells,
    evidence: [...evidence.values()],
    move: writeMove(variant, cells, deduction.value),
  };
}

export const guessStep = (variant: Variant, cell: Cell, value: Value): Step => ({
  technique: "guess",
  text: `No short argument settles a cell here, so this is a guess: ${one(variant.nouns, value)} at ${cellName(cell)} leads to a solution.`,
  cells: [cell],
  evidence: [],
  move: writeMove(variant, [cell], value),
});
