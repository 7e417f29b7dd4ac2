import { cellName, sizeName } from "../../../shared/grid.ts";
import type { discord as english } from "../../en/discord.ts";
import type { Translation } from "../../message.ts";
import {
  amount,
  dateWithYear,
  either,
  LEVELS,
  list,
  longDate,
  NO_EXTERNAL_APPS,
  number,
  plural,
} from "./grammar.ts";

const streak = ({ days }: { days: number }): string => `🔥 Sequência de ${amount(days, "dia")}`;
const inTime = (time: string | undefined): string => (time ? ` em ${time}` : "");

export const discord: Translation<typeof english> = {
  "reply.apology":
    "Desculpe, não consegui fazer isso agora. Suas jogadas e seus pontos estão guardados. Tente de novo daqui a pouco.",
  "reply.unknownButton":
    "Esse botão ou menu expirou. Use o comando dele de novo, ou /resume para ver suas partidas. /help lista os comandos.",
  "reply.unknownCommand": "Não conheço esse comando.",
  "reply.onlyInGuild": "Isso só funciona nos servidores em que fui adicionado.",
  "reply.botNotAdded":
    "Este servidor tem meus comandos, mas não sou membro dele, então não há postagem diária nem ranking. Quem tiver a permissão Gerenciar servidor pode me adicionar por este link:",
  "reply.formTooLate": "Isso demorou demais para abrir. Aperte de novo.",

  "amount.number": ({ count }) => number(count),
  "amount.points": ({ points }) => amount(points, "ponto"),
  "amount.moves": ({ count }) => amount(count, "jogada"),
  "amount.hints": ({ count }) => amount(count, "dica"),
  "amount.wrongAnswers": ({ count }) => amount(count, "resposta errada", "respostas erradas"),
  "amount.freezes": ({ count }) => amount(count, "proteção", "proteções"),
  "amount.streak": streak,

  "name.daily": ({ kind, number }, { title }) => `${title(kind)} #${number}`,
  "name.practice": ({ kind, size }, { title }) => `Treino de ${title(kind)} ${sizeName(size)}`,
  "name.loaded": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)} por código`,
  "name.race": ({ kind, size }, { title }) => `Corrida de ${title(kind)} ${sizeName(size)}`,

  "button.play": ({ kind }, { title }) => `Jogar ${title(kind)}`,
  "button.playToday": "Jogar o de hoje",
  "button.openClosed": "Abrir sem valer pontos",
  "button.openBoard": "Abrir o tabuleiro",
  "button.openMyBoard": "Abrir meu tabuleiro",
  "button.newPuzzle": ({ kind }, { noun }) => `Novo ${noun(kind)}`,
  "button.share": "Compartilhar",
  "button.copy": "Copiar",
  "button.review": "Como resolver",
  "button.previous": "Anterior",
  "button.next": "Próximo",
  "button.join": "Entrar",
  "button.leave": "Sair",
  "button.start": "Começar",
  "button.refresh": "Atualizar",

  "board.noPoints": "não vale pontos",
  "board.closedDaily": ({ date }) => `${dateWithYear(date)}, sem valer pontos aqui`,
  "board.pointsUntil": ({ points, time }) => `vale ${amount(points, "ponto")} até ${time}`,

  "opening.note": "O tempo já está contando. O link é só seu e vale por um dia.",
  "opening.boardAway":
    "O tabuleiro está fora do ar agora. Use /resume ou o comando de um puzzle para jogar aqui com botões.",
  "opening.usePad": "Usar botões aqui",

  "pad.undo": "Desfazer",
  "pad.type": "Digitar",
  "pad.more": "Mais",
  "pad.hint": ({ cost }) => `Dica (−${cost} pts)`,
  "pad.hintInRace": ({ seconds }) => `Dica (+${seconds} s)`,
  "pad.hintAgain": "Rever dica",
  "pad.showHint": "Mostrar",
  "pad.takeBack": "Remover",
  "pad.goBack": "Voltar",
  "pad.trialNote": "As marcações numeradas são só um teste.",
  "pad.arrows": "As setas levam o teclado a outras casas.",
  "pad.given": ({ cell }) => `${cellName(cell)} é uma casa fixa e não pode ser alterada.`,
  "pad.cancel": "Cancelar",
  "pad.restarted": "O tabuleiro foi limpo. Desfazer traz tudo de volta.",
  "pad.freeHint": "Dica grátis",
  "pad.back": "Voltar ao tabuleiro",
  "pad.restart": "Recomeçar",
  "pad.restartQuestion":
    "**Limpar o tabuleiro e recomeçar?** Dá para voltar atrás com Desfazer. O tempo não para, e as dicas usadas continuam contando.",
  "pad.restartYes": "Sim, recomeçar",
  "pad.giveUp": "Desistir",
  "pad.giveUpQuestion": "**Desistir e ver a solução?** Você não vai ganhar pontos neste puzzle.",
  "pad.giveUpYes": "Sim, desistir",
  "pad.startsAt": ({ cell }) => `O teclado começa em ${cellName(cell)}.`,
  "pad.formLabel": "Seu tabuleiro",
  "pad.formHelp": ({ moves }) => `Edite o que está aqui ou troque por jogadas, como ${moves}`,
  "pad.typingKept": ({ problem }) => `${problem} Guardei seu texto: aperte Digitar para corrigir.`,
  "pad.formHelpKept":
    "Isto é o que você digitou antes. Corrija, ou envie em branco para partir do tabuleiro.",
  "pad.typingDropped": "Seu texto foi descartado, e Digitar volta a mostrar o tabuleiro.",
  "pad.nothingChanged": "Isso não mudou nada no tabuleiro.",

  "result.solved": ({ time }) => `Resolvido${inTime(time)}`,
  "result.tooQuick":
    "Ninguém preenche o tabuleiro tão rápido, então o tempo não foi registrado. Os pontos, se houver, continuam seus.",
  "result.fasterToday": ({ percent }) => `Seu tempo foi melhor que o de ${percent}% do pessoal daqui hoje.`,
  "result.fasterThatDay": ({ percent }) =>
    `Seu tempo foi melhor que o de ${percent}% do pessoal daqui naquele dia.`,
  "result.gaveUp": "Você desistiu, então este puzzle não vale pontos.",
  "result.gaveUpShown": "Você desistiu, então este puzzle não vale pontos. Aqui está a solução.",
  "result.noPoints": ({ mode, side, perDay }) =>
    ({
      daily: "Sem pontos: o puzzle do dia só vale no próprio dia, e só na primeira tentativa.",
      practice: `Sem pontos: o treino só pontua a partir de ${side}x${side}, sem dicas, ${amount(perDay, "vez", "vezes")} por dia.`,
      loaded: "Puzzles abertos por código não valem pontos.",
      challenge: "Desafios não valem pontos.",
      race: "Corridas não valem pontos.",
      together: "Partidas em equipe não valem pontos.",
    })[mode],
  "result.arithmetic": (sum) =>
    [
      `${sum.base} pelo ${sum.level ? `puzzle ${LEVELS[sum.level]} do dia` : "treino"}`,
      sum.hintCost > 0 && `− ${sum.hintCost} por ${amount(sum.hints, "dica")}`,
      sum.wrongCost > 0 &&
        `− ${sum.wrongCost} por ${amount(sum.wrongAnswers, "resposta errada", "respostas erradas")}`,
      sum.streakBonus > 0 && `+ ${sum.streakBonus} pela sua sequência`,
    ]
      .filter(Boolean)
      .join(" "),
  "share.solved": ({ player, puzzle, time }) => `${player} resolveu **${puzzle}**${inTime(time)}`,
  "share.text": (solve) =>
    [
      `${solve.emoji} ${solve.puzzle}${inTime(solve.time) || ": resolvi"}`,
      solve.line,
      `${solve.hints > 0 ? amount(solve.hints, "dica") : "Sem dicas"}${solve.streak > 0 ? ` · ${streak({ days: solve.streak })}` : ""}`,
    ].join("\n"),
  "share.howToCopy":
    "Para copiar o texto acima, toque nele, segure e escolha Copiar texto. No computador, basta selecioná-lo.",
  "share.inThread": ({ thread }) => `Seu resultado está no tópico do dia: ${thread}`,
  "share.flawless": "perfeito",
  "share.refused": "Não consigo postar nesse canal. Abra o puzzle no Discord e aperte Compartilhar por lá.",
  "share.nowhere":
    "Este link não veio de um servidor. Abra o puzzle no Discord e aperte Compartilhar por lá.",

  "review.back": "Voltar ao meu resultado",
  "review.notFinished": "O raciocínio fica disponível depois que você resolver o puzzle ou desistir.",
  "review.noSteps": "Não tenho passos para mostrar neste puzzle.",

  "submit.wrong": ({ puzzle }) => `❌ Isso não resolve **${puzzle}**.`,
  "submit.incomplete": ({ puzzle }) => `Essa resposta para **${puzzle}** está incompleta.`,
  "submit.unreadable": ({ puzzle }) => `Não consegui ler isso como resposta para **${puzzle}**.`,
  "submit.finishedAlready": ({ puzzle, gaveUp }) =>
    `Essa é a resposta certa para **${puzzle}**, mas você já tinha ${gaveUp ? "desistido" : "resolvido"}, então nada muda.`,
  "submit.ambiguous": ({ puzzles }) =>
    `Isso não resolve nenhum dos seus puzzles, e não sei se é para ${either(puzzles.map((puzzle) => `**${puzzle}**`))}. Para saber o que está errado, envie de novo escolhendo um em \`puzzle\`, ou abra o tabuleiro dele.`,
  "submit.cost": ({ points }) =>
    points > 0 ? `Isso custou ${amount(points, "ponto")}.` : "Isso não custou nada.",

  "solve.puzzle": "Puzzle",
  "solve.solution": "Solução",
  "solve.oneSolution": "Uma solução",
  "solve.another": "Outra",
  "solve.showSteps": ({ count }) => plural(count, "Ver o passo", `Ver os ${number(count)} passos`),
  "solve.showKeySteps": ({ count }) => (count > 1 ? `Ver os ${count} passos-chave` : "Ver o passo-chave"),
  "solve.keySteps": ({ techniques }, { techniqueName }) =>
    `Técnicas para resolver: ${list(techniques.map((technique) => `**${techniqueName(technique)}**`))}.`,
  "solve.keyStep": ({ step, steps }) => `Passo-chave ${step} de ${steps}`,
  "solve.step": ({ step, steps }) => `Passo ${step} de ${steps}`,
  "solve.back": "Voltar à resposta",
  "solve.othersPlaying":
    "🙈 Esse parece um puzzle que outras pessoas ainda estão jogando, então vou guardar segredo por enquanto.",
  "solve.spoilsDaily": ({ puzzle }) =>
    `🙈 Esse parece o puzzle do dia, **${puzzle}**, que ainda está valendo e você não terminou. Você pode desistir, sem ganhar pontos, ou continuar jogando.`,
  "solve.spoilsOwn": ({ mode }) =>
    mode === "challenge"
      ? "🙈 Esse parece um desafio que você não terminou. Você pode desistir, sem marcar tempo, ou continuar jogando."
      : `🙈 Esse parece o puzzle ${mode === "race" ? "da sua corrida" : "do seu treino"}, que você não terminou. Você pode desistir, sem ganhar pontos, ou continuar jogando.`,
  "solve.playIt": "Jogar",
  "solve.reveal": "Desistir e ver",

  "post.title": ({ date }) => `Puzzles de ${longDate(date)}`,
  "post.threadName": ({ date }) => `Puzzles de ${longDate(date)}`,
  "post.groupStreak": ({ days }) => `🔥 sequência do servidor: ${amount(days, "dia")}`,
  "post.stakes": ({ number, level, points }) =>
    `#${number} · ${LEVELS[level]} · ${amount(points, "ponto")} por puzzle`,
  "post.gridsAlt": ({ kinds }, { title }) =>
    `${list(kinds.map(title))} de hoje. Aperte Jogar para abrir um, com a descrição dele.`,
  "post.coversAlt": ({ kinds }, { title }) =>
    `Uma capa esconde ${list(kinds.map(title))} de hoje. Aperte Jogar para ver o que há por baixo.`,
  "post.closed": ({ puzzle, date }) =>
    `**${puzzle}**, de ${longDate(date)}, já foi encerrado. O de hoje está esperando por você.`,

  "reminder.waiting": ({ time }) => `Os puzzles de hoje estão esperando por você e se encerram ${time}.`,
  "reminder.streak": ({ days }) => `${streak({ days })}: basta resolver um deles para mantê-la.`,
  "reminder.footer": "`/settings reminder:off` desativa estas mensagens.",

  "race.title": ({ kind }, { title }) => `Corrida de ${title(kind)}`,
  "race.startLine": ({ players }) => `Na linha de largada: ${list(players)}`,
  "race.waiting": ({ host, time }) =>
    `Todos recebem o mesmo puzzle quando ${host ?? "quem criou a corrida"} apertar Começar. Esta sala fecha ${time}.`,
  "race.running": ({ seconds }) => `A corrida começou. Cada dica acrescenta ${seconds} segundos.`,
  "race.mayFallBehind": "Se esta mensagem parar de mudar, aperte Atualizar.",
  "race.noTime": "sem tempo",
  "race.place": ({ rank, players }) => `Você terminou em ${number(rank)}º lugar de ${number(players)}.`,
  "race.placeSoFar": ({ rank, players }) =>
    `Por enquanto, você está em ${number(rank)}º lugar de ${number(players)}.`,
  "race.finished": "A corrida terminou.",
  "race.neverStarted": "Esta sala fechou antes da largada.",
  "race.gaveUp": ({ player }) => `${player} desistiu`,
  "race.didNotFinish": ({ player }) => `${player} não terminou`,
  "race.joined": "Você entrou. Deixe esta mensagem aberta: seu tabuleiro aparece aqui na largada.",
  "race.left": "Você saiu da corrida.",
  "race.wouldBePrivate": `Ninguém mais veria uma corrida aqui, ${NO_EXTERNAL_APPS}`,
  "race.needsRivals": "Uma corrida precisa de rivais. Crie a sua em um servidor ou em um grupo.",
};
