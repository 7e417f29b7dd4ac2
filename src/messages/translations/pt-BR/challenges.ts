import { sizeName } from "../../../shared/grid.ts";
import type { challenges as english } from "../../en/challenges.ts";
import type { Translation } from "../../message.ts";
import { amount, NO_EXTERNAL_APPS, number } from "./grammar.ts";

export const challenges: Translation<typeof english> = {
  "command.challenge": ({ kind }, { noun }) =>
    `Desafie o pessoal com um ${noun(kind)}: criado por você ou gerado na hora`,
  "command.challengeCode": "O código do seu puzzle, as linhas dele ou o link do editor",
  "command.title": "Um título para a postagem",
  "name.challenge": ({ kind, size }, { title }) => `Desafio de ${title(kind)} ${sizeName(size)}`,

  "challenge.setBy": ({ author }) => `criado por ${author}`,
  "challenge.postedBy": ({ author }) => `postado por ${author}`,
  "challenge.noTimes": "Ninguém marcou tempo ainda.",
  "challenge.moreTimes": ({ count }) => `Mais ${amount(count, "pessoa resolveu", "pessoas resolveram")}.`,
  "challenge.rules": ({ seconds, until }) =>
    `Vale a primeira tentativa, e o tempo começa a contar quando você vê a grade. Cada dica acrescenta ${seconds} segundos. Não vale pontos. Encerra ${until}.`,
  "challenge.place": ({ rank, players }) =>
    `Você ficou em ${number(rank)}º lugar de ${number(players)} neste desafio.`,
  "challenge.yourOwn": "Você criou este puzzle, então seu tempo fica fora do ranking dele.",
  "challenge.seenBefore": "Você já tinha visto este puzzle, então seu tempo fica fora deste ranking.",

  "challenge.post": "Postar o desafio",
  "challenge.marksLeftOut": "Só as pistas são postadas. Suas marcações ficam de fora.",

  "challenge.needsOneSolution": "Um desafio precisa ter exatamente uma solução.",
  "challenge.nothingToSolve": "Esse puzzle já está completo, então não haveria nada para resolver.",
  "challenge.stillInPlay":
    "Esse parece um puzzle do dia que ainda está valendo, ou o de uma corrida ou outra partida em andamento, então ainda não pode virar desafio.",
  "challenge.hasOwnSize":
    "Tamanho e nível só valem para puzzles gerados na hora. Para usar o seu, deixe os dois em branco.",
  "challenge.tooMany": ({ max, hours }) =>
    `Você pode postar ${amount(max, "desafio")} em 24 horas. O próximo será liberado em até ${amount(hours, "hora")}.`,
  "challenge.barred":
    "A moderação suspendeu você dos rankings deste servidor, então você não pode postar desafios aqui.",
  "challenge.justPosted": "Você acabou de postar esse puzzle aqui.",
  "challenge.needsPlayers":
    "Um desafio precisa de outros jogadores. Poste em um servidor ou em uma conversa com amigos.",
  "challenge.wouldBePrivate": `Ninguém mais veria um desafio aqui, ${NO_EXTERNAL_APPS}`,
  "challenge.gone": "Esse desafio já acabou ou foi excluído por quem postou.",
};
