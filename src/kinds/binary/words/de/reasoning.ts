import { capitalised } from "../../../../messages/helpers.ts";
import type { Args, Translation } from "../../../../messages/message.ts";
import {
  anyOf,
  type Cells,
  cellList,
  counted,
  LINES,
  lineName,
  list,
  numberWord,
  plural,
  span,
} from "../../../../messages/translations/de/grammar.ts";
import { cellName, type Line } from "../../../../shared/grid.ts";
import type * as english from "../en/reasoning.ts";
import type { CellSymbol } from "../symbols.ts";
import { ACCUSATIVE, aSymbol, type Case, NOMINATIVE, SYMBOLS } from "./boards.ts";

const many = (symbol: CellSymbol): string => SYMBOLS[symbol].many;

type Filled = { cells: Cells; symbol: CellSymbol };
type Link = Args<"binary.whatIf">["chain"][number];
type Ending = Args<"binary.whatIf">["contradiction"];

const other = (symbol: CellSymbol): CellSymbol => SYMBOLS[symbol].other;
const theSymbol = (symbol: CellSymbol): string => `${SYMBOLS[symbol].the} ${SYMBOLS[symbol].one}`;
const symbolCount = (count: number, symbol: CellSymbol, form: Case = NOMINATIVE): string =>
  counted(count, aSymbol(symbol, form), many(symbol));
const signName = (same: boolean): string => (same ? "=" : "×");
const pairName = (pair: Cells): string => pair.map(cellName).join(" × ");

/** "ein Mond auf c2", or "Monde auf c2 und d2". */
const symbolsAt = ({ cells, symbol }: Filled, form: Case = NOMINATIVE): string =>
  `${plural(cells.length, aSymbol(symbol, form), many(symbol))} auf ${cellList(cells)}`;

/** "Also gehört ein Mond auf c2." */
const conclusion = (step: Filled): string =>
  `Also ${plural(step.cells.length, "gehört", "gehören")} ${symbolsAt(step)}.`;

const needsOneOther = ({ line, symbol }: { line: Line; symbol: CellSymbol }): string =>
  `${lineName(line)} braucht nur noch ${aSymbol(other(symbol), ACCUSATIVE)}`;

/** "ihre drei Sonnen", or "ihren einzigen Mond". */
function itsSymbols(count: number, symbol: CellSymbol): string {
  if (count !== 1) return `ihre ${symbolCount(count, symbol)}`;
  return symbol === "moon" ? "ihren einzigen Mond" : `ihre einzige ${SYMBOLS[symbol].one}`;
}

const wouldCopy = (step: Filled & { line: Line; twin: Line }): string =>
  `Stünde ${SYMBOLS[other(step.symbol)].it} auf ${cellList(step.cells)}, wäre die ${LINES[step.line.direction]} eine Kopie von ${lineName(step.twin)}. ${conclusion(step)}`;

const somewhereIn = (cells: Cells): string =>
  cells.length > 2 ? `im Abschnitt ${span(cells)}` : `auf ${anyOf(cells)}`;

function shortage({ line, symbol, count, trios, pairs }: Extract<Ending, { rule: "shortage" }>): string {
  const one = SYMBOLS[symbol].a[ACCUSATIVE];
  const inPairs = list(pairs.map((pair) => `${one} im Paar ${pairName(pair)}`));
  const inTrios = list(trios.map((blanks) => `${one} ${somewhereIn(blanks)}`));
  const purpose = `damit nicht drei ${many(other(symbol))} aufeinanderfolgen`;
  const left =
    count === 0 ? `keine ${many(symbol)} mehr` : `nur noch ${symbolCount(count, symbol, ACCUSATIVE)}`;
  const needed = trios.length + pairs.length;
  const lack = `hat ${lineName(line)} ${left} übrig, braucht aber ${needed === 1 ? one : numberWord(needed)}`;
  if (pairs.length === 0) return `${lack}, ${purpose}: ${inTrios}`;
  return trios.length === 0 ? `${lack}: ${inPairs}` : `${lack}: ${inPairs} sowie ${inTrios}, ${purpose}`;
}

function wrongTotals({ line, symbol, count, totals }: Extract<Ending, { rule: "totals" }>): string {
  const [least] = totals;
  if (least === undefined)
    return `lässt sich ${lineName(line)} nicht mehr füllen, ohne dass drei gleiche aufeinanderfolgen oder ein Zeichen verletzt wird`;
  const shown = least > count ? [least] : totals;
  const numbers = shown.map((total) => (total === 1 ? SYMBOLS[symbol].a[ACCUSATIVE] : numberWord(total)));
  const noun = shown.at(-1) === 1 ? SYMBOLS[symbol].one : many(symbol);
  return `kommt ${lineName(line)} auf ${least > count ? "mindestens " : ""}${list(numbers, "oder")} ${noun} statt auf ${numberWord(count)}, wie man sie auch füllt, solange ihre Zeichen stimmen und nie drei gleiche aufeinanderfolgen`;
}

const together = ({ cells, symbol }: Filled): string =>
  `stehen von ${span(cells)} ${symbolCount(cells.length, symbol)} in Folge`;

/** Completes "Dann …", so its verb comes first. */
function outcome(end: Ending): string {
  switch (end.rule) {
    case "three alike":
      return together(end);
    case "count": {
      const surplus = end.cells.length - end.count;
      return `hat ${lineName(end.line)} ${symbolCount(end.cells.length, end.symbol, ACCUSATIVE)}, ${surplus === 1 ? SYMBOLS[end.symbol].a[ACCUSATIVE] : numberWord(surplus)} zu viel`;
    }
    case "sign":
      return `sind ${cellList(end.cells)} ${end.same ? "verschieden" : "gleich"}, obwohl ein ${signName(end.same)} zwischen ihnen steht`;
    case "distinct lines":
      return `ist ${lineName(end.line)} eine Kopie von ${lineName(end.twin)}`;
    case "copies":
      return `gibt es für ${cellList(end.blanks)} nur ${counted(end.twins.length, "eine Möglichkeit", "Möglichkeiten")}, und damit wäre ${lineName(end.line)} eine Kopie von ${list(end.twins.map(lineName), "oder")}`;
    case "shortage":
      return shortage(end);
    case "totals":
      return wrongTotals(end);
  }
}

/** A link's reason in a few words, for the brackets of a chain. */
function briefly(link: Link): string {
  const opposite = SYMBOLS[other(link.symbol)];
  switch (link.reason) {
    case "three alike":
      return `sonst drei ${opposite.many} in Folge`;
    case "sign":
      return `wegen des ${signName(link.same)}`;
    case "count":
      return `${lineName(link.line)} hat schon alle ${opposite.many}`;
    case "distinct lines":
      return `sonst eine Kopie von ${lineName(link.twin)}`;
    case "impossible combination":
      return `${opposite.the} letzte ${opposite.one} muss ${somewhereIn(link.blanks)} drei ${many(link.symbol)} in Folge verhindern`;
    case "equal pair":
      return `durch = verbunden, und zwei weitere ${opposite.many} ${link.avoids === "count" ? "wären zu viel" : "ergäben drei in Folge"}`;
  }
}

/** The object of "erzwingt". */
const links = (chain: readonly Link[]): string =>
  chain.map((link) => `${symbolsAt(link, ACCUSATIVE)} (${briefly(link)})`).join(", danach ");

const NUDGES: Readonly<Record<Args<"binary.nudge">["technique"], (line: string) => string>> = {
  sign: (line) => `Such in ${line} ein Zeichen, bei dem erst eine Seite ausgefüllt ist.`,
  pair: (line) => `Such in ${line} zwei gleiche Symbole in Folge. Was darf daneben stehen?`,
  gap: (line) => `Such in ${line} ein freies Feld zwischen zwei gleichen Symbolen.`,
  count: (line) => `Zähl beide Symbole in ${line}. Eines davon ist schon vollzählig.`,
  "equal pair": (line) =>
    `Zwei freie Felder in ${line} sind durch = verbunden, also gleich. Welches Symbol passt dort nicht zweimal hin?`,
  "opposite pair": (line) =>
    `Zwei freie Felder mit × dazwischen enthalten jedes Symbol einmal. Zähl ${line} mit diesem Wissen durch.`,
  "impossible combination": (line) =>
    `In ${line} fehlt ein Symbol nur noch einmal. Wo muss es hin, damit nicht drei gleiche aufeinanderfolgen?`,
  "framed pair": (line) =>
    `Ein =-Paar und seine beiden Nachbarn enthalten jedes Symbol zweimal. Zähl ${line} damit durch.`,
  "last two": (line) => `In ${line} fehlt ein Symbol nur noch zweimal. Könnte das =-Paar beide nehmen?`,
  "no double": (line) => `Was würden in ${line} zwei gleiche nebeneinander für das =-Paar bedeuten?`,
  elimination: (line) =>
    `Setz probeweise ein Symbol auf ein freies Feld in ${line}. Lässt sich die Reihe dann noch füllen?`,
  "what if": (line) =>
    `Setz probeweise ein Symbol auf ein freies Feld in ${line} und verfolge, was es in anderen Reihen erzwingt, bis eine Regel verletzt wird.`,
  guess: (line) =>
    `Hier lässt sich kein Feld mit einer kurzen Überlegung klären. Versuch in ${line} zu raten.`,
  mistake: (line) => `Mindestens einer deiner Einträge in ${line} ist falsch.`,
};

export const reasoning: Translation<typeof english.reasoning> = {
  "binary.sign": (step) => {
    const known = step.same ? step.symbol : other(step.symbol);
    return `Auf ${cellList(step.evidence)} steht ${aSymbol(known)}, und das ${signName(step.same)} verlangt ${step.same ? "das gleiche" : "das andere"} Symbol. ${conclusion(step)}`;
  },
  "binary.pair": (step) =>
    `Auf ${cellList(step.evidence)} stehen schon zwei ${many(other(step.symbol))} in Folge, und drei dürfen es nicht werden. ${conclusion(step)}`,
  "binary.gap": (step) =>
    `${capitalised(aSymbol(other(step.symbol)))} zwischen ${cellList(step.evidence)} ergäbe drei ${many(other(step.symbol))} in Folge. ${conclusion(step)}`,
  "binary.count": (step) =>
    `${lineName(step.line)} hat schon ${itsSymbols(step.count, other(step.symbol))}. ${conclusion(step)}`,
  "binary.distinctLines": (step) => `${needsOneOther(step)}. ${wouldCopy(step)}`,
  "binary.distinctOddLines": (step) =>
    `In ${lineName(step.line)} passt nur noch ${aSymbol(other(step.symbol))}. ${wouldCopy(step)}`,
  "binary.equalPairCount": (step) =>
    `${needsOneOther(step)}, das Paar mit dem = brächte aber gleich zwei. ${conclusion(step)}`,
  "binary.equalPairThree": (step) =>
    `Zwei ${many(other(step.symbol))} im Paar mit dem = ergäben zusammen mit ${cellList(step.evidence)} drei in Folge. ${conclusion(step)}`,
  "binary.oppositePair": (step) => {
    const pairs = list(step.pairs.map(pairName));
    const hold = plural(
      step.pairs.length,
      `Das Paar ${pairs} enthält so oder so`,
      `Die Paare ${pairs} enthalten so oder so je`,
    );
    return `${hold} ${aSymbol(other(step.symbol), ACCUSATIVE)}. Damit hat ${lineName(step.line)} ${itsSymbols(step.count, other(step.symbol))}. ${conclusion(step)}`;
  },
  "binary.impossibleCombination": (step) => {
    const where = step.blanks.length === 3 ? "eines dieser Felder" : anyOf(step.blanks);
    return `${needsOneOther(step)}. Damit von ${span(step.trio)} nicht drei ${many(step.symbol)} aufeinanderfolgen, muss ${SYMBOLS[other(step.symbol)].it} auf ${where}. ${conclusion(step)}`;
  },
  "binary.framedPair": (step) =>
    `Das =-Paar auf ${cellList(step.pair)} und seine beiden Nachbarn enthalten so oder so zwei ${many(other(step.symbol))}. Damit hat ${lineName(step.line)} ${itsSymbols(step.count, other(step.symbol))}. ${conclusion(step)}`,
  "binary.lastTwo": (step) =>
    `${lineName(step.line)} braucht nur noch zwei ${many(other(step.symbol))}. Nähme das =-Paar beide, stünden von ${span(step.trio)} drei ${many(step.symbol)}. ${conclusion(step)}`,
  "binary.noDouble": (step) =>
    `Mit ${cellList(step.cells)} stünden zwei ${many(other(step.symbol))} nebeneinander, und ${lineName(step.line)} bräuchte nur noch ${aSymbol(other(step.symbol), ACCUSATIVE)}. Dann wären ${cellList(step.flank)} und das =-Paar drei ${many(step.symbol)}. ${conclusion(step)}`,
  "binary.whatIf": (step) => {
    const trial = plural(
      step.cells.length,
      `steht ${aSymbol(other(step.symbol))}`,
      `stehen ${many(other(step.symbol))}`,
    );
    const leads = step.chain.length > 0 ? `Das erzwingt ${links(step.chain)}. Doch dann` : "Dann";
    return `Angenommen, auf ${cellList(step.cells)} ${trial}. ${leads} ${outcome(step.contradiction)}. ${conclusion(step)}`;
  },
  "binary.guess": ({ cell, symbol }) =>
    `Hier lässt sich kein Feld mit einer kurzen Überlegung klären, also wird geraten: ${capitalised(aSymbol(symbol))} auf ${cellName(cell)} führt zu einer Lösung.`,
  "binary.nudge": ({ technique, line }) => NUDGES[technique](lineName(line)),
  "binary.nudgeCompare": ({ line, twin }) =>
    `Vergleiche ${lineName(line)} mit der fertigen ${lineName(twin)}. Die beiden dürfen am Ende nicht gleich sein.`,
  "binary.threeAlike": (fault) => `Es ${together(fault)}.`,
  "binary.tooMany": ({ line, cells, symbol, count }) =>
    `${lineName(line)} hat ${symbolCount(cells.length, symbol, ACCUSATIVE)} (${cellList(cells)}), darf aber nur ${count === 1 ? SYMBOLS[symbol].a[ACCUSATIVE] : numberWord(count)} haben.`,
  "binary.tooManyInOddLine": ({ line, cells, symbol, count }) =>
    `${lineName(line)} hat ${symbolCount(cells.length, symbol, ACCUSATIVE)} (${cellList(cells)}), darf aber höchstens ${count === 1 ? SYMBOLS[symbol].a[ACCUSATIVE] : numberWord(count)} haben.`,
  "binary.signBroken": ({ cells, same }) =>
    `${cellList(cells)} sind ${same ? "verschieden, müssen wegen des = aber gleich" : "gleich, müssen wegen des × aber verschieden"} sein.`,
  "binary.copiedLine": ({ line, twin }) =>
    `${lineName(line)} ist eine Kopie von ${lineName(twin)}, aber keine zwei ${LINES[line.direction]}n dürfen gleich sein.`,
  "binary.mistake": ({ cells, reason, more }) =>
    `${cellList(cells)} ${plural(cells.length, "ist", "sind")} falsch. ${reason}${more ? " Auch an anderer Stelle steckt noch ein Fehler." : ""}`,
  "binary.leadsTo": ({ cell, symbol, known, chain, contradiction }) => {
    const opening = known.length > 0 ? `Der Spielstand erzwingt bereits ${links(known)}. ` : "";
    const leads =
      chain.length > 0
        ? `${capitalised(theSymbol(symbol))} auf ${cellName(cell)} erzwingt ${links(chain)}. Doch dann`
        : `Mit ${SYMBOLS[symbol].withThe} ${SYMBOLS[symbol].one} auf ${cellName(cell)}`;
    return `${opening}${leads} ${outcome(contradiction)}.`;
  },
  "binary.firstMistake": ({ cell, symbol, early }) =>
    `${capitalised(theSymbol(symbol))} auf ${cellName(cell)} ist falsch${early ? ", und das Feld ließ sich noch gar nicht herleiten" : ""}.`,
  "binary.goBack": ({ step }) =>
    `Geh zurück zum letzten richtigen Spielstand. Dort kommst du so weiter: ${step}`,
  "binary.goBackToSee":
    "Geh zurück zum letzten richtigen Spielstand, dann zeige ich dir dort den nächsten Schritt.",
  "binary.goBackAndGuess": "Geh zurück zum letzten richtigen Spielstand und probier dort das andere Symbol.",
  "binary.cluesContradict": ({ contradiction }) => `Folgt man den Vorgaben, ${outcome(contradiction)}.`,
  "binary.everyWayFails": "Wie man die übrigen Felder auch füllt, am Ende wird immer eine Regel verletzt.",
};

export const techniques: Translation<typeof english.techniques> = {
  "technique.sign": "Zeichen",
  "technique.pair": "Paar",
  "technique.gap": "Lücke",
  "technique.count": "Abzählen",
  "technique.distinct lines": "Reihenvergleich",
  "technique.equal pair": "Gleiches Paar",
  "technique.opposite pair": "Ungleiches Paar",
  "technique.impossible combination": "Unmögliche Kombination",
  "technique.framed pair": "Gerahmtes Paar",
  "technique.last two": "Die letzten zwei",
  "technique.no double": "Kein Doppel",
  "technique.elimination": "Ausschluss",
};
