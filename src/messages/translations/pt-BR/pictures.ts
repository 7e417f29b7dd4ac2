import { sizeName } from "../../../shared/grid.ts";
import type { pictures as english } from "../../en/pictures.ts";
import type { Translation } from "../../message.ts";
import { dateFormat, either, LEVELS, number } from "./grammar.ts";

const shortWeekday = dateFormat({ weekday: "short" });
const shortMonth = dateFormat({ month: "short" });

export const pictures: Translation<typeof english> = {
  "picture.number": ({ value }) => number(value),
  "picture.cover.brand": "dailygrid",
  "picture.stats.heading": "Estatísticas",
  "picture.stats.streak": "Sequência",
  "picture.stats.longest": "Recorde",
  "picture.stats.freezes": "Proteções",
  "picture.stats.points": "Pontos",
  "picture.stats.puzzle": "Puzzle",
  "picture.stats.solved": "Feitos",
  "picture.stats.times": "Tempo mediano e melhor tempo",
  "picture.stats.dailiesSolved": "Puzzles do dia",
  "picture.stats.freezeUsed": "Dia protegido",
  "picture.stats.weekday": ({ date }) => shortWeekday(date),
  "picture.stats.month": ({ date }) => shortMonth(date),
  "picture.noBoards": "Uma imagem precisa de pelo menos um tabuleiro.",
  "picture.notPixels":
    "Forneça a imagem como em um ImageData: width, height e data, com quatro bytes por pixel.",
  "picture.badFormat": ({ formats }) => `O formato deve ser ${either(formats)}.`,
  "picture.badScale": ({ min, max }) => `A escala deve ser um número de ${min} a ${max}, como 2 ou 0.5.`,
  "picture.tooManyPixels": ({ size, max }) =>
    `Nessa escala a imagem teria ${sizeName(size)}, e o limite é de ${number(max)} pixels de lado. Escolha uma escala menor ou use SVG.`,

  "booklet.title": "Jogos de lógica",
  "booklet.answersTitle": ({ title }) => `Respostas: ${title}`,
  "booklet.caption": ({ number, kind, size, level }, { title }) =>
    `${number}. ${title(kind)} ${size.width}×${size.height}${level ? `, ${LEVELS[level]}` : ""}`,
  "booklet.answerCaption": ({ number, kind }, { title }) => `${number}. ${title(kind)}`,
  "booklet.page": ({ number, total }) => `Página ${number} de ${total}`,
  "booklet.empty": "Não há puzzles para imprimir.",
  "booklet.tooMany": ({ max }) => `Um livreto comporta no máximo ${max} puzzles.`,
  "booklet.longTitle": ({ max }) => `O título pode ter no máximo ${max} caracteres.`,
  "booklet.cannotDraw": ({ character }) => `A fonte do livreto não tem "${character}". Tire isso do título.`,
  "booklet.badPaper": ({ papers }) => `O papel deve ser ${either(papers)}.`,
  "booklet.badPerPage": ({ max }) => `Uma página comporta de 1 a ${max} puzzles.`,
  "booklet.tooCrowded": ({ kind, size, max }, { noun }) =>
    `Um ${noun(kind)} ${sizeName(size)} ficaria com casas pequenas demais para escrever. Imprima no máximo ${max} por página.`,
  "booklet.tooLarge": ({ kind, size }, { noun }) =>
    `Um ${noun(kind)} ${sizeName(size)} não cabe em uma página. Escolha um tamanho menor ou salve como imagem.`,
};
