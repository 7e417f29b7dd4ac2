import { cellName } from "../../../shared/grid.ts";
import type { learning as english } from "../../en/learning.ts";
import type { Translation } from "../../message.ts";
import { amount } from "./grammar.ts";

export const learning: Translation<typeof english> = {
  "learn.title": "Aprender",
  "learn.intro": "Cada técnica tem uma lição curta e exercícios sem fim. Nada disso vale pontos.",
  "learn.back": "Voltar",
  "learn.lesson": "Lição",
  "learn.drill": "Exercício",
  "learn.drillOf": ({ technique }, { techniqueName }) => `Treinar: ${techniqueName(technique)}`,
  "learn.lessonOn": ({ technique }, { techniqueName }) => `Lição: ${techniqueName(technique)}`,
  "learn.howTo": "Como jogar",
  "learn.fillLit": "Marque uma casa de contorno contínuo e toque em Conferir.",
  "learn.drawOn": "Continue o caminho pelo lado certo e toque em Conferir.",
  "learn.findOne": "Faça qualquer marca que se deduza e toque em Conferir.",
  "learn.check": "Conferir",
  "learn.clear": "Limpar",
  "learn.right": "Certo!",
  "learn.wrong": "Não exatamente.",
  "learn.unproven": "Não é um erro, mas ainda não se deduz com esta técnica. Olhe de novo.",
  "learn.unmarked": "Primeiro faça uma marca no tabuleiro.",
  "learn.tryAgain": "Tentar de novo",
  "learn.next": "Próximo",
  "learn.nextLesson": "Próxima lição",
  "learn.drillIt": "Treinar",
  "learn.inARow": ({ count }) => `Acertos seguidos: ${count}`,
  "learn.noDrill": "Não saiu nenhuma posição para essa técnica. Tente de novo.",
  "learn.noSuchTechnique": ({ kind, text, techniques }, { title }) =>
    `${title(kind)} não tem lição sobre “${text}”. Escolha entre: ${techniques.join(", ")}.`,
  "learn.earlier": "Parte anterior do raciocínio",
  "learn.later": "Próxima parte do raciocínio",
  "learn.whatGoesIn": ({ cell }) => `O que vai em ${cellName(cell)}?`,
  "learn.whichWay": "Por onde o caminho segue?",
  "learn.choose": "Escolha uma técnica",
  "learn.choosePuzzle": "Escolha um puzzle.",
  "learn.onBoard": "Abrir no navegador",
  "learn.weakest": "Treinar o que te travou",
  "learn.command": "Aprenda uma técnica e treine",
  "learn.commandPuzzle": "Qual puzzle",
  "learn.commandTechnique": "Qual técnica",
  "run.title": "Desafio de três minutos",
  "run.rules":
    "Faça uma marca certa em cada tabuleiro. Eles ficam mais difíceis, e três erros encerram o desafio.",
  "run.score": ({ score }) => `Acertos: ${score}`,
  "run.mistakes": ({ count, max }) => `${count} de ${max} erros`,
  "run.best": ({ score }) => `Melhor marca: ${score}`,
  "run.newBest": "Sua melhor marca!",
  "run.outOfLives": "Esse foi seu terceiro erro.",
  "run.start": "Começar",
  "run.again": "De novo",
  "progress.title": "Seu progresso",
  "progress.none": "Resolva alguns puzzles e seus tempos aparecerão aqui.",
  "progress.times": ({ weeks }) =>
    `Seu tempo típico por semana, nas últimas ${weeks}. Mais baixo é mais rápido.`,
  "progress.stumbles": "O que te trava",
  "progress.cost": ({ hints, pauses, time }) =>
    [
      hints > 0 && amount(hints, "dica"),
      pauses > 0 && `${amount(pauses, "pausa longa", "pausas longas")} (${time})`,
    ]
      .filter(Boolean)
      .join(" · "),
  "cli.help.drill": "Lista as técnicas, ou cria posições que exigem uma",
  "cli.help.drillTechnique": "como aparece na lista",
  "learn.unknownTechnique": ({ text }) =>
    `Nenhum puzzle tem lição sobre “${text}”. Escolha um puzzle para ver as técnicas dele.`,
};
