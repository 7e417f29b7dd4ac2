// path: caminho · wall: parede · exit: saída · join: ligar-se a · dead end: beco sem saída

import type { About, Controls } from "../../../messages/arguments.ts";
import { facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import {
  anyOf,
  CELL,
  cellList,
  counted,
  DIRECTIONS,
  feminine,
  MAX_CELLS_NAMED,
  offTheBoard,
  ROUTE,
  ways,
} from "../../../messages/translations/pt-BR/grammar.ts";
import { cellName, sizeName } from "../../../shared/grid.ts";
import type * as english from "./en.ts";
import { teaching } from "./pt-BR/teaching.ts";

function closedExit({ cells, why, numbers: [low, high] }: english.Closed): string {
  const effect = {
    "no loop": "fecharia um circuito",
    "number order": `ligaria o ${low} ao ${high}`,
    "no early finish": "terminaria o caminho com casas vazias",
  }[why];
  return `${anyOf(cells)} (isso ${effect})`;
}

const cannotJoin = (closed: readonly english.Closed[]): string =>
  `não pode se ligar a ${closed.map(closedExit).join(" nem a ")}`;

const SOUGHT = {
  "two exits": "Por qual casa só dá para passar de um jeito?",
  "no loop": "Qual passo fecharia um circuito?",
  "number order": "Qual passo tiraria os números da ordem?",
  "no early finish": "Qual passo terminaria o caminho cedo demais?",
  "dead end": "Qual passo deixaria uma casa sem saída?",
  "cut off": "Qual passo isolaria algumas casas, ou um número do seguinte?",
  bottleneck: "Por qual brecha o caminho tem que passar?",
  crossing: "Qual passo faria o caminho se cruzar mais adiante?",
  "what if": "Experimente um passo e siga o que ele força até quebrar uma regra.",
  guess: "Nada é obrigatório, então será preciso dar um palpite.",
};

export const about: About = {
  title: "Zip",
  tagline: "Um caminho por todas as casas.",
  rules:
    "Trace um único caminho por todas as casas. Comece no 1, passe pelos números em ordem, termine no último e não atravesse paredes.",
  padHelp: "Cada seta leva até a sua próxima escolha. Voltar apaga o caminho.",
};

export const controls: Controls = {
  gestures: "Arraste a partir do 1. Volte, ou toque no caminho para cortá-lo.",
  keys: "As setas traçam e, com Shift, correm até a próxima escolha. Backspace apaga um passo.",
  editorTip:
    "Toque nas casas em ordem para numerá-las. Toque em um número para tirá-lo, ou arraste-o para movê-lo.",
  editorKeys:
    "As setas movem e, com Shift, põem ou tiram a parede daquele lado. Enter usa a ferramenta, mais e menos mudam um número e Delete o tira.",
};

export const sentences: Translation<typeof english.sentences> = {
  "zip.forced": ({ cell, exits, closed }) =>
    `${cellName(cell)} ${closed.length > 0 ? cannotJoin(closed) : `só tem mais ${counted(exits.length, feminine("saída"))}`}, então se liga a ${cellList(exits)}.`,
  "zip.allForced": ({ cells }) => `O caminho só tem um jeito de passar por ${cellList(cells)}.`,
  "zip.suppose": ({ one, other, isLaid }) =>
    `Suponha que ${cellName(one)} ${isLaid ? "se ligue" : "não se ligue"} a ${cellName(other)}.`,
  "zip.conclude": ({ one, other, isLaid }) =>
    `Então ${cellName(one)} ${isLaid ? "tem que" : "não pode"} se ligar a ${cellName(other)}.`,
  "zip.guess": ({ one, other }) =>
    `Nenhum passo é obrigatório, então experimente ligar ${cellName(one)} a ${cellName(other)}.`,

  "zip.stranded": ({ cell, closed }) =>
    `${cellName(cell)} vira um beco sem saída${closed.length > 0 ? `, pois ${cannotJoin(closed)}` : ""}.`,
  "zip.sealed": ({ cells }) =>
    `O caminho não consegue mais passar por ${cellList(cells, MAX_CELLS_NAMED)} ao ir de um número ao seguinte.`,
  "zip.parted": ({ number }) => `Não sobra jeito de ir do ${number} ao ${number + 1}.`,
  "zip.crossing": ({ numbers: [a, b, c, d] }) =>
    `Os trechos com o ${a}, o ${c}, o ${b} e o ${d} tocam a borda nessa ordem, então o caminho do ${a} ao ${b} cruzaria o do ${c} ao ${d}.`,
  "zip.parity": ({ cells, isOdd }) =>
    `Pinte o tabuleiro como o de xadrez. Cada passo muda de cor, então as pontas do caminho precisam ${isOdd ? "ter a cor dos cantos" : "ter cores diferentes"}, o que não acontece com ${cellList(cells)}.`,
  "zip.tooFewNumbers": "O caminho precisa de um 1 para começar e de um último número para terminar.",
  "zip.noPath": "Todo caminho que passa pelos números em ordem deixa alguma casa de fora.",

  "zip.onlyWay": ({ from, to }) => `De ${cellName(from)} só há um jeito de seguir, até ${cellName(to)}.`,
  "zip.groundwork": ({ cells }) => `Primeiro veja o que é forçado em ${cellList(cells, MAX_CELLS_NAMED)}.`,
  "zip.knockOn": ({ cells }) => `Isso, por sua vez, força o caminho em ${cellList(cells, MAX_CELLS_NAMED)}.`,
  "zip.goOn": ({ from, to, side }) =>
    `De ${cellName(from)}, vá ${DIRECTIONS[side]} e trace até ${cellName(to)}.`,
  "zip.wrongTurn": ({ cell, side }) => `O erro foi sair de ${cellName(cell)} ${DIRECTIONS[side]}.`,
  "zip.showsAt": ({ cell }) => `Siga o caminho que você traçou até ${cellName(cell)}.`,
  "zip.noWayOn": "Dali em diante, qualquer caminho deixa uma casa ou um número de fora.",
  "zip.goBack": ({ cell }) => `Volte a ${cellName(cell)} e vá por outro lado.`,
  "zip.nudge": ({ from, to, technique }) =>
    `Olhe as casas de ${cellName(from)} a ${cellName(to)}. ${SOUGHT[technique]}`,
  "zip.nudgeWrongTurn": ({ from, to }) =>
    `Você pegou o caminho errado em algum ponto entre ${cellName(from)} e ${cellName(to)}.`,

  "zip.outOfOrder": ({ cell, number, due }) =>
    `O caminho chega ao ${number} em ${cellName(cell)}, mas o ${due} vem antes.`,
  "zip.endsEarly": ({ last, count }) =>
    `O caminho chega ao ${last} com ${counted(count, CELL)} sem preencher. Ele precisa passar por todas antes de terminar ali.`,
  "zip.blocked": ({ cell, side, at, into }) =>
    `Contando a partir do 1, o passo ${at + 1} sai de ${cellName(cell)} ${DIRECTIONS[side]} e ${{ wall: "bate em uma parede", edge: "cai fora do tabuleiro", path: "volta ao próprio caminho" }[into]}.`,
  "zip.stopsShort": ({ cell, count }) =>
    `A rota termina em ${cellName(cell)}, com ${counted(count, CELL)} sem preencher. Informe cada passo a partir do 1, como em ${ROUTE}.`,

  "zip.describe": ({ size, walls, numbers, head, left }) =>
    `Um Zip ${sizeName(size)}. Paredes: ${walls}. Os números, em ordem, ficam em: ${cellList(numbers)}. O caminho chegou a ${cellName(head)}. Casas vazias: ${left}.`,

  "zip.cannotMakeSize": ({ size, min, max }) =>
    `Um Zip novo não pode ser ${sizeName(size)}. Cada lado deve ter de ${min} a ${max} casas, como em 6x6.`,
  "zip.cannotLoadSize": ({ size, min, max }) =>
    `Um Zip não pode ser ${sizeName(size)}. Cada lado deve ter de ${min} a ${max} casas.`,
  "zip.unknownForm":
    "Não há nenhum Zip aqui. Informe uma grade com os números, ou então o tamanho, as casas numeradas em ordem e as paredes, se houver.",
  "zip.noSize": "Ponha o tamanho do tabuleiro antes das casas numeradas.",
  "zip.notACell": ({ text }) =>
    `"${text}" não é uma casa. Informe a letra da coluna e depois o número da linha.`,
  "zip.offTheBoard": ({ cell, size }) => `${cellName(cell)} fica ${offTheBoard(size)}.`,
  "zip.twoNumbers": ({ cell }) => `${cellName(cell)} aparece duas vezes, mas em uma casa só cabe um número.`,
  "zip.notAWall": ({ text }) =>
    `"${text}" não é uma parede. Informe as duas casas que ela separa, com um hífen no meio.`,
  "zip.notNeighbours": ({ cells }) =>
    `${cellList(cells)} não têm um lado em comum, então não pode haver parede entre elas.`,
  "zip.ragged": ({ y, length, width }) =>
    `A linha ${y + 1} tem ${counted(length, CELL)}, mas a linha 1 tem ${counted(width, CELL)}. Separe as casas com espaços e ponha um ponto nas que estão em branco.`,
  "zip.notANumber": ({ cell, text }) =>
    `Há "${text}" em ${cellName(cell)}. Use um número, ou um ponto se estiver em branco.`,
  "zip.repeated": ({ cell, number }) => `Há um segundo ${number}, em ${cellName(cell)}.`,
  "zip.missing": ({ number }) =>
    `Falta o ${number}. Os números devem seguir a partir do 1, sem pular nenhum.`,
};

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  "technique.two exits": "duas saídas",
  "technique.no loop": "sem circuito",
  "technique.number order": "ordem dos números",
  "technique.no early finish": "sem atalho",
  "technique.dead end": "beco sem saída",
  "technique.cut off": "área isolada",
  "technique.bottleneck": "gargalo",
  "technique.crossing": "cruzamento",
  "technique.wrong turn": "caminho errado",

  "rule.zip.order": "Passe pelos números em ordem.",
  "rule.zip.fill": "Preencha todas as casas.",
  "rule.zip.walls": "Não atravesse paredes.",
  "cell.zip": ({ cell, number, walls, path, isHead }) =>
    facts(
      cellName(cell),
      number > 0 && `número ${number}`,
      isHead && "você está aqui",
      path.length > 0 ? `caminho ${ways(path)}` : !isHead && "vazia",
      walls.length > 0 && `parede ${ways(walls)}`,
    ),

  "field.size": "Tamanho",
  "field.numbers": "Casas numeradas",
  "field.zipWalls": "Paredes",
  "fieldHelp.size": "Colunas e depois linhas, como 6x6",
  "fieldHelp.numbers": "A casa do 1, depois a do 2, e assim por diante: c1, b5, a3",
  "fieldHelp.zipWalls": "Cada uma pelas duas casas que separa: a1-a2, c3-d3",
  "zip.doubt.wall": ({ cells }) => `Confira se há uma parede entre ${cellList(cells)}.`,
  "zip.doubt.order": ({ cells }) => `Confira os números em ${cellList(cells)}, que podem estar trocados.`,

  "editor.brush.numbers": "Números",
  "editor.brush.order": "Ordem",
  "editor.brush.walls": "Paredes",
  "editor.tip.order": "Toque em um número para trocá-lo com o anterior.",
  "editor.tip.walls": "Toque entre duas casas para pôr ou tirar uma parede, ou arraste sobre as linhas.",
};
