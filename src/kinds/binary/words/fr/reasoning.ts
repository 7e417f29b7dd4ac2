import { capitalised } from "../../../../messages/helpers.ts";
import type { Args, Translation } from "../../../../messages/message.ts";
import {
  anyOf,
  type Cells,
  cellList,
  counted,
  feminine,
  its,
  LINES,
  lineName,
  lineTitle,
  list,
  type Noun,
  numberWord,
  plural,
  span,
} from "../../../../messages/translations/fr/grammar.ts";
import { cellName, type Line } from "../../../../shared/grid.ts";
import type * as english from "../en/reasoning.ts";
import { type CellSymbol, OTHER } from "../symbols.ts";
import { e, SYMBOLS, the } from "./boards.ts";

const a = (noun: Noun): string => `un${e(noun)} ${noun.one}`;
const single = (noun: Noun): string => `un${e(noun)} seul${e(noun)} ${noun.one}`;

type Filled = { cells: Cells; symbol: CellSymbol };
type Link = Args<"binary.whatIf">["chain"][number];
type BinaryContradiction = Args<"binary.whatIf">["contradiction"];
const other = (symbol: CellSymbol): Noun => SYMBOLS[OTHER[symbol]];
const signName = (same: boolean): string => (same ? "=" : "×");
const pairName = (pair: Cells): string => pair.map(cellName).join(" × ");
const theCells = (cells: Cells): string =>
  `${plural(cells.length, "La case", "Les cases")} ${cellList(cells)}`;

/** "un soleil en c2", or "des soleils en c2 et d2". */
const symbolsAt = ({ cells, symbol }: Filled): string =>
  `${plural(cells.length, a(SYMBOLS[symbol]), `des ${SYMBOLS[symbol].many}`)} en ${cellList(cells)}`;

const therefore = (step: Filled): string => `Il faut donc ${symbolsAt(step)}.`;

const together = ({ cells, symbol }: Filled): string =>
  `${counted(cells.length, SYMBOLS[symbol])} à la suite ${span(cells)}`;

const needsOneOther = ({ line, symbol }: { line: Line; symbol: CellSymbol }): string =>
  `Il ne manque qu’${a(other(symbol))} dans ${lineName(line)}`;

const wouldCopy = (step: Args<"binary.distinctLines">): string =>
  `${other(step.symbol).isFeminine ? "La" : "Le"} placer en ${anyOf(step.cells)} rendrait cette ${LINES[step.line.direction]} identique à ${lineName(step.twin)}. ${therefore(step)}`;

const somewhereIn = (cells: Cells): string =>
  cells.length > 2 ? `quelque part ${span(cells)}` : `en ${anyOf(cells)}`;

function shortage({
  line,
  symbol,
  count,
  trios,
  pairs,
}: Extract<BinaryContradiction, { rule: "shortage" }>): string {
  const noun = SYMBOLS[symbol];
  const one = `un${e(noun)}`;
  const inPairs = list(pairs.map((pair) => `${one} dans la paire ${pairName(pair)}`));
  // A comma before the last "et" keeps it apart from an "ou" among the places.
  const inTrios = trios
    .map((blanks, at) => `${at > 0 && at === trios.length - 1 ? "et " : ""}${one} ${somewhereIn(blanks)}`)
    .join(", ");
  const purpose = `pour éviter trois ${other(symbol).many} à la suite`;
  const left = count === 0 ? `plus aucun${e(noun)} ${noun.one}` : `seulement ${counted(count, noun)}`;
  const lack = `${left} à placer dans ${lineName(line)}, alors qu’il en faut ${numberWord(trios.length + pairs.length, noun.isFeminine)}`;
  if (pairs.length === 0) return `${lack} ${purpose}\u00a0: ${inTrios}`;
  return trios.length === 0
    ? `${lack}\u00a0: ${inPairs}`
    : `${lack}\u00a0: ${inPairs}, et ${inTrios} ${purpose}`;
}

function wrongTotals({
  line,
  symbol,
  count,
  totals,
}: Extract<BinaryContradiction, { rule: "totals" }>): string {
  const [least] = totals;
  if (least === undefined)
    return `${lineName(line)} impossible à remplir sans aligner trois symboles identiques ni enfreindre un signe`;
  const noun = SYMBOLS[symbol];
  const word = (total: number) => numberWord(total, noun.isFeminine);
  const reached =
    least > count
      ? `au moins ${counted(least, noun)}`
      : `${list(totals.map(word), "ou")} ${plural(Math.max(...totals), noun.one, noun.many)}`;
  const instead = count === 1 ? `d’${word(count)}` : `de ${word(count)}`;
  return `${reached} au lieu ${instead} dans ${lineName(line)}, quelle que soit la façon de la remplir en respectant ses signes et sans aligner trois symboles identiques`;
}

/** Completes "on aurait …". */
function outcome(end: BinaryContradiction): string {
  switch (end.rule) {
    case "three alike":
      return together(end);
    case "count":
      return `${counted(end.cells.length, SYMBOLS[end.symbol])} dans ${lineName(end.line)}, soit ${numberWord(end.cells.length - end.count, SYMBOLS[end.symbol].isFeminine)} de trop`;
    case "sign":
      return `${end.same ? "deux symboles différents" : "le même symbole"} en ${cellList(end.cells)}, malgré le signe ${signName(end.same)}`;
    case "distinct lines":
      return `${lineName(end.line)} identique à ${lineName(end.twin)}`;
    case "copies":
      return `seulement ${counted(end.twins.length, feminine("façon"))} de remplir ${cellList(end.blanks)}, qui ${plural(end.twins.length, "ferait", "feraient")} de ${lineName(end.line)} une copie ${list(
        end.twins.map((twin) => `de ${lineName(twin)}`),
        "ou",
      )}`;
    case "shortage":
      return shortage(end);
    case "totals":
      return wrongTotals(end);
  }
}

/** A link's reason in a few words, for the brackets of a chain. */
function briefly(link: Link): string {
  const noun = other(link.symbol);
  switch (link.reason) {
    case "three alike":
      return `pour éviter trois ${noun.many} à la suite`;
    case "sign":
      return `d’après le signe ${signName(link.same)}`;
    case "count":
      return `${lineName(link.line)} a ${noun.isFeminine ? "toutes" : "tous"} ses ${noun.many}`;
    case "distinct lines":
      return `pour ne pas copier ${lineName(link.twin)}`;
    case "impossible combination":
      return `${noun.isFeminine ? "la dernière" : "le dernier"} ${noun.one} doit aller ${somewhereIn(link.blanks)} pour éviter trois ${SYMBOLS[link.symbol].many} à la suite`;
    case "equal pair":
      return `cases reliées par =, où deux ${noun.many} de plus ${link.avoids === "count" ? "dépasseraient le compte" : "en feraient trois à la suite"}`;
  }
}

const links = (chain: readonly Link[]): string =>
  chain.map((link) => `${symbolsAt(link)} (${briefly(link)})`).join(", puis ");

const NUDGES: Readonly<Record<Args<"binary.nudge">["technique"], (line: string) => string>> = {
  sign: (line) => `Cherchez dans ${line} un signe dont un seul côté est rempli.`,
  pair: (line) =>
    `Cherchez dans ${line} deux symboles identiques côte à côte. Que peut-on placer à côté\u00a0?`,
  gap: (line) => `Cherchez dans ${line} une case vide entre deux symboles identiques.`,
  count: (line) => `Comptez chaque symbole dans ${line}. L’un des deux est au complet.`,
  "equal pair": (line) =>
    `Dans ${line}, deux cases vides reliées par = doivent être identiques. Quel symbole ne peut pas y aller deux fois\u00a0?`,
  "opposite pair": (line) =>
    `Deux cases vides reliées par × contiennent un symbole de chaque sorte. Avec cela en tête, faites le compte de ${line}.`,
  "impossible combination": (line) =>
    `Dans ${line}, l’un des symboles n’est plus à placer qu’une fois. Où doit-il aller pour éviter trois symboles identiques à la suite\u00a0?`,
  "framed pair": (line) =>
    `Une paire = et ses deux voisines contiennent deux fois chaque symbole. Avec cela en tête, faites le compte de ${line}.`,
  "last two": (line) =>
    `Dans ${line}, l’un des symboles n’est plus à placer que deux fois. La paire = peut-elle prendre les deux\u00a0?`,
  "no double": (line) =>
    `Dans ${line}, si deux symboles identiques se suivaient, que deviendrait la paire =\u00a0?`,
  elimination: (line) =>
    `Essayez un symbole dans une case vide de ${line}, et voyez si vous pouvez encore la compléter.`,
  "what if": (line) =>
    `Essayez un symbole dans une case vide de ${line}, et suivez ce qu’il impose ailleurs jusqu’à enfreindre une règle.`,
  guess: (line) => `Aucune déduction simple ne permet d’avancer. Tentez un pari dans ${line}.`,
  mistake: (line) => `Au moins un de vos symboles dans ${line} est faux.`,
};

export const reasoning: Translation<typeof english.reasoning> = {
  "binary.sign": ({ cells, symbol, evidence, same }) =>
    `La case ${cellList(evidence)} contient ${a(same ? SYMBOLS[symbol] : other(symbol))}, et le signe ${signName(same)} impose ${same ? "le même symbole" : "le symbole opposé"} en ${cellList(cells)}\u00a0: c’est donc ${a(SYMBOLS[symbol])}.`,
  "binary.pair": (step) =>
    `Les ${other(step.symbol).many} en ${cellList(step.evidence)} se suivent déjà, et on ne peut pas en aligner trois. ${therefore(step)}`,
  "binary.gap": (step) =>
    `${capitalised(a(other(step.symbol)))} entre ${other(step.symbol).isFeminine ? "celles" : "ceux"} de ${cellList(step.evidence)} en ferait trois à la suite. ${therefore(step)}`,
  "binary.count": (step) =>
    `${lineTitle(step.line)} a déjà ${its(step.count, other(step.symbol))}. ${therefore(step)}`,
  "binary.distinctLines": (step) => `${needsOneOther(step)}. ${wouldCopy(step)}`,
  "binary.distinctOddLines": (step) =>
    `${lineTitle(step.line)} ne peut plus recevoir qu’${single(other(step.symbol))}. ${wouldCopy(step)}`,
  "binary.equalPairCount": (step) =>
    `${needsOneOther(step)}, et la paire reliée par = en ajouterait deux. ${therefore(step)}`,
  "binary.equalPairThree": (step) =>
    `Deux ${other(step.symbol).many} dans la paire reliée par = en feraient trois à la suite avec ${cellList(step.evidence)}. ${therefore(step)}`,
  "binary.oppositePair": (step) => {
    const pairs = list(step.pairs.map(pairName));
    const hold = plural(
      step.pairs.length,
      `La paire ${pairs} contient`,
      `Les paires ${pairs} contiennent chacune`,
    );
    return `${hold} ${a(other(step.symbol))}, dans un sens ou dans l’autre. ${lineTitle(step.line)} a ainsi ${its(step.count, other(step.symbol))}. ${therefore(step)}`;
  },
  "binary.impossibleCombination": (step) => {
    const where = step.blanks.length === 3 ? "dans l’une de ces cases" : `en ${anyOf(step.blanks)}`;
    return `${needsOneOther(step)}. Pour éviter trois ${SYMBOLS[step.symbol].many} à la suite ${span(step.trio)}, ${other(step.symbol).isFeminine ? "elle" : "il"} doit aller ${where}. ${therefore(step)}`;
  },
  "binary.framedPair": (step) =>
    `La paire = en ${cellList(step.pair)} et ses deux voisines contiennent ${counted(2, other(step.symbol))}, dans un sens ou dans l’autre. Ainsi ${lineName(step.line)} a ${its(step.count, other(step.symbol))}. ${therefore(step)}`,
  "binary.lastTwo": (step) =>
    `Il ne manque que ${counted(2, other(step.symbol))} dans ${lineName(step.line)}. Si la paire = les prenait, il y aurait trois ${SYMBOLS[step.symbol].many} à la suite ${span(step.trio)}. ${therefore(step)}`,
  "binary.noDouble": (step) =>
    `Avec ${a(other(step.symbol))} en ${cellList(step.cells)}, il y en aurait deux à la suite, et il ne manquerait plus qu’${single(other(step.symbol))} dans ${lineName(step.line)}. Alors ${cellList(step.flank)} et la paire = feraient trois ${SYMBOLS[step.symbol].many}. ${therefore(step)}`,
  "binary.whatIf": (step) => {
    const trial = symbolsAt({ cells: step.cells, symbol: OTHER[step.symbol] });
    const leads = step.chain.length > 0 ? `il faudrait ${links(step.chain)}. On aurait alors` : "on aurait";
    return `Avec ${trial}, ${leads} ${outcome(step.contradiction)}. ${therefore(step)}`;
  },
  "binary.guess": ({ cell, symbol }) =>
    `Aucune déduction simple ne permet d’avancer. Voici donc un pari\u00a0: ${a(SYMBOLS[symbol])} en ${cellName(cell)} mène à une solution.`,
  "binary.nudge": ({ technique, line }) => NUDGES[technique](lineName(line)),
  "binary.nudgeCompare": ({ line, twin }) =>
    `Comparez ${lineName(line)} à ${lineName(twin)}, qui est complète. Elles doivent rester différentes.`,
  "binary.threeAlike": (fault) => `Il y a ${together(fault)}.`,
  "binary.tooMany": ({ line, cells, symbol, count }) =>
    `${lineTitle(line)} contient ${counted(cells.length, SYMBOLS[symbol])} (${cellList(cells)}), alors qu’il en faut ${numberWord(count, SYMBOLS[symbol].isFeminine)}.`,
  "binary.tooManyInOddLine": ({ line, cells, symbol, count }) =>
    `${lineTitle(line)} contient ${counted(cells.length, SYMBOLS[symbol])} (${cellList(cells)}), alors qu’il en faut ${numberWord(count, SYMBOLS[symbol].isFeminine)} au plus.`,
  "binary.signBroken": ({ cells, same }) =>
    `${theCells(cells)} sont ${same ? "différentes, alors que le signe = les veut identiques" : "identiques, alors que le signe × les veut différentes"}.`,
  "binary.copiedLine": ({ line, twin }) =>
    `${lineTitle(line)} est une copie de ${lineName(twin)}, or deux ${LINES[line.direction]}s ne peuvent pas être identiques.`,
  "binary.mistake": ({ cells, reason, more }) =>
    `${theCells(cells)} ${plural(cells.length, "est fausse", "sont fausses")}. ${reason}${more ? " Il y a aussi une erreur ailleurs." : ""}`,
  "binary.leadsTo": ({ cell, symbol, known, chain, contradiction }) => {
    const opening = known.length > 0 ? `La grille impose déjà ${links(known)}. Dès lors, avec` : "Avec";
    const leads = chain.length > 0 ? `il faut ${links(chain)}. On a alors` : "on a";
    return `${opening} ${the(SYMBOLS[symbol])} en ${cellName(cell)}, ${leads} ${outcome(contradiction)}.`;
  },
  "binary.firstMistake": ({ cell, symbol, early }) =>
    `${capitalised(the(SYMBOLS[symbol]))} en ${cellName(cell)} est une erreur${early ? ", et il était trop tôt pour déduire cette case" : ""}.`,
  "binary.goBack": ({ step }) =>
    `Revenez à la dernière position correcte. Voici ce que vous pouviez y voir. ${step}`,
  "binary.goBackToSee": "Revenez à la dernière position correcte, et je vous y montrerai l’étape suivante.",
  "binary.goBackAndGuess":
    "Revenez à la dernière position correcte, et essayez l’autre symbole dans cette case.",
  "binary.cluesContradict": ({ contradiction }) =>
    `La grille de départ conduit à avoir ${outcome(contradiction)}.`,
  "binary.everyWayFails":
    "Toutes les façons de remplir les cases restantes finissent par enfreindre une règle.",
};

export const techniques: Translation<typeof english.techniques> = {
  "technique.sign": "signe",
  "technique.pair": "paire",
  "technique.gap": "sandwich",
  "technique.count": "décompte",
  "technique.distinct lines": "rangées distinctes",
  "technique.equal pair": "paire identique",
  "technique.opposite pair": "paire opposée",
  "technique.impossible combination": "combinaison impossible",
  "technique.framed pair": "paire encadrée",
  "technique.last two": "les deux derniers",
  "technique.no double": "pas de doublon",
  "technique.elimination": "élimination",
};
