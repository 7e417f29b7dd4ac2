import { cellName, sizeName } from "../../../shared/grid.ts";
import type { together as english } from "../../en/together.ts";
import type { Translation } from "../../message.ts";
import { amount, list, NO_EXTERNAL_APPS, number } from "./grammar.ts";

export const together: Translation<typeof english> = {
  "command.together": ({ kind }, { noun }) => `Resolva um ${noun(kind)} em equipe com os amigos`,
  "name.together": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)} em equipe`,
  "together.seated": ({ players }) => `No tabuleiro: ${list(players)}`,
  "together.nobody": "Não há ninguém no tabuleiro agora.",
  "together.rules": ({ max }) =>
    `Até ${max} pessoas preenchem o mesmo tabuleiro e podem entrar e sair. Não vale pontos.`,
  "together.solved": ({ time }) => `Resolvido em equipe em ${time}`,
  "together.gaveUp": "A equipe desistiu. O tabuleiro mostra a solução.",
  "together.givenUp": "A equipe desistiu",
  "together.cells": ({ count }) => amount(count, "casa"),
  "together.more": ({ count }) => `e mais ${number(count)}`,
  "together.someone": "Alguém",
  "together.again": "De novo",
  "together.joinNext": "Entrar no próximo",
  "together.left": "Você saiu do tabuleiro. Suas marcações ficam, e é só apertar Entrar para voltar.",
  "together.opening": "Todo mundo que entrar joga neste tabuleiro. O link é só seu e vale por um dia.",
  "together.start": "Você divide este tabuleiro com quem entrar. Aperte Começar para abrir.",
  "together.calls": ({ player, cell }) => `${player} diz: olhe ${cellName(cell)}.`,
  "together.youCall": ({ cell }) => `Você está mostrando ${cellName(cell)} aos outros.`,
  "together.justMarked": ({ cell }) =>
    `Alguém marcou ${cellName(cell)} depois do seu último toque. Toque de novo para mudar.`,
  "together.proposes": ({ player, action }) =>
    `${player} quer ${action === "restart" ? "limpar o tabuleiro e recomeçar" : "desistir e ver a solução"}.`,
  "together.waiting": ({ action }) =>
    `Você pediu para ${action === "restart" ? "recomeçar" : "desistir"}. Falta mais uma pessoa concordar.`,
  "together.refused": ({ player }) => `${player} quer continuar jogando.`,
  "together.tooLate": "Essa proposta já foi decidida ou expirou.",
  "together.giveUpQuestion": "Desistir e ver a solução? A partida termina para todos.",
  "together.needsYes": "Outra pessoa precisa concordar.",
  "together.answer": "Responder",
  "together.withdraw": "Deixa pra lá",
  "together.players": "Jogadores",
  "together.gestures": "Segure uma casa para mostrá-la aos outros.",
  "together.keys": "L mostra a casa aos outros.",
  "together.markedBy": ({ contents, player }) => `${contents} (${player})`,
  "together.leave": "Sair deste tabuleiro",
  "together.begin": "Resolver em equipe",
  "together.invite": "Convidar",
  "together.inviteFailed":
    "O Discord não deixa você convidar aqui. Qualquer pessoa deste chat ainda pode entrar na Atividade.",
  "together.onePath": "Esse puzzle é um caminho só, e só uma pessoa pode traçar. Tente uma corrida.",
  "together.needsPlayers":
    "Para resolver em equipe é preciso mais gente. Comece em um servidor ou em um grupo.",
  "together.wouldBePrivate": `Ninguém mais veria o convite aqui, ${NO_EXTERNAL_APPS}`,
  "together.full": ({ max }) =>
    `Esse tabuleiro está lotado, com ${max} jogadores. Tente de novo quando alguém sair.`,
  "together.notJoined": "Você não está nesse tabuleiro.",
  "together.hasLeft": "Você não está mais neste tabuleiro. Aperte Entrar no convite para voltar.",
  "together.over": "Essa partida acabou. Aperte “De novo” no convite para jogar outra.",
  "together.gone": "Esse tabuleiro é antigo demais. Comece outro com o comando “together” de um puzzle.",
  "together.tooMany": ({ max }) =>
    `Você pode começar ${number(max)} partidas em equipe a cada 24 horas. Ainda dá para entrar nas de outras pessoas.`,
  "held.seats": ({ max }) =>
    `Você participou de ${number(max)} partidas em equipe em 30 dias, o máximo que eu guardo. Tente de novo outro dia.`,
};
