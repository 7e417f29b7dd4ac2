import { capitalised } from "../../../../messages/helpers.ts";
import type { Args, Translation } from "../../../../messages/message.ts";
import {
  anyOf,
  type Cells,
  cellList,
  counted,
  either,
  its,
  LINES,
  lineName,
  list,
  masculine,
  type Noun,
  numberWord,
  plural,
  span,
} from "../../../../messages/translations/pt-BR/grammar.ts";
import { cellName, type Line } from "../../../../shared/grid.ts";
import type * as english from "../en/reasoning.ts";
import { type CellSymbol, OTHER } from "../symbols.ts";
import { SYMBOLS } from "./boards.ts";

type Filled = Args<"binary.threeAlike">;
type BinaryLink = Args<"binary.whatIf">["chain"][number];
type BinaryContradiction = Args<"binary.whatIf">["contradiction"];
type Broken<Rule> = Extract<BinaryContradiction, { rule: Rule }>;
const other = (symbol: CellSymbol): Noun => SYMBOLS[OTHER[symbol]];
const signName = (same: boolean): string => (same ? "=" : "×");
const pairName = (pair: Cells): string => pair.map(cellName).join(" × ");

/** "o sol", "a lua". */
const the = ({ article, one }: Noun): string => `${article} ${one}`;

/** "três luas seguidas". */
const inARow = (noun: Noun, count = 3): string => `${counted(count, noun)} seguid${noun.article}s`;

/** "um sol em c2", or "sóis em c2 e d2". */
const symbolsAt = ({ cells, symbol }: Filled): string =>
  `${plural(cells.length, counted(1, SYMBOLS[symbol]), SYMBOLS[symbol].many)} em ${cellList(cells)}`;

/** "c2 é sol", or "c2 e d2 são sóis". */
const cellsAre = ({ cells, symbol }: Filled): string =>
  `${cellList(cells)} ${plural(cells.length, `é ${SYMBOLS[symbol].one}`, `são ${SYMBOLS[symbol].many}`)}`;

const together = ({ cells, symbol }: Filled): string =>
  `${inARow(SYMBOLS[symbol], cells.length)} ${span(cells)}`;

const needsOneOther = ({ line, symbol }: { line: Line; symbol: CellSymbol }): string =>
  `Na ${lineName(line)} só falta ${counted(1, other(symbol))}`;

const wouldCopy = (step: Args<"binary.distinctLines">): string =>
  `Se ficasse em ${anyOf(step.cells)}, a ${LINES[step.line.direction].one} seria uma cópia da ${lineName(step.twin)}, então ${cellsAre(step)}.`;

/** "em c2", "em c2 ou d2", or "no trecho de c2 a e2". */
const somewhereIn = (cells: Cells): string =>
  cells.length > 2 ? `no trecho ${span(cells)}` : `em ${anyOf(cells)}`;

function shortage({ line, symbol, count, trios, pairs }: Broken<"shortage">): string {
  const noun = SYMBOLS[symbol];
  const one = numberWord(1, noun);
  const inPairs = list(pairs.map((pair) => `${one} no par ${pairName(pair)}`));
  // A comma before the last "e" keeps it apart from an "ou" among the places.
  const inTrios = trios
    .map((blanks, at) => `${at > 0 && at === trios.length - 1 ? "e " : ""}${one} ${somewhereIn(blanks)}`)
    .join(", ");
  const purpose = `para evitar ${inARow(other(symbol))}`;
  const left = count === 0 ? `sem mais ${noun.many}` : `com só ${counted(count, noun)}`;
  const lack = `a ${lineName(line)} ${left} para colocar, quando ela precisa de ${numberWord(trios.length + pairs.length, noun)}`;
  if (pairs.length === 0) return `${lack} ${purpose}: ${inTrios}`;
  return trios.length === 0 ? `${lack}: ${inPairs}` : `${lack}: ${inPairs}, e ${inTrios} ${purpose}`;
}

function wrongTotals({ line, symbol, count, totals }: Broken<"totals">): string {
  const noun = SYMBOLS[symbol];
  const [least] = totals;
  if (least === undefined)
    return `a ${lineName(line)} impossível de preencher sem formar três iguais seguidos ou contrariar um sinal`;
  const reached =
    least > count
      ? `pelo menos ${counted(least, noun)}`
      : either(totals.map((total, at) => (at === totals.length - 1 ? counted : numberWord)(total, noun)));
  return `a ${lineName(line)} com ${reached} em vez de ${numberWord(count, noun)}, em qualquer preenchimento que respeite os sinais e evite três iguais seguidos`;
}

/** Completes "isso deixaria …". */
function outcome(end: BinaryContradiction): string {
  switch (end.rule) {
    case "three alike":
      return together(end);
    case "count": {
      const noun = SYMBOLS[end.symbol];
      return `${counted(end.cells.length, noun)} na ${lineName(end.line)}, ${numberWord(end.cells.length - end.count, noun)} a mais que o permitido`;
    }
    case "sign":
      return `${cellList(end.cells)} ${end.same ? "diferentes" : "iguais"}, apesar do sinal ${signName(end.same)}`;
    case "distinct lines":
      return `a ${lineName(end.line)} igual à ${lineName(end.twin)}`;
    case "copies":
      return `só ${counted(end.twins.length, masculine("jeito"))} de preencher ${cellList(end.blanks)}, o que faria da ${lineName(end.line)} uma cópia ${either(end.twins.map((twin) => `da ${lineName(twin)}`))}`;
    case "shortage":
      return shortage(end);
    case "totals":
      return wrongTotals(end);
  }
}

/** A link's reason in a few words, for the brackets of a chain. */
function briefly(link: BinaryLink): string {
  const others = other(link.symbol);
  const { article } = others;
  switch (link.reason) {
    case "three alike":
      return `para evitar ${inARow(others)}`;
    case "sign":
      return `pelo sinal ${signName(link.same)}`;
    case "count":
      return `a ${lineName(link.line)} já tem tod${article}s ${article}s ${others.many}`;
    case "distinct lines":
      return `para não repetir a ${lineName(link.twin)}`;
    case "impossible combination":
      return `${article} últim${article} ${others.one} tem que ficar ${somewhereIn(link.blanks)} para evitar ${inARow(SYMBOLS[link.symbol])}`;
    case "equal pair":
      return `casas ligadas por =, e mais ${counted(2, others)} ${link.avoids === "count" ? "passariam do limite" : `dariam três seguid${article}s`}`;
  }
}

const links = (chain: readonly BinaryLink[]): string =>
  chain.map((link) => `${symbolsAt(link)} (${briefly(link)})`).join(", depois ");

/** What to look for in a line. None names a cell or a symbol. */
const NUDGES: Readonly<Record<Args<"binary.nudge">["technique"], (line: string) => string>> = {
  sign: (line) => `Procure na ${line} um sinal com só um dos lados preenchido.`,
  pair: (line) => `Procure na ${line} dois símbolos iguais lado a lado. O que pode ficar junto deles?`,
  gap: (line) => `Procure na ${line} uma casa em branco entre dois símbolos iguais.`,
  count: (line) => `Conte cada símbolo na ${line}. Um deles já está completo.`,
  "equal pair": (line) =>
    `Na ${line}, duas casas em branco ligadas por = têm que ser iguais. Que símbolo não caberia ali duas vezes?`,
  "opposite pair": (line) =>
    `Duas casas em branco ligadas por × levam um símbolo de cada. Conte a ${line} pensando nisso.`,
  "impossible combination": (line) =>
    `Na ${line}, um dos símbolos só pode entrar mais uma vez. Onde ele tem que ficar para evitar três iguais seguidos?`,
  "framed pair": (line) =>
    `Um par com = e suas duas vizinhas têm dois de cada símbolo. Conte a ${line} pensando nisso.`,
  "last two": (line) => `Na ${line} só faltam dois de um símbolo. O par com = poderia ficar com ambos?`,
  "no double": (line) => `Na ${line}, o que dois iguais juntos fariam com o par ligado por =?`,
  elimination: (line) =>
    `Teste um símbolo em uma casa em branco da ${line} e veja se ainda dá para completá-la.`,
  "what if": (line) =>
    `Teste um símbolo em uma casa em branco da ${line} e acompanhe o que ele força nas outras fileiras, até quebrar uma regra.`,
  guess: (line) => `Nenhum raciocínio curto resolve uma casa aqui. Arrisque um palpite na ${line}.`,
  mistake: (line) => `Pelo menos uma das suas marcações na ${line} está errada.`,
};

export const reasoning: Translation<typeof english.reasoning> = {
  "binary.sign": ({ cells, symbol, evidence, same }) =>
    `Pelo sinal ${signName(same)}, ${cellList(cells)} é ${same ? "igual a" : "o oposto de"} ${cellList(evidence)}, que tem ${counted(1, same ? SYMBOLS[symbol] : other(symbol))}. Então ${cellsAre({ cells, symbol })}.`,
  "binary.pair": (step) => {
    const noun = other(step.symbol);
    return `${capitalised(noun.article)}s ${noun.many} em ${cellList(step.evidence)} não podem ter ${numberWord(1, noun)} terceir${noun.article} ao lado, então ${cellsAre(step)}.`;
  },
  "binary.gap": (step) => {
    const noun = other(step.symbol);
    return `${capitalised(counted(1, noun))} entre ${noun.article}s de ${cellList(step.evidence)} daria três seguid${noun.article}s, então ${cellsAre(step)}.`;
  },
  "binary.count": (step) =>
    `A ${lineName(step.line)} já tem ${its(step.count, other(step.symbol))}, então ${cellsAre(step)}.`,
  "binary.distinctLines": (step) => `${needsOneOther(step)}. ${wouldCopy(step)}`,
  "binary.distinctOddLines": (step) =>
    `Na ${lineName(step.line)} só cabe mais ${counted(1, other(step.symbol))}. ${wouldCopy(step)}`,
  "binary.equalPairCount": (step) =>
    `${needsOneOther(step)}, e o par com = acrescentaria ${numberWord(2, other(step.symbol))}, então ${cellsAre(step)}.`,
  "binary.equalPairThree": (step) =>
    `Se o par com = fosse de ${other(step.symbol).many}, daria três seguid${other(step.symbol).article}s com ${cellList(step.evidence)}, então ${cellsAre(step)}.`,
  "binary.oppositePair": (step) => {
    const pairs = list(step.pairs.map(pairName));
    const holder = plural(step.pairs.length, `O par ${pairs}`, `Cada um dos pares ${pairs}`);
    return `${holder} tem ${counted(1, other(step.symbol))}, seja qual for a ordem. Com isso, a ${lineName(step.line)} já tem ${its(step.count, other(step.symbol))}, então ${cellsAre(step)}.`;
  },
  "binary.impossibleCombination": (step) => {
    const where = step.blanks.length === 3 ? "uma dessas casas" : anyOf(step.blanks);
    return `${needsOneOther(step)}. Para evitar ${inARow(SYMBOLS[step.symbol])} ${span(step.trio)}, ${the(other(step.symbol))} que falta tem que ficar em ${where}, então ${cellsAre(step)}.`;
  },
  "binary.framedPair": (step) =>
    `O par com = em ${cellList(step.pair)} e suas duas vizinhas têm ${counted(2, other(step.symbol))}, seja qual for a ordem. Com isso, a ${lineName(step.line)} já tem ${its(step.count, other(step.symbol))}, então ${cellsAre(step)}.`,
  "binary.lastTwo": (step) =>
    `Na ${lineName(step.line)} só faltam ${counted(2, other(step.symbol))}. Se ficassem no par com =, haveria ${inARow(SYMBOLS[step.symbol])} ${span(step.trio)}, então ${cellsAre(step)}.`,
  "binary.noDouble": (step) =>
    `Com ${counted(1, other(step.symbol))} em ${cellList(step.cells)} haveria ${inARow(other(step.symbol), 2)}, e na ${lineName(step.line)} só faltaria ${counted(1, other(step.symbol))}. Aí ${cellList(step.flank)} e o par com = seriam ${inARow(SYMBOLS[step.symbol])}, então ${cellsAre(step)}.`,
  "binary.whatIf": (step) => {
    const trial = symbolsAt({ cells: step.cells, symbol: OTHER[step.symbol] });
    const leads = step.chain.length > 0 ? `forçaria ${links(step.chain)}, deixando` : "deixaria";
    return `Colocar ${trial} ${leads} ${outcome(step.contradiction)}. Logo, ${cellsAre(step)}.`;
  },
  "binary.guess": ({ cell, symbol }) =>
    `Nenhum raciocínio curto resolve uma casa aqui, então vai um palpite: ${symbolsAt({ cells: [cell], symbol })} leva a uma solução.`,

  "binary.nudge": ({ technique, line }) => NUDGES[technique](lineName(line)),
  "binary.nudgeCompare": ({ line, twin }) =>
    `Compare a ${lineName(line)} com a ${lineName(twin)}, que já está completa. Elas não podem ficar iguais.`,

  "binary.threeAlike": (fault) => `Há ${together(fault)}.`,
  "binary.tooMany": ({ line, cells, symbol, count }) =>
    `A ${lineName(line)} tem ${counted(cells.length, SYMBOLS[symbol])} (${cellList(cells)}), mas deveria ter ${numberWord(count, SYMBOLS[symbol])}.`,
  "binary.tooManyInOddLine": ({ line, cells, symbol, count }) =>
    `A ${lineName(line)} tem ${counted(cells.length, SYMBOLS[symbol])} (${cellList(cells)}), mas pode ter no máximo ${numberWord(count, SYMBOLS[symbol])}.`,
  "binary.signBroken": ({ cells, same }) =>
    `${cellList(cells)} estão ${same ? "diferentes, mas o sinal = pede que sejam iguais" : "iguais, mas o sinal × pede que sejam diferentes"}.`,
  "binary.copiedLine": ({ line, twin }) =>
    `A ${lineName(line)} é uma cópia da ${lineName(twin)}, e não pode haver duas ${LINES[line.direction].many} iguais.`,
  "binary.mistake": ({ cells, reason, more }) =>
    `${plural(cells.length, "A casa", "As casas")} ${cellList(cells)} ${plural(cells.length, "está errada", "estão erradas")}. ${reason}${more ? " Também há um erro em outro lugar." : ""}`,
  "binary.leadsTo": ({ cell, symbol, known, chain, contradiction }) => {
    const mark = `${the(SYMBOLS[symbol])} em ${cellName(cell)}`;
    const opening =
      known.length > 0 ? `O tabuleiro já força ${links(known)}. Com isso, ${mark}` : capitalised(mark);
    const leads = chain.length > 0 ? `força ${links(chain)}, deixando` : "deixa";
    return `${opening} ${leads} ${outcome(contradiction)}.`;
  },
  "binary.firstMistake": ({ cell, symbol, early }) =>
    `${capitalised(the(SYMBOLS[symbol]))} em ${cellName(cell)} está errad${SYMBOLS[symbol].article}${early ? ", e ainda era cedo para deduzir essa casa" : ""}.`,
  "binary.goBack": ({ step }) =>
    `Volte à última posição correta. Nela, dava para deduzir o seguinte. ${step}`,
  "binary.goBackToSee": "Volte à última posição correta, e eu mostro o próximo passo.",
  "binary.goBackAndGuess": "Volte à última posição correta e tente o outro símbolo ali.",
  "binary.cluesContradict": ({ contradiction }) => `Seguir as pistas deixa ${outcome(contradiction)}.`,
  "binary.everyWayFails": "Qualquer jeito de preencher as casas restantes acaba quebrando uma regra.",
};

export const techniques: Translation<typeof english.techniques> = {
  "technique.sign": "sinal",
  "technique.pair": "dupla",
  "technique.gap": "sanduíche",
  "technique.count": "contagem",
  "technique.distinct lines": "fileiras distintas",
  "technique.equal pair": "par igual",
  "technique.opposite pair": "par oposto",
  "technique.impossible combination": "combinação impossível",
  "technique.framed pair": "par emoldurado",
  "technique.last two": "os dois últimos",
  "technique.no double": "sem dupla",
  "technique.elimination": "eliminação",
};
