import { capitalised } from "../../../../messages/helpers.ts";
import type { Args, Translation } from "../../../../messages/message.ts";
import { counted, feminine, lineName, plural } from "../../../../messages/translations/pt-BR/grammar.ts";
import { cellName } from "../../../../shared/grid.ts";
import type * as english from "../en/hints.ts";
import { clauseOf, named } from "./boards.ts";

const MAX_NAMED_FIRST = 3;

function areWrong({ kind, cells }: Args<"tracks.notForced">): string {
  const at = `em ${named(cells)}`;
  return {
    track: plural(cells.length, `Seu trilho ${at} está errado`, `Seus trilhos ${at} estão errados`),
    empty: plural(cells.length, `Seu X ${at} está errado`, `Seus X ${at} estão errados`),
    rails: plural(cells.length, `Sua ligação ${at} está errada`, `Suas ligações ${at} estão erradas`),
    marks: plural(cells.length, `Sua marcação ${at} está errada`, `Suas marcações ${at} estão erradas`),
  }[kind];
}

const SOUGHT_IN_A_LINE = {
  "full line": "Compare o total dela com as peças que ela já tem.",
  "fill line": "Compare o total dela com as casas que ainda podem ter trilho.",
  "straight on": "Onde pode ficar a última peça dela, se a ferrovia não tem como atravessá-la em linha reta?",
  "last piece": "Onde a última peça dela precisaria de uma segunda ao lado?",
  "last gap":
    "Conte quantas casas podem sobrar nela. Qual, se ficasse vazia, faria da vizinha um beco sem saída?",
};

const SOUGHT_IN_A_BLOCK = {
  "follow rails": "um trilho que aponte para uma casa sem marcação",
  "only way": "uma ponta solta que só tenha um caminho a seguir",
  "two sides": "uma peça que só tenha duas casas vizinhas para se ligar",
  "dead end": "uma casa em que a ferrovia entraria sem ter como sair",
  "no loop": "duas pontas soltas que fechariam um circuito se fossem ligadas",
  "no early finish": "uma ligação que uniria A e B cedo demais",
  "cut off": "casas que nenhuma ponta solta alcança",
  parity: "a única passagem de uma área fechada e conte as pontas soltas lá dentro",
  "what if": "uma casa com poucas opções. Teste uma e veja se ela logo quebra uma regra",
  guess: "uma casa com poucas opções. Nenhum raciocínio curto a resolve, então arrisque uma",
  junction: "trilhos que possam ser ligados de mais de um jeito",
  mistake: "uma marcação sua que não pode estar certa",
};

export const hints: Translation<typeof english.hints> = {
  "tracks.nudgeLine": ({ line, sought }) => `Observe a ${lineName(line)}. ${SOUGHT_IN_A_LINE[sought]}`,
  "tracks.nudgeBlock": ({ from, to, sought }) =>
    `No bloco de ${cellName(from)} a ${cellName(to)}, procure ${SOUGHT_IN_A_BLOCK[sought]}.`,
  "tracks.markFirst": ({ cells }) =>
    cells.length > MAX_NAMED_FIRST
      ? "Marque todas as casas para onde um trilho aponta."
      : `Marque ${named(cells)}, para onde ${plural(cells.length, "um trilho aponta", "os trilhos apontam")}.`,
  "tracks.mark": ({ cells, isTrack }) => `Marque ${isTrack ? "trilho" : "um X"} em ${named(cells)}.`,
  "tracks.junction": ({ piece }) =>
    `Seus trilhos podem ser ligados de mais de um jeito. Em um que dá certo, ${cellName(piece.cell)} é ${piece.glyph}. Arraste por essa casa, ou toque nela até voltar a ser trilho e aperte Ligar.`,
  "tracks.wrongMarks": (wrong) =>
    `${areWrong(wrong)}${wrong.others > 0 ? ` (assim como mais ${counted(wrong.others, feminine("marcação", "marcações"))})` : ""}.`,
  "tracks.fatalMark": ({ cell }) =>
    `Junto com suas outras marcações, a de ${cellName(cell)} torna impossível terminar a ferrovia.`,
  "tracks.leadsTo": ({ steps, contradiction }) =>
    steps.length > 0
      ? `Veja por quê. ${steps.join(" ")} Mas aí ${clauseOf(contradiction)}.`
      : `${capitalised(clauseOf(contradiction))}.`,
  "tracks.notForced": (wrong) =>
    `${areWrong(wrong)}: nada obrigava a isso. Volte à sua última posição correta.`,
  "tracks.backThere": ({ step }) => `Nela, dá para deduzir o seguinte. ${step}`,
};
