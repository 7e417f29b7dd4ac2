import type { About, Controls } from "../../../messages/arguments.ts";
import { capitalised, facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import {
  anyOf,
  CELL,
  cellList,
  counted,
  list,
  MAX_CELLS_NAMED,
  plural,
  WHERE_THE_ID_IS,
} from "../../../messages/translations/pt-BR/grammar.ts";
import { cellName, sizeName } from "../../../shared/grid.ts";
import type * as english from "./en.ts";
import { type Houses, type Placed, type RuledOut, within } from "./houses.ts";
import { teaching } from "./pt-BR/teaching.ts";

export const about: About = {
  title: "Sudoku",
  tagline: "Cada número no seu lugar.",
  rules: "Preencha a grade de modo que cada linha, coluna e bloco tenha cada número uma só vez.",
  padHelp: "Toque em uma casa e depois no número dela.",
};

const KEYS = "As setas movem, um número preenche a casa e Backspace apaga.";

export const controls: Controls = {
  gestures: "Toque em uma casa e depois em um número. Ative Notas para rascunhar.",
  keys: `${KEYS} N liga ou desliga as notas.`,
  editorTip: about.padHelp,
  editorKeys: KEYS,
};

const BOXES =
  "superior esquerdo,superior central,superior direito,central esquerdo,central,central direito,inferior esquerdo,inferior central,inferior direito";

const inside = (...houses: Houses): string =>
  within(houses, {
    boxes: BOXES.split(",").map((place) => `no bloco ${place}`),
    row: ["na linha", "nas linhas"],
    column: ["na coluna", "nas colunas"],
    list,
  });

const all = (digits: readonly number[]): string => list(digits.map(String));
const at = ({ cell, digit }: Placed): string => `${digit} em ${cellName(cell)}`;
const gone = (ruledOut: RuledOut): string =>
  ruledOut.map(({ digits, cells }) => `${all(digits)} em ${cellList(cells)}`).join("; ");

const NUDGES: Readonly<Record<english.Nudged, (where: string, digit: number) => string>> = {
  "last blank": (where) => `Só falta um número ${where}.`,
  "hidden single": (where) => `Há um número que só cabe em um lugar ${where}.`,
  "naked single": (where) => `Uma casa ${where} só aceita um número. Veja também a linha e a coluna dela.`,
  pointing: (where, digit) => `Veja onde o ${digit} cabe ${where}. O que isso elimina nessa fileira?`,
  claiming: (where, digit) => `Veja onde o ${digit} cabe ${where}. O que isso elimina nesse bloco?`,
  "naked pair": (where) => `Duas casas ${where} só aceitam os mesmos dois números.`,
  "naked triple": (where) => `Três casas ${where}, juntas, só aceitam três números.`,
  "hidden pair": (where) => `Dois números só cabem nas mesmas duas casas ${where}.`,
  "hidden triple": (where) => `Três números, juntos, só cabem em três casas ${where}.`,
  "x-wing": (where, digit) => `Compare os lugares do ${digit} ${where}.`,
  swordfish: (where, digit) => `Compare os lugares do ${digit} ${where}.`,
  "what if": (where) => `Teste um número ${where} e siga o que ele força até ficar sem saída.`,
  guess: (where) => `Nenhum raciocínio curto resolve uma casa aqui. Tente um palpite ${where}.`,
  mistake: (where) => `Pelo menos um dos seus números ${where} está errado.`,
};

export const sentences: Translation<typeof english.sentences> = {
  "technique.last blank": "última casa",
  "technique.hidden single": "único oculto",
  "technique.naked single": "único nu",
  "technique.pointing": "candidatos apontadores",
  "technique.claiming": "redução de bloco",
  "technique.naked pair": "par nu",
  "technique.hidden pair": "par oculto",
  "technique.naked triple": "trio nu",
  "technique.hidden triple": "trio oculto",
  "technique.x-wing": "X-Wing",
  "technique.swordfish": "Swordfish",
  "technique.xy-wing": "XY-Wing",

  "sudoku.gridHelp": "Só os números do próprio puzzle, e _ para casa em branco.",
  "sudoku.lastBlank": ({ cell, digit, house }) =>
    `Só falta o ${digit} ${inside(house)}, então ele vai em ${cellName(cell)}.`,
  "sudoku.hiddenSingle": ({ cell, digit, house, isLeft }) =>
    `${isLeft ? "Agora o" : "O"} único lugar para o ${digit} ${inside(house)} é ${cellName(cell)}.`,
  "sudoku.nakedSingle": ({ cell, digit, isLeft }) =>
    isLeft
      ? `Agora só resta o ${digit} para ${cellName(cell)}.`
      : `Em ${cellName(cell)} vai o ${digit}, pois os outros números já estão na linha, na coluna ou no bloco dessa casa.`,
  "sudoku.locked": ({ houses, crossing, digit, cells }) =>
    `${capitalised(inside(...houses))}, o ${digit} tem que ficar em ${anyOf(cells)}, então não vai em outro lugar ${inside(...crossing)}.`,
  "sudoku.nakedSet": ({ houses, digits, cells }) =>
    `Em ${cellList(cells)} só cabem ${all(digits)}, então eles não vão em outro lugar ${inside(...houses)}.`,
  "sudoku.hiddenSet": ({ houses, digits, cells }) =>
    `${capitalised(inside(...houses))}, ${all(digits)} só cabem em ${cellList(cells)}, onde não sobra espaço para outros números.`,
  "sudoku.fish": ({ houses, crossing, digit }) =>
    `${capitalised(inside(...houses))}, o ${digit} só cabe ${inside(...crossing)}, que não podem tê-lo em outro lugar.`,
  "sudoku.xyWing": ({ cell, cases, digit }) =>
    `Em ${cellName(cell)} vai ${cases.map(({ held, wing }) => `o ${held}, que põe um ${digit} em ${cellName(wing)}`).join(", ou ")}.`,
  "sudoku.leadsTo": (tried) =>
    `O ${at(tried)} ${tried.forced.length > 0 ? `forçaria ${list(tried.forced.map(at))}, deixando` : "deixaria"} ${tried.end}.`,
  "sudoku.noDigit": ({ cell }) => `${cellName(cell)} sem número possível`,
  "sudoku.noPlace": ({ house, digit }) => `o ${digit} sem lugar ${inside(house)}`,
  "sudoku.rulesOut": ({ ruledOut }) => `Isso elimina ${gone(ruledOut)}.`,
  "sudoku.inBrief": ({ technique, cells, ruledOut }, { techniqueName }) =>
    `${capitalised(techniqueName(technique))} (${cellList(cells)}): elimina ${gone(ruledOut)}.`,
  "sudoku.guess": (guess) =>
    `Nenhum raciocínio curto resolve uma casa aqui, então vai um palpite: um ${at(guess)} leva a uma solução.`,
  "sudoku.nudge": ({ technique, houses, digit }) => NUDGES[technique](inside(...houses), digit),
  "sudoku.nudgePivot": ({ cell }) =>
    `Restam dois números para ${cellName(cell)}. Teste cada um e veja o que os dois eliminam.`,

  "sudoku.repeated": ({ house, digit, cells }) =>
    `O ${digit} se repete ${inside(house)}: está em ${cellList(cells)}.`,
  "sudoku.mistake": ({ cells, reason, more }) =>
    `${plural(cells.length, "A casa", "As casas")} ${cellList(cells)} ${plural(cells.length, "está errada", "estão erradas")}. ${reason}${more ? " Também há um erro em outro lugar." : ""}`,
  "sudoku.firstMistake": (mark) => `O ${at(mark)} está errado.`,
  "sudoku.goBack": "Volte à última posição correta.",
  "sudoku.goBackToSee": "Volte à última posição correta, e eu mostro o próximo passo.",
  "sudoku.cluesContradict": ({ end }) => `Seguir as pistas deixa ${end}.`,
  "sudoku.everyWayFails": "Qualquer jeito de preencher as casas restantes acaba repetindo um número.",
  "sudoku.givenChanged": ({ cell, digit }) =>
    `O ${digit} em ${cellName(cell)} é fixo e não pode ser trocado.`,
  "sudoku.incomplete": ({ cells }) =>
    `Ainda falta preencher ${counted(cells.length, CELL)}: ${cellList(cells, MAX_CELLS_NAMED)}.`,
  "sudoku.description": ({ size, rows }) =>
    `Sudoku, ${sizeName(size)}. ${rows.map((row, y) => `Linha ${y + 1}: ${row.map((digit) => digit || "vazia").join(" ")}.`).join(" ")}`,

  "sudoku.wrongSize": ({ size }) => `Um Sudoku é 4x4, 6x6 ou 9x9, então ${sizeName(size)} não serve.`,
  "sudoku.useDigits": ({ side }) => `Use de 1 a ${side}, ou . para uma casa em branco.`,
  "sudoku.strayInId": ({ text, size }) =>
    `"${text}" não significa nada no ID de um Sudoku ${sizeName(size)}. Copie o ID inteiro de novo.`,
  "sudoku.wrongIdLength": ({ count, size }) =>
    `Esse ID descreve ${counted(count, CELL)}, mas uma grade ${sizeName(size)} tem ${size.width * size.height}. Copie o ID inteiro de novo.`,
  "sudoku.soloSeed": `Isso é uma semente aleatória, que só o próprio Solo transforma em puzzle. Use o ID do jogo, que tem dois-pontos: ${WHERE_THE_ID_IS}.`,
  "sudoku.soloVariant":
    "Esse Solo tem outras regras ou outros blocos. Só são lidos os comuns, 2x2, 2x3 e 3x3, e não X, Jigsaw nem Killer.",
};

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  "sudoku.rule.row": "Cada número uma vez por linha",
  "sudoku.rule.column": "Uma vez por coluna",
  "sudoku.rule.box": "Uma vez por bloco",
  "sudoku.cell": ({ cell, digit, given, notes }) =>
    facts(
      cellName(cell),
      String(digit || "em branco"),
      given && "fixo",
      notes.length > 0 && `notas ${notes.join(" ")}`,
    ),
  "sudoku.brush": "Fixas",
};
