import type { Lexicon } from "../../../../messages/arguments.ts";
import { capitalised } from "../../../../messages/helpers.ts";
import type { Args, Translation } from "../../../../messages/message.ts";
import {
  amount,
  CELL,
  cellList,
  counted,
  feminine,
  LEVELS,
  LINES,
  list,
  MAX_CELLS_NAMED,
  masculine,
  type Noun,
} from "../../../../messages/translations/fr/grammar.ts";
import { cellName, sizeName } from "../../../../shared/grid.ts";
import { fullestThatFits } from "../description.ts";
import type * as english from "../en/boards.ts";
import type { CellSymbol } from "../symbols.ts";

export const SYMBOLS: Readonly<Record<CellSymbol, Noun>> = {
  sun: masculine("soleil"),
  moon: feminine("lune"),
  0: masculine("0", "0"),
  1: masculine("1", "1"),
};

/** The ending of an adjective in the singular. */
export const e = ({ isFeminine }: Noun): string => (isFeminine ? "e" : "");
export const the = (noun: Noun): string => `${noun.isFeminine ? "la" : "le"} ${noun.one}`;
const TYPED: Readonly<Record<CellSymbol, string>> = { sun: "S", moon: "M", 0: "0", 1: "1" };
/** M does not stand for "lune" by itself. */
const TAUGHT: Readonly<Record<CellSymbol, string>> = { sun: "S (soleil)", moon: "M (lune)", 0: "0", 1: "1" };
const typed = (symbol: CellSymbol | null): string => (symbol ? TYPED[symbol] : "_");

function describeGrid({ kind, size, rows, signs }: Args<"binary.description">, { title }: Lexicon): string {
  const blanks = rows.flat().filter((symbol) => symbol === null).length;
  const heading = `${title(kind)}, ${sizeName(size)}, ${blanks === 0 ? "sans case vide" : `avec ${counted(blanks, feminine("case vide", "cases vides"))}`}.`;
  const rowsAs = (word: (symbol: CellSymbol | null) => string) =>
    rows.map((row, y) => `Ligne ${y + 1}\u00a0: ${row.map(word).join(" ")}.`);
  const inWords = rowsAs((symbol) => (symbol ? SYMBOLS[symbol].one : "vide"));
  const inSymbols = rowsAs(typed);
  const signList = [true, false].flatMap((same) => {
    const pairs = signs.filter((sign) => sign.same === same).map(({ cells }) => cellList(cells));
    return pairs.length > 0 ? [`${same ? "Identiques" : "Opposées"}\u00a0: ${pairs.join(", ")}.`] : [];
  });
  const signCount = signs.length > 0 ? [`Il y a ${amount(signs.length, "signe")}.`] : [];
  const packed = rows.map((row) => row.map(typed).join("")).join(" ");
  const runTogether = `Les lignes, de haut en bas\u00a0: ${packed}.`;
  return fullestThatFits({ heading, inWords, inSymbols, runTogether, signList, signCount });
}

export const boards: Translation<typeof english.boards> = {
  "binary.givenChanged": ({ cell, symbol }) =>
    `${capitalised(the(SYMBOLS[symbol]))} en ${cellName(cell)} fait partie de la grille de départ et ne peut pas changer.`,
  "binary.incomplete": ({ cells }) =>
    `Il reste ${counted(cells.length, CELL)} à remplir\u00a0: ${cellList(cells, MAX_CELLS_NAMED)}.`,
  "binary.description": describeGrid,
  "binary.sizeOutOfRange": ({ kind, size, min, max }, { title }) =>
    `Une grille de ${title(kind)} a de ${min} à ${max} cases de côté\u00a0: ${sizeName(size)} ne convient donc pas.`,
  "binary.oddSize": ({ size }) =>
    `Chaque rangée se partage en deux moitiés égales\u00a0: les deux côtés doivent donc être pairs, et ${sizeName(size)} ne convient pas.`,
  "binary.tooFewLines": ({ size, direction, count, length, ways }) =>
    `En ${sizeName(size)}, les ${count} ${LINES[direction]}s doivent toutes être différentes, mais il n’y a que ${ways} façons de remplir ${length} cases.`,
  "binary.notAsHeaded": ({ text, size }) =>
    `La première ligne annonce la taille «\u00a0${text}\u00a0», mais la grille qui suit fait ${sizeName(size)}.`,
  "binary.trySize": ({ size }) => `Essayez ${sizeName(size)}.`,
  "binary.noneGenerated": ({ level, size }) =>
    `Aucune grille ${sizeName(size)} de niveau ${LEVELS[level]} n’a été trouvée cette fois. Réessayez.`,
  "binary.useSymbols": ({ symbols: [first, second] }) => `Utilisez ${TAUGHT[first]} ou ${TAUGHT[second]}.`,
  "binary.useSymbolsOrBlank": ({ symbols: [first, second] }) =>
    `Utilisez ${TAUGHT[first]}, ${TAUGHT[second]}, ou un point pour une case vide.`,
  "binary.givenTwice": ({ cell }) => `La case ${cellName(cell)} est donnée deux fois.`,
  "binary.notNeighbours": ({ cells }) =>
    `Un signe relie deux cases voisines, et ${cellList(cells)} ne le sont pas.`,
  "verdict.alternative": ({ repeats, size }) =>
    `Elle a toutefois une solution unique ${list([...(size ? [`si on la lit en ${sizeName(size)}, sans ses dernières rangées vides`] : []), ...(repeats ? ["si les rangées peuvent se répéter"] : [])])}.`,
};
