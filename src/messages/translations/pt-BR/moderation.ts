import type { moderation as english } from "../../en/moderation.ts";
import type { Translation } from "../../message.ts";
import { amount, list, number, plural } from "./grammar.ts";

const REST_UNCHANGED = "Suas estatísticas e os outros servidores não mudam.";

export const moderation: Translation<typeof english> = {
  "command.moderate": "Garanta o jogo limpo nos rankings deste servidor",
  "command.moderateReview": "Veja como um puzzle do dia foi resolvido, com replay",
  "command.moderateStrike": "Anule o resultado de um puzzle do dia ou o tempo de um desafio neste servidor",
  "command.moderateRestore": "Restaure um resultado anulado",
  "command.moderateBar": "Suspenda alguém dos rankings deste servidor",
  "command.moderateUnbar": "Retire a suspensão de alguém, e todos os resultados da pessoa voltam a contar",
  "command.moderateLog": "Veja quem anulou, restaurou, suspendeu ou retirou uma suspensão",
  "command.moderatePlayer": "Qual jogador",
  "command.moderatePuzzle": "Qual puzzle, se a pessoa resolveu vários naquele dia",
  "command.moderateDate": "Qual dia. Por padrão, o mais recente da pessoa",
  "command.moderateChallenge": "Qual desafio, se for o tempo em um deles",

  "moderate.needsPermission":
    "Para isso, você precisa da permissão Moderar membros, a que permite pôr membros de castigo.",
  "moderate.noResult":
    "Essa pessoa não tem esse resultado neste servidor. Tente outro puzzle ou outra data, ou deixe os dois em branco.",
  "moderate.noStruckResult": "Essa pessoa não tem esse resultado anulado neste servidor.",
  "moderate.noTime": "Essa pessoa não tem tempo nesse desafio neste servidor.",
  "moderate.struckAlready": "Esse resultado já está anulado.",
  "moderate.notStruck": "Esse resultado não está anulado.",
  "moderate.barredAlready": "Essa pessoa já está suspensa.",
  "moderate.notBarred": "Essa pessoa não está suspensa.",
  "moderate.which": "Essa pessoa tem vários resultados. Escolha um.",
  "moderate.findOthers": "Para um anterior, informe `date` ou `challenge`.",

  "moderate.done.strike": ({ player, puzzle }) =>
    `Anulei **${puzzle}** de ${player} nos rankings deste servidor.`,
  "moderate.done.restore": ({ player, puzzle }) => `Restaurei **${puzzle}** de ${player}.`,
  "moderate.done.bar": ({ player }) =>
    `Suspendi ${player} dos rankings deste servidor. A pessoa ainda pode jogar, e os resultados dela ficam guardados.`,
  "moderate.done.unbar": ({ player }) =>
    `Retirei a suspensão de ${player}, e os resultados dessa pessoa voltam a contar aqui.`,
  "moderate.button.strike": ({ puzzle }) => `Anular ${puzzle}`,
  "moderate.button.restore": ({ puzzle }) => `Restaurar ${puzzle}`,

  "moderate.review": ({ player, puzzle }) => `**${puzzle}** de ${player}`,
  "moderate.time": ({ time }) => `**Tempo:** ${time}`,
  "moderate.timeTooQuick": ({ time }) => `**Tempo:** ${time}, rápido demais para contar`,
  "moderate.timeUnopened": "**Tempo:** nenhum, pois a resposta foi enviada sem abrir o tabuleiro",
  "moderate.method.pasted": "**Colado:** a maior parte da resposta chegou em um só texto.",
  "moderate.method.pad": "**Resolvido** jogada a jogada no Discord.",
  "moderate.method.touch board": "**Resolvido** no tabuleiro interativo.",
  "moderate.moves": ({ count, percent }) =>
    count === 1
      ? "Foi uma só jogada."
      : `Foram ${amount(count, "jogada")}, e a maior preencheu ${percent}% da resposta.`,
  "moderate.isStruck": "Este resultado está anulado.",
  "moderate.isBarred": "Esta pessoa está suspensa.",
  "moderate.aboutPasting":
    "Tem gente que resolve no papel, a partir da postagem diária, e depois cola a resposta.",
  "moderate.replayWithheld": ({ time }) =>
    `🙈 O replay daria spoiler deste puzzle do dia. Termine ou desista antes, ou volte ${time}.`,
  "moderate.frame": ({ move, moves, time }) =>
    move === 0
      ? "Antes da primeira jogada"
      : `Jogada ${number(move)} de ${number(moves)}${time ? `, em ${time}` : ""}`,

  "log.title": "Registro de moderação",
  "log.empty": "Nenhum resultado foi anulado e ninguém foi suspenso aqui.",
  "log.note":
    "A pessoa vê a anulação ou a suspensão, mas não quem aplicou. As estatísticas dela e os outros servidores não mudam.",
  "log.deletedPlayer": "alguém que excluiu os próprios dados",
  "log.closedChallenge": ({ puzzle }) => `Desafio de ${puzzle} (encerrado)`,
  "log.strike": ({ moderator, player, puzzle }) => `${moderator} anulou **${puzzle}** de ${player}.`,
  "log.restore": ({ moderator, player, puzzle }) => `${moderator} restaurou **${puzzle}** de ${player}.`,
  "log.bar": ({ moderator, player }) => `${moderator} suspendeu ${player}.`,
  "log.unbar": ({ moderator, player }) => `${moderator} retirou a suspensão de ${player}.`,

  "sanction.barred": `A moderação suspendeu você dos rankings deste servidor. Você ainda pode jogar. ${REST_UNCHANGED}`,
  "sanction.resultStruck": `A moderação anulou este resultado nos rankings deste servidor. ${REST_UNCHANGED}`,
  "sanction.struck": ({ puzzles }) =>
    `A moderação anulou ${plural(puzzles.length, "seu resultado", "seus resultados")} de ${list(puzzles)} nos rankings deste servidor. ${REST_UNCHANGED}`,
  "share.struck": "A moderação anulou este resultado, então ele não pode ser compartilhado neste servidor.",
  "share.barred":
    "A moderação suspendeu você dos rankings deste servidor, então você não pode compartilhar resultados aqui.",
};
