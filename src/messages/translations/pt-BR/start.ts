import type { start as english } from "../../en/start.ts";
import type { Translation } from "../../message.ts";

export const start: Translation<typeof english> = {
  "start.notYet":
    "Seu tempo começa a contar quando você vê a grade pela primeira vez. O link é só seu e vale por um dia.",
  "start.notStarted": "não iniciado",
  "start.howToPlay": "Como jogar",
  "start.clock": "O tempo só conta depois de apertar Começar.",
  "start.inRace": "Leia as regras agora: quando a corrida começar, o tempo conta para todos.",
  "start.scoring": ({ percent }) =>
    `Vence quem resolve mais rápido e sem dicas, pois cada uma custa ${percent}% dos pontos. Leia com calma: seu tempo só começa quando você abre uma grade.`,
};
