import type { Lexicon } from "../../../../messages/arguments.ts";
import { facts } from "../../../../messages/helpers.ts";
import type { Args, Translation } from "../../../../messages/message.ts";
import {
  amount,
  CELL,
  cellList,
  counted,
  either,
  feminine,
  LEVELS,
  LINES,
  MAX_CELLS_NAMED,
  masculine,
  type Noun,
} from "../../../../messages/translations/pt-BR/grammar.ts";
import { cellName, sizeName } from "../../../../shared/grid.ts";
import { fullestThatFits } from "../description.ts";
import type * as english from "../en/boards.ts";
import type { CellSymbol } from "../symbols.ts";

export const SYMBOLS: Readonly<Record<CellSymbol, Noun>> = {
  sun: masculine("sol", "sóis"),
  moon: feminine("lua"),
  0: masculine("0"),
  1: masculine("1"),
};

const TYPED: Readonly<Record<CellSymbol, string>> = { sun: "S", moon: "M", 0: "0", 1: "1" };

const typed = (symbol: CellSymbol | null): string => (symbol ? TYPED[symbol] : "_");

/** "M (lua)", since nothing in "lua" suggests the letter. */
const explained = (symbol: CellSymbol): string =>
  TYPED[symbol] === symbol ? symbol : `${TYPED[symbol]} (${SYMBOLS[symbol].one})`;

function describeGrid({ kind, size, rows, signs }: Args<"binary.description">, { title }: Lexicon): string {
  const blanks = rows.flat().filter((symbol) => symbol === null).length;
  const heading = `${title(kind)}, ${sizeName(size)}, ${blanks === 0 ? "sem casas" : `com ${counted(blanks, CELL)}`} em branco.`;
  const rowsAs = (word: (symbol: CellSymbol | null) => string) =>
    rows.map((row, y) => `Linha ${y + 1}: ${row.map(word).join(" ")}.`);
  const inWords = rowsAs((symbol) => (symbol ? SYMBOLS[symbol].one : "branco"));
  const inSymbols = rowsAs(typed);
  const signList = [true, false].flatMap((same) => {
    const pairs = signs.filter((sign) => sign.same === same).map(({ cells }) => cellList(cells));
    return pairs.length > 0 ? [`${same ? "Iguais" : "Opostas"}: ${pairs.join(", ")}.`] : [];
  });
  const signCount = signs.length > 0 ? [`Há ${amount(signs.length, "sinal", "sinais")}.`] : [];
  const packed = rows.map((row) => row.map(typed).join("")).join(" ");
  const runTogether = `As linhas, a partir do topo: ${packed}.`;
  return fullestThatFits({ heading, inWords, inSymbols, runTogether, signList, signCount });
}

export const boards: Translation<typeof english.boards> = {
  "binary.givenChanged": ({ cell, symbol }) =>
    `${cellName(cell)} já vem com ${counted(1, SYMBOLS[symbol])} e não pode ser alterada.`,
  "binary.incomplete": ({ cells }) =>
    `Ainda falta preencher ${counted(cells.length, CELL)}: ${cellList(cells, MAX_CELLS_NAMED)}.`,
  "binary.description": describeGrid,

  "binary.sizeOutOfRange": ({ kind, size, min, max }, { title }) =>
    `As grades de ${title(kind)} têm de ${min} a ${max} casas de lado, então ${sizeName(size)} não serve.`,
  "binary.oddSize": ({ size }) =>
    `Cada fileira é dividida meio a meio, então os dois lados têm que ser pares, e ${sizeName(size)} não serve.`,
  "binary.tooFewLines": ({ size, direction, count, length, ways }) =>
    `Em ${sizeName(size)}, as ${count} ${LINES[direction].many} têm que ser todas diferentes, mas só há ${ways} jeitos de preencher ${length} casas.`,
  "binary.notAsHeaded": ({ text, size }) =>
    `A primeira linha diz que o tamanho é "${text}", mas a grade abaixo dela é ${sizeName(size)}.`,
  "binary.trySize": ({ size }) => `Tente ${sizeName(size)}.`,
  "binary.noneGenerated": ({ level, size }) =>
    `Desta vez não saiu nenhum puzzle ${sizeName(size)} de nível ${LEVELS[level]}. Tente de novo.`,

  "binary.useSymbols": ({ symbols }) => `Use ${either(symbols.map(explained))}.`,
  "binary.useSymbolsOrBlank": ({ symbols }) =>
    `Use ${symbols.map(explained).join(", ")} ou . para casa em branco.`,
  "binary.givenTwice": ({ cell }) => `${cellName(cell)} aparece duas vezes.`,
  "binary.notNeighbours": ({ cells: [a, b] }) =>
    `Um sinal liga casas vizinhas, e ${cellName(a)} não fica ao lado de ${cellName(b)}.`,
  "verdict.alternative": ({ repeats, size }) =>
    `Mas tem solução única ${facts(size && `como grade ${sizeName(size)}, sem as fileiras em branco do final`, repeats && "se as fileiras puderem se repetir")}.`,
};
