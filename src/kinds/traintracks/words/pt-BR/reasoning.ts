import { capitalised } from "../../../../messages/helpers.ts";
import type { Args, Translation } from "../../../../messages/message.ts";
import {
  anyOf,
  CELL,
  type Cells,
  counted,
  either,
  feminine,
  its,
  LINES,
  lineName,
  MAX_CELLS_NAMED,
  numberWord,
  plural,
} from "../../../../messages/translations/pt-BR/grammar.ts";
import { cellName } from "../../../../shared/grid.ts";
import type * as english from "../en/reasoning.ts";
import { areaName, clauseOf, LOOSE_END, lineList, named, PIECE } from "./boards.ts";

type Statement = Args<"tracks.guess">["statement"];

const MAX_EMPTIES_NAMED = 4;

const haveTrack = (cells: Cells): string => plural(cells.length, "tem trilho", "têm trilho");
const areEmpty = (cells: Cells): string => plural(cells.length, "fica vazia", "ficam vazias");
const thoseCells = (cells: Cells): string => plural(cells.length, "essa casa", "essas casas");

/** "Suponha que" takes the subjunctive. */
const VERBS = {
  indicative: { has: "tem", stays: "fica", runs: "passa" },
  subjunctive: { has: "tenha", stays: "fique", runs: "passe" },
};

function stated(statement: Statement, holds: boolean, { has, stays, runs } = VERBS.indicative): string {
  if (statement.about === "cell")
    return `${cellName(statement.cell)} ${holds ? `${has} trilho` : `${stays} vazia`}`;
  return `a ferrovia ${holds ? "" : "não "}${runs} de ${statement.cells.map(cellName).join(" para ")}`;
}

function parityArgument(looseEnds: Cells): string {
  const { length } = looseEnds;
  if (length === 0) return "Se a ferrovia entrasse, não teria como sair, então ela não usa essa passagem.";
  if (length === 1)
    return `A única ponta solta ali, em ${named(looseEnds)}, não tem com qual se ligar, então precisa usar essa passagem.`;
  const inside = `Há ${counted(length, LOOSE_END)} ali: ${named(looseEnds)}.`;
  return length % 2 === 1
    ? `${inside} Cada ligação gasta duas, então a que sobra precisa usar essa passagem.`
    : `${inside} Se uma saísse, outra ficaria sem par, então essa passagem não é usada.`;
}

function joinedUp({ first, more, loops, shortCuts }: Args<"tracks.joinUp">): string {
  const barred = (pairs: readonly Cells[], result: string) =>
    pairs.length > 0
      ? [`Ligar ${either(pairs.map((pair) => pair.map(cellName).join(" a ")))} ${result}.`]
      : [];
  return [
    "Todos os totais foram atingidos, então as outras casas ficam vazias.",
    ...first,
    ...(more ? ["Continue assim, ligando cada peça que não tem mais escolha."] : []),
    ...barred(loops, "fecharia um circuito"),
    ...barred(shortCuts, "uniria A e B cedo demais"),
  ].join(" ");
}

export const reasoning: Translation<typeof english.reasoning> = {
  "tracks.followRails": ({ cells }) =>
    `A ferrovia já aponta para ${named(cells)}, então ${thoseCells(cells)} ${haveTrack(cells)}.`,
  "tracks.onlyWay": ({ cell, cells }) =>
    `O trilho em ${cellName(cell)} só pode seguir ${plural(cells.length, "para", "por")} ${named(cells)}.`,
  "tracks.twoSides": ({ cell, cells }) =>
    `O trilho em ${cellName(cell)} só pode se ligar com ${named(cells)}.`,
  "tracks.fullLine": ({ line, count, cells }) => {
    const premise = count === 0 ? "tem total 0" : `já tem ${its(count, PIECE)}`;
    const rest =
      cells.length > MAX_EMPTIES_NAMED ? "o resto dela fica vazio" : `${named(cells)} ${areEmpty(cells)}`;
    return `A ${lineName(line)} ${premise}, então ${rest}.`;
  },
  "tracks.fullLines": ({ lines, cells }) => {
    const rest = cells.length > MAX_EMPTIES_NAMED ? "as outras casas delas" : named(cells);
    return `${capitalised(lineList(lines))} já têm todas as suas peças, então ${rest} ${areEmpty(cells)}.`;
  },
  "tracks.fillLine": ({ line, count, cells }) => {
    const { length } = cells;
    const free = counted(length, feminine("casa livre", "casas livres"));
    return `A ${lineName(line)} precisa de ${length === count ? "" : "mais "}${counted(length, PIECE)} e só tem ${free}, então ${named(cells)} ${haveTrack(cells)}.`;
  },
  "tracks.deadEnd": ({ cells, later }) => {
    const knockOn = later.length > 0 ? ` Com isso, o mesmo vale para ${named(later)}.` : "";
    return `Um trilho em ${anyOf(cells)} ficaria sem saída, então ${thoseCells(cells)} ${areEmpty(cells)}.${knockOn}`;
  },
  "tracks.noLoop": ({ cells }) => `A ferrovia não pode ligar ${named(cells)}: isso fecharia um circuito.`,
  "tracks.noEarlyFinish": ({ cells, count }) =>
    `A ferrovia não pode ligar ${named(cells)}: ela iria de A até B com ${counted(count, PIECE)} sobrando.`,
  "tracks.straightOn": ({ line, cell, cells }) =>
    `A ${lineName(line)} precisa de mais uma peça. Nenhuma casa livre deixa a ferrovia atravessá-la em linha reta, então essa peça tem que se ligar à única ponta solta ali: ${cellName(cell)} segue para ${named(cells)}.`,
  "tracks.lastPiece": ({ line, count, cells }) => {
    const where = cells.length > MAX_CELLS_NAMED ? `qualquer das casas ${named(cells)}` : anyOf(cells);
    return `Na ${lineName(line)} só cabe ${count === 1 ? "" : "mais "}uma peça. Se ficasse em ${where}, ela precisaria de uma segunda na mesma ${LINES[line.direction].one}, então ${thoseCells(cells)} ${areEmpty(cells)}.`;
  },
  "tracks.lastGap": ({ line, needed, cell, neighbour }) =>
    `A ${lineName(line)} precisa de trilho em ${numberWord(needed, CELL)} das suas ${counted(needed + 1, CELL)} livres, então só uma fica vazia. Se fosse ${cellName(cell)}, ${cellName(neighbour)} viraria um beco sem saída e também ficaria vazia. Logo, ${cellName(cell)} tem trilho.`,
  "tracks.cutOff": ({ cells }) =>
    `Nenhuma ponta solta alcança ${named(cells)}, então ${thoseCells(cells)} ${areEmpty(cells)}.`,
  "tracks.sealed": ({ cells }) => `Nada mais pode entrar em ${named(cells)}, nem sair de lá.`,
  "tracks.parity": ({ area, gap, looseEnds }) =>
    `A única passagem para fora da ${areaName(area)} fica entre ${named(gap)}. ${parityArgument(looseEnds)}`,
  "tracks.whatIf": ({ supposed, steps, contradiction }) =>
    [
      `Suponha que ${stated(supposed, supposed.holds, VERBS.subjunctive)}.`,
      ...steps,
      `Mas aí ${clauseOf(contradiction)}.`,
      `Logo, ${stated(supposed, !supposed.holds)}.`,
    ].join(" "),
  "tracks.guess": ({ statement }) =>
    `Nenhum raciocínio curto vai além daqui, então vai um palpite: ${stated(statement, statement.holds)}. Uma busca mostra que dá certo.`,
  "tracks.joinUp": joinedUp,
  "tracks.contradiction": ({ contradiction }) => `${capitalised(clauseOf(contradiction))}.`,
};

export const techniques: Translation<typeof english.techniques> = {
  "technique.follow rails": "seguir os trilhos",
  "technique.only way": "saída única",
  "technique.two sides": "dois lados",
  "technique.full line": "fileira completa",
  "technique.fill line": "completar a fileira",
  "technique.dead end": "beco sem saída",
  "technique.no loop": "sem circuito",
  "technique.no early finish": "sem atalho",
  "technique.straight on": "seguir em frente",
  "technique.last piece": "última peça",
  "technique.last gap": "última casa vazia",
  "technique.cut off": "área isolada",
  "technique.parity": "paridade",
  "technique.join up": "ligar as peças",
};
