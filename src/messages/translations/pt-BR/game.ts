import { sizeName } from "../../../shared/grid.ts";
import type { game as english } from "../../en/game.ts";
import type { Translation } from "../../message.ts";
import { dateFormat, dateWithYear, list, longDate, monthAndYear, number } from "./grammar.ts";

/** "9 de junho". */
const dayAndMonth = dateFormat({ day: "numeric", month: "long" });

export const game: Translation<typeof english> = {
  "flood.slowDown": "Assim é rápido demais para mim. Espere alguns segundos e tente de novo.",
  "pool.busy": "Estou cuidando de muitos puzzles agora. Tente de novo daqui a pouco.",
  "pool.tooOpen": "Esse puzzle tem pistas de menos para eu resolver rápido. Confira se não falta nenhuma.",

  "date.unreadable": ({ text, example, number }) =>
    `Não entendi "${text}" como data. Tente ${example}, ${dayAndMonth(example)}, ontem ou #${number}.`,
  "date.tooEarly": ({ first }) => `O primeiro puzzle do dia saiu em ${dateWithYear(first)}.`,
  "date.tooLate": ({ last }) => `O calendário termina em ${dateWithYear(last)}.`,
  "when.unreadable": ({ text, example }) =>
    `Não entendi "${text}" como dia, semana, mês ou intervalo. Tente ontem, ${dayAndMonth(example)}, semana passada, ${monthAndYear(example)} ou 4 a 10 de janeiro.`,
  "when.inFuture": ({ today }) => `Essa data ainda não chegou. Aqui, hoje é ${longDate(today)}.`,
  "time.unreadable": ({ text }) =>
    `Não entendi "${text}" como horário. Tente 9h, 09:00, 21h30 ou 8 da noite.`,
  "zone.unknown": ({ text }) =>
    `Não conheço o fuso horário "${text}". Comece a digitar uma cidade e escolha na lista, como America/Sao_Paulo.`,
  "size.tooBigForChat": ({ size, max }) =>
    `${sizeName(size)} é grande demais para o Discord, onde o máximo é ${max}x${max}.`,
  "daily.inFuture": ({ today }) => `Esse puzzle ainda não saiu. Aqui, hoje é ${longDate(today)}.`,

  "held.games": ({ max }) =>
    `Você tem ${number(max)} partidas em andamento, o máximo que eu guardo. Termine uma ou desista dela primeiro: /resume mostra a lista.`,
  "held.races": ({ max }) =>
    `Você participou de ${number(max)} corridas em 30 dias, o máximo que eu guardo. Tente de novo outro dia.`,
  "held.challenges": ({ max }) =>
    `Você jogou ${number(max)} desafios em 30 dias, o máximo que eu guardo. Tente de novo outro dia.`,

  "attempt.gone": "Essa partida não está mais guardada. Comece outra com o comando do puzzle.",
  "attempt.notYours": "Essa partida é de outra pessoa.",
  "attempt.cannotPause": "Nesta partida você disputa o tempo com outras pessoas, então não dá para pausar.",
  "hint.boardChanged": "O tabuleiro mudou enquanto eu pensava. Aperte Dica de novo.",
  "hint.stillOpen": "Não vi nenhum erro novo, e esta dica ainda vale, então não custou nada.",
  "hint.removesRight": ({ count }) =>
    `Voltar também apaga ${count === 1 ? "uma marcação certa" : `${count} marcações certas`} que você fez depois.`,
  "hint.wrongHere": "Isto está errado. Veja por quê.",
  "hint.removesAll": "Voltar apaga tudo o que você marcou depois, até o que está certo.",
  "hint.none": "Não achei nenhuma dica a partir daqui, então não custou nada.",
  "share.notSolved": "Só dá para compartilhar depois de resolver.",
  "share.already": "Você já compartilhou isso aqui.",
  "share.alreadyInThread": "Você já compartilhou isso no tópico do dia.",
  "submit.unknownPuzzle":
    "Não sei de qual puzzle se trata. Escolha um na lista ou informe a data ou o código.",
  "submit.tooLikeLive":
    "Esse parece um puzzle que outras pessoas ainda estão jogando. Para responder, envie sem o código.",
  "solve.mayHaveSeveral": "Este puzzle pode ter mais de uma solução. Vale qualquer uma que siga as regras.",

  "race.begun": "Essa corrida já começou.",
  "race.over": "Essa corrida já terminou.",
  "race.full": ({ max }) => `Essa corrida está lotada, com ${max} jogadores.`,
  "race.notJoined": "Você não está nessa corrida.",
  "race.notEntrant": "Você não está nessa corrida. Crie a próxima com o comando “race” de um puzzle.",
  "race.onlyHost": "Só quem criou a corrida pode dar a largada.",
  "race.needsTwo": "Uma corrida precisa de dois jogadores. Peça para alguém apertar Entrar.",

  "setup.needed": "Este servidor ainda não tem postagem diária. Escolha um canal com /dailygrid setup.",
  "setup.unknownPuzzle": ({ text, names }, { title }) =>
    `Não conheço nenhum puzzle chamado "${text}". Escolha entre ${list(names.map(title))}, ou digite todos.`,

  "post.dayEnded": "O dia acabou antes que ela pudesse ser enviada.",
  "post.removed": "Eu tinha sido removido do servidor.",
  "post.stopped": "As postagens foram interrompidas antes do envio.",
  "post.noChannel": "Nenhum canal foi definido.",
  "post.channelGone": "O canal não existe mais. Escolha outro com /dailygrid setup.",
  "post.deleted": "A postagem foi excluída. Use /dailygrid post para enviar de novo.",
  "post.noAccess": "Não consigo ver o canal. Preciso da permissão Ver canal nele.",
  "post.noPermission":
    "Estou sem uma permissão no canal. Preciso de Ver canal, Enviar mensagens, Inserir links e Anexar arquivos.",
  "post.noThread":
    "Não consegui abrir o tópico. Confira se tenho a permissão Criar tópicos públicos no canal.",
  "post.noForumPermission":
    "Estou sem uma permissão no fórum. Preciso de Ver canal, Criar postagens, Inserir links e Anexar arquivos, além de Gerenciar tópicos se a tag for só de moderadores.",
  "post.noThreadPermission":
    "Estou sem uma permissão no canal do tópico. Preciso de Ver canal, Enviar mensagens em tópicos, Inserir links e Anexar arquivos.",
  "post.threadLocked": "O tópico está trancado. Destranque-o ou escolha outro canal com /dailygrid setup.",
  "post.needsTag": "O fórum exige uma tag. Escolha uma com /dailygrid setup.",
  "post.noAnswer": "O Discord não respondeu, ou eu não consegui preparar a postagem.",
  "post.refused": ({ code }) => `O Discord recusou a postagem, com o erro ${code}.`,
};
