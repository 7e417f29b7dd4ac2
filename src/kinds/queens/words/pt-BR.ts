// queen: rainha; region: região; cross: X; cross out: riscar; place: lugar.
import type { About, Controls } from "../../../messages/arguments.ts";
import { facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import {
  anyOf,
  cellList,
  counted,
  feminine,
  LINES,
  list,
  MAX_CELLS_NAMED,
  numberWord,
  plural,
} from "../../../messages/translations/pt-BR/grammar.ts";
import { cellName, sizeName } from "../../../shared/grid.ts";
import {
  type Argument,
  type Link,
  MAX_DESCRIBED,
  type Nudged,
  namesOf,
  spelt,
  type Units,
} from "./arguments.ts";
import type * as english from "./en.ts";
import { teaching } from "./pt-BR/teaching.ts";

export const about: About = {
  title: "Queens",
  tagline: "Uma rainha por cor, sem se tocarem.",
  noun: "jogo de Queens",
  typed: "rainhas",
  rules: "Ponha uma rainha em cada linha, coluna e região. Duas rainhas não podem se tocar, nem na diagonal.",
  padHelp: "Toque uma vez para rainha, duas para X e mais uma para apagar. Um botão verde aplica a dica.",
};

export const controls: Controls = {
  gestures: "Um toque para X, dois para rainha. Arraste para riscar várias casas.",
  keys: "As setas movem e, com Shift, riscam. Enter alterna a casa, Q põe rainha, X risca e Backspace apaga.",
  editorKeys:
    "As setas movem e, com Shift, ampliam a região. Enter equivale a um toque, e uma letra passa a casa para essa região.",
};

const QUEEN = feminine("rainha");
const NOUNS = { ...LINES, region: feminine("região", "regiões") };
const MARKS = { blank: "em branco", cross: "riscada", queen: "rainha" };

/** "na região B", "das linhas 2 e 3". */
function named(article: "A" | "a" | "na" | "da", units: Units): string {
  const { one, many } = NOUNS[units.type];
  return `${plural(units.at.length, `${article} ${one}`, `${article}s ${many}`)} ${list(namesOf(units))}`;
}

function link({ cells, isQueen, unit, within }: Link): string {
  if (isQueen) return `forçaria uma rainha em ${cellList(cells)} (último lugar ${named("da", unit)})`;
  const reason = within
    ? `a rainha ${named("da", unit)} fica ${named("na", within)}`
    : `para sobrar lugar ${named("na", unit)}`;
  return `descartaria ${cellList(cells)} (${reason})`;
}

const outcome = ({ chain, unit }: Argument): string =>
  `${chain.length > 0 ? `${chain.map(link).join(", depois ")}, e assim ` : ""}não deixaria nenhum lugar ${named("na", unit)}`;

const NUDGES: Readonly<Record<Nudged, (unit: Units) => string>> = {
  "last place": (unit) => `Observe ${named("a", unit)}. Onde a rainha dela ainda pode ficar?`,
  overlap: (unit) =>
    `Todos os lugares que restam ${named("na", unit)} ficam na mesma ${unit.type === "region" ? "linha ou coluna" : "região"}. O que isso descarta?`,
  blocking: (unit) =>
    `Observe os lugares que restam ${named("na", unit)}. De onde uma rainha atacaria todos eles?`,
  confinement: (unit) => `Observe juntas ${named("a", unit)}. Quanto espaço resta para as rainhas delas?`,
  "what if": (unit) => `Teste uma rainha que tire espaço ${named("da", unit)} e siga o que ela força.`,
  guess: (unit) => `Nenhum raciocínio curto resolve uma casa aqui. Dê um palpite ${named("na", unit)}.`,
  mistake: (unit) => `Pelo menos uma das suas marcações ${named("na", unit)} está errada.`,
};

export const sentences: Translation<typeof english.sentences> = {
  "queens.singleCell": ({ cells, unit }) =>
    `${named("A", unit)} tem uma só casa, então sua rainha fica em ${cellList(cells)}.`,
  "queens.lastPlace": ({ cells, unit }) =>
    `Todas as outras casas ${named("da", unit)} estão descartadas, então sua rainha fica em ${cellList(cells)}.`,
  "queens.overlap": ({ cells, unit, within }) =>
    `A rainha ${named("da", unit)} só pode ficar ${named("na", within)}, onde não cabe outra. Risque ${cellList(cells)}.`,
  "queens.blocking": ({ cells, unit, places }) =>
    `A rainha ${named("da", unit)} fica em ${anyOf(places)}, e em qualquer caso ataca ${cellList(cells)}. Risque ${plural(cells.length, "essa casa", "essas casas")}.`,
  "queens.confinement": ({ cells, unit, within }) =>
    `As ${counted(unit.at.length, QUEEN)} ${named("da", unit)} só podem ficar ${named("na", within)}, onde não cabem outras. Risque ${cellList(cells)}.`,
  "queens.whatIf": (step) => `Uma rainha em ${cellList(step.cells)} ${outcome(step)}. Risque essa casa.`,
  "queens.guess": ({ cells }) =>
    `Nenhum raciocínio curto resolve uma casa aqui, então isto é um palpite: uma rainha em ${cellList(cells)} leva a uma solução.`,
  "queens.nudge": ({ technique, unit }) => NUDGES[technique](unit),

  "queens.shared": ({ cells, unit }) =>
    `${named("A", unit)} tem ${counted(cells.length, QUEEN)} (${cellList(cells, MAX_CELLS_NAMED)}), mas deve ter uma.`,
  "queens.touching": ({ cells }) => `As rainhas em ${cellList(cells)} se tocam.`,
  "queens.crossedOut": ({ unit }) => `${named("A", unit)} está toda riscada, mas precisa de uma rainha.`,
  "queens.wrongMark": ({ cells, isQueen }) =>
    isQueen ? `A rainha em ${cellList(cells)} está errada.` : `O X em ${cellList(cells)} está errado.`,
  "queens.leadsTo": (argument) => `Essa marcação ${outcome(argument)}.`,
  "queens.moreMistakes": "Há mais um erro em outro lugar.",
  "queens.goBack": "Volte à sua última posição correta.",
  "queens.thenSee": ({ step }) => `Lá dava para ver isto: ${step}`,
  "queens.cluesContradict": ({ unit }) =>
    `Seguindo as regras, não sobra lugar para uma rainha ${named("na", unit)}.`,
  "queens.everyWayFails": "Todo jeito de pôr as rainhas acaba quebrando uma regra.",
  "queens.incomplete": ({ count, unit }) =>
    `Ainda ${plural(count, "falta", "faltam")} ${counted(count, QUEEN)}. Não há nenhuma ${named("na", unit)}.`,

  "queens.description": ({ size, rows, queens, crosses }) =>
    `Queens, ${sizeName(size)}. Regiões, linha por linha: ${spelt(rows)}. Rainhas: ${cellList(queens, MAX_DESCRIBED) || "nenhuma"}. Casas riscadas: ${cellList(crosses, MAX_DESCRIBED) || "nenhuma"}.`,

  "field.regions": "Regiões",
  "fieldHelp.regions":
    "Digite linha por linha, com uma letra por casa. As casas de uma região têm a mesma letra.",

  "queens.badSize": ({ size, min, max }) =>
    `O tabuleiro deve ser um quadrado de ${min} a ${max} casas de lado, então ${sizeName(size)} não serve.`,
  "queens.regionCount": ({ count, side }) =>
    `O tabuleiro tem ${counted(count, NOUNS.region)}, mas precisa de ${numberWord(side, NOUNS.region)}: uma para cada linha.`,
  "queens.strayRow": "Algo ao lado da grade parece ser mais uma linha.",
  "queens.stars": ({ stars }) =>
    `Esse Star Battle tem ${counted(stars, feminine("estrela"))} por região. Só com uma estrela ele é um jogo de Queens.`,
  "queens.brokenLink":
    "As bordas desse endereço do puzz.link não batem com o tamanho. Copie o endereço inteiro de novo.",
  "queens.useSymbols": "Use Q para rainha, x para riscar ou ponto para casa em branco.",
  "queens.marksExample": "Ou liste as rainhas, assim: c1 a2 d3 b4",
  "queens.noneGenerated": "Desta vez não saiu nenhum puzzle assim. Tente de novo.",
};

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  "technique.last place": "último lugar",
  "technique.overlap": "sobreposição",
  "technique.blocking": "bloqueio",
  "technique.confinement": "confinamento",

  "queens.rule.lines": "Uma por linha e coluna",
  "queens.rule.regions": "Uma por região",
  "queens.rule.touching": "Não podem se tocar",
  "queens.automaticCrosses": "Riscar automaticamente",
  "queens.cell": ({ cell, mark, isAttacked, unit }) =>
    facts(
      cellName(cell),
      mark === "blank" && isAttacked ? "riscada automaticamente" : MARKS[mark],
      `região ${namesOf(unit)}`,
    ),

  "queens.brush.new": "Nova região",
  "queens.tip.new": "Arraste para pintar uma nova região. O tabuleiro precisa de uma para cada linha.",
  "queens.brush.extend": "Ampliar",
  "queens.tip.extend":
    "Arraste a partir de uma região para ampliá-la. Toque em uma casa para passá-la a uma região vizinha.",
};
