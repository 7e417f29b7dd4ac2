import { cellName } from "../../../shared/grid.ts";
import type { learning as english } from "../../en/learning.ts";
import type { Translation } from "../../message.ts";
import { amount } from "./grammar.ts";

export const learning: Translation<typeof english> = {
  "learn.title": "Aprender",
  "learn.intro": "Cada técnica tem uma lição curta e exercícios ilimitados. Nada disso vale pontos.",
  "learn.back": "Voltar",
  "learn.lesson": "Lição",
  "learn.drill": "Exercício",
  "learn.drillOf": ({ technique }, { techniqueName }) => `Praticar: ${techniqueName(technique)}`,
  "learn.lessonOn": ({ technique }, { techniqueName }) => `Lição: ${techniqueName(technique)}`,
  "learn.howTo": "Como jogar",
  "learn.fillLit": "Marque uma casa de contorno contínuo e aperte Conferir.",
  "learn.drawOn": "Continue o caminho pelo lado certo e aperte Conferir.",
  "learn.findOne": "Marque algo que dê para deduzir e aperte Conferir.",
  "learn.check": "Conferir",
  "learn.clear": "Limpar",
  "learn.right": "Certo!",
  "learn.wrong": "Não é bem isso.",
  "learn.unproven": "Não está errado, mas ainda não dá para deduzir com esta técnica. Olhe de novo.",
  "learn.unmarked": "Primeiro marque algo no tabuleiro.",
  "learn.tryAgain": "Tentar de novo",
  "learn.next": "Próximo",
  "learn.nextLesson": "Próxima lição",
  "learn.drillIt": "Praticar",
  "learn.inARow": ({ count }) => `Acertos seguidos: ${count}`,
  "learn.noDrill": "Não achei nenhum exercício para essa técnica. Tente de novo.",
  "learn.noSuchTechnique": ({ kind, text, techniques }, { title }) =>
    `${title(kind)} não tem lição sobre “${text}”. Escolha entre: ${techniques.join(", ")}.`,
  "learn.earlier": "Parte anterior do raciocínio",
  "learn.later": "Próxima parte do raciocínio",
  "learn.whatGoesIn": ({ cell }) => `O que vai em ${cellName(cell)}?`,
  "learn.whichWay": "Por onde o caminho segue?",
  "learn.choose": "Escolha uma técnica",
  "learn.choosePuzzle": "Escolha um puzzle.",
  "learn.onBoard": "Abrir no navegador",
  "learn.weakest": "Praticar onde travei",
  "learn.command": "Aprenda uma técnica e pratique",
  "learn.commandPuzzle": "Qual puzzle",
  "learn.commandTechnique": "Qual técnica",
  "run.title": "Rodada de 3 minutos",
  "run.rules":
    "Acerte uma marcação em cada tabuleiro. A dificuldade aumenta, e três erros encerram a rodada.",
  "run.score": ({ score }) => `Acertos: ${score}`,
  "run.mistakes": ({ count, max }) => `${count} de ${max} erros`,
  "run.best": ({ score }) => `Recorde: ${score}`,
  "run.newBest": "Novo recorde!",
  "run.outOfLives": "Esse foi seu terceiro erro.",
  "run.start": "Começar",
  "run.again": "De novo",
  "progress.title": "Seu progresso",
  "progress.none": "Resolva alguns puzzles e seus tempos aparecerão aqui.",
  "progress.times": ({ weeks }) =>
    `Seu tempo normal em cada uma das últimas ${weeks} semanas. Quanto menor, melhor.`,
  "progress.stumbles": "Onde você trava",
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
