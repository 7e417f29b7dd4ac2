import { capitalised } from "../../../../messages/helpers.ts";
import type { Args, Translation } from "../../../../messages/message.ts";
import {
  a,
  anyOf,
  type Cells,
  cellList,
  counted,
  ending,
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
  the,
  theMany,
} from "../../../../messages/translations/es/grammar.ts";
import { cellName, type Line } from "../../../../shared/grid.ts";
import type * as english from "../en/reasoning.ts";
import { type CellSymbol, OTHER } from "../symbols.ts";
import { SYMBOLS } from "./boards.ts";

/** "de" before a phrase, where "de el" is "del". */
const of = (phrase: string): string => `de ${phrase}`.replace(/^de el /, "del ");

type Filled = { cells: Cells; symbol: CellSymbol };
type Link = Args<"binary.whatIf">["chain"][number];
type BinaryContradiction = Args<"binary.whatIf">["contradiction"];
const other = (symbol: CellSymbol): Noun => SYMBOLS[OTHER[symbol]];
const signName = (same: boolean): string => (same ? "=" : "×");
const pairName = (pair: Cells): string => pair.map(cellName).join(" × ");

const some = ({ cells, symbol }: Filled): string =>
  plural(cells.length, a(SYMBOLS[symbol]), SYMBOLS[symbol].many);

/** "un sol en c2", or "soles en c2 y d2". */
const symbolsAt = (filled: Filled): string => `${some(filled)} en ${cellList(filled.cells)}`;

/** "en c2 va un sol", or "en c2 y d2 van soles". */
const goesIn = (filled: Filled): string =>
  `en ${cellList(filled.cells)} ${plural(filled.cells.length, "va", "van")} ${some(filled)}`;

/** "tres lunas seguidas". */
const inARow = (noun: Noun, count = 3): string => `${counted(count, noun)} seguid${ending(noun)}s`;

const together = ({ cells, symbol }: Filled): string =>
  `${inARow(SYMBOLS[symbol], cells.length)} ${span(cells)}`;

const needsOneOther = ({ line, symbol }: { line: Line; symbol: CellSymbol }): string =>
  `A ${lineName(line)} solo le falta ${a(other(symbol))}`;

const wouldCopy = (step: Filled & { line: Line; twin: Line }): string =>
  `Si fuera en ${anyOf(step.cells)}, la ${LINES[step.line.direction].one} quedaría igual que ${lineName(step.twin)}, así que ${goesIn(step)}.`;

/** "en c2", "en c2 o d2", or "en alguna casilla de c2 a e2". */
const somewhereIn = (cells: Cells): string =>
  cells.length > 2 ? `en alguna casilla ${span(cells)}` : `en ${anyOf(cells)}`;

function shortage({ line, symbol, count, trios, pairs }: BinaryContradiction & { rule: "shortage" }): string {
  const noun = SYMBOLS[symbol];
  const one = numberWord(1, noun);
  const inPairs = list(pairs.map((pair) => `${one} en la pareja ${pairName(pair)}`));
  // A comma before the last "y" keeps it apart from an "o" among the places.
  const inTrios = trios
    .map((blanks, at) => `${at > 0 && at === trios.length - 1 ? "y " : ""}${one} ${somewhereIn(blanks)}`)
    .join(", ");
  const purpose = `para evitar ${inARow(other(symbol))}`;
  const left = count === 0 ? `sin más ${noun.many}` : `con solo ${counted(count, noun)}`;
  const lack = `${lineName(line)} ${left} por colocar, cuando necesita ${numberWord(trios.length + pairs.length, noun)}`;
  if (pairs.length === 0) return `${lack} ${purpose}: ${inTrios}`;
  return trios.length === 0 ? `${lack}: ${inPairs}` : `${lack}: ${inPairs}, y ${inTrios} ${purpose}`;
}

function wrongTotals({ line, symbol, count, totals }: BinaryContradiction & { rule: "totals" }): string {
  const noun = SYMBOLS[symbol];
  const [least] = totals;
  if (least === undefined)
    return `${lineName(line)} sin forma de completarse que respete los signos y evite tres iguales seguidos`;
  const each = totals.map((total, at) =>
    at === totals.length - 1 ? counted(total, noun) : numberWord(total, noun),
  );
  const held = least > count ? `al menos ${counted(least, noun)}` : list(each, "o");
  return `${lineName(line)} con ${held} en vez de ${numberWord(count, noun)}, se complete como se complete respetando sus signos y sin tres iguales seguidos`;
}

/** Completes "eso dejaría …". */
function outcome(end: BinaryContradiction): string {
  switch (end.rule) {
    case "three alike":
      return together(end);
    case "count": {
      const noun = SYMBOLS[end.symbol];
      return `${counted(end.cells.length, noun)} en ${lineName(end.line)}, ${numberWord(end.cells.length - end.count, noun)} de más`;
    }
    case "sign":
      return `${cellList(end.cells)} ${end.same ? "distintas" : "iguales"} pese a su signo ${signName(end.same)}`;
    case "distinct lines":
      return `${lineName(end.line)} igual que ${lineName(end.twin)}`;
    case "copies":
      return `solo ${counted(end.twins.length, feminine("forma"))} de llenar ${cellList(end.blanks)}, con ${plural(end.twins.length, "la", "las")} que ${lineName(end.line)} sería una copia de ${list(end.twins.map(lineName), "o")}`;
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
      return `para evitar tres ${noun.many}`;
    case "sign":
      return `por el signo ${signName(link.same)}`;
    case "count":
      return `${lineName(link.line)} ya tiene tod${ending(noun)}s sus ${noun.many}`;
    case "distinct lines":
      return `para no repetir ${lineName(link.twin)}`;
    case "impossible combination":
      return `${the(noun)} que falta debe ir ${somewhereIn(link.blanks)} para evitar tres ${SYMBOLS[link.symbol].many}`;
    case "equal pair":
      return `las une un =, y dos ${noun.many} más ${link.avoids === "count" ? `serían demasiad${ending(noun)}s` : `harían tres seguid${ending(noun)}s`}`;
  }
}

const links = (chain: readonly Link[]): string =>
  chain.map((link) => `${symbolsAt(link)} (${briefly(link)})`).join(", luego ");

/** What to look for in a line. None names a cell or a symbol. */
const NUDGES: Readonly<Record<Args<"binary.nudge">["technique"], (line: string) => string>> = {
  sign: (line) => `Busca en ${line} un signo que solo tenga un lado resuelto.`,
  pair: (line) => `Busca en ${line} dos símbolos iguales seguidos. ¿Qué puede ir a su lado?`,
  gap: (line) => `Busca en ${line} una casilla en blanco entre dos símbolos iguales.`,
  count: (line) => `Cuenta cada símbolo en ${line}. Uno de los dos ya está completo.`,
  "equal pair": (line) =>
    `En ${line}, dos casillas en blanco unidas por = deben ser iguales. ¿Qué símbolo no cabría ahí dos veces?`,
  "opposite pair": (line) =>
    `Dos casillas en blanco unidas por × llevan un símbolo de cada tipo. Tenlo en cuenta al contar en ${line}.`,
  "impossible combination": (line) =>
    `En ${line}, un símbolo solo puede aparecer una vez más. ¿Dónde debe ir para evitar tres iguales seguidos?`,
  "framed pair": (line) =>
    `Una pareja = y sus dos vecinas llevan dos de cada símbolo. Tenlo en cuenta al contar en ${line}.`,
  "last two": (line) => `En ${line} solo faltan dos de un símbolo. ¿Podría llevarse ambos la pareja =?`,
  "no double": (line) => `En ${line}, ¿qué pasaría con la pareja = si hubiera dos iguales juntos?`,
  elimination: (line) =>
    `Prueba un símbolo en una casilla en blanco de ${line} y mira si esa línea aún se puede completar.`,
  "what if": (line) =>
    `Prueba un símbolo en una casilla en blanco de ${line} y sigue sus consecuencias en otras líneas hasta que se rompa una regla.`,
  guess: (line) => `Aquí ningún razonamiento corto decide una casilla. Prueba a tantear en ${line}.`,
  mistake: (line) => `Al menos una de tus marcas en ${line} está mal.`,
};

export const reasoning: Translation<typeof english.reasoning> = {
  "binary.sign": ({ cells, symbol, evidence, same }) =>
    `Por el signo ${signName(same)}, ${cellList(cells)} es ${same ? `igual que ${the(SYMBOLS[symbol])}` : `lo contrario ${of(the(other(symbol)))}`} de ${cellList(evidence)}, así que ahí va ${a(SYMBOLS[symbol])}.`,
  "binary.pair": (step) =>
    `${capitalised(theMany(other(step.symbol)))} de ${cellList(step.evidence)} no pueden tener otr${ending(other(step.symbol))} al lado, así que ${goesIn(step)}.`,
  "binary.gap": (step) =>
    `Con ${a(other(step.symbol))} entre ${cellList(step.evidence)} habría ${inARow(other(step.symbol))}, así que ${goesIn(step)}.`,
  "binary.count": (step) =>
    `${lineTitle(step.line)} ya tiene ${its(step.count, other(step.symbol))}, así que ${goesIn(step)}.`,
  "binary.distinctLines": (step) => `${needsOneOther(step)}. ${wouldCopy(step)}`,
  "binary.distinctOddLines": (step) =>
    `En ${lineName(step.line)} solo cabe ${a(other(step.symbol))} más. ${wouldCopy(step)}`,
  "binary.equalPairCount": (step) =>
    `${needsOneOther(step)}, y la pareja unida por = agregaría dos, así que ${goesIn(step)}.`,
  "binary.equalPairThree": (step) =>
    `Si la pareja unida por = fuera de ${other(step.symbol).many}, habría tres seguid${ending(other(step.symbol))}s con ${cellList(step.evidence)}, así que ${goesIn(step)}.`,
  "binary.oppositePair": (step) => {
    const noun = other(step.symbol);
    const pairs = plural(step.pairs.length, "La pareja", "Cada una de las parejas");
    return `${pairs} ${list(step.pairs.map(pairName))} lleva ${a(noun)}, en un lado o en el otro. Con eso, ${lineName(step.line)} ya tiene ${its(step.count, noun)}, así que ${goesIn(step)}.`;
  },
  "binary.impossibleCombination": (step) => {
    const where = step.blanks.length === 3 ? "una de esas casillas" : anyOf(step.blanks);
    return `${needsOneOther(step)}. Para evitar ${inARow(SYMBOLS[step.symbol])} ${span(step.trio)}, debe ir en ${where}, así que ${goesIn(step)}.`;
  },
  "binary.framedPair": (step) =>
    `La pareja = de ${cellList(step.pair)} y sus dos vecinas llevan ${counted(2, other(step.symbol))}, en cualquier orden. Con eso, ${lineName(step.line)} ya tiene ${its(step.count, other(step.symbol))}, así que ${goesIn(step)}.`,
  "binary.lastTwo": (step) =>
    `A ${lineName(step.line)} solo le faltan ${counted(2, other(step.symbol))}. Si fueran en la pareja =, habría ${inARow(SYMBOLS[step.symbol])} ${span(step.trio)}, así que ${goesIn(step)}.`,
  "binary.noDouble": (step) =>
    `Con ${a(other(step.symbol))} en ${cellList(step.cells)} habría ${inARow(other(step.symbol), 2)}, y a ${lineName(step.line)} solo le faltaría ${a(other(step.symbol))}. Entonces ${cellList(step.flank)} y la pareja = serían ${inARow(SYMBOLS[step.symbol])}, así que ${goesIn(step)}.`,
  "binary.whatIf": (step) => {
    const trial = symbolsAt({ cells: step.cells, symbol: OTHER[step.symbol] });
    const leads =
      step.chain.length > 0 ? `obligaría a poner ${links(step.chain)}, lo que dejaría` : "dejaría";
    return `Colocar ${trial} ${leads} ${outcome(step.contradiction)}. Por tanto, ${goesIn(step)}.`;
  },
  "binary.guess": ({ cell, symbol }) =>
    `Aquí ningún razonamiento corto decide una casilla, así que hay que tantear: ${a(SYMBOLS[symbol])} en ${cellName(cell)} lleva a una solución.`,

  "binary.nudge": ({ technique, line }) => NUDGES[technique](lineName(line)),
  "binary.nudgeCompare": ({ line, twin }) =>
    `Compara ${lineName(line)} con ${lineName(twin)}, que ya está completa. No pueden quedar iguales.`,

  "binary.threeAlike": (fault) => `Hay ${together(fault)}.`,
  "binary.tooMany": ({ line, cells, symbol, count }) =>
    `${lineTitle(line)} tiene ${counted(cells.length, SYMBOLS[symbol])} (${cellList(cells)}), pero debería tener ${numberWord(count, SYMBOLS[symbol])}.`,
  "binary.tooManyInOddLine": ({ line, cells, symbol, count }) =>
    `${lineTitle(line)} tiene ${counted(cells.length, SYMBOLS[symbol])} (${cellList(cells)}), pero puede tener ${numberWord(count, SYMBOLS[symbol])} como máximo.`,
  "binary.signBroken": ({ cells, same }) =>
    `${cellList(cells)} son ${same ? "distintas, pero el signo = pide que sean iguales" : "iguales, pero el signo × pide que sean distintas"}.`,
  "binary.copiedLine": ({ line, twin }) =>
    `${lineTitle(line)} es una copia de ${lineName(twin)}, y no puede haber dos ${LINES[line.direction].many} iguales.`,
  "binary.mistake": ({ cells, reason, more }) =>
    `${cellList(cells)} ${plural(cells.length, "está", "están")} mal. ${reason}${more ? " También hay un error en otra parte." : ""}`,
  "binary.leadsTo": (mark) => {
    const subject = `${the(SYMBOLS[mark.symbol])} de ${cellName(mark.cell)}`;
    const opening =
      mark.known.length > 0
        ? `El tablero ya obliga a poner ${links(mark.known)}. Entonces, ${subject}`
        : capitalised(subject);
    const leads = mark.chain.length > 0 ? `obliga a poner ${links(mark.chain)}, lo que deja` : "deja";
    return `${opening} ${leads} ${outcome(mark.contradiction)}.`;
  },
  "binary.firstMistake": ({ cell, symbol, early }) =>
    `${capitalised(the(SYMBOLS[symbol]))} de ${cellName(cell)} está mal${early ? ", y aún era pronto para deducir esa casilla" : ""}.`,
  "binary.goBack": ({ step }) =>
    `Vuelve a la última posición correcta. Desde ahí se deduce lo siguiente. ${step}`,
  "binary.goBackToSee": "Vuelve a la última posición correcta y te mostraré el paso que sigue.",
  "binary.goBackAndGuess": "Vuelve a la última posición correcta y prueba ahí el otro símbolo.",
  "binary.cluesContradict": ({ contradiction }) => `Los datos del puzle dejan ${outcome(contradiction)}.`,
  "binary.everyWayFails": "Todas las formas de llenar las casillas que quedan terminan rompiendo una regla.",
};

export const techniques: Translation<typeof english.techniques> = {
  "technique.sign": "signo",
  "technique.pair": "pareja",
  "technique.gap": "hueco",
  "technique.count": "recuento",
  "technique.distinct lines": "líneas distintas",
  "technique.equal pair": "pareja igual",
  "technique.opposite pair": "pareja opuesta",
  "technique.impossible combination": "combinación imposible",
  "technique.framed pair": "pareja enmarcada",
  "technique.last two": "los dos últimos",
  "technique.no double": "sin doble",
  "technique.elimination": "descarte",
};
