import { cellName } from "../../../shared/grid.ts";
import type { page as english } from "../../en/page.ts";
import { facts } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { amount, LEVELS, lineName, number, plural } from "./grammar.ts";

export const page: Translation<typeof english> = {
  "page.loading": "Carregando",
  "page.noLink": ({ kind }) =>
    `Para ver os puzzles de hoje e suas partidas, use /${kind} daily ou /resume no Discord e abra o link.`,
  "page.unreachable": "Não consigo acessar o servidor. Confira sua conexão.",
  "page.moved":
    "O endereço do bot pode ter mudado. Use /resume no Discord para receber outro link. As jogadas não enviadas serão perdidas.",
  "page.outOfDate": "Esta página está desatualizada. Abra de novo para ver esta mensagem.",
  "page.saving": "salvando…",
  "page.notSaved": "falta salvar",
  "page.unsent": ({ count }) =>
    `Falta enviar ${amount(count, "jogada")}. Continue jogando: ${plural(count, "ela será enviada", "elas serão enviadas")} quando a conexão voltar.`,
  "page.movesWaiting":
    "Não consigo acessar o servidor. Suas jogadas ficam guardadas e serão enviadas quando a conexão voltar.",
  "page.hintOffline": "As dicas precisam de conexão. Aperte Dica de novo quando ela voltar.",
  "page.solveUnsent":
    "Sua solução ainda não foi enviada. Ela vai contar quando a conexão voltar, então deixe esta página aberta.",

  "page.home": "Todos os puzzles",
  "page.menu": "Regras e configurações",
  "page.close": "Fechar",
  "page.clock": "Tempo gasto",
  "page.paused": "Pausado",
  "page.redo": "Refazer",
  "keypad.name": "Teclado",
  "keypad.notes": "Notas",
  "keypad.erase": "Limpar",
  "keypad.key": ({ symbol, left }) => `${symbol}, ${plural(left, "falta", "faltam")} ${left}`,
  "keypad.choose": ({ cell }) => `O que vai em ${cellName(cell)}?`,
  "page.pencil": "Lápis",
  "page.goBack": "Apagar",
  "page.keep": "Manter",
  "page.trying": "Lápis ativado para testar uma ideia. Depois mantenha, ou apague e volte ao que era.",
  "page.hint": "Dica",
  "page.showMe": "Mostrar",
  "page.takeItBack": "Remover",
  "page.goBackToCorrect": "Voltar para antes do erro",
  "page.zoomIn": "Ampliar",
  "page.zoomOut": "Reduzir",
  "page.panning": "Arraste com dois dedos, ou role, para percorrer o tabuleiro.",
  "page.gestures": ({ kind }, { controls }) => controls(kind).gestures,
  "page.keys": ({ kind }, { controls }) =>
    `${controls(kind).keys} Z desfaz, Y refaz, H dá uma dica e C ativa o lápis ou apaga as marcações dele.`,

  "page.showClock": "Mostrar o tempo",
  "page.showFaults": "Destacar conflitos ao jogar",
  "page.language": "Idioma",
  "page.languageAuto": "Automático",
  "page.appearance": "Tema",
  "appearance.auto": "Automático",
  "appearance.light": "Claro",
  "appearance.dark": "Escuro",
  "page.giveUpQuestion": "Você vai ver a solução e não ganha pontos neste puzzle. Não dá para desfazer.",
  "page.giveUpYes": "Sim, desistir",
  "page.keepPlaying": "Continuar",

  "page.gaveUp": "Você desistiu",
  "page.solutionShown": "O tabuleiro agora mostra a solução.",
  "page.next": ({ kind }, { title }) => `Próximo: ${title(kind)}`,
  "page.review": "Como resolver",
  "page.copy": "Copiar resultado",
  "page.copied": "Copiado. Cole onde quiser.",
  "page.shared": "Compartilhado no Discord.",
  "page.racers": "Participantes",
  "page.you": "Você",
  "page.rival": ({ number }) => `Rival ${number}`,
  "page.racerGaveUp": "desistiu",

  "review.close": "Voltar ao resultado",
  "review.reasoning": "Passos",
  "review.replay": "Replay",
  "review.keyStep": ({ step, steps }) => `Passo-chave ${step} de ${steps}`,
  "review.all": ({ count }) => plural(count, "Ver o único passo", `Ver todos os ${number(count)} passos`),
  "review.keyOnly": "Ver só os passos-chave",
  "review.play": "Assistir",
  "review.pause": "Pausar",
  "review.move": ({ move, moves, time }) => `Jogada ${move} de ${moves}, em ${time}`,
  "review.longestPause": ({ time, move }) => `Maior pausa: ${time}, antes da jogada ${move}`,

  "home.subtitle": ({ number, level }) => `#${number} · ${LEVELS[level]}`,
  "home.state": ({ state }) =>
    ({ new: "Jogar", begun: "Continuar", solved: "Resolvido", "gave up": "Desistiu" })[state],
  "home.solvedCount": ({ solved, count }) => `${solved} de ${count} resolvidos`,
  "home.unfinished": "Em andamento",
  "home.more": "Outros modos",
  "home.playedOn": ({ date }) => `Última jogada: ${date}`,
  "home.practice": "Treino",
  "home.aboutReading": "Travou em um puzzle de jornal ou app? Fotografe e veja a dica.",
  "home.aboutLearning": "Lições curtas para ganhar velocidade.",
  "home.aboutTogether": "Um só tabuleiro para todos.",
  "home.aboutPractice": "Puzzles novos de qualquer tamanho e nível.",
  "home.archive": "Anteriores",
  "home.days": "Dias",
  "home.fromCode": "Usar um código",
  "home.puzzle": "Puzzle",
  "home.size": "Tamanho",
  "home.level": "Nível",
  "home.code": "Código ou linhas",
  "home.play": "Jogar",
  "cell.withFlags": ({ contents, isHinted, isFaulty }) =>
    facts(contents, isHinted && "faz parte da dica", isFaulty && "quebra uma regra"),
  "cell.counts": "Totais",
  "cell.count": ({ line, wanted, state }) =>
    facts(
      `A ${lineName(line)} precisa de ${wanted}`,
      state === "met" && "completa",
      state === "over" && "passou do total",
    ),
};
