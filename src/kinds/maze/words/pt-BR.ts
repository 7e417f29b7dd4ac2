// start: início · goal: chegada · fork: bifurcação · trail: rastro · dead end: beco sem saída

import type { About, Controls } from "../../../messages/arguments.ts";
import { capitalised, facts } from "../../../messages/helpers.ts";
import type { Args, Translation } from "../../../messages/message.ts";
import {
  amount,
  CELL,
  type Cells,
  counted,
  DIRECTIONS,
  EDGES,
  LEVELS,
  list,
  masculine,
  number,
  plural,
  ROUTE,
  ways,
} from "../../../messages/translations/pt-BR/grammar.ts";
import { type Cell, cellName, type Side, type Size, sizeName } from "../../../shared/grid.ts";
import type * as english from "./en.ts";
import { teaching } from "./pt-BR/teaching.ts";

const POSITION_HELP = "No formato x,y, contando de 0,0 no canto superior esquerdo.";

const positions = (cells: Cells): string => list(cells.map(({ x, y }) => `${x},${y}`));

const STEP = masculine("passo");
const DEAD_END = masculine("beco sem saída", "becos sem saída");
const SHORT_DEAD_END = masculine("beco curto", "becos curtos");

type Leg = Args<"maze.onlyWay">;
type Fork = Args<"maze.fork">;

const MAZE_EXAMPLE = "Por exemplo: 2x2:1111110101101011000111111";
const DIAGRAM_EXAMPLE = "Desenhe com + em cada canto, - e | nas paredes e a borda fechada, como em +-+-+.";
const SEALED = "Acompanhe a parede em volta dessa região: a chegada fica do lado de fora.";

/** These follow "leva". */
const TO_LANDMARK: Readonly<Record<Leg["endsAt"], string>> = {
  start: "ao início",
  goal: "à chegada",
  fork: "a uma bifurcação",
  deadEnd: "a um beco sem saída",
};

const position = ({ x, y }: Cell): string => `(${x},${y})`;

const atOrigin = ({ cell, isStart }: Leg): string => (isStart ? "no início" : `em ${position(cell)}`);

const destination = ({ end, endsAt }: Leg): string =>
  ({
    start: "até o início",
    goal: "até a chegada",
    fork: `até a bifurcação em ${position(end)}`,
    deadEnd: "até um beco sem saída",
  })[endsAt];

const alongEdges = (edges: readonly Side[]): string =>
  edges.length === 0
    ? ""
    : ` que toca ${plural(edges.length, "a borda", "as bordas")} ${list(edges.map((side) => EDGES[side]))}`;

function whyWrong(way: Fork["wrongWays"][number]): string {
  const subject = `o caminho ${DIRECTIONS[way.side]}`;
  switch (way.type) {
    case "noShorter":
      return `${subject} não leva a uma rota mais curta`;
    case "oneCell":
      return `${subject} acaba logo na primeira casa`;
    case "sealed":
      return `${subject} é a única entrada de uma região de ${counted(way.count, CELL)}${alongEdges(way.edges)}`;
    case "deadEnds":
      return way.count === 1
        ? `${subject} dá em um beco sem saída em ${position(way.furthest)}`
        : `${subject} só leva a ${counted(way.count, DEAD_END)}`;
  }
}

const atFork = (fork: Fork): string =>
  `${capitalised(atOrigin(fork))}, ${list(fork.wrongWays.map(whyWrong))}.`;

const goOn = (leg: Leg): string => `vá ${DIRECTIONS[leg.side]} e siga ${destination(leg)}`;

const past = (deadEnds: number): string =>
  deadEnds === 0 ? "" : `, deixando de lado ${counted(deadEnds, SHORT_DEAD_END)}`;

const overview = ({ size, start, goal }: Args<"maze.describeSolved">): string =>
  `Um labirinto ${sizeName(size)}, de ${position(start)} a ${position(goal)}, contando para a direita e depois para baixo.`;

const atBit = ({ x, y }: Cell): string => `na linha ${y + 1}, caractere ${x + 1}`;

const positionAdvice = ({ width, height }: Size): string =>
  `Informe x,y, de 0,0 no canto superior esquerdo até ${width - 1},${height - 1}.`;

export const about: About = {
  title: "Labirinto",
  tagline: "Ache o caminho até a bandeira.",
  noun: "labirinto",
  plural: "labirintos",
  typed: "labirinto, labirintos",
  rules: "Ache o caminho do canto superior esquerdo ao inferior direito sem atravessar paredes.",
  padHelp: "Cada seta leva até a próxima bifurcação. Voltar apaga o seu rastro.",
};

export const controls: Controls = {
  gestures: "Arraste a carinha ou deslize o dedo. Arraste de volta para recuar.",
  keys: "As setas andam e, com Shift, correm até a próxima bifurcação.",
  editorTip: "Toque entre duas casas para pôr ou tirar uma parede, ou arraste sobre as linhas.",
  editorKeys:
    "As setas movem e, com Shift, põem ou tiram a parede daquele lado. S marca o início e G, a chegada.",
};

export const sentences: Translation<typeof english.sentences> = {
  "maze.onlyWay": (leg) => `${capitalised(atOrigin(leg))} só há um caminho adiante, então ${goOn(leg)}.`,
  "maze.fork": (fork) => `${atFork(fork)} Então ${goOn(fork)}.`,
  "maze.fillIn": (fork) =>
    `${atFork(fork)} Risque ${fork.count === 1 ? "esse beco" : "cada beco"}, do fundo até a bifurcação, e sobra um só caminho: ${goOn(fork)}.`,
  "maze.sealed": (fork) => `${atFork(fork)} ${SEALED} Então ${goOn(fork)}.`,
  "maze.workBack": (leg) =>
    `Comece pela chegada, onde há menos a explorar. O corredor dela alcança ${leg.isStart ? "o início" : position(leg.cell)} em ${counted(leg.count, STEP)}, ${leg.passed === 0 ? "sem nenhum desvio" : `com só ${counted(leg.passed, SHORT_DEAD_END)}`} pelo caminho. Então, ${atOrigin(leg)}, vá ${DIRECTIONS[leg.side]} e siga até a chegada.`,
  "maze.leadIn": ({ passed, next }) => `Primeiro siga o corredor à frente${past(passed)}. ${next}`,
  "maze.homeStretch": ({ side, passed }) =>
    `Não há mais o que escolher. Vá ${DIRECTIONS[side]} e siga o corredor até a chegada${past(passed)}.`,
  "maze.wrongTurn": ({ cell, wrongWay }) =>
    `O erro foi em ${position(cell)}: ${whyWrong(wrongWay)}. ${wrongWay.type === "sealed" ? `${SEALED} ` : ""}Volte a ${position(cell)} e pegue outro caminho.`,

  "maze.nudgeOnward": "Observe o corredor à frente. Algum desvio dele leva a algum lugar?",
  "maze.nudgeFillIn": ({ cell }) =>
    `Procure becos sem saída perto da bifurcação em ${position(cell)} e risque cada um a partir do fundo. Que caminho continua aberto?`,
  "maze.nudgeSealed": ({ cell }) =>
    `Na bifurcação em ${position(cell)}, siga as paredes em vez dos corredores. Qual entrada dá em uma região isolada da chegada?`,
  "maze.nudgeWorkBack": ({ cell }) =>
    `Comece pela chegada e percorra o corredor de trás para a frente. Por que lado ele alcança a bifurcação em ${position(cell)}?`,
  "maze.nudgeShortest": ({ cell }) =>
    `Há um circuito depois da bifurcação em ${position(cell)}. Que caminho leva à chegada em menos passos?`,
  "maze.nudgeWrongTurn": ({ from, to }) =>
    `Seu rastro pega o caminho errado em algum ponto de ${position(from)} a ${position(to)}. Reveja cada bifurcação desse trecho.`,

  "maze.walledIn": ({ start, goal, count }) =>
    `A chegada, em ${position(goal)}, está cercada de paredes ${count === 0 ? "pelos quatro lados" : `junto com mais ${counted(count, CELL)}`}, então não há caminho de ${position(start)} até ela.`,

  "maze.describe": (maze) => {
    const where =
      maze.count === 0 ? "no início" : `em ${position(maze.cell)}, a ${counted(maze.count, STEP)} do início`;
    const onward = maze.ways.map(
      ({ side, landmark, cell }) =>
        `ir ${DIRECTIONS[side]} leva ${TO_LANDMARK[landmark]} em ${position(cell)}`,
    );
    return `${overview(maze)} Você está ${where}. Daqui, ${list(onward) || "todos os caminhos estão fechados"}.`;
  },
  "maze.describeSolved": (maze) => `${overview(maze)} Resolvido em ${counted(maze.count, STEP)}.`,

  "maze.hitsWall": ({ at, side, cell }) =>
    `O passo ${number(at + 1)} sai de ${position(cell)} ${DIRECTIONS[side]} e bate em uma parede.`,
  "maze.beginsAtStart": ({ prefix }) => `A rota parte do início, a menos que você ponha ${prefix} na frente.`,
  "maze.stopsShort": ({ cell, goal }) =>
    `A rota termina em ${position(cell)}, mas a chegada fica em ${position(goal)}. Conte um passo para cada casa, como em ${ROUTE}.`,

  "maze.fromOption": "Onde o percurso começa, como x,y a partir de 0,0 no canto superior esquerdo",
  "maze.toOption": "Onde o percurso termina, como x,y (por padrão, o canto inferior direito)",
  "maze.notAPosition": ({ text, size }) => `"${text}" não é uma posição. ${positionAdvice(size)}`,
  "maze.positionOutside": ({ text, size }) => `"${text}" fica fora do labirinto. ${positionAdvice(size)}`,

  "maze.cannotMakeSize": ({ size, min, max }) =>
    `Um labirinto não pode ser ${sizeName(size)}. Cada lado deve ter de ${min} a ${max} casas, como em 15x15.`,
  "maze.noneFound": ({ size, level }) =>
    `Não saiu nenhum labirinto ${sizeName(size)} de nível ${LEVELS[level]}. Tente de novo ou escolha outro tamanho.`,

  "maze.none": `Não há nenhum labirinto aqui. ${MAZE_EXAMPLE}`,
  "maze.cannotLoadSize": ({ size, max }) =>
    `Um labirinto não pode ser ${sizeName(size)}. Cada lado deve ter de 1 a ${max} casas. ${MAZE_EXAMPLE}`,
  "maze.notABit": ({ text, at }) =>
    `Um labirinto é escrito com 1 para parede e 0 para espaço, mas o caractere ${number(at + 1)} é "${text}". ${MAZE_EXAMPLE}`,
  "maze.raggedRows": ({ y, length, expected }) =>
    `A linha ${y + 1} tem ${amount(length, "bit")}, mas a linha 1 tem ${number(expected)}. ${MAZE_EXAMPLE}`,
  "maze.evenPlan": ({ size }) =>
    `Isso dá ${amount(size.height, "linha")} de ${amount(size.width, "bit")}, mas os dois números têm que ser ímpares. ${MAZE_EXAMPLE}`,
  "maze.notSquare": ({ length }) =>
    `Não dá para formar um labirinto quadrado com ${amount(length, "bit")}. Ponha o tamanho na frente, em colunas por linhas. ${MAZE_EXAMPLE}`,
  "maze.wrongLength": ({ size, expected, length }) =>
    `Um labirinto ${sizeName(size)} leva ${number(expected)} bits, mas este tem ${number(length)}. ${MAZE_EXAMPLE}`,
  "maze.sizeSwapped": ({ size }) =>
    `O tamanho é dado em colunas por linhas, então este labirinto é ${sizeName(size)}. ${MAZE_EXAMPLE}`,
  "maze.gapInBorder": (bit) => `A borda tem uma abertura ${atBit(bit)}. ${MAZE_EXAMPLE}`,
  "maze.missingPost": (bit) => `Falta um pilar de canto ${atBit(bit)}. ${MAZE_EXAMPLE}`,
  "maze.solidCell": (bit) => `Há uma parede no lugar de uma casa ${atBit(bit)}. ${MAZE_EXAMPLE}`,
  "maze.unclearEnds": ({ count, ...bit }) =>
    `A borda tem uma abertura ${atBit(bit)}, e ${count === 1 ? "nenhuma outra" : `mais ${number(count - 1)}`}. Deixe duas aberturas, ou marque o início com S e a chegada com E.`,
  "maze.severalStarts": ({ count }) => `O início está marcado ${number(count)} vezes. Marque só um, com S.`,
  "maze.notATile": ({ text, wall, ...bit }) =>
    `Há "${text}" ${atBit(bit)}. Use ${wall} para parede, espaço ou . para corredor, S para o início e E para a chegada.`,
  "maze.noRows":
    "Nada indica onde terminam as linhas deste labirinto. Separe-as com quebras de linha ou com /.",
  "maze.unevenFloors":
    "As barras deste labirinto estão desalinhadas. Deixe todas as casas com a mesma largura, como em |_|_|.",
  "maze.diagramLine": ({ y, length, end }) =>
    `A linha ${y + 1} do diagrama deveria ter ${length} caracteres de ${end} a ${end}, como a borda superior. ${DIAGRAM_EXAMPLE}`,
  "maze.diagramUnfinished": `O diagrama está sem a borda inferior. ${DIAGRAM_EXAMPLE}`,
};

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  "technique.corridor": "corredor",
  "technique.dead end": "beco sem saída",
  "technique.sealed region": "região fechada",
  "technique.work back": "de trás para a frente",
  "technique.shortest way": "caminho mais curto",
  "technique.wrong turn": "caminho errado",

  "rule.maze": "Chegue à bandeira sem atravessar paredes.",
  "cell.maze": ({ cell, open, trail, isGoal }) =>
    facts(
      cellName(cell),
      trail && (trail === "head" ? "você está aqui" : "no seu rastro"),
      isGoal && "chegada",
      `posição ${cell.x},${cell.y}`,
      open.length > 0 ? `aberta ${ways(open)}` : "cercada de paredes",
    ),
  "booklet.mazeRules": "Ache o caminho do círculo até a bandeira sem atravessar paredes.",

  "field.from": "Início",
  "field.to": "Chegada",
  "field.walls": "Paredes erradas",
  "fieldHelp.from": POSITION_HELP,
  "fieldHelp.to": POSITION_HELP,
  "fieldHelp.walls":
    "A parede é criada, ou removida se já existir. Informe casa e lado: 3,0 direita; 2,5 baixo",
  "reading.notAWall": ({ text }) =>
    `"${text}" não é uma parede entre duas casas. Informe a casa como x,y e depois cima, baixo, esquerda ou direita, como em 3,0 direita.`,
  "scan.doubt.wall": ({ cells }) => `Confira se há uma parede entre ${positions(cells)}.`,
  "scan.doubt.ends": ({ cells }) =>
    `O início e a chegada do labirinto não estavam claros, então ficaram em ${positions(cells)}.`,

  "editor.brush.walls": "Paredes",
  "editor.brush.start": "Início",
  "editor.brush.goal": "Chegada",
  "editor.tip.start": "Toque na casa em que o percurso começa.",
  "editor.tip.goal": "Toque na casa em que o percurso termina.",
  "editor.codeLacksEnds": "O código não guarda o início e a chegada de um labirinto. O link, sim.",
};
