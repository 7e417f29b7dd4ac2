import { cutToFit } from "../../../../messages/descriptions.ts";
import type { Args, Translation } from "../../../../messages/message.ts";
import {
  amount,
  CELL,
  type Cells,
  cellList,
  counted,
  DIRECTIONS,
  EDGES,
  feminine,
  its,
  LEVELS,
  LINES,
  lineName,
  list,
  MAX_CELLS_NAMED,
  numberWord,
  offTheBoard,
  plural,
  ROUTE,
  WHERE_THE_ID_IS,
} from "../../../../messages/translations/pt-BR/grammar.ts";
import { type Cell, cellName, columnName, type Line, sizeName } from "../../../../shared/grid.ts";
import type * as english from "../en/boards.ts";

export const PIECE = feminine("peça");
export const LOOSE_END = feminine("ponta solta", "pontas soltas");
type TracksContradiction = Args<"tracks.contradiction">["contradiction"];
const MAX_LINES_NAMED = 8;
const GIVE_THE_JOINS = `Informe as peças (━ ┃ ┏ ┓ ┗ ┛) ou uma rota, como ${ROUTE}.`;
const GIVE_A_CODE = "Informe um código do Times, um código longo ou um ID do Tatham.";

/** It never ends "e mais 1", since naming that cell is no longer. */
export const named = (cells: Cells): string =>
  cellList(cells, cells.length > MAX_CELLS_NAMED + 1 ? MAX_CELLS_NAMED : undefined);

/** "as colunas a e b e a linha 3". With the `prefix` "n", the articles become "nas" and "na". */
export function lineList(lines: readonly Line[], prefix = ""): string {
  const namesOf = (wanted: Line["direction"], name: (at: number) => string) => {
    const names = lines.filter(({ direction }) => direction === wanted).map(({ at }) => name(at));
    const { one, many } = LINES[wanted];
    return names.length > 0
      ? [`${prefix}${plural(names.length, `a ${one}`, `as ${many}`)} ${list(names)}`]
      : [];
  };
  return list([...namesOf("column", columnName), ...namesOf("row", (y) => String(y + 1))]);
}

/** The cells, which come in reading order, as runs along their rows. It is feminine, and has no article. */
export function areaName(area: Cells): string {
  const runs: Cell[][] = [];
  for (const cell of area) {
    const last = runs.at(-1)?.at(-1);
    if (last?.y === cell.y && last.x === cell.x - 1) runs.at(-1)?.push(cell);
    else runs.push([cell]);
  }
  const parts = runs
    .map((run) => run.map(cellName))
    .flatMap((names) => (names.length > 2 ? `${names[0]} a ${names.at(-1)}` : names));
  return area.length > 1 ? `área (${parts.join(", ")})` : `casa ${list(parts)}`;
}

export function clauseOf(broken: TracksContradiction): string {
  switch (broken.rule) {
    case "too many":
      return broken.count > 0
        ? `a ${lineName(broken.line)} fica com mais de ${counted(broken.count, PIECE)}, que é o seu total`
        : `a ${lineName(broken.line)} fica com trilho, embora seu total seja 0`;
    case "too few":
      return `a ${lineName(broken.line)} fica sem espaço para ${its(broken.count, PIECE)}`;
    case "dead end":
      return `a ferrovia dá em um beco sem saída em ${cellName(broken.cell)}`;
    case "blocked":
      return `o trilho em ${cellName(broken.cell)} não se encaixa nas casas vizinhas`;
    case "loop":
      return `a ferrovia fecha um circuito em ${cellName(broken.cell)}`;
    case "early finish":
      return `a ferrovia liga A a B em ${cellName(broken.cell)} com peças sobrando`;
    case "cut off":
      return broken.count > 0
        ? `a ${areaName(broken.area)} prende ${counted(broken.count, LOOSE_END)}, ${plural(broken.count, "que", "e uma delas")} não tem com qual se ligar`
        : `a ferrovia na ${areaName(broken.area)} fica isolada do resto`;
  }
}

const givenName = ({ cell, sides, timesName }: Args<"tracks.givenRunsOff">["piece"]): string =>
  timesName ? `${timesName} (em ${cellName(cell)})` : cellName(cell) + sides.join("");

const isGivenAs = ({ cell, glyph, sides }: Args<"tracks.givenIs">["piece"]): string =>
  `peça fixa em ${cellName(cell)} é ${glyph} (${sides.join("")})`;

const stepGoes = ({ at, side, cell }: Args<"tracks.routeRunsOff">): string =>
  `O passo ${at + 1} sai de ${cellName(cell)} ${DIRECTIONS[side]}`;

const piecesMissing = (lines: readonly Line[]): string =>
  `Faltam peças ${lines.length > MAX_LINES_NAMED ? `em ${counted(lines.length, feminine("fileira"))}` : lineList(lines, "n")}.`;

function describeTracks(board: Args<"tracks.describe">): string {
  const listed = (label: string, items: readonly string[]) =>
    items.length > 0 ? [`${label}: ${list(items)}.`] : [];
  const pieces = board.givens.map(({ cell, sides }) => `${cellName(cell)} ${sides.join("")}`);
  const text = [
    `${board.solved ? "Jogo de Trilhos resolvido" : "Trilhos"}, ${board.size.width} por ${board.size.height}.`,
    ...board.ends.map(({ end, cell, side }) => `${end} fica na borda ${EDGES[side]}, em ${cellName(cell)}.`),
    `Totais das colunas: ${board.columns.join(", ")}.`,
    `Totais das linhas: ${board.rows.join(", ")}.`,
    ...listed("Peças fixas", pieces),
    ...listed("Com trilho", board.track.map(cellName)),
    ...listed("Vazias", board.empty.map(cellName)),
  ].join(" ");
  return cutToFit(text);
}

export const boards: Translation<typeof english.boards> = {
  "tracks.describe": describeTracks,
  "tracks.joinTool": "Ligar",
  "tracks.sizeOutOfRange": ({ size, min, max }) =>
    `Um novo jogo de Trilhos tem de ${min} a ${max} casas de lado, então ${sizeName(size)} não serve. Tente 8x8.`,
  "tracks.noneGenerated": ({ size, level }) =>
    `Com essa semente não saiu nenhum ${sizeName(size)} de nível ${LEVELS[level]}. Tente outra.`,

  "tracks.noCode": ({ example }) => `Não há nenhum código aqui. ${GIVE_A_CODE} ${example}`,
  "tracks.drawnSymbols": "Use . para uma casa em branco e ━ ┃ ┏ ┓ ┗ ┛ para as peças.",
  "tracks.drawnEnds": ({ example }) =>
    `O desenho precisa mostrar as duas pontas da ferrovia: cada uma como uma peça que sai do tabuleiro, ou como A ou B ao lado da sua casa. ${example}`,
  "tracks.notACode": ({ text, example }) => `"${text}" não é um código de Trilhos. ${GIVE_A_CODE} ${example}`,
  "tracks.noSuchShape": ({ text, example }) =>
    `A peça "${text}" tem um formato que não existe. Use EW, NS, NE, SE, SW ou NW. ${example}`,
  "tracks.lineCount": ({ direction, count, max }) =>
    `Há ${amount(count, "total", "totais")} de ${LINES[direction].one}, mas um tabuleiro tem de 1 a ${max} ${LINES[direction].many}.`,
  "tracks.endsNotGiven": ({ min }) =>
    `Informe as peças de A e de B, e nenhuma outra que aponte para fora do tabuleiro. Elas só podem ser omitidas se A ficar à esquerda, B ficar embaixo e o tabuleiro tiver pelo menos ${min} casas de lado.`,

  "tracks.timesParts": ({ example }) =>
    `Um código do Times traz as duas estações, os totais das colunas, os totais das linhas e as peças, se houver, com - entre as partes. ${example}`,
  "tracks.timesEnds": ({ text, example }) =>
    `O código começa com "${text}", mas precisa de dois dígitos: a linha de A, contada de baixo para cima, e a coluna de B. ${example}`,
  "tracks.timesBadCount": ({ direction, text, stray, example }) =>
    `Os totais das ${LINES[direction].many}, "${text}", contêm "${stray}". Informe um dígito para cada ${LINES[direction].one}. ${example}`,
  "tracks.timesLineCount": ({ direction, count, max, example }) =>
    `Há ${amount(count, "total", "totais")} de ${LINES[direction].one}, mas um código do Times comporta de 1 a ${max}. Um puzzle maior precisa do código longo. ${example}`,
  "tracks.timesRowOfA": ({ row, height, example }) =>
    `A estação A está na linha ${row}, mas as linhas vão de 1, embaixo, a ${height}. ${example}`,
  "tracks.timesColumnOfB": ({ column, width, example }) =>
    `A estação B está na coluna ${column}, mas as colunas vão de 1 a ${width}. ${example}`,
  "tracks.timesNotAPiece": ({ text, example }) =>
    `"${text}" não é uma peça. Informe a coluna, a linha contada de baixo para cima e os dois lados. ${example}`,
  "tracks.timesPieceColumn": ({ text, column, width, example }) =>
    `A peça "${text}" está na coluna ${column}, mas as colunas vão de 1 a ${width}. ${example}`,
  "tracks.timesPieceRow": ({ text, row, height, example }) =>
    `A peça "${text}" está na linha ${row}, mas as linhas vão de 1, embaixo, a ${height}. ${example}`,

  "tracks.longParts": ({ example }) =>
    `Um código longo traz os totais das colunas, os totais das linhas e as peças, com / entre as partes. ${example}`,
  "tracks.longBadCount": ({ direction, text, example }) =>
    `"${text}" não é um total de ${LINES[direction].one}. Informe um número para cada ${LINES[direction].one}, com vírgulas entre eles. ${example}`,
  "tracks.longNotAPiece": ({ text, example }) =>
    `"${text}" não é uma peça. Informe a casa e depois os dois lados. ${example}`,
  "tracks.longOffTheBoard": ({ text, size, example }) =>
    `A peça "${text}" fica ${offTheBoard(size)}. ${example}`,
  "tracks.longEnds": ({ cells, example }) => {
    const found =
      cells.length > 0
        ? `há ${numberWord(cells.length, PIECE)}, em ${cellList(cells, MAX_CELLS_NAMED)}`
        : "não há nenhuma";
    return `A ferrovia precisa de duas estações, que são peças que apontam para fora do tabuleiro. Aqui ${found}. ${example}`;
  },

  "tracks.tathamHeading": ({ example }) => `Um ID do Tracks começa com o tamanho e dois-pontos. ${example}`,
  "tracks.tathamSeed": ({ example }) =>
    `Isso é uma semente aleatória, que só o programa do próprio Tatham consegue usar. Copie o ID do jogo: ${WHERE_THE_ID_IS}. ${example}`,
  "tracks.tathamSize": ({ text, min, max, example }) =>
    `Um ID do Tracks tem de ${min} a ${max} casas de lado, então "${text}" não serve. ${example}`,
  "tracks.tathamBadSymbol": ({ text, at, example }) =>
    `"${text}", no caractere ${at + 1} depois dos dois-pontos, não é um intervalo (de a até z) nem uma peça (3, 5, 6, 9, A ou C). ${example}`,
  "tracks.tathamCellCount": ({ count, size, example }) =>
    `O ID cobre ${amount(count, "casa")}, mas ${sizeName(size)} tem ${size.width * size.height}. ${example}`,
  "tracks.tathamBadCount": ({ text, example }) => `"${text}" não é um total. ${example}`,
  "tracks.tathamLineCount": ({ count, size, example }) =>
    `O ID tem ${amount(count, "total", "totais")}, mas ${sizeName(size)} precisa de ${size.width + size.height}: os das colunas e depois os das linhas. ${example}`,
  "tracks.tathamEnds": ({ example }) =>
    `Um total de coluna precisa de um S na frente, para indicar B, e um de linha também, para indicar A. ${example}`,

  "tracks.totals": ({ columns, rows }) =>
    `Os totais das colunas somam ${columns}, mas os das linhas somam ${rows}.`,
  "tracks.givensOverlap": ({ pieces }) => `As peças ${list(pieces.map(givenName))} estão na mesma casa.`,
  "tracks.givensDoNotMeet": ({ pieces }) => `As peças ${list(pieces.map(givenName))} não se encaixam.`,
  "tracks.givenMissesEnd": ({ piece, end }) => `A peça ${givenName(piece)} não leva à estação ${end}.`,
  "tracks.givenRunsOff": ({ piece }) => `A peça ${givenName(piece)} sai do tabuleiro.`,
  "tracks.noTrack": "De todos os jeitos de montar a ferrovia, nenhum atinge todos os totais.",

  "tracks.missesEnd": ({ cell, end }) => `A peça em ${cellName(cell)} não leva à estação ${end}.`,
  "tracks.runsOff": ({ cell }) => `A ferrovia sai do tabuleiro em ${cellName(cell)}.`,
  "tracks.pointsIntoEmpty": ({ cell, neighbour }) =>
    `A peça em ${cellName(cell)} aponta para ${cellName(neighbour)}, que está vazia.`,
  "tracks.pointsIntoPiece": ({ cell, neighbour }) =>
    `A peça em ${cellName(cell)} aponta para ${cellName(neighbour)}, cuja peça não se encaixa nela.`,
  "tracks.loop": ({ cell }) => `Os trilhos que passam por ${cellName(cell)} formam um circuito fechado.`,
  "tracks.branches": ({ cell }) => `A ferrovia se ramifica em ${cellName(cell)}.`,
  "tracks.earlyFinish": ({ count, lines }) =>
    `A ferrovia liga A a B com ${counted(count, PIECE)} sobrando.${lines.length > 0 ? ` ${piecesMissing(lines)}` : ""}`,
  "tracks.misfit": ({ cells }) =>
    `As casas certas estão marcadas, mas os trilhos que você pôs em ${cellList(cells, MAX_CELLS_NAMED)} vão para o lado errado.`,
  "tracks.unjoinable": ({ reason }) =>
    `Os totais foram atingidos, mas as casas não se ligam em uma só ferrovia. ${reason}`,
  "tracks.someLeftOut": "Algumas ficariam de fora.",
  "tracks.shortLine": ({ line, count, placed }) =>
    `A ${lineName(line)} ${placed === 0 ? "não tem nenhuma peça" : `tem ${counted(placed, PIECE)}`}, mas seu total é ${count}.`,
  "tracks.givenIs": ({ piece }) => `A ${isGivenAs(piece)}.`,
  "tracks.givenCannotChange": ({ piece }) => `Isso não pode mudar: a ${isGivenAs(piece)}.`,

  "tracks.gridSymbols": "Use # para trilho e x ou . para o resto, ou então as peças ━ ┃ ┏ ┓ ┗ ┛.",
  "tracks.moveSymbols": "Use # para trilho, x para casa vazia, . para casa em branco ou uma peça, como NE.",
  "tracks.notARoute": ({ reason }) => `${reason} Ou informe as linhas, com # para trilho e . para o resto.`,
  "tracks.routeRunsOff": (step) => `${stepGoes(step)} e cai fora do tabuleiro.`,
  "tracks.routeCrosses": (step) =>
    `${stepGoes(step)} e entra em ${cellName(step.neighbour)}, por onde a ferrovia já passou.`,
  "tracks.routeStops": ({ cell, start, end }) =>
    `A rota termina em ${cellName(cell)}. Ela precisa ir de A, em ${cellName(start)}, até B, em ${cellName(end)}.`,
  "tracks.gridShort": ({ cell, count }) =>
    `${plural(count, "Falta", "Faltam")} ${counted(count, CELL)} na grade, a partir de ${cellName(cell)}.`,
  "tracks.piecesMissing": ({ lines }) => `A ferrovia ainda não vai de A até B. ${piecesMissing(lines)}`,
  "tracks.severalJoins": ({ cells }) =>
    `Essas casas se ligam de mais de um jeito em ${cellList(cells, MAX_CELLS_NAMED)}. ${GIVE_THE_JOINS}`,
  "tracks.tooTangled": `Essas casas estão emaranhadas demais para serem ligadas. ${GIVE_THE_JOINS}`,
};
